"""The roller that a function gives: its faces, choices, advice and changes to the sheet."""

import inspect
import json
from fractions import Fraction
from itertools import product

import pytest

from rules.author import Game, Number, Track, roll
from rules.core.errors import FacesNeeded, RuleError
from rules.core.library import Library
from rules.core.play.autoplay import play_out
from tests.author import lantern
from tests.author.lantern import GAME
from tests.author.playing import Player
from tests.author.random_rolls import random_function


def chance_following_advice(game, inputs, is_good, faces=()):
    """Throws every face in turn as a real die, and takes the option that the roller marks."""
    try:
        played = play_out(game.tools[0], inputs, faces)
    except FacesNeeded as needed:
        falls = list(product(range(1, needed.sides + 1), repeat=needed.count))
    else:
        return Fraction(is_good(played["step"]["state"]["roll"]["result"]))
    chances = (chance_following_advice(game, inputs, is_good, (*faces, *fall)) for fall in falls)
    return sum(chances) / len(falls)


@pytest.mark.parametrize("seed", range(25))
def test_the_rollers_own_faces_give_the_calculators_chance(seed):
    @roll("Random")
    def random(n, dice):
        return random_function(seed)(dice)

    game, aim = Game(id="random", title="Random", rolls=(random,)), 1 + seed % 3
    rolled = chance_following_advice(game, {"outcome": aim}, lambda result: int(result) >= aim)
    assert str(rolled) == Library([game]).ask("random-odds", {"outcome": aim})["chance"]


def test_following_the_advice_on_a_push_gives_the_chance_shown():
    rolled = chance_following_advice(GAME, {"outcome": "critical"}, "Critical".__eq__)
    assert rolled == Fraction(2, 27)
    top, other = Player(GAME).forecast(outcome="critical")
    assert (top["exact"], top["label"]) == ("2/27", "for Critical, with the best choices")
    assert other["text"] == "It is 2.8% if you always pick “Keep it”."


def test_a_push_is_offered_with_its_chances_and_paid_for_once():
    ilsa = Player(GAME, name="Ilsa", wits=3).act("roll", "4 1 2", pool_from="wits", purpose="*Up*")
    assert [(each["label"], each["hint"]) for each in ilsa.options] == [
        ("Keep it", "0% for Success or better"),
        ("Push", "Stress +2 · 16.7% for Success or better"),
    ]
    assert not any(each.get("primary") for each in ilsa.options), "the aim is safe either way"
    assert ilsa.card["blocks"][0]["value"] == "Partial" and ilsa.amounts["stress"] == 0
    ilsa.act("choose", "6", option="push")
    assert ilsa.card["chat"] == (
        "Ilsa · ∗Up∗ · Action (Wits 3, real dice): 3d6 (1, 2, 4), Push, d6 (6) → Success. "
        "Stress +2."
    )
    assert ilsa.act("open").amounts["stress"] == 2
    assert ilsa.form("roll")["values"] == {"pool_from": "wits"}
    with pytest.raises(RuleError, match="no choice to make"):
        ilsa.act("choose", option="push")


LUCK = Track("luck", "Luck", high=5, start=5)


@roll("Burn", LUCK, Number("needed", "Needed", 9, high=20), outcomes=("Miss", "Hit"))
def burn(n, dice, luck, needed):
    dice.change(LUCK, -1)
    total = dice.roll(6)
    for _ in range(2):
        if dice.choose("Burn Luck?", "No", "Yes") == "No":
            break
        dice.change(LUCK, -1)
        total += dice.roll(6)
    if total < needed:
        dice.change(LUCK, -1)
    return "Hit" if total >= needed else "Miss"


BURNING = Game(id="burning", title="Burning", rolls=(burn,), sheet=(LUCK,))


def test_each_change_is_made_once_however_often_the_function_is_replayed():
    player = Player(BURNING, name="Oru")
    assert player.act("roll", "1").amounts == {"luck": 4}
    assert player.act("choose", "1", option="yes").act("open").amounts == {"luck": 3}
    assert player.act("choose", "1", option="#2").amounts == {"luck": 1}
    assert player.card["chat"].endswith("→ Miss. Luck −4.")
    assert player.act("roll", "1").act("choose", option="no").amounts == {"luck": 0}
    assert player.card["chat"].endswith("→ Miss. Luck −1.")


def test_rolling_again_asks_first_only_if_it_would_dodge_a_cost():
    player = Player(BURNING, name="Oru").act("roll", "6", needed=3).act("roll", "1", needed=3)
    with pytest.raises(RuleError, match="The last roll still asks: Burn Luck"):
        player.act("roll", "6")


def test_a_roll_keeps_the_numbers_that_it_was_made_under():
    ilsa = Player(GAME, name="Ilsa")
    ilsa.context = {"table": {"values": {}, "rows": [], "numbers": {"push_cost": "3"}}}
    ilsa.act("roll", "1 1").context = {}
    assert ilsa.act("choose", "4", option="push").amounts["stress"] == 3


def _game_from(source):
    exec(compile(source, "game.py", "exec"), module := {"__name__": __name__})
    return module["GAME"]


@pytest.mark.parametrize(
    ("old", "new", "closes"),
    [
        ("best == 6", "best >= 5", True),
        ("] = 2", "] = 3", True),
        ("high=9", "high=8", True),
        ("rolls=(action, recover)", "rolls=(recover,)", True),
        ('"Failure", "Partial"', '"Failure", "Bad", "Partial"', True),
        ("\nMIGHT =", "\n# A new comment.\nMIGHT =", False),
        ("return cleared", "return cleared + 1", False),
    ],
)
def test_a_changed_function_leaves_a_roll_readable_and_closes_its_choices(old, new, closes):
    source = inspect.getsource(lantern)
    ilsa = Player(_game_from(source), name="Ilsa").act("roll", "5 1")
    before = ilsa.card
    assert old in source
    ilsa.game, ilsa.state = _game_from(source.replace(old, new)), json.loads(json.dumps(ilsa.state))
    after = ilsa.act("open").card
    assert (after["chat"], after["blocks"][:2]) == (before["chat"], before["blocks"][:2])
    assert bool(ilsa.options) != closes
    if closes:
        with pytest.raises(RuleError, match="its choices are closed"):
            ilsa.act("choose", option="push")
        assert ilsa.act("roll").card


def test_several_rolls_share_the_form_even_with_inputs_of_one_name():
    @roll("Small", Number("pool", "Dice", 1, low=1, high=2))
    def small(n, dice, pool):
        return dice.pool(pool, 4).sum()

    @roll("Big", Number("pool", "Dice", 3, low=3, high=9))
    def big_one(n, dice, pool):
        return dice.pool(pool, 8).sum()

    game = Game(id="two", title="Two", rolls=(small, big_one))
    player = Player(game).act("open")
    opening = {field["name"]: field["default"] for field in player.form("roll")["fields"]}
    link = Library([game]).ask("big-one-odds", {"pool": 4, "outcome": 32})["roll"]
    assert player.forecast(**opening | link)[0]["exact"] == "1/4096"
    assert player.act("roll", "8 8 8 7", **opening | link).card["blocks"][0]["value"] == "31"
    played = play_out(game.tools[0], {"roll": "big", "pool": 5}, "1 2 3 4 5")
    assert played["chat"] == "Big (Dice 5, real dice): 5d8 (1, 2, 3, 4, 5) → 15"


def test_a_roll_whose_odds_are_too_much_work_can_still_be_rolled():
    @roll("Sets")
    def sets(n, dice):
        dice.choose("Ready?", "Yes", "Very")
        return len(set(dice.pool(40, 10).faces))

    player = Player(Game(id="sets", title="Sets", rolls=(sets,)))
    with pytest.raises(RuleError, match="too long to work out"):
        player.forecast()
    assert player.act("roll").card["chat"] == "Sets: still to choose: Ready?"
    assert player.act("choose", [1, 2] * 20, option="yes").card["blocks"][0]["value"] == "2"


HELPED = """from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from rules.author import Game, roll
TABLE = {"a": {1, 2}, "b": [3]}
class Pair(NamedTuple):
    low: int
@dataclass
class Bonus:
    size: int
    def doubled(self):
        return self.size * 2
@cache
def helper(face):
    return helper(face - 1) if face > 9 else face + 4
@roll("Helped")
def helped(n, dice):
    return dice.choose("Well?", 0, 1) + helper(Pair(1).low) + Bonus(TABLE["b"][0]).doubled()
GAME = Game(id="helped", title="Helped", rolls=(helped,))
"""


@pytest.mark.parametrize(("old", "new"), [("[3]", "[5]"), ("* 2", "* 3"), ("+ 4", "+ 6")])
def test_a_change_to_what_the_function_names_closes_its_choices_too(old, new):
    player = Player(_game_from(HELPED)).act("roll")
    player.game = _game_from(HELPED)
    assert player.act("open").options
    player.game = _game_from(HELPED.replace(old, new))
    assert not player.act("open").options


def test_a_roll_that_another_roller_stored_is_passed_over():
    player = Player(_game_from(HELPED))
    player.state = {"roll": [2, 1]}
    assert player.act("open").card is None
    assert player.act("roll").card
