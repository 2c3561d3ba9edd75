"""Tries each of an author's rolls, for mistakes and for inputs whose odds are too much work."""

import ctypes
import sys
import threading
import time
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import cycle, product
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any

from macros.mistakes import is_authors, line_at, reported
from macros.project import BuildError
from rules import author
from rules.author.chances import Chances
from rules.author.rolls import Given
from rules.core.errors import RulebookError
from rules.core.game import Game
from rules.core.inputs import Number, read_values
from rules.core.pools import Pool, RollDice, answer_to, check_throw
from rules.core.walker import MOST_WORK, QUICK_WORK, TooMuchWork

# A function must return within the deadline. Odds that take this long in all are too slow.
DEADLINE_SECONDS = 5
# The everyday inputs are tried for only this long, so that an edit shows soon.
_SECONDS_OF_TRIALS = 0.5
_SAMPLES = 8
# These built-in functions, by the start of their names, give something new at each call.
_UNREPEATABLE = ("Random.", "SystemRandom.", "urandom", "getrandom", "datetime.now", "date.today")


class _Overdue(BaseException):
    """It is no Exception, so that the roll's function does not catch it."""


class _SeededDice(RollDice):
    def __init__(self, seed: int) -> None:
        self._numbers = cycle(Random(seed).choices(range(10**6), k=101))

    def pool(self, count: int, sides: int) -> Pool:
        check_throw(count, sides)
        faces = sorted(next(self._numbers) % sides + 1 for _ in range(count))
        return Pool(count, partial(answer_to, faces))

    def pick(self, question: str, options: Sequence[object]) -> int:
        return next(self._numbers) % len(options)


class _Trial:
    """One roll's checks."""

    def __init__(self, chances: Chances, n: object) -> None:
        self._chances, self._roll, self._n = chances, chances.roll, n
        self.line = self._roll.function.__code__.co_firstlineno
        self._due = time.monotonic() + DEADLINE_SECONDS

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """Interrupts this thread if it is overdue. Signals would not do that on Windows."""
        thread, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

        def watch() -> None:
            while not done.wait(0.2):
                if time.monotonic() > self._due:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Overdue))

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        except _Overdue as overdue:
            told = f"It was still running after {DEADLINE_SECONDS} seconds. Does this loop end?"
            raise RulebookError(told).with_traceback(overdue.__traceback__) from None
        finally:
            done.set()

    def _on_call(self, frame: FrameType, event: str, called: Any) -> None:
        if event == "return" and frame.f_code is self._roll.function.__code__:
            self.line = frame.f_lineno
        elif event == "c_call" and (
            called.__module__ == "time" or called.__qualname__.startswith(_UNREPEATABLE)
        ):
            raise RulebookError(
                "It uses randomness or a clock of its own, so its odds would be wrong. "
                "Throw with `dice.roll` or `dice.pool` instead."
            )

    @contextmanager
    def _watched(self) -> Iterator[None]:
        earlier = sys.getprofile()
        sys.setprofile(self._on_call)
        try:
            yield
        finally:
            sys.setprofile(earlier)

    def _is_too_slow(self, given: Given, most_work: int = MOST_WORK) -> bool:
        """Quick work is watched for other randomness, which slows it several times."""
        work, started = self._chances.odds(given, most_work), time.thread_time()
        with suppress(TooMuchWork):
            while time.thread_time() < started + DEADLINE_SECONDS:
                self._due = time.monotonic() + DEADLINE_SECONDS
                with self._watched() if most_work == QUICK_WORK else nullcontext():
                    if next(work, "done"):
                        return False
        return True

    def _try(self, given: Given) -> None:
        self._is_too_slow(given, QUICK_WORK)
        for seed in range(_SAMPLES):
            twice = [_SeededDice(seed) for _ in range(2)]
            with self._watched():
                first, second = (self._roll.result(self._n, given, dice) for dice in twice)
            if first != second:
                raise RulebookError(
                    "It gave two results for the same dice. It must keep nothing between calls."
                )

    def too_slow(self) -> list[str]:
        """Tries the roll, and gives in words the inputs for which its odds are refused."""
        inputs, values = self._roll.inputs, self._roll.everyday_inputs()
        usual: dict[str, Any] = read_values(inputs, {})
        numbers = [field for field in inputs if isinstance(field, Number)]
        lowest, highest = ({f.name: getattr(f, end) for f in numbers} for end in ("low", "high"))
        for given in (usual, usual | lowest, usual | highest):
            self._try(given)
        stop = time.thread_time() + _SECONDS_OF_TRIALS
        for typed in product(*values.values()):
            if time.thread_time() < stop:
                self._is_too_slow(
                    read_values(inputs, dict(zip(values, typed, strict=True))), QUICK_WORK
                )
        if self._is_too_slow(usual):
            return ["its default inputs"]
        found = []
        for name in (name for name in highest if self._is_too_slow(usual | {name: highest[name]})):
            above = range(usual[name] or lowest[name], highest[name])
            place = bisect_left([usual | {name: v} for v in above], True, key=self._is_too_slow)
            found.append(f"{name}={above.start + place} or more")
        if not found and self._is_too_slow(usual | highest):
            return [" with ".join(f"{name}={value}" for name, value in highest.items())]
        return found


def check_rolls(game: Game) -> list[str]:
    """Raises BuildError for a mistake, and gives a warning for each roll that can be too slow."""
    warnings = []
    for chances in game.chances.values() if isinstance(game, author.Game) else ():
        trial, title = _Trial(chances, game.numbers), chances.roll.title
        path = Path(chances.roll.function.__code__.co_filename)
        try:
            with reported(f"the roll “{title}”"), trial.deadline():
                slow = trial.too_slow()
        except BuildError as error:
            # A result is judged after its function has returned, so no traceback has its line.
            has_line = ", line " in str(error) or not is_authors(path)
            raise error if has_line else BuildError(f"{error}{line_at(path, trial.line)}") from None
        if slow:
            warnings.append(
                f"The odds of “{title}” are too much work with {', or '.join(slow)}. Players can "
                "still roll that, but are shown no chance. Lower the limit, or ask less of the "
                "dice: a pool’s `count` or `highest` is far quicker than `faces` or separate dice."
            )
    return warnings
