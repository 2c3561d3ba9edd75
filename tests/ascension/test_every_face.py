"""The roller, driven through every face sequence, against the calculator and its own advice."""

from copy import copy
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules.ascension.play.chances import Move, worths
from rules.ascension.play.choices import ascension_moves, best_moves, rescue_moves
from rules.ascension.play.roll import Check
from rules.core.dice import Dice
from rules.core.errors import FacesNeeded
from tests.ascension.pinned import ALTERED, LIBRARIES, PINNED, SMALL
from tests.ascension.table import hero

ACTIONS = {
    "boost": {"type": "boost"},
    "ally": {"type": "boost", "payer": "ally"},
    "half": {"type": "take-half"},
    "reroll": {"type": "second-wind"},
    "ascend": {"type": "ascend"},
    "stop": {"type": "ascend", "stop": True},
    "decline": {"type": "decline"},
    "sacrifice": {"type": "redacted-sacrifice", "redacted_payout": 0},
}


@cache
def unseen(n):
    """The roller without its view, which would only slow these thousands of steps."""
    tool = copy(LIBRARIES[n].tool("ascension-roll"))
    tool.view = lambda scene: []
    return tool


def endings(n, state, action, dc, faces=(), reached=0):
    """Each result of an action, with its chance. Throws after a sure pass are all given ones."""
    try:
        yield Fraction(1), unseen(n).step(unseen(n).turn(state, action, Dice(faces), {}))
    except FacesNeeded as need:
        sides = 1 if reached >= dc else need.sides
        for more in product(range(1, sides + 1), repeat=need.count):
            for chance, step in endings(n, state, action, dc, faces + more, reached + max(more)):
                yield chance / sides**need.count, step


class Drive:
    def __init__(self, n, dc, choose):
        self.n, self.dc, self.choose, self.known = n, dc, choose, {}

    def after(self, state, action):
        return sum(p * self.worth(step) for p, step in endings(self.n, state, action, self.dc))

    def worth(self, step):
        state = step["state"]
        check = Check(self.n, state["roll"], state["character"])
        if check.total >= self.dc:
            return 1
        throw = (check.total, check.stage, check.die, check.room, check.status)
        key = (*throw, check.spendable, check.holds_second_wind)
        if key not in self.known:
            offered = ascension_moves if check.status == "ascension" else rescue_moves
            moves = {
                move: ACTIONS[move.kind] | ({"by": move.by} if move.by else {})
                for move in offered(check)
            }
            self.known[key] = self.choose(self, check, state, moves)
        return self.known[key]


def follow_advice(drive, check, state, moves):
    """Take the best-advised move, after checking what every move was said to give."""
    stated = {move: worth.chance for move, worth in worths(check, moves).items()}
    for move, chance in stated.items():
        assert drive.after(state, moves[move]) == chance, move
    if check.status == "ascension":
        return max(stated.values())
    leading = best_moves(check, worths(check, moves))
    return max((stated[move] for move in leading if move.kind != "half"), default=0)


def always(*keys):
    def choose(drive, check, state, moves):
        return next((drive.after(state, moves[Move(key)]) for key in keys if Move(key) in moves), 0)

    return choose


_ON_THE_SHEET = ("die", "unto", "arete", "second_wind")


def driven(n, choose, inputs):
    techne = ["second-wind"] * ("second_wind" in inputs)
    dice = {"red_die": inputs["die"], "red_unto": inputs.get("unto", "none")}
    player = hero(inputs.get("arete", 0), *techne, n=n, **dice)
    asked = {name: value for name, value in inputs.items() if name not in _ON_THE_SHEET}
    action = player.action("roll", element="red", **asked)
    dc = int(inputs["dc"]) - int(inputs.get("dc_reduction", 0))
    return str(Drive(n, dc, choose).after(player.state, action))


@pytest.mark.parametrize(
    ("n", "inputs"),
    [
        (PINNED, {"die": "d4", "dc": "10", "arete": "2", "second_wind": "on"}),
        (PINNED, {"die": "d4", "dc": "14", "arete": "1"}),
        (PINNED, {"die": "d6", "dc": "14", "arete": "3", "dc_reduction": "2"}),
        (ALTERED, {"die": "d2", "dc": "6", "arete": "3", "unto": "d2", "second_wind": "on"}),
        (SMALL, {"die": "d2", "dc": "7", "arete": "1", "starlight": "on", "second_wind": "on"}),
        (SMALL, {"die": "d3", "dc": "8", "starlight": "on", "starlight_on": "every"}),
    ],
)
def test_following_the_advice_gives_the_calculators_chance(n, inputs):
    expected = LIBRARIES[n].ask("check-odds", {**inputs, "ascend": "best"})["chance"]
    assert driven(n, follow_advice, inputs) == expected


@pytest.mark.parametrize(("ascend", "key"), [("always", "ascend"), ("never", "decline")])
@pytest.mark.parametrize(
    "inputs",
    [
        {"die": "d4", "dc": "14", "second_wind": "on"},
        {"die": "d4", "dc": "15", "unto": "d4"},
        {"die": "d4", "dc": "11", "unto": "d6", "starlight": "on"},
        {"die": "d4", "dc": "10", "starlight": "on", "starlight_on": "every"},
        {"die": "d20", "dc": "45"},
        {"die": "d8", "dc": "7", "dc_reduction": "3", "planned": "on"},
    ],
)
def test_a_fixed_plan_gives_the_calculators_chance(inputs, ascend, key):
    expected = LIBRARIES[PINNED].ask("check-odds", {**inputs, "ascend": ascend})["chance"]
    assert driven(PINNED, always(key, "decline", "reroll"), inputs) == expected
