"""A sheet made of fields, and what becomes of its characters when the author changes them."""

import json
from functools import partial

import pytest

from rules.author import Game, List, Rating, Text, Track
from rules.core.errors import RuleError
from rules.core.library import Library
from rules.core.play.autoplay import play_out
from rules.core.play.controls import every_block
from tests.author.lantern import GAME, SHEET, action
from tests.author.playing import Player


@pytest.fixture
def ilsa():
    player = Player(GAME, name="Ilsa", wits=5).act("edit", stress=8, look="Tall")
    return player.act("add-gear", name="Rope", note="Frayed")


def test_a_sheet_is_edited_within_its_limits(ilsa):
    assert ilsa.amounts == {"might": 2, "wits": 5, "grace": 2, "stress": 8}
    assert ilsa.step["events"][0]["text"] == "New item: Rope (Frayed)."
    with pytest.raises(RuleError, match="from 0 to 9"):
        ilsa.act("edit", stress=10)
    assert not ilsa.act("roll", "1 1").options, "there is too much Stress to push"
    assert ilsa.act("roll", "1 1 1 1 3", roll="recover").amounts["stress"] == 5


def test_a_calculator_takes_the_rating_that_is_picked(ilsa):
    offer = GAME.sheet.offer(ilsa.state["character"], "action-odds", {"pool_from": "wits"}, {})
    assert offer.inputs == {"pool": "5", "stress": "8"}
    assert [option.label for option in offer.picks[0].options] == ["Might 2", "Wits 5", "Grace 2"]
    ask = partial(Library([GAME]).ask, "action-odds")
    same, other = offer.roll(ask(offer.inputs)), offer.roll(ask({"pool": 3, "stress": 0}))
    assert (same.inputs["pool_from"], same.differs) == ("wits", "")
    assert (other.inputs["pool_from"], other.inputs["pool"]) == ("other", "3")
    assert other.differs == "The roll uses the sheet’s Stress 8."


@pytest.mark.parametrize(
    "fields",
    [
        SHEET[::-1],
        (*SHEET, Track("coin", "Coin", high=4, start=2), List("scars", "Scars")),
        (Text("motto", "Motto"),),
        (Rating("wits", "Wits", high=3), Track("stress", "Stress", high=4)),
        (Text("wits", "Wits"), Track("gear", "Gear", high=3), List("look", "Looks")),
    ],
)
def test_a_character_opens_whole_whatever_becomes_of_the_fields(ilsa, fields):
    stored = json.loads(json.dumps(ilsa.state))
    ilsa.game = Game(id="lantern", title="Lantern", sheet=fields)
    shown = json.dumps(ilsa.act("open").step["view"])
    assert all(word in shown for word in ("Rope", "Frayed", "Tall", '"5"', '"8"'))
    assert ilsa.state == stored == ilsa.game.sheet.known_parts(ilsa.state)
    ilsa.act("edit", name="Ilse").game = GAME
    assert ilsa.act("edit", name="Ilsa").state == stored


def test_a_value_above_a_lowered_limit_stays_and_is_rolled(ilsa):
    lowered = [Rating(f.name, f.label, high=3) if f.name == "wits" else f for f in SHEET]
    ilsa.game = Game(id="lantern", title="L", numbers=GAME.numbers, rolls=(action,), sheet=lowered)
    assert ilsa.act("edit", might=3, wits=5).amounts["wits"] == 5
    assert "5d6" in ilsa.act("roll", pool_from="wits").card["chat"]


def test_the_board_shows_numbers_and_is_not_told_of_words(ilsa):
    told = GAME.sheet.public_state(ilsa.state["character"])["character"]
    assert "Tall" not in json.dumps(told) and "Rope" not in json.dumps(told)
    gm = Player(GAME)
    gm.context = {"others": {"a": {"state": ilsa.state | {"character": told}, "shared": "now"}}}
    blocks = every_block(gm.act("open", tool="party").step["view"]["blocks"])
    (row,) = (block for block in blocks if block["type"] == "row")
    assert (row["summary"], row["detail"]) == ("Stress 8", "Might 2 · Wits 5 · Grace 2")


def test_a_rating_below_zero_is_set_as_it_is_typed_or_stepped():
    cool = Rating("cool", "Cool", low=-3, high=3)
    player = Player(Game(id="cool", title="Cool", sheet=(cool,)), name="Oru", cool="−1")
    assert [player.act("edit", cool=typed).amounts["cool"] for typed in ("-2", "+1")] == [-2, 1]


def test_a_game_with_only_a_sheet_says_that_it_has_no_roller():
    with pytest.raises(RuleError, match="has no roller"):
        play_out(Game(id="lantern", title="Lantern", sheet=SHEET).tools[0], {})
