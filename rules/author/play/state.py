"""What an author's game stores. None of it depends on today's fields or functions."""

from typing import Literal, TypeAlias, TypedDict

from rules.author.fields import SheetNumber
from rules.core import play
from rules.core.blocks import Inputs, Verdict
from rules.core.play.state import Character, Entry, Words
from rules.core.shape import Signed


class Thing(Entry):
    note: Words


class PC(Character):
    """Each value is kept by its field's name, even after the author has removed that field."""

    kind: str
    amounts: dict[str, Signed]
    texts: dict[str, Words]
    lists: dict[str, list[Thing]]


class Throw(TypedDict):
    kind: Literal["throw"]
    sides: int
    faces: list[int]


class Chosen(TypedDict):
    kind: Literal["choice"]
    place: int
    label: str


class Change(TypedDict):
    kind: Literal["change"]
    label: str
    # This is what the sheet really gained, within its limits.
    by: Signed


Step: TypeAlias = Throw | Chosen | Change


class RollInHand(TypedDict):
    """It has its own words for all that it shows, so it can be read without its function."""

    roll: str
    title: str
    purpose: Words
    terms: list[str]
    real: bool
    steps: list[Step]
    # While a choice waits, this is what the first options give, or "" if they throw more dice.
    result: str
    tone: Verdict
    # The choice that waits, if `options` has any.
    question: str
    options: list[str]
    # These are for going on with it: the inputs' values, the table's changed numbers, the result
    # that the player hopes for, and a checksum of the function as it was.
    given: dict[str, object]
    numbers: Inputs
    aim: Signed | None
    version: str


Scene: TypeAlias = play.Scene[object, PC, RollInHand]
Turn: TypeAlias = play.Turn[object, PC, RollInHand]
Action: TypeAlias = play.Action[object, PC, RollInHand]


def amount_of(character: PC, field: SheetNumber) -> int:
    """A field that is newer than the character is as a new character has it."""
    return character["amounts"].get(field.name, field.first_value)
