"""Running the macros in a page's Markdown. Any other braces stay text."""

import re

from mkdocs.structure.pages import Page

from macros.book.braces import BRACES, macro_call
from macros.pages.macros import PageMacros
from macros.project import BuildError, project


def run_macro(inner: str, page_url: str) -> str:
    """`inner` is what stands between a pair of double braces."""
    macros = PageMacros(lambda: page_url).by_name()
    if not (call := macro_call(inner, macros)):
        raise BuildError(f"{{{{{inner}}}}} is not a macro with plain arguments.")
    try:
        return macros[call.name](*call.arguments, **call.keywords)
    except Exception as error:
        raise BuildError(str(error)) from None


def expand_macros(markdown: str, page: Page) -> str:
    def expand(found: re.Match[str]) -> str:
        try:
            return run_macro(found[1], page.url) if re.match(r"\s*\w+\(", found[1]) else found[0]
        except BuildError as error:
            # MkDocs has taken the front matter off.
            line = page.file.content_string.count("\n") - markdown.count("\n", found.start()) + 1
            place = f"{project().docs.name}/{page.file.src_uri}, line {line}"
            raise BuildError(f"{place}: {error}") from None

    return markdown if page.meta.get("render_macros") is False else BRACES.sub(expand, markdown)
