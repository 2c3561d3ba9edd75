"""What each member should stake on a Cohort's test."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.growth import Readings
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import spreading


class CohortStakes(NamedTuple):
    # `stakes` follows the members' order. A member whose pool is too small to stake has 0.
    stakes: tuple[int, ...]
    chance: Fraction


def best_stakes(
    n: Numbers, needed: int, members: Sequence[tuple[int, int]], readings: Readings
) -> Work[CohortStakes | None]:
    """Finds the likeliest stakes for one test, from pools and Agonies. Ties take fewest dice.

    Everyone who can stake does. None means that too few can, or that the odds would take too long.
    """
    able = [place for place, (pool, _) in enumerate(members) if pool >= n.min_stake]
    if len(able) < n.min_contributors:
        return None
    agonies = [members[place][1] for place in able]
    stakes = [n.min_stake if place in able else 0 for place in range(len(members))]
    best = None
    # A further die can botch, so the chance need not rise with the dice: try every total.
    while not (readings.stacks and sum(stakes) > n.most_stacked_dice):
        spread = yield from spreading(n, sum(stakes), agonies, readings)
        if best is None or spread.at_least(needed) > best.chance:
            best = CohortStakes(tuple(stakes), spread.at_least(needed))
        room = [place for place in able if stakes[place] < min(members[place][0], n.max_stake)]
        if not room:
            break
        stakes[max(room, key=lambda place: members[place][0] - stakes[place])] += 1
    return best
