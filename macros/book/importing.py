"""What `moonrise new --from` copies: a book's Markdown as it is, and the files that it uses."""

import mimetypes
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from justhtml import JustHTML

from macros.book.cleaning import active_part
from macros.book.elements import inside
from macros.book.parsing import Settings
from macros.book.reading import read_book
from macros.book.sources import Note, files_of, is_markdown
from macros.project import BuildError

# A lone file may lie in a folder as large as a home folder, where only its pictures are wanted.
_MOST_NEIGHBOURS = 20_000


class Imported(NamedTuple):
    # Each file's bytes, by its path in the book.
    files: dict[str, bytes]
    notes: list[Note]
    is_from_obsidian: bool


def _could_run(file: Path) -> bool:
    """Opened by itself, such a file would run on the site, beside its players' data."""
    kind = mimetypes.guess_type(file.name)[0] or ""
    if file.suffix.lower() == ".svg":
        parts = {*map(active_part, inside(JustHTML(file.read_bytes(), sanitize=False).root))}
        return bool(parts - {"", "<svg", "<style"}) or b":script" in file.read_bytes()
    return kind.endswith(("html", "/xml", "+xml", "script"))


def import_book(original: Path, settings: Settings) -> Imported:
    folder = original.resolve() if original.is_dir() else original.resolve().parent
    if original.is_file():
        others = islice(files_of(folder), _MOST_NEIGHBOURS)
        paths = [original.resolve().name, *(path for path in others if not is_markdown(path))]
    else:
        # A link to a file outside the book would publish that file.
        found = files_of(original)
        paths = [path for path in found if (folder / path).resolve().is_relative_to(folder)]
    if not (pages := list(filter(is_markdown, paths))):
        raise BuildError(
            f"There is no Markdown at {original}: give a .md file, or a folder of them."
        )
    book = read_book(folder, settings, paths)
    used = {path for path in book.used_files if (folder / path).resolve().is_relative_to(folder)}
    unsafe = {path for path in used if _could_run(folder / path)}
    notes = [Note(path, 1, "This file could run scripts, so it was not copied.") for path in unsafe]
    files = {path: (folder / path).read_bytes() for path in (*pages, *used - unsafe)}
    is_vault = any((each / ".obsidian").is_dir() for each in (folder, *folder.parents))
    return Imported(files, sorted([*book.notes, *notes]), is_vault)
