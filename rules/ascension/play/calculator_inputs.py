"""What a sheet and a table give to each calculator, and the roll that an answer leads to."""

from functools import partial

from rules.ascension.calculators.check_inputs import OWN_TECHNE
from rules.ascension.die import Die, marked
from rules.ascension.fields import DC_REDUCTION, HIGHEST_DC, die_field, unto_field
from rules.ascension.numbers import Numbers
from rules.ascension.play.character import (
    dice_of,
    element_name,
    ready_reroll,
    table_techne,
    techne_at_hand,
)
from rules.ascension.play.state import Hero, Turn
from rules.core.blocks import Inputs, Json
from rules.core.inputs import Choice, Option
from rules.core.play.sheet import RollLink, SheetOffer


def _roll_link(turn: Turn, answer: Json) -> RollLink:
    """A roller has a toggle only for the Techne at hand. For any other, the DC is lowered."""
    n, hero, asked, roll = turn.n, turn.character, answer["inputs"], dict(answer["roll"])
    at_hand, lowered = techne_at_hand(turn), int(roll.get(DC_REDUCTION.name, 0))
    for techne in n.techne:
        if techne not in at_hand and roll.pop(techne.input_name, "") == "on":
            lowered += techne.amount
    for techne in at_hand:
        if techne.effect == "reduction" and OWN_TECHNE.write(techne) == asked.get(OWN_TECHNE.name):
            roll[techne.input_name], lowered = "on", max(lowered - techne.amount, 0)
            break
    roll[DC_REDUCTION.name] = str(min(lowered, HIGHEST_DC))
    if hero is None:
        return RollLink(roll)
    dice = dice_of(n, hero)
    die = marked(die_field(n).read(roll.pop("die")), unto_field(n).read(roll.pop("unto")))
    alike = [key for key in (hero["last_element"], *dice) if dice.get(key) == die]
    if "element" not in roll and not alike:
        return RollLink(roll, f"The sheet has no {die}")
    element = roll["element"] = roll.get("element") or alike[0]
    if dice[element] != die:
        return RollLink(roll, f"{element_name(element)} is a {dice[element]}, not a {die}")
    if int(asked["arete"]) > hero["arete"]:
        return RollLink(roll, f"With {hero['arete']} Arete, not {asked['arete']}")
    return RollLink(roll)


def _die_inputs(n: Numbers, hero: Hero, calculator: str) -> Inputs:
    dice = dice_of(n, hero)
    die: Die = dice.get(hero["last_element"]) or next(iter(dice.values()))
    if calculator == "sacrifice-odds" and die.sides <= n.ranks[0]:
        die = max(dice.values())
    if die.sides not in n.ranks or (die.redacted and die.unto not in n.ranks):
        return {}
    inputs = {"die": f"d{die.sides}", "unto": f"d{die.unto}" if die.redacted else "none"}
    if calculator != "sacrifice-odds":
        return inputs
    lower = [rank for rank in n.ranks if rank < die.sides]
    return {**inputs, "to": f"d{lower[-1]}"} if lower else {}


def _own_techne(turn: Turn) -> Choice:
    every = (*techne_at_hand(turn), *table_techne(turn))
    own = (each for each in every if each.effect == "reduction" and each not in turn.n.techne)
    options = {OWN_TECHNE.write(each): each.summary for each in own}
    listed = tuple(Option(value, value, hint=hint) for value, hint in options.items())
    return Choice(OWN_TECHNE.name, OWN_TECHNE.label, "", panel=OWN_TECHNE.panel, options=listed)


def calculator_inputs(turn: Turn, calculator: str) -> SheetOffer:
    n, hero = turn.n, turn.character
    inputs, counted = _die_inputs(n, hero, calculator) if hero else {}, {}
    if hero and calculator == "check-odds":
        inputs["arete"] = str(hero["arete"])
        if hero["arete"] >= n.own_boost_cost:
            counted["arete"] = "Arete"
        if reroll := ready_reroll(n, hero):
            usual = next(each for each in n.techne if each.effect == "reroll")
            inputs[usual.input_name], counted[usual.input_name] = "on", reroll.name
    roll = partial(_roll_link, turn)
    return SheetOffer(inputs, counted=counted, fields=[_own_techne(turn)], roll=roll)
