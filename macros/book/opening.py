"""The open project's book. A site with one game has one: every Markdown file among its pages."""

import json
from collections.abc import Callable, Container, Iterable
from functools import cache, partial

from pathspec import GitIgnoreSpec

from macros.book.parsing import Settings
from macros.book.reading import Book, read_book
from macros.book.sources import files_of, is_markdown
from macros.project import project
from rules.core.game import Game
from rules.core.sections import NUMBER, Section, add_sections

_read: Callable[[], Book] | None = None


def open_book(game: Game, macros: Container[str], site_pages: Iterable[str]) -> None:
    """Make the book's sections rules of the game. It is read when they are first needed."""
    global _read
    site, given = project(), project().options
    excluded = GitIgnoreSpec.from_lines(site.excluded.splitlines())
    files = [path for path in files_of(site.docs) if not excluded.match_file(path)]
    if not any(map(is_markdown, files)):
        return
    settings = Settings(
        game.title, game.numbers, macros, given.dice, given.line_breaks, given.scripts
    )
    # The game gets a screen, for pins, as soon as it has rules.
    site_pages = sorted({"screen/", *site_pages})
    read = partial(read_book, site.docs, settings, files, site_pages, game.rules, site.order)
    _read = book = cache(read)
    add_sections(game, lambda: book().sections)


def opened_book() -> Book | None:
    return _read() if _read else None


def section_ids() -> set[str]:
    book = opened_book()
    return {section.id for section in book.sections} if book else set()


def browser_source(game: str) -> str:
    """Python that adds the sections in a browser, where only those with numbers need words."""
    if not (book := opened_book()):
        return ""
    sections = [
        each if NUMBER.search(json.dumps(each, ensure_ascii=False)) else Section(*each[:2])
        for each in book.sections
    ]
    return (
        "from rules.core.sections import Section, add_sections\n"
        f"add_sections(rules.load_game({game!r}), lambda: {sections!r})\n"
    )
