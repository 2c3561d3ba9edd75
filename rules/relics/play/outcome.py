"""What a test costs and gives. Each function changes the sheet, if any, and says what it did."""

from rules.core.blocks import Json
from rules.relics import kinds
from rules.relics.growth import may_retry, supply_lost_on_failure
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count
from rules.relics.play.attempt import Attempt
from rules.relics.play.lists import ranked_name
from rules.relics.play.offers import earlier_failures, store_for
from rules.relics.play.pool import fill
from rules.relics.play.state import is_pc


def _pay_dice(n: Numbers, character: Json | None, attempt: Attempt, passed: bool) -> list[str]:
    shared = attempt.offer.goal.for_cohort
    said = [f"Spent {dice_count(sum(attempt.stakes))}."]
    if not passed and n.refund:
        whom = ", to a contributor whom the table picks" if shared else ""
        said.append(f"Refunded {dice_count(n.refund)}{whom}.")
    if character and is_pc(character):
        character["pool"] = max(0, character["pool"] - attempt.stakes[0])
        if shared:
            character["refund_open"] = not passed and n.refund > 0
        elif not passed:
            fill(n, character, n.refund)
        said.append(f"That leaves {dice_count(character['pool'])} in your pool.")
    return said


def _pay_supply(character: Json | None, attempt: Attempt, passed: bool) -> list[str]:
    goal, supply = attempt.offer.goal, attempt.supply
    if goal.kind is kinds.FOUND_POWER and not passed:
        return ["The item is kept."]
    if not goal.uses_supply:
        return []
    lost = passed or supply_lost_on_failure(goal, attempt.readings)
    if character and supply and lost:
        character[store_for(goal)].remove(supply)
    if goal.kind is kinds.RANK_UP:
        return [f"Spent {ranked_name(supply) if supply else 'the resource'}."]
    fate = "used up" if passed else "destroyed" if lost else "kept"
    return [f"{ranked_name(supply) if supply else 'The Moon Relic'} is {fate}."]


def _new_power(character: Json, name: str, rank: int, tech: str) -> Json:
    power = {"name": name or "Unnamed Power", "rank": rank, "tech": tech, "stunts": []}
    character["powers"].append(power)
    return power


def _grow_power(n: Numbers, character: Json, attempt: Attempt) -> str:
    """Where the GM allowed a test with nothing on the sheet to work on, the Power is added."""
    offer, name = attempt.offer, attempt.new_name
    goal, target = offer.goal, offer.target(character)
    if goal.kind is kinds.STUNT:
        power = target or _new_power(character, "", min(n.stunt_ranks), "ethertech")
        power["stunts"].append(name or "Unnamed Stunt")
        return f"New Stunt for {power['name']}: {power['stunts'][-1]}."
    if target and goal.kind is kinds.RANK_UP:
        target["rank"] = goal.rank
        return f"{target['name']} is now Rank {goal.rank}."
    tech = "solartech" if goal.kind is kinds.BUILT_POWER else attempt.values.get("tech")
    if target:
        del character["items"][offer.place]
        name, tech = target["name"], target["tech"]
    return f"New Power: {ranked_name(_new_power(character, name, goal.rank, tech or 'ethertech'))}."


def _grow(n: Numbers, character: Json, attempt: Attempt) -> str:
    offer, name = attempt.offer, attempt.new_name
    match offer.goal.kind:
        case kinds.TRAIT | kinds.TACTIC:
            noun = "Tactic" if offer.goal.for_cohort else "trait"
            entry = {"name": name or f"Unnamed {noun}"}
            character["tactics" if offer.goal.for_cohort else "traits"].append(entry)
            return f"New {noun}: {entry['name']}."
        case kinds.MOTTO | kinds.CRY:
            key, noun = ("cry", "Rallying Cry") if offer.goal.for_cohort else ("motto", "Motto")
            character[key] = name
            return f"New {noun}: “{name}”." if name else f"Write the new {noun} on the sheet."
        case kinds.ETHOS:
            place = offer.place or 0
            character["ethos"][place : place + 1] = [name]
            return f"New Ethos: {name}." if name else "Write the new Ethos on the sheet."
        case kinds.LESS_AGONY:
            character["agony"] = max(0, character["agony"] - 1)
            return f"Agony is now {character['agony']}."
        case kinds.FACTION:
            faction = offer.target(character)
            if faction is None:
                faction = {"name": name or "Unnamed Faction"}
                character["factions"].append(faction)
            faction["rank"] = offer.goal.rank
            return f"{faction['name']} is now Rank {faction['rank']}."
        case _:
            return _grow_power(n, character, attempt)


def _retry_terms(character: Json | None, attempt: Attempt) -> str:
    needs = f"A retry needs {dice_count(attempt.needed)} in"
    if attempt.offer.goal.for_cohort:
        return f"{needs} the contributors’ pools together."
    if character and not may_retry(attempt.needed, character["pool"]):
        return f"{needs} the pool, so it must wait."
    return f"{needs} the pool."


def settle(n: Numbers, character: Json | None, attempt: Attempt, passed: bool) -> list[str]:
    said = _pay_dice(n, character, attempt, passed) + _pay_supply(character, attempt, passed)
    if not passed:
        if character and attempt.failure not in character["failed"]:
            character["failed"].append(attempt.failure)
        return [*said, _retry_terms(character, attempt)]
    if character is None:
        return said
    for failure in earlier_failures(character, attempt.failure):
        character["failed"].remove(failure)
    if attempt.offer.goal.for_cohort and is_pc(character):
        return [*said, "Write the growth on the Cohort’s sheet."]
    return [_grow(n, character, attempt), *said]
