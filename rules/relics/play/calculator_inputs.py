"""What a sheet gives to each calculator, and what it says of its assumptions."""

from rules.core.blocks import Inputs
from rules.core.inputs import Choice, Option
from rules.core.play.sheet import SheetOffer
from rules.core.play.turn import accepts
from rules.relics.fields import write_stock
from rules.relics.odds.typical_questions import commas
from rules.relics.play import offers
from rules.relics.play.chances import best_offer, prospect
from rules.relics.play.offers import Offer
from rules.relics.play.roll_form import readings_of
from rules.relics.play.situation import Situation, situation
from rules.relics.play.state import PC, Turn

_NOUNS = {"powers": "Power", "factions": "Faction", "items": "item", "ethos": "Ethos"}


def _cohort_inputs(now: Situation) -> Inputs:
    """Has every member give the least. It gives nothing until enough members are known."""
    if now.cohort_size is None:
        return {}
    stakes, agonies = [now.n.min_stake] * now.cohort_size, [each.agony for each in now.members]
    return {"members": str(now.cohort_size), "dice": commas(stakes), "agony": commas(agonies)}


def _offers_meant(turn: Turn, now: Situation, pc: PC) -> tuple[list[Offer], list[Choice]]:
    """Returns the thing that each goal is for: the reader's pick, or else the likeliest to pass."""
    every, meant, picks = offers.offers_for(now), list[Offer](), []
    for place, goal_id in enumerate(str(turn.inputs.get("goal", "")).split(","), 1):
        fitting = [offer for offer in every if offer.goal.id == goal_id.strip()]
        fitting = [offer for offer in fitting if offer not in meant] or fitting
        if not fitting:
            continue
        offer = best_offer(now, pc, fitting, readings_of(turn))
        if len(fitting) > 1:
            label = f"Which {_NOUNS[offer.goal.kind.works_on]}?"
            options = tuple(Option(each.value, each.title) for each in fitting)
            pick = Choice(f"for_{place}", label, offer.value, options=options)
            picked = turn.read(pick) if accepts(pick, turn.inputs.get(pick.name)) else offer.value
            offer = next(each for each in fitting if each.value == picked)
            picks.append(Choice(pick.name, label, picked, options=options))
        meant.append(offer)
    return meant, picks


def _shared_stock(now: Situation, meant: list[Offer]) -> str:
    """Lists each thing held, by the goals that it could pay for."""
    suited = [offers.supplies(now, offer) for offer in meant]
    held = [[at for at, each in enumerate(suited) if supply in each] for supply in now.supplies]
    if now.cohort_is_away:
        # As for one goal, a Cohort on another phone is taken to hold one of what is needed.
        held += [
            [at] for at, offer in enumerate(meant) if offer.goal.uses_supply and not suited[at]
        ]
    # No plan makes more tests than this, so more things of one sort change nothing.
    most_tests = now.n.pool_cap
    useful = [
        goals for at, goals in enumerate(held) if goals and held[:at].count(goals) < most_tests
    ]
    return write_stock(useful)


def _plan_inputs(
    turn: Turn, now: Situation, pc: PC, meant: list[Offer]
) -> tuple[Inputs, list[str]]:
    prospects = [prospect(now, pc, offer, readings_of(turn)) for offer in meant]
    inputs = {"failed": "on" if prospects[0].failed else "off"}
    paid = [each.supplies for each in prospects if each.goal.uses_supply]
    if len(paid) > 1:
        inputs["stock"] = _shared_stock(now, meant)
    elif paid:
        inputs["resources"] = str(paid[0])
    notes = [
        f"“{offer.title}” has failed this downtime. List it first, so that its retry limit counts."
        for offer, each in zip(meant[1:], prospects[1:], strict=True)
        if each.failed
    ]
    return inputs, notes


def calculator_inputs(turn: Turn, calculator: str) -> SheetOffer:
    now = situation(turn)
    if calculator == "cohort-odds":
        return SheetOffer(_cohort_inputs(now))
    if now.pc is None:
        return SheetOffer({})
    inputs = {"pool": str(now.pc["pool"]), "agony": str(now.pc["agony"])}
    if calculator == "growth-odds":
        inputs["dice"] = str(min(int(inputs.pop("pool")), turn.n.max_stake))
    meant, picks = _offers_meant(turn, now, now.pc)
    if ethos := next(filter(None, (offers.item_ethos(now, offer) for offer in meant)), ""):
        inputs["ethos"] = ethos
    if calculator != "growth-plan" or not meant:
        return SheetOffer(inputs, picks=picks if ethos else ())
    planned, notes = _plan_inputs(turn, now, now.pc, meant)
    notes += [
        f"This is for {offer.subject}." for offer in meant if offer.subject and len(meant) == 1
    ]
    return SheetOffer(inputs | planned, notes, picks)
