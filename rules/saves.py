"""Saved characters: the file format, its checks, and the way up from each earlier format."""

import json
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict, cast

import rules
from rules.core.blocks import Inputs, Json
from rules.core.errors import RuleError, quoted
from rules.core.play import Sheet
from rules.core.play.state import Sent, TableRules
from rules.core.shape import Within, check_shape, known_parts, misshapen
from rules.core.stored_json import parse

FORMAT = "moonrise-save"
# This is the version of the file. Each game's `Sheet` has the version of its characters' states.
VERSION = 4
LARGEST_FILE = 50_000_000


class LogEntry(TypedDict):
    at: str
    kind: Literal["roll", "change", "undo"]
    lines: list[str]
    # Positions of earlier entries.
    undoes: NotRequired[int]
    redoes: NotRequired[int]
    # The id of its first event, and that of the character who did it if that is another.
    id: NotRequired[str]
    who: NotRequired[str]
    # The id of the roll that it belongs to, the place in `lines` of that roll's own line, and
    # whether dice were thrown.
    roll: NotRequired[str]
    line: NotRequired[int]
    threw: NotRequired[bool]
    # The cards that it made.
    cards: NotRequired[list[Sent]]


class Joint(TypedDict):
    """Marks one step that changed several characters."""

    id: str
    among: list[str]


class FormUsed(TypedDict):
    """The form that made a step, as it was filled in."""

    name: str
    values: Inputs


class UndoEntry(TypedDict):
    """A position in the log, and the state that undoing or redoing that entry leads to."""

    entry: int
    state: Json
    joint: NotRequired[Joint]
    form: NotRequired[FormUsed]


class Shared(TypedDict):
    """Marks a read-only copy, with the time at which its owner last changed it."""

    at: str


class StoredCharacter(TypedDict):
    """All but the log, which a browser stores apart."""

    id: str
    game: str
    # `version` is that of the states. A character with no `table` is at its game's first.
    version: int
    table: NotRequired[Annotated[str, Within(1, 64)]]
    state: Json
    undo: list[UndoEntry]
    redo: NotRequired[list[UndoEntry]]
    changed: NotRequired[str]
    shared: NotRequired[Shared]


class SavedCharacter(StoredCharacter):
    log: list[LogEntry]


class SavedTable(TableRules):
    """A game's first table has the game's id, and before format 4 had none of these parts."""

    game: NotRequired[str]
    name: NotRequired[Annotated[str, Within(0, 80)]]
    # Cards call the table by this id. It is `joined` once that is the id of a GM's table.
    public_id: NotRequired[Annotated[str, Within(1, 32)]]
    joined: NotRequired[bool]


class TableData(TypedDict, total=False):
    """What a browser holds besides characters."""

    # A table and the state of its GM's board are both under the table's id.
    tables: dict[str, SavedTable]
    boards: dict[str, Json]
    pins: list[str]
    # These are the ids of the cards in the file that have left the phone.
    delivered: list[str]


class Save(TableData):
    format: str
    version: int
    characters: list[SavedCharacter]


class Salvage(NamedTuple):
    sound: list[SavedCharacter]
    # A sentence for each character that cannot be opened, which names it.
    damaged: list[str]
    table_data: TableData


class _OfGame(TypedDict):
    game: str


class _File(TypedDict):
    characters: list[object]
    # Those that the browser could not open when it wrote the file.
    set_aside: NotRequired[list[object]]


class _Named(TypedDict):
    kind: str
    name: str


class _State(TypedDict):
    character: _Named


def sheet_of(game: str) -> Sheet:
    sheet = rules.load_game(game).sheet if game in rules.GAMES else None
    if sheet is None:
        raise RuleError(f"This site keeps no characters for the game {quoted(game)}.")
    return sheet


def _known_version(version: object, latest: int) -> int:
    if type(version) is not int or version < 1:
        misshapen("The save's version", "a whole number from 1")
    if version > latest:
        raise RuleError(
            f"This save is from a newer version of the site (format {version}; this one reads "
            f"up to {latest}). Update the site, then open it again.",
            code="newer",
        )
    return version


def open_state(game: str, state: Json, version: object, place: str) -> Json:
    """Brings a state of that version up to its game's."""
    sheet = sheet_of(game)
    formats = range(_known_version(version, sheet.version), sheet.version)
    check_shape(state, _State, place)
    try:
        for each in formats:
            state = sheet.upgraded(state, each)
        sheet.validate(state)
    except RuleError as error:
        raise RuleError(f"In {place}: {error}") from None
    return state


def open_character(saved: Json, file_version: int, place: str) -> StoredCharacter:
    """Brings a character up to its game's version, its undo history included."""
    check_shape(saved, _OfGame, place)
    latest = sheet_of(saved["game"]).version
    # Before format 4, a state's version was its file's unless it said otherwise.
    version = _known_version(saved.get("version", min(file_version, latest)), latest)
    saved = {**saved, "version": latest}
    check_shape(saved, StoredCharacter, place)

    def opened(holder: Json, within: str) -> Json:
        state = open_state(saved["game"], holder["state"], version, f"{within}.state")
        return {**holder, "state": state}

    character = opened(
        {key: saved[key] for key in StoredCharacter.__annotations__ if key in saved}, place
    )
    for stack in ("undo", "redo"):
        if stack in saved:
            steps = enumerate(saved[stack])
            character[stack] = [opened(step, f"{place}.{stack}[{at}]") for at, step in steps]
    return cast(StoredCharacter, character)


def _with_log(saved: Json, version: int, place: str) -> SavedCharacter:
    character = open_character(saved, version, place)
    check_shape({**saved, **character}, SavedCharacter, place)
    log: list[LogEntry] = saved["log"]
    for index, entry in enumerate(log):
        if max(entry.get("undoes", -1), entry.get("redoes", -1)) >= index:
            misshapen(f"{place}.log[{index}]", "undoing or redoing an earlier entry")
    if any(step["entry"] >= len(log) for step in character["undo"] + character.get("redo", [])):
        misshapen(f"{place}.undo", "steps that its log holds")
    return cast(SavedCharacter, {**character, "log": log})


def _name_of(saved: object) -> str:
    with suppress(LookupError, TypeError):
        if name := cast(Json, saved)["state"]["character"]["name"]:
            return quoted(name)
    return "An unnamed character"


def _read(data: bytes) -> Json:
    if len(data) > LARGEST_FILE:
        raise RuleError(f"This file is over {LARGEST_FILE // 10**6} MB, the limit for a save.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RuleError("This file is not UTF-8 or UTF-16 text, as a save is.") from None
    if not text.strip():
        raise RuleError("This file is empty.")
    save = parse(text, holder="file", meant="save")
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise RuleError("This is a JSON file, but not a Moonrise save.")
    # A site's author could once raise the file's version along with a game's.
    sheets = (rules.load_game(game).sheet for game in rules.GAMES)
    _known_version(save.get("version"), max([VERSION, *(each.version for each in sheets if each)]))
    check_shape(save, _File, "This save")
    return save


def _sort(characters: list[object], version: int) -> tuple[list[SavedCharacter], list[str]]:
    sound: dict[str, SavedCharacter] = {}
    damaged = []
    for index, saved in enumerate(characters):
        try:
            character = _with_log(cast(Json, saved), version, f"characters[{index}]")
            if not character["id"] or character["id"] in sound:
                misshapen("Each character's id", "its own")
            sound[character["id"]] = character
        except RuleError as error:
            damaged.append(f"{_name_of(saved)} cannot be opened. {error}")
    return list(sound.values()), damaged


def _table_data(save: Json) -> TableData:
    check_shape(save, TableData, "This save")
    table_data = known_parts(cast(TableData, save), TableData)
    tables = table_data.get("tables", {})
    games = {key: table.get("game", key) for key, table in tables.items()}
    for key, table in tables.items():
        if games[key] in rules.GAMES and (sheet := rules.load_game(games[key]).sheet):
            sheet.validate_rows(table["rows"])
    for key, board in table_data.get("boards", {}).items():
        sheet_of(games.get(key, key)).validate(board)
    return table_data


def salvage(data: bytes) -> Salvage:
    """Whichever of a file's characters can be opened. RuleError if it is no save at all."""
    save = _read(data)
    sound, damaged = _sort(save["characters"] + save.get("set_aside", []), save["version"])
    try:
        return Salvage(sound, damaged, _table_data(save))
    except RuleError as error:
        damaged.append(f"Its table’s rules and pins cannot be opened. {error}")
        return Salvage(sound, damaged, {})


def load(data: bytes) -> Save:
    """A whole save in today's format, or a RuleError that says what is wrong with it."""
    save = _read(data)
    sound, damaged = _sort(save["characters"], save["version"])
    if damaged:
        raise RuleError(damaged[0])
    return {"format": FORMAT, "version": VERSION, "characters": sound, **_table_data(save)}


def dump(save: Save) -> str:
    return json.dumps(save, separators=(",", ":"))
