"""Which of a phone's cards its message tells the others of: those still open, and those undone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, NotRequired, TypeAlias, TypedDict

from rules.core import chat
from rules.core.card_codec import unpack
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.play.card_memory import ANYONE, has_lapsed, has_taken, made_at
from rules.core.play.card_page import CardTool, OpenCard
from rules.core.play.cards import CardKind, card_path
from rules.core.play.channel_posts import Post, standing_line
from rules.core.play.state import Character, Sent, Words
from rules.core.shape import Signed, Within

_MOST_WITHDRAWN = 8
_WITHDRAWN_LENGTH = 100

AnyKind: TypeAlias = CardKind[Any, Any, Any, Any]
AnyOpenCard: TypeAlias = OpenCard[Any, Any, Any, Any]


class PublishedCard(TypedDict):
    # `post` is the id of the message that holds the card's link, or "0" if this channel has none.
    post: str
    kind: Words
    id: Annotated[str, Within(1, 32)]
    content: dict[str, object]
    # `awaits` and `dice` are as on the sender's board. Without them, a card is for anyone.
    awaits: NotRequired[list[Words]]
    dice: NotRequired[dict[str, Signed]]


def kinds_of(game: Game) -> Mapping[str, AnyKind]:
    return next((tool.kinds for tool in game.tools if isinstance(tool, CardTool)), {})


def path_of(game: Game, card: PublishedCard, **extras: object) -> str:
    return card_path(game.id, card["kind"], card["id"], {**card["content"], **extras})


def _candidates(board: list[Sent], posts: list[Post]) -> Iterator[PublishedCard]:
    """The board is the home of a card that awaits someone, so it outlasts any one channel."""
    posted = {post["id"]: post for post in posts if "path" in post and standing_line(post)}
    for sent in board:
        if "awaits" in sent and not sent.get("private"):
            post = posted.pop(sent["id"], None)
            card = _published(sent["path"], post["message"] if post else "0")
            card["awaits"] = sent["awaits"]
            yield card | {"dice": sent["dice"]} if "dice" in sent else card
    yield from (_published(post["path"], post["message"]) for post in posted.values())


def _published(path: str, post: str) -> PublishedCard:
    _, kind, card_id, content = unpack(path)
    return PublishedCard(post=post, kind=kind, id=card_id, content=content)


def _untaken_by(card: PublishedCard, sheets: Mapping[str, Character], now: int) -> list[str]:
    awaits = card.get("awaits", [ANYONE])
    untaken = [
        key for key, sheet in sheets.items() if key in awaits and not has_taken(sheet, card["id"])
    ]
    is_taken = any(
        card["id"] in sheet["cards"] for key, sheet in sheets.items() if key not in awaits
    )
    # More than one stranger may want a card, so it stays for the evening on which it was made.
    is_open = ANYONE in awaits and not (is_taken and has_lapsed(card["id"], now))
    return [*untaken, ANYONE] if is_open else untaken


def open_cards(
    game: Game, board: list[Sent], posts: list[Post], sheets: Mapping[str, Character], now: int
) -> list[PublishedCard]:
    """Lists the cards that still wait, in the order in which a message should make room for them.

    Each character's newest check and oldest debt come first, so an absent player holds nobody up.
    """
    kinds, queued = kinds_of(game), Counter[tuple[str, bool]]()
    cards = [c for c in _candidates(board, posts) if c["kind"] in kinds and kinds[c["kind"]].once]
    cards.sort(key=lambda card: made_at(card["id"]) * (1 if kinds[card["kind"]].is_debt else -1))
    places = {}
    for card in cards:
        is_debt = kinds[card["kind"]].is_debt
        queues = [(key, is_debt) for key in _untaken_by(card, sheets, now)]
        if queues and (is_debt or not has_lapsed(card["id"], now)):
            places[card["id"]] = min(queued[each] for each in queues)
            queued.update(queues)
        if "awaits" in card:
            # A character who has left the board is owed nothing more.
            card["awaits"] = [key for key in card["awaits"] if key in sheets or key == ANYONE]
    return sorted((card for card in cards if card["id"] in places), key=lambda c: places[c["id"]])


def withdrawn_cards(game: Game, posts: list[Post]) -> dict[str, str]:
    """Gives the lines of the latest cards that were undone, by id. An undone check is no loss."""
    kinds, lines = kinds_of(game), {}
    for post in posts:
        if "path" in post and post["versions"][-1].get("undone"):
            kind = kinds.get(unpack(post["path"]).kind)
            if kind and (kind.is_debt or kind.is_for_one):
                lines[post["id"]] = post["versions"][-1]["line"][:_WITHDRAWN_LENGTH]
    return dict(list(lines.items())[-_MOST_WITHDRAWN:])


def readable(
    game: Game, cards: Iterable[PublishedCard]
) -> Iterator[tuple[PublishedCard, AnyOpenCard]]:
    """Opens each card, the oldest first. Anyone can write one, so a damaged one is passed over."""
    kinds = kinds_of(game)
    for card in sorted(cards, key=lambda card: made_at(card["id"])):
        with suppress(KeyError, RuleError):
            yield card, OpenCard(kinds[card["kind"]], card["id"], card["content"])


def as_sent(game: Game, cards: Iterable[PublishedCard]) -> list[Sent]:
    """Turns what another phone was still waiting for into cards for this phone's board."""
    return [
        Sent(
            id=card["id"],
            kind=card["kind"],
            line=chat.plain(opened.line),
            path=path_of(game, card),
            awaits=card["awaits"],
            brief=opened.kind.brief(opened.content),
            dice=card.get("dice", {}),
        )
        for card, opened in readable(game, cards)
        if "awaits" in card
    ]
