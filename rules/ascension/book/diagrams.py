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


class Sacrifices(NamedTuple):
    ranks: tuple[int, ...]
    falls: tuple[Fall, ...]


def _explosion(n: Numbers) -> Explosion:
    sides = n.rank(1)
    return Explosion(sides, sides // 2, n.ranks[n.ranks.index(sides) + 1])


def _sacrifices(n: Numbers) -> Sacrifices:
    top, (before, sides) = Die(n.top), claimed_example(n)
    claimed = claimed_sacrifice(n, before, sides, "below")
    falls = (
        Fall("Voluntary", "at any time", top, voluntary_sacrifice(n, top)),
        Fall("[redacted]", f"when a {top} would Ascend", top, redacted_sacrifice(n, top)),
        Fall("Claimed", "by the Dragon, for example", before, claimed),
    )
    return Sacrifices(n.ranks, falls)


def build_diagrams(n: Numbers) -> dict[str, Callable[[], object]]:
    return {"exploding": partial(_explosion, n), "sacrifices": partial(_sacrifices, n)}
