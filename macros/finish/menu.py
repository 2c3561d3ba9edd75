"""A page's menu: its game's tabs, the pages of the tab in use, and its own sections."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from macros.book.opening import opened_book
from macros.book.outline import Page as BookPage
from macros.book.reading import Book
from macros.finish.built_pages import Page
from macros.finish.game_bar import ODDS, layout_of, tab_at, tab_links
from macros.pages.markup import render
from rules import library
from rules.core import addresses
from rules.core.addresses import game_at

# macros/theme/main.html lists the whole of `nav` here, and then the page's sections.
_SLOT = re.compile(r"<moonrise-menu>.*?</moonrise-menu>", re.DOTALL)
_LISTED = re.compile(r'<[ab] data-depth="(\d+)"(?: href="([^"]*)")?>(.*?)</[ab]>', re.DOTALL)
_MOST_SIBLINGS = 50


class _Link(NamedTuple):
    title: Markup
    url: str
    # The heading that the link is under in its folder's `.nav.yml`.
    group: Markup
    # How many of a book's pages the link is nested under.
    depth: int = 0


def _links(listing: str) -> Iterator[_Link]:
    # A game's folder is one level of `nav`, and its groups are the next.
    group, group_depth = Markup(), 1 if addresses.root_game else 2
    for found in _LISTED.finditer(listing):
        depth, url, title = int(found[1]), found[2], Markup(found[3])
        if depth <= group_depth:
            group = title if url is None and depth == group_depth else Markup()
        if url is not None:
            yield _Link(title, url, group)


def _book_links(book: Book, url: str) -> Iterator[_Link]:
    """Only the folders on the way to this page are open, so a long book's pages stay small."""
    path = book.by_url[url].with_ancestors() if url in book.by_url else []

    def below(parent: BookPage, depth: int) -> Iterator[_Link]:
        at = next((at for at, child in enumerate(parent.children) if child in path), 0)
        start = max(0, min(at - _MOST_SIBLINGS // 2, len(parent.children) - _MOST_SIBLINGS))
        for child in parent.children[start : start + _MOST_SIBLINGS]:
            yield _Link(escape(child.title), child.url, Markup(), depth)
            if child in path:
                yield from below(child, depth + 1)
        if len(parent.children) > _MOST_SIBLINGS:
            title = Markup(f"All {len(parent.children)} pages…")
            yield _Link(title, f"{parent.url}#{parent.headings[0].id}", Markup(), depth)

    yield from below(book.pages[0], 0)
    yield _Link(Markup("Print the whole book"), book.print_url, Markup())


def _unlisted(page: Page, urls: set[str], listed: list[_Link]) -> Iterator[_Link]:
    """The pages of play that no tab opens, where Moonrise made them and `nav` lacks them."""
    for name, title in (("table", "Our table"), ("card", "Open a card")):
        url = addresses.page_address(page.game.id, name) if page.game else None
        if url in urls and all(link.url != url for link in listed):
            yield _Link(Markup(title), url, Markup())


def with_menu(page: Page, urls: set[str]) -> Page:
    slot = _SLOT.search(page.html)
    if not slot:
        return page
    listed = list(_links(slot[0]))
    sections = [link for link in listed if link.url.startswith("#")]
    pages = [link for link in listed if link not in sections]
    if book := opened_book():
        pages += _book_links(book, page.url)
    pages += list(_unlisted(page, urls, pages))
    folders = {game_at(link.url) for link in pages if link.url.count("/") > 1}
    tabs, lit = tab_links(page, urls), tab_at(page.url)
    nearby = [
        link
        for link in pages
        if game_at(link.url) == game_at(page.url) and tab_at(link.url) == lit
        # One entry stands for all the calculators, which have a row of links of their own.
        if lit != ODDS and link.url not in tabs.values()
    ]
    loose = [link for link in pages if link.url and game_at(link.url) not in folders]
    menu = render(
        "menu.html",
        here=page.url,
        game=page.game,
        tabs=tabs,
        lit=lit,
        nearby=nearby if page.game or game_at(page.url) in folders else [],
        sections=sections if len(sections) > 1 and layout_of(page) == "book" else [],
        loose=[link for link in loose if game_at(link.url) not in library.games],
    )
    return page._replace(html=page.html.replace(slot[0], menu))
