"""Putting a finished site where an earlier one is, so that the folder always holds a whole site.

The folder itself stays, since it may be mounted, served, or hold files that are not ours.
"""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from macros.project import BUILT_FILES, BuildError, cache, digest, files_in, write

# The new files wait here, on the same disk, so that each takes its place in one step.
_WAITING = ".moonrise-waiting"
# This folder, within that one, holds copies of the files that have been replaced so far.
_REPLACED = ".replaced"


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


def _replace_all(names: list[str], waiting: Path, out: Path) -> None:
    """Replaces all the files or none: Windows refuses to replace a file that a program has open."""
    replaced: list[str] = []
    try:
        for name in names:
            if (out / name).exists():
                write(waiting / _REPLACED / name, (out / name).read_bytes())
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (waiting / name).replace(out / name)
            replaced.append(name)
    except OSError as error:
        for done in reversed(replaced):
            if (waiting / _REPLACED / done).exists():
                (waiting / _REPLACED / done).replace(out / done)
            else:
                _remove(out, done)
        raise BuildError(
            f"{out / name} could not be replaced ({error.strerror}), so the site there is as it "
            "was. Close any program that has it open, and build again."
        ) from None


def _move_in(waiting: Path, out: Path) -> None:
    earlier = earlier_build(out).intersection(files_in(out)) - {BUILT_FILES}
    names = set(files_in(waiting)) - {BUILT_FILES}
    for name in names:
        folders = (out / folder for folder in Path(name).parents)
        if (out / name).is_dir() or any(folder.is_file() for folder in folders):
            raise BuildError(f"Something else is in the way of {out / name}: move it first.")
    listed = (waiting / BUILT_FILES).read_bytes()
    with _uninterrupted():
        # Even if the power fails now, no page lacks its assets, and the next build can tidy up.
        write(waiting / BUILT_FILES, "\n".join(sorted(earlier | names)))
        assets_first = sorted(names, key=lambda name: not name.startswith("assets/"))
        _replace_all([BUILT_FILES, *assets_first], waiting, out)
        # An old file that is locked does no harm. It stays listed, for the next build to remove.
        with suppress(OSError):
            for name in earlier - names:
                # Where case is ignored, a renamed file's old name now leads to the new one.
                twins = (new for new in names if new.casefold() == name.casefold())
                if not any((out / twin).samefile(out / name) for twin in twins):
                    _remove(out, name)
            write(waiting / BUILT_FILES, listed)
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
