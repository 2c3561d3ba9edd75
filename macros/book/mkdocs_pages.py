"""Hands a book's pages to MkDocs ready made, in place of the files that they were read from."""

import logging
import re
from html import escape
from itertools import pairwise

from markdown import markdown  # type: ignore[import-untyped]
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from pathspec import GitIgnoreSpec

from macros.book.reading import Book
from macros.book.rendering import page_html, print_html
from macros.book.sources import is_hidden, is_markdown
from macros.book.withheld import withheld_files
from macros.pages.expanding import run_macro
from macros.project import progress, project

log = logging.getLogger("mkdocs.moonrise")


class _MadePage(Page):
    def __init__(self, config: MkDocsConfig, url: str, title: str, html: str) -> None:
        unlisted = InclusionLevel.NOT_IN_NAV
        file = File.generated(config, f"{url}index.md", content="", inclusion=unlisted)
        super().__init__(None, file, config)
        # The theme writes a title as it is given, and names the home page after the site.
        self.markdown, self.content, self.meta = "", html, {"title": escape(title)} if url else {}

    def read_source(self, config: MkDocsConfig) -> None:
        """The book has been read already."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        """The page came with its HTML."""


def _macro_html(call: str) -> str:
    return str(markdown(run_macro(call, ""), extensions=["attr_list", "md_in_html"]))


def _printed_macro_html(call: str) -> str:
    """What works only on a screen, or lays out a page of its own, is left out."""
    html = _macro_html(call)
    return "" if re.search(r'class="mr-(widget|screen|sheet|tiles)"', html) else html


def set_aside_markdown(config: MkDocsConfig) -> None:
    """The book has read these files and followed `nav`, so MkDocs has no cause to warn of them."""
    config.nav = None
    patterns = ["!/templates/", *project().excluded.splitlines(), "*.md"]
    config.exclude_docs = GitIgnoreSpec.from_lines(patterns)


def _remove_unpublished(book: Book, files: Files, docs_dir: str, html: str) -> None:
    """Of the project's own files, this keeps only those that are to be copied as they are."""
    site, copied = project(), {}
    for file in [file for file in files if file.src_dir == docs_dir]:
        if is_markdown(file.src_uri) or file.is_documentation_page() or is_hidden(file.src_uri):
            files.remove(file)
        elif file.inclusion is not InclusionLevel.EXCLUDED:
            copied[file.src_uri] = file
    # The site uses its logo and the game's marks, though no page may name them.
    settings = site.config_file.read_text("utf-8", "replace")
    published = f"{html} {settings} {site.logo_address} mark.svg mark.png"
    for path in sorted(withheld_files(site.docs, set(copied), book.used_files, published)):
        files.remove(copied[path])
        progress(f"{site.docs.name}/{path}: No published page uses this file, so it is left out.")


def add_book_pages(book: Book, files: Files, config: MkDocsConfig) -> None:
    pages = []
    for page in book.pages:
        pages.append(_MadePage(config, page.url, page.title, page_html(page, _macro_html)))
        top = AnchorLink("", "", 1)
        chapters = (each for each in page.headings if each.parent is page.headings[0])
        top.children = [AnchorLink(escape(each.title), each.id, 2) for each in chapters]
        pages[-1].toc = TableOfContents([top])
    for before, after in pairwise(pages):
        before.next_page, after.previous_page = after, before
    whole = print_html(book, project().name, _printed_macro_html)
    html = "\n".join(page.content or "" for page in pages)
    _remove_unpublished(book, files, config.docs_dir, html)
    for made in (*pages, _MadePage(config, book.print_url, "The whole book", whole)):
        files.append(made.file)
    for note in book.notes:
        (log.warning if note.broken else progress)(f"{project().docs.name}/{note}")
