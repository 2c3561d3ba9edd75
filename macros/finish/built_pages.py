"""The pages that a builder left in the site folder."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from macros.book.opening import opened_book
from macros.project import BuildError, progress, project
from rules import library
from rules.core.addresses import game_at
from rules.core.game import Game
from rules.core.records import Rule

HEAD_SLOT = '<meta name="moonrise-head">'
BAR_SLOT = "<moonrise-bar></moonrise-bar>"
FOOTER_SLOT = "<moonrise-footer></moonrise-footer>"

_HOME = re.compile(r'data-(fallback-)?home="([^"]+)"')
_LINK = re.compile(r'(?<=[=(]")moonrise:(rule:)?([^"?#]*)')
_TITLE = re.compile(r"<h1[^>]*>(.*?)</h1>", re.DOTALL)
_TAG = re.compile(r"<(/?)(details|moonrise-[\w-]+)([^>]*)>")


class Page(NamedTuple):
    file: Path
    # The page's address from the site's root: "", "game/page/" or "404.html".
    url: str
    html: str

    @property
    def game(self) -> Game | None:
        return library.games.get(game_at(self.url))

    @property
    def own_rule(self) -> Rule | None:
        """A page of a book in Markdown is a rule too: the section under its title."""
        book = opened_book()
        page = book.by_url.get(self.url) if book else None
        return library.rules[page.headings[0].id] if page else None

    @property
    def title(self) -> str:
        found = _TITLE.search(self.html)
        return Markup(found[1]).striptags() if found else ""

    @property
    def unfolded_tags(self) -> set[str]:
        """The tags of our own elements on the page, but for those in a closed fold."""
        tags: set[str] = set()
        folds_open: list[bool] = []
        for closing, tag, attributes in _TAG.findall(self.html):
            if tag != "details":
                tags |= {tag} if all(folds_open) and not closing else set()
            elif closing:
                del folds_open[-1:]
            else:
                folds_open.append(bool(re.search(r"\sopen\b", attributes)))
        return tags


def read_pages(site: Path) -> list[Page]:
    pages = [
        Page(file, file.relative_to(site).as_posix().removesuffix("index.html"), text)
        for file in sorted(site.rglob("*.html"))
        if HEAD_SLOT in (text := file.read_text("utf-8"))
    ]
    if not pages:
        raise BuildError(f"{site} holds no newly built pages to finish: build the site first.")
    return pages


def find_homes(pages: Iterable[Page]) -> dict[str, str]:
    """Each rule's address. A glossary is a term's home only if no other page is."""
    shown: dict[str, list[str]] = defaultdict(list)
    glossaries: dict[str, list[str]] = defaultdict(list)
    for page in pages:
        for fallback, rule_id in _HOME.findall(page.html):
            (glossaries if fallback else shown)[rule_id].append(page.url)
    homes, faults = {}, []
    for rule_id in library.rules:
        places = shown[rule_id] or glossaries[rule_id]
        if len(places) == 1:
            homes[rule_id] = f"{places[0]}#{rule_id}"
        elif places:
            faults.append(f"Rule {rule_id!r} is at home more than once: {', '.join(places)}.")
        else:
            faults.append(
                f'No page shows rule {rule_id!r}: add {{{{ rule("{rule_id}") }}}} to one.'
            )
    if faults:
        raise BuildError("\n".join(faults))
    return homes


def check_tool_pages(pages: Iterable[Page]) -> None:
    """An author's page takes the place of a tool's, perhaps only by sharing its name."""
    shown = {library.page_of(t): ("tool", t.id) for t in library.tools.values() if t.page}
    shown |= {library.page_of(c): ("calculator", c.id) for c in library.calculators.values()}
    for page in pages:
        if page.url in shown and 'class="mr-widget"' not in page.html:
            macro, shown_id = shown[page.url]
            told = (
                f"{project().docs.name}/{page.url.rstrip('/')}.md takes the place of the {macro} "
                f'at that address. Rename it, or add {{{{ {macro}("{shown_id}") }}}} to it.'
            )
            if macro == "tool" and library.tool(shown_id).plays == "card":
                raise BuildError(f"{told} Otherwise no card that a player sends can open.")
            progress(told)


def resolve_links(page: Page, site: Path, root: str, homes: Mapping[str, str]) -> str:
    def address(found: re.Match[str]) -> str:
        if found[1]:
            return root + homes[found[2]]
        if not (site / unquote(found[2])).exists():
            raise BuildError(f"{page.url} links to {found[2]}, but the site has no such page.")
        return root + found[2]

    return _LINK.sub(address, page.html)
