"""The chance of passing some goals in order, over a campaign."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations

from rules.core.blocks import Block, chance_headline, chart
from rules.core.calculator import Answer, Calculator, Detail, Wording
from rules.core.inputs import Choice, Number, Option, Values
from rules.core.readings import other_readings
from rules.core.wording import counted, listed, percent
from rules.core.work import Work
from rules.relics import fields, kinds
from rules.relics.calculators import pace_advice, pace_details
from rules.relics.calculators.shared import first_test, kept_pool_note, usual_phrases
from rules.relics.fields import AGONY, ETHOS, GOALS, RESOURCES
from rules.relics.numbers import Numbers
from rules.relics.odds.campaign import Campaign, Course, best_course, plan_campaign
from rules.relics.odds.downtime import Terms
from rules.relics.odds.typical_questions import example_goal, pace_question
from rules.relics.text.phrases import dice_count

_RANKED = {"Power": kinds.RANK_UP, "Faction": kinds.FACTION}
_FOR_THE_GM = "For the GM: dice a session against Agony"

# `build` gives the first two their limits.
INCOME = Number("income", "Dice a session", low=1, high=1)
SESSIONS = Number("sessions", "Sessions", low=1, high=1)
WANTED = Number("wanted", "Wanted chance, %", "90", panel=_FOR_THE_GM, low=1, high=99)


def _terms(n: Numbers, values: Values) -> Terms:
    goals = [n.goal(goal_id) for goal_id in values.read(GOALS)]
    return Terms(
        goals,
        values.read(AGONY),
        values.read(RESOURCES),
        fields.readings_of(values),
        values.read(ETHOS),
        fields.pool_of(values),
    )


def _campaign(n: Numbers, values: Values) -> Work[Campaign]:
    return plan_campaign(n, _terms(n, values), values.read(INCOME))


def _chance(n: Numbers, values: Values) -> Work[Fraction]:
    return (yield from (yield from _campaign(n, values)).chance(values.read(SESSIONS)))


def _course(n: Numbers, values: Values) -> Work[Course]:
    return (yield from best_course((yield from _campaign(n, values)), values.read(SESSIONS)))


def _chance_beside(asked: Campaign, values: Values) -> Work[Fraction]:
    """Returns the chance under another reading, which often changes no test."""
    other = yield from _campaign(asked.n, values)
    alike = (
        other.downtime.spots == asked.downtime.spots
        and other.downtime.openings == asked.downtime.openings
    )
    return (yield from (asked if alike else other).chance(values.read(SESSIONS)))


def _by_session(campaign: Campaign, sessions: int, last: int) -> Work[Block]:
    chances = {}
    for session in range(1, last + 1):
        chances[session] = yield from campaign.chance(session)
    title = "Best chance of being done by each session"
    return chart(title, "Session", chances, {"Chance": chances.values()}, mark=(sessions, "asked"))


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    campaign, sessions = (yield from _campaign(n, values)), values.read(SESSIONS)
    chance = yield from campaign.chance(sessions)
    what = "to pass" if len(values.read(GOALS)) == 1 else "to pass them all"
    blocks: list[Block] = [chance_headline(chance, f"{what} within {counted(sessions, 'session')}")]
    blocks += kept_pool_note(n, values)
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
        blocks += yield from pace_advice.why_no_better(campaign, sessions, values.read(WANTED))
    else:
        blocks.append((yield from pace_advice.what_it_lacks(campaign, sessions)))
    beside = partial(_chance_beside, campaign)
    blocks += yield from other_readings(fields.SWITCHES, values, chance, beside, percent)
    if first:
        last = max(sessions, nearly_sure or n.most_sessions)
        blocks.append((yield from _by_session(campaign, sessions, last)))
    extras = {"spend": test.stake if test else 0, "even_by": even, "nine_in_ten_by": nearly_sure}
    roll = first_test(values, campaign.terms.goals[0], test.stake) if test else None
    return Answer(blocks, chance, extras, roll)


def _steps(n: Numbers, values: Values) -> Work[list[Block]]:
    return pace_details.first_downtime((yield from _course(n, values)))


def _burned(n: Numbers, values: Values) -> Work[list[Block]]:
    return (yield from pace_details.burned((yield from _course(n, values))))


def _for_the_gm(n: Numbers, values: Values) -> Work[list[Block]]:
    asked = values.read(SESSIONS), values.read(WANTED)
    return pace_details.income_by_agony(n, _terms(n, values), *asked)


def _climbs(n: Numbers) -> Iterator[Option]:
    """Returns every run of two or more Ranks that a Power or a Faction has a goal for."""
    for name, kind in _RANKED.items():
        steps = {goal.rank: goal.id for goal in n.goals if goal.kind == kind}
        for low, high in combinations(sorted(steps), 2):
            ranks = range(low, high + 1)
            if set(ranks) <= steps.keys() and len(ranks) <= n.most_campaign_goals:
                span = f"Rank {low - 1} → {high}" if low > 1 else f"from nothing to Rank {high}"
                yield Option(",".join(steps[rank] for rank in ranks), f"{name} {span}", name)


def _wording(n: Numbers, values: Values) -> Wording:
    ids = values.read(GOALS)
    climbs = {option.value: option.label for option in _climbs(n)}
    goals = climbs.get(",".join(ids)) or listed(n.goal(goal).title for goal in ids)
    phrases = {INCOME.name: f"{dice_count(values.read(INCOME))} a session", SESSIONS.name: ""}
    subject = f"{goals} within {counted(values.read(SESSIONS), 'session')}"
    return Wording(subject, phrases | usual_phrases(values))


def build(n: Numbers) -> Calculator:
    fresh = example_goal(n.personal_goals, "swap-motto")
    hint = "Resources or Relics that can be spent in each session, on all goals together"
    climbs = Choice("goal", "Several Ranks in a row", panel=fields.MORE, options=tuple(_climbs(n)))
    return Calculator(
        id="growth-pace",
        title="Growth pace",
        summary="How many sessions some goals will take, and how many dice a GM should hand out.",
        fields=(
            fields.goals_field(n, n.most_campaign_goals, fresh),
            replace(INCOME, high=n.most_income),
            replace(SESSIONS, high=n.most_sessions),
            replace(fields.pool_field(n), default="0", hint="Before this session’s dice"),
            fields.kept_pool_field(n),
            AGONY,
            replace(fields.supplies_field(n), label="Resources a session", hint=hint),
            WANTED,
            fields.ethos_field(n, in_panel=True),
            *fields.SWITCHES,
        ),
        example=pace_question(n, example_goal(n.personal_goals, "power-3")).inputs,
        answer=partial(_answer, n),
        details=(
            Detail("steps", "This session, step by step", partial(_steps, n)),
            Detail("burned", "Resources and dice burned", partial(_burned, n)),
            Detail("income", _FOR_THE_GM, partial(_for_the_gm, n)),
        ),
        wording=partial(_wording, n),
        chance_only=partial(_chance, n),
        replaces=fields.POOL_IS_KEPT,
        picks=(climbs,) if climbs.options else (),
    )
