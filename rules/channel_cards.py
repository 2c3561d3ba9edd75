"""The two cards of a table's Discord channel: an invitation, and what one phone tells the others.

Anyone who has joined can write either, so each is checked when it is read.
"""

import re
from collections.abc import Container, Mapping
from contextlib import suppress
from typing import Annotated, NotRequired, TypedDict, TypeVar, cast

from rules import character_cards, load_game, saves
from rules.core.addresses import page_address
from rules.core.card_codec import Envelope, pack
from rules.core.errors import RuleError
from rules.core.play.card_memory import carry_cards
from rules.core.play.cards import INVITATION, PHONE
from rules.core.play.channel_sent import PublishedCard
from rules.core.play.state import TableLabel, Words
from rules.core.shape import Within, check_shape, known_parts

MOST_PLAYERS = 12
MOST_SHEETS = 8
MOST_CARDS = 30
_LONGEST_ROLL = 300
_LONGEST_ADDRESS = 2000
_ID = re.compile(r"[0-9]{1,20}")
_TOKEN = re.compile(r"[\w-]{1,200}", re.ASCII)
_ADDRESS = re.compile(
    r"(?P<host>[\w.:@-]+)/api(?:/v\d+)?/webhooks/(?P<id>\d{1,20})/(?P<token>[\w-]{1,200})(?![\w-])"
    r"(?:\S*?[?&]thread_id=(?P<thread>\d{1,20}))?",
    re.ASCII | re.IGNORECASE,
)
_DISCORD = re.compile(r"((canary|ptb|www)\.)?discord(app)?\.com", re.IGNORECASE)
_DAMAGED = "This card is damaged, so ask for it again."

T = TypeVar("T")


class Webhook(TypedDict):
    """A webhook names no host: requests go only where the site's build says."""

    id: str
    token: str
    thread: NotRequired[str]


class Invitation(TypedDict):
    webhook: Webhook
    # The id of the GM's own message.
    gm: str
    table: NotRequired[TableLabel]


class PublishedSheet(TypedDict):
    card: character_cards.Content
    # The character's latest posted roll.
    roll: Words


class GmNotes(TypedDict, total=False):
    """What only the GM's message holds."""

    # These are the ids of the accepted players' messages.
    players: Annotated[list[str], Within(0, MOST_PLAYERS)]
    # Each takeover by another device starts a later `term`.
    term: int
    # The GM has taken these characters off the board, though their players still share them.
    removed: list[Words]
    # This is the checksum of the table's rules.
    rules: Words


class PhoneNotes(GmNotes):
    """What a phone's message holds besides its sheets."""

    # The phone's id stays the same if the message is deleted and posted anew.
    phone: Words
    message: str
    names: Words
    # These cards are still open, and the `withdrawn` ones were undone.
    cards: Annotated[list[PublishedCard], Within(0, MOST_CARDS)]
    withdrawn: NotRequired[dict[str, Words]]


class Phone(PhoneNotes):
    sheets: Annotated[list[PublishedSheet], Within(0, MOST_SHEETS)]


def joining_path(game: str, kind: str, card_id: str, content: Mapping[str, object]) -> str:
    """These cards open on “Our table”, or on the roller of a game that has no such page."""
    tools = load_game(game).tools
    if not tools:
        raise RuleError("This card is for a game that is not played on this site.")
    page = next((tool for tool in tools if tool.plays == "table"), tools[0]).page
    return f"{page_address(game, page)}#{pack(game, kind, card_id, content)}"


def read_webhook(text: str, api: str) -> Webhook:
    """Reads an address as it was pasted. `api` is where the site sends its requests."""
    found = _ADDRESS.search(text) if len(text) <= _LONGEST_ADDRESS else None
    if not found or not (_DISCORD.fullmatch(found["host"]) or f"//{found['host']}/" in f"{api}/"):
        # What was pasted may be a password, so it is not repeated.
        raise RuleError(
            "That is not a Discord webhook’s address, which starts "
            "https://discord.com/api/webhooks/ and goes on with a number and a long code.",
            field="webhook",
        )
    webhook = Webhook(id=found["id"], token=found["token"])
    if found["thread"]:
        webhook["thread"] = found["thread"]
    return webhook


def _content(envelope: Envelope, kind: str, shape: type[T]) -> T:
    if envelope.kind != kind:
        raise RuleError(_DAMAGED)
    try:
        check_shape(envelope.content, shape, "card")
    except RuleError:
        raise RuleError(_DAMAGED) from None
    return known_parts(cast(T, envelope.content), shape)


def _check_ids(*ids: str) -> None:
    """Ids become parts of a request's address."""
    if not all(map(_ID.fullmatch, ids)):
        raise RuleError(_DAMAGED)


def read_invitation(envelope: Envelope) -> Invitation:
    invitation = _content(envelope, INVITATION, Invitation)
    webhook = invitation["webhook"]
    _check_ids(invitation["gm"], webhook["id"], webhook.get("thread", "0"))
    if not _TOKEN.fullmatch(webhook["token"]):
        raise RuleError(_DAMAGED)
    return invitation


def pointer(game: str, message: str) -> str:
    """A short path that names a message, for a phone that has joined to read from the channel."""
    empty = Phone(phone="", message=message, names="", sheets=[], cards=[])
    return joining_path(game, PHONE, "1", empty)


def published_sheet(
    character: saves.StoredCharacter, at: str, roll: str, asked_about: Container[str]
) -> PublishedSheet:
    """`asked_about` are the ids of the cards whose senders want to know who has taken them."""
    sheet = saves.sheet_of(character["game"])
    state = sheet.public_state(character["state"]["character"])
    carry_cards(state["character"], asked_about)
    card = character_cards.Content(
        version=sheet.version, id=character["id"], at=at, state=state, abridged=True
    )
    cut = roll if len(roll) <= _LONGEST_ROLL else f"{roll[:_LONGEST_ROLL]}…"
    return PublishedSheet(card=card, roll=cut)


def pack_phone(game: str, phone: Phone, room: int) -> tuple[str, list[PublishedCard]]:
    """Returns a path of at most `room` characters, and those of the cards that it had room for."""

    def packed(cards: list[PublishedCard]) -> str:
        with suppress(RuleError):
            path = joining_path(game, PHONE, "1", {**phone, "cards": cards})
            return path if len(path) <= room and len(cards) <= MOST_CARDS else ""
        return ""

    if len(phone["sheets"]) > MOST_SHEETS or not packed([]):
        raise RuleError(
            "These characters are too much for one Discord message, so the board is not being "
            "told of them. Untick one, under Discord on “Our table”."
        )
    fitting: list[PublishedCard] = []
    for card in phone["cards"][: 2 * MOST_CARDS]:
        if packed([*fitting, card]):
            fitting.append(card)
    return packed(fitting), fitting


def read_phone(envelope: Envelope) -> Phone:
    """Each sheet comes back in today's format. The cards are checked when they are opened."""
    phone = _content(envelope, PHONE, Phone)
    _check_ids(phone["message"], *phone.get("players", ()), *(c["post"] for c in phone["cards"]))
    for sheet in phone["sheets"]:
        sheet["card"] = character_cards.read(envelope.game, sheet["card"])
    return phone
