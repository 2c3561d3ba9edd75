"""The odds that a sheet shows. They come from the same functions as the calculators'."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.play.state import Inputs
from rules.core.records import Question
from rules.core.work import Work, finish
from rules.relics.growth import Readings, lacks_agony, modifiers_for
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import spreading
from rules.relics.odds.planner import Planner
from rules.relics.odds.typical_questions import commas, question
from rules.relics.placement import place_bonuses
from rules.relics.play import offers
from rules.relics.play.character import cohort_is_away, pc_of, roster
from rules.relics.play.offers import Offer
from rules.relics.play.roll import Attempt
from rules.relics.play.state import PC, Scene, Turn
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

    goal: Goal
    pool: int
    agony: int
    supplies: int
    failed: bool
    ethos: str
    readings: Readings

    def question(self) -> Question:
        return question(
            "growth-plan",
            goal=self.goal.id,
            pool=self.pool,
            agony=self.agony,
            resources=self.supplies,
            failed="on" if self.failed else "off",
            ethos=self.ethos,
            **self.readings._asdict(),
        )


def prospect(
    scene: Scene, pc: PC, offer: Offer, readings: Readings, ethos: str = "", words: str = ""
) -> Prospect:
    """A Cohort on another phone is taken to hold one of what is needed."""
    n, held = scene.n, len(offers.supplies(scene, offer))
    unknown = not offer.goal.uses_supply or cohort_is_away(scene)
    return Prospect(
        offer.goal,
        pool=min(pc["pool"], n.pool_cap),
        agony=pc["agony"],
        supplies=min(held, n.most_supplies) or int(unknown),
        failed=offers.has_failed(scene, offer, words),
        ethos=ethos or offers.item_ethos(scene, offer) or "same",
        readings=readings,
    )


@lru_cache(maxsize=1024)
def best_plan(n: Numbers, at: Prospect) -> tuple[Fraction, int]:
    """Its chance, and the first stake, which is 0 when no test is worth making."""
    planner = Planner(n, [at.goal], at.readings, at.ethos)
    plan = finish(planner.best(planner.start(at.pool, at.agony, at.supplies, failed=at.failed)))
    return plan.chance, plan.move.stake if plan.move else 0


def _cohort_inputs(turn: Turn) -> Inputs:
    """Every member contributing the least. Nothing, until enough members are known."""
    agonies = [agony for _, agony in roster(turn)]
    if len(agonies) < turn.n.min_contributors:
        return {}
    stakes = [turn.n.min_stake] * len(agonies)
    return {"members": str(len(agonies)), "dice": commas(stakes), "agony": commas(agonies)}


def calculator_inputs(turn: Turn, calculator: str) -> Inputs:
    n, pc = turn.n, pc_of(turn)
    if calculator == "cohort-odds":
        return _cohort_inputs(turn)
    if pc is None:
        return {}
    inputs = {"pool": str(pc["pool"]), "agony": str(pc["agony"])}
    if calculator == "growth-odds":
        inputs["dice"] = str(max(n.min_stake, min(int(inputs.pop("pool")), n.max_stake)))
    every, wanted = offers.offers_for(turn), str(turn.inputs.get("goal", "")).split(",")
    # Of several things that a goal could be for, one that has failed, so as not to overstate.
    every.sort(key=lambda offer: not offers.has_failed(turn, offer))
    asked = [found for id in wanted for found in [o for o in every if o.goal.id == id][:1]]
    if ethos := next(filter(None, (offers.item_ethos(turn, offer) for offer in asked)), ""):
        inputs["ethos"] = ethos
    if calculator == "growth-plan" and asked:
        prospects = [prospect(turn, pc, offer, Readings()) for offer in asked]
        inputs["failed"] = "on" if prospects[0].failed else "off"
        if paid := [each.supplies for each in prospects if each.goal.uses_supply]:
            inputs["resources"] = str(min(paid))
    return inputs
