"""The chance of one PC's Growth test."""

from fractions import Fraction
from functools import partial

from rules.core.blocks import Block, Cell, chance_cell, chance_headline, note, table
from rules.core.calculator import Answer, Calculator, Detail, Everyday, Wording
from rules.core.inputs import Values
from rules.core.readings import every_reading, other_readings
from rules.core.wording import listed, percent
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.shared import roll_inputs, spread_chart, usual_phrases
from rules.relics.fields import (
    AGONY,
    DICE,
    ETHOS,
    EXTRA_DICE,
    EXTRA_RANK,
    GOAL,
)
from rules.relics.growth import lacks_agony, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance, spreading
from rules.relics.odds.typical_questions import example_goal, odds_question
from rules.relics.text.phrases import dice_count, success_count

_EVERYDAY_AGONY = 10


def _chance(n: Numbers, values: Values) -> Work[Fraction]:
    dice = values.read(DICE) + values.read(EXTRA_DICE)
    goal, readings = n.goal(values.read(GOAL)), fields.readings_of(values)
    return pass_chance(
        n, goal, dice, values.read(AGONY), readings, values.read(ETHOS), values.read(EXTRA_RANK)
    )


def _what_would_help(n: Numbers, values: Values, chance: Fraction) -> Work[list[Block]]:
    """Finds the smallest rise in the stake, and in Agony, that improves the chance."""
    helps = []
    for field, most in ((DICE, n.max_stake), (AGONY, n.most_agony)):
        for amount in range(values.read(field) + 1, most + 1):
            better = yield from _chance(n, values.having(field, amount))
            if better > chance:
                change = dice_count(amount) if field is DICE else f"Agony {amount}"
                helps.append(f"{percent(better)} with {change}")
                break
    if helps:
        lead = "It would be" if chance else "No such roll can pass, but it would be"
        return [note(f"{lead} {listed(helps, 'or')}.", "growth-stake", "agony", tone="advice")]
    if chance:
        return []
    text = "No such roll can pass, and neither more dice nor more Agony would be enough alone."
    return [note(text, "growth-stake", "agony", tone="advice")]


def _headline_only(n: Numbers, values: Values) -> Work[Answer]:
    goal = n.goal(values.read(GOAL))
    needed = success_count(successes_needed(n, goal, values.read(ETHOS)))
    label = "to pass" if lacks_agony(goal, values.read(AGONY)) else f"to roll {needed} or more"
    chance = yield from _chance(n, values)
    return Answer([chance_headline(chance, label)], chance)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    goal = n.goal(values.read(GOAL))
    needed = successes_needed(n, goal, values.read(ETHOS))
    chance = yield from _chance(n, values)
    blocks = list((yield from _headline_only(n, values)).blocks)
    if lacks_agony(goal, values.read(AGONY)):
        text = "There is no Agony to remove: this test needs at least 1."
        blocks.append(note(text, "removing-agony", tone="warning"))
        return Answer(blocks, chance, {"needed": needed})
    blocks += yield from other_readings(
        fields.DICE_SWITCHES, values, chance, partial(_chance, n), percent
    )
    blocks += yield from _what_would_help(n, values, chance)
    dice, readings = values.read(DICE) + values.read(EXTRA_DICE), fields.readings_of(values)
    spread = yield from spreading(n, dice, [values.read(AGONY)], readings, values.read(EXTRA_RANK))
    roll = roll_inputs(values, GOAL, DICE, AGONY, ETHOS, EXTRA_DICE, EXTRA_RANK)
    return Answer([*blocks, spread_chart(spread, needed)], chance, {"needed": needed}, roll)


def _by_stake_and_agony(n: Numbers, values: Values) -> Work[list[Block]]:
    most = n.most_agony if values.read(fields.AGONY_AS) == "points" else n.top_agony
    rows = []
    for agony in sorted({*range(most + 1), values.read(AGONY)}):
        row: list[str | Cell] = [str(agony)]
        for dice in n.stakes:
            chance = yield from _chance(n, values.having(DICE, dice).having(AGONY, agony))
            row.append(chance_cell(chance))
        rows.append(row)
    return [table(n.goal(values.read(GOAL)).title, ["Agony", *map(dice_count, n.stakes)], rows)]


def _wording(n: Numbers, values: Values) -> Wording:
    phrases = {DICE.name: dice_count(values.read(DICE)), **usual_phrases(values)}
    return Wording(n.goal(values.read(GOAL)).title, phrases)


def build(n: Numbers) -> Calculator:
    everyday = {
        "goal": [goal.id for goal in n.personal_goals],
        "ethos": ("same", "different"),
        **every_reading(fields.DICE_SWITCHES),
        "dice": n.stakes,
        "agony": range(min(_EVERYDAY_AGONY, n.most_agony) + 1),
    }
    return Calculator(
        id="growth-odds",
        title="Growth odds",
        summary="The exact chance that one Growth test passes.",
        fields=(
            fields.goal_field(n, n.personal_goals),
            fields.stake_field(n),
            AGONY,
            fields.ethos_field(n),
            *fields.extra_fields(n),
            *fields.DICE_SWITCHES,
        ),
        example=odds_question(n, example_goal(n.personal_goals, "power-3")).inputs,
        answer=partial(_answer, n),
        details=(Detail("grid", "Every stake and Agony", partial(_by_stake_and_agony, n)),),
        everyday=Everyday(everyday, partial(_headline_only, n), {"dice": "pool", "agony": "agony"}),
        wording=partial(_wording, n),
    )
