"""A question about a check, read from a calculator's values."""

from typing import NamedTuple

from rules.ascension.die import marked
from rules.ascension.fields import STARLIGHT_ON, starlight_of
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms
from rules.ascension.techne import Effect, Techne
from rules.core.inputs import Switch, Values


class CheckInputs(NamedTuple):
    # Against the lowest tier.
    terms: Terms
    # As lowered.
    tiers: tuple[int, ...]
    reduction: int
    planned: bool

    @property
    def takes_half(self) -> bool:
        return self.planned and self.terms.dc <= self.terms.die.half


def techne_on(n: Numbers, values: Values, effect: Effect) -> list[Techne]:
    return [each for each in n.techne if each.effect == effect and values[each.input_name]]


def asked(n: Numbers, values: Values) -> CheckInputs:
    from_techne = sum(each.amount for each in techne_on(n, values, "reduction"))
    reduction = values["dc_reduction"] + from_techne
    tiers = tuple(max(tier - reduction, 0) for tier in values["dc"])
    terms = Terms(
        die=marked(values["die"], values["unto"]),
        dc=tiers[0],
        starlight=starlight_of(values),
        arete=values["arete"],
        ally_arete=values["ally_arete"],
        second_wind=bool(techne_on(n, values, "reroll")),
        ascend=values["ascend"],
    )
    return CheckInputs(terms, tiers, reduction, values["planned"])


def starlight_switch(values: Values) -> tuple[Switch, ...]:
    """Its reading is worth a word only while Starlight is on."""
    return (STARLIGHT_ON,) if values["starlight"] else ()
