"""Requests about a table's Discord channel: what to post there, and what was read back."""

from typing import NotRequired, TypedDict, cast
from zlib import crc32

from rules import channel_cards, load_game
from rules.bridge import library_of
from rules.bridge.saves import check
from rules.channel_cards import GmNotes, Invitation, Phone, PhoneNotes, Webhook
from rules.character_cards import Content
from rules.core import card_codec, chat
from rules.core.blocks import Json
from rules.core.errors import RuleError
from rules.core.play import acting
from rules.core.play.card_memory import recall_cards
from rules.core.play.cards import APPLY, INVITATION, PAGE, PHONE, card_path
from rules.core.play.channel_inbox import Waiting, sheets_in, too_late, waiting_card
from rules.core.play.channel_posts import (
    LONGEST_EMBED,
    LONGEST_EMBEDS,
    Embed,
    Message,
    Post,
    message_of,
    small,
    standing_line,
)
from rules.core.play.channel_rules import rules_of
from rules.core.play.channel_sent import as_sent, kinds_of, open_cards, readable, withdrawn_cards
from rules.core.play.channel_words import WORDS
from rules.core.play.state import Context, Sent, TableLabel, TableRules
from rules.core.wording import listed
from rules.core.work import Work
from rules.saves import StoredCharacter

_LONGEST_NAMES = 200
# Longer rules would leave the GM's message too little room for cards.
_LONGEST_RULES = 3400


class OwnSheet(TypedDict):
    stored: Json
    # When the sheet last changed.
    at: str


class Heard(PhoneNotes):
    """What the browser keeps of one phone's message."""

    # `news` is a checksum of the open and withdrawn cards, or "" if there are none.
    news: str
    # By each character's id, these give the time of its last change, and its latest posted roll.
    sheets: dict[str, str]
    rolls: dict[str, str]
    # This is the path of a card of the GM's rules, if they fitted.
    rules_card: NotRequired[str]
    # In this phone's own, this counts the open cards that did not fit.
    queued: NotRequired[int]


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


class Inheritance(TypedDict):
    cards: list[Sent]
    rules: NotRequired[TableRules]


def words() -> dict[str, str]:
    return WORDS


def webhook(text: str, api: str) -> Webhook:
    return channel_cards.read_webhook(text, api)


def invitation(game: str, webhook: Webhook, gm: str, table: TableLabel) -> str:
    """The invitation's path, from the site's root."""
    content = Invitation(webhook=webhook, gm=gm, table=table)
    return channel_cards.joining_path(game, INVITATION, "1", content)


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
    game, kind, _, _ = card_codec.unpack(post["path"])
    pointer = channel_cards.pointer(game, post["message"]) if "message" in post else ""
    # A card for a roll holds up play until it is answered. Any other can wait to be seen.
    is_urgent = kind in (kinds := kinds_of(load_game(game))) and kinds[kind].shows_roll
    return message_of(post, site, pointer) | {"notifies": is_urgent}


def _heard(phone: Phone) -> Heard:
    withdrawn = phone.get("withdrawn", {})
    ids = "".join([*(card["id"] for card in phone["cards"]), *(f"-{key}" for key in withdrawn)])
    return {
        **cast(Heard, phone),
        "withdrawn": withdrawn,
        "news": ids and f"{crc32(ids.encode()):x}",
        "sheets": {sheet["card"]["id"]: sheet["card"]["at"] for sheet in phone["sheets"]},
        "rolls": {sheet["card"]["id"]: sheet["roll"] for sheet in phone["sheets"]},
    }


def _latest_roll(posts: list[Post], character: StoredCharacter) -> str:
    """The roll's line goes without the name that it starts with, which the board's row has."""
    rolls = (post for post in reversed(posts) if post.get("character") == character["id"])
    name = chat.plain(character["state"]["character"]["name"])
    return next(filter(None, map(standing_line, rolls)), "").removeprefix(f"{name} · ")


def _own_content(names: str, link: str, own: Post, *, is_gm: bool) -> str:
    label = "GM: open this once, to accept them"
    if is_gm:
        label = "Players: open this only if the site asks you to"
    notes = ["The site keeps this message up to date, so leave it here."]
    if own.get("again"):
        notes.append(WORDS["again"])
    links = [f"[{label}](<{link}>)"] if link else []
    return "\n".join([f"At the table: {chat.plain(names)}", *links, small(" ".join(notes))])


def publish(
    game: str,
    site: str,
    phone: str,
    own: Post,
    sheets: list[OwnSheet],
    posts: list[Post],
    asked_about: list[str],
    context: Context,
    gm: GmNotes | None = None,
) -> Publication:
    """Words a phone's own message. `asked_about` are the ids of the other phones' cards.

    Its links hold the message's id, so they are added by an edit once Discord has given one.
    """
    characters = [(check(sheet["stored"]), sheet["at"]) for sheet in sheets]
    names = listed(each["state"]["character"]["name"] for each, _ in characters)[:_LONGEST_NAMES]
    names = "The GM" if gm else names or "A player"
    link = site + channel_cards.pointer(game, own["message"]) if "message" in own else ""
    content = _own_content(names, link, own, is_gm=bool(gm))
    if not link:
        return Publication(message=Message(content=content, embeds=[]))
    played = load_game(game)
    cards = open_cards(played, context["on_board"], posts, sheets_in(context), context["now"])
    told = Phone(
        phone=phone,
        message=own["message"],
        names=names,
        sheets=[
            channel_cards.published_sheet(each, at, _latest_roll(posts, each), asked_about)
            for each, at in characters
        ],
        cards=cards,
        withdrawn=withdrawn_cards(played, posts),
    )
    rules_link, rules_card = "", ""
    if gm:
        checksum, path = rules_of(played, context)
        told = {**told, **gm, "rules": checksum}
        if path and len(path) <= _LONGEST_RULES:
            rules_link, rules_card = f"[Our table’s rules]({site}{path})", path
    start = f"[For the site to read]({site}"
    room = min(LONGEST_EMBED, LONGEST_EMBEDS - len(rules_link)) - len(start) - 1
    own_path, told["cards"] = channel_cards.pack_phone(game, told, room)
    embeds = [Embed(description=text) for text in (f"{start}{own_path})", rules_link) if text]
    queued = len(cards) - len(told["cards"])
    heard: Heard = {**_heard(told), "rules_card": rules_card, "queued": queued}
    return Publication(message=Message(content=content, embeds=embeds), heard=heard)


def read(game: str, text: str, context: Context) -> Reading:
    """`text` holds a message's embeds, a line each."""
    first, _, second = text.partition("\n")
    phone = channel_cards.read_phone(_envelope(game, first))
    heard, copies = _heard(phone), sheets_in(context, played=False)
    if second:
        heard["rules_card"] = card_path(game, *card_codec.unpack(second)[1:])
    for sheet in phone["sheets"]:
        recall_cards(sheet["card"]["state"]["character"], copies.get(sheet["card"]["id"]))
    return Reading(heard=heard, sheets=[sheet["card"] for sheet in phone["sheets"]])


def inherit(game: str, heard: Heard, table: TableRules) -> Inheritance:
    """Gives what the GM's device keeps of a phone that it replaces, or that leaves the table."""
    played = load_game(game)
    inherited = Inheritance(cards=as_sent(played, heard.get("cards", [])))
    if heard.get("rules_card") and heard["rules"] != rules_of(played, {"table": table})[0]:
        context = Context(table=table, card=heard["rules_card"])
        step = acting.act(library_of(game), f"{game}-{PAGE}", None, {"type": APPLY}, None, context)
        inherited["rules"] = step["table"]
    return inherited


def waiting(
    game: str, own: Heard, heard: list[Heard], since: str, context: Context
) -> Work[list[Waiting]]:
    """Lists what waits for this phone. The context's `others` include the character in use.

    `since` is the id of the phone's first message: Discord's ids rise with time, so no two phones'
    clocks need agree. What an earlier release heard may lack some keys.
    """
    played, found = load_game(game), list[Waiting]()
    for phone in heard:
        if phone.get("rules") and phone["rules"] != rules_of(played, context).checksum:
            path = phone.get("rules_card", "")
            line = WORDS["other_rules" if path else "other_long_rules"]
            found.append(Waiting(id=phone["rules"], line=line, path=path, owed=True))
    for phone in (own, *heard):
        found += too_late(phone.get("withdrawn", {}), context, is_sender=phone is own)
    theirs = {card["id"]: card for phone in heard for card in phone.get("cards", ())}
    every = {card["id"]: card for card in own.get("cards", ())} | theirs
    for card, opened in readable(played, every.values()):
        is_news = card["id"] in theirs and int(card["post"]) > int(since)
        if row := waiting_card(played, card, opened, context, is_news=is_news):
            found.append(row)
        # A roll need not wait for the rest.
        yield
    return found
