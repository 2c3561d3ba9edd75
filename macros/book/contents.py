"""A book's pages as one tree, in the order of its folders, its front matter or its own lists."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import PurePosixPath

from macros.book.links import Paths
from macros.book.outline import INDEX_NAMES, Page, key, slug, unused
from macros.book.sources import Source

# GitBook, mdBook and GitHub's wikis list their pages in these files.
_LISTS_OF_PAGES = ("summary", "_sidebar")
_ORDER_KEYS = ("nav_order", "order", "weight", "sidebar_position")


def _folder_pages(
    pages: Sequence[Page], make: Callable[[Source], Page]
) -> dict[PurePosixPath, Page]:
    """The page that stands for each folder. One that has none is given a page of contents."""
    stems = {str(PurePosixPath(page.source.path).with_suffix("")).lower(): page for page in pages}
    folders = {folder for page in pages for folder in PurePosixPath(page.source.path).parents}
    found: dict[PurePosixPath, Page] = {}
    for folder in sorted({*folders, PurePosixPath()}):
        names = (*(folder / name for name in INDEX_NAMES), folder, folder / folder.name)
        own = (stems.get(str(name).lower()) for name in names)
        unclaimed = (page for page in own if page and page not in found.values())
        found[folder] = next(unclaimed, None) or make(Source(str(folder / "index.md")))
    return found


def _follow_parents(pages: Sequence[Page]) -> None:
    """Jekyll's themes name a page's parent in its front matter, whatever its folder."""
    titled = {key(page.title): page for page in pages}
    for page in pages:
        wanted = key(page.source.first("parent"))
        parent = titled.get(wanted) if wanted else None
        is_elsewhere = page.parent and key(page.parent.title) != wanted
        if parent and is_elsewhere and page not in parent.with_ancestors():
            page.parent = parent


def in_a_tree(
    pages: Sequence[Page], make: Callable[[Source], Page], taken: Iterable[str]
) -> list[Page]:
    """Give each page its parent and address. Returns them with the folders' pages, home first."""
    # A book's only file is its home page.
    folders = {PurePosixPath(): pages[0]} if len(pages) == 1 else _folder_pages(pages, make)
    places = {page: folder for folder, page in folders.items()}
    places |= {p: PurePosixPath(p.source.path).with_suffix("") for p in pages if p not in places}
    # Short links have this folder.
    used = {"r/"}
    for page, place in places.items():
        if place.name:
            page.parent = folders[place.parent]
            page.url = unused(page.parent.url + slug(place.name), used, "/")
    # A file may take the address of one of the site's own pages, but a chapter never does.
    used.update(taken)
    for page in places:
        for chapter in page.children:
            chapter.url = unused(page.url + slug(chapter.title), used, "/")
    _follow_parents(list(places))
    return list(places)


def _natural(path: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", path.lower())]


def put_in_order(pages: Sequence[Page], paths: Paths, listed: Iterable[str]) -> None:
    """`listed` is the order that the project's settings give, if they give one."""
    lists = (p for p in pages if PurePosixPath(p.source.path).stem.lower() in _LISTS_OF_PAGES)
    given = [found for path in listed if isinstance(found := paths.find(path, ""), Page)]
    given += [each for page in lists for each in paths.listed_in(page)]
    children: dict[Page | None, list[Page]] = {page: [] for page in (None, *pages)}
    for page in pages:
        children[page.parent].append(page)

    def places_in(order: Iterable[Page]) -> dict[Page, int]:
        return {p: at for at, page in [*enumerate(order)][::-1] for p in page.with_ancestors()}

    def rank(linked: dict[Page, int], page: Page) -> tuple[float, float, float, list[str]]:
        number = re.fullmatch(r"-?\d+(\.\d+)?", page.source.first(*_ORDER_KEYS))
        last = float("inf")
        own = float(number[0]) if number else last
        return explicit.get(page, last), own, linked.get(page, last), _natural(page.source.path)

    explicit = places_in(given)
    for page in pages:
        linked, below = places_in(paths.listed_in(page)) if children[page] else {}, children[page]
        is_numbered = any(each.url.removeprefix(page.url)[:1].isdigit() for each in below)
        # A list that names most of a folder's pages is its contents. A shorter one is not.
        if is_numbered or 2 * sum(each in linked for each in below) <= len(below):
            linked = {}
        page.children += sorted(below, key=partial(rank, linked))
