"""The service worker, the list of what it keeps, and the digests that show which rules changed."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from macros.bundle.assets import Assets
from macros.project import MACROS, digest, files_in, write
from rules import library
from rules.core.blocks import Json

_LEFT_OUT = re.compile(
    "|".join(
        (
            r"^r/",  # Short links are answered from a table.
            r"^assets/python/",  # It has a cache of its own.
            r"^assets/javascripts/|^search/|^search\.json$|^assets/images/favicon",  # The theme's.
            r"^sw\.js$|^sitemap\.|\.map$|/mark\.png$",  # No reader asks for these.
            r"(^|/)[._]",  # Hosts do not serve these.
        )
    )
)
_KEPT_TYPES = (
    *(".html", ".css", ".js", ".json", ".webmanifest", ".csv", ".txt"),
    *(".svg", ".png", ".jpg", ".jpeg", ".webp", ".woff2"),
)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _url(name: str) -> str:
    # As a browser spells it.
    return quote(re.sub(r"(^|/)index\.html$", r"\1", name), safe="/!$&'()*+,;=@[]") or "./"


def _entry(site: Path, name: str) -> Json:
    # A name that holds a hash needs no revision, and so is not downloaded twice.
    hashed = name.startswith("assets/moonrise/") or re.search(r"\.[0-9a-f]{8}\.min\.", name)
    return {"url": _url(name), "revision": None if hashed else digest((site / name).read_bytes())}


def write_edition(site: Path) -> str:
    """A digest of each rule, for the list of those that changed. Returns the file's address."""
    edition = {}
    for rule in library.rules.values():
        facts = (part for fact in rule.facts for part in fact)
        said = map(library.plain, (rule.title, rule.text, rule.more, *facts))
        edition[rule.id] = digest(rule.standing, *said)[:6], rule.title
    url = f"assets/moonrise/edition-{digest(_compact(edition))}.json"
    write(site / url, _compact(edition))
    return url


def write_service_worker(
    site: Path, assets: Assets, config: Json, links: Mapping[str, str]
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
    stored = {
        "build": config["build"],
        "python": config["python"],
        "precache": [_entry(site, name) for name in names],
        "strays": strays,
        "links": links,
    }
    write(site / "sw.js", f"self.MOONRISE={_compact(stored)};\n{assets.service_worker}")
