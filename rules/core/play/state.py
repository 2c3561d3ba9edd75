"""What is stored, in every game. None of it may depend on today's numbers."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar
from zlib import crc32

from rules.core.blocks import Inputs, Json
from rules.core.shape import Signed, Within

# These bound the amounts that a game does not limit, and what a player writes.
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
    # `cards` holds the ids of the latest cards that it has had.
    cards: list[str]
    # Once an id is dropped, `forgotten` is when the newest such card was made, or 0 if undated.
    forgotten: NotRequired[int]


class Sent(TypedDict):
    """A card that was made here, kept until it has left the phone."""

    id: str
    kind: str
    line: str
    path: str
    # On the GM's board, `awaits` lists who has yet to take the card, and `brief` names it.
    awaits: NotRequired[list[str]]
    brief: NotRequired[str]
    # `dice` says what taking the card will add or remove, by each of those characters' ids.
    dice: NotRequired[dict[str, Signed]]
    # A `private` card came of a roll that was not posted, so no channel is told of it.
    private: NotRequired[bool]


class RollTag(TypedDict):
    """What is known of the roll in hand in every game."""

    id: str
    # `card` is the id of the card that asked for the roll.
    card: NotRequired[str]
    # A roll is made `again` when its dice were thrown after others had been undone.
    again: NotRequired[bool]
    # `house` says that the roll was made under house rules.
    house: NotRequired[bool]


C = TypeVar("C", bound=Character)
R = TypeVar("R")
E = TypeVar("E", bound=Entry)


class State(TypedDict, Generic[C, R]):
    character: C | None
    roll: R | None
    roll_tag: RollTag | None
    # The roll form goes back to these inputs.
    last_inputs: Inputs
    sent: list[Sent]


AnyState: TypeAlias = State[Any, Any]


class Event(TypedDict):
    """One thing that happened. A later event of kind "roll" replaces its roll's earlier one."""

    id: str
    kind: Literal["roll", "change"]
    text: str
    # `who` is the id of the character who acted, and `roll` that of the roll; either may be "".
    who: str
    roll: str


class TableRules(TypedDict):
    """What a table has settled. An input that is not listed is still open."""

    values: Inputs
    rows: list[Json]
    # `numbers` are the house rules: each changed number, by its name after `set.`.
    numbers: NotRequired[Inputs]


class Other(TypedDict):
    state: Json
    # A read-only copy from another phone has, in `shared`, the time of its last change there.
    shared: str


class TableLabel(TypedDict):
    """How a card or an invitation names the table that it is from."""

    id: Annotated[str, Within(1, 32)]
    name: Annotated[str, Within(0, 80)]


class OtherTable(TableLabel):
    """Another of this phone's tables for the same game."""

    # A button chooses the table by its `key`, or by one of the characters who are `played` at it.
    key: str
    played: list[str]


class Context(TypedDict, total=False):
    """What a step can see besides its own state."""

    # `me` is the id of the character who acts, and `others` are the game's other characters.
    me: str
    others: dict[str, Other]
    table: TableRules
    this_table: TableLabel
    other_tables: list[OtherTable]
    # These characters were played at this table, and have been deleted or moved to another.
    gone: list[str]
    # A roll that was shown before this step already has its id.
    roll_id: str
    # `card` is the card that is open.
    card: str
    # `delivered` lists the ids of the cards made here that have left the phone.
    delivered: list[str]
    # `on_board` are the GM's cards, which the copies on this phone may not have taken yet.
    on_board: list[Sent]
    # `withdrawn` lists the ids of the cards that a channel says were undone by their senders.
    withdrawn: list[str]
    # `labels` say what to call each character, by id, so that namesakes can be told apart.
    labels: Inputs
    # `after_undo` says that the last dice thrown for this character were undone.
    after_undo: bool
    # `now` is the time, in milliseconds since 1970. By default it is the system's.
    now: int


def new_state(character: object = None) -> Json:
    return {"character": character, "roll": None, "roll_tag": None, "last_inputs": {}, "sent": []}


def find(entries: Iterable[E], entry_id: str) -> E | None:
    return next((entry for entry in entries if entry["id"] == entry_id), None)


def with_ids(entries: Sequence[Json]) -> list[Json]:
    """Gives entries ids in an upgrade. An id follows from the name, so it holds through Undo."""
    names = [entry["name"] for entry in entries]
    seeds = (f"{names[:place].count(name)} {name!a}" for place, name in enumerate(names))
    ids = (f"{crc32(seed.encode()):x}" for seed in seeds)
    return [{**entry, "id": entry_id} for entry, entry_id in zip(entries, ids, strict=True)]
