"""What a sheet gives to each calculator, and what it says of its assumptions."""

from functools import partial

from rules.core.blocks import Inputs, Json
from rules.core.inputs import Choice, Option
from rules.core.play.sheet import RollLink, SheetOffer
from rules.core.play.turn import accepts
from rules.relics.fields import largest_pool, pool_inputs, write_stock
from rules.relics.growth import ethos_matters, prerequisites
from rules.relics.odds.typical_questions import commas
from rules.relics.play import offers
from rules.relics.play.chances import offer_chance, prospect
from rules.relics.play.offers import Offer
from rules.relics.play.roll_form import SUPPLY_INPUTS, readings_of
from rules.relics.play.situation import Situation, Supply, situation
from rules.relics.play.state import PC, Turn

_NOUNS = {"powers": "Power", "factions": "Faction", "items": "item", "ethos": "Ethos"}


def _cohort_inputs(now: Situation) -> Inputs:
    """Has every member give the least. It gives nothing until enough members are known."""
    if now.cohort_size is None:
        return {}
    stakes, agonies = [now.n.min_stake] * now.cohort_size, [each.agony for each in now.members]
    return {"members": str(now.cohort_size), "dice": commas(stakes), "agony": commas(agonies)}


def pick_name(place: int) -> str:
    return f"for_{place + 1}"


def _offers_meant(turn: Turn, now: Situation, pc: PC) -> tuple[list[Offer], list[Choice]]:
    """Returns the thing that each goal is for: the reader's pick, or else the likeliest to pass."""
    every, meant, picks = offers.offers_for(now), list[Offer](), []
    for place, goal_id in enumerate(str(turn.inputs.get("goal", "")).split(",")):
        fitting = [offer for offer in every if offer.goal.id == goal_id.strip()]
        fitting = [offer for offer in fitting if offer not in meant] or fitting
        if not fitting:
            continue
        offer = max(fitting, key=partial(offer_chance, now, pc, readings=readings_of(turn)))
        if len(fitting) > 1:
            label = f"Which {_NOUNS[offer.goal.kind.works_on]}?"
            options = tuple(Option(each.value, each.title) for each in fitting)
            pick = Choice(pick_name(place), label, offer.value, options=options)
            picked = turn.read(pick) if accepts(pick, turn.inputs.get(pick.name)) else offer.value
            offer = next(each for each in fitting if each.value == picked)
            picks.append(Choice(pick.name, label, picked, options=options))
        meant.append(offer)
    return meant, picks


def _in_steps(turn: Turn, now: Situation, meant: list[Offer]) -> list[Offer] | None:
    """A goal with nothing on the sheet to work on takes what another goal of the plan will give."""
    waits_for = prerequisites(now.n, [offer.goal for offer in meant])
    is_needed = any(offers.lacks_target(now, meant[place]) for place in waits_for)
    if not waits_for or not (is_needed or turn.inputs.get("in_steps") == "on"):
        return None

    def step(place: int) -> Offer:
        if place not in waits_for:
            return meant[place]
        goal, before = meant[place].goal, step(waits_for[place])
        is_listed = before.goal.kind.works_on == goal.kind.works_on
        return before._replace(goal=goal) if is_listed else Offer(goal)

    return list(map(step, range(len(meant))))


def _places_paid_for(now: Situation, meant: list[Offer], supply: Supply) -> list[int]:
    return [at for at, offer in enumerate(meant) if supply in offers.supplies(now, offer)]


def _shared_stock(now: Situation, meant: list[Offer]) -> str:
    """Lists each thing held, by the goals that it could pay for."""
    suited = [offers.supplies(now, offer) for offer in meant]
    held = [_places_paid_for(now, meant, supply) for supply in now.supplies]
    if now.cohort_is_away:
        # As for one goal, a Cohort on another phone is taken to hold one of what is needed.
        held += [
            [at] for at, offer in enumerate(meant) if offer.goal.uses_supply and not suited[at]
        ]
    # No plan makes more tests than this, so more things of one sort change nothing.
    most_tests = largest_pool(now.n)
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


def _roll_link(now: Situation, meant: list[Offer], answer: Json) -> RollLink | None:
    """The roll is for the thing that the answer was for, and pays as the plan would."""
    if now.pc is None or not meant:
        return None
    offer, roll, agony = meant[answer.get("first_place", 0)], dict(answer["roll"]), now.pc["agony"]
    roll["goal"] = offer.value
    for supply in offers.supplies(now, offer):
        if _places_paid_for(now, meant, supply) == answer.get("paid_with"):
            roll.setdefault(SUPPLY_INPUTS[supply.store], supply.key)
    if (asked := roll.pop("agony")) != str(agony):
        return RollLink(roll, f"With Agony {agony}, not {asked}")
    ethos = offers.item_ethos(now, offer)
    if ethos_matters(now.n, offer.goal) and ethos not in ("", roll["ethos"]):
        return RollLink(
            roll, f"{offer.subject} has {'the' if ethos == 'same' else 'a'} {ethos} Ethos"
        )
    return RollLink(roll)


def calculator_inputs(turn: Turn, calculator: str) -> SheetOffer:
    now = situation(turn)
    if calculator == "cohort-odds":
        return SheetOffer(_cohort_inputs(now))
    if now.pc is None:
        return SheetOffer({}, roll=partial(_roll_link, now, []))
    pool, inputs = now.pc["pool"], {"agony": str(now.pc["agony"])}
    if calculator == "growth-odds":
        inputs["dice"] = str(min(pool, now.n.max_stake))
    else:
        inputs |= pool_inputs(now.n, pool)
    meant, picks = _offers_meant(turn, now, now.pc)
    if steps := _in_steps(turn, now, meant):
        later = {pick_name(at) for at, offer in enumerate(meant) if offer != steps[at]}
        meant, picks = steps, [pick for pick in picks if pick.name not in later]
        inputs["in_steps"] = "on"
    if ethos := next(filter(None, (offers.item_ethos(now, offer) for offer in meant)), ""):
        inputs["ethos"] = ethos
    notes = [f"This is for {each.subject}." for each in meant if each.subject and len(meant) == 1]
    if calculator == "growth-plan" and meant:
        planned, warnings = _plan_inputs(turn, now, now.pc, meant)
        inputs, notes = inputs | planned, warnings + notes
    return SheetOffer(inputs, notes, picks, roll=partial(_roll_link, now, meant))
