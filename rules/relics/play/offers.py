"""The growth that a character could try, and what stands in the way of each."""

from typing import NamedTuple, cast

from rules.core.inputs import fold
from rules.core.play.state import find
from rules.relics.growth import lacks_agony, may_retry, stunt_room, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.play.character import is_moonshards
from rules.relics.play.situation import Situation, Supply
from rules.relics.play.state import PC, Failure, Item, Power, Ranked
from rules.relics.records import Goal
from rules.relics.text.phrases import dice_count, rank_or_more


class Offer(NamedTuple):
    """A goal, and the thing on a sheet that it is for."""

    goal: Goal
    subject: str = ""
    # `key` is the thing's id, or the place of an Ethos.
    key: str = ""
    item: Supply | None = None

    @property
    def value(self) -> str:
        """Returns the offer's value in the goal picker."""
        return f"{self.goal.id}:{self.key}" if self.key else self.goal.id

    @property
    def title(self) -> str:
        return f"{self.goal.title}: {self.subject}" if self.subject else self.goal.title

    @property
    def takes_words(self) -> bool:
        writes = self.goal.kind.writes
        return writes == "words" or (writes == "new" and not self.key)

    def failure(self, words: str = "") -> Failure:
        made = words if self.goal.kind.writes == "new" else ""
        return Failure(goal=self.goal.id, subject=self.subject or made, entry=self.key)


def _targeted(now: Situation, pc: PC, goal: Goal) -> list[Offer]:
    kind = goal.kind
    if kind.works_on == "ethos":
        slots = enumerate(pc["ethos"])
        return [Offer(goal, name or f"Ethos {slot + 1}", str(slot)) for slot, name in slots]
    if kind.works_on == "items":
        items = (each for each in now.stock("items") if each.entry["rank"] == goal.rank)
        return [Offer(goal, each.entry["name"], each.key, each) for each in items]
    entries: list[Ranked] = [*pc[kind.works_on]] if kind.works_on else []
    fitting = (e for e in entries if kind.needs_stunt_room or e["rank"] == goal.rank - 1)
    return [Offer(goal, entry["name"], entry["id"]) for entry in fitting]


def offers_for(now: Situation) -> list[Offer]:
    pc = now.pc
    goals = now.n.cohort_goals if now.character and not pc else now.n.goals
    return [offer for goal in goals for offer in (pc and _targeted(now, pc, goal)) or [Offer(goal)]]


def power_of(now: Situation, offer: Offer) -> Power | None:
    pc = now.pc
    return find(pc["powers"], offer.key) if pc and offer.goal.kind.works_on == "powers" else None


def item_of(offer: Offer) -> Item | None:
    return cast(Item, offer.item.entry) if offer.item else None


def item_ethos(now: Situation, offer: Offer) -> str:
    """Says if a found item's Ethos is "same" or "different", or "" if the sheet cannot tell."""
    pc, item = now.pc, item_of(offer)
    if pc is None or item is None or not item["ethos"]:
        return ""
    if fold(item["ethos"]) in map(fold, pc["ethos"]):
        return "same"
    return "different" if all(pc["ethos"]) else ""


def is_same(one: Failure, other: Failure) -> bool:
    """Says whether two tries are of one growth. One left unnamed could be any."""
    if one["goal"] != other["goal"]:
        return False
    if one["entry"] and other["entry"]:
        return one["entry"] == other["entry"]
    return len({fold(one["subject"]), fold(other["subject"])} - {""}) < 2


def has_failed(now: Situation, offer: Offer, words: str = "") -> bool:
    """A Cohort's failure is remembered on its own sheet, if that is played here."""
    sheet = (offer.goal.for_cohort and now.cohort_here) or now.character
    failure = offer.failure(words)
    return sheet is not None and any(is_same(each, failure) for each in sheet["failed"])


def retry_is_barred(now: Situation, offer: Offer, ethos: str, words: str = "") -> bool:
    """This is asked of one PC. A Cohort's retry rests on every contributor's pool."""
    pc, goal = now.pc, offer.goal
    if pc is None or goal.for_cohort or not has_failed(now, offer, words):
        return False
    return not may_retry(successes_needed(now.n, goal, ethos), pc["pool"])


def suits(now: Situation, offer: Offer, supply: Ranked) -> bool:
    if offer.goal.kind.costs == "relics":
        return True
    power = power_of(now, offer)
    right_kind = power is None or is_moonshards(supply["name"]) != (power["tech"] == "solartech")
    return right_kind and supply["rank"] >= offer.goal.rank


def supplies(now: Situation, offer: Offer) -> list[Supply]:
    """Returns what could pay for the goal, the lowest Rank first."""
    store = offer.goal.kind.costs
    fitting = [each for each in now.stock(store) if suits(now, offer, each.entry)] if store else []
    return sorted(fitting, key=lambda each: each.entry["rank"])


def supply_wanted(now: Situation, offer: Offer) -> str:
    if offer.goal.kind.costs == "relics":
        return "a Moon Relic"
    power, rank = power_of(now, offer), rank_or_more(now.n, offer.goal.rank)
    if power and power["tech"] != "solartech":
        return f"Moonshards of {rank}"
    return f"a resource of {rank}" + (" other than Moonshards" if power else "")


def lowest_stunt_rank(n: Numbers) -> int:
    return min(n.stunt_ranks, default=1)


def _target_obstacle(now: Situation, offer: Offer) -> str:
    n, goal, power = now.n, offer.goal, power_of(now, offer)
    if goal.kind.needs_stunt_room:
        room = stunt_room(n, power["rank"]) if power else 0
        if not power or not room:
            return f"It needs a Power of {rank_or_more(n, lowest_stunt_rank(n))}."
        return "That Power has no room for another Stunt." if len(power["stunts"]) >= room else ""
    if offer.key:
        return ""
    if goal.kind.works_on == "items":
        return "" if now.cohort_is_away else f"No found item of Rank {goal.rank} is at hand."
    noun = {"factions": "Faction", "powers": "Power"}.get(goal.kind.works_on)
    return f"You have no {noun} at Rank {goal.rank - 1}." if noun and goal.rank > 1 else ""


def obstacles(now: Situation, offer: Offer, stake: int, ethos: str, words: str = "") -> list[str]:
    """Says why a PC may not make this test with this stake."""
    pc, goal = now.pc, offer.goal
    if pc is None:
        return []
    found = [_target_obstacle(now, offer)]
    if lacks_agony(goal, pc["agony"]):
        found.append("You have no Agony to remove.")
    if goal.uses_supply and not supplies(now, offer) and not now.cohort_is_away:
        found.append(f"It needs {supply_wanted(now, offer)} at hand.")
    if retry_is_barred(now, offer, ethos, words):
        needed = dice_count(successes_needed(now.n, goal, ethos))
        found.append(f"It failed this downtime, and a retry needs {needed} in the pool.")
    if stake > pc["pool"]:
        found.append(f"Your pool has {dice_count(pc['pool'])}, too few to stake {stake}.")
    return [reason for reason in found if reason]


def why_shut(now: Situation, offer: Offer) -> list[str]:
    """Says what stands in the way of even the smallest stake."""
    stake = 0 if offer.goal.for_cohort else now.n.min_stake
    return obstacles(now, offer, stake, item_ethos(now, offer))


def lacks_target(now: Situation, offer: Offer) -> bool:
    return bool(now.pc and _target_obstacle(now, offer))
