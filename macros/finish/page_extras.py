"""What can be added to a page only once all are built: its tags for chat, and Previous and Next."""

import re
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import urljoin

from macros.finish.built_pages import Page
from macros.finish.game_bar import RULES, tab_at
from macros.finish.unfurling import description, open_graph
from macros.pages.markup import render
from rules.core.records import Standing

_FONT = (
    '<link rel="preload" as="font" type="font/woff2" crossorigin '
    'href="moonrise:assets/fonts/marcellus-latin-400-normal.woff2">'
)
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


def with_extras(pages: Sequence[Page], site_url: str) -> list[Page]:
    by_url = {page.url: page for page in pages}

    def add_extras(page: Page) -> Page:
        tags = open_graph(page.title, description(page), page.game, site_url, page.url)
        tags += _FONT
        html = _RULE_HEADING.sub(r"\1\3\2", page.html).replace("</head>", f"{tags}</head>", 1)
        end = _chapter_end(page, by_url)
        return page._replace(html=html.replace("</article>", f"{end}</article>", 1))

    return list(map(add_extras, pages))
