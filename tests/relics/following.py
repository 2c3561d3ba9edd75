"""Following advice at the real sheet."""

from copy import deepcopy
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

from tests.relics.table import pc
from tests.support.player import of_type

SHARDS = ("Moonshards", 5)


def holding(sheet):
    player = pc()
    player.sheet.update(deepcopy(sheet))
    return player


def every_outcome(sheet, goal, stake):
    """Rolls every set of faces. For a pass and for a failure: its chance, and the sheet after."""
    outcomes = {}
    for faces in combinations_with_replacement(range(1, 7), stake):
        player = holding(sheet).roll(goal, faces, narrative="on")
        [card] = of_type(player.steps[-1]["view"]["blocks"], "result")
        passed = of_type([card], "headline")[0]["tone"] == "pass"
        share = Fraction(len(set(permutations(faces))), 6**stake)
        outcomes[passed] = (outcomes.get(passed, (0,))[0] + share, player.sheet)
    return outcomes
