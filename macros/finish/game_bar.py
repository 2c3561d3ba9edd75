"""The tabs above a game's pages, and the marker that tells scripts and styles about a page."""

from functools import cache

from macros.book.opening import opened_book
from macros.finish.built_pages import Page
from macros.pages.markup import render
from macros.pages.standard_pages import standard_pages
from rules import library
from rules.core.addresses import game_at, page_address
from rules.core.game import Game

RULES = "Rules"
ODDS = "Odds"
_LAYOUTS = {"mr-stage": "stage", "mr-sheet": "sheet", "mr-screen": "screen", "mr-games": "front"}


@cache
def _tabs(game: Game) -> dict[str, list[str]]:
    """The pages on which each tab is lit. It opens the first, and is left out without that one."""

    def pages(*names: str) -> list[str]:
        # In a book, a page called "party" or "table" may be no more than a chapter.
        addresses = [page_address(game.id, name) for name in names]
        return [each for each in addresses if each in made or not opened_book()]

    made = dict(standard_pages())
    played = [tool.page for tool in game.tools if tool.page and tool.page != "party"]
    return {
        RULES: pages(""),
        "Play": pages(*played, "card", "table", "house-rules"),
        ODDS: [*map(library.page_of, game.calculators), *pages("what-if")],
        "Party": pages("party"),
        "Screen": pages("screen"),
    }


def tab_at(url: str) -> str:
    """In a game's folder, whatever belongs to no other tab is a page of rules."""
    game = library.games.get(game_at(url))
    if not game:
        return ""
    return next((label for label, pages in _tabs(game).items() if url in pages), RULES)


def tab_links(page: Page, urls: set[str]) -> dict[str, str]:
    """The address of each tab of the page's game, by its label."""
    tabs = _tabs(page.game) if page.game else {}
    return {label: pages[0] for label, pages in tabs.items() if pages and pages[0] in urls}


def layout_of(page: Page) -> str:
    found = (layout for name, layout in _LAYOUTS.items() if f'class="{name}"' in page.html)
    return next(found, "book")


@cache
def _rulings(game: Game) -> list[str]:
    return [rule.id for rule in game.rules if rule.mark]


def game_bar(page: Page, urls: set[str], build: str) -> str:
    return render(
        "game_bar.html",
        build=build,
        game=page.game,
        layout=layout_of(page),
        eyebrow=page.game and layout_of(page) != "stage" and page.title != page.game.title,
        rulings=_rulings(page.game) if page.game else [],
        links=tab_links(page, urls).items(),
        lit=tab_at(page.url),
        here=page.url,
    )
