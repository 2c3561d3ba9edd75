"""The chance of a Cohort's Growth test."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from rules.core.blocks import Block, Cell, chance_cell, chance_headline, chart, note, table
from rules.core.calculator import Answer, Calculator, Detail, Everyday
from rules.core.inputs import Number, Values
from rules.core.readings import every_reading, readings_in_use
from rules.core.wording import listed, percent
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.shared import roll_inputs, spread_chart
from rules.relics.growth import Readings, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import spreading
from rules.relics.odds.typical_questions import cohort_question, commas, example_goal
from rules.relics.text.phrases import dice_count, success_count

_EVERYDAY_AGONY = 5
_WANTED = Number(
    "wanted", "Wanted chance, %", "90", "For “The fewest dice”", fields.MORE, low=1, high=99
)


def _reconcile(n: Numbers, values: Values) -> Values:
    cohort = fields.cohort_fields(n)
    values = fields.reconcile_cohort(cohort, values)
    dice = sum(values["dice"])
    if Readings.of(values).stacks and dice > n.most_stacked_dice:
        complaint = f"must add up to {n.most_stacked_dice} at most with stacking on, not {dice}."
        raise cohort[1].error(complaint)
    return values


def _needed(n: Numbers, values: Values) -> int:
    return successes_needed(n, n.goal(values["goal"]), members=values["members"])


def _chance(n: Numbers, values: Values, dice: int) -> Work[Fraction]:
    spread = yield from spreading(n, dice, values["agony"], Readings.of(values))
    return spread.at_least(_needed(n, values))


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    dice, needed = sum(values["dice"]), _needed(n, values)
    spread = yield from spreading(n, dice, values["agony"], Readings.of(values))
    chance = spread.at_least(needed)
    blocks = [
        chance_headline(chance, f"to roll {success_count(needed)} or more on {dice_count(dice)}"),
        *readings_in_use(fields.DICE_SWITCHES, values),
    ]
    if surcharge := needed - n.goal(values["goal"]).successes:
        text = f"A Cohort of {values['members']} needs {success_count(surcharge)} more."
        blocks.append(note(text, "cohort-size"))
    roll = roll_inputs(values, "goal", "members")
    roll |= {"stakes": commas(values["dice"]), "agonies": commas(values["agony"])}
    return Answer([*blocks, spread_chart(spread, needed)], chance, {"needed": needed}, roll)


def _fewest_dice(n: Numbers, values: Values) -> Work[list[Block]]:
    contributors, wanted = len(values["dice"]), Fraction(values["wanted"], 100)
    chances: dict[int, Fraction] = {}
    # A further die can botch, so the chance need not rise with the dice: try every total.
    for dice in range(contributors * n.min_stake, contributors * n.max_stake + 1):
        beyond_limit = Readings.of(values).stacks and dice > n.most_stacked_dice
        if beyond_limit and any(chance >= wanted for chance in chances.values()):
            break
        chances[dice] = yield from _chance(n, values, dice)
    enough = [dice for dice, chance in chances.items() if chance >= wanted]
    pick = enough[0] if enough else max(chances, key=chances.__getitem__)
    if enough:
        each, odd = divmod(pick, contributors)
        split = listed([each + 1] * odd + [each] * (contributors - odd))
        text = (
            f"The fewest that reach {values['wanted']}% are {dice_count(pick)}, at "
            f"{percent(chances[pick])}. Any split will do, such as {split}."
        )
    else:
        best = f"their best is {percent(chances[pick])}, with {dice_count(pick)}"
        text = f"These contributors cannot reach {values['wanted']}%: "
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
            reading = {**values, "agony_as": agony_as.value, "stacking": stacking.value}
            row.append(chance_cell((yield from _chance(n, reading, sum(values["dice"])))))
        rows.append(row)
    columns = ["Agony as", *(f"Stacking {option.value}" for option in fields.STACKING.options)]
    return [
        table("The same test under each reading", columns, rows),
        note("Your table chooses its reading under Table switches.", "agony-as", "stacking"),
    ]


def _everyday(n: Numbers) -> Everyday:
    """The fewest contributors, all alike."""
    few = n.min_contributors
    inputs: dict[str, Sequence[object]] = {
        "goal": [goal.id for goal in n.cohort_goals],
        **every_reading([fields.AGONY_AS]),
        "members": range(few, min(n.free_members + 1, n.most_members) + 1),
        "dice": [commas([each] * few) for each in n.stakes],
        "agony": [commas([each] * few) for each in range(min(_EVERYDAY_AGONY, n.most_agony) + 1)],
    }
    return Everyday(inputs)


def build(n: Numbers) -> Calculator:
    return Calculator(
        id="cohort-odds",
        title="Cohort odds",
        asks="As a Cohort",
        summary="The exact chance that a Cohort’s Growth test passes.",
        fields=(
            fields.goal_field(n, n.cohort_goals),
            *fields.cohort_fields(n),
            _WANTED,
            *fields.DICE_SWITCHES,
        ),
        example=cohort_question(n, example_goal(n.cohort_goals, "cohort-tactic")).inputs,
        answer=partial(_answer, n),
        reconcile=partial(_reconcile, n),
        everyday=_everyday(n),
        details=(
            Detail("fewest", "The fewest dice", partial(_fewest_dice, n)),
            Detail("readings", "Under the other readings", partial(_readings, n)),
        ),
    )
