"""What a passed growth writes on a sheet. Each effect says what it did."""

from rules.core.card_codec import new_id
from rules.core.play.state import find
from rules.relics.play import offers
from rules.relics.play.roll import Attempt
from rules.relics.play.state import PC, Cohort, Power, Ranked, Tech
from rules.relics.records import Goal

_NOT_TRACKED = "Write the growth down: the sheet does not track it."


def _replaced(noun: str, words: str) -> str:
    """The old words stay until there are new ones."""
    return f"New {noun}: “{words}”." if words else f"Write the new {noun} on the sheet."


def _power(pc: PC, entry_id: str, name: str, rank: int, tech: Tech) -> Power:
    """Where the GM allowed a test with nothing on the sheet to work on, the Power is added."""
    power = find(pc["powers"], entry_id)
    if power is None:
        power = Power(id=new_id(), name=name or "Unnamed Power", rank=rank, tech=tech, stunts=[])
        pc["powers"].append(power)
    return power


def write_on_pc(pc: PC, attempt: Attempt) -> str:
    offer, item = attempt.offer, offers.item_of(attempt.offer)
    rank = offer.goal.rank or offers.lowest_stunt_rank(attempt.now.n)
    # A found item gives its name and technology to a new Power.
    name, tech = (item["name"], item["tech"]) if item else (attempt.words, attempt.tech)
    entry_id = "" if item else offer.key
    match offer.goal.kind.on_pass:
        case "add_trait":
            pc["traits"].append({"id": new_id(), "name": name or "Unnamed trait"})
            return f"New trait: {pc['traits'][-1]['name']}."
        case "replace_motto":
            pc["motto"] = name or pc["motto"]
            return _replaced("Motto", name)
        case "replace_ethos":
            if name:
                slot = int(offer.key or 0)
                pc["ethos"][slot : slot + 1] = [name]
            return _replaced("Ethos", name)
        case "remove_agony":
            before, pc["agony"] = pc["agony"], max(0, pc["agony"] - 1)
            return f"Agony {before} → {pc['agony']}."
        case "raise_faction":
            faction = find(pc["factions"], entry_id)
            if faction is None:
                faction = Ranked(id=new_id(), name=name or "Unnamed Faction", rank=rank)
                pc["factions"].append(faction)
            faction["rank"] = rank
            return f"{faction['name']} is now Rank {rank}."
        case "add_power" | "build_power" as effect:
            tech = "solartech" if effect == "build_power" else tech
            return f"New Power: {_power(pc, entry_id, name, rank, tech)['name']} (Rank {rank})."
        case "raise_power":
            power = _power(pc, entry_id, name, rank, tech)
            power["rank"] = rank
            return f"{power['name']} is now Rank {rank}."
        case "add_stunt":
            power = _power(pc, entry_id, "", rank, tech)
            power["stunts"].append(name or "Unnamed Stunt")
            return f"New Stunt for {power['name']}: {power['stunts'][-1]}."
        # With every effect named here, mypy reports a new one that has no case.
        case "note_it" | "add_tactic" | "replace_cry":
            return _NOT_TRACKED


def write_on_cohort(cohort: Cohort, goal: Goal, words: str) -> str:
    if goal.kind.on_pass == "add_tactic":
        cohort["tactics"].append({"id": new_id(), "name": words or "Unnamed Tactic"})
        return f"New Tactic: {cohort['tactics'][-1]['name']}."
    if goal.kind.on_pass == "replace_cry":
        cohort["cry"] = words or cohort["cry"]
        return _replaced("Rallying Cry", words)
    return _NOT_TRACKED
