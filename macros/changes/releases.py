"""A project's releases. Each is a numbered file in `releases/`, with the edition of its day."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from macros.changes.edition import Changes, Edition, Named, changes_between
from macros.project import BuildError, project, write
from rules import library

_FORMAT = {"format": "moonrise-release", "version": 1}


class Release(NamedTuple):
    name: str
    day: date
    note: str
    edition: Edition


def releases_folder() -> Path:
    return project().root / "releases"


def _files() -> list[Path]:
    numbered = (path for path in releases_folder().glob("*.json") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem))


def _read(path: Path) -> Release:
    try:
        data = json.loads(path.read_bytes())
        edition = Edition(numbers=data["numbers"], rules=data["rules"], odds=data["odds"])
        if data | _FORMAT == data:
            return Release(data["name"], date.fromisoformat(data["date"]), data["note"], edition)
    except (ValueError, KeyError, TypeError):
        pass
    raise BuildError(f"{path} is damaged, or from a later Moonrise: restore it, or delete it.")


@cache
def releases() -> list[Release]:
    """The oldest comes first."""
    return list(map(_read, _files()))


def record(release: Release) -> Path:
    number = max((int(path.stem) for path in _files()), default=0) + 1
    about = {"name": release.name, "date": release.day.isoformat(), "note": release.note}
    path = releases_folder() / f"{number:03}.json"
    write(path, json.dumps({**_FORMAT, **about, **release.edition}, ensure_ascii=False, indent=1))
    releases.cache_clear()
    return path


def _linkable(rules: list[Named]) -> list[Named]:
    """A rule that has since been removed loses its id, so that nothing links to it."""
    return [(rule_id if rule_id in library.rules else "", title) for rule_id, title in rules]


def changes_after_each_release(today: Edition) -> list[Changes]:
    """Returns what changed from each release to the next, and from the last to `today`."""
    found = changes_between([*(release.edition for release in releases()), today])
    for changes in found:
        changes["added"] = _linkable(changes["added"])
        for reworded in changes["reworded"]:
            reworded["rules"] = _linkable(reworded["rules"])
    return found
