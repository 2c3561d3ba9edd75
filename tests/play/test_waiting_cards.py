"""How long a card waits, and for whom."""

import pytest

from rules import RuleError
from rules.core.card_codec import pack, unpack
from rules.core.errors import Refusal
from tests.ascension.table import Player, hero
from tests.relics.table import Table, pc
from tests.support.player import labels, of_type

START, WEEK = 1_800_000_000_000, 7 * 24 * 3600 * 1000


def waiting_on(board):
    return [row.get("waiting", []) for row in of_type(board.blocks, "row")]


def awaiting(link, *players):
    game, kind, card_id, content = unpack(link)
    return "#" + pack(game, kind, card_id, content | {"awaits": [each.id for each in players]})


def test_a_check_lapses_and_an_award_outlasts_a_year_and_a_full_board():
    board = Player(tool="party")
    hero().copy_to(board.phone)
    board.told["now"] = START
    board.do("send-arete", motes=2).do("send-check", dc=4)
    assert waiting_on(board) == [["+2 Arete", "DC 4"]]
    board.told["now"] += WEEK
    assert waiting_on(board) == [["+2 Arete"]]
    for _ in range(101):
        board.told["now"] += WEEK
        board.steps[:-1] = []
        board.do("send-check", dc=5)
    assert waiting_on(board) == [["+2 Arete", "DC 5"]]
    assert len(board.state["sent"]) == 101


def test_a_check_waits_though_the_clock_was_once_a_year_ahead():
    board = Player(tool="party")
    hero().copy_to(board.phone)
    board.told["now"] = START + 52 * WEEK
    board.do("send-check", dc=3).told["now"] = START
    assert waiting_on(board.do("send-check", dc=4)) == [["DC 4"]]


def test_an_award_pays_only_those_whom_the_board_awaits():
    board, ilsa = Player(tool="party"), hero(0)
    retired = hero(0, name="Oru", phone=ilsa.phone)
    ilsa.copy_to(board.phone)
    retired.takes(awaiting(board.do("send-arete", motes=2).sent, ilsa))
    assert (ilsa.sheet["arete"], retired.sheet["arete"]) == (2, 0)


def test_a_check_rolls_for_the_character_in_use_and_offers_any_other_who_is_asked():
    board, ilsa = Player(tool="party"), hero()
    oru = hero(name="Oru", phone=ilsa.phone)
    check = awaiting(board.do("send-check", dc=3, element="red").sent, ilsa)
    assert "Play as Ilsa" in labels(oru.opens(check).blocks)
    oru.takes(check, 2)
    assert (bool(oru.state["roll"]), ilsa.state["roll"]) == (True, None)
    ilsa.takes(check, 2)
    assert "Play as Ilsa" not in labels(oru.opens(check).blocks)


def test_a_card_that_was_taken_back_is_refused():
    award, ilsa = Player(tool="party").do("send-arete").sent, hero(0)
    ilsa.told["withdrawn"] = [unpack(award).id]
    with pytest.raises(Refusal, match="taken it back"):
        ilsa.takes(award)


def test_a_boost_is_for_one_ally_where_the_allies_are_known():
    tam, ilsa, wren = hero(9, name="Tam"), hero(), hero(name="Wren")
    for ally in (ilsa, wren):
        ally.do("roll", 2, element="red", dc=3).copy_to(tam.phone)
    with pytest.raises(RuleError, match="Pick the ally"):
        tam.press("boost-ally")
    boost = tam.press("boost-ally", player=ilsa.id).sent
    ilsa.copy_to(wren.phone)
    with pytest.raises(RuleError, match="for Ilsa alone"):
        wren.takes(boost)
    assert "pass" in ilsa.takes(boost).chat


def test_a_tactic_won_from_the_board_has_its_name():
    pcs = [pc(name) for name in ("Iria", "Tovesh", "Oru")]
    members = [{"id": p.id, "name": p.sheet["name"], "agony": 5, "pc": p.id} for p in pcs]
    crew, gm = Table("cohort", "Crew", members=members), Table(tool="roll")
    for each in (crew, *pcs):
        each.copy_to(gm.phone)
    gm.press("roll", *[6] * 6, goal="cohort-tactic", stakes="2,2,2", name="Pincer")
    assert [each["name"] for each in crew.takes(gm.sent).sheet["tactics"]] == ["Pincer"]
