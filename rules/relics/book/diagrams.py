"""The numbers in each diagram. The drawings are in docs/relics/art/."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.core.wording import signed
from rules.relics.book.examples import faces_like
from rules.relics.numbers import Numbers
from rules.relics.text.phrases import dice_count, success_count


class GrowthTest(NamedTuple):
    sides: int
    pool: int
    stakes: str
    # `thrown` holds each staked die's face, and what it scores.
    thrown: list[tuple[int, str]]
    total: str
    refund: str
    caption: str


def _growth_test(n: Numbers) -> GrowthTest:
    faces = faces_like(n, (6, 5, 3, 1), max(n.min_stake, n.max_stake - 1))
    subtracts = "[[growth-botches|A botch subtracts in a Growth test too]]."
    return GrowthTest(
        sides=n.sides,
        pool=n.pool_cap,
        stakes=f"{n.min_stake} to {dice_count(n.max_stake)}",
        thrown=[(face, signed(n.successes(face))) for face in faces],
        total=success_count(sum(map(n.successes, faces))),
        refund=dice_count(n.refund),
        caption=subtracts if min(map(n.successes, faces)) < 0 else "",
    )


def build_diagrams(n: Numbers) -> dict[str, Callable[[], object]]:
    return {"one-test": partial(_growth_test, n)}
