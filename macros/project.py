"""Where the project's files and the user's cache are, and how a build reports trouble."""

import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

MACROS = Path(__file__).parent
ROOT = MACROS.parent
# A wheel carries the pages and settings here; a checkout has them at its root.
PACKAGED = MACROS / "packaged"
# In a built site, the list of its files: it is how an earlier build is known.
BUILT_FILES = ".moonrise-files"


class BuildError(Exception):
    """Something that the author can put right, told in a sentence."""


def progress(message: str) -> None:
    print(f"Moonrise: {message}", file=sys.stderr, flush=True)


def digest(*parts: str | bytes) -> str:
    """A short name that changes whenever any part does."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:12]


def cache() -> Path:
    return Path(os.environ.get("MOONRISE_CACHE") or user_cache_path("moonrise")).resolve()


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the user's cache. It appears whole or not at all, so a run can be interrupted."""
    folder = cache() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache(), prefix="unfinished-") as scratch:
            draft = Path(scratch, folder.name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                # Another build may have finished the same folder first.
                if not folder.is_dir():
                    raise
    return folder


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())
