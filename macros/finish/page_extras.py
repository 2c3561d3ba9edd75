"""What is added to a page's article once all are built: its rules' ids, and Previous and Next."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import urljoin

from macros.finish.built_pages import Page
from macros.finish.game_bar import RULES, tab_at
from macros.pages.markup import render
from rules.core.records import Standing

_NEIGHBOUR = re.compile(r'<link rel="(prev|next)" href="([^"]*)"')
# Markdown puts a rule's id on its heading. A link should land on, and light up, the whole rule.
_RULE_HEADING = re.compile(r'(<section class="mr-rule"[^>]*)(>\s*<h\d)( id="[^"]*")')


def _onward(page: Page, way: str, pages: Mapping[str, Page]) -> Iterator[Page]:
    """The pages before or after this one in its game's menu, nearest first."""
    address = dict(_NEIGHBOUR.findall(page.html)).get(way)
    neighbour = pages.get(urljoin(f"/{page.url}", address)[1:]) if address else None
    if neighbour and neighbour.game is page.game:
        yield neighbour
        yield from _onward(neighbour, way, pages)


def _chapter_end(page: Page, pages: Mapping[str, Page]) -> str:
    if not page.game or tab_at(page.url) != RULES:
        return ""
    previous, following = (
        next((each for each in _onward(page, way, pages) if tab_at(each.url) == RULES), None)
        for way in ("prev", "next")
    )
    sources = (rule.source for rule in page.game.rules if rule.standing is Standing.PUBLISHED)
    source = next(sources, None) if page.game.original and "data-home=" in page.html else None
    return render("chapter_end.html", previous=previous, following=following, source=source)


def with_extras(page: Page, pages: Mapping[str, Page]) -> Page:
    """`pages` holds every page, by its address."""
    html, end = _RULE_HEADING.sub(r"\1\3\2", page.html), _chapter_end(page, pages)
    return page._replace(html=html.replace("</article>", f"{end}</article>", 1))
