"""What is stored, in every game. None of it may depend on today's numbers."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar
from zlib import crc32

from rules.core.blocks import Inputs, Json
from rules.core.shape import Signed, Within

# A bound on amounts that a game does not limit, and on what a player writes.
LARGEST_AMOUNT = 999
LONGEST_WORDS = 500
Amount: TypeAlias = Annotated[int, Within(0, LARGEST_AMOUNT)]
Words: TypeAlias = Annotated[str, Within(0, LONGEST_WORDS)]


class Entry(TypedDict):
    """One of a list of things. Forms and buttons know it by its id, which never changes."""

    id: str
    name: str


class Character(TypedDict):
    """What every character has. A game adds a `kind`, and all else."""

    name: str
    # The ids of the latest cards that it has had.
    cards: list[str]
    # Once any id has been dropped: when the newest such card was made, or 0 if none was dated.
    forgotten: NotRequired[int]


class Sent(TypedDict):
    """A card that was made here, kept until it has left the phone."""

    id: str
    kind: str
    line: str
    path: str
    # For the GM's board: the characters who have yet to take it, and what their rows call it.
    awaits: NotRequired[list[str]]
    brief: NotRequired[str]
    # By each of those characters' ids, the dice that taking it will add or remove.
    dice: NotRequired[dict[str, Signed]]


class RollTag(TypedDict):
    """What is known of the roll in hand in every game."""

    id: str
    # The card that asked for it.
    card: NotRequired[str]
    # Dice were thrown for it after others had been undone.
    again: NotRequired[bool]
    # It was made under house rules.
    house: NotRequired[bool]


C = TypeVar("C", bound=Character)
R = TypeVar("R")
E = TypeVar("E", bound=Entry)


class State(TypedDict, Generic[C, R]):
    character: C | None
    # The roll in hand.
    roll: R | None
    roll_tag: RollTag | None
    # Inputs that the roll form goes back to.
    last_inputs: Inputs
    sent: list[Sent]


# Of whichever game.
AnyState: TypeAlias = State[Any, Any]


class Event(TypedDict):
    """One thing that happened. A later event of kind "roll" replaces its roll's earlier one."""

    id: str
    kind: Literal["roll", "change"]
    text: str
    # The ids of the character who did it and of the roll that it belongs to; either may be "".
    who: str
    roll: str


class TableRules(TypedDict):
    """What a table has settled. An input that is not listed is still open."""

    values: Inputs
    rows: list[Json]
    # House rules: each changed number, by its name after `set.`.
    numbers: NotRequired[Inputs]


class Other(TypedDict):
    state: Json
    # For a read-only copy from another phone, when it last changed there.
    shared: str


class Context(TypedDict, total=False):
    """What a step can see besides its own state."""

    # The id of the character who acts, and the game's other characters by theirs.
    me: str
    others: dict[str, Other]
    table: TableRules
    # The card that is open.
    card: str
    # The ids of the cards made here that have left the phone.
    delivered: list[str]
    # The cards on the GM's board, which the copies on this phone may not have taken yet.
    on_board: list[Sent]
    # What to call each character, by id, so that namesakes can be told apart.
    labels: Inputs
    # The last dice thrown for this character were undone.
    after_undo: bool
    # The time, in milliseconds since 1970. By default it is the system's.
    now: int


def new_state(character: object = None) -> Json:
    return {"character": character, "roll": None, "roll_tag": None, "last_inputs": {}, "sent": []}


def find(entries: Iterable[E], entry_id: str) -> E | None:
    return next((entry for entry in entries if entry["id"] == entry_id), None)


def with_ids(entries: Sequence[Json]) -> list[Json]:
    """For an upgrade. An id follows from the name, so it holds all through an undo history."""
    names = [entry["name"] for entry in entries]
    seeds = (f"{names[:place].count(name)} {name!a}" for place, name in enumerate(names))
    ids = (f"{crc32(seed.encode()):x}" for seed in seeds)
    return [{**entry, "id": entry_id} for entry, entry_id in zip(entries, ids, strict=True)]
