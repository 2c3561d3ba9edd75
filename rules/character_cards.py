"""A character as a card: its state in the save format, without its log or undo history."""

import re
from collections.abc import Container
from copy import deepcopy
from typing import NotRequired, TypedDict, cast

import rules
from rules import saves
from rules.core.blocks import Json
from rules.core.card_codec import new_id
from rules.core.chat import plain
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.play.acting import take_step
from rules.core.play.card_memory import forget_old_cards
from rules.core.play.cards import CHARACTER, card_path
from rules.core.play.request import OPEN
from rules.core.play.state import Context, Other
from rules.core.shape import check_shape, known_parts, misshapen
from rules.core.wording import counted

# A card fits what is left of a Discord message, or a QR code, after the line and the address.
HANDY_LENGTH = 1650
# A character carries the ids of its latest cards: the largest of these counts that fits.
_IDS_CARRIED = (40, 24, 12)
_UNSENT_CARRIED = 12
_MOMENT = re.compile(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{3})?Z", re.ASCII
)


class Content(TypedDict):
    version: int
    id: str
    # `at` is when the sender's character last changed.
    at: str
    state: Json
    # An `abridged` card lacks what playing needs, and so can only be kept as a read-only copy.
    abridged: NotRequired[bool]


class CardToSend(TypedDict):
    purpose: str
    line: str
    path: str


def make(character: saves.StoredCharacter, at: str, delivered: Container[str]) -> list[CardToSend]:
    """Makes a card of what others may see, and then one of the whole character.

    The whole one takes along the latest of its own cards that have not been `delivered`.
    """
    name = plain(character["state"]["character"]["name"]) or "A character"

    def packed(state: Json, *, abridged: bool = False) -> str:
        content = Content(
            version=character["version"], id=character["id"], at=at, state=deepcopy(state)
        )
        if abridged:
            content["abridged"] = True
        for most in _IDS_CARRIED:
            forget_old_cards(content["state"]["character"], most)
            path = card_path(character["game"], CHARACTER, new_id(), content)
            if len(path.partition("#")[2]) <= HANDY_LENGTH:
                break
        return path

    state = character["state"]
    public = saves.sheet_of(character["game"]).public_state(state["character"])
    unsent = [card for card in state["sent"] if card["id"] not in delivered]
    purpose = "The whole character, for your other phone"
    if older := unsent[:-_UNSENT_CARRIED]:
        purpose += f". It lacks {counted(len(older), 'older card')} to send, which an export keeps."
    return [
        CardToSend(
            purpose="A read-only copy, for your GM",
            line=f"{name}: a character sheet, to keep a copy of.",
            path=packed(public, abridged=True),
        ),
        CardToSend(
            purpose=purpose,
            line=f"{name}: a whole character, to play on another phone.",
            path=packed({**state, "sent": unsent[-_UNSENT_CARRIED:]}),
        ),
    ]


def _try_out(game: str, state: Json) -> None:
    """A state can fit its types, and still be one that no play could have left."""
    sheet = saves.sheet_of(game)
    for tool in rules.load_game(game).tools:
        own = tool.plays == "character"
        others = {"card": Other(state=state, shared="copy")}
        try:
            context: Context = {} if own else {"others": others}
            take_step(tool, sheet, state if own else None, {"type": OPEN}, Dice(()), context)
        except (ArithmeticError, LookupError, StopIteration, TypeError, ValueError):
            raise RuleError("It holds a sheet that cannot be played.") from None


def read(game: str, written: object) -> Content:
    """Returns a card's content, with its state in today's format."""
    content = cast(Content, written)
    try:
        check_shape(content, Content, "card")
        if not 0 < len(content["id"]) <= 64:
            misshapen("card.id", "a character's id")
        if not _MOMENT.fullmatch(content["at"]):
            misshapen("card.at", "a date and time")
        sheet = saves.sheet_of(game)
        state = saves.open_state(game, content["state"], content["version"], "card.state")
        state = sheet.known_parts(state)
        _try_out(game, state)
    except RuleError as error:
        raise RuleError(
            f"The character on this card cannot be opened. {error}", code=error.code
        ) from None
    return {**known_parts(content, Content), "version": sheet.version, "state": state}
