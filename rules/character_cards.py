"""A character as a card: its state in the save format, without its log or undo history."""

import re
from typing import NamedTuple, NotRequired, TypedDict, cast

from rules import saves
from rules.core import card_codec
from rules.core.blocks import Json
from rules.core.chat import plain
from rules.core.errors import RuleError
from rules.core.shape import check_shape, misshapen

KIND = "character"
# What is left of a Discord message, and of a QR code that scans, after the line and the address.
HANDY_LENGTH = 1650
_MOMENT = re.compile(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{3})?Z", re.ASCII
)


class Content(TypedDict):
    version: int
    id: str
    # When the sender's character last changed.
    at: str
    state: Json
    # Set on a card that lacks what playing needs, and so can only be kept as a read-only copy.
    abridged: NotRequired[bool]


class CharacterCard(NamedTuple):
    purpose: str
    line: str
    code: str


def _abridged(state: Json) -> Json:
    """Without the parts that grow with play, and that only its player needs."""
    return {**state, "roll": None, "character": {**state["character"], "cards": []}}


def make(character: saves.StoredCharacter, at: str) -> list[CharacterCard]:
    """One card; or, if that is too long for a chat, a short one to read and a whole one."""
    # The cards that it has sent stay with the sender: each one weighs as much as a sheet.
    state = {**character["state"], "sent": []}
    name = plain(state["character"]["name"]) or "A character"
    whole = Content(version=saves.VERSION, id=character["id"], at=at, state=state)

    def packed(content: Content) -> str:
        return card_codec.pack(character["game"], KIND, card_codec.new_id(), content)

    code = packed(whole)
    line = f"{name}: a character sheet, to keep a copy of or to play on another phone."
    if len(code) <= HANDY_LENGTH:
        return [CharacterCard("For your GM, or for your other phone", line, code)]
    short = packed({**whole, "state": _abridged(state), "abridged": True})
    return [
        CharacterCard(
            "A read-only copy, for your GM", f"{name}: a character sheet, to keep a copy of.", short
        ),
        CharacterCard("The whole character, to play on another phone", line, code),
    ]


def read(envelope: card_codec.Envelope) -> Content:
    """The card's content, with its state in today's format."""
    if envelope.kind != KIND:
        raise RuleError("This card does not hold a character.")
    content = cast(Content, envelope.content)
    try:
        check_shape(content, Content, "card")
        if not 0 < len(content["id"]) <= 64:
            misshapen("card.id", "a character's id")
        if not _MOMENT.fullmatch(content["at"]):
            misshapen("card.at", "a date and time")
        state = saves.open_state(envelope.game, content["state"], content["version"], "card.state")
    except RuleError as error:
        raise RuleError(f"The character on this card cannot be opened. {error}") from None
    return {**content, "version": saves.VERSION, "state": state}
