"""A campaign in words: how long it takes, what to do now, and what a hopeless one lacks."""

from fractions import Fraction

from rules.core.blocks import Block, note
from rules.core.records import Question
from rules.core.wording import counted, listed, percent
from rules.core.work import Work
from rules.relics.fields import pool_inputs
from rules.relics.numbers import Numbers
from rules.relics.odds.campaign import Campaign, Course
from rules.relics.odds.downtime import Terms
from rules.relics.odds.income import chance_under, least_agony, limit_of
from rules.relics.odds.typical_questions import pace_question
from rules.relics.text.phrases import dice_count, limit_phrase, supply_name

EVEN, NINE_IN_TEN = Fraction(1, 2), Fraction(9, 10)
_AS_GOOD_AS_SURE = Fraction(999, 1000)


def campaign_question(n: Numbers, terms: Terms, income: int, sessions: int) -> Question:
    return pace_question(
        n,
        *terms.goals,
        income=income,
        sessions=sessions,
        **pool_inputs(n, terms.pool),
        agony=terms.agony,
        resources=terms.supplies,
        ethos=terms.ethos,
        **terms.readings._asdict(),
    )


def first_session(campaign: Campaign, wanted: Fraction = Fraction(0)) -> Work[int | None]:
    """Returns the earliest deadline that gives some chance, and no less than `wanted`."""
    if campaign.downtime.has_hope:
        for sessions in range(1, campaign.n.most_sessions + 1):
            chance = yield from campaign.chance(sessions)
            if chance and chance >= wanted:
                return sessions
    return None


def how_long(campaign: Campaign, even: int | None, nearly_sure: int | None) -> Work[Block]:
    most = campaign.n.most_sessions
    if nearly_sure and even == nearly_sure:
        text = f"Nine in ten by session {nearly_sure}."
    elif nearly_sure:
        text = f"An even chance by session {even}, nine in ten by session {nearly_sure}."
    else:
        at_last = f"{percent((yield from campaign.chance(most)))} by session {most}"
        text = f"An even chance by session {even}, and" if even else "No even chance in sight:"
        text += f" only {at_last}."
    return note(text, "pace-assumptions")


def _after_failures(course: Course, session: int, spot: int) -> list[int]:
    """Returns the stakes of one session's tests, for as long as they fail."""
    stakes = []
    while test := course.sessions[session][spot].test:
        stakes.append(test.stake)
        if test.lost == test.won:
            break
        spot = test.lost
    return stakes


def what_to_do(course: Course) -> Block:
    campaign, downtime = course.campaign, course.campaign.downtime
    goals, spot, session = downtime.terms.goals, campaign.start, 0
    while not (stakes := _after_failures(course, session, spot)):
        spot, session = campaign.saved[spot], session + 1
    first, *retries = stakes
    stake = f"stake {first}" + (f" on “{goals[0].title}”" if len(goals) > 1 else "")
    now, then = (dice_count(downtime.spots[each].pool) for each in (campaign.start, spot))
    text = f"This session, with {now} in your pool: "
    if session:
        text += f"save. In session {session + 1}, with {then}, {stake}."
    elif not retries:
        text += (
            f"{stake}. If it fails, wait for a later session."
            if course.sessions[1:]
            else f"{stake}."
        )
    elif len(retries) > 1 and len(set(retries)) == 1:
        text += f"{stake}. While it fails, retry with {retries[0]}, up to {len(retries)} times."
    else:
        text += f"{stake}. If it fails, retry with {', then '.join(map(str, retries))}."
    return note(text, "growth-stake", "growth-retry", tone="advice")


def why_no_better(campaign: Campaign, sessions: int, wanted: int) -> Work[list[Block]]:
    """Names the limit, if more dice a session would change nothing. `wanted` is a percentage."""
    n, terms = campaign.n, campaign.terms
    chance = yield from campaign.chance(sessions)
    if chance > _AS_GOOD_AS_SURE:
        return []
    fullest = Campaign(campaign.downtime, n.pool_cap)
    if campaign.income < n.pool_cap and (yield from fullest.chance(sessions)) > chance:
        return []
    limit = yield from limit_of(campaign.downtime, sessions, wanted)
    text = f"More dice a session would not help: {limit_phrase(n, limit)}."
    if limit == "agony":
        enough = yield from least_agony(campaign, sessions, Fraction(wanted, 100))
        if enough:
            text += f" Agony {enough[0]} would give {percent(enough[1])}."
    elif limit == "resources":
        more = terms._replace(supplies=terms.supplies + 1)
        better = yield from chance_under(campaign, more, sessions)
        if better > chance:
            text += f" With {more.supplies} a session, it would be {percent(better)}."
    return [note(text, "growth-pace")]


def what_it_lacks(campaign: Campaign, sessions: int) -> Work[Block]:
    """Says what a campaign lacks, when it has no chance in time."""
    n, terms = campaign.n, campaign.terms
    lacking = dict.fromkeys(supply_name(g) for g in terms.goals if g.uses_supply)
    if lacking and not terms.supplies:
        text = f"Each try takes {listed(lacking, 'or')}: allow at least one a session."
        return note(text, "growth-goals", tone="advice")
    if first := (yield from first_session(campaign)):
        text = f"Too soon: the first chance comes in session {first}."
    else:
        text = f"Impossible at Agony {terms.agony}, even in {counted(n.most_sessions, 'session')}."
    within = f"Within {counted(sessions, 'session')}"
    if some := (yield from least_agony(campaign, sessions)):
        text += f" {within} it takes Agony {some[0]} to have a chance ({percent(some[1])})"
        even = yield from least_agony(campaign, sessions, EVEN)
        text += f", and Agony {even[0]} for an even one." if even and even != some else "."
    elif not first:
        some = yield from least_agony(campaign, n.most_sessions)
        text += f" It takes more sessions, and Agony {some[0]}." if some else " No Agony is enough."
    return note(text, "growth-stake", "agony", tone="advice")
