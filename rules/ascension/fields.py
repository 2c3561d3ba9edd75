"""The inputs that the calculators, the roller and the sheet have in common."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import cast

from rules.ascension.die import Die, ExtraDice, marked
from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.techne import Techne
from rules.core.inputs import (
    Choice,
    ControlSpec,
    Field,
    Number,
    Option,
    Switch,
    Toggle,
    Values,
    whole_number,
)

# These limits are the tools', and are no rules of the game.
HIGHEST_DC = 200
MOST_TIERS = 10
MOST_ARETE = 50

MORE = "More options"
# A mark is one die's own.
MARK_OF_DIE = {"unto": "die"}

# Each hint is a clause that can follow “Here” or “If”.
STARLIGHT_ON = Switch(
    "starlight_on",
    "Starlight’s extra dice",
    ruling="starlight-on",
    options=(
        Option("first", "First throw", hint="Starlight is on the first throw only"),
        Option("every", "Every throw", hint="Starlight is on every throw"),
    ),
)
CLAIMED_MARK = Switch(
    "claimed_mark",
    "A claimed die is marked unto",
    ruling="claimed-mark",
    options=(
        Option("below", "The rank below", hint="the mark stops one rank below the lost die"),
        Option("former", "Its former rank", hint="the mark reaches the lost die’s rank"),
    ),
)
DC_REDUCTION = Number("dc_reduction", "DC lowered by", "0", panel=MORE, high=HIGHEST_DC)


class Sides(Choice):
    """A die's size, read as a number. "none" is 0."""

    def convert(self, text: str) -> int:  # type: ignore[override]
        value = super().convert(text)
        return 0 if value == "none" else int(value[1:])

    def write(self, value: object) -> str:
        return f"d{value}" if value else "none"


class Tiers(Field):
    """A DC, or several that rise."""

    def allowed(self) -> str:
        return f"a whole number from 1 to {HIGHEST_DC}, or up to {MOST_TIERS} rising tiers like 4/8"

    def convert(self, text: str) -> tuple[int, ...]:
        parts = re.split("[/,]", re.sub(r"(?i)^dc", "", text))
        tiers = tuple(whole_number(part) or 0 for part in parts)
        rising = all(low < high for low, high in pairwise((0, *tiers, HIGHEST_DC + 1)))
        if not rising or len(tiers) > MOST_TIERS:
            self.refuse(text)
        return tiers

    def write(self, value: object) -> str:
        return write_tiers(cast(Iterable[int], value))

    def control(self) -> ControlSpec:
        return {"control": "number", "low": 1, "high": HIGHEST_DC, "free": True}


# `die_field` and the like give these the options that follow from the numbers.
DIE = Sides("die", "Die", options=(), buttons=True)
UNTO = Sides(
    "unto", "[redacted] unto", "none", "A mark below the die has no effect.", MORE, options=()
)
STARLIGHT = Toggle("starlight", "Starlight", panel=MORE)


def write_tiers(tiers: Iterable[int]) -> str:
    return "/".join(map(str, tiers))


def die_options(ranks: Iterable[int], *, drawn: bool = False) -> tuple[Option, ...]:
    return tuple(
        Option(f"d{s}", f"d{s}", spellings=(str(s), f"1d{s}", f"d {s}"), sides=s if drawn else 0)
        for s in ranks
    )


def mark_options(ranks: Iterable[int]) -> tuple[Option, ...]:
    return (Option("none", "None", spellings=("0", "off", "no")), *die_options(ranks))


def element_options() -> tuple[Option, ...]:
    return tuple(Option(key, element.name, colour=key) for key, element in ELEMENTS.items())


def die_field(n: Numbers) -> Sides:
    return replace(DIE, options=die_options(n.ranks, drawn=True))


def unto_field(n: Numbers) -> Sides:
    return replace(UNTO, options=mark_options(n.ranks))


def starlight_toggle(n: Numbers) -> Toggle:
    hint = f"Throw {n.starlight_dice} dice for one, and keep the best."
    return replace(STARLIGHT, hint=hint)


def fields_of_a_throw(n: Numbers, *own: Field) -> tuple[Field, ...]:
    """Gives the die, a calculator's own inputs, and then what changes how the die is thrown."""
    return die_field(n), *own, unto_field(n), starlight_toggle(n)


def techne_toggle(name: str, techne: Techne, panel: str) -> Toggle:
    return Toggle(name, techne.name, hint=techne.summary, panel=panel)


def starlight_of(values: Values) -> ExtraDice:
    return cast(ExtraDice, values.read(STARLIGHT_ON)) if values.read(STARLIGHT) else ""


def die_of(values: Values) -> Die:
    return marked(values.read(DIE), values.read(UNTO))


def die_phrases(values: Values) -> dict[str, str]:
    """Words the die and its mark for a what-if."""
    return {DIE.name: f"a {die_of(values)}", UNTO.name: ""}
