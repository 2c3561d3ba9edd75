"""What double braces may hold: one of the game's numbers, or a macro with plain arguments."""

import ast
import re
from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple

BRACES = re.compile(r"\{\{((?:[^{}\n]|\n(?!\n))*)\}\}")
_NUMBER = re.compile(r"\s*n((?:\.[A-Za-z]\w*|\[\d+\])+)\s*")
_JINJA_WORDS = {"true": True, "false": False, "none": None}


class Call(NamedTuple):
    name: str
    arguments: list[object]
    keywords: dict[str, object]


def number_path(inner: str) -> str:
    """ "ranks.0.cost" for `n.ranks[0].cost`, and "" for anything but a number."""
    found = _NUMBER.fullmatch(inner)
    return ".".join(re.findall(r"\w+", found[1])) if found else ""


def _value(node: ast.expr) -> object:
    if isinstance(node, ast.Name) and node.id in _JINJA_WORDS:
        return _JINJA_WORDS[node.id]
    return ast.literal_eval(node)


def macro_call(inner: str, macros: Container[str]) -> Call | None:
    """Nothing is run, so a book from anywhere is safe to build."""
    with suppress(SyntaxError, ValueError, TypeError):
        match ast.parse(inner.strip(), mode="eval").body:
            case ast.Call(ast.Name(name), arguments, keywords) if name in macros:
                named = {each.arg or "": _value(each.value) for each in keywords}
                return Call(name, list(map(_value, arguments)), named)
    return None
