"""A book's files: which of them are published, their front matter, and notes on their lines."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import yaml  # type: ignore[import-untyped]

from macros.book.tidying import tidied
from macros.project import BuildError

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
# Jekyll and npm keep here what is not for readers.
_UNPUBLISHED_FOLDERS = ("_drafts", "_site", "_includes", "_layouts", "_data", "node_modules")
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$\n?", re.S | re.M)
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_UNPUBLISHED = {
    **dict.fromkeys(("draft", "unpublished", "private", "hidden"), _YES),
    **dict.fromkeys(("published", "publish", "dg-publish"), _NO),
    "status": ("draft", "unpublished"),
}


class Note(NamedTuple):
    """Something that the build tells the author. Only a `broken` one fails a strict build."""

    path: str
    line: int
    words: str
    broken: bool = False

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.words}"


@dataclass
class Source:
    """One Markdown file, without its front matter or its hidden text."""

    # From the book's folder, with forward slashes.
    path: str
    front_matter: dict[str, object] = field(default_factory=dict)
    text: str = ""
    # The file's line for each line of the text.
    lines: list[int] = field(default_factory=lambda: [1])
    notes: list[Note] = field(default_factory=list)

    def listed(self, *keys: str) -> list[str]:
        """The front matter's values, whether each was written alone or in a list."""
        given = (self.front_matter.get(key, []) for key in keys)
        values = (each for value in given for each in (value if type(value) is list else [value]))
        return [text for value in values if (text := str(value).strip())]

    def first(self, *keys: str) -> str:
        return next(iter(self.listed(*keys)), "")

    def flag(self, key: str, usual: bool) -> bool:
        value = self.first(key).lower()
        return value in _YES or (usual and value not in _NO)

    @property
    def is_published(self) -> bool:
        return not any(self.first(key).lower() in marks for key, marks in _UNPUBLISHED.items())

    def note(self, start: int, words: str, *, at: str = "", broken: bool = False) -> Note:
        """Note the first line from `start` that holds `at`, or else `start` itself."""
        found = (n for n, line in enumerate(self.text.split("\n")) if n >= start and at in line)
        line = self.lines[min(next(found, start), len(self.lines) - 1)]
        self.notes.append(Note(self.path, line, words, broken))
        return self.notes[-1]


def _front_matter(mark: str, text: str) -> dict[str, object] | None:
    """None if these lines are no front matter, but text between two rules."""
    with suppress(yaml.YAMLError, tomllib.TOMLDecodeError):
        # The base loader keeps every value as it was typed: a title may be "No" or "1.10".
        values = tomllib.loads(text) if mark == "+++" else yaml.load(text, yaml.BaseLoader) or {}
        return (
            {key.lower(): value for key, value in values.items()} if type(values) is dict else None
        )
    # A title with a colon in it is not YAML, and must not cost a draft its mark.
    pairs = re.findall(r"""(?m)^([\w-]+) *[:=] *["']?(.*?)["']?(?: +#.*)? *$""", text)
    return {key.lower(): value for key, value in pairs} or None


def read_source(folder: Path, path: str) -> Source:
    try:
        text = unicodedata.normalize("NFC", (folder / path).read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise BuildError(f"{folder / path} is not UTF-8 text: save it as UTF-8.") from None
    found = _FRONT_MATTER.match(text)
    values = _front_matter(found[1], found[2]) if found else None
    start = found.end() if found and values is not None else 0
    first_line = text.count("\n", 0, start) + 1
    body = tidied(text[start:])
    source = Source(path, values or {}, body.text, [first_line + line for line in body.lines])
    if body.unclosed is not None:
        words = "This comment is never closed, so it hides the rest of the file."
        source.notes.append(Note(path, first_line + body.unclosed, words))
    return source


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN)


def is_hidden(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return any(part.startswith(".") or part in _UNPUBLISHED_FOLDERS for part in parts)


def files_of(folder: Path) -> Iterator[str]:
    """The path of every file that is not hidden by its name or its folder's."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for name in sorted(names):
            if not is_hidden(name):
                yield Path(parent, name).relative_to(folder).as_posix()
