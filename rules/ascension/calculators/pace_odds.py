"""How many checks a die takes to Ascend."""

from fractions import Fraction
from functools import partial

from rules.ascension import fields
from rules.ascension.calculators.check_inputs import starlight_switch
from rules.ascension.die import Die, ExtraDice, risen
from rules.ascension.fields import MOST_ARETE, STARLIGHT_ON, die_of
from rules.ascension.numbers import Numbers
from rules.ascension.odds.pace import ascension_chance, climb
from rules.core.blocks import Block, chance_cell, chart, headline, note, table
from rules.core.calculator import Answer, Calculator, Detail, Wording
from rules.core.inputs import Number, Values
from rules.core.readings import other_readings
from rules.core.wording import decimal, percent
from rules.core.work import Work

_BARS = 20
# The chart runs to about this many times the mean wait.
_WAITS_SHOWN = 3

ARETE = Number(
    "arete",
    "Arete per check",
    "0",
    "The most you would spend in one check to reach both maximums.",
    high=MOST_ARETE,
)


def checks(wait: Fraction) -> str:
    return decimal(wait).removesuffix(".0")


def pace_table(n: Numbers, start: Die, boosts: int = 0, starlight: ExtraDice = "") -> Block:
    rows, so_far = [], Fraction(0)
    for die in climb(n, start):
        chance, higher = ascension_chance(n, die, boosts, starlight), risen(n, die)
        so_far += 1 / chance
        goal = f"d{higher.sides}" if higher else "sacrifice"
        step = f"d{die.sides}{' [redacted]' if die.redacted else ''} → {goal}"
        rows.append((step, chance_cell(chance), checks(1 / chance), checks(so_far)))
    columns = ("Rank", "Chance each check", "Checks, on average", "Checks so far")
    return table(f"The climb from a {start}", columns, rows)


def _pace(n: Numbers, values: Values) -> tuple[Die, int, ExtraDice]:
    boosts = values.read(ARETE) // n.own_boost_cost
    return die_of(values), boosts, fields.starlight_of(values)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    die, boosts, starlight = _pace(n, values)
    chance, higher = ascension_chance(n, die, boosts, starlight), risen(n, die)
    goal = f"to Ascend to d{higher.sides}" if higher else "to be offered the [redacted] Sacrifice"
    wait = f"{checks(1 / chance)} {'check' if checks(1 / chance) == '1' else 'checks'}"
    label = f"on average for a {die} {goal}"
    blocks: list[Block] = [headline(wait, label, detail=f"{percent(chance)} each check")]
    blocks += yield from other_readings(
        starlight_switch(values),
        values,
        chance,
        lambda reading: ascension_chance(n, *_pace(n, reading)),
        lambda other: f"{checks(1 / other)} checks",
    )
    if chance < 1:
        sooner = checks(1 / ascension_chance(n, die, boosts + 1, starlight))
        arete = (boosts + 1) * n.own_boost_cost
        text = f"With {arete} Arete to spend on maximums in each check, the mean is {sooner}."
        blocks.append(note(text, "boosted-maximum", tone="advice"))
    step = -(-_WAITS_SHOWN // (chance * _BARS))
    counts = range(step, step * _BARS + 1, step)
    series = {"Chance": [1 - (1 - chance) ** count for count in counts]}
    blocks.append(chart("Within this many checks", "Checks", counts, series))
    return Answer(blocks, chance, {"checks": str(1 / chance)})


def _ranks(n: Numbers, values: Values) -> list[Block]:
    text = "Each check is rolled, and each Ascension taken. Taking half never Ascends."
    return [pace_table(n, *_pace(n, values)), note(text, "ascending", "taking-half")]


def _wording(values: Values) -> Wording:
    arete = values.read(ARETE)
    phrases = {**fields.die_phrases(values), ARETE.name: f"{arete} Arete" if arete else ""}
    return Wording("Ascending in any one check", phrases)


def ascension_pace(n: Numbers) -> Calculator:
    return Calculator(
        id="ascension-pace",
        title="Pace of Ascension",
        summary="How many checks a die takes to rise a rank, and to climb to the top.",
        fields=(*fields.fields_of_a_throw(n, ARETE), STARLIGHT_ON),
        example={"die": f"d{n.starting_die}"},
        answer=partial(_answer, n),
        wording=_wording,
        belongs=fields.MARK_OF_DIE,
        details=(Detail("ranks", "Every rank from here", partial(_ranks, n)),),
    )
