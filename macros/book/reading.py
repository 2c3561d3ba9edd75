"""A folder of Markdown, read as a book."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from justhtml import Text

from macros.book.cleaning import tree_of
from macros.book.contents import in_a_tree, put_in_order
from macros.book.dice import mark_dice
from macros.book.elements import element, inside, replace, words_of
from macros.book.links import Links, Paths
from macros.book.outline import Heading, Page, give_ids, page_of, unused
from macros.book.parsing import Settings
from macros.book.plain_text import section_of
from macros.book.random_tables import roller_for
from macros.book.sources import Note, Source, files_of, is_markdown, read_source
from rules.core.records import Rule
from rules.core.sections import NUMBER, Section, with_numbers

# On a phone, a table scrolls sideways rather than squeeze a cell with this many characters.
_LONG_CELL = 60


@dataclass
class Book:
    # In the order of reading, from the home page.
    pages: list[Page]
    sections: list[Section]
    notes: list[Note]
    print_url: str
    used_files: set[str]

    @cached_property
    def by_url(self) -> dict[str, Page]:
        return {page.url: page for page in self.pages}


def _sections(page: Page) -> Iterable[Section]:
    below: dict[Heading | None, list[str]] = defaultdict(list)
    for heading in page.headings:
        below[heading.parent].append(heading.title)
    below[page.headings[0]] += [child.title for child in page.children]
    return (section_of(heading, below[heading]) for heading in page.headings)


def _show_numbers(page: Page, numbers: object) -> None:
    page.title = with_numbers(page.title, numbers)
    for heading in page.headings:
        heading.title = with_numbers(heading.title, numbers)
        numbered = [block for block in heading.section.children if NUMBER.search(words_of(block))]
        if not numbered:
            continue
        replace(
            numbered[-1], numbered[-1], element("moonrise-house-note", {"data-rule": heading.id})
        )
        for node in (heading.section, *inside(heading.section)):
            for text in (child for child in node.children if isinstance(child, Text)):
                text.data = with_numbers(text.data or "", numbers)


def _set_tables_and_dice(page: Page, rolls: bool) -> None:
    for heading in page.headings:
        tables = inside(heading.section, "table")
        rollers = [roller_for(table, heading, page.source) if rolls else None for table in tables]
        if rolls:
            mark_dice(heading.section)
        for table, roller in zip(tables, rollers, strict=True):
            frame = element("div", {"class": "mr-table", "role": "group", "tabindex": "0"})
            frame.attrs["aria-label"] = heading.title
            replace(table, *filter(None, [roller]), frame)
            frame.append_child(table)
            table.attrs["class"] = "mr-book-table"
            for cell in inside(table, "td"):
                if len(words_of(cell)) > _LONG_CELL:
                    cell.attrs["class"] = "is-long"


def read_book(
    folder: Path,
    settings: Settings,
    files: Iterable[str] | None = None,
    site_pages: Iterable[str] = (),
    other_rules: Sequence[Rule] = (),
    order: Iterable[str] = (),
) -> Book:
    """`site_pages` are the addresses of the pages that the site has besides the book's."""
    paths = list(files_of(folder) if files is None else files)
    every_source = [read_source(folder, path) for path in paths if is_markdown(path)]
    sources = [source for source in every_source if source.is_published]

    def page_for(source: Source) -> Page:
        return page_of(source, tree_of(source, settings), settings.title, alone=len(sources) == 1)

    file_pages = in_a_tree(list(map(page_for, sources)), page_for, site_pages)
    addresses = {path: quote(path) for path in (*paths, *site_pages) if not is_markdown(path)}
    found = Paths(file_pages, addresses)
    put_in_order(file_pages, found, order)
    pages = list(file_pages[0].with_descendants())
    give_ids(pages, (rule.id for rule in other_rules))
    links = Links(pages, found, other_rules)
    for page in pages:
        links.resolve(page)
    sections = [section for page in pages for section in _sections(page)]
    for page in pages:
        _show_numbers(page, settings.numbers)
        _set_tables_and_dice(page, page.source.flag("dice", settings.dice))
    notes = {note for source in sources for note in source.notes}
    left_out = "This page is marked as a draft or unpublished, so it is left out."
    notes |= {Note(each.path, 1, left_out) for each in every_source if not each.is_published}
    print_url = unused("print", {page.url for page in pages}, "/")
    return Book(pages, sections, sorted(notes), print_url, links.used & set(paths))
