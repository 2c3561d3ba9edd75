"""The odds that a sheet shows. They come from the same functions as the calculators'."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.blocks import Inputs
from rules.core.house_rules import as_inputs
from rules.core.records import Question
from rules.core.work import Work, finish
from rules.relics.fields import largest_pool, pool_inputs
from rules.relics.growth import Readings, lacks_agony, modifiers_for
from rules.relics.numbers import Numbers
from rules.relics.odds.cohort_stakes import CohortStakes, best_stakes
from rules.relics.odds.distribution import spreading
from rules.relics.odds.planner import Planner
from rules.relics.odds.typical_questions import question
from rules.relics.placement import place_bonuses
from rules.relics.play import offers
from rules.relics.play.offers import Offer
from rules.relics.play.roll import Attempt
from rules.relics.play.situation import Situation
from rules.relics.play.state import PC
from rules.relics.records import Goal


def is_too_slow(n: Numbers, attempt: Attempt) -> bool:
    return attempt.readings.stacks and attempt.dice > n.most_stacked_dice


def test_chance(n: Numbers, attempt: Attempt, dice: int) -> Work[Fraction]:
    if lacks_agony(attempt.offer.goal, attempt.agonies[0]):
        return Fraction(0)
    spread = yield from spreading(n, dice, attempt.agonies, attempt.readings, attempt.extra_rank)
    return spread.at_least(attempt.needed)


def can_pass(n: Numbers, attempt: Attempt) -> bool:
    """The highest faces usually show that it can, without the odds."""
    dice, readings = attempt.dice, attempt.readings
    modifiers = modifiers_for(n, dice, attempt.agonies, readings, attempt.extra_rank)
    highest = place_bonuses(n, [n.sides] * dice, modifiers, readings.stacks)
    if sum(die.successes for die in highest) >= attempt.needed or is_too_slow(n, attempt):
        return True
    spread = finish(spreading(n, dice, attempt.agonies, readings, attempt.extra_rank))
    return spread.at_least(attempt.needed) > 0


class Prospect(NamedTuple):
    """One growth in this downtime, retries included: all that the sheet knows of it."""

    n: Numbers
    goal: Goal
    pool: int
    agony: int
    supplies: int
    failed: bool
    ethos: str
    readings: Readings

    def question(self, house_rules: Inputs) -> Question:
        return question(
            "growth-plan",
            goal=self.goal.id,
            **pool_inputs(self.n, self.pool),
            agony=self.agony,
            resources=self.supplies,
            failed="on" if self.failed else "off",
            ethos=self.ethos,
            **self.readings._asdict(),
            **as_inputs(house_rules),
        )


def prospect(
    now: Situation, pc: PC, offer: Offer, readings: Readings, ethos: str = "", words: str = ""
) -> Prospect:
    """A Cohort on another phone is taken to hold one of what is needed."""
    n, held = now.n, len(offers.supplies(now, offer))
    unknown = not offer.goal.uses_supply or now.cohort_is_away
    return Prospect(
        n,
        offer.goal,
        pool=min(pc["pool"], largest_pool(n)),
        agony=pc["agony"],
        supplies=min(held, n.most_supplies) or int(unknown),
        failed=offers.has_failed(now, offer, words),
        ethos=ethos or offers.item_ethos(now, offer) or "same",
        readings=readings,
    )


@lru_cache(maxsize=1024)
def best_plan(at: Prospect) -> tuple[Fraction, int]:
    """Gives the best plan's chance, and its first stake, which is 0 if no test is worth making."""
    planner = Planner(at.n, [at.goal], at.readings, at.ethos)
    plan = finish(planner.best(planner.start(at.pool, at.agony, at.supplies, failed=at.failed)))
    return plan.chance, plan.move.stake if plan.move else 0


def offer_chance(now: Situation, pc: PC, offer: Offer, readings: Readings) -> Fraction:
    if offers.why_shut(now, offer):
        return Fraction(0)
    return best_plan(prospect(now, pc, offer, readings))[0]


# Answers of `cohort_stakes` are kept, since a board is drawn again at every tap.
_known_stakes: dict[object, CohortStakes | None] = {}


def cohort_stakes(
    n: Numbers, needed: int, members: tuple[tuple[int, int], ...], readings: Readings
) -> Work[CohortStakes | None]:
    """Finds the best stakes from each member's pool and Agony."""
    key = (n, needed, members, readings)
    if key not in _known_stakes:
        _known_stakes[key] = yield from best_stakes(n, needed, members, readings)
    return _known_stakes[key]
