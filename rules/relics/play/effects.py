"""What a passed growth writes on a sheet. Each function says what it did."""

from collections.abc import Callable

from rules.relics.kinds import CohortEffect, CohortKind, Kind, PCEffect
from rules.relics.play.state import PC, Cohort, Growth, Power
from rules.relics.records import Goal


def note_it(sheet: PC | Cohort, growth: Growth) -> str:
    return "Write the growth down: the sheet does not track it."


def add_trait(pc: PC, growth: Growth) -> str:
    pc["traits"].append({"id": growth.new_id, "name": growth.name or "Unnamed trait"})
    return f"New trait: {pc['traits'][-1]['name']}."


def add_tactic(cohort: Cohort, growth: Growth) -> str:
    cohort["tactics"].append({"id": growth.new_id, "name": growth.name or "Unnamed Tactic"})
    return f"New Tactic: {cohort['tactics'][-1]['name']}."


def _replaced(noun: str, words: str) -> str:
    """The old words stay until there are new ones."""
    return f"New {noun}: “{words}”." if words else f"Write the new {noun} on the sheet."


def replace_motto(pc: PC, growth: Growth) -> str:
    pc["motto"] = growth.name or pc["motto"]
    return _replaced("Motto", growth.name)


def replace_cry(cohort: Cohort, growth: Growth) -> str:
    cohort["cry"] = growth.name or cohort["cry"]
    return _replaced("Rallying Cry", growth.name)


def replace_ethos(pc: PC, growth: Growth) -> str:
    if growth.name:
        pc["ethos"][growth.slot : growth.slot + 1] = [growth.name]
    return _replaced("Ethos", growth.name)


def remove_agony(pc: PC, growth: Growth) -> str:
    before, pc["agony"] = pc["agony"], max(0, pc["agony"] - 1)
    return f"Agony {before} → {pc['agony']}."


def raise_faction(pc: PC, growth: Growth) -> str:
    faction = next((each for each in pc["factions"] if each["id"] == growth.entry), None)
    if faction is None:
        faction = {"id": growth.new_id, "name": growth.name or "Unnamed Faction", "rank": 1}
        pc["factions"].append(faction)
    faction["rank"] = growth.rank
    return f"{faction['name']} is now Rank {growth.rank}."


def _power(pc: PC, growth: Growth, name: str) -> Power:
    """Where the GM allowed a test with nothing on the sheet to work on, the Power is added."""
    power = next((each for each in pc["powers"] if each["id"] == growth.entry), None)
    if power is None:
        name, rank = name or "Unnamed Power", growth.rank
        power = {"id": growth.new_id, "name": name, "rank": rank, "tech": growth.tech, "stunts": []}
        pc["powers"].append(power)
    return power


def add_power(pc: PC, growth: Growth) -> str:
    return f"New Power: {_power(pc, growth, growth.name)['name']} (Rank {growth.rank})."


def build_power(pc: PC, growth: Growth) -> str:
    return add_power(pc, growth._replace(tech="solartech"))


def raise_power(pc: PC, growth: Growth) -> str:
    power = _power(pc, growth, growth.name)
    power["rank"] = growth.rank
    return f"{power['name']} is now Rank {growth.rank}."


def add_stunt(pc: PC, growth: Growth) -> str:
    power = _power(pc, growth, "")
    power["stunts"].append(growth.name or "Unnamed Stunt")
    return f"New Stunt for {power['name']}: {power['stunts'][-1]}."


_FOR_PC: dict[PCEffect, Callable[[PC, Growth], str]] = {
    "note_it": note_it,
    "add_trait": add_trait,
    "replace_motto": replace_motto,
    "replace_ethos": replace_ethos,
    "remove_agony": remove_agony,
    "raise_faction": raise_faction,
    "add_power": add_power,
    "build_power": build_power,
    "raise_power": raise_power,
    "add_stunt": add_stunt,
}
_FOR_COHORT: dict[CohortEffect, Callable[[Cohort, Growth], str]] = {
    "note_it": note_it,
    "add_tactic": add_tactic,
    "replace_cry": replace_cry,
}


def apply_growth(sheet: PC | Cohort, goal: Goal, growth: Growth) -> str:
    if sheet["kind"] == "pc" and isinstance(goal.kind, Kind):
        return _FOR_PC[goal.kind.on_pass](sheet, growth)
    if sheet["kind"] == "cohort" and isinstance(goal.kind, CohortKind):
        return _FOR_COHORT[goal.kind.on_pass](sheet, growth)
    return note_it(sheet, growth)
