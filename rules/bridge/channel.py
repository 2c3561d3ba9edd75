"""Requests about a table's Discord channel: what to post there, and what was read back."""

from typing import NotRequired, TypedDict
from zlib import crc32

from rules import channel_cards
from rules.bridge import library_of
from rules.bridge.saves import check
from rules.channel_cards import Invitation, Phone, PublishedCard, Webhook
from rules.character_cards import Content
from rules.core import card_codec, chat
from rules.core.addresses import page_address
from rules.core.blocks import Json
from rules.core.errors import RuleError
from rules.core.play.cards import INVITATION, PAGE, PHONE
from rules.core.play.channel_inbox import HeardCard, waiting_line
from rules.core.play.channel_posts import LONGEST_EMBED, Embed, Message, Post, message_of, small
from rules.core.play.channel_words import WORDS
from rules.core.play.state import Context, Other, TableLabel, TableRules
from rules.core.wording import listed
from rules.core.work import Work
from rules.saves import StoredCharacter

# A card that nobody has taken in this long is from another evening.
_WAITS_MS = 6 * 24 * 3600 * 1000
_LONGEST_NAMES = 200


class OwnPost(Post):
    """A post with what the browser knows of it."""

    character: NotRequired[str]
    deleted: NotRequired[bool]


class OwnSheet(TypedDict):
    stored: Json
    # When the sheet last changed.
    at: str


class Heard(TypedDict):
    """What the browser keeps of one phone's message."""

    phone: str
    message: str
    names: str
    players: list[str] | None
    cards: list[PublishedCard]
    # A checksum of the cards, or "" if there are none.
    news: str
    # Each character's latest posted roll, by the character's id.
    rolls: dict[str, str]


class Reading(TypedDict):
    heard: Heard
    sheets: list[Content]


class Publication(TypedDict):
    message: Message
    heard: NotRequired[Heard]


class Opened(TypedDict, total=False):
    invitation: Invitation
    # The id of the message that a phone's link points to.
    message: str


class Waiting(TypedDict):
    id: str
    line: str
    path: str
    character: str


def words() -> dict[str, str]:
    return WORDS


def webhook(text: str, api: str) -> Webhook:
    return channel_cards.read_webhook(text, api)


def invitation(game: str, webhook: Webhook, gm: str, table: TableLabel) -> str:
    """The invitation's path, from the site's root."""
    code = channel_cards.pack_invitation(game, Invitation(webhook=webhook, gm=gm, table=table))
    return f"{channel_cards.joining_page(game)}#{code}"


def _envelope(game: str, text: str) -> card_codec.Envelope:
    envelope = card_codec.unpack(text)
    if envelope.game != game or envelope.kind not in (INVITATION, PHONE):
        raise RuleError("This card does not open here. Paste it, and it opens in the right place.")
    return envelope


def open_card(game: str, text: str) -> Opened:
    envelope = _envelope(game, text)
    if envelope.kind == INVITATION:
        return Opened(invitation=channel_cards.read_invitation(envelope))
    return Opened(message=channel_cards.read_phone(envelope)["message"])


def message(post: Post, site: str) -> Message:
    if "path" not in post:
        return message_of(post, site)
    pointer = ""
    if "message" in post:
        pointer = channel_cards.pointer(card_codec.unpack(post["path"]).game, post["message"])
    return message_of(post, site, pointer) | {"notifies": True}


def _heard(phone: Phone) -> Heard:
    ids = "".join(card["id"] for card in phone["cards"])
    return Heard(
        phone=phone["phone"],
        message=phone["message"],
        names=phone["names"],
        players=phone.get("players"),
        cards=phone["cards"],
        news=ids and f"{crc32(ids.encode()):x}",
        rolls={sheet["card"]["id"]: sheet["roll"] for sheet in phone["sheets"]},
    )


def _standing(post: OwnPost) -> str:
    """The post's line, if it is in the channel and has not been undone."""
    lines = [version["line"] for version in post["versions"] if not version.get("undone")]
    return lines[-1] if lines and post.get("message") and not post.get("deleted") else ""


def _latest_roll(posts: list[OwnPost], character: StoredCharacter) -> str:
    """The roll's line without the name that it starts with, which the board's row already has."""
    rolls = (post for post in reversed(posts) if post.get("character") == character["id"])
    name = chat.plain(character["state"]["character"]["name"])
    return next(filter(None, map(_standing, rolls)), "").removeprefix(f"{name} · ")


def _cards_sent(posts: list[OwnPost], now: int) -> list[PublishedCard]:
    cards = []
    for post in posts:
        if "path" in post and _standing(post) and now - post["at"] < _WAITS_MS:
            _, kind, card_id, content = card_codec.unpack(post["path"])
            cards.append(
                PublishedCard(post=post["message"], kind=kind, id=card_id, content=content)
            )
    return cards


def publish(
    game: str,
    site: str,
    now: int,
    phone: str,
    own: OwnPost,
    sheets: list[OwnSheet],
    posts: list[OwnPost],
    players: list[str] | None = None,
) -> Publication:
    """A phone's own message. Only the GM's has `players`.

    Its link holds the message's id, so it is added by an edit once Discord has given one.
    """
    characters = [(check(sheet["stored"]), sheet["at"]) for sheet in sheets]
    names = listed(each["state"]["character"]["name"] for each, _ in characters)[:_LONGEST_NAMES]
    if players is None:
        names, label = names or "A player", "GM: open this once, to accept them"
    else:
        names, label = "The GM", "Players: open this only if Moonrise asks you to"
    notes = ["Moonrise keeps this message up to date, so leave it here."]
    if own.get("again"):
        notes.append(WORDS["again"])
    lines = [f"At the table: {chat.plain(names)}", small(" ".join(notes))]
    if not own.get("message"):
        return Publication(message=Message(content="\n".join(lines), embeds=[]))
    lines.insert(1, f"[{label}](<{site}{channel_cards.pointer(game, own['message'])}>)")
    told = Phone(
        phone=phone,
        message=own["message"],
        names=names,
        sheets=[
            channel_cards.published_sheet(each, at, _latest_roll(posts, each))
            for each, at in characters
        ],
        cards=_cards_sent(posts, now),
    )
    if players is not None:
        told["players"] = players
    start = f"[For Moonrise to read]({site}{channel_cards.joining_page(game)}#"
    code = channel_cards.pack_phone(game, told, LONGEST_EMBED - len(start) - 1)
    embed = Embed(description=f"{start}{code})")
    return Publication(
        message=Message(content="\n".join(lines), embeds=[embed]), heard=_heard(told)
    )


def read(game: str, text: str) -> Reading:
    phone = channel_cards.read_phone(_envelope(game, text))
    return Reading(heard=_heard(phone), sheets=[sheet["card"] for sheet in phone["sheets"]])


def waiting(
    game: str,
    own: list[PublishedCard],
    heard: list[PublishedCard],
    since: str,
    characters: list[str],
    others: dict[str, Other],
    table: TableRules,
) -> Work[list[Waiting]]:
    """The cards that wait for any of `characters`, the oldest first.

    `others` are all of the game's sheets on this phone. `since` is the id of its first message:
    Discord's ids rise with time, so no two phones' clocks need agree.
    """
    cards = sorted((*own, *heard), key=lambda card: int(card["post"]))
    newest_rules = [card for card in cards if card["kind"] == "table"][-1:]
    found: dict[str, Waiting] = {}
    for card in cards:
        if card["kind"] == "table" and card not in newest_rules:
            continue
        envelope = card_codec.Envelope(game, card["kind"], card["id"], card["content"])
        is_for_anyone = card not in own and int(card["post"]) > int(since)
        for character in [each for each in characters if each in others] or [""]:
            rest = {key: other for key, other in others.items() if key != character}
            state = others[character]["state"] if character else None
            context = Context(me=character, others=rest, table=table)
            line = waiting_line(
                library_of(game), HeardCard(envelope, is_for_anyone), state, context
            )
            if line:
                path = f"{page_address(game, PAGE)}#{card_codec.pack(*envelope)}"
                found[card["id"]] = Waiting(
                    id=card["id"], line=line, path=path, character=character
                )
                break
        # A roll need not wait for the rest.
        yield
    return list(found.values())
