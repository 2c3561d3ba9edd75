"""The best placement of bonuses on one roll."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.relics.numbers import Numbers
from rules.relics.odds.bonus_gains import Stack, gains_of, load_sizes, packings, pricings, supply_of
from rules.relics.records import Modifier


class Placed(NamedTuple):
    face: int
    bonuses: Stack
    successes: int


def place_bonuses(
    n: Numbers, faces: Sequence[int], modifiers: Sequence[Modifier], stacking: bool
) -> list[Placed]:
    """Places the bonuses so as to give the most successes. Idle bonuses stay off."""
    every = list(packings(n, modifiers, len(faces), stacking))
    loads = load_sizes(every)
    gains = [gains_of(n, face, loads) for face in range(1, n.sides + 1)]
    priced = pricings(gains)
    surpluses = [sum(each.surplus[face - 1] for face in faces) for each in priced]

    def best_gain(packing: dict[Stack, int]) -> int:
        """Returns the most that a packing can add to the dice not yet dealt with."""
        supply = supply_of(packing, loads, len(faces))
        return min(each.cost(supply) + rest for each, rest in zip(priced, surpluses, strict=True))

    left = max(every, key=best_gain)
    owed = best_gain(left)
    placed = []
    for face in faces:
        for index, each in enumerate(priced):
            surpluses[index] -= each.surplus[face - 1]
        # Take the lightest stack that still lets the other dice make up the best total.
        for stack in [(), *sorted((stack for stack in left if left[stack]), key=sum)]:
            gain = n.successes(face + sum(stack)) - n.successes(face)
            after = {**left, stack: left[stack] - 1} if stack else left
            if gain + best_gain(after) == owed:
                break
        left, owed = after, owed - gain
        placed.append(Placed(face, stack, n.successes(face) + gain))
    return placed
