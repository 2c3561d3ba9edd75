"""The growth that a character could try, and what stands in the way of each."""

from typing import NamedTuple

from rules.core.blocks import Json
from rules.core.inputs import fold
from rules.relics import kinds
from rules.relics.growth import lacks_agony, may_retry, stunt_room, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count, rank_or_more
from rules.relics.play.state import is_pc
from rules.relics.records import Goal

# The sheet's list that holds what a goal works on.
_TARGETS = {
    kinds.FACTION: "factions",
    kinds.RANK_UP: "powers",
    kinds.STUNT: "powers",
    kinds.FOUND_POWER: "items",
}
# Each of these makes a new thing, so another name makes it another growth.
_MAKERS = (kinds.TRAIT, kinds.FACTION, kinds.RELIC_POWER, kinds.BUILT_POWER, kinds.TACTIC)


class Offer(NamedTuple):
    """A goal, and the thing on the sheet that it is for."""

    goal: Goal
    # Its value in the goal picker. A goal's first offer has the goal's id, so that links work.
    value: str
    # The thing's name, and its place in its list.
    subject: str = ""
    place: int | None = None

    @property
    def title(self) -> str:
        return f"{self.goal.title}: {self.subject}" if self.subject else self.goal.title

    def target(self, character: Json | None) -> Json | None:
        """The Faction, Power or item that it is for."""
        if character is None or self.place is None or self.goal.kind not in _TARGETS:
            return None
        found: Json = character[_TARGETS[self.goal.kind]][self.place]
        return found

    def failure(self, new_name: str) -> Json:
        """How a failure of it is recorded."""
        made = new_name if self.goal.kind in _MAKERS else ""
        return {"goal": self.goal.id, "subject": self.subject or made}


def _subjects(character: Json | None, goal: Goal) -> list[tuple[str, int]]:
    if character is None or goal.for_cohort:
        return []
    if goal.kind is kinds.ETHOS:
        return [(name or f"Ethos {i + 1}", i) for i, name in enumerate(character["ethos"])]
    rank = goal.rank if goal.kind is kinds.FOUND_POWER else goal.rank - 1
    entries = character[_TARGETS[goal.kind]] if goal.kind in _TARGETS else []
    return [
        (entry["name"], place)
        for place, entry in enumerate(entries)
        if goal.kind is kinds.STUNT or entry["rank"] == rank
    ]


def offers_for(n: Numbers, character: Json | None) -> list[Offer]:
    offers = []
    for goal in n.goals if character is None or is_pc(character) else n.cohort_goals:
        subjects = _subjects(character, goal)
        offers.append(Offer(goal, goal.id, *subjects[0]) if subjects else Offer(goal, goal.id))
        offers += [Offer(goal, f"{goal.id}:{place}", name, place) for name, place in subjects[1:]]
    return offers


def earlier_failures(character: Json, failure: Json) -> list[Json]:
    """This downtime's failures of the same growth. One left unnamed could be any."""
    return [
        earlier
        for earlier in character["failed"]
        if earlier["goal"] == failure["goal"]
        and len({fold(earlier["subject"]), fold(failure["subject"])} - {""}) < 2
    ]


def item_ethos(character: Json | None, offer: Offer) -> str:
    """Whether a found item's Ethos is "same" or "different", or "" if the sheet cannot tell."""
    item = offer.target(character) if offer.goal.kind is kinds.FOUND_POWER else None
    if character is None or item is None or not item["ethos"]:
        return ""
    if fold(item["ethos"]) in map(fold, character["ethos"]):
        return "same"
    return "different" if all(character["ethos"]) else ""


def store_for(goal: Goal) -> str:
    return "relics" if goal.kind is kinds.RELIC_POWER else "resources"


def suits(character: Json, offer: Offer, supply: Json) -> bool:
    if offer.goal.kind is kinds.RELIC_POWER:
        return True
    power = offer.target(character)
    moonshards = "moonshard" in fold(supply["name"]).replace("-", "")
    right_kind = power is None or moonshards != (power["tech"] == "solartech")
    return bool(right_kind and supply["rank"] >= offer.goal.rank)


def cheapest_supply(character: Json, offer: Offer) -> Json | None:
    fitting = [each for each in character[store_for(offer.goal)] if suits(character, offer, each)]
    return min(fitting, key=lambda supply: supply["rank"], default=None)


def supply_wanted(n: Numbers, character: Json, offer: Offer) -> str:
    if offer.goal.kind is kinds.RELIC_POWER:
        return "a Moon Relic"
    power, rank = offer.target(character), rank_or_more(n, offer.goal.rank)
    if power and power["tech"] != "solartech":
        return f"Moonshards of {rank}"
    return f"a resource of {rank}" + (" other than Moonshards" if power else "")


def _target_obstacle(n: Numbers, character: Json, offer: Offer) -> str:
    goal, target = offer.goal, offer.target(character)
    if goal.kind is kinds.STUNT:
        room = stunt_room(n, target["rank"]) if target else 0
        if not target or not room:
            return f"It needs a Power of {rank_or_more(n, min(n.stunt_ranks))}."
        return "That Power has no room for another Stunt." if len(target["stunts"]) >= room else ""
    if target or goal.kind not in _TARGETS:
        return ""
    if goal.kind is kinds.FOUND_POWER:
        return f"No found item of Rank {goal.rank} is at hand."
    thing = "Faction" if goal.kind is kinds.FACTION else "Power"
    return f"You have no {thing} at Rank {goal.rank - 1}." if goal.rank > 1 else ""


def obstacles(
    n: Numbers, character: Json, offer: Offer, stake: int, ethos: str, new_name: str = ""
) -> list[str]:
    """Why a PC may not make this test with this stake."""
    goal, pool = offer.goal, character["pool"]
    found = [_target_obstacle(n, character, offer)]
    if lacks_agony(goal, character["agony"]):
        found.append("You have no Agony to remove.")
    if goal.uses_supply and cheapest_supply(character, offer) is None:
        found.append(f"It needs {supply_wanted(n, character, offer)} at hand.")
    needed = successes_needed(n, goal, ethos)
    # A Cohort's retry rests on pools that this sheet cannot see.
    retry = not goal.for_cohort and earlier_failures(character, offer.failure(new_name))
    if retry and not may_retry(needed, pool):
        found.append(
            f"It failed this downtime, and a retry needs {dice_count(needed)} in the pool."
        )
    if stake > pool:
        found.append(f"Your pool has {dice_count(pool)}, too few to stake {stake}.")
    return [reason for reason in found if reason]


def why_shut(n: Numbers, character: Json | None, offer: Offer) -> list[str]:
    """What stands in the way of even the smallest stake."""
    if character is None or not is_pc(character):
        return []
    return obstacles(n, character, offer, n.min_stake, item_ethos(character, offer))
