"""A question about a check, read from a calculator's values."""

import re
from typing import NamedTuple, cast

from rules.ascension.fields import (
    DC_REDUCTION,
    MORE,
    MOST_ARETE,
    STARLIGHT,
    STARLIGHT_ON,
    Tiers,
    die_of,
    starlight_of,
    techne_toggle,
)
from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms
from rules.ascension.techne import Effect, Techne
from rules.core.inputs import (
    Choice,
    ControlSpec,
    Field,
    Number,
    Option,
    Switch,
    Toggle,
    Values,
    fold,
)

DC = Tiers("dc", "DC")
ARETE = Number("arete", "Arete", "0", high=MOST_ARETE)
ALLY_ARETE = Number("ally_arete", "Ally’s Arete", "0", panel=MORE, high=MOST_ARETE)
PLANNED = Toggle("planned", "Planned", hint="Take half if that passes.", panel=MORE)
ASCEND = Choice(
    "ascend",
    "Ascend",
    "always",
    panel=MORE,
    options=(
        Option("always", "Always"),
        Option("never", "Never"),
        Option("best", "Best", hint="Whichever passes more often, when it is offered."),
    ),
    buttons=True,
)


class OwnTechne(Field):
    """A Techne that is not the game's. It is spelt out, so that a link works on any phone."""

    def allowed(self) -> str:
        return "a Techne’s name, element and amount, like “Stargazer (Blue, 2)”"

    def convert(self, text: str) -> Techne:
        found = re.fullmatch(r"(.{1,80}?) *\( *(\w+) *, *(\d{1,3}) *\)", text)
        if not found or fold(found[2]) not in ELEMENTS:
            self.refuse(text)
        return Techne("", found[1], "reduction", "", fold(found[2]), int(found[3]))

    def write(self, value: object) -> str:
        techne = cast(Techne, value)
        return f"{techne.name} ({techne.element.title()}, {techne.amount})"

    def control(self) -> ControlSpec:
        return {"control": "picker", "options": []}


OWN_TECHNE = OwnTechne("own_techne", "Your table’s own Techne", "", panel=MORE)


class CheckInputs(NamedTuple):
    # `terms` are for the lowest tier, and `tiers` have already been lowered.
    terms: Terms
    tiers: tuple[int, ...]
    reduction: int


def toggle_for(techne: Techne) -> Toggle:
    return techne_toggle(techne.input_name, techne, MORE)


def techne_on(n: Numbers, values: Values, effect: Effect) -> list[Techne]:
    on = [each for each in n.techne if each.effect == effect and values.read(toggle_for(each))]
    own = values.read_optional(OWN_TECHNE)
    return [own, *on] if own and own.effect == effect else on


def asked(n: Numbers, values: Values) -> CheckInputs:
    from_techne = sum(each.amount for each in techne_on(n, values, "reduction"))
    reduction = values.read(DC_REDUCTION) + from_techne
    tiers = tuple(max(tier - reduction, 0) for tier in values.read(DC))
    terms = Terms(
        die=die_of(values),
        dc=tiers[0],
        starlight=starlight_of(values),
        arete=values.read(ARETE),
        ally_arete=values.read(ALLY_ARETE),
        second_wind=bool(techne_on(n, values, "reroll")),
        ascend=values.read(ASCEND),
        planned=values.read(PLANNED),
    )
    return CheckInputs(terms, tiers, reduction)


def starlight_switch(values: Values) -> tuple[Switch, ...]:
    """The Starlight switch is worth a word only while Starlight is on."""
    return (STARLIGHT_ON,) if values.read(STARLIGHT) else ()
