"""The tabs above a game's pages, and the marker that tells scripts and styles about a page."""

from typing import NamedTuple

from macros.finish.built_pages import Page
from macros.pages.markup import render
from rules import library
from rules.core.game import Game

RULES = "Rules"
_LAYOUTS = {"mr-stage": "stage", "mr-sheet": "sheet", "mr-screen": "screen", "mr-games": "front"}


class Tab(NamedTuple):
    label: str
    # The pages on which it is lit. It opens the first.
    urls: list[str]


def _tabs(game: Game) -> list[Tab]:
    def pages(*names: str) -> list[str]:
        return [f"{game.id}/{name}/" for name in names]

    played = [library.page_of(tool) for tool in game.tools if tool.page]
    return [
        Tab(RULES, [f"{game.id}/"]),
        Tab("Play", [*played, *pages("card", "table")]),
        Tab("Odds", [*map(library.page_of, game.calculators), *pages("odds-tables")]),
        Tab("Screen", pages("screen")),
    ]


def tab_of(page: Page) -> str:
    """Whatever belongs to no other tab is a page of rules."""
    if not page.game:
        return ""
    return next((tab.label for tab in _tabs(page.game) if page.url in tab.urls), RULES)


def layout_of(page: Page) -> str:
    found = (layout for name, layout in _LAYOUTS.items() if f'class="{name}"' in page.html)
    return next(found, "book")


def game_bar(page: Page, urls: set[str], build: str) -> str:
    tabs = _tabs(page.game) if page.game else []
    return render(
        "game_bar.html",
        build=build,
        game=page.game,
        layout=layout_of(page),
        eyebrow=page.game and layout_of(page) != "stage" and page.title != page.game.title,
        rulings=[rule.id for rule in page.game.rules if rule.mark] if page.game else [],
        links=[(tab.label, tab.urls[0]) for tab in tabs if tab.urls[0] in urls],
        lit=tab_of(page),
        here=page.url,
    )
