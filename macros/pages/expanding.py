"""Running the macros in a page's Markdown."""

from traceback import extract_tb

from jinja2 import Environment, StrictUndefined, TemplateSyntaxError
from mkdocs.structure.pages import Page

from macros.pages.macros import PageMacros
from macros.project import BuildError, project

_jinja = Environment(undefined=StrictUndefined)


def expand_macros(markdown: str, page: Page) -> str:
    if page.meta.get("render_macros") is False:
        return markdown
    try:
        return _jinja.from_string(markdown).render(PageMacros(lambda: page.url).by_name())
    except Exception as error:
        lines = (f.lineno for f in extract_tb(error.__traceback__) if f.filename == "<template>")
        line = error.lineno if isinstance(error, TemplateSyntaxError) else next(lines, None) or 1
        # MkDocs has taken the front matter off.
        line += page.file.content_string.count("\n") - markdown.count("\n")
        place = f"{project().docs.name}/{page.file.src_uri}, line {line}"
        raise BuildError(f"{place}: {error}") from None
