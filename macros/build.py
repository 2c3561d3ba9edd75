"""One MkDocs build of the open project, step by step as the plugin's events arrive."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from macros import rulebook
from macros.book.mkdocs_pages import add_book_pages, set_aside_markdown
from macros.book.opening import opened_book
from macros.bundle.assets import Assets
from macros.changes.releases import releases_folder
from macros.finish.whole_site import finish_site
from macros.mistakes import reported
from macros.pages.expanding import expand_macros
from macros.pages.standard_pages import standard_pages
from macros.project import MACROS, project

# Material's own scripts and search are never loaded.
_UNUSED_THEME_FILES = ("assets/javascripts/", "assets/images/favicon.png")


def _theme(given: Theme) -> Theme:
    """Material under Moonrise's templates, which the project's `custom_dir` may override."""
    logo = project().logo_address
    theme = Theme(
        "material",
        font=False,
        logo=logo,
        favicon=logo,
        language=given.get("language", "en"),
        # macros/theme/partials/scheme.html switches between this and the dark scheme.
        palette={"scheme": "default", "primary": "custom", "accent": "custom"},
    )
    theme.dirs[:0] = filter(None, (given.custom_dir, str(MACROS / "theme")))
    return theme


class Build:
    def __init__(self, config: MkDocsConfig, *, serving: bool) -> None:
        self._config, self._serving = config, serving
        config.theme = _theme(config.theme)
        config.use_directory_urls = True
        # `moonrise build --site-url` and a publishing workflow give the address this way.
        if not serving and (site_url := os.environ.get("SITE_URL")):
            config.site_url = site_url.removesuffix("/") + "/"
        # The macros write headings with ids, inside HTML.
        needed = ("attr_list", "md_in_html")
        config.markdown_extensions += [n for n in needed if n not in config.markdown_extensions]
        with reported():
            if opened_book():
                set_aside_markdown(config)
            # Bundling runs in other processes, so it can go on while the pages are made.
            background = ThreadPoolExecutor(1)
            self._assets = background.submit(Assets, rulebook.needs_python(), serving)
            background.shutdown(wait=False)
            rulebook.check_rulebook()

    def add_files(self, files: Files) -> None:
        for file in list(files):
            unused = file.src_uri.startswith(_UNUSED_THEME_FILES) or file.src_uri.endswith(".map")
            if unused and file.src_dir != self._config.docs_dir:
                files.remove(file)
        if book := opened_book():
            add_book_pages(book, files, self._config)
        taken = {file.dest_uri for file in files.documentation_pages()}
        for address, markdown in standard_pages():
            if f"{address}index.html" not in taken:
                page = File.generated(
                    self._config,
                    f"{address}index.md",
                    content=markdown,
                    inclusion=InclusionLevel.NOT_IN_NAV,
                )
                files.append(page)

    def page_markdown(self, markdown: str, page: Page) -> str:
        expanded = expand_macros(markdown, page)
        # A project may list mkdocs-macros for Zensical's sake. This leaves it nothing to do.
        page.meta["render_macros"] = False
        return expanded

    def finish(self) -> None:
        site, site_url = Path(self._config.site_dir), self._config.site_url or ""
        with reported():
            finish_site(site, site_url, self._assets.result(), offline=not self._serving)

    def watched(self) -> list[Path]:
        """What a build reads besides the pages and mkdocs.yml."""
        files = [*project().python_files(), rulebook.published_ids_file(), releases_folder()]
        return [path for path in files if path.exists()]
