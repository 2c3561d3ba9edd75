"""An element's die: how it is thrown, how it rises, and how it is sacrificed."""

from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.ascension.numbers import Numbers

# `ExtraDice` says which throws have Starlight's extra dice, if any do.
ExtraDice: TypeAlias = Literal["", "first", "every"]
ClaimedMark: TypeAlias = Literal["below", "former"]


class Die(NamedTuple):
    sides: int
    # `unto` is the rank that it is [redacted] unto, or 0.
    unto: int = 0

    @property
    def redacted(self) -> bool:
        return self.sides <= self.unto

    @property
    def half(self) -> int:
        return self.sides // 2

    def __str__(self) -> str:
        return f"d{self.sides}" + (f" [redacted] unto d{self.unto}" if self.redacted else "")


class Stage(IntEnum):
    """A throw's place in its check. Only the second throw can bring an Ascension."""

    OPENING = 0
    SECOND = 1
    LATER = 2

    @classmethod
    def after(cls, throws: int) -> "Stage":
        return cls(min(throws, cls.LATER))


def marked(sides: int, unto: int) -> Die:
    """A die above its mark has lost it."""
    return Die(sides, unto if sides <= unto else 0)


def risen(n: Numbers, die: Die) -> Die | None:
    """Returns the die after an Ascension, unless there is no higher rank."""
    return next((marked(sides, die.unto) for sides in n.ranks if sides > die.sides), None)


def dice_thrown(n: Numbers, die: Die, stage: Stage, starlight: ExtraDice) -> int:
    starlit = starlight == "every" or (starlight == "first" and stage is Stage.OPENING)
    return (n.redacted_dice if die.redacted else 1) * (n.starlight_dice if starlit else 1)


@lru_cache(maxsize=64)
def ways_to_keep(sides: int, count: int) -> tuple[int, ...]:
    """Counts, for each face from 1 up, the throws of `count` dice in which it is the highest."""
    return tuple(face**count - (face - 1) ** count for face in range(1, sides + 1))


def _fallen(die: Die, sides: int, unto: int) -> Die:
    return marked(sides, max(unto, die.unto))


def voluntary_sacrifice(n: Numbers, die: Die) -> Die:
    return _fallen(die, n.voluntary_die, n.voluntary_mark)


def redacted_sacrifice(n: Numbers, die: Die) -> Die:
    return _fallen(die, n.redacted_sacrifice_die, n.top)


def claimed_sacrifice(n: Numbers, die: Die, sides: int, claimed_mark: ClaimedMark) -> Die:
    """Gives the die after the Dragon lowers it to `sides`, under one reading of `claimed_mark`."""
    if die.sides >= n.top:
        return _fallen(die, sides, n.claimed_top_mark)
    below = max(rank for rank in (sides, *n.ranks) if rank < die.sides)
    return _fallen(die, sides, below if claimed_mark == "below" else die.sides)
