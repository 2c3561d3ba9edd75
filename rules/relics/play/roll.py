"""One try at a growth: its terms, and why the rules might not allow it."""

from typing import NamedTuple

from rules.core.wording import counted
from rules.relics.growth import Readings, lacks_agony, may_retry
from rules.relics.play import offers
from rules.relics.play.situation import Person, Situation, Supply
from rules.relics.play.state import PC, Roll, Tech
from rules.relics.text.phrases import dice_count


class Contributor(NamedTuple):
    person: Person
    stake: int
    agony: int

    @property
    def pc(self) -> PC | None:
        """Returns the contributor's sheet, if the roll settles it at once."""
        return self.person.sheet if self.person.is_here else None


class Attempt(NamedTuple):
    """A Growth test as the roll form has set it up, before any die is thrown."""

    now: Situation
    offer: offers.Offer
    # One PC's test has one contributor.
    contributors: tuple[Contributor, ...]
    needed: int
    ethos: str
    extra_dice: int
    extra_rank: int
    readings: Readings
    # `supply` is the resource or Relic that the test takes.
    supply: Supply | None
    # `words` are the name or wording of what the test makes.
    words: str
    tech: Tech
    narrative_met: bool
    members: int
    # `pools` is the dice in the contributors' pools together, if that is known.
    pools: int | None
    # `is_named` says whether the contributors were given names, by which their sheets can be told.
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


def _retry_objection(attempt: Attempt) -> str:
    """Says why a Cohort may not try again in this downtime."""
    if not offers.has_failed(attempt.now, attempt.offer, attempt.words):
        return ""
    # Whatever else they hold, the pools hold what is staked.
    if may_retry(attempt.needed, attempt.staked if attempt.pools is None else attempt.pools):
        return ""
    found = ": enter “Dice in all pools”" if attempt.pools is None else f", not {attempt.pools}"
    return (
        f"It failed this downtime, and a retry needs {dice_count(attempt.needed)} in the "
        f"contributors’ pools together{found}."
    )


def _cohort_objections(attempt: Attempt) -> list[str]:
    reasons, listed = [_retry_objection(attempt)], len(attempt.now.members)
    if attempt.now.cohort and attempt.members < listed:
        reasons.append(f"The Cohort has {counted(listed, 'member')}, and every one counts.")
    for each in attempt.contributors:
        name, pool, pc = each.person.label, each.person.pool, each.pc
        if pool is not None and each.stake > pool:
            known = "" if pc else " as far as this phone knows"
            reasons.append(
                f"{name}’s pool has {dice_count(pool)}{known}, too few to give {each.stake}."
            )
        if pc and each.agony > pc["agony"]:
            reasons.append(f"{name} has Agony {pc['agony']}, not {each.agony}.")
    unseen = any(each.person.pool is None for each in attempt.contributors)
    if unseen and attempt.pools is not None and attempt.pools < attempt.staked:
        reasons.append(f"The pools hold {dice_count(attempt.pools)}, fewer than are staked.")
    return reasons


def objections(attempt: Attempt) -> list[str]:
    now, offer, supply = attempt.now, attempt.offer, attempt.supply
    if offer.goal.for_cohort:
        reasons = _cohort_objections(attempt)
    else:
        reasons = offers.obstacles(now, offer, attempt.staked, attempt.ethos, attempt.words)
    if now.character is None and lacks_agony(offer.goal, attempt.agonies[0]):
        reasons.append("You have no Agony to remove.")
    if supply and not offers.suits(now, offer, supply.entry):
        reasons.append(f"It takes {offers.supply_wanted(now, offer)}, not {supply.name}.")
    if now.character and offer.goal.narrative and not attempt.narrative_met:
        reasons.append("Its narrative requirement is not marked as met.")
    return [reason for reason in reasons if reason]


def waits_for_downtime(attempt: Attempt) -> bool:
    if attempt.offer.goal.for_cohort:
        return bool(_retry_objection(attempt))
    return offers.retry_is_barred(attempt.now, attempt.offer, attempt.ethos, attempt.words)
