"""A file's headings as sections, a long file as chapters, and an id for every section."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePosixPath
from unicodedata import category, normalize

from anyascii import anyascii
from justhtml import Element

from macros.book.elements import (
    HEADINGS,
    around,
    children_of,
    element,
    has_class,
    inside,
    line_of,
    replace,
    unwrap,
    words_of,
)
from macros.book.sources import Source
from macros.project import digest
from rules.core.sections import NUMBER

# A file with more words than this becomes chapters. So does a book's only file, far sooner.
_LONG_FILE, _LONG_ONLY_FILE = 5000, 1500
_LONGEST_SLUG = 60
_WRAPPERS = ("div", "center", "section")
INDEX_NAMES = ("index", "_index", "readme", "home")


@dataclass(eq=False)
class Heading:
    """A heading, with all that stands under it before the next."""

    title: str
    # Its `<section>`, which starts with the heading's own element.
    section: Element
    parent: "Heading | None" = None
    aliases: list[str] = field(default_factory=list)
    id: str = ""

    @property
    def tag(self) -> Element:
        return children_of(self.section)[0]

    @property
    def above(self) -> list["Heading"]:
        """The headings that it stands under, nearest first."""
        return [self.parent, *self.parent.above] if self.parent else []


@dataclass(eq=False)
class Page:
    source: Source
    # The first is the page's title.
    headings: list[Heading]
    # What the menu calls it.
    title: str
    url: str = ""
    parent: "Page | None" = None
    children: list["Page"] = field(default_factory=list)

    def with_ancestors(self) -> list["Page"]:
        return [self, *self.parent.with_ancestors()] if self.parent else [self]

    def with_descendants(self) -> Iterator["Page"]:
        yield self
        for child in self.children:
            yield from child.with_descendants()


def key(name: str) -> str:
    """What two spellings of a name share, such as a heading and any site's anchor for it."""
    letters = normalize("NFC", NUMBER.sub("", name)).casefold()
    return "".join(each for each in letters if category(each)[0] in "LN" or category(each) == "Mc")


def slug(name: str) -> str:
    """Lower-case Latin words joined by hyphens, from a name in any script."""
    words = "".join(each if category(each)[0] in "LNM" else " " for each in _bare(name))
    joined = "-".join(re.findall(r"[a-z0-9]+", re.sub("['`]", "", anyascii(words).lower())))
    if len(joined) > _LONGEST_SLUG:
        joined = joined[: _LONGEST_SLUG + 1].rsplit("-", 1)[0]
    return joined or f"section-{digest(name)[:6]}"


def _bare(name: str) -> str:
    return re.sub("['’]", "", normalize("NFC", NUMBER.sub("", name)))


def _file_title(path: PurePosixPath, book_title: str) -> str:
    name = path.parent.name if path.stem.lower() in INDEX_NAMES else path.stem
    # A number in front of a name only orders the files.
    words = re.sub(r"^\d+(?:\.\d+)*(?:[-_.)] *| - |(?<=^0\d) )(?=\D)", "", normalize("NFC", name))
    words = words if " " in words else re.sub("[-_]+", " ", words).strip()
    return words[:1].upper() + words[1:] or book_title


def _title_of(tag: Element) -> str:
    words = [node for node in tag.children if node.name != "sup"]
    pictured = " ".join(picture.attrs.get("alt") or "" for picture in inside(tag, "img"))
    return " ".join((words_of(*words) or pictured).split())


def _move_footnotes(root: Element, headings: Sequence[Heading]) -> None:
    """Each goes to the end of the section that refers to it, so that they stay on one page."""
    for block in [node for node in inside(root, "section") if has_class(node, "footnotes")]:
        homes = {a.attrs.get("href"): h for h in headings[::-1] for a in inside(h.section, "a")}
        notes = [note for listed in children_of(block) for note in children_of(listed)]
        for place, note in enumerate(notes, 1):
            home = homes.get(f"#{note.attrs.get('id')}", headings[-1]).section
            home.append_child(element("ol", {"class": "mr-footnote", "start": str(place)}, note))
        replace(block)


def _headings(source: Source, root: Element, book_title: str) -> list[Heading]:
    for tag in inside(root, *HEADINGS):
        holders = list(around(tag))[:-1]
        if all(each.name in _WRAPPERS and not has_class(each, "admonition") for each in holders):
            for holder in holders:
                unwrap(holder)
    tags = [tag for tag in children_of(root, *HEADINGS) if _title_of(tag)]
    named = _file_title(PurePosixPath(source.path), book_title)
    title = source.first("title") or named
    names = {key(title), key(named), key(book_title)}
    only_h1 = [tag for tag in tags if tag.name == "h1"] == tags[:1]
    opens = tags and not words_of(*root.children[: root.children.index(tags[0])])
    if tags and (opens or tags[0].name == "h1") and (only_h1 or key(_title_of(tags[0])) in names):
        top = tags.pop(0)
    else:
        top = element("h1", {}, title)
    headings = [Heading(_title_of(top), element("section", {}, top))]
    open_headings, starts = [("h0", headings[0])], set(tags)
    for node in list(root.children):
        if node in starts:
            open_headings = [(name, each) for name, each in open_headings if name < node.name]
            headings.append(Heading(_title_of(node), element("section", {}), open_headings[-1][1]))
            open_headings.append((node.name, headings[-1]))
        if not (isinstance(node, Element) and has_class(node, "footnotes")):
            headings[-1].section.append_child(node)
    _move_footnotes(root, headings)
    written = source.listed("aliases", "alias")
    aliases = re.split(r"\s*,\s*", written[0]) if len(written) == 1 else written
    headings[0].aliases += [name for name in (title, *aliases) if key(name) != key(_title_of(top))]
    for heading in headings:
        heading.aliases += re.findall(r"[^,\s][^,]*", heading.tag.attrs.get("data-aliases") or "")
        # A heading in a callout or a list starts no section, yet can be searched for.
        heading.aliases += filter(None, map(_title_of, inside(heading.section, *HEADINGS)[1:]))
    return headings


def page_of(source: Source, root: Element, book_title: str, *, alone: bool = False) -> Page:
    """The file's page. If the file is long, that has the file's chapters as its children."""
    first, *rest = headings = _headings(source, root, book_title)
    page = Page(source, headings, source.first("title") or first.title)
    chapters = [each for each in rest if each.parent is first]
    words = len(source.text.split())
    long_alone = words > _LONG_ONLY_FILE or any(each.tag.name == "h1" for each in chapters)
    if len(chapters) > 1 and source.flag("chapters", long_alone if alone else words > _LONG_FILE):
        page.headings = [first]
        for heading in rest:
            if heading.parent is first:
                heading.parent = None
                page.children.append(Page(source, [], heading.title, parent=page))
            page.children[-1].headings.append(heading)
    return page


def unused(name: str, taken: set[str], ending: str = "") -> str:
    """The name, with a number after it if need be. It is added to those taken."""
    numbered = (f"{name}-{number}{ending}" if number > 1 else name + ending for number in count(1))
    taken.add(found := next(each for each in numbered if each not in taken))
    return found


def _names(page: Page, heading: Heading) -> list[str]:
    """Ids for a heading, each with more of its place in the book than the one before."""
    places = [each.title for each in heading.above]
    places += [each.title for each in page.with_ancestors()[1:-1]]
    names = [slug(heading.title)]
    for place in places:
        names.append(f"{slug(place)}-{names[-1]}")
    return names


def give_ids(pages: Iterable[Page], reserved: Iterable[str]) -> None:
    """A repeated heading is named after those above it, so that its id rests on no order."""
    taken = set(reserved)
    waiting: dict[Heading, list[str]] = {}
    for page in pages:
        for heading in page.headings:
            own = heading.tag.attrs.get("id")
            if own and slug(own) not in taken:
                heading.id = unused(slug(own), taken)
                continue
            if own:
                page.source.note(line_of(heading.tag), f"Another rule has the id “{own}”.")
            waiting[heading] = _names(page, heading)
    while waiting:
        rivals: dict[str, list[Heading]] = defaultdict(list)
        for heading, names in waiting.items():
            rivals[names[0]].append(heading)
        for name, headings in sorted(rivals.items()):
            depths = [len(heading.above) for heading in headings]
            # The plain name goes to a heading that stands higher than all its rivals.
            if name not in taken and depths.count(min(depths)) == 1:
                winner = headings.pop(depths.index(min(depths)))
                winner.id = unused(name, taken)
            titles = {key(heading.title) for heading in headings}
            for heading in headings:
                if len(waiting[heading]) > 1:
                    del waiting[heading][0]
                else:
                    # Two titles in another script may be spelt alike in this one.
                    apart = f"-{digest(key(heading.title))[:4]}" if len(titles) > 1 else ""
                    heading.id = unused(name + apart, taken)
        waiting = {heading: names for heading, names in waiting.items() if not heading.id}
