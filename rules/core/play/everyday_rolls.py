"""The rolls whose outcomes the build publishes, for a page to show before Python has arrived."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from rules.core.blocks import Block
from rules.core.play.state import C, R
from rules.core.play.turn import N, Scene


@dataclass(frozen=True, kw_only=True)
class EverydayRolls(Generic[N, C, R]):
    """Give one to a roller as its `everyday`. It covers rolls with no character.

    A page finds an outcome in two steps, which keeps the file small. The faces and the inputs in
    `dice_by` must decide the drawn dice and the `total`. That total and the inputs in
    `headline_by` must decide the headline. The build spot-checks both.

    The page sorts each throw's faces, so their order must not change the odds. Nor may one roll
    change the next, except by leaving a choice that the roller asks about.
    """

    # Every combination of these values, as the roll form and its buttons spell them. Any other
    # input must be as the form opens.
    inputs: Mapping[str, Sequence[object]]
    dice_by: Sequence[str] = ()
    headline_by: Sequence[str] = ()
    total: Callable[[R], int]
    # Inputs that have no bearing on those rolls' dice or headlines, whatever they hold.
    ignored: Sequence[str] = ()
    # More inputs. With any of these values the page throws the first dice, and waits for Python.
    dice_only: Mapping[str, Sequence[object]] = field(default_factory=dict)
    # A quicker way than the whole view to the result's headline and dice.
    outcome: Callable[[Scene[N, C, R]], Sequence[Block]] | None = None
