"""A book's pages as HTML, one by one and all together for print."""

import re
from collections.abc import Callable, Sequence
from html import escape

from justhtml import Element

from macros.book.elements import children_of, element, inside, line_of, replace, words_of
from macros.book.outline import Heading, Page
from macros.book.reading import Book
from macros.project import BuildError

# It gives the HTML of the macro that a pair of double braces calls.
RunMacro = Callable[[str], str]

_WORKING_ATTRIBUTES = ("line", "wiki", "titled", "aliases", "asks")
_MOST_LISTED = 50
_MACRO = re.compile(r'<span data-macro="(\d+)"></span>')


def _contents(pages: Sequence[Page], address: Callable[[Page], str], levels: int) -> str:
    items = "".join(
        f'<li><a href="{address(page)}">{escape(page.title)}</a>'
        f"{_contents(page.children, address, levels - 1) if levels > 1 else ''}</li>"
        for page in pages
    )
    return items and f'<ul class="mr-contents">{items}</ul>'


def _section(page: Page, heading: Heading, run_macro: RunMacro, *, for_print: bool) -> str:
    section = heading.section.clone_node(deep=True)
    tag, shown = children_of(section)[0], []
    tag.name = f"h{min(len(heading.above) + 1, 6)}"
    tag.attrs.pop("id", None)
    for node in inside(section):
        if call := node.attrs.get("data-macro"):
            try:
                shown.append(run_macro(call))
            except BuildError as error:
                raise BuildError(
                    str(page.source.note(line_of(node), str(error), at=call))
                ) from None
            node.attrs["data-macro"] = str(len(shown) - 1)
        elif node.name == "nav" and not node.children:
            chapters = (each for each in page.headings if each.parent is page.headings[0])
            links = (element("a", {"href": f"#{each.id}"}, each.title) for each in chapters)
            replace(node, element("ul", {}, *(element("li", {}, link) for link in links)))
    for node in inside(section):
        for name in _WORKING_ATTRIBUTES:
            node.attrs.pop(f"data-{name}", None)
    section.attrs |= {"class": "mr-rule mr-section", "id": heading.id}
    if not for_print:
        section.attrs["data-home"] = heading.id
        replace(tag, tag, element("moonrise-share", {"data-id": heading.id}))
    # What a macro shows is laid out as on any other page, so the section ends before it.
    alone = [p for p in children_of(section, "p") if _is_macros(p)]
    after = section.children[section.children.index(alone[0]) :] if alone else []
    whole = element("div", {}, section, *after)
    for paragraph in alone:
        replace(paragraph, *paragraph.children)
    html = whole.to_html(pretty=False).removeprefix("<div>").removesuffix("</div>")
    return _MACRO.sub(lambda found: shown[int(found[1])], html)


def _is_macros(paragraph: Element) -> bool:
    return not words_of(paragraph) and any("data-macro" in each.attrs for each in inside(paragraph))


def page_html(page: Page, run_macro: RunMacro) -> str:
    """A page that has others below it ends with a list of them, unless it has one of its own."""
    html = "".join(_section(page, each, run_macro, for_print=False) for each in page.headings)
    linked = set(re.findall(r'data-rule="([^"]*)"', html))
    if all(child.headings[0].id in linked for child in page.children):
        return html
    levels = 2 if len(list(page.with_descendants())) < _MOST_LISTED else 1
    return html + _contents(page.children, lambda each: f"moonrise:{each.url}", levels)


def print_html(book: Book, title: str, run_macro: RunMacro) -> str:
    """No rule is at home here, and every link to one stays within the page."""
    html = "".join(
        _section(page, heading, run_macro, for_print=True)
        for page in book.pages
        for heading in page.headings
    )
    contents = _contents(book.pages[0].children, lambda page: f"#{page.headings[0].id}", levels=3)
    here = {section.id for section in book.sections}
    html = re.sub(r' data-(?:fallback-)?home="[^"]*"', "", html)
    html = re.sub(
        r'"moonrise:rule:([^"]*)"', lambda m: f'"#{m[1]}"' if m[1] in here else m[0], html
    )
    return (
        f'<div class="mr-whole-book"><h1>{escape(title)}: the whole book</h1>'
        '<p class="mr-actions"><button type="button" class="mr-button" onclick="print()">'
        f"Print</button></p><h2>Contents</h2>{contents}{html}</div>"
    )
