"""Every way that one downtime can go, for goals that must be passed in order.

Each session of a campaign offers the same choices, so they are mapped once. Positions that offer
the same tests, with the same consequences, are one spot: a tenth resource that the pool could
never reach makes no new case.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.growth import Readings, may_retry, successes_needed, supply_lost_on_failure
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance
from rules.relics.records import Goal

# `DONE` is the spot at which every goal is passed.
DONE = 0


class Terms(NamedTuple):
    """What a campaign is played for, and with."""

    goals: Sequence[Goal]
    # `agony` is as it stands before any goal removes some.
    agony: int
    # `supplies` are the resources or Relics of one session, for all goals together.
    supplies: int
    readings: Readings
    ethos: str = "same"
    # The first `pool` may be over the cap, and then gains nothing until it is under.
    pool: int = 0


class Test(NamedTuple):
    stake: int
    # A test passes on `ways` of its `rolls`.
    ways: int
    rolls: int
    # A pass leads to the spot `won`, and a failure to `lost`.
    won: int
    lost: int


class Spot(NamedTuple):
    # `stage` counts how many goals are passed.
    stage: int
    pool: int
    tests: tuple[Test, ...]


class Downtime(NamedTuple):
    n: Numbers
    terms: Terms
    # Each spot comes after all those that it leads to.
    spots: list[Spot]
    # `openings` holds the spot at which a downtime opens, by stage and pool.
    openings: list[list[int]]
    # Every chance within one downtime is a whole number of parts in this many.
    parts: int

    @property
    def has_hope(self) -> bool:
        """Says whether enough sessions would give some chance."""
        return all(self.spots[by_pool[-1]].tests for by_pool in self.openings)

    def opening(self, stage: int, pool: int, income: int) -> int:
        """Returns where the next session's downtime opens."""
        return self.openings[stage][min(pool + income, max(pool, self.n.pool_cap))]

    def supplies_burned(self, stage: int) -> tuple[int, int]:
        """Returns the supplies that a pass burns, and those that a failure burns."""
        goal = self.terms.goals[stage]
        return int(goal.uses_supply), int(supply_lost_on_failure(goal, self.terms.readings))


def _passing_ways(n: Numbers, terms: Terms) -> Work[list[dict[int, int]]]:
    """Counts, for each goal, the rolls that pass at each stake that can."""
    agony, by_goal = terms.agony, []
    for goal in terms.goals:
        ways = {}
        for stake in n.stakes:
            chance = yield from pass_chance(n, goal, stake, agony, terms.readings, terms.ethos)
            if chance:
                ways[stake] = int(chance * n.sides**stake)
        by_goal.append(ways)
        if goal.kind.removes_agony:
            agony = max(0, agony - 1)
    return by_goal


def map_downtime(n: Numbers, terms: Terms) -> Work[Downtime]:
    passing = yield from _passing_ways(n, terms)
    needed = [successes_needed(n, goal, terms.ethos) for goal in terms.goals]
    places = {Spot(len(terms.goals), 0, ()): DONE}
    most_rolls = [1]
    known: dict[tuple[int, int, int, bool], int] = {}

    def tests_at(stage: int, pool: int, supplies: int, failed: bool) -> tuple[Test, ...]:
        goal = terms.goals[stage]
        cost = 1 if goal.uses_supply else 0
        if supplies < cost or (failed and not may_retry(needed[stage], pool)):
            return ()
        spared = supplies - 1 if supply_lost_on_failure(goal, terms.readings) else supplies
        tests = []
        for stake, ways in passing[stage].items():
            if stake > pool:
                break
            rolls = n.sides**stake
            won = place(stage + 1, pool - stake, supplies - cost, False)
            # Where the refund covers the stake, a failure may change nothing: try until it passes.
            if ways == rolls or (failed and stake == n.refund and spared == supplies):
                tests.append(Test(stake, 1, 1, won, won))
            else:
                lost = place(stage, pool - stake + n.refund, spared, True)
                tests.append(Test(stake, ways, rolls, won, lost))
        return tuple(tests)

    def place(stage: int, pool: int, supplies: int, failed: bool) -> int:
        if stage == len(terms.goals):
            return DONE
        position = (stage, pool, supplies, failed)
        if position not in known:
            spot = Spot(stage, pool, tests_at(*position))
            if spot not in places:
                places[spot] = len(places)
                paths = [t.rolls * max(most_rolls[t.won], most_rolls[t.lost]) for t in spot.tests]
                most_rolls.append(max(paths, default=1))
            known[position] = places[spot]
        return known[position]

    openings: list[list[int]] = [[] for _ in terms.goals]
    for pool in range(max(n.pool_cap, terms.pool) + 1):
        for stage, by_pool in enumerate(openings):
            by_pool.append(place(stage, pool, terms.supplies, False))
        yield
    return Downtime(n, terms, list(places), openings, max(most_rolls))
