"""What a chat app shows for a link: a title, a description and a picture."""

import html
import re

from macros.finish.built_pages import Page
from macros.finish.page_words import KNOWN_PAGES, name_of
from macros.pages.markup import has_file, render
from rules import library
from rules.core.addresses import page_address
from rules.core.game import Game

_PARAGRAPH = re.compile(r"<article.*?<p\b[^>]*>(.*?)</p>", re.DOTALL)


def description(page: Page) -> str:
    """A calculator's summary, our words for a page that every game has, or its opening words."""
    if rule := page.own_rule:
        return " ".join(rule.text.split()) or rule.title
    game = page.game
    summaries = {library.page_of(each): each.summary for each in game.calculators} if game else {}
    known = KNOWN_PAGES.get(name_of(page))
    if page.url in summaries:
        return summaries[page.url]
    if known and known.description:
        return known.description.format(game=game.title if game else "")
    opening = _PARAGRAPH.search(page.html)
    words = html.unescape(re.sub(r"<[^>]*>", "", opening[1])) if opening else page.title
    return " ".join(words.split())


def open_graph(title: str, text: str, game: Game | None, site_url: str, url: str) -> str:
    own = game and f"{page_address(game.id)}mark.png"
    picture = own if own and has_file(own) else "assets/images/icon-512.png"
    return render(
        "open_graph.html",
        title=title,
        text=text,
        game=game,
        site_url=site_url,
        url=url,
        picture=picture,
    )
