"""What is a tap away from a campaign's odds."""

from fractions import Fraction
from itertools import accumulate

from rules.core.blocks import Block, Cell, cell, chance_cell, chart, facts, note, table
from rules.core.wording import counted, decimal, percent
from rules.core.work import Work
from rules.relics.calculators.pace_advice import NINE_IN_TEN, campaign_question
from rules.relics.calculators.shared import in_bars, steps_table
from rules.relics.numbers import Numbers
from rules.relics.odds.campaign import Campaign, Course
from rules.relics.odds.downtime import DONE, Terms, map_downtime
from rules.relics.odds.income import least_income
from rules.relics.text.phrases import dice_count, limit_phrase

_MOST_BARS = 20
_NEARLY_ALL = Fraction(999, 1000)


def first_downtime(course: Course) -> list[Block]:
    """Lists every test that the first session can come to."""
    downtime, choices = course.campaign.downtime, course.sessions[0]
    goals, tests, reached = downtime.terms.goals, {}, [course.campaign.start]
    for spot in reached:
        if spot not in tests and (test := choices[spot].test):
            tests[spot] = test
            reached += [test.lost, test.won]
    again = note(
        "Next session, ask again with the goals and the pool that are left, and one session fewer.",
        "pace-assumptions",
    )
    if not tests:
        return [note("Make no test this session: save your dice.", "growth-pool"), again]
    steps = {}
    for spot, test in tests.items():
        stage, pool, _ = downtime.spots[spot]
        stake = f"{test.stake} of {dice_count(pool)}"
        stake += f": {goals[stage].title}" if len(goals) > 1 else ""
        steps[spot] = stake, Fraction(test.ways, test.rolls), test.won, test.lost
    return [steps_table(steps, lambda spot: "Done" if spot == DONE else "Save"), again]


def _least_covering(chances: dict[int, Fraction], share: Fraction) -> int:
    running = zip(chances, accumulate(chances.values()), strict=True)
    return next(amount for amount, so_far in running if so_far >= share)


def _burned_chart(chances: dict[int, Fraction]) -> Block:
    low, high = min(chances), _least_covering(chances, _NEARLY_ALL)
    labels, bars = in_bars(chances, range(low, high + 1, (high - low) // _MOST_BARS + 1))
    return chart("Resources and Relics burned", "Burned", labels, {"Chance": bars})


def burned(course: Course) -> Work[list[Block]]:
    supplies, dice = course.mean_burned()
    means = [("Dice, after refunds", f"{decimal(dice)} on average")]
    counting = note(
        "This counts what passes use up too, and campaigns that fall short. "
        "Play stops once there is no chance left.",
        "pace-assumptions",
    )
    if not supplies:
        return [facts(*means), counting]
    chances = yield from course.supplies_burned()
    likely = f"{decimal(supplies)} on average; at most {_least_covering(chances, NINE_IN_TEN)}"
    means.insert(0, ("Resources and Relics", f"{likely}, nine times in ten"))
    yield
    return [facts(*means), _burned_chart(chances), counting]


def _by_income(n: Numbers, terms: Terms, sessions: int) -> Work[dict[int, Fraction]]:
    downtime, chances = (yield from map_downtime(n, terms)), {}
    for income in range(1, n.most_income + 1):
        chances[income] = yield from Campaign(downtime, income).chance(sessions)
    return chances


def income_by_agony(n: Numbers, terms: Terms, sessions: int, wanted: int) -> Work[list[Block]]:
    """Shows the GM the income that each Agony needs. `wanted` is a percentage."""
    columns, least = {}, {}
    for agony in sorted({*range(n.top_agony + 1), terms.agony}):
        columns[agony] = yield from _by_income(n, terms._replace(agony=agony), sessions)
        enough = (income for income, chance in columns[agony].items() if chance * 100 >= wanted)
        least[agony] = next(enough, None)

    def chance_at(income: int, agony: int) -> Cell:
        asked = campaign_question(n, terms._replace(agony=agony), income, sessions)
        return chance_cell(columns[agony][income], question=asked, best=income == least[agony])

    own, enough_here = columns[terms.agony], least[terms.agony]
    aim = f"{wanted}% within {counted(sessions, 'session')}"
    why = ""
    if enough_here:
        text = f"the least income for {aim} is {dice_count(enough_here)} a session"
    else:
        enough_here = n.most_income
        text = f"no income reaches {aim}, not even {dice_count(enough_here)} a session"
        limit = (yield from least_income(n, terms, sessions, wanted)).limit
        why = f" Here {limit_phrase(n, limit)}."
    rows: list[list[str | Cell]] = [
        [str(income), *(chance_at(income, agony) for agony in columns)] for income in own
    ]
    rows.append(["Least", *(cell(str(least[agony] or "—")) for agony in columns)])
    text = f"At Agony {terms.agony}, {text}: {percent(own[enough_here])}.{why}"
    heads = ["Dice", *map(str, columns)]
    title = f"Within {counted(sessions, 'session')}: dice a session (down) and Agony (across)"
    return [note(text, "growth-pace", tone="advice"), table(title, heads, rows)]
