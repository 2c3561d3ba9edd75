"""Where a book's links and pictures lead, however its last site spelt them."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from justhtml import Element

from macros.book.elements import inside, line_of, replace, unwrap
from macros.book.outline import Heading, Page, key
from rules.core.records import Rule

_PAGE_ENDING = re.compile(r"\.(?:md|markdown|mdown|mkd|html?)$", re.IGNORECASE)
# Links to other sites, and to footnotes, are right as they are.
_READY = re.compile(r"[\w+.-]+:|//|#fn-")
_ADDRESSES = {"a": "href", "img": "src", "audio": "src", "video": "src", "source": "src"}


def _spellings(path: str) -> list[str]:
    """A page's path with no ending; then with no punctuation; and then with no `index`."""
    parts = [part for part in _PAGE_ENDING.sub("", path.rstrip("/")).split("/") if part.strip(".")]
    loose = [key(part) or part for part in parts]
    folder = loose[:-1] if loose[-1:] in (["index"], ["readme"]) else loose
    return ["/".join(each) for each in (parts, loose, folder)]


class Paths:
    """Finds a page, or the address of any other file, by a path that is written in the book."""

    def __init__(self, pages: Sequence[Page], addresses: Mapping[str, str]) -> None:
        known: list[tuple[str, Page | str]] = [(page.source.path, page) for page in pages]
        known += [(link, page) for page in pages for link in page.source.listed("permalink")]
        known += [(page.url, page) for page in pages]
        known += addresses.items()
        spelt = [(_spellings(path), target) for path, target in known]
        # Of two files with one spelling, the more exact and then the earlier has it.
        self._whole = {names[at]: target for at in (2, 1, 0) for names, target in spelt[::-1]}
        self._endings: dict[str, Page | str] = {}
        for names, target in sorted(spelt, key=lambda each: each[0][1].count("/")):
            parts = names[1].split("/")
            for start in range(len(parts)):
                self._endings.setdefault("/".join(parts[start:]), target)

    def find(self, path: str, here: str) -> Page | str | None:
        path = path.replace("\\", "/")
        nearby = posixpath.normpath(posixpath.join(posixpath.dirname(here), path))
        # A site that serves `page.md` as `page/` starts its links one folder deeper.
        tries = [nearby, posixpath.normpath(posixpath.join(here, path))]
        if nearby.startswith(("/", "../")):
            # The book may have been one folder of a larger site.
            parts = nearby.strip("/").split("/")
            tries += ["/".join(parts[start:]) for start in range(len(parts))]
        found = (self._whole.get(spelt) for each in tries for spelt in _spellings(each))
        # Obsidian writes only as much of a path's end as it needs to.
        return next((each for each in found if each), self._endings.get(_spellings(path)[1] or "/"))

    def listed_in(self, page: Page) -> Iterator[Page]:
        """The pages that its lists link to, in order."""
        items = (item for heading in page.headings for item in inside(heading.section, "li"))
        for link in (link for item in items for link in inside(item, "a")):
            written = link.attrs.get("data-wiki") or unquote(link.attrs.get("href") or "")
            path = written.partition("#")[0]
            if isinstance(found := path and self.find(path, page.source.path), Page):
                yield found


class Links:
    """Points each link at its rule, page or file, and notes those that lead nowhere."""

    def __init__(self, pages: Sequence[Page], paths: Paths, others: Iterable[Rule]) -> None:
        self._paths = paths
        # The addresses of the pictures, files and pages of the site that the book leads to.
        self.used: set[str] = set()
        self._others = {key(name): rule for rule in others for name in (rule.title, rule.id)}
        self._named: dict[str, list[Heading]] = defaultdict(list)
        # By file, and then by anchor. A file that became chapters is still one file to a link.
        self._anchors: dict[str, dict[str, Heading]] = defaultdict(dict)
        repeats: Counter[tuple[str, str]] = Counter()
        for page in pages:
            anchors = self._anchors[page.source.path]
            for heading in page.headings:
                title = key(heading.title)
                # GitHub numbers a repeated heading's anchors from its second.
                seen = repeats[page.source.path, title]
                repeats[page.source.path, title] += 1
                anchors[f"{title}{seen or ''}"] = heading
                for name in {title, key(heading.id), *map(key, heading.aliases)}:
                    self._named[name].append(heading)
                    anchors.setdefault(name, heading)
                for node in inside(heading.section):
                    if own := node.attrs.get("id") or node.attrs.get("name"):
                        anchors[f"#{own}"] = heading

    def _anchored(self, path: str, anchor: str) -> Heading | None:
        anchors = self._anchors[path]
        return anchors.get(f"#{anchor.lstrip('^')}") or anchors.get(key(anchor))

    def _by_name(self, name: str, page: Page) -> Heading | Rule | None:
        """One on this page, or else the one that stands highest, with a title before an alias."""

        def distance(each: Heading) -> tuple[bool, bool, int]:
            return each not in page.headings, key(each.title) != key(name), len(each.above)

        named = self._named.get(key(name))
        return min(named, key=distance) if named else self._others.get(key(name))

    def _wiki_target(self, written: str, page: Page) -> Heading | Rule | str | None:
        name, *steps = (part.strip() for part in written.split("#"))
        file = self._paths.find(name, page.source.path) if name else page
        # A page of the book comes first, as in Obsidian, and one of the site's own comes last.
        found = file.headings[0] if isinstance(file, Page) else self._by_name(name, page)
        for step in steps:
            under = (each for each in self._named.get(key(step), ()) if found in each.above)
            anchored = self._anchored(file.source.path, step) if isinstance(file, Page) else None
            found = next(under, anchored)
        return found or (file if isinstance(file, str) else None)

    def _target(self, node: Element, page: Page) -> Heading | Rule | str | None:
        if wiki := node.attrs.get("data-wiki"):
            if node.name == "a":
                return self._wiki_target(wiki, page)
            picture = self._paths.find(wiki, page.source.path)
            return picture if isinstance(picture, str) else None
        address = urlsplit(node.attrs[_ADDRESSES[node.name]] or "")
        found = self._paths.find(unquote(address.path), page.source.path) if address.path else page
        if not isinstance(found, Page):
            return found and found + address._replace(path="").geturl()
        if address.fragment in ("", "top"):
            return found.headings[0]
        return self._anchored(found.source.path, unquote(address.fragment))

    def resolve(self, page: Page) -> None:
        for node in [each for h in page.headings for each in inside(h.section, *_ADDRESSES)]:
            attribute = _ADDRESSES[node.name]
            written = node.attrs.get("data-wiki") or node.attrs.get(attribute)
            if written == "" and node.name == "a":
                unwrap(node)
            if not written or ("data-wiki" not in node.attrs and _READY.match(written)):
                continue
            target = self._target(node, page)
            if isinstance(target, str):
                node.attrs[attribute] = f"moonrise:{target}"
                self.used.add(unquote(urlsplit(target).path))
            elif target and node.name == "a":
                node.attrs |= {"class": "mr-ref", "data-rule": target.id}
                node.attrs["href"] = f"moonrise:rule:{target.id}"
                if "data-titled" in node.attrs:
                    node.children[0].data = target.title
            else:
                self._give_up(node, written, page)

    @staticmethod
    def _give_up(node: Element, written: str, page: Page) -> None:
        shown = f"[[{written}]]" if "data-wiki" in node.attrs else f"“{unquote(written)}”"
        what = "link" if node.name == "a" else "picture or file"
        words = f"The {what} {shown} leads to nothing that is published. It is shown as text."
        at = written if written in page.source.text else unquote(written)
        page.source.note(line_of(node), words, at=at, broken=True)
        if node.name == "a":
            unwrap(node)
        else:
            replace(node, node.attrs.get("alt") or PurePosixPath(unquote(written)).name)
