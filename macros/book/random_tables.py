"""Tables that roll. The die is never guessed: the book names it, and the rows match it exactly."""

import json
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from justhtml import Element

from macros.book.cleaning import cells_of
from macros.book.dice import Dice, dice_in
from macros.book.elements import children_of, element, inside, line_of, words_of
from macros.book.outline import Heading
from macros.book.plain_text import rows_of
from macros.book.sources import Source
from rules.core.wording import percent

_FACES = re.compile(
    r"(\d{1,3})(?: ?(?:[-–—−]|to|\.\.) ?(\d{1,3})|((?:(?:,|/| or) ?\d{1,3})+))?[.:)]?"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\n")
# These make of the same dice a roll with other chances.
_POOL = re.compile(r"\b(pool|highest|lowest|higher|lower|best|worst|(dis)?advantage)\b", re.I)
_MODIFIER = re.compile(r" ?(?:[+−×*]|plus\b|minus\b|x ?\d)")
_ABOUT_THE_ROLL = re.compile(r"\W*|.*\b(roll|result|die|dice|no)\b.*", re.IGNORECASE)
_MOST_THROWS = 10**9


class Entry(NamedTuple):
    low: int
    high: int
    # The first cell holds its numbers.
    cells: Sequence[Element]


class _Layout(NamedTuple):
    entries: list[Entry]
    # The headings of its numbers, and all its headings.
    number_headings: list[str]
    headings: list[str]


def _entry(cells: Sequence[Element]) -> Entry | None:
    if not (found := _FACES.fullmatch(words_of(cells[0]))):
        return None
    numbers = [100 if text == "00" else int(text) for text in re.findall(r"\d+", found[0])]
    if found[3] and any(low + 1 != high for low, high in pairwise(numbers)):
        return None
    return Entry(numbers[0], numbers[-1], cells)


def _layouts_of(lines: Sequence[Sequence[Element]]) -> Iterator[_Layout]:
    """Each way to read lines of cells as entries: one to a line, or several side by side."""
    width, has_headings = len(lines[0]), not _entry(lines[0])
    headings = [words_of(cell) for cell in lines[0]] if has_headings else [""] * width
    for step in range(width, 1, -1):
        runs = [
            line[at : at + step] for line in lines[has_headings:] for at in range(0, width, step)
        ]
        entries = [_entry(run) for run in runs if words_of(*run)]
        if entries and all(entries):
            yield _Layout([entry for entry in entries if entry], headings[::step], headings)


def _layouts(table: Element) -> list[_Layout]:
    rows = [cells_of(row) for row in rows_of(table) if words_of(row)]
    if len({len(row) for row in rows}) != 1:
        return []
    return [*_layouts_of(rows), *_layouts_of(list(zip(*rows, strict=True)))]


def _sentence_before(table: Element) -> str:
    beside = children_of(table.parent) if table.parent else [table]
    before = [node for node in beside[: beside.index(table)] if words_of(node)]
    is_prose = before and before[-1].name != "table" and not inside(before[-1], "table")
    return _SENTENCE_END.split(words_of(before[-1]))[-1] if is_prose else ""


def _named_dice(table: Element, layout: _Layout, heading: Heading) -> Iterator[tuple[str, Dice]]:
    places = [*layout.number_headings, *map(words_of, children_of(table, "caption"))]
    places += [_sentence_before(table), heading.title]
    # Further off, a die does not speak for numbers that have a heading such as "Level".
    if all(map(_ABOUT_THE_ROLL.fullmatch, layout.number_headings)):
        places += [*layout.headings, *(each.title for each in heading.above)]
    for words in places:
        named = list(dice_in(words))
        if named and _POOL.search(words):
            return
        for found, dice in named:
            if _MODIFIER.match(words, found.end()):
                return
            yield found[0], dice


def _chances(entries: Sequence[Entry], dice: Dice) -> list[Fraction] | None:
    """None unless every total is in exactly one entry, and no entry goes beyond them."""
    throws = dice.sides**dice.count_thrown
    ways = dice.ways() if throws <= _MOST_THROWS else {}
    held = [[total for total in range(e.low, e.high + 1) if total in ways] for e in entries]
    ends = {end for entry in entries for end in (entry.low, entry.high)}
    if not all(held) or not ends <= ways.keys():
        return None
    if sorted(total for totals in held for total in totals) != sorted(ways):
        return None
    return [Fraction(sum(ways[total] for total in totals), throws) for totals in held]


def _counts_up(layout: _Layout) -> bool:
    """Whether the rows look meant for a die, even if one of them is mistyped."""
    entries = sorted(layout.entries, key=lambda entry: entry.low)
    steps = [after.low - before.high for before, after in pairwise(entries)]
    return len(steps) > 1 and entries[0].low > 0 and steps.count(1) >= len(steps) * 2 / 3


def roller_for(table: Element, heading: Heading, source: Source) -> Element | None:
    """The table's buttons, if it rolls. Its cells are then marked with their entries."""
    layouts = _layouts(table)
    for layout in layouts:
        for name, dice in _named_dice(table, layout, heading):
            if not (chances := _chances(layout.entries, dice)):
                continue
            for entry, chance in zip(layout.entries, chances, strict=True):
                entry.cells[0].attrs["data-chance"] = percent(chance)
                for cell in entry.cells:
                    cell.attrs["data-totals"] = json.dumps([entry.low, entry.high])
            button = {"type": "button", "class": "mr-button is-quiet"}
            return element(
                "moonrise-table-roll",
                dice.attributes(name) | {"data-title": heading.title, "data-rule": heading.id},
                element("button", button | {"class": "mr-button"}, f"Roll {name}"),
                element("button", button | {"aria-pressed": "false"}, "Chances"),
            )
    if any(map(_counts_up, layouts)):
        source.note(
            line_of(table),
            "This numbered table has no Roll button. For one, name its die, such as d6, in its "
            "header, its heading or the sentence before it, and give each result exactly one row.",
        )
    return None
