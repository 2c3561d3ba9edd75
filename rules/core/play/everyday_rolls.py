"""The rolls whose outcomes the build publishes, for a page to show before Python has arrived."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from rules.core.blocks import Block, Headline
from rules.core.play.state import C, R
from rules.core.play.turn import N, Scene, Turn

if TYPE_CHECKING:
    from rules.core.pools import RollDice


@dataclass(frozen=True, kw_only=True)
class EverydayRolls(Generic[N, C, R]):
    """Give one or several to a roller as its `everyday`. They cover rolls with no character.

    Only `inputs` is needed. One roll must not change the next, except by leaving a choice that the
    roller asks about.
    """

    # Every combination of these values is covered, as the roll form and its buttons spell them.
    # Any other input must be as the form opens.
    inputs: Mapping[str, Sequence[object]]
    # These inputs have no bearing on the dice or the result.
    ignored: Sequence[str] = ()
    # With any of these values of further inputs, the page throws the first dice and then waits.
    dice_only: Mapping[str, Sequence[object]] = field(default_factory=dict)
    # `outcome` is a quicker way than the whole view to the result's headline and dice.
    outcome: Callable[[Scene[N, C, R]], Sequence[Block]] | None = None
    # `function` is quicker still: it gives the roll that a turn asks for as a function of pools.
    function: "Callable[[Turn[N, C, R]], Callable[[RollDice], Headline]] | None" = None

    # The rest are promises that make a large file small, and the build spot-checks them.
    # The order of a throw's faces does not change the result, so the page may sort them.
    in_any_order: bool = False
    # If that is so, the faces and the inputs in `dice_by` decide the drawn dice and the `total`.
    total: Callable[[R], int] | None = None
    dice_by: Sequence[str] = ()
    # That total and the inputs in `headline_by` decide the headline.
    headline_by: Sequence[str] = ()
