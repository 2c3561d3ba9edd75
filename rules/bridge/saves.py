"""Requests about stored characters, files and cards."""

from collections.abc import Sequence
from typing import Protocol

import rules
from rules import channel_cards, character_cards, saves
from rules.bridge import library_of
from rules.character_cards import CardToSend
from rules.core import card_codec
from rules.core.blocks import Json
from rules.core.chat import in_parts, plain
from rules.core.errors import RuleError, quoted
from rules.core.play import acting
from rules.core.play.cards import APPLY, CHARACTER, INVITATION, PHONE, card_path
from rules.core.play.state import Context, TableRules


class _File(Protocol):
    """The browser's own bytes."""

    def to_bytes(self) -> bytes: ...


def check(stored: Json) -> saves.StoredCharacter:
    """Checks a character as the browser stores it, and returns it in today's format."""
    return saves.open_character(stored, saves.VERSION, "the stored character")


def upgrade(stored: Json) -> Json | None:
    """Works as `check` does, but returns no character that is already in today's format."""
    character = check(stored)
    return None if stored.get("version") == character["version"] else {**character}


def load(file: _File) -> Json:
    return saves.salvage(file.to_bytes())._asdict()


def table_changes(game: str, ours: TableRules, theirs: TableRules) -> list[str]:
    """Says what taking other rules would change, by trying the card that would bring them."""
    context = Context(table=ours, card=card_codec.pack(game, "table", "1", theirs))
    try:
        step = acting.act(library_of(game), f"{game}-card", None, {"type": APPLY}, None, context)
    except RuleError:
        return []
    return [event["text"] for event in step["events"]]


def find_card(text: str) -> str:
    """Returns the address on this site at which a pasted card opens."""
    game, kind, card_id, content = card_codec.unpack(text)
    if game not in rules.GAMES:
        raise RuleError(f"This card is for the game {quoted(game)}, which this site does not have.")
    path_of = channel_cards.joining_path if kind in (INVITATION, PHONE) else card_path
    return path_of(game, kind, card_id, content)


def make_cards(stored: Json, at: str, delivered: Sequence[str] = ()) -> list[CardToSend]:
    return character_cards.make(check(stored), at, delivered)


def read_card(code: str) -> Json:
    game, kind, _, content = card_codec.unpack(code)
    if kind != CHARACTER:
        raise RuleError("This card does not hold a character.")
    return {**character_cards.read(game, content), "game": game}


def recap(heading: str, lines: list[str]) -> list[str]:
    return in_parts(plain(heading), [f"• {plain(line)}" for line in lines])
