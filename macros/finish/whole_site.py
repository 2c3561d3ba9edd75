"""Turns a builder's pages into the whole site, in a plain function that can follow any builder."""

import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from macros.bundle.assets import Assets, compact, write_hashed
from macros.bundle.trial import try_in_shipped_python
from macros.changes.edition import edition_of
from macros.finish.branding import header_colour, write_branding
from macros.finish.built_pages import (
    BAR_SLOT,
    FOOTER_SLOT,
    HEAD_SLOT,
    Page,
    check_tool_pages,
    find_homes,
    read_pages,
    resolve_links,
)
from macros.finish.everyday import write_everyday
from macros.finish.everyday_rolls import write_everyday_rolls
from macros.finish.game_bar import game_bar
from macros.finish.menu import with_menu
from macros.finish.offline import SiteConfig, write_service_worker
from macros.finish.open_data import export, write_open_data
from macros.finish.page_extras import with_extras
from macros.finish.page_words import description
from macros.finish.search_data import lookup_index
from macros.finish.short_links import write_short_links
from macros.pages.markup import render
from macros.project import BUILT_FILES, digest, files_in, project, write
from rules import library
from rules.core import addresses

_DISCORD_API = "https://discord.com/api/v10"
_LARGE_LOOKUP = 500_000


def _root_from(page: Page, site_url: str) -> str:
    # A host serves the 404 page at any depth.
    if page.url == "404.html":
        return urlsplit(site_url).path or "/"
    return "../" * page.url.count("/") or "./"


def _needed_at_once(page: Page, elements: Mapping[str, list[str]]) -> list[str]:
    shown = page.unfolded_tags
    needed = (url for tag, urls in elements.items() if tag in shown for url in urls)
    return list(dict.fromkeys(needed))


def _list_files(site: Path) -> None:
    # MkDocs leaves hidden files, such as .git, where they are: they are not the build's.
    built = (name for name in files_in(site) if not name.startswith("."))
    write(site / BUILT_FILES, "\n".join(built))


def finish_site(site: Path, site_url: str, assets: Assets, *, offline: bool = True) -> None:
    site_url = site_url and site_url.removesuffix("/") + "/"
    built = {page.url: page for page in read_pages(site)}
    # If a mistake stops this build, the next must still be allowed to replace the folder.
    _list_files(site)
    # The trial runs in another process, meanwhile. Live editing cannot wait for it.
    background = ThreadPoolExecutor(1)
    trial = offline and assets.python and background.submit(try_in_shipped_python, assets.python)
    background.shutdown(wait=False)
    urls = set(built)
    pages = [with_menu(with_extras(page, built), urls) for page in built.values()]
    check_tool_pages(pages)
    homes = find_homes(pages)
    style = write_hashed(site, "style", assets.style, ".css")
    write_branding(site)
    exported = export(site_url)
    write_open_data(site, exported)

    index = compact(lookup_index(pages, homes))
    # macros/scripts/lookup/entries.js fetches a file so named only when it is needed.
    size = "-large" if len(index) > _LARGE_LOOKUP else ""
    everyday = write_everyday(site) if offline else {}
    rolls = write_everyday_rolls(site) if offline else {}
    config = SiteConfig(
        build="",
        lookup=write_hashed(site, "lookup", index, f"{size}.json"),
        worker=write_hashed(site, "worker", assets.worker, ".js") if assets.python else "",
        python=assets.write_python(site),
        offline=offline,
        games=list(library.games),
        root_game=addresses.root_game,
        name=project().name,
        elements=assets.write_scripts(site, [page.html for page in pages]),
        discord=os.environ.get("MOONRISE_DISCORD_API", "").rstrip("/") or _DISCORD_API,
        edition=write_hashed(site, "edition", compact(edition_of(exported))),
        everyday=everyday,
        rolls=rolls,
    )
    answers = {library.page_of(library.calculator(id)): [url] for id, url in everyday.items()}
    answers |= {library.page_of(library.tool(id)): [url] for id, url in rolls.items()}
    colour, footer = header_colour(), render("footer.html")
    sources = (site_url, colour, footer, *(page.html for page in pages))
    config["build"] = digest(json.dumps(config), *assets.scripts, style, *sources)
    for page in pages:
        head = render(
            "head.html",
            config=config,
            scripts=assets.scripts,
            preloads=_needed_at_once(page, config["elements"]),
            answers=answers.get(page.url, []),
            style=style,
            game=page.game,
            title=page.title,
            text=description(built[page.url]),
            site_url=site_url,
            url=page.url,
            colour=colour,
            needs_python='class="mr-stage"' in page.html,
        )
        bar = game_bar(page, urls, config["build"])
        html = page.html.replace(HEAD_SLOT, head).replace(BAR_SLOT, bar)
        filled = page._replace(html=html.replace(FOOTER_SLOT, footer))
        write(page.file, resolve_links(filled, site, _root_from(page, site_url), homes))

    write_service_worker(site, assets, config, write_short_links(site, site_url, homes))
    _list_files(site)
    if trial:
        trial.result()
