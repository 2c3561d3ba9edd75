"""Putting a finished site where an earlier one is, so that the folder always holds a whole site.

The folder itself stays, since it may be mounted, served, or hold files that are not ours.
"""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from macros.project import BUILT_FILES, BuildError, cache, digest, files_in, write

# The new files wait here, on the same disk, so that each takes its place in one step.
_WAITING = ".moonrise-waiting"


def earlier_build(out: Path) -> set[str]:
    """The files that an earlier build put there."""
    if (out / BUILT_FILES).is_file():
        return set((out / BUILT_FILES).read_text("utf-8").splitlines())
    if out.exists() and (not out.is_dir() or any(p.name != _WAITING for p in out.iterdir())):
        raise BuildError(f"{out} is not empty and is not an earlier build: choose another --out.")
    return set()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    stops = (signal.SIGINT, signal.SIGTERM)
    usual = [signal.signal(stop, signal.SIG_IGN) for stop in stops]
    try:
        yield
    finally:
        for stop, handler in zip(stops, usual, strict=True):
            signal.signal(stop, handler)


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    for folder in Path(name).parents[:-1]:
        if not any((out / folder).iterdir()):
            (out / folder).rmdir()


def _move_in(waiting: Path, out: Path) -> None:
    earlier = earlier_build(out).intersection(files_in(out)) - {BUILT_FILES}
    names = set(files_in(waiting)) - {BUILT_FILES}
    for name in names:
        folders = (out / folder for folder in Path(name).parents)
        if (out / name).is_dir() or any(folder.is_file() for folder in folders):
            raise BuildError(f"Something else is in the way of {out / name}: move it first.")
    with _uninterrupted():
        # Even if the power fails now, no page lacks its assets, and the next build can tidy up.
        write(waiting / "both", "\n".join(sorted(earlier | names)))
        (waiting / "both").replace(out / BUILT_FILES)
        for name in sorted(names, key=lambda name: not name.startswith("assets/")):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (waiting / name).replace(out / name)
        for name in earlier - names:
            # Where case is ignored, a renamed file's old name now leads to the new one.
            twins = (new for new in names if new.casefold() == name.casefold())
            if not any((out / twin).samefile(out / name) for twin in twins):
                _remove(out, name)
        (waiting / BUILT_FILES).replace(out / BUILT_FILES)


def replace_site(fresh: Path, out: Path) -> None:
    """Only an earlier build's own files are removed. Two builds at once take turns."""
    cache().mkdir(parents=True, exist_ok=True)
    with FileLock(cache() / f"out-{digest(str(out.resolve()))}.lock"):
        waiting = out / _WAITING
        shutil.rmtree(waiting, ignore_errors=True)
        try:
            shutil.copytree(fresh, waiting)
            _move_in(waiting, out)
        finally:
            shutil.rmtree(waiting, ignore_errors=True)
