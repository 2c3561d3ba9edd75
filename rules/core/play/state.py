"""What is stored, in every game. None of it may depend on today's numbers."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypedDict, TypeVar
from zlib import crc32

from rules.core.shape import Within

# A bound on amounts that a game does not limit, and on what a player writes.
LARGEST_AMOUNT = 999
LONGEST_WORDS = 500
Amount: TypeAlias = Annotated[int, Within(0, LARGEST_AMOUNT)]
Words: TypeAlias = Annotated[str, Within(0, LONGEST_WORDS)]
Inputs: TypeAlias = dict[str, str]


class Entry(TypedDict):
    """One of a list of things. Forms and buttons know it by its id, which never changes."""

    id: str
    name: str


class Character(TypedDict):
    """A game adds a `kind`, and all else."""

    name: str
    # The ids of the cards that it has had.
    cards: list[str]


class Sent(TypedDict):
    """A card that was made here, kept until its maker is done with it."""

    id: str
    kind: str
    line: str
    path: str


C = TypeVar("C", bound=Character)
R = TypeVar("R")
E = TypeVar("E", bound=Entry)


class State(TypedDict, Generic[C, R]):
    character: C | None
    # The roll in hand.
    roll: R | None
    # Inputs that the roll form goes back to.
    kept: Inputs
    sent: list[Sent]


class Event(TypedDict):
    kind: Literal["roll", "change"]
    text: str


class TableRules(TypedDict):
    """What a table has settled. An input that is not listed is still open."""

    values: Inputs
    rows: list[Any]


class Other(TypedDict):
    state: Any
    # For a read-only copy from another phone, when it last changed there.
    shared: str


class Setting(TypedDict, total=False):
    """What a step can see besides its own state."""

    # The id of the character who acts, and the game's other characters by theirs.
    me: str
    others: dict[str, Other]
    table: TableRules
    # The card that is open.
    card: str


def new_state(character: Any = None) -> State[Any, Any]:
    return {"character": character, "roll": None, "kept": {}, "sent": []}


def find(entries: Iterable[E], entry_id: str) -> E | None:
    return next((entry for entry in entries if entry["id"] == entry_id), None)


def with_ids(entries: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """For an upgrade. An id follows from the name, so it holds all through an undo history."""
    names = [entry["name"] for entry in entries]
    seeds = (f"{names[:place].count(name)} {name!a}" for place, name in enumerate(names))
    ids = (f"{crc32(seed.encode()):x}" for seed in seeds)
    return [{**entry, "id": entry_id} for entry, entry_id in zip(entries, ids, strict=True)]
