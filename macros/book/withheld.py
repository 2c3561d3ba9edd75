"""The pictures and other files that only a book's unpublished words use."""

import re
from collections.abc import Iterable
from html import unescape
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from urllib.parse import unquote

from macros.book.sources import is_markdown
from macros.project import files_in

# The book knows just which file a link leads to, and another file may have the same name. So a
# link's address and words, and a picture's description, are not searched for names.
_RESOLVED_LINK = re.compile(r'"moonrise:[^"]*"(?:[^<>]*>[^<]*</a>)?| alt="[^"]*"')
_CAN_USE_FILES = (".html", ".css", ".js", ".svg")


def _folded(text: str) -> str:
    return normalize("NFC", unquote(unescape(text))).casefold()


def _named_in(texts: Iterable[str], paths: Iterable[str]) -> set[str]:
    """A draft is never parsed, and may use a file in any notation, so only names are sought."""
    text = _folded("\n".join(texts))
    # Markdown may have a backslash before any punctuation.
    text += "\n" + re.sub(r"\\(?=[\W_])", "", text)
    names = {path: _folded(PurePosixPath(path).name) for path in paths}
    return {
        path
        for path, name in names.items()
        if name in text and re.search(rf"(?<![\w-]){re.escape(name)}(?!\w)", text)
    }


def withheld_files(folder: Path, paths: set[str], used: set[str], published: str) -> set[str]:
    """Those of `paths` that some Markdown in the folder names, but nothing published does.

    `used` holds the files that the book links to, and `published` is the site's pages and settings.
    """

    def texts(names: Iterable[str]) -> Iterable[str]:
        return ((folder / name).read_text("utf-8", "replace") for name in names)

    if not (unused := paths - used):
        return set()
    withheld = _named_in(texts(filter(is_markdown, files_in(folder))), unused)
    withheld -= _named_in([_RESOLVED_LINK.sub("", published)], withheld)
    others = (path for path in paths - withheld if path.endswith(_CAN_USE_FILES))
    return withheld - _named_in(texts(others), withheld)
