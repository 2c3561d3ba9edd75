"""One try at a growth: its terms, and why the rules might not allow it."""

from typing import NamedTuple

from rules.core.inputs import fold
from rules.core.wording import counted
from rules.relics.growth import Readings, lacks_agony, may_retry
from rules.relics.play import offers
from rules.relics.play.character import Held, cohort_of, roster
from rules.relics.play.state import PC, Roll, Scene, Tech
from rules.relics.text.phrases import dice_count


class Contributor(NamedTuple):
    name: str
    stake: int
    agony: int
    # Their sheet, if it is kept here.
    pc: PC | None


class Attempt(NamedTuple):
    offer: offers.Offer
    # One PC's test has one.
    contributors: tuple[Contributor, ...]
    needed: int
    ethos: str
    extra_dice: int
    extra_rank: int
    readings: Readings
    # The resource or Relic that it takes.
    supply: Held | None
    # The name or wording of what it makes.
    words: str
    tech: Tech
    narrative_met: bool
    members: int
    # The dice in the contributors' pools together, if that is known.
    pools: int | None
    # Whether the contributors were given names, by which their sheets can be told.
    is_named: bool

    @property
    def staked(self) -> int:
        return sum(each.stake for each in self.contributors)

    @property
    def dice(self) -> int:
        return self.staked + self.extra_dice

    @property
    def agonies(self) -> list[int]:
        return [each.agony for each in self.contributors]

    @property
    def title(self) -> str:
        named = self.words and self.offer.goal.kind.writes == "new"
        return f"{self.offer.title}: {self.words}" if named else self.offer.title


def total_of(roll: Roll) -> int:
    return sum(die["successes"] for die in roll["dice"])


def has_passed(roll: Roll) -> bool:
    return total_of(roll) >= roll["needed"]


def retry_objection(scene: Scene, attempt: Attempt) -> str:
    """Why a Cohort may not try again in this downtime."""
    if not offers.has_failed(scene, attempt.offer, attempt.words):
        return ""
    # Whatever else they hold, the pools hold what is staked.
    if may_retry(attempt.needed, attempt.staked if attempt.pools is None else attempt.pools):
        return ""
    found = ": enter “Dice in all pools”" if attempt.pools is None else f", not {attempt.pools}"
    return (
        f"It failed this downtime, and a retry needs {dice_count(attempt.needed)} in the "
        f"contributors’ pools together{found}."
    )


def _cohort_objections(scene: Scene, attempt: Attempt) -> list[str]:
    reasons, listed = [retry_objection(scene, attempt)], len(roster(scene))
    if cohort_of(scene) and attempt.members < listed:
        reasons.append(f"The Cohort has {counted(listed, 'member')}, and every one counts.")
    for name, stake, agony, pc in attempt.contributors:
        if pc and stake > pc["pool"]:
            reasons.append(f"{name}’s pool has {dice_count(pc['pool'])}, too few to give {stake}.")
        if pc and agony > pc["agony"]:
            reasons.append(f"{name} has Agony {pc['agony']}, not {agony}.")
    unseen = any(each.pc is None for each in attempt.contributors)
    if unseen and attempt.pools is not None and attempt.pools < attempt.staked:
        reasons.append(f"The pools hold {dice_count(attempt.pools)}, fewer than are staked.")
    return reasons


def objections(scene: Scene, attempt: Attempt) -> list[str]:
    offer, supply = attempt.offer, attempt.supply
    if scene.character is None:
        return ["You have no Agony to remove."] * lacks_agony(offer.goal, attempt.agonies[0])
    if offer.goal.for_cohort:
        reasons = _cohort_objections(scene, attempt)
    else:
        reasons = offers.obstacles(scene, offer, attempt.staked, attempt.ethos, attempt.words)
    if supply and not offers.suits(scene, offer, supply.entry):
        reasons.append(f"It takes {offers.supply_wanted(scene, offer)}, not {supply.name}.")
    if offer.goal.narrative and not attempt.narrative_met:
        reasons.append("Its narrative requirement is not marked as met.")
    return [reason for reason in reasons if reason]


def waits_for_downtime(scene: Scene, attempt: Attempt) -> bool:
    if attempt.offer.goal.for_cohort:
        return bool(retry_objection(scene, attempt))
    return offers.retry_is_barred(scene, attempt.offer, attempt.ethos, attempt.words)


def has_namesakes(names: list[str]) -> bool:
    return len(set(map(fold, names))) < len(names)
