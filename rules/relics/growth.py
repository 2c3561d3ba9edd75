"""The Growth test: what it requires, what modifies it, and what a failure leaves."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from rules.relics.numbers import Numbers
from rules.relics.records import Goal, Modifier

AgonyAs: TypeAlias = Literal["rank", "points"]
Stacking: TypeAlias = Literal["off", "on"]
RelicOnFailure: TypeAlias = Literal["destroyed", "kept"]

# These effects of a pass put a Rank on one of the sheet's lists.
_GIVES = {
    "raise_faction": "factions",
    **dict.fromkeys(("add_power", "build_power", "raise_power"), "powers"),
}


class Readings(NamedTuple):
    """A table's switches."""

    agony_as: AgonyAs = "rank"
    stacking: Stacking = "off"
    relic_on_failure: RelicOnFailure = "destroyed"

    @classmethod
    def of(cls, chosen: Mapping[str, object]) -> "Readings":
        """Reads the switches' checked values, by name. One that is left out has its default."""
        usual = cls()._asdict()
        return cls._make(chosen.get(name, default) for name, default in usual.items())

    @property
    def stacks(self) -> bool:
        return self.stacking == "on"


USUAL = Readings()


def ethos_matters(n: Numbers, goal: Goal) -> bool:
    return goal.kind.ethos_counts and goal.rank >= n.ethos_from_rank


def successes_needed(n: Numbers, goal: Goal, ethos: str = "same", members: int = 0) -> int:
    if goal.for_cohort:
        return goal.successes + n.member_surcharge * max(0, members - n.free_members)
    surcharged = ethos == "different" and ethos_matters(n, goal)
    return goal.successes + (n.ethos_surcharge if surcharged else 0)


def ranked(n: Numbers, rank: int) -> list[Modifier]:
    """Returns the modifier of a Rank, or none at Rank 0."""
    return [n.ranks[min(rank, n.top_rank) - 1]] if rank else []


def modifiers_for(
    n: Numbers, dice: int, agonies: Iterable[int], readings: Readings, extra_rank: int = 0
) -> tuple[Modifier, ...]:
    """Returns every modifier on a test, from the Agony of each PC who takes part."""
    if readings.agony_as == "points":
        # Any more than this could find no die to go on.
        modifiers = ranked(n, 1) * min(sum(agonies), dice * n.stack_limit)
    else:
        modifiers = [modifier for agony in agonies for modifier in ranked(n, agony)]
    return tuple(sorted(modifiers + ranked(n, extra_rank)))


def lacks_agony(goal: Goal, agony: int) -> bool:
    return goal.kind.removes_agony and agony < 1


def may_retry(needed: int, pool: int) -> bool:
    return needed <= pool


def supply_lost_on_failure(goal: Goal, readings: Readings) -> bool:
    if goal.kind.costs == "relics":
        return readings.relic_on_failure == "destroyed"
    return goal.uses_supply


def prerequisites(n: Numbers, goals: Sequence[Goal]) -> dict[int, int]:
    """Maps each goal's place to that of a goal which gives it a Power or Faction to work on."""

    def leads_to(first: Goal, then: Goal) -> bool:
        if _GIVES.get(first.kind.on_pass) != then.kind.works_on:
            return False
        stunt = then.kind.needs_stunt_room
        return first.rank in n.stunt_ranks if stunt else first.rank == then.rank - 1

    found: dict[int, int] = {}
    for (later, then), (earlier, first) in product(enumerate(goals), repeat=2):
        if leads_to(first, then):
            found.setdefault(later, earlier)
    return found


def stunt_room(n: Numbers, rank: int) -> int:
    return sum(rank >= each for each in n.stunt_ranks)
