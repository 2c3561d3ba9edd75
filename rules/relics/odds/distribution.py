"""The exact distribution of successes, with bonuses placed as well as they can be.

Faces that gain alike from every load are one kind, and the best gain depends only on how many dice
there are of each kind (see `bonus_gains`). So we go through those counts, not through rolls. A
distribution is held as one big integer with a field of bits for each total: multiplying two of
them adds their dice, and shifting one adds successes.

For example, take two d6 where a 1 counts −1, a 5 or 6 counts 1 and a 7 counts 2, with one bonus of
+1. Write a die as a sum of powers of x, with one term for each face and its successes as the power.

    The bonus gains 1 on a 1, 4 or 6:   A = 1/x + 1 + x
    It gains nothing on a 2, 3 or 5:    B = 2 + x

The bonus gains 1 unless both dice are of kind B, so three cases stand for all 36 rolls:

    (A² + 2AB)·x + B²  =  1/x + 10 + 13x + 9x² + 3x³

That is, 13 rolls give one success, and 12 give two or more. With x as a large power of two, the sum
is the big integer, and its coefficients are the fields.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, count
from math import comb
from operator import add, mul, or_, sub
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.growth import USUAL, Readings, lacks_agony, modifiers_for, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.bonus_gains import (
    ByLoad,
    gains_of,
    load_sizes,
    packings,
    pricings,
    supply_of,
)
from rules.relics.records import Goal, Modifier

_MOST_REMEMBERED = 512


class Spread(NamedTuple):
    """How many of all the `rolls` give each total of successes, from the lowest total up."""

    ways: dict[int, int]
    rolls: int

    def at_least(self, needed: int) -> Fraction:
        passing = sum(ways for total, ways in self.ways.items() if total >= needed)
        return Fraction(passing, self.rolls)

    def chances(self) -> dict[int, Fraction]:
        return {total: Fraction(ways, self.rolls) for total, ways in self.ways.items()}


class _Kind(NamedTuple):
    # `packed` is the distribution of one such die, above the least that it scores.
    packed: int
    # `steps` are what one such die adds to the bound of each pricing, that least score included.
    steps: list[int]


_remembered: dict[object, Spread] = {}


def _best_over_packings(costs: Sequence[Sequence[int]]) -> Callable[[Sequence[int]], int]:
    """Finds the total that the best packing reaches, from each pricing's bound for the dice.

    `costs` has each packing's cost under each pricing. Sets of packings are held as bits, so that
    all of them are tried at once.
    """
    costing_at_least = []
    for row in costs:
        costing = [0] * (max(row) + 1)
        for packing, cost in enumerate(row):
            costing[cost] |= 1 << packing
        costing_at_least.append(list(accumulate(reversed(costing), or_))[::-1])
    dearest = [max(row) for row in costs]

    def best(bounds: Sequence[int]) -> int:
        total: int = min(map(add, bounds, dearest))
        while True:
            reaching = -1
            for sets, bound in zip(costing_at_least, bounds, strict=True):
                if total > bound:
                    reaching &= sets[total - bound]
            if reaching:
                return total
            total -= 1

    return best


def _deals(
    kinds: Sequence[_Kind], left: int, weight: int, bounds: list[int]
) -> Iterator[tuple[int, int, list[int]]]:
    """Yields each way to deal dice to these kinds: the dice left, a distribution and bounds."""
    if not kinds:
        yield left, weight, bounds
        return
    for taken in range(left + 1):
        yield from _deals(kinds[1:], left - taken, weight * comb(left, taken), bounds)
        weight *= kinds[0].packed
        bounds = list(map(add, bounds, kinds[0].steps))


def _counting(n: Numbers, dice: int, modifiers: Sequence[Modifier], stacking: bool) -> Work[Spread]:
    every = []
    for packing in packings(n, modifiers, dice, stacking):
        every.append(packing)
        yield
    loads = load_sizes(every)
    supplies = {supply_of(packing, loads, dice) for packing in every}
    scores: dict[ByLoad, list[int]] = {}
    for face in range(1, n.sides + 1):
        scores.setdefault(gains_of(n, face, loads), []).append(n.successes(face))
    priced = pricings(list(scores))
    costs = [[each.cost(supply) for supply in supplies] for each in priced]

    rolls = n.sides**dice
    width = rolls.bit_length()
    floor = min(map(min, scores.values()))
    kinds = []
    for index, plain in enumerate(scores.values()):
        least = min(plain)
        packed = sum([1 << width * (score - least) for score in plain])
        kinds.append(_Kind(packed, [each.surplus[index] + least - floor for each in priced]))
    if len(kinds) == 1:
        kinds.append(_Kind(0, kinds[0].steps))
    # The two widest kinds share out the last dice, from a table, which spares most multiplying.
    *others, first, last = sorted(kinds)
    first_powers = list(accumulate([first.packed] * dice, mul, initial=1))
    last_powers = list(accumulate([last.packed] * dice, mul, initial=1))
    slopes = list(map(sub, first.steps, last.steps))
    shares: dict[int, list[int]] = {}

    best: Callable[[Sequence[int]], int] = min
    start = [row[0] for row in costs]
    if len(supplies) > 1:
        best, start = _best_over_packings(costs), [0] * len(costs)
    packed = 0
    for left, weight, bounds in _deals(others, dice, 1, start):
        if left not in shares:
            shares[left] = [
                comb(left, k) * first_powers[k] * last_powers[left - k] for k in range(left + 1)
            ]
        all_last = [bound + left * step for bound, step in zip(bounds, last.steps, strict=True)]
        totals = map(best, zip(*map(count, all_last, slopes), strict=False))
        shared = zip(shares[left], totals, strict=False)
        packed += weight * sum([ways << width * total for ways, total in shared])
        yield

    field = (1 << width) - 1
    fields = [packed >> shift & field for shift in range(0, packed.bit_length(), width)]
    return Spread({total: ways for total, ways in enumerate(fields, floor * dice) if ways}, rolls)


def spreading(
    n: Numbers, dice: int, agonies: Iterable[int], readings: Readings, extra_rank: int = 0
) -> Work[Spread]:
    """Counts each total's rolls, for `dice` in all and the Agony of each PC who takes part."""
    modifiers = modifiers_for(n, dice, agonies, readings, extra_rank)
    stacking = readings.stacks and len(modifiers) > 1
    key = (n.sides, n.bands, n.ranks, dice, modifiers, stacking)
    spread = _remembered.get(key)
    if spread is None:
        spread = yield from _counting(n, dice, modifiers, stacking)
        if len(_remembered) >= _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        _remembered[key] = spread
    return spread


def pass_chance(
    n: Numbers,
    goal: Goal,
    dice: int,
    agony: int,
    readings: Readings = USUAL,
    ethos: str = "same",
    extra_rank: int = 0,
) -> Work[Fraction]:
    """Returns the chance that one PC's test passes."""
    if lacks_agony(goal, agony):
        return Fraction(0)
    spread = yield from spreading(n, dice, [agony], readings, extra_rank)
    return spread.at_least(successes_needed(n, goal, ethos))
