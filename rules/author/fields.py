"""The fields of an author's sheet. A character stores each by its name, which must not change."""

from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from rules.core.errors import RulebookError
from rules.core.inputs import Number


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SheetNumber(Number):
    """As an input of a roll, it comes from the sheet, or is typed where there is no character."""

    # A new character starts at `low`, unless this says otherwise.
    start: int | None = None
    # Whether the GM's board, and so the table's channel, is told of it.
    shared: bool = True

    def __post_init__(self) -> None:
        if self.default is None:
            object.__setattr__(self, "default", str(self.low if self.start is None else self.start))
        if not self.low <= self.first_value <= self.high:
            raise RulebookError(f"{self.label} must start from {self.low} to {self.high}.")

    @property
    def first_value(self) -> int:
        return int(self.default or self.low)


class Track(SheetNumber):
    """A number that changes in play, above the dice: `Track("stress", "Stress", high=9)`."""


class Rating(SheetNumber):
    """A number that seldom changes: `Rating("wits", "Wits", low=1, high=4, start=2)`."""


@dataclass(frozen=True, eq=False, repr=False)
class Text:
    """A player's own words: `Text("look", "Look")`. The GM's board has them only if `shared`."""

    name: str
    label: str
    _: KW_ONLY
    shared: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class List:
    """Things with a name and a note: `List("gear", "Gear")`. `noun` is what one is called."""

    name: str
    label: str
    _: KW_ONLY
    noun: str = "entry"
    shared: bool = False


SheetField: TypeAlias = SheetNumber | Text | List


class OneOf:
    """An input for which the player picks a rating: `OneOf("pool", "Dice", MIGHT, WITS)`."""

    def __init__(self, name: str, label: str, *ratings: SheetNumber, hint: str = "") -> None:
        if not ratings or not all(isinstance(each, SheetNumber) for each in ratings):
            raise RulebookError(f"OneOf({name!r}) takes a name, a label, and then some Ratings.")
        self.ratings = ratings
        low, high = min(each.low for each in ratings), max(each.high for each in ratings)
        # This is what is typed where there is no character.
        self.field = Number(name, label, ratings[0].default, hint, low=low, high=high)
