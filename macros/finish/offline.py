"""The service worker, and the list of what it keeps."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote

from macros.bundle.assets import Assets, PythonFile, compact
from macros.project import MACROS, digest, files_in, write

_LEFT_OUT = re.compile(
    "|".join(
        (
            r"^r/",  # Short links are answered from a table.
            r"^assets/python/",  # It has a cache of its own.
            r"^assets/javascripts/|^search/|^search\.json$|^assets/images/favicon",  # Zensical's.
            r"^sw\.js$|^sitemap\.|\.map$|/mark\.png$",  # No reader asks for these.
            r"(^|/)[._]",  # Hosts do not serve these.
        )
    )
)
_KEPT_TYPES = (
    *(".html", ".css", ".js", ".json", ".webmanifest", ".csv", ".txt"),
    *(".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".woff2"),
)
_NEEDED_BY_ALL = re.compile(r"\.(js|css|woff2)$|/lookup-|^404\.html$")


class SiteConfig(TypedDict):
    """What every page tells its scripts. Addresses are from the site's root."""

    build: str
    lookup: str
    worker: str
    python: dict[str, PythonFile]
    offline: bool
    games: list[str]
    # The game whose pages are at the site's root, or "".
    root_game: str
    name: str
    # The scripts that each element needs, if it loads on demand.
    elements: dict[str, list[str]]
    # The address of Discord's API.
    discord: str
    edition: str
    # The files of everyday answers and of everyday rolls, by the calculator's or roller's id.
    everyday: dict[str, str]
    rolls: dict[str, str]


class StoredFile(TypedDict):
    url: str
    revision: str | None


class StoredSite(TypedDict):
    """What the service worker knows of its build."""

    build: str
    python: dict[str, PythonFile]
    precache: list[StoredFile]
    # HTML files that the author added, which do not name the build.
    strays: list[str]
    # Where each short link leads.
    links: Mapping[str, str]


def _url(name: str) -> str:
    # As a browser spells it.
    return quote(re.sub(r"(^|/)index\.html$", r"\1", name), safe="/!$&'()*+,;=@[]") or "./"


def _urgency(name: str) -> int:
    """A visit may be cut short: what every page needs is stored first, and the guide last."""
    if _NEEDED_BY_ALL.search(name):
        return 0
    if name.startswith("guide/"):
        return 3
    return 1 if name.endswith(".html") else 2


def _entry(site: Path, name: str) -> StoredFile:
    # A name that holds a hash needs no revision, and so is not downloaded twice.
    hashed = name.startswith("assets/moonrise/") or re.search(r"\.[0-9a-f]{8}\.min\.", name)
    revision = None if hashed else digest((site / name).read_bytes())[:8]
    return {"url": _url(name), "revision": revision}


def write_service_worker(
    site: Path, assets: Assets, config: SiteConfig, links: Mapping[str, str]
) -> None:
    if not config["offline"]:
        write(site / "sw.js", (MACROS / "finish/templates/retire_worker.js").read_bytes())
        return
    names = [n for n in files_in(site) if n.endswith(_KEPT_TYPES) and not _LEFT_OUT.search(n)]
    strays = [
        _url(name)
        for name in names
        if name.endswith(".html") and config["build"].encode() not in (site / name).read_bytes()
    ]
    stored: StoredSite = {
        "build": config["build"],
        "python": config["python"],
        "precache": [_entry(site, name) for name in sorted(names, key=_urgency)],
        "strays": strays,
        "links": links,
    }
    write(site / "sw.js", f"self.MOONRISE={compact(stored)};\n{assets.service_worker}")
