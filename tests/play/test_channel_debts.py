"""What waits for whom in a channel, from week to week."""

import random

from rules.bridge import channel
from rules.core.card_codec import unpack
from tests.ascension.table import Player, hero
from tests.relics.table import Table, held, pc, power
from tests.support.joined import Joined

GAME, WEEK = "ascension", 7 * 24 * 3600 * 1000
AWARD = "The Dragon gives 1 Arete each."


def table_of(*names):
    phones = [Joined(GAME, hero(9, name=name)) for name in names]
    return Joined(GAME, board=Player(tool="party")).reads(*phones), *phones


def takes_all(phone):
    for card in phone.waiting():
        phone.players[0].takes(card["path"])
    return phone


def test_an_award_outlasts_weeks_a_new_webhook_and_a_new_phone_but_a_check_lapses():
    gm, ilsa, tam = table_of("Ilsa", "Tam")
    gm.does("send-arete")
    gm.does("send-check", dc=3)
    gm.does("send-arete", motes=2, player=tam.players[0].id)
    assert ilsa.reads(gm).lines() == [AWARD, "The Dragon asks: DC 3."]
    gm.now, gm.posts = gm.now + 9 * WEEK, []
    assert Joined(GAME, *ilsa.players).reads(gm).lines(since="99") == [AWARD]
    assert Joined(GAME, hero(name="Oru")).reads(gm).lines() == []
    gm.reads(takes_all(ilsa.reads(gm)), takes_all(tam.reads(gm))).text()
    assert [each.players[0].sheet["arete"] for each in (ilsa, tam)] == [10, 12]
    assert gm.own["cards"] == []


def test_an_untaken_award_outlasts_many_later_cards_and_a_taken_one_stays_taken():
    gm, ilsa = table_of("Ilsa")
    taken, untaken = gm.does("send-arete", motes=2), gm.does("send-arete")
    ilsa.players[0].takes(taken)
    # The GM's phone sees none of this until the sheet has stopped carrying the older cards.
    for _ in range(45):
        ilsa.players[0].takes(gm.does("send-arete", motes=3))
    for _ in range(3):
        ilsa.reads(gm.reads(ilsa))
    assert ([card["id"] for card in gm.own["cards"]], ilsa.lines()) == (
        [unpack(untaken).id],
        [AWARD],
    )
    assert takes_all(ilsa).reads(gm.reads(ilsa)).lines() == gm.own["cards"] == []
    ilsa.players[0].undo()
    assert ilsa.reads(gm.reads(ilsa)).lines() == [AWARD]


def test_what_does_not_fit_is_queued_and_an_absent_player_holds_nobody_up():
    gm, absent, tam = table_of("Ilsa", "Tam")
    pick = random.Random(1)
    for phone in [absent] * 40 + [tam]:
        gm.does("send-arete", reason=pick.randbytes(38).hex(), player=phone.players[0].id)
    assert len(tam.reads(gm).lines()) == 1
    assert gm.own["queued"] == 41 - len(gm.own["cards"]) > 0
    for _ in range(3):
        gm.reads(takes_all(absent.reads(gm)))
    assert absent.players[0].sheet["arete"] == 49


def test_a_character_who_left_the_board_is_not_paid_and_any_sheet_here_is_found():
    gm, ilsa, tam = table_of("Ilsa", "Tam")
    gm.does("send-arete")
    del gm.copies[tam.players[0].id]
    assert tam.reads(gm).lines() == []
    both = Joined(GAME, hero(name="Oru"), *ilsa.players)
    assert both.reads(gm).lines() == [f"For Ilsa: {AWARD}"]


def test_both_are_told_when_an_undo_comes_too_late():
    gm, ilsa, tam = table_of("Ilsa", "Tam")
    gm.does("send-arete")
    takes_all(ilsa.reads(gm))
    gm.board.undo()
    gm.posts[-1]["versions"][-1]["undone"] = True
    [to_gm], [to_ilsa] = gm.reads(ilsa, tam).lines(), ilsa.reads(gm).lines()
    assert to_gm.startswith("Too late to undo: Ilsa had")
    assert "undone a card that Ilsa had taken" in to_ilsa
    ilsa.players[0].undo()
    assert tam.reads(gm).lines() == ilsa.lines() == gm.reads(ilsa).lines() == []


def test_a_card_for_anyone_waits_only_while_it_could_be_used():
    tam, ilsa = Joined(GAME, hero(9, name="Tam")), Joined(GAME, hero())
    tam.players[0].told["now"] = tam.now
    tam.posts_card(tam.players[0].do("boost-ally", gift=1).state["sent"][-1])
    assert ilsa.reads(tam).lines() == []
    ilsa.players[0].do("roll", 2, element="red", dc=3)
    assert (len(ilsa.lines()), ilsa.lines(since="99")) == (1, [])


def test_a_damaged_card_is_passed_over():
    gm, ilsa = table_of("Ilsa")
    gm.does("send-arete")
    ilsa.reads(gm).heard[gm]["cards"][0]["content"] = {"change": "all"}
    assert ilsa.lines() == []


def test_a_cost_waits_for_its_cohort_unless_its_roll_was_private():
    crew = Table("cohort", "Crew", resources=held(("Moonshards", 3)))
    iria = pc(pool=4, powers=[power(2)], cohort={"id": crew.id, "spent": []})
    crew.copy_to(iria.phone)
    iria.roll("power-3:Tidecall", [6, 6, 6])
    keeper = Joined("relics", pc("Tovesh"), crew)
    # The spender's cards are on that phone's own board.
    spender = Joined("relics", iria, board=iria).reads(keeper)
    spender.now += 500 * WEEK
    assert "Iria spent the Cohort’s Moonshards" in keeper.reads(spender).lines()[0]
    iria.state["sent"][0]["private"] = True
    assert keeper.reads(spender).lines() == []


def test_the_rules_travel_and_a_new_device_inherits_them_with_the_debts():
    gm, ilsa = table_of("Ilsa")
    assert ilsa.reads(gm).lines() == []
    gm.table = gm.table | {"numbers": {"ally_boost_cost": "3"}}
    gm.does("send-arete")
    rules, _ = ilsa.reads(gm).waiting()
    assert "rules differ" in rules["line"]
    ilsa.table = ilsa.players[0].takes(rules["path"]).phone.table
    assert ilsa.lines() == [AWARD]

    inherited = channel.inherit(GAME, ilsa.heard[gm], {"values": {}, "rows": []})
    assert inherited["rules"] == gm.table
    assert inherited["cards"] == [card | {"dice": {}} for card in gm.board.state["sent"]]
    assert "rules" not in channel.inherit(GAME, ilsa.heard[gm], gm.table)


def test_rules_too_long_for_a_message_leave_room_for_cards_however_often_they_are_sent():
    gm, ilsa = table_of("Ilsa")
    pick, table = random.Random(1), Player(tool="table")
    row = {"published": "", "effect": "text", "element": "", "amount": 0, "price": 1}
    rows = [
        row | {"id": f"{n}", "name": f"T{n}", "text": pick.randbytes(99).hex()} for n in range(40)
    ]
    gm.table = table.phone.table = {"values": {}, "rows": rows}
    for _ in range(30):
        gm.posts_card(table.do("share-rules").state["sent"][-1])
    gm.does("send-arete")
    rules, award = ilsa.reads(gm).lines()
    assert ("Ask the GM for a card" in rules, award) == (True, AWARD)


def test_a_long_card_has_a_short_link_and_only_a_card_for_a_roll_notifies():
    gm, _ = table_of("Ilsa")
    gm.does("send-check")
    gm.does("send-arete")
    assert [channel.message(post, "")["notifies"] for post in gm.posts] == [True, False]
    long = channel.message(gm.posts[1] | {"path": gm.posts[1]["path"] + "A" * 2000}, "")
    assert long["content"].startswith(f"{AWARD} [Open the card]")
    assert channel.open_card(GAME, long["content"]) == {"message": gm.posts[1]["message"]}
