"""An author's smallest project around one `game.py`, and its site."""

import inspect
from zlib import crc32

from tests.author import lantern
from tests.support import sites
from tests.support.authors import AuthorsProject


def build_game(folder, source, page="", site_url=sites.SITE_URL):
    sites.build(AuthorsProject.of(folder, source, index=f"# Odds\n\n{page}\n"), folder, site_url)
    return folder / "site"


def lantern_site():
    source, page = inspect.getsource(lantern), '{{ figure("action-odds") }}'
    name = f"rolls-{crc32((source + page).encode()):x}"
    return sites.built_once(name, lambda folder: build_game(folder, source, page)) / "site"
