"""The MkDocs plugin. It starts each build afresh, and keeps `mkdocs serve` alive after a mistake.

MkDocs loads this file once, while `rules`, `macros` and the project's modules are imported anew
for every build. So its methods import what they use of them, and `macros.build` does the work.
"""

import html
import logging
import sys
from collections.abc import Callable
from importlib import invalidate_caches
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from macros.project import Options

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from macros.build import Build

log = logging.getLogger("mkdocs.moonrise")
_ERROR_PAGE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>The site did not build</title>'
    '<body><h1>The site did not build</h1><pre style="white-space:pre-wrap">{}</pre>'
    "<p>Put it right and save: this page reloads by itself.</p></body></html>"
)


def _forget_modules(root: Path) -> None:
    """Forgets Moonrise's packages, whose caches hold the last build, and the project's modules."""
    for name, module in list(sys.modules.items()):
        package, file = name.partition(".")[0], Path(getattr(module, "__file__", None) or "")
        in_project = file == root / f"{package}.py" or file.is_relative_to(root / package)
        if in_project or package in ("rules", "macros"):
            del sys.modules[name]
    invalidate_caches()


class MoonrisePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _serving = False
    _build: "Build"

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if dirty:
            raise Abort("Every page can depend on any rule, so --dirty would leave wrong numbers.")
        self._serving = command == "serve"
        # Cached bytecode can outlive an edit that keeps a file's size, within the same second.
        sys.dont_write_bytecode |= self._serving

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        root = Path(config.config_file_path).resolve().parent
        if (root / "macros/plugin.py").is_file() and sys.path[0] != str(root):
            sys.path.insert(0, str(root))
        _forget_modules(root)
        from macros.mistakes import reported
        from macros.opening import open_project
        from macros.project import find_project, read_project

        opened = read_project(root / Path(config.config_file_path).name)
        open_project(opened or find_project(root))
        # Importing the build also imports a site's games, where a mistake may be.
        with reported():
            from macros.build import Build

        self._build = Build(config, serving=self._serving)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._build.add_files(files)

    @event_priority(100)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        return self._build.page_markdown(markdown, page)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._build.finish()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        def watch_sources() -> None:
            for path in self._build.watched():
                server.watch(str(path))

        def build_or_show_mistake() -> None:
            pages = list(Path(config.site_dir).rglob("*.html"))
            try:
                builder()
            except Exception as error:
                log.error(error)
                for page in pages:
                    page.parent.mkdir(parents=True, exist_ok=True)
                    page.write_text(_ERROR_PAGE.format(html.escape(str(error))), "utf-8")
            # The edit may have added a module.
            watch_sources()

        watch_sources()
        server.builder = build_or_show_mistake
