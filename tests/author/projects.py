"""An author's smallest project around one `game.py`, and its site."""

import inspect
from zlib import crc32

from tests.author import lantern
from tests.support import sites
from tests.support.project import Project

_CONFIG = "site_name: Lantern\nplugins:\n  - moonrise\n"


def build_game(folder, source, page="", site_url=sites.SITE_URL):
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(_CONFIG)
    (folder / "game.py").write_text(source, "utf-8")
    (folder / "docs/index.md").write_text(f"# Lantern\n\nRoll, and keep the highest.\n\n{page}\n")
    return Project(folder).build(folder / "site", site_url)


def lantern_site():
    source, page = inspect.getsource(lantern), '{{ figure("action-odds") }}'
    name = f"rolls-{crc32((source + page).encode()):x}"
    return sites.built_once(name, lambda folder: build_game(folder, source, page)) / "site"
