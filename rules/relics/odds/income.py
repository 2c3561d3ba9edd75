"""How many dice a session a campaign needs, and what holds it back when none are enough."""

from fractions import Fraction
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.numbers import Numbers
from rules.relics.odds.campaign import Campaign, plan_campaign
from rules.relics.odds.downtime import Downtime, Terms, map_downtime
from rules.relics.records import Limit


class Pace(NamedTuple):
    # `income` is the least dice a session that reach the wanted chance, or None if none do.
    income: int | None
    # `chance` is that with this income, or else the best that any income gives.
    chance: Fraction
    # `limit` says why no income is enough, or is "".
    limit: Limit
    # `best_income` is the least dice a session that give `chance`.
    best_income: int


def chance_under(campaign: Campaign, terms: Terms, sessions: int) -> Work[Fraction]:
    """Returns the chance with the same income, on other terms."""
    other = yield from plan_campaign(campaign.n, terms, campaign.income)
    return (yield from other.chance(sessions))


def least_agony(
    campaign: Campaign, sessions: int, wanted: Fraction = Fraction(0)
) -> Work[tuple[int, Fraction] | None]:
    """Returns the least higher Agony that gives some chance in time, and no less than `wanted`."""
    for agony in range(campaign.terms.agony + 1, campaign.n.most_agony + 1):
        chance = yield from chance_under(campaign, campaign.terms._replace(agony=agony), sessions)
        if chance and chance >= wanted:
            return agony, chance
    return None


def limit_of(downtime: Downtime, sessions: int, wanted_percent: int) -> Work[Limit]:
    """Says what to change where more dice would not help: at best, what alone would be enough."""
    n, terms = downtime.n, downtime.terms
    campaign = Campaign(downtime, n.most_income)
    wanted, chance = Fraction(wanted_percent, 100), (yield from campaign.chance(sessions))
    supplied = chance
    if any(goal.uses_supply for goal in terms.goals):
        if not terms.supplies:
            return "resources"
        plenty = terms._replace(supplies=n.most_supplies)
        supplied = yield from chance_under(campaign, plenty, sessions)
    if chance < wanted <= supplied:
        return "resources"
    if chance < wanted and (yield from least_agony(campaign, sessions, wanted)):
        return "agony"
    if supplied > chance:
        return "resources"
    if not chance and (yield from least_agony(campaign, sessions)):
        return "agony"
    return "cap" if downtime.has_hope else "agony"


def least_income(n: Numbers, terms: Terms, sessions: int, wanted_percent: int) -> Work[Pace]:
    """The chance never falls as the income rises, so the highest income gives the best."""
    downtime = yield from map_downtime(n, terms)
    best = yield from Campaign(downtime, n.most_income).chance(sessions)
    wanted = Fraction(wanted_percent, 100)
    for income in range(1, n.most_income + 1):
        chance = yield from Campaign(downtime, income).chance(sessions)
        if chance >= wanted:
            return Pace(income, chance, "", income)
        if chance == best:
            break
    if n.pool_cap > n.most_income:
        fullest = yield from Campaign(downtime, n.pool_cap).chance(sessions)
        if fullest > best:
            return Pace(None, best, "income", income)
    limit = yield from limit_of(downtime, sessions, wanted_percent)
    return Pace(None, best, limit, income)
