"""The pages that a game gets when it has what they need, unless its author wrote one so named."""

from collections.abc import Iterator

from macros.changes.releases import releases
from macros.pages.house_rules_spec import what_if_page
from macros.project import project
from rules import library
from rules.core import addresses
from rules.core.addresses import page_address
from rules.core.game import Game
from rules.core.play import Tool

# The tabs already name these pages, so their titles take no room on a phone.
_QUIET = " { .mr-quiet-title }"
_OPENINGS = {
    "roll": f"# Play{_QUIET}",
    "sheet": f"# Character sheet{_QUIET}",
    "party": f"# The party{_QUIET}",
    "card": "# Open a card",
    "table": "# Our table\n\nEvery roll and calculator follows what you settle here.",
}


def _page(opening: str, *macros: str) -> str:
    return "\n\n".join([opening, *(f"{{{{ {macro} }}}}" for macro in macros)])


def _tool_page(tool: Tool) -> str:
    return _page(_OPENINGS.get(tool.page, f"# {tool.title}"), f'tool("{tool.id}")')


def _pages_of(game: Game) -> dict[str, str]:
    pages = {"": _page(f"# {game.title}", "game_home()", "tools()")}
    if game.rules or game.tools:
        pages["screen"] = _page("# Table screen", "screen()")
    if game.essentials:
        pages["quick-reference"] = _page("# Quick reference", "quick_reference()")
    if what_if_page(game):
        pages["what-if"] = _page("# What if", "what_if()")
        pages["house-rules"] = _page("# Our house rules", "house_rules()")
    for calculator in game.calculators:
        pages[calculator.id] = _page(f"# {calculator.title}", f'calculator("{calculator.id}")')
    return pages | {tool.page: _tool_page(tool) for tool in game.tools if tool.page}


def standard_pages() -> Iterator[tuple[str, str]]:
    """Each page's address, with its Markdown."""
    if not addresses.root_game:
        yield "", _page(f"# {project().name}", "games()")
    for game in library.games.values():
        for name, markdown in _pages_of(game).items():
            yield page_address(game.id, name), markdown
    yield "since-your-last-visit/", _page("# Since your last visit", "changes()")
    if releases():
        yield "whats-new/", _page("# What’s new", "releases()")
