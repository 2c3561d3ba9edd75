"""The tabs above a game's pages."""

from macros.finish.built_pages import Page
from macros.pages.markup import render
from rules import library
from rules.core.game import Game


def _bar_links(game: Game, urls: set[str]) -> list[tuple[str, str]]:
    links = [("Rules", f"{game.id}/")]
    links += [("Roll", library.page_of(tool)) for tool in game.tools[:1]]
    links += [("Odds", library.page_of(calculator)) for calculator in game.calculators[:1]]
    links += [("Screen", f"{game.id}/screen/")]
    if game.sheet:
        links += [("Sheet", library.page_of(library.tool(game.sheet.tool)))]
    return [(label, url) for label, url in links if url in urls]


def game_bar(page: Page, urls: set[str], build: str) -> str:
    links = page.game and _bar_links(page.game, urls)
    return render("game_bar.html", build=build, game=page.game, links=links, here=page.url)
