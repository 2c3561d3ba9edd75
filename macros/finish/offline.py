"""The service worker, and the list of what it keeps."""

import json
from collections.abc import Mapping
from pathlib import Path

from macros.bundle.assets import Assets
from macros.project import MACROS, digest, write
from rules.core.blocks import Json

# Short links are answered from a table, Python has a cache of its own, and no page asks for
# the open data or the theme's search.
_LEFT_OUT = ("r/", "data/", "assets/python/", "assets/javascripts/lunr/", "search")
_KEPT_TYPES = (".html", ".css", ".js", ".json", ".xml", ".svg", ".png", ".webmanifest")


def _precache(site: Path) -> list[Json]:
    files = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*.*"))}
    return [
        {
            "url": url.removesuffix("index.html") or "./",
            # A name that holds a hash needs no revision, and so is not downloaded twice.
            "revision": None if _named_by_hash(url) else digest(path.read_bytes()),
        }
        for url, path in files.items()
        if url.endswith(_KEPT_TYPES) and not url.startswith(_LEFT_OUT) and "/workers/" not in url
    ]


def _named_by_hash(url: str) -> bool:
    return url.startswith("assets/moonrise/") or ".min." in url


def write_service_worker(
    site: Path, assets: Assets, config: Json, links: Mapping[str, str]
) -> None:
    if config["offline"]:
        kept = {**config, "precache": _precache(site), "links": links}
        script = (
            f"self.MOONRISE={json.dumps(kept, separators=(',', ':'))};\n{assets.service_worker}"
        )
    else:
        script = (MACROS / "finish" / "templates" / "retire_worker.js").read_text("utf-8")
    write(site / "sw.js", script)
