"""Placing bonuses on dice, as an assignment problem.

A *load* is what one die receives in all. Without stacking each bonus is a load; with it, the
bonuses can be packed into loads in several ways. Once they are packed, giving loads to dice is a
transportation problem. By duality, its best gain is the least, over a few lists of prices, of

    the price of all the loads + what each die would still gain after paying for its best load

which is linear in the number of dice that show each face.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from operator import mul, sub
from typing import NamedTuple, TypeAlias

from rules.relics.numbers import Numbers
from rules.relics.records import Modifier

# A stack is the bonuses that share one die.
Stack: TypeAlias = tuple[int, ...]
# A packing says how many there are of each stack.
Packing: TypeAlias = dict[Stack, int]
# These tuples have one number for each size of load.
ByLoad: TypeAlias = tuple[int, ...]


class Pricing(NamedTuple):
    prices: ByLoad
    # `surplus` is what a die of each kind gains at these prices.
    surplus: tuple[int, ...]

    def cost(self, supply: Iterable[int]) -> int:
        return sum(map(mul, self.prices, supply))


def _fits(packing: Packing, modifiers: Counter[Modifier]) -> bool:
    """Says if the stacks can be built with no modifier twice on a die (Gale and Ryser's test)."""
    for bonus in {bonus for stack in packing for bonus in stack}:
        stacks = wanted = 0
        demands = [(stack.count(bonus), count) for stack, count in packing.items()]
        for each, count in sorted(demands, reverse=True):
            stacks += count
            wanted += each * count
            offered = (k * min(m.dice, stacks) for m, k in modifiers.items() if m.bonus == bonus)
            if wanted > sum(offered):
                return False
    return True


def _stackings(
    stacks: Sequence[Stack], chosen: Packing, room: int, modifiers: Counter[Modifier]
) -> Iterator[Packing]:
    if not stacks:
        yield chosen
        return
    for count in range(room + 1):
        trial = {**chosen, stacks[0]: count} if count else chosen
        if count and not _fits(trial, modifiers):
            return
        yield from _stackings(stacks[1:], trial, room - count, modifiers)


def packings(
    n: Numbers, modifiers: Sequence[Modifier], dice: int, stacking: bool
) -> Iterator[Packing]:
    """Returns every way to pack the bonuses, starting with the one that stacks none."""
    singles: Packing = {}
    for modifier in modifiers:
        singles[modifier.bonus,] = singles.get((modifier.bonus,), 0) + modifier.dice
    if not stacking:
        yield singles
        return
    stacks = [
        stack
        for size in range(2, n.stack_limit + 1)
        for stack in combinations_with_replacement(sorted(bonus for (bonus,) in singles), size)
        if sum(stack) <= n.stack_limit
    ]
    for stacked in _stackings(stacks, {}, dice, Counter(modifiers)):
        left = dict(singles)
        for stack, count in stacked.items():
            for bonus in stack:
                left[bonus,] -= count
        yield left | stacked


def load_sizes(every: Iterable[Packing]) -> ByLoad:
    return tuple(sorted({sum(stack) for packing in every for stack in packing}))


def supply_of(packing: Packing, loads: ByLoad, dice: int) -> ByLoad:
    """Counts how many loads of each size a packing can give to this many dice."""
    supply = dict.fromkeys(loads, 0)
    for stack, count in packing.items():
        supply[sum(stack)] += count
    return tuple([min(count, dice) for count in supply.values()])


def gains_of(n: Numbers, face: int, loads: ByLoad) -> ByLoad:
    """Gives the successes that each load adds to a face. No one has to place a load that harms."""
    plain = n.successes(face)
    return tuple([max(0, n.successes(face + load) - plain) for load in loads])


def pricings(gains: Sequence[ByLoad]) -> list[Pricing]:
    """Returns the price lists that can give the least bound, for dice of these kinds."""
    cheapest: dict[tuple[int, ...], ByLoad] = {}
    for prices in product(*[range(max(column) + 1) for column in zip(*gains, strict=True)]):
        surplus = tuple([max([0, *map(sub, kind, prices)]) for kind in gains])
        # Prices rise, and dearer ones that leave the same surplus only loosen the bound.
        cheapest.setdefault(surplus, prices)
    return [Pricing(prices, surplus) for surplus, prices in cheapest.items()]
