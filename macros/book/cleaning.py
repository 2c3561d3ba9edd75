"""A file's HTML as a tree: with nothing hidden or unsafe, and with its callouts and tables set."""

import re

from justhtml import (
    DEFAULT_POLICY,
    Element,
    JustHTML,
    SanitizationPolicy,
    Text,
    UrlPolicy,
    UrlRule,
    sanitize_dom,
)

from macros.book.elements import (
    children_of,
    element,
    has_class,
    inside,
    line_of,
    replace,
    words_of,
)
from macros.book.parsing import Settings, html_of
from macros.book.sources import Source

_MORE_TAGS = """abbr aside audio center cite dd del details dfn dl dt figcaption figure input ins
kbd nav q rp rt ruby samp section source summary time var video wbr"""
_ATTRIBUTES = """id class title lang dir align style data-line data-wiki data-titled data-macro
data-callout data-aliases data-asks"""
_MEDIA = ("img", "audio", "video", "source")
_SAFE = SanitizationPolicy(
    allowed_tags={*DEFAULT_POLICY.allowed_tags, *_MORE_TAGS.split()},
    allowed_attributes={
        "*": _ATTRIBUTES.split(),
        "a": ["href", "name"],
        **{tag: ["src", "alt", "width", "height", "controls"] for tag in _MEDIA},
        **{tag: ["colspan", "rowspan"] for tag in ("td", "th")},
        "ol": ["start", "type"],
        "details": ["open"],
        "input": ["type", "checked", "disabled"],
    },
    url_policy=UrlPolicy(
        allow_rules={
            ("a", "href"): UrlRule(allowed_schemes={"http", "https", "mailto", "tel"}),
            **{(tag, "src"): UrlRule(allowed_schemes={"http", "https", "data"}) for tag in _MEDIA},
        }
    ),
    allowed_css_properties={"text-align", "font-weight", "font-style", "font-variant", "width"},
    strip_invisible_unicode=False,
)
_ACTIVE_TAGS = ("script", "style", "iframe", "object", "embed", "form", "svg", "canvas")
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_CALLOUT = re.compile(r"\s*\[!([\w-]+)(?:\|[^\]]*)?\]([+-]?) *")


def active_part(node: Element) -> str:
    """What in this element could run, or load something that does."""
    scripted = (
        name
        for name, value in node.attrs.items()
        if name.startswith("on") or re.match(r"\s*javascript:", value or "", re.IGNORECASE)
    )
    return f"<{node.name}" if node.name in _ACTIVE_TAGS else next(scripted, "")


def _disable_scripts(root: Element, source: Source) -> None:
    for node in inside(root):
        if part := active_part(node):
            name = f"{part}>" if part.startswith("<") else f"`{part}` attribute"
            words = f"This {name} is disabled. If you trust the book, set `scripts: true`."
            source.note(line_of(node), words, at=part)
        address = node.attrs.get("src") or node.attrs.get("data")
        if node.name in ("iframe", "object", "embed") and address:
            link = {"href": address, "data-line": str(line_of(node))}
            replace(node, element("a", link, node.attrs.get("title") or address))
    sanitize_dom(root, policy=_SAFE)


def _callout(kind: str, fold: str, title: list[Element | Text]) -> Element:
    named = title if words_of(*title) else [Text(kind.capitalize())]
    if not fold:
        heading = element("p", {"class": "admonition-title"}, *named)
        return element("div", {"class": f"admonition {kind.lower()}"}, heading)
    opened = {"open": ""} if fold == "+" else {}
    return element("details", {"class": kind.lower(), **opened}, element("summary", {}, *named))


def _quote_as_callout(quote: Element) -> None:
    """GitHub and Obsidian write `> [!note] Title`."""
    first = next(iter(children_of(quote, "p")), None)
    opening = first.children[0] if first and first.children else None
    if not first or not isinstance(opening, Text):
        return
    if not (found := _CALLOUT.match(opening.data or "")):
        return
    opening.data = found.string[found.end() :]
    title: list[Element | Text] = []
    for node in list(first.children):
        if isinstance(node, Text) and "\n" in (node.data or ""):
            end, _, node.data = (node.data or "").partition("\n")
            title.append(Text(end))
            break
        first.remove_child(node)
        title += [] if node.name == "br" else [node]
    callout = _callout(found[1], found[2], title)
    for node in list(quote.children):
        if node is not first or children_of(first) or words_of(first):
            callout.append_child(node)
    replace(quote, callout)


def _block_as_callout(mark: Element) -> None:
    """Jekyll writes `{: .note }` in a paragraph, or above a quotation."""
    block, callout = mark.parent, _callout(mark.attrs["data-callout"] or "note", "", [])
    replace(mark)
    if isinstance(block, Element) and block.name == "p" and block.parent:
        beside = children_of(block.parent)
        body = block if words_of(block) else beside[min(beside.index(block) + 1, len(beside) - 1)]
        replace(body, callout)
        for node in list(body.children) if body.name == "blockquote" else [body]:
            callout.append_child(node)


def cells_of(row: Element) -> list[Element]:
    return children_of(row, "th", "td")


def _is_blank(row: Element) -> bool:
    return not words_of(row) and not inside(row, "img", "input", "span")


def _set_headings(table: Element) -> None:
    """Markdown demands a row of headings, so people leave it blank and put the next one in bold."""
    head = next(iter(children_of(table, "thead")), None)
    if not head or not _is_blank(head):
        return
    first, *rest = inside(table, "tr")[1:] or [element("tr", {})]
    replace(head)
    bold = [words_of(*inside(cell, "strong")) == words_of(cell) for cell in cells_of(first)]
    if rest and all(bold) and words_of(first):
        for cell in cells_of(first):
            cell.name = "th"
        table.insert_before(element("thead", {}, first), children_of(table, "tbody")[0])


def tree_of(source: Source, settings: Settings) -> Element:
    parsed = JustHTML(html_of(source, settings), fragment=True, sanitize=False).root
    for node in inside(parsed):
        is_unseen = "hidden" in node.attrs or _UNSEEN.search(node.attrs.get("style") or "")
        if is_unseen or node.name == "template" or has_class(node, "footnotes-sep"):
            replace(node)
    root = element("div", {}, parsed)
    if not settings.scripts:
        _disable_scripts(root, source)
    for node in inside(root):
        if node.name == "blockquote":
            _quote_as_callout(node)
        elif "data-callout" in node.attrs:
            _block_as_callout(node)
        elif node.name == "table":
            _set_headings(node)
    return root
