"""The chance of a Cohort's Growth test."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from rules.core.blocks import Block, Cell, chance_cell, chance_headline, chart, note, table
from rules.core.calculator import Answer, Calculator, Detail, Everyday, Wording
from rules.core.inputs import Field, Number, Series, Values
from rules.core.readings import every_reading, readings_in_use
from rules.core.wording import counted, listed, percent
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.shared import roll_inputs, spread_chart
from rules.relics.fields import (
    AGONY,
    DICE,
    GOAL,
)
from rules.relics.growth import successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import spreading
from rules.relics.odds.typical_questions import cohort_question, commas, example_goal
from rules.relics.text.phrases import dice_count, success_count

_EVERYDAY_AGONY = 10
_FEWEST_DICE = "The fewest dice"

# `_cohort_fields` gives these the limits that follow from the numbers.
MEMBERS = Number("members", "Members", high=AGONY.high)
STAKES = Series("dice", "Dice", item=DICE, most=1, row="Contributor")
AGONIES = Series("agony", "Agony", "", item=AGONY, most=1, row="Contributor")
WANTED = Number("wanted", "Wanted chance, %", "90", panel=_FEWEST_DICE, low=1, high=99)


def _cohort_fields(n: Numbers) -> tuple[Field, ...]:
    few, most, stake = n.min_contributors, n.most_members, fields.stake_field(n)
    return (
        replace(MEMBERS, low=few),
        replace(STAKES, item=stake, fewest=few, most=most, fresh=str(n.min_stake)),
        replace(AGONIES, fewest=few, most=most),
    )


def _reconcile(n: Numbers, values: Values) -> Values:
    """Check the contributors against each other and the Cohort. No Agony given means none."""
    contributors, members = len(values.read(STAKES)), values.read(MEMBERS)
    if contributors > members:
        raise STAKES.error(
            f"lists {contributors} contributors, but the Cohort has {counted(members, 'member')}: "
            f"list {members} at most, or raise Members."
        )
    agonies = values.read_optional(AGONIES) or (0,) * contributors
    if len(agonies) != contributors:
        raise AGONIES.error(
            f"must have one entry for each of the {contributors} contributors, not {len(agonies)}."
        )
    dice = sum(values.read(STAKES))
    if fields.readings_of(values).stacks and dice > n.most_stacked_dice:
        complaint = f"must add up to {n.most_stacked_dice} at most with stacking on, not {dice}."
        raise STAKES.error(complaint)
    return values.having(AGONIES, agonies)


def _needed(n: Numbers, values: Values) -> int:
    return successes_needed(n, n.goal(values.read(GOAL)), members=values.read(MEMBERS))


def _chance(n: Numbers, values: Values, dice: int) -> Work[Fraction]:
    spread = yield from spreading(n, dice, values.read(AGONIES), fields.readings_of(values))
    return spread.at_least(_needed(n, values))


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    dice, needed = sum(values.read(STAKES)), _needed(n, values)
    spread = yield from spreading(n, dice, values.read(AGONIES), fields.readings_of(values))
    chance = spread.at_least(needed)
    blocks = [
        chance_headline(chance, f"to roll {success_count(needed)} or more on {dice_count(dice)}"),
        *readings_in_use(fields.DICE_SWITCHES, values),
    ]
    if surcharge := needed - n.goal(values.read(GOAL)).successes:
        text = f"A Cohort of {values.read(MEMBERS)} needs {success_count(surcharge)} more."
        blocks.append(note(text, "cohort-size"))
    roll = roll_inputs(values, GOAL, MEMBERS)
    roll |= {"stakes": commas(values.read(STAKES)), "agonies": commas(values.read(AGONIES))}
    return Answer([*blocks, spread_chart(spread, needed)], chance, {"needed": needed}, roll)


def _fewest_dice(n: Numbers, values: Values) -> Work[list[Block]]:
    contributors, wanted = len(values.read(STAKES)), Fraction(values.read(WANTED), 100)
    chances: dict[int, Fraction] = {}
    # A further die can botch, so the chance need not rise with the dice: try every total.
    for dice in range(contributors * n.min_stake, contributors * n.max_stake + 1):
        beyond_limit = fields.readings_of(values).stacks and dice > n.most_stacked_dice
        if beyond_limit and any(chance >= wanted for chance in chances.values()):
            break
        chances[dice] = yield from _chance(n, values, dice)
    enough = [dice for dice, chance in chances.items() if chance >= wanted]
    pick = enough[0] if enough else max(chances, key=chances.__getitem__)
    if enough:
        each, odd = divmod(pick, contributors)
        split = listed([each + 1] * odd + [each] * (contributors - odd))
        text = (
            f"The fewest that reach {values.read(WANTED)}% are {dice_count(pick)}, at "
            f"{percent(chances[pick])}. Any split will do, such as {split}."
        )
    else:
        best = f"their best is {percent(chances[pick])}, with {dice_count(pick)}"
        text = f"These contributors cannot reach {values.read(WANTED)}%: "
        text += f"{best}." if chances[pick] else "no roll of theirs can pass."
    mark = (pick, "fewest" if enough else "best") if chances[pick] else None
    return [
        note(text, "cohort-growth", "cohort-dice", tone="advice"),
        chart("Chance by dice in all", "Dice", chances, {"Chance": chances.values()}, mark=mark),
    ]


def _readings(n: Numbers, values: Values) -> Work[list[Block]]:
    rows = []
    for agony_as in fields.AGONY_AS.options:
        row: list[str | Cell] = [agony_as.label]
        for stacking in fields.STACKING.options:
            reading = values.having(fields.AGONY_AS, agony_as.value)
            reading = reading.having(fields.STACKING, stacking.value)
            row.append(chance_cell((yield from _chance(n, reading, sum(values.read(STAKES))))))
        rows.append(row)
    columns = ["Agony as", *(f"Stacking {option.value}" for option in fields.STACKING.options)]
    return [
        table("The same test under each reading", columns, rows),
        note(f"Choose yours under “{fields.STACKING.panel}”.", "agony-as", "stacking"),
    ]


def _everyday(n: Numbers) -> Everyday:
    """The everyday questions have the fewest contributors, all alike."""
    few = n.min_contributors
    inputs: dict[str, Sequence[object]] = {
        "goal": [goal.id for goal in n.cohort_goals],
        **every_reading([fields.AGONY_AS]),
        "members": range(few, min(n.free_members + 1, n.most_members) + 1),
        "dice": [commas([each] * few) for each in n.stakes],
        "agony": [commas([each] * few) for each in range(min(_EVERYDAY_AGONY, n.most_agony) + 1)],
    }
    return Everyday(inputs)


def _wording(n: Numbers, values: Values) -> Wording:
    phrases = {
        GOAL.name: "",
        MEMBERS.name: counted(values.read(MEMBERS), "member"),
        STAKES.name: f"{dice_count(sum(values.read(STAKES)))} in all",
        AGONIES.name: f"Agony {'/'.join(map(str, values.read(AGONIES)))}",
    }
    return Wording(n.goal(values.read(GOAL)).title, phrases)


def build(n: Numbers) -> Calculator:
    return Calculator(
        id="cohort-odds",
        title="Cohort odds",
        summary="The exact chance that a Cohort’s Growth test passes.",
        fields=(
            fields.goal_field(n, n.cohort_goals),
            *_cohort_fields(n),
            WANTED,
            *fields.DICE_SWITCHES,
        ),
        example=cohort_question(n, example_goal(n.cohort_goals, "cohort-tactic")).inputs,
        answer=partial(_answer, n),
        reconcile=partial(_reconcile, n),
        everyday=_everyday(n),
        wording=partial(_wording, n),
        details=(
            Detail("fewest", _FEWEST_DICE, partial(_fewest_dice, n)),
            Detail("readings", "Under the other readings", partial(_readings, n)),
        ),
    )
