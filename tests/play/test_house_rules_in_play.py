"""Rollers, sheets and cards under a table's own numbers."""

from rules.bridge import play as bridge
from tests.ascension.table import Player, hero
from tests.relics.pinned import ask
from tests.relics.table import Table, pc
from tests.support.player import notes, of_type


def at_table(player, **numbers):
    player.phone.table["numbers"] = {name: str(value) for name, value in numbers.items()}
    return player


def test_a_roller_follows_them_and_its_line_says_so():
    iria = at_table(pc(agony=3), max_stake=6)
    odds = ask("growth-odds", goal="swap-motto", dice=6, agony=3, **{"set.max_stake": 6})
    assert iria.forecast(goal="swap-motto", dice=6)["blocks"][0]["exact"] == odds["chance"]
    assert iria.roll("swap-motto", [6] * 6).chat.endswith("House rules applied.")
    assert iria.log[-1].endswith("House rules applied.")
    assert "House rules" not in pc().roll("swap-motto", [6, 6]).chat


def test_a_sheets_links_spell_them_out_and_no_published_answer_stands_in():
    links = [
        n["question"] for n in of_type(at_table(pc(), refund=0).blocks, "note") if "question" in n
    ]
    assert {link["inputs"]["set.refund"] for link in links} == {"0"}
    for roller in (at_table(Table(), refund=0), at_table(Player(), own_boost_cost=2)):
        assert not any("odds" in button for button in roller.form("roll")["buttons"])


def test_turning_them_off_harms_no_character():
    iria = at_table(pc(), pool_cap=12).do("award", award=5)
    assert at_table(iria).do("award", award=1).roll("swap-motto", [6, 6]).sheet["pool"] == 10


def test_a_pool_that_they_left_over_its_cap_still_gets_its_refund():
    iria = at_table(pc(), pool_cap=20).do("award", award=6)
    assert at_table(iria).roll("swap-motto", [1, 1]).sheet["pool"] == 15


def test_a_roll_says_that_house_rules_applied_only_if_it_began_under_them():
    ilsa = hero().press("roll", 2, dc="3")
    assert "House rules" not in at_table(ilsa, own_boost_cost=2).press("boost").chat
    assert at_table(ilsa.press("roll", 2, dc="3")).press("boost").chat.endswith("rules applied.")


def test_a_new_character_starts_at_the_tables_die():
    table = {"values": {}, "rows": [], "numbers": {"starting_die": "6"}}
    dice = bridge.create("ascension", {}, table)["character"]["dice"]
    assert {die["sides"] for die in dice.values()} == {6}


def test_they_travel_on_the_tables_card_and_a_card_without_them_drops_them():
    host, iria = at_table(Table(tool="table"), max_stake=6), pc()
    assert "House rule: Most dice" in notes(iria.opens(host.press("share-rules").sent).blocks)
    assert iria.press("apply-card").phone.table["numbers"] == {"max_stake": "6"}
    assert iria.takes(Table(tool="table").press("share-rules").sent).phone.table["numbers"] == {}


def test_a_card_is_never_applied_under_other_numbers_without_saying_so():
    link = at_table(Player(tool="party"), own_boost_cost=2).press("send-arete").sent
    ilsa, same = hero().opens(link), at_table(hero(), own_boost_cost=2).opens(link)
    assert "made under house rules" in notes(ilsa.blocks)
    assert "made under house rules" in " ".join(ilsa.press("apply-card").log)
    assert "made under" not in notes(same.blocks)


def test_one_that_no_longer_works_is_named_and_kept_and_play_goes_on():
    host = at_table(Table(tool="table"), gone=3, max_stake=6)
    assert "“gone”, set to “3”, no longer works" in notes(host.blocks)
    assert "gone" in host.do("settle", stacking="on").phone.table["numbers"]
    assert pc(phone=host.phone).roll("swap-motto", [6] * 6).sheet["pool"] == 4
