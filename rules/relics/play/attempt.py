"""One try at a growth: read from the roll form, and checked against the sheet."""

from typing import NamedTuple

from rules.core.blocks import Json
from rules.core.inputs import Values, write_values
from rules.core.play import Turn
from rules.core.wording import counted
from rules.relics.fields import reconcile_cohort
from rules.relics.growth import Readings, lacks_agony, may_retry, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count
from rules.relics.play import offers
from rules.relics.play.lists import ranked_name
from rules.relics.play.roll_form import CHEAPEST, contributor_fields, goal_picker, offer_fields
from rules.relics.play.state import is_pc

# The inputs that the form keeps for the next roll. The rest belong to one roll.
_KEPT = ("dice", "agony", "ethos", "members", "stakes", "agonies", "name", "tech")


class Attempt(NamedTuple):
    offer: offers.Offer
    values: Values
    # For each PC who takes part. On a PC's sheet, that PC is the first.
    stakes: tuple[int, ...]
    agonies: tuple[int, ...]
    ethos: str
    needed: int
    # The resource or Relic on the sheet that it takes.
    supply: Json | None
    form: dict[str, str]

    @property
    def readings(self) -> Readings:
        return Readings.of(self.values)

    @property
    def new_name(self) -> str:
        return self.values.get("name") or ""

    @property
    def failure(self) -> Json:
        return self.offer.failure(self.new_name)


def _supply(character: Json | None, offer: offers.Offer, values: Values) -> Json | None:
    if character is None or not offer.goal.uses_supply:
        return None
    choice = values.get("resource") or values.get("relic") or CHEAPEST
    if choice == CHEAPEST:
        return offers.cheapest_supply(character, offer)
    chosen: Json = character[offers.store_for(offer.goal)][int(choice)]
    return chosen


def read_attempt(n: Numbers, turn: Turn) -> Attempt:
    character = turn.state["character"]
    every = offers.offers_for(n, character)
    picked = turn.read([goal_picker(n, character, every)])["goal"]
    offer = next(offer for offer in every if offer.value == picked)
    shown = offer_fields(n, character, [offer])
    values: Values = turn.read(shown)
    if offer.goal.for_cohort:
        values = reconcile_cohort(contributor_fields(n), values)
        stakes, agonies = values["stakes"], values["agonies"]
    else:
        stakes, agonies = (values["dice"],), ((character or values)["agony"],)
    ethos = offers.item_ethos(character, offer) or values.get("ethos", "same")
    needed = successes_needed(n, offer.goal, ethos, values.get("members", 0))
    form = {"goal": picked, **write_values((f for f in shown if f.name in _KEPT), values)}
    supply = _supply(character, offer, values)
    return Attempt(offer, values, stakes, agonies, ethos, needed, supply, form)


def _cohort_objections(character: Json, attempt: Attempt) -> list[str]:
    reasons = []
    listed, typed = len(character.get("members", ())), attempt.values["members"]
    if not is_pc(character) and typed < listed:
        reasons.append(f"The sheet lists {counted(listed, 'member')}, and every one counts.")
    if offers.earlier_failures(character, attempt.failure):
        pools = attempt.values["pools"]
        limit = f"It failed this downtime, and a retry needs {dice_count(attempt.needed)} in the "
        limit += "contributors’ pools together"
        # Whatever else they hold, the pools hold what is staked.
        if pools is None and not may_retry(attempt.needed, sum(attempt.stakes)):
            reasons.append(f"{limit}: enter “Dice in all pools”.")
        elif pools is not None and not may_retry(attempt.needed, pools):
            reasons.append(f"{limit}, not {pools}.")
        elif pools is not None and pools < sum(attempt.stakes):
            reasons.append(f"The pools hold {dice_count(pools)}, fewer than are staked.")
    return reasons


def objections(n: Numbers, character: Json | None, attempt: Attempt) -> list[str]:
    """Why the rules would not allow it."""
    offer, supply = attempt.offer, attempt.supply
    if character is None:
        return (
            ["You have no Agony to remove."]
            if lacks_agony(offer.goal, *attempt.agonies[:1])
            else []
        )
    reasons = []
    if is_pc(character):
        stake = attempt.stakes[0]
        reasons += offers.obstacles(n, character, offer, stake, attempt.ethos, attempt.new_name)
    if supply and not offers.suits(character, offer, supply):
        wanted = offers.supply_wanted(n, character, offer)
        reasons.append(f"It takes {wanted}, not {ranked_name(supply)}.")
    if offer.goal.for_cohort:
        reasons += _cohort_objections(character, attempt)
    if offer.goal.narrative and not attempt.values["narrative"]:
        reasons.append("Its narrative requirement is not marked as met.")
    return reasons
