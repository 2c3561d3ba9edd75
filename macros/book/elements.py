"""Small helpers for a tree of HTML elements."""

from collections.abc import Iterator, Mapping

from justhtml import Element, Node, Text

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def element(name: str, attributes: Mapping[str, str], *children: Node | Text | str) -> Element:
    made = Element(name, dict(attributes), "html")
    for child in children:
        made.append_child(Text(child) if isinstance(child, str) else child)
    return made


def children_of(parent: Node, *names: str) -> list[Element]:
    children = (child for child in parent.children or () if isinstance(child, Element))
    return [child for child in children if not names or child.name in names]


def inside(parent: Node, *names: str) -> list[Element]:
    """Every element under it with one of these names, or any, in the order of the page."""
    found, waiting = [], children_of(parent)[::-1]
    while waiting:
        found.append(waiting.pop())
        waiting += children_of(found[-1])[::-1]
    return [each for each in found if not names or each.name in names]


def around(node: Node | Text) -> Iterator[Element]:
    """The elements that hold it, nearest first."""
    parent = node.parent
    while isinstance(parent, Element):
        yield parent
        parent = parent.parent


def replace(old: Node | Text, *new: Node | Text | str) -> None:
    """`new` may include `old` itself."""
    if parent := old.parent:
        parent.replace_child(place := Text(""), old)
        for each in new:
            parent.insert_before(Text(each) if isinstance(each, str) else each, place)
        parent.remove_child(place)


def unwrap(old: Element) -> None:
    replace(old, *old.children)


def has_class(node: Element, name: str) -> bool:
    return name in (node.attrs.get("class") or "").split()


def line_of(node: Element) -> int:
    """The line of the source's text where it, or the block that holds it, starts."""
    lines = (each.attrs.get("data-line") or "" for each in (node, *around(node)))
    return next((int(line) for line in lines if line.isdecimal()), 0)


def _text(node: Node | Text) -> str:
    if isinstance(node, Text):
        return (node.data or "").replace("\n", " ")
    inner = "".join(map(_text, node.children or ()))
    return f"\n{inner}" if node.name in ("br", "p", "li", "div", "td", "th") else inner


def words_of(*nodes: Node | Text) -> str:
    """What a reader sees, with a line for each line that the page breaks."""
    lines = (" ".join(line.split()) for line in "".join(map(_text, nodes)).split("\n"))
    return "\n".join(filter(None, lines))
