"""What a phone should be told of, from all that it has read in its channel."""

from collections.abc import Iterator
from typing import TypedDict

from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.card_memory import ANYONE
from rules.core.play.cards import APPLY, PAGE
from rules.core.play.channel_sent import AnyOpenCard, PublishedCard, path_of
from rules.core.play.channel_words import WORDS
from rules.core.play.controls import forms_in
from rules.core.play.request import OPEN
from rules.core.play.state import Character, Context
from rules.core.wording import listed


class Waiting(TypedDict):
    """A card to open; or, with no `path`, something to know."""

    id: str
    line: str
    path: str
    # What is `owed` comes back at the next visit, however often it is dismissed.
    owed: bool


def sheets_in(context: Context, *, played: bool | None = None) -> dict[str, Character]:
    """Gives all of the characters by id, or only those that are or are not `played` here."""
    return {
        key: other["state"]["character"]
        for key, other in context["others"].items()
        if played in (None, not other["shared"])
    }


def _page_offers(game: Game, path: str, context: Context) -> bool:
    others = dict(context["others"])
    own = others.pop(context.get("me", ""), None)
    opened: Context = {**context, "others": others, "card": path}
    try:
        step = acting.act(
            Library([game]), f"{game.id}-{PAGE}", own and own["state"], {"type": OPEN}, None, opened
        )
    except RuleError:
        return False
    buttons = (button for form in forms_in(step["view"]["blocks"]) for button in form["buttons"])
    return any(button.get("action", {}).get("type") == APPLY for button in buttons)


def waiting_card(
    game: Game, card: PublishedCard, opened: AnyOpenCard, context: Context, *, is_news: bool
) -> Waiting | None:
    """A card that awaits any sheet here waits until that sheet has taken it.

    One for anyone waits only while its own page would offer a way to use it, so the two cannot
    disagree. It `is_news` if another phone posted it after this one joined.
    """
    awaits = card.get("awaits", [opened.to["id"]] if opened.to else [ANYONE] * is_news)
    here = sheets_in(context, played=True)
    awaited = [key for key in awaits if key in here]
    untaken = [key for key in awaited if card["id"] not in here[key]["cards"]]
    # The card's page must be told whom it awaits only if there is a choice.
    path = path_of(game, card, awaits=awaited) if untaken and len(here) > 1 else path_of(game, card)
    if not untaken:
        is_offered = ANYONE in awaits and _page_offers(game, path, context)
        return (
            Waiting(id=card["id"], line=opened.line, path=path, owed=False) if is_offered else None
        )
    line = opened.line
    if not opened.to and context.get("me") not in untaken:
        line = f"For {listed(here[key]['name'] for key in untaken)}: {line}"
    return Waiting(id=card["id"], line=line, path=path, owed=opened.kind.is_debt)


def too_late(withdrawn: dict[str, str], context: Context, *, is_sender: bool) -> Iterator[Waiting]:
    """Tells a card's sender, and its taker, that it was undone after it had been taken."""
    sheets = sheets_in(context, played=not is_sender).values()
    for card_id, line in withdrawn.items():
        if names := listed(sheet["name"] for sheet in sheets if card_id in sheet["cards"]):
            words = WORDS["undone_late" if is_sender else "taken_early"].format(names, line)
            yield Waiting(id=f"late {card_id}", line=words, path="", owed=False)
