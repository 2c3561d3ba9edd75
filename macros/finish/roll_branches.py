"""Follows a roll with the walker, and notes each throw and question for a page to repeat."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypedDict, TypeVar

from rules.core.pools import Pool, PoolAnswer, PoolQuestion, RollDice
from rules.core.walker import replay_likeliest

T = TypeVar("T")


class RollStep(TypedDict):
    """A page throws each of these pools, a count and its sides, and then asks one question."""

    throw: list[tuple[int, int]]
    # The question is the place of a pool among all that were thrown, and a `PoolQuestion`.
    ask: tuple[int, str, list[int]]


class Branches(NamedTuple, Generic[T]):
    """A key is the first throw and the answers so far, such as “3,6 1,1,4” for 3d6's faces."""

    steps: dict[str, RollStep]
    ends: dict[str, T]


class _Asked(BaseException):
    pass


class _Noting(RollDice):
    """With no dice to ask, it stops the roll at the first question."""

    def __init__(self, dice: RollDice | None, steps: dict[str, RollStep]) -> None:
        self._dice, self._steps = dice, steps
        self._pools: list[Pool | None] = []
        self._unnoted: list[tuple[int, int]] = []
        self._key = ""

    def pool(self, count: int, sides: int) -> Pool:
        self._unnoted.append((count, sides))
        self._pools.append(self._dice.pool(count, sides) if self._dice else None)
        return Pool(count, partial(self._ask, len(self._pools) - 1))

    def _ask(self, place: int, question: PoolQuestion) -> PoolAnswer:
        kind, given = question
        self._steps[self._key] = RollStep(
            throw=self._unnoted, ask=(place, kind, [*map(int, given)])
        )
        self._key = self._key or ",".join(f"{count},{sides}" for count, sides in self._unnoted)
        self._unnoted = []
        if (pool := self._pools[place]) is None:
            raise _Asked
        answer = pool.ask(question)
        self._key += " " + ",".join(map(str, answer if isinstance(answer, Sequence) else [answer]))
        return answer

    def finished(self) -> str:
        """Gives the last key. Dice that nothing asked about are still thrown and shown."""
        if self._unnoted:
            self._ask(0, ("count", ()))
        return self._key


def first_step(function: Callable[[RollDice], object]) -> RollStep | None:
    steps: dict[str, RollStep] = {}
    with suppress(_Asked):
        function(dice := _Noting(None, steps))
        dice.finished()
    return steps.get("")


def likeliest_branches(function: Callable[[RollDice], T], most: int) -> Branches[T]:
    found = Branches[T]({}, {})

    def noted(dice: RollDice) -> int:
        end = function(noting := _Noting(dice, found.steps))
        found.ends[noting.finished()] = end
        return 0

    if most:
        replay_likeliest(noted, most)
    found.steps.pop("", None)
    return found
