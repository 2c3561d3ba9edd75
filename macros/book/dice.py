"""Dice in a book's text, such as 2d6+1. macros/scripts/dice/element.js throws them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from justhtml import Element, Text

from macros.book.elements import HEADINGS, element, replace

_DICE = re.compile(
    r"""(?<![\w.#@%$-])(?<![^\W\d]/)
    (?P<count>[1-9]\d?)?[dD](?P<sides>[1-9]\d{0,2}|%|00)(?![.,]\d|[ ]-[ ]\d+:)
    (?:
        # A number is added only if it is plain: not more dice, a range, a fraction or a sum.
        (?P<plus>(?:[ ]?[+−][ ]?|[-–]|[ ]-[ ])\d{1,3})
        (?![\d%]|[dD](?![a-z])|[-–/.,]\d|[ ]?[-+−*×x][ ]?\d)
        # A notation that is not understood, such as 4d6kh3, is not rolled at all.
        | (?![^\Wx]|x(?!\d)|!|[ ]?[-+−][ ]?\d+[ ]?[-+−*×x][ ]?\d)
    )""",
    re.VERBOSE,
)
# Capital letters also number rooms and map squares, so "D7" alone is not a die.
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 66, 100, 666)
_NOT_ROLLED_IN = (*HEADINGS, "a", "pre", "summary", "thead", "script", "style", "button")


class Dice(NamedTuple):
    count_thrown: int
    sides: int
    plus: int = 0
    # Each face is added to this many times the total so far: 10 reads a d66 as tens and units.
    base: int = 1

    def ways(self) -> Counter[int]:
        """For each total, how many of the equally likely throws give it."""
        totals = Counter({0: 1})
        for _ in range(self.count_thrown):
            before, totals = totals, Counter()
            for total, ways in before.items():
                for face in range(1, self.sides + 1):
                    totals[total * self.base + face] += ways
        return Counter({total + self.plus: ways for total, ways in totals.items()})

    def attributes(self, name: str) -> dict[str, str]:
        return {"data-dice": json.dumps(self, separators=(",", ":")), "data-name": name}


def dice_in(text: str) -> Iterator[tuple[re.Match[str], Dice]]:
    for found in _DICE.finditer(text):
        count = int(found["count"] or 1)
        sides = 100 if found["sides"] in ("%", "00") else int(found["sides"])
        plus = int(re.sub("[−–]", "-", found["plus"] or "0").replace(" ", ""))
        if sides in (66, 666):
            if count == 1:
                yield found, Dice(len(str(sides)), 6, plus, base=10)
        elif sides > 1 and (sides in _USUAL_SIDES or not found[0].startswith("D")):
            yield found, Dice(count, sides, plus)


def _mark(text: Text, is_code: bool) -> None:
    words, position = text.data or "", 0
    parts: list[Element | str] = []
    for found, dice in dice_in(words):
        if not is_code or found[0] == words.removeprefix("dice:").strip():
            parts += [words[position : found.start()]]
            parts += [element("moonrise-dice", dice.attributes(found[0]), found[0])]
            position = found.end()
    if parts:
        replace(text, *parts, words[position:])


def mark_dice(parent: Element) -> None:
    for child in list(parent.children):
        if isinstance(child, Text):
            _mark(child, parent.name == "code")
        elif isinstance(child, Element) and child.name not in _NOT_ROLLED_IN:
            mark_dice(child)
