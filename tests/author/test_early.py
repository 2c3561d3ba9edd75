"""What a page shows before Python arrives is what Python then plays."""

import gzip
import json
from itertools import product
from random import Random

import pytest

from macros.finish import everyday
from macros.finish.everyday_rolls import published
from macros.project import BuildError
from rules.author import Game, Number, roll
from rules.core.blocks import headline, result
from rules.core.library import Library
from rules.core.play import Action, Tool, acting
from rules.core.play.autoplay import roll_form_of
from rules.core.play.controls import result_in
from rules.core.play.everyday_rolls import EverydayRolls
from tests.author import ten
from tests.author.lantern import GAME
from tests.author.random_rolls import random_function
from tests.support.early_rolls import thrown_early


def tap(tool, **values):
    opening = {field["name"]: field["default"] for field in roll_form_of(tool)["fields"]}
    return {"type": "roll", "values": opening | {name: str(v) for name, v in values.items()}}


@pytest.fixture
def shown(tmp_path):
    def by_the_page(tool, cases):
        (tmp_path / "rolls.json").write_text(json.dumps(published(tool)))
        return thrown_early(tmp_path / "rolls.json", cases, tmp_path)

    return by_the_page


def assert_python_agrees(game, cases, found):
    """Gives the share of them that had a result at once."""
    for (action, _), early in zip(cases, found, strict=True):
        step = acting.act(Library([game]), game.tools[0].id, None, action, shown=early["shown"])
        if "headline" in early:
            assert result_in(step["view"]["blocks"])["blocks"][:2] == [
                early["headline"],
                early["dice"],
            ]
    return sum("headline" in early for early in found) / len(found)


def test_each_of_a_games_rolls_lands_at_once_with_its_choice_still_open(shown):
    tool, chance = GAME.tools[0], Random(1)
    taps = [tap(tool, pool=pool, stress=stress) for pool in range(1, 7) for stress in (0, 9)]
    taps += [tap(tool, outcome="Critical"), tap(tool, roll="recover", wits=4, pool="junk")]
    cases = [(each, chance.choices(range(1, 7), k=6)) for each in taps * 8]
    assert assert_python_agrees(GAME, cases, shown(tool, cases)) == 1
    others = [tap(tool, pool=7), tap(tool, outcome="Best"), tap(tool, purpose="Climb" * 20)]
    assert shown(tool, [(each, [1] * 7) for each in others]) == [None] * 3


def test_the_ten_and_random_functions_are_looked_up_rightly(shown):
    def random_roll(seed):
        def function(n, dice):
            dice.roll(2)
            return random_function(seed)(dice)

        function.__name__ = f"random_{seed}"
        return roll("Random")(function)

    game = Game(id="many", title="Many", rolls=(*ten.ROLLS, *map(random_roll, range(20))))
    tool, chance = game.tools[0], Random(2)
    cases = [
        (
            tap(tool, roll=each.id),
            chance.choices(range(1, 7) if each in ten.ROLLS else (1, 2), k=40),
        )
        for each in game.rolls * 5
    ]
    assert assert_python_agrees(game, cases, shown(tool, cases)) == 1


def first_die_wins(**promises):
    """A hand-written roller, in which the order of one throw matters."""
    coins = Number("coins", "Coins", "2", low=2, high=3)

    def toss(turn):
        turn.state["roll"] = turn.dice.throw(turn.read(coins), 2)

    def view(scene):
        won = [result([headline("Win" if scene.roll[0] == 2 else "Lose")])] if scene.roll else []
        return [action.roll_form(scene), *won]

    action = Action("roll", "Toss", toss, fields=(coins,))
    declared = EverydayRolls(inputs={"coins": (2, 3)}, **promises)
    return Tool(
        id="toss", page="", title="", summary="", actions=[action], view=view, everyday=declared
    )


@pytest.mark.parametrize("promises", [{}, {"total": sum}])
def test_a_roll_in_which_the_first_die_matters_wins_half_the_time(shown, promises):
    tool = first_die_wins(**promises)
    falls = [list(fall) for coins in (2, 3) for fall in product((1, 2), repeat=coins)]
    found = shown(tool, [(tap(tool, coins=len(fall)), fall) for fall in falls])
    assert [[die["face"] for die in early["shown"]] for early in found] == falls
    assert [early["headline"]["value"] == "Win" for early in found] == [f[0] == 2 for f in falls]


def test_a_false_promise_that_order_does_not_matter_is_refused():
    with pytest.raises(BuildError, match="matters, so drop `in_any_order`"):
        published(first_die_wins(in_any_order=True))


def test_early_odds_leave_out_what_is_not_quick():
    @roll("Sets", Number("pool", "Dice", "1", low=1, high=2), outcomes=("Few", "Many"))
    def sets(n, dice, pool):
        return "Many" if len(set(dice.pool(pool**4, 10).faces)) > 3 else "Few"

    (calculator,) = Game(id="sets", title="Sets", rolls=(sets,)).calculators
    grid = everyday.published(calculator, calculator.everyday)
    assert [place >= 0 and grid["chances"][place][0] for place in grid["chance_of"]] == [
        "1",
        "0",
        False,
        False,
    ]


def test_a_roll_with_very_many_ways_to_fall_keeps_the_file_small_and_starts_at_its_default(shown):
    @roll(
        "Sets", Number("pool", "Dice", "4", low=1, high=12), Number("least", "Least", "1", high=9)
    )
    def sets(n, dice, pool, least):
        return len({face for face in dice.pool(pool, 10).faces if face >= least})

    game = Game(id="sets", title="Sets", rolls=(sets,))
    tool = game.tools[0]
    cases = [(tap(tool, pool=pool), [1, 9, 9, 4] * 3) for pool in (4, 12)]
    assert assert_python_agrees(game, cases, shown(tool, cases)) == 0.5
    assert len(gzip.compress(json.dumps(published(tool)).encode())) < 25_000
