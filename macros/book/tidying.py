"""What is done to a file's text before it is parsed.

Hidden text is taken out, and the habits of Jekyll, Obsidian and hand-typed lists and tables are
put as the parser reads them. Code is left as it is.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit

# These stand in the text only until its lines are numbered.
_REMOVED, _REMOVED_LINE_END, _ADDED_LINE = "\ufdd2", "\ufdd3", "\ufdd4"

_CODE = r"""(?P<code>
    ^[ \t>]*(?:(?:[-*+]|\d+[.)])[ ]+)?(?P<fence>`{3,}|~{3,})[^`\n]*\n
        (?s:.*?)^[ \t>]*(?P=fence)[`~]*[ \t]*$
    | <pre\b(?s:.*?)</pre>
    | \\.
    | (?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)
)"""
_HIDDEN = r"""
    <!--(?s:.*?)--> | %%(?s:.*?)%%
    | \{%-?\s*comment\s*-?%\}(?s:.*?)(?:\{%-?\s*endcomment\s*-?%\}|\Z)
    | \{::comment\}(?s:.*?)\{:/(?:comment)?\}
    | ^[ ]*\[[^\]\n]*\]:[ ]*(?:\#|<>)[ ]+[("'].*
    | \{%-?\s*(?:end)?raw\s*-?%\}
    | ^[ ]*(?P<unclosed><!--|%%)(?s:.*)
"""
_LIQUID_ADDRESS = r"""
    \{\{\s*site\.(?:base)?url\s*\}\}(?=[/{])
    | \{%\s*link\s+/?(?P<linked>\S+)\s*%\}
    | \{\{\s*["']/?(?P<quoted>[^"'\n]*)["']\s*\|\s*(?:relative|absolute)_url\s*\}\}
"""
_CONTENTS = r"^[ ]*(?:(?:[-*]|1\.)[ ].*\n[ ]*\{:\s*toc\s*\}|\[TOC\]|\[\[_TOC_\]\])[ ]*$"
_KRAMDOWN_ATTRIBUTES = r"""
    (?P<heading>^\#+[ ].*?)[ ]*\n?\{:(?P<of_heading>[^}\n]*)\}[ ]*$
    | \{:[ ]*(?:\.(?P<callout>note|tip|info|important|warning|danger|highlight|new)\b
        | [.\#]\w | [\w-]+=)[^}\n]*\}
"""
_BLOCK_ID = r"(?:^|[ ])\^(?P<id>[A-Za-z0-9][A-Za-z0-9-]{3,})[ ]*$"
_WIKI_LINK = r"\[\[[^\[\]\n]*\]\]"
_SHALLOW_LIST = r"""
    ^(?P<item>(?P<lead>[ >]*)(?P<marker>\d+[.)][ ]+).*\n\n?)
    (?P<nested>(?P=lead)[ ]{2}(?:[-*+]|\d+[.)])[ ].*\n(?:\n*(?P=lead)[ ]{2}.*\n)*)
"""
_ROWS = r"(?:^[^|\n]*\|.*\n){2,}"
_DELIMITER_ROW = re.compile(r"[ \t>]*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*")


class Tidied(NamedTuple):
    text: str
    # For each line of the text, its line in what was given, counted from 0.
    lines: list[int]
    # The line of a comment that is never closed, and so hides all that follows.
    unclosed: int | None


def _outside_code(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    either = re.compile(f"{_CODE}|{pattern}", re.VERBOSE | re.MULTILINE)
    return either.sub(lambda found: found["code"] or change(found), text)


def _removed(text: str) -> str:
    return _REMOVED + _REMOVED_LINE_END * (text.count("\n") + text.count(_REMOVED_LINE_END))


def _address(found: re.Match[str]) -> str:
    path = found["linked"] or found["quoted"]
    return "" if path is None else f"/{path}"


def _attributes(found: re.Match[str]) -> str:
    if found["heading"]:
        joined = _REMOVED_LINE_END * found[0].count("\n")
        return f"{found['heading']} {{{found['of_heading']}}}{joined}"
    return f'<span data-callout="{found["callout"]}"></span>' if found["callout"] else ""


def _nested(found: re.Match[str]) -> str:
    """Under “1.”, CommonMark nests only what is indented by three spaces."""
    lead = found["lead"]
    deeper = re.sub(f"(?m)^{lead}(?= )", lead + " " * (len(found["marker"]) - 2), found["nested"])
    return found["item"] + _outside_code(_SHALLOW_LIST, _nested, deeper)


def _cells(row: str) -> list[str]:
    return escapedSplit(re.sub(r"^[ \t>]*\|?|(?<!\\)\|[\s\ufdd3]*$", "", row))


def _whole_table(found: re.Match[str]) -> str:
    """The parser drops cells that have no heading, and Jekyll needs no headings at all."""
    rows = found[0].split("\n")[:-1]
    at = next((at for at, row in enumerate(rows) if at and _DELIMITER_ROW.fullmatch(row)), 0)
    if not at and not all(re.match(r"(?:> ?)* {0,3}\|", row) for row in rows):
        return found[0]
    before, body = (rows[: at - 1], rows[at + 1 :]) if at else ([], rows)
    lead = re.split(r"[^ \t>]", rows[at], maxsplit=1)[0]
    headings, rules = (_cells(rows[at - 1]), _cells(rows[at])) if at else ([], [])
    width = max(len(headings), len(rules), *(len(_cells(row)) for row in body))
    escaped = [heading.replace("|", r"\|") for heading in headings]
    top = [
        f"{lead}|{'|'.join(cells + [filler] * (width - len(cells)))}|{'' if at else _ADDED_LINE}"
        for cells, filler in ((escaped, " "), (rules, "-"))
    ]
    # The blank line keeps a table from being read as more of the list item above it.
    return "\n".join([*before, lead + _ADDED_LINE, *top, *body, ""])


def tidied(text: str) -> Tidied:
    unclosed: list[int] = []

    def hide(found: re.Match[str]) -> str:
        if found["unclosed"]:
            unclosed.append(found.string.count("\n", 0, found.start()))
        return _removed(found[0])

    text = _outside_code(_HIDDEN, hide, re.sub("[\ufdd0-\ufdd4]", "", text) + "\n")
    # A line that held only hidden text goes, so that it splits no list or table.
    text = re.sub(
        f"(?m)\n[ \t>]*{_REMOVED}[ \t{_REMOVED}{_REMOVED_LINE_END}]*$",
        lambda found: _removed(found[0]),
        text,
    ).replace(_REMOVED, "")
    changes: dict[str, Callable[[re.Match[str]], str]] = {
        _LIQUID_ADDRESS: _address,
        _CONTENTS: lambda found: "<nav></nav>" + "\n" * found[0].count("\n") + f"\n{_ADDED_LINE}",
        _KRAMDOWN_ATTRIBUTES: _attributes,
        _BLOCK_ID: lambda found: f'<span id="{found["id"]}"></span>',
        # A bare bar would end a table's cell.
        _WIKI_LINK: lambda found: re.sub(r"\\?\|", r"\\|", found[0]),
        _SHALLOW_LIST: _nested,
        _ROWS: _whole_table,
    }
    for pattern, change in changes.items():
        text = _outside_code(pattern, change, text)
    lines, number = [], 0
    for line in text.split("\n"):
        lines.append(number)
        number += line.count(_REMOVED_LINE_END) + (_ADDED_LINE not in line)
    return Tidied(re.sub("[\ufdd2-\ufdd4]", "", text), lines, next(iter(unclosed), None))
