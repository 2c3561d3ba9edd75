"""Inputs as a shell passes them, and blocks as lines of text."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from rules import RuleError, library
from rules.core.blocks import Block, Cell, Headline
from rules.core.charts import Chart
from rules.core.errors import RulebookError, quoted
from rules.core.records import bracketed

_WIDTH = 90
_BAR = 30
_LONGEST_FRACTION = 40


def wrapped(text: str, indent: int = 0) -> str:
    return fill(text, _WIDTH, subsequent_indent=" " * indent, break_on_hyphens=False)


def read_inputs(words: Sequence[str]) -> dict[str, str]:
    """A shell splits `dc=4 / 8` into words, so one without "=" continues the value before it."""
    inputs: dict[str, str] = {}
    for word in " ".join(words).replace(" =", "=").split():
        name, equals, value = word.partition("=")
        if equals and name in inputs:
            raise RuleError(f"The input {name} is given twice; give it once.")
        if equals:
            inputs[name] = value
        elif inputs:
            inputs[next(reversed(inputs))] += f" {word}"
        else:
            raise RuleError(f"Give each input as name=value, not {quoted(word)}.")
    return inputs


def _columns(rows: list[list[str]]) -> Iterator[str]:
    full = [row for row in rows if len(row) > 1]
    widths = [max(map(len, column)) for column in zip(*full, strict=False)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def _cell(cell: Cell) -> str:
    return bracketed(cell["text"], library.rules[cell["rule"]]) if "rule" in cell else cell["text"]


def _headline(block: Headline) -> Iterator[str]:
    yield f"{block['value']} {block.get('label', '')}"
    exact = block.get("exact", "")
    exactly = f"exactly {exact}" if len(exact) <= _LONGEST_FRACTION else "--json has the fraction"
    yield "; ".join(filter(None, (block.get("detail"), exactly if "/" in exact else "")))


def _chart(block: Chart) -> Iterator[str]:
    series, mark = block["series"], block.get("mark")
    tallest = max(series[0]["shares"], default=0) or 1
    rows = [[block["axis"], *(each["name"] for each in series), ""]]
    for index, label in enumerate(block["labels"]):
        bar = "#" * round(_BAR * series[0]["shares"][index] / tallest)
        flag = f" <- {mark['text']}" if mark and mark["at"] == label else ""
        rows.append([str(label), *(each["texts"][index] for each in series), bar + flag])
    return _columns(rows)


def lines(block: Block) -> Iterator[str]:
    if title := block.get("title"):
        yield str(title)
    match block["type"]:
        case "headline":
            yield from _headline(block)
        case "note":
            rests_on = ", ".join(id + library.rules[id].mark for id in block.get("rules", ()))
            yield wrapped(block["text"] + (rests_on and f" [{rests_on}]"))
        case "facts":
            yield from _columns(block["facts"])
        case "table":
            rows = [list(map(_cell, row)) for row in block["rows"]]
            yield from _columns([block["columns"], *rows])
        case "chart":
            yield from _chart(block)
        case "dice":
            yield " ".join(str(die.get("face", f"d{die['sides']}")) for die in block["dice"])
        case "section" | "result":
            for inner in block["blocks"]:
                yield from lines(inner)
        case kind:
            raise RulebookError(f"A terminal cannot show a block of the kind {kind!r}.")
