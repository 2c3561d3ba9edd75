"""Going on with a roll in hand: its function is replayed over its steps, then given new dice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rules.author.fields import SheetNumber
from rules.author.play.state import PC, Change, Step, Throw, amount_of
from rules.author.rolls import Given, Roll
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.inputs import Number
from rules.core.pools import Pool, RollDice, answer_to, check_throw

CHANGED = "The rules have changed since this roll was made, so its choices are closed."
_MOST_STEPS = 1000


class Waiting(BaseException):
    """Stops a function where it needs a choice, or dice. A roll's function does not catch it."""

    def __init__(self, question: str = "", options: Sequence[object] = ()) -> None:
        self.question = str(question)
        self.options = [str(option) for option in options]


def _thrown(faces: Sequence[int]) -> Pool:
    return Pool(len(faces), partial(answer_to, faces))


class _Replay(RollDice):
    """A change among the steps has been made already, so only `onward` hears of any."""

    def __init__(self, steps: Sequence[Step], onward: RollDice) -> None:
        self.ahead = list(reversed(steps))
        self._onward = onward

    def pool(self, count: int, sides: int) -> Pool:
        if not self.ahead:
            return self._onward.pool(count, sides)
        step = self.ahead.pop()
        if step["kind"] != "throw" or (len(step["faces"]), step["sides"]) != (count, sides):
            raise RuleError(CHANGED)
        return _thrown(step["faces"])

    def pick(self, question: str, options: Sequence[object]) -> int:
        if not self.ahead:
            return self._onward.pick(question, options)
        step = self.ahead.pop()
        if step["kind"] != "choice" or step["place"] >= len(options):
            raise RuleError(CHANGED)
        return step["place"]

    def change(self, field: Number, by: int) -> None:
        if not self.ahead:
            self._onward.change(field, by)
        elif self.ahead.pop()["kind"] != "change":
            raise RuleError(CHANGED)


class Recording(RollDice):
    """Throws `dice`, changes the character, notes each step, and stops at a choice.

    With no dice it tries the roll out: it takes each first option, and stops at a throw.
    """

    def __init__(self, dice: Dice | None, character: PC | None = None, about: str = "") -> None:
        self._dice = dice
        self._character = character
        self._about = about
        self.steps: list[Step] = []

    def _note(self, step: Step) -> None:
        self.steps.append(step)
        if len(self.steps) > _MOST_STEPS:
            raise RuleError(f"This roll has not ended after {_MOST_STEPS:,} steps.")

    def pool(self, count: int, sides: int) -> Pool:
        check_throw(count, sides)
        if count and self._dice is None:
            raise Waiting
        faces = sorted(self._dice.throw(count, sides, self._about)) if self._dice and count else []
        self._note(Throw(kind="throw", sides=sides, faces=faces))
        return _thrown(faces)

    def pick(self, question: str, options: Sequence[object]) -> int:
        if self._dice:
            raise Waiting(question, options)
        self._note({"kind": "choice", "place": 0, "label": str(options[0])})
        return 0

    def change(self, field: Number, by: int) -> None:
        super().change(field, by)
        if self._character and isinstance(field, SheetNumber):
            # A value from under other limits is not pulled within today's.
            now = amount_of(self._character, field)
            by = max(min(field.low, now), min(now + by, max(field.high, now))) - now
            self._character["amounts"][field.name] = now + by
        self._note(Change(kind="change", label=field.label, by=int(by)))


class AsItStands(RollDice):
    """Takes each first option, and stops if that leads to more dice."""

    def __init__(self, dice: RollDice) -> None:
        self._dice = dice
        self._has_chosen = False

    def pool(self, count: int, sides: int) -> Pool:
        if self._has_chosen and count:
            raise Waiting
        return self._dice.pool(count, sides)

    def pick(self, question: str, options: Sequence[object]) -> int:
        self._has_chosen = True
        return 0


class Attempt(NamedTuple):
    """A roll, with the numbers and the inputs that it is made under."""

    roll: Roll
    n: object
    given: Given

    def after(self, steps: Sequence[Step]) -> Callable[[RollDice], int]:
        """Gives the rest of the roll as a function of the dice that are still to come."""

        def rest(dice: RollDice) -> int:
            replay = _Replay(steps, dice)
            result = self.roll.result(self.n, self.given, replay)
            if replay.ahead:
                raise RuleError(CHANGED)
            return result

        return rest

    def tried(self, steps: Sequence[Step]) -> tuple[int | None, list[Change]]:
        """Gives the result of the first options, unless they throw, and the changes so far."""
        trial = Recording(None)
        try:
            result = self.after(steps)(trial)
        except Waiting:
            result = None
        return result, [step for step in trial.steps if step["kind"] == "change" and step["by"]]
