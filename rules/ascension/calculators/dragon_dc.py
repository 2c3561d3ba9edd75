"""For the Dragon: the DC that gives a wanted chance."""

from fractions import Fraction
from functools import partial

from rules.ascension import fields
from rules.ascension.calculators.check_inputs import starlight_switch
from rules.ascension.die import Die, marked
from rules.ascension.fields import HIGHEST_DC, MOST_ARETE, STARLIGHT, STARLIGHT_ON, UNTO, die_of
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms, hardest_dc, pass_chance
from rules.core.blocks import Block, cell, chance_cell, headline, note, table
from rules.core.calculator import Answer, Calculator, Detail
from rules.core.inputs import Number, Values
from rules.core.readings import other_readings
from rules.core.records import Question
from rules.core.wording import percent
from rules.core.work import Work


class Percentage(Number):
    def convert(self, text: str) -> int:
        return super().convert(text.removesuffix("%") or text)


WANTED = Percentage("wanted", "Chance, %", low=1, high=100)
ARETE = Number("arete", "Their Arete", "0", high=MOST_ARETE)


def _dc_for(n: Numbers, die: Die, values: Values) -> Work[tuple[int, Fraction]]:
    """Returns the DC, and the chance of passing it."""
    terms = _terms(die, 0, values)
    dc = yield from hardest_dc(n, terms, Fraction(values.read(WANTED), 100), HIGHEST_DC)
    return dc, (yield from pass_chance(n, terms._replace(dc=dc)))


def _terms(die: Die, dc: int, values: Values) -> Terms:
    return Terms(die, dc, fields.starlight_of(values), values.read(ARETE))


def _check(die: Die, dc: int, values: Values) -> dict[str, str]:
    return {
        "die": f"d{die.sides}",
        "dc": str(dc),
        "unto": f"d{die.unto}" if die.unto else "none",
        "starlight": "on" if values.read(STARLIGHT) else "off",
        "starlight_on": values.read(STARLIGHT_ON),
    }


def _each_die(n: Numbers, values: Values, title: str, unto: int) -> Work[Block]:
    rows = []
    for sides in n.ranks:
        die = marked(sides, unto)
        dc, chance = yield from _dc_for(n, die, values)
        harder = yield from pass_chance(n, _terms(die, dc + 1, values))
        odds = Question("check-odds", {**_check(die, dc, values), "arete": str(values.read(ARETE))})
        name = f"d{sides}{' [redacted]' if die.redacted else ''}"
        rows.append((name, cell(str(dc), question=odds), chance_cell(chance), chance_cell(harder)))
    return table(title, ("Die", "DC", "Passes", "One higher"), rows)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    die = die_of(values)
    dc, chance = yield from _dc_for(n, die, values)
    limit = f", up to {HIGHEST_DC}," if dc == HIGHEST_DC else ""
    label = f"is the highest{limit} that a {die} passes at least {values.read(WANTED)}% of the time"
    blocks: list[Block] = [headline(f"DC {dc}", label, detail=f"it passes {percent(chance)}")]
    blocks += yield from other_readings(
        starlight_switch(values),
        values,
        (dc, chance),
        partial(_dc_for, n, die),
        lambda other: f"DC {other[0]}, at {percent(other[1])}",
    )
    if 1 < dc <= die.half:
        text = f"A planned action passes this by taking half; DC {die.half + 1} forces a roll."
        blocks.append(note(text, "taking-half", tone="advice"))
    blocks.append((yield from _each_die(n, values, "The DC for each die", values.read(UNTO))))
    # The Dragon's question counts no reroll, so the tab must not take one from a sheet.
    same = {each.input_name: "off" for each in n.techne if each.effect == "reroll"}
    same |= {**_check(die, dc, values), "arete": str(values.read(ARETE))}
    return Answer(blocks, chance, {"dc": dc}, _check(die, dc, values), {"check-odds": same})


def _redacted_dice(n: Numbers, values: Values) -> Work[list[Block]]:
    return [(yield from _each_die(n, values, f"Dice [redacted] unto d{n.top}", n.top))]


def dragon_dc(n: Numbers) -> Calculator:
    return Calculator(
        id="dragon-dc",
        title="Set a DC",
        summary="For the Dragon: the DC that gives the chance you want, for each die.",
        fields=(*fields.fields_of_a_throw(n, WANTED, ARETE), STARLIGHT_ON),
        example={"die": f"d{n.rank(2)}", "wanted": "50"},
        answer=partial(_answer, n),
        belongs=fields.MARK_OF_DIE,
        details=(Detail("redacted", "The DC for each [redacted] die", partial(_redacted_dice, n)),),
    )
