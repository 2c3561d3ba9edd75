"""The numbers in each diagram. The drawings are in docs/ascension/art/."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.ascension.book.examples import claimed_example
from rules.ascension.die import Die, claimed_sacrifice, redacted_sacrifice, voluntary_sacrifice
from rules.ascension.numbers import Numbers


class Explosion(NamedTuple):
    sides: int
    # `lesser` is any face short of the maximum.
    lesser: int
    risen: int


class Fall(NamedTuple):
    name: str
    when: str
    before: Die
    after: Die
    # Whether the die's mark is our ruling, and not the author's word.
    is_ours: bool = False


class Sacrifices(NamedTuple):
    ranks: tuple[int, ...]
    falls: tuple[Fall, ...]
    caption: str


def _explosion(n: Numbers) -> Explosion:
    sides = n.rank(1)
    return Explosion(sides, sides // 2, n.ranks[n.ranks.index(sides) + 1])


def _sacrifices(n: Numbers) -> Sacrifices:
    top, (before, sides) = Die(n.top), claimed_example(n)
    claimed = claimed_sacrifice(n, before, sides, "below")
    falls = (
        Fall("Voluntary", "at any time", top, voluntary_sacrifice(n, top)),
        Fall("[redacted]", f"when a {top} would Ascend", top, redacted_sacrifice(n, top)),
        Fall("Claimed", "by the Dragon, for example", before, claimed, is_ours=before != top),
    )
    caption = "[[claimed-mark|A claimed die is marked unto the rank below the one that it had]]."
    return Sacrifices(n.ranks, falls, caption)


def build_diagrams(n: Numbers) -> dict[str, Callable[[], object]]:
    return {"exploding": partial(_explosion, n), "sacrifices": partial(_sacrifices, n)}
