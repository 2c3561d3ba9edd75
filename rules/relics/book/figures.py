"""The generated tables of the rules pages."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.blocks import Block, Cell, Table, cell, chance_cell, note, table
from rules.core.wording import listed, signed
from rules.core.work import finish
from rules.relics.book import examples
from rules.relics.fields import DICE_SWITCHES
from rules.relics.growth import USUAL, Readings, ethos_matters, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance, spreading
from rules.relics.odds.typical_questions import (
    cohort_question,
    commas,
    example_goal,
    goal_questions,
    odds_question,
    typical_agony,
)
from rules.relics.records import Goal
from rules.relics.text.background import band_results
from rules.relics.text.phrases import also_needs, dice_count, requirement, success_count

Row = list[str | Cell]

# Every chance rests on these rulings, whatever the switches.
_UNDER_ALL_ODDS = ("rank-table", "bonus-placement", "growth-botches")


def _assumptions() -> Block:
    clauses = [switch.options[0].hint for switch in DICE_SWITCHES]
    text = f"These odds use the default switches: {listed(clauses)}."
    rulings = (*(switch.ruling for switch in DICE_SWITCHES), *_UNDER_ALL_ODDS)
    return note(text, *rulings, tone="switch")


def _growth_table(n: Numbers) -> list[Block]:
    groups: dict[str, list[Row]] = {}
    for goal in n.goals:
        chance = _cohort_cell if goal.for_cohort else _odds_cell
        odds = chance(n, goal, n.max_stake, typical_agony(n))
        row: Row = [cell(goal.title, rule=goal.id), requirement(n, goal), odds]
        groups.setdefault(goal.group, [[goal.group]]).append(row)
    rows = [row for group in groups.values() for row in group]
    assumed = (
        "Each chance is for one test, with no surcharge for a found item’s Ethos. A Cohort’s is "
        "for its fewest contributors, each with those dice and Agony."
    )
    title = "What each growth requires"
    return [table(title, ["Growth", "Needs", "Chance"], rows), note(assumed), _assumptions()]


def growth_dataset(n: Numbers) -> Table:
    rows = ((g.id, g.group, g.title, str(g.successes), also_needs(n, g)) for g in n.goals)
    return table("The Growth table", ["id", "Group", "Growth", "Successes", "Also needs"], rows)


def _brief_growth_table(n: Numbers) -> list[Block]:
    rows: list[Row] = [
        [
            cell(goal.title, rule=goal.id),
            cell(
                "; ".join(filter(None, (str(goal.successes), also_needs(n, goal)))),
                question=goal_questions(n, goal)[0],
            ),
        ]
        for goal in n.goals
    ]
    return [table("Requirements", ["Growth", "Successes"], rows)]


def _success_table(n: Numbers) -> list[Block]:
    rows = [
        [results, signed(band.successes), band.name]
        for results, band in zip(band_results(n), n.bands, strict=True)
    ]
    return [table("What a die counts for", ["Result", "Successes", "Name"], rows)]


def _rank_table(n: Numbers) -> list[Block]:
    rows: list[Row] = [[str(rank), str(modifier)] for rank, modifier in enumerate(n.ranks, 1)]
    rows.append([cell("This table serves for every Ranked modifier", rule="rank-table")])
    return [table("The modifier of each Rank", ["Rank", "Modifier"], rows)]


def _odds_cell(
    n: Numbers, goal: Goal, dice: int, agony: int, ethos: str = "same", **readings: str
) -> Cell:
    """The link names a reading only if the cell is about it. Otherwise the table supplies it."""
    chance = finish(pass_chance(n, goal, dice, agony, Readings.of(readings), ethos))
    asked = odds_question(n, goal, dice, agony=agony, ethos=ethos, **readings)
    return chance_cell(chance, question=asked)


def _cohort_cell(n: Numbers, goal: Goal, each: int, agony: int) -> Cell:
    """Gives the chance for the fewest contributors, all with the same dice and Agony."""
    few = n.min_contributors
    asked = cohort_question(n, goal, each, members=few, agony=commas([agony] * few))
    spread = finish(spreading(n, each * few, [agony] * few, USUAL))
    chance = spread.at_least(successes_needed(n, goal, members=few))
    return chance_cell(chance, question=asked)


def _by_agony_and_stake(n: Numbers, title: str, odds: Callable[[int, int], Cell]) -> Table:
    agonies = range(n.top_agony + 1)
    rows: list[Row] = [[str(a), *(odds(dice, a) for dice in n.stakes)] for a in agonies]
    return table(title, ["Agony", *map(dice_count, n.stakes)], rows)


def _odds_tables(n: Numbers) -> list[Block]:
    """Goals that require as many successes have the same odds, and share a table."""
    alike: dict[int, list[tuple[Goal, str]]] = {}
    for goal in n.personal_goals:
        for ethos in ("same", "different") if ethos_matters(n, goal) else ("same",):
            alike.setdefault(successes_needed(n, goal, ethos), []).append((goal, ethos))
    blocks = [_assumptions()]
    for needed, cases in sorted(alike.items()):
        # Removing Agony has no test at Agony 0, so it cannot stand for the others.
        goal, ethos = min(cases, key=lambda case: case[0].kind.removes_agony)
        names = (
            each.title
            + (" (different Ethos)" if whose == "different" else "")
            + (" (from Agony 1)" if each.kind.removes_agony else "")
            for each, whose in cases
        )
        title = f"Goals that require {success_count(needed)}"
        blocks.append(_by_agony_and_stake(n, title, partial(_odds_cell, n, goal, ethos=ethos)))
        blocks.append(note(f"For: {'; '.join(names)}."))
    return blocks


def _cohort_odds_tables(n: Numbers) -> list[Block]:
    few = n.min_contributors
    blocks = [_assumptions()]
    for goal in n.cohort_goals:
        title = f"{goal.title}: {few} members, each with this Agony and these dice"
        blocks.append(_by_agony_and_stake(n, title, partial(_cohort_cell, n, goal)))
    return blocks


def _agony_readings(n: Numbers) -> list[Block]:
    goal = example_goal(n.personal_goals, "swap-ethos")
    pairs = (("rank", "off"), ("points", "off"), ("points", "on"))
    readings = [{"agony_as": agony_as, "stacking": stacking} for agony_as, stacking in pairs]
    rows: list[Row] = [
        [str(agony), *(_odds_cell(n, goal, n.max_stake, agony, **r) for r in readings)]
        for agony in range(1, n.top_agony + 1)
    ]
    title = f"The chance of {success_count(goal.successes)} on {dice_count(n.max_stake)}"
    assumed = note("Each column also rests on these.", *_UNDER_ALL_ODDS)
    return [table(title, ["Agony", "One Rank", "Points", "Points, stacking"], rows), assumed]


def build_figures(n: Numbers) -> dict[str, Callable[[], Sequence[Block]]]:
    figures = {
        "growth-table": _growth_table,
        "growth-table-brief": _brief_growth_table,
        "successes-by-result": _success_table,
        "modifiers-by-rank": _rank_table,
        "growth-odds-tables": _odds_tables,
        "cohort-odds-tables": _cohort_odds_tables,
        "agony-readings": _agony_readings,
        "example-growth-test": examples.growth_test,
        "example-ranking-up": examples.ranking_up,
        "example-cohort-test": examples.cohort_test,
    }
    return {name: partial(figure, n) for name, figure in figures.items()}
