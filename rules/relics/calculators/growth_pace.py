"""The chance of passing some goals in order, over a campaign."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement

from rules.core.blocks import Block, chance_headline, chart
from rules.core.calculator import Answer, Calculator, Detail
from rules.core.inputs import Choice, Number, Option, Series, Values
from rules.core.readings import other_readings
from rules.core.wording import counted, percent
from rules.core.work import Work
from rules.relics import fields, kinds
from rules.relics.calculators import pace_advice, pace_details
from rules.relics.calculators.shared import roll_inputs
from rules.relics.growth import Readings
from rules.relics.numbers import Numbers
from rules.relics.odds.campaign import Campaign, Course, best_course
from rules.relics.odds.downtime import Terms, map_downtime
from rules.relics.odds.typical_questions import example_goal, pace_question

_RANKED = {"Power": kinds.RANK_UP, "Faction": kinds.FACTION}
_WANTED = Number(
    "wanted", "Wanted chance, %", "90", "For the GM’s table", fields.MORE, low=1, high=99
)


def _terms(n: Numbers, values: Values) -> Terms:
    goals = [n.goal(goal_id) for goal_id in values["goal"]]
    return Terms(goals, values["agony"], values["resources"], Readings.of(values), values["ethos"])


def _campaign(n: Numbers, values: Values) -> Work[Campaign]:
    downtime = yield from map_downtime(n, _terms(n, values))
    return Campaign(downtime, values["pool"], values["income"])


def _course(n: Numbers, values: Values) -> Work[Course]:
    return (yield from best_course((yield from _campaign(n, values)), values["sessions"]))


def _chance_beside(asked: Campaign, values: Values) -> Work[Fraction]:
    """Under another reading, which often changes no test."""
    other = yield from _campaign(asked.downtime.n, values)
    alike = (
        other.downtime.spots == asked.downtime.spots
        and other.downtime.openings == asked.downtime.openings
    )
    return (yield from (asked if alike else other).chance(values["sessions"]))


def _by_session(campaign: Campaign, sessions: int, last: int) -> Work[Block]:
    chances = {}
    for session in range(1, last + 1):
        chances[session] = yield from campaign.chance(session)
    title = "Chance of being done, playing for each deadline"
    return chart(title, "Session", chances, {"Chance": chances.values()}, mark=(sessions, "asked"))


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    campaign, sessions = (yield from _campaign(n, values)), values["sessions"]
    chance = yield from campaign.chance(sessions)
    what = "to pass" if len(values["goal"]) == 1 else "to pass them all"
    blocks: list[Block] = [chance_headline(chance, f"{what} within {counted(sessions, 'session')}")]
    first = yield from pace_advice.first_session(campaign)
    even = yield from pace_advice.first_session(campaign, pace_advice.EVEN)
    nearly_sure = yield from pace_advice.first_session(campaign, pace_advice.NINE_IN_TEN)
    if first:
        blocks.append((yield from pace_advice.how_long(campaign, even, nearly_sure)))
    test = None
    if chance:
        course = yield from best_course(campaign, sessions)
        test = course.sessions[0][campaign.start].test
        blocks.append(pace_advice.what_to_do(course))
    else:
        blocks.append((yield from pace_advice.what_it_lacks(campaign, values["pool"], sessions)))
    beside = partial(_chance_beside, campaign)
    blocks += yield from other_readings(fields.SWITCHES, values, chance, beside, percent)
    if first:
        last = max(sessions, nearly_sure or n.most_sessions)
        blocks.append((yield from _by_session(campaign, sessions, last)))
    figures = {"spend": test.stake if test else 0, "even_by": even, "nine_in_ten_by": nearly_sure}
    now = {**values, "goal": values["goal"][0], "dice": figures["spend"]}
    roll = roll_inputs(now, "goal", "dice", "agony", "ethos") if test else None
    return Answer(blocks, chance, figures, roll)


def _steps(n: Numbers, values: Values) -> Work[list[Block]]:
    return pace_details.first_downtime((yield from _course(n, values)))


def _burned(n: Numbers, values: Values) -> Work[list[Block]]:
    return (yield from pace_details.burned((yield from _course(n, values))))


def _for_the_gm(n: Numbers, values: Values) -> Work[list[Block]]:
    asked = (values["pool"], values["sessions"], values["wanted"])
    return pace_details.income_by_agony(n, _terms(n, values), *asked)


def _climbs(n: Numbers) -> Iterator[Option]:
    """Every run of Ranks that a Power or a Faction has a goal for."""
    for name, kind in _RANKED.items():
        steps = {goal.rank: goal.id for goal in n.goals if goal.kind == kind}
        for low, high in combinations_with_replacement(sorted(steps), 2):
            ranks = range(low, high + 1)
            if set(ranks) <= steps.keys() and len(ranks) <= n.most_campaign_goals:
                span = f"Rank {low - 1} → {high}" if low > 1 else f"from nothing to Rank {high}"
                yield Option(",".join(steps[rank] for rank in ranks), f"{name} {span}", name)


def build(n: Numbers) -> Calculator:
    goal = fields.goal_field(n, n.personal_goals)
    fresh = example_goal(n.personal_goals, "swap-motto").id
    hint = "Resources or Relics that can be spent in each session, on all goals together"
    climbs = tuple(_climbs(n))
    return Calculator(
        id="growth-pace",
        title="Growth pace",
        asks="Over a campaign",
        summary="How many sessions some goals will take, and how many dice a GM should hand out.",
        fields=(
            Series("goal", "Goal", item=goal, most=n.most_campaign_goals, row="Goal", fresh=fresh),
            Number("income", "Dice a session", low=1, high=n.most_income),
            Number("sessions", "Sessions", low=1, high=n.most_sessions),
            replace(fields.pool_field(n), default="0", hint="Before this session’s dice"),
            fields.agony_field(n),
            replace(fields.supplies_field(n), label="Resources a session", hint=hint),
            _WANTED,
            fields.ethos_field(n, in_panel=True),
            *fields.SWITCHES,
        ),
        example=pace_question(n, example_goal(n.personal_goals, "power-3")).inputs,
        answer=partial(_answer, n),
        details=(
            Detail("steps", "This session, step by step", partial(_steps, n)),
            Detail("burned", "Resources and dice burned", partial(_burned, n)),
            Detail("income", "For the GM: dice a session against Agony", partial(_for_the_gm, n)),
        ),
        picks=(Choice("goal", "From Rank, to Rank", options=climbs),) if climbs else (),
    )
