"""For the Dragon: the DC that gives a wanted chance."""

from fractions import Fraction
from functools import partial

from rules.ascension import fields
from rules.ascension.calculators.asked import starlight_reading
from rules.ascension.die import Die, marked
from rules.ascension.fields import HIGHEST_DC, MOST_ARETE, STARLIGHT_ON
from rules.ascension.numbers import Numbers
from rules.ascension.odds import Terms, hardest_dc, pass_chance
from rules.core.blocks import Block, cell, chance_cell, headline, note, table
from rules.core.calculator import Answer, Calculator, Detail
from rules.core.inputs import Number, Values
from rules.core.records import Question
from rules.core.wording import percent
from rules.core.work import Work


class Percentage(Number):
    def convert(self, text: str) -> int:
        return super().convert(text.removesuffix("%") or text)


def _dc_for(n: Numbers, values: Values, die: Die, starlight: str) -> Work[tuple[Terms, Fraction]]:
    terms = Terms(die, 0, starlight, values["arete"])
    dc = yield from hardest_dc(n, terms, Fraction(values["wanted"], 100), HIGHEST_DC)
    terms = terms._replace(dc=dc)
    return terms, (yield from pass_chance(n, terms))


def _each_die(n: Numbers, values: Values, title: str, unto: int) -> Work[Block]:
    rows = []
    for sides in n.ranks:
        die = marked(sides, unto)
        terms, chance = yield from _dc_for(n, values, die, fields.starlight_of(values))
        harder = yield from pass_chance(n, terms._replace(dc=terms.dc + 1))
        inputs = {
            "die": f"d{sides}",
            "dc": str(terms.dc),
            "unto": f"d{die.unto}" if die.unto else "none",
            "arete": str(terms.arete),
            "starlight": "on" if terms.starlight else "off",
            "starlight_on": values["starlight_on"],
        }
        dc = cell(str(terms.dc), question=Question("check-odds", inputs))
        name = f"d{sides}{' [redacted]' if die.redacted else ''}"
        rows.append((name, dc, chance_cell(chance), chance_cell(harder)))
    return table(title, ("Die", "DC", "Passes", "One higher"), rows)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    die, starlight = marked(values["die"], values["unto"]), fields.starlight_of(values)
    terms, chance = yield from _dc_for(n, values, die, starlight)
    limit = f", up to {HIGHEST_DC}," if terms.dc == HIGHEST_DC else ""
    label = f"is the highest{limit} that a {die} passes at least {values['wanted']}% of the time"
    blocks: list[Block] = [headline(f"DC {terms.dc}", label, detail=f"it passes {percent(chance)}")]
    if starlight:
        reading = fields.other_reading(STARLIGHT_ON, starlight)
        other, otherwise = yield from _dc_for(n, values, die, reading)
        blocks.append(starlight_reading(starlight, f"DC {other.dc}, at {percent(otherwise)}"))
    if 1 < terms.dc <= die.half:
        text = f"A planned action passes this by taking half; DC {die.half + 1} forces a roll."
        blocks.append(note(text, "taking-half", tone="advice"))
    blocks.append((yield from _each_die(n, values, "The DC for each die", values["unto"])))
    return Answer(blocks, chance, {"dc": terms.dc})


def _redacted_dice(n: Numbers, values: Values) -> Work[list[Block]]:
    return [(yield from _each_die(n, values, f"Dice [redacted] unto d{n.top}", n.top))]


def dragon_dc(n: Numbers) -> Calculator:
    return Calculator(
        id="dragon-dc",
        title="Set a DC",
        summary="For the Dragon: the DC that gives the chance you want, for each die.",
        fields=(
            fields.die_field(n),
            Percentage("wanted", "Chance, %", low=1, high=100),
            Number("arete", "Their Arete", "0", high=MOST_ARETE),
            fields.unto_field(n),
            fields.starlight_toggle(n),
            STARLIGHT_ON,
        ),
        example={"die": f"d{n.rank(2)}", "wanted": "50"},
        answer=partial(_answer, n),
        details=(Detail("redacted", "The DC for each [redacted] die", partial(_redacted_dice, n)),),
    )
