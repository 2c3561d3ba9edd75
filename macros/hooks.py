"""MkDocs hooks: reload the rules, finish the site, and keep `mkdocs serve` alive after a mistake.

MkDocs loads this file once, while `rules` and `macros` are imported afresh for every build. So
it imports them only inside its functions.
"""

import html
import logging
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority

log = logging.getLogger("mkdocs.moonrise")
_ERROR_PAGE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>The site did not build</title>'
    '<body><h1>The site did not build</h1><pre style="white-space:pre-wrap">{}</pre>'
    "<p>Put it right and save: this page reloads by itself.</p></body></html>"
)

_serving = False
_assets: Future[Any]


@contextmanager
def _without_traceback() -> Iterator[None]:
    from macros.project import BuildError

    try:
        yield
    except BuildError as error:
        raise Abort(str(error)) from None


def _import_rules_from_source() -> None:
    """Cached bytecode can outlive an edit that keeps a file's size, within the same second."""
    usual = sys.pycache_prefix, sys.dont_write_bytecode
    with TemporaryDirectory() as empty:
        sys.pycache_prefix, sys.dont_write_bytecode = empty, True
        try:
            # Asking for a game's parts is what imports them.
            for game in import_module("rules").library.games.values():
                _ = game.rules, game.figures, game.datasets, game.tools, game.sheet
                _ = game.diagrams, game.lesson, game.faq, game.page_asks
        finally:
            sys.pycache_prefix, sys.dont_write_bytecode = usual


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    if dirty:
        raise Abort("Every page can depend on any rule, so --dirty would leave wrong numbers.")
    _serving = command == "serve"


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    global _assets
    project = str(Path(config.config_file_path).resolve().parent)
    sys.path[:] = [project, *(path for path in sys.path if path != project)]
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in ("rules", "macros") and vars(module) is not globals():
            del sys.modules[name]
    invalidate_caches()

    from macros.bundle.assets import Assets
    from macros.mistakes import reported

    with _without_traceback(), reported():
        _import_rules_from_source()
        # Bundling runs in other processes, so it can go on while the pages are made.
        background = ThreadPoolExecutor(1)
        _assets = background.submit(Assets)
        background.shutdown(wait=False)
        import_module("macros.rulebook").check_rulebook()


def on_post_build(config: MkDocsConfig) -> None:
    from macros.finish.whole_site import finish_site

    with _without_traceback():
        site = Path(config.site_dir)
        finish_site(site, config.site_url or "", _assets.result(), offline=not _serving)


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: Any) -> LiveReloadServer:
    def build_or_show_mistake() -> None:
        pages = list(Path(config.site_dir).rglob("*.html"))
        try:
            builder()
        except (Exception, SystemExit) as error:
            # The macros plugin prints its own report, and then exits.
            told = (
                str(error) if isinstance(error, Exception) else "A macro failed: see the terminal."
            )
            log.error(told)
            for page in pages:
                page.parent.mkdir(parents=True, exist_ok=True)
                page.write_text(_ERROR_PAGE.format(html.escape(told)), "utf-8")

    server.builder = build_or_show_mistake
    return server
