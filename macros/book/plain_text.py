"""A section's words and tables with no markup, for previews, search, chat and open data."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from justhtml import Element, Node, Text
from markdown_it.common.html_blocks import block_names

from macros.book.cleaning import cells_of
from macros.book.elements import HEADINGS, around, children_of, has_class, inside, words_of
from macros.book.outline import Heading
from rules.core.player_questions import questions_in
from rules.core.sections import Section

_BLOCKS = {*block_names, "pre", "script", "style"}
_WITHOUT_PROSE = ("table", "script", "style")


def _items(listed: Element) -> Iterator[str]:
    start = listed.attrs.get("start") or ""
    yield from paragraphs([node for node in listed.children if node.name != "li"])
    for place, item in enumerate(children_of(listed, "li"), int(start) if start.isdecimal() else 1):
        bullet = f"{place}." if listed.name == "ol" else "-"
        if words := "\n".join(paragraphs(item.children)):
            yield f"{bullet} {words}"


def paragraphs(nodes: Sequence[Node | Text]) -> Iterator[str]:
    """A list is one paragraph, and tables are left out."""
    for is_block, run in groupby(nodes, lambda node: node.name in _BLOCKS):
        if not is_block:
            yield from filter(None, [words_of(*run)])
            continue
        for block in (node for node in run if isinstance(node, Element)):
            if block.name in ("ul", "ol"):
                yield from filter(None, ["\n".join(_items(block))])
            elif block.name in (*HEADINGS, "summary", "dt") or has_class(block, "admonition-title"):
                yield words_of(block).rstrip(":") + ":"
            elif block.name == "pre":
                yield block.to_text(separator="", strip=False).strip()
            elif block.name == "table":
                yield from map(words_of, children_of(block, "caption"))
            elif block.name not in _WITHOUT_PROSE:
                yield from paragraphs(block.children)


def rows_of(table: Element) -> list[Element]:
    """Its own rows, without those of a table in one of its cells."""
    return [row for part in children_of(table) for row in children_of(part, "tr")]


def _unmarked(text: str) -> str:
    """In a rule's text, two brackets would start a reference."""
    return text.replace("[[", "[\u2060[").replace("[[", "[\u2060[")


def _table(table: Element) -> list[list[str]]:
    rows = [[words_of(cell).replace("\n", " ") for cell in cells_of(row)] for row in rows_of(table)]
    width = max(map(len, rows), default=0)
    has_headings = rows and all(cell.name == "th" for cell in cells_of(rows_of(table)[0]))
    headings, *body = rows if has_headings else [[], *rows]
    return [row + [""] * (width - len(row)) for row in (headings, *filter(any, body))]


def section_of(heading: Heading, contents: Sequence[str]) -> Section:
    """`contents` are the titles below it, which stand in for the words of an empty section."""
    passages = list(paragraphs(heading.section.children[1:]))
    outermost = (
        t for t in inside(heading.section, "table") if "td" not in {e.name for e in around(t)}
    )
    tables = [rows for rows in map(_table, outermost) if rows[0]]
    # A paragraph that ends with a colon is not whole without the next.
    opening = 2 if passages and passages[0].endswith(":") else 1
    text = "\n".join(passages[:opening]) or ("" if tables else " · ".join(contents))
    linked = (link.attrs.get("data-rule") for link in inside(heading.section, "a"))
    asks = heading.tag.attrs.get("data-asks") or ""
    return Section(
        id=heading.id,
        title=heading.title,
        text=_unmarked(text),
        more=_unmarked("\n\n".join(passages[opening:])),
        tables=tables,
        within=tuple(each.title for each in heading.above[::-1]),
        aliases=tuple(heading.aliases),
        asks=questions_in(asks and asks.rstrip("? ") + "?"),
        related=tuple(dict.fromkeys(filter(None, linked))),
    )
