"""A roll in words, for its card, the log and the table's chat. It reads only the roll's facts."""

from rules.core.wording import listed
from rules.relics.fields import SWITCHES
from rules.relics.growth import may_retry
from rules.relics.play.roll import has_passed, total_of
from rules.relics.play.situation import supply_name
from rules.relics.play.state import Costs, Roll, SupplyUsed
from rules.relics.records import Modifier
from rules.relics.text.phrases import dice_count, success_count


def readings_used(roll: Roll) -> dict[str, str]:
    """Returns each switch that was not at its default, as a clause, by the id of its ruling."""
    return {
        switch.ruling: option.hint
        for switch in SWITCHES
        for option in switch.options
        if roll["switches"].get(switch.name) == option.value
    }


def modifiers_in_words(roll: Roll) -> str:
    if "told" in roll:
        return roll["told"]["modifiers"]
    agonies = [each for each in roll["modifiers"] if each["source"] != "extra"]
    parts = []
    if agonies:
        bonuses = [Modifier(each["bonus"], each["dice"]) for each in agonies]
        by_points = agonies[0]["source"] == "points"
        gives = f"{bonuses[0]} for each point" if by_points else listed(bonuses)
        parts.append(f"Agony {listed(each['amount'] for each in agonies)}: {gives}")
    for extra in (each for each in roll["modifiers"] if each["source"] == "extra"):
        parts.append(f"Extra modifier: {Modifier(extra['bonus'], extra['dice'])}")
    return ". ".join(parts)


def _supply(used: SupplyUsed) -> str:
    name = used["name"] and supply_name(used["name"], used["rank"], used["cohorts"])
    if used["store"] == "items":
        return "The item is kept." if used["fate"] == "kept" else ""
    if used["fate"] == "spent":
        return f"Spent {name or 'the resource'}."
    unnamed = "The Moon Relic" if used["store"] == "relics" else "The resource"
    return f"{name or unnamed} is {used['fate']}."


def _cohort_costs(roll: Roll, costs: Costs) -> list[str]:
    said = [f"Spent {dice_count(costs['staked'])}."]
    shares = roll["together"]["test"]["shares"] if roll["together"] else []
    if costs["refund"]:
        picked = (share["name"] for share in shares if share["refund"])
        who = next(picked, "A contributor whom the table picks")
        said.append(f"{who} gets {costs['refund']} back.")
    if not has_passed(roll):
        needed = dice_count(roll["needed"])
        said.append(f"A retry needs {needed} in the contributors’ pools together.")
    return said


def _own_costs(roll: Roll, costs: Costs) -> list[str]:
    paid, pool = f"Spent {dice_count(costs['staked'])}", costs["pool"]
    if costs["refund"]:
        paid += f", and got {costs['refund']} back"
    if pool:
        paid += f": pool {pool[0]} → {pool[1]}"
    said = [f"{paid}.", _supply(costs["supply"]) if costs["supply"] else ""]
    if not has_passed(roll):
        barred = pool and not may_retry(roll["needed"], pool[1])
        waits = ", so it waits for a new downtime" if barred else ""
        said.append(f"A retry needs {dice_count(roll['needed'])} in the pool{waits}.")
    return said


def effects_in_words(roll: Roll) -> str:
    """Says what the roll gave and what it cost."""
    costs = roll["costs"]
    if costs is None:
        return " ".join(roll["told"]["effects"]) if "told" in roll else ""
    said = _cohort_costs(roll, costs) if costs["by_cohort"] else _own_costs(roll, costs)
    return " ".join(filter(None, (roll["growth"], *said)))


def line(roll: Roll) -> str:
    dice = ", ".join("+".join(map(str, (die["face"], *die["bonuses"]))) for die in roll["dice"])
    asides = [*(["real dice"] if roll["real"] else []), *readings_used(roll).values()]
    aside = f" ({'; '.join(asides)})" if asides else ""
    verdict = "pass" if has_passed(roll) else "fail"
    count = f"{success_count(total_of(roll))} vs {roll['needed']}"
    return f"{roll['title']}{aside}: {dice} = {count}, {verdict}. {effects_in_words(roll)}".strip()
