import pytest

from rules.ascension import build_game
from rules.core import chat
from rules.core.errors import FacesNeeded, Refusal, RuleError
from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.controls import forms_in
from tests.ascension.pinned import ALTERED, LIBRARY, PINNED
from tests.ascension.table import Player, hero, notes
from tests.support import player as support


def test_a_plain_check_is_one_tap():
    player = Player()
    player.send(player.action("roll", die="d20"), None)
    assert player.state["roll"]["throws"][0]["faces"][0] in range(1, 21)
    assert "real dice" not in player.log[0]


def test_the_chat_line():
    player = Player().press("roll", 6, 3, die="d6", dc="8", element="blue").do("boost")
    assert player.chat == "Blue d6: 6! + 3 + 1 Arete = 10 vs DC 8, pass. Spent 1 Arete."
    assert player.log == ["Blue d6 (real dice): 6! + 3 + 1 Arete = 10 vs DC 8, pass"]


def test_real_dice_are_asked_for_one_throw_at_a_time():
    player = Player()
    action = player.action("roll", die="d6", unto="d8", starlight="on")
    for given, count in (((), 4), ((6, 1, 2, 3), 2)):
        with pytest.raises(FacesNeeded) as need:
            player.send(action, given)
        assert (need.value.count, need.value.sides) == (count, 6)
    assert player.send(action, "6 1 2 3 2 4").chat == (
        "d6 [redacted] (Starlight, real dice): 6 (best of 6, 1, 2, 3)! + 4 (best of 2, 4) = 10"
    )


def test_ascending_changes_the_character_once_in_a_check():
    player = hero(blue_die="d6", blue_unto="d6").press("roll", 6, 1, 2, 6, element="blue")
    assert player.offered == [
        "Ascend, and throw the d8",
        "Ascend, and stop",
        "Decline, and throw the d6",
    ]
    player.press("ascend", 8, 8, 2)
    assert player.sheet["dice"]["blue"] == {"sides": 8, "unto": 0}
    assert player.chat.startswith("Ilsa · Blue d6 [redacted]: ")
    assert player.chat.endswith("! + 8! + 8! + 2 = 30, Ascends to d8")


def test_a_declined_die_cannot_ascend_in_that_check():
    player = hero(red_die="d12").press("roll", 12, 12, element="red").press("decline", 12, 12, 1)
    assert player.chat == "Ilsa · Red d12: 12! + 12! + 12! + 12! + 1 = 49, declines to Ascend"
    assert player.sheet["dice"]["red"]["sides"] == 12


def test_boosted_maximums_explode_and_ascend():
    player = (
        hero(3).press("roll", 2, element="red").press("boost", 3, by=2).do("boost", payer="ally")
    )
    assert player.arete == 1
    assert player.press("ascend", stop=True).chat == (
        "Ilsa · Red d4: 2 + 2 Arete! + 3 + 1 from an ally! = 8, Ascends to d6. Spent 2 Arete."
    )


def test_the_redacted_sacrifice_ends_the_check():
    player = hero(empty_die="d20").press("roll", 20, 20, element="empty", dc="30")
    with pytest.raises(RuleError, match="is needed"):
        player.press("redacted-sacrifice")
    player.press("redacted-sacrifice", redacted_payout="25", truth="The gate stays shut")
    assert player.sheet["dice"]["empty"] == {"sides": 4, "unto": 20}
    assert (player.arete, player.sheet["truths"][0]["name"]) == (25, "The gate stays shut")
    assert "= 40 vs DC 30, pass" in player.chat
    assert player.offered == []


def test_a_failure_pays_at_once_and_survives_walking_away():
    player = hero().press("roll", 3, element="red", dc="4")
    assert player.arete == 1
    assert player.press("roll", 3, element="blue", dc="2").arete == 1


def test_a_failures_arete_cannot_boost_that_check():
    player = hero().press("roll", 3, element="red", dc="4").press("award", award="5")
    assert (player.arete, player.leading) == (6, ["Accept the failure"])
    with pytest.raises(RuleError, match="you have 0 to spend on this check"):
        player.send({"type": "boost", "by": 1})


@pytest.mark.parametrize(
    ("move", "faces", "left"),
    [
        (("boost", {"by": 1}), (), 1),
        (("boost", {"payer": "ally"}), (), 2),
        (("take-half", {}), (), 2),
        (("second-wind", {}), (5,), 2),
    ],
)
def test_a_rescue_takes_the_failures_arete_back(move, faces, left):
    player = hero(2, "second-wind", red_die="d8").press("roll", 3, element="red", dc="4")
    player.press("award", award="4").press(move[0], *faces, **move[1])
    assert player.arete == left
    assert ", pass" in player.chat


def test_a_boost_that_falls_short_keeps_the_failures_arete():
    player = hero(1).press("roll", 3, element="red", dc="7").press("boost", 1, by=1)
    assert (player.arete, player.state["roll"]["earned"]) == (1, 1)


def test_spending_a_failures_arete_elsewhere_accepts_the_failure():
    player = hero().press("roll", 1, element="red", dc="4").buy("second-wind", 1)
    assert (player.arete, player.leading) == (0, [])
    with pytest.raises(RuleError, match="no open check"):
        player.send({"type": "second-wind"})


def test_second_wind_keeps_an_ascension_and_pays_only_the_final_result():
    player = hero(0, "second-wind").press("roll", 4, 1, 4, element="red", dc="30", starlight="on")
    player.press("ascend", 1).press("second-wind", 6, 2, 6).press("ascend", 2)
    assert (player.sheet["dice"]["red"]["sides"], player.arete) == (8, 1)
    assert "Second Wind: roll again" not in player.offered
    assert "Second Wind: roll again" not in player.press("roll", 1, element="blue").offered
    assert (
        "Second Wind: roll again"
        in player.press("new-session").press("roll", 1, element="blue").offered
    )


def test_between_tiers_the_player_picks():
    def between():
        return hero(n=ALTERED, red_die="d7").press("roll", 5, element="red", dc="2/4/6")

    assert between().arete == 0
    assert between().press("pass").arete == 0
    aimed = between().press("fail")
    assert (aimed.arete, aimed.chat) == (
        4,
        "Ilsa · Red d7: 5 vs DC 2/4/6, fail at 6 by choice. Earned 4 Arete.",
    )
    assert aimed.do("boost", payer="ally").arete == 0
    assert hero(n=ALTERED, red_die="d7").press("roll", 1, element="red", dc="2/4").arete == 2


def test_with_no_dc_the_dragon_says_whether_it_failed():
    player = hero(1).press("roll", 1, element="red").press("fail")
    assert player.arete == 2
    assert player.do("boost").arete == 1
    assert player.press("pass").arete == 0


def test_reductions_add_up_lower_every_tier_and_count_for_half():
    asked = {"dc": "9/12", "protector": "on", "starlight": "dc", "planned": "on"}
    with pytest.raises(RuleError, match="Starlight lowers the DC by"):
        Player().press("roll", die="d8", **asked)
    assert Player().press("roll", die="d8", **asked, starlight_dc="2").chat == (
        "White d8 (Protector, Starlight: lower DC): "
        "takes half = 4 vs DC 4/7 (9/12 lowered by 5), pass at 4"
    )


def test_toggles_reset_and_the_dc_and_the_mark_stay():
    player = Player().press(
        "roll", 2, 3, 1, 1, die="d8", dc="4 / 8", academic="on", starlight="on", unto="d8"
    )
    assert player.form("roll")["values"] == {"dc": "4/8", "element": "none", "unto": "d8"}
    marks = player.forecast()["marks"]
    assert (marks["d8"], marks["d10"]) == ("unto d8", "")


def test_a_techne_helps_only_its_own_die_and_each_die_says_so():
    player = hero(9, "academic", red_die="d8", blue_die="d8")
    chances = player.forecast(dc=8, academic="on")["chances"]
    assert (chances["Red"], chances["Blue"]) == ("12.5%", "50.0%")
    with pytest.raises(Refusal, match="Academic helps only Blue") as asked:
        player.do("roll", 5, element="red", dc="8", academic="on")
    player.do("roll", 5, element="red", dc="8", academic="on", overruled=[str(asked.value)])
    assert player.chat.startswith("Ilsa · Red d8: 5 vs DC 8, fail")
    assert player.forecast(dc="")["chances"] == {}


def test_real_dice_are_asked_for_by_the_checks_name():
    with pytest.raises(FacesNeeded, match=r"^Red d4 vs DC 8: throw 1d4"):
        hero().press("roll", element="red", dc="8")


def test_starlights_trigger_and_stakes_are_shown():
    player = hero().do("correct", constellation="beating-heart")
    fields = {field["name"]: field for field in player.form("roll")["fields"]}
    assert "refusing to quit" in fields["starlight"]["hint"]
    assert "raises the stakes" in notes(
        player.press("roll", 3, element="red", dc="2", starlight="stakes").blocks
    )


@pytest.mark.parametrize(("first", "dc"), [((4, 4), ""), ((3,), "2/4")])
def test_a_waiting_choice_can_be_abandoned(first, dc):
    player = hero().press("roll", *first, element="white", dc=dc)
    action = player.action("roll", element="red")
    with pytest.raises(Refusal) as refusal:
        player.send(action, [1])
    assert "Red d4" in player.send({**action, "overruled": [str(refusal.value)]}, [1]).chat


def test_an_abandoned_check_says_so():
    player = hero().press("roll", 4, 4, element="red")
    reason = "The last check still waits for you to choose whether to Ascend."
    player.send({"type": "new-session", "overruled": [reason]})
    assert (player.chat, player.offered) == ("Ilsa · Red d4: 4! + 4! = 8, left unfinished", [])


def test_a_double_tap_spends_once():
    player = hero(5, red_die="d12").press("roll", 1, element="red")
    boost = player.action("boost", by=1)
    player.send(boost)
    for _ in range(2):
        with pytest.raises(RuleError, match="has changed"):
            player.send(boost)
        player.press("roll", 1, element="red")
    assert player.arete == 4


@pytest.mark.parametrize("kind", ["ascend", "decline", "redacted-sacrifice", "pass", "take-half"])
def test_moves_out_of_turn_are_refused(kind):
    for state in (None, Player().press("roll", 2, die="d6", dc="5").state):
        with pytest.raises(RuleError):
            acting.act(LIBRARY, "ascension-roll", state, {"type": kind})


def hints(player):
    return {b["label"]: b.get("hint") for f in forms_in([player.result]) for b in f["buttons"]}


def test_a_failure_leads_with_the_best_move_and_then_with_accepting_it():
    player = hero(9, red_die="d12").press("roll", 5, element="red", dc="9")
    assert player.leading == ["Spend 4 Arete: pass", "Accept the failure"]
    assert hints(player)["Spend 1 Arete: +1"] == "Not enough by itself"
    assert player.press("accept").leading == []
    assert player.arete == 10


def test_the_best_move_is_the_likeliest_and_then_the_cheapest():
    def leading(arete, face, dc):
        return (
            hero(arete, "second-wind", red_die="d6")
            .press("roll", face, element="red", dc=dc)
            .leading[0]
        )

    assert leading(3, 4, "10") == "Spend 2 Arete: explode"
    assert leading(1, 1, "4") == "Second Wind: roll again"
    assert leading(1, 3, "4") == "Spend 1 Arete: pass"
    # Both are sure, but the reroll costs 1 Arete on average, not 3.
    assert leading(9, 1, "4") == "Second Wind: roll again"


def test_taking_half_leads_but_does_not_hide_the_best_move_of_an_unplanned_action():
    assert hero(3, red_die="d8").press("roll", 2, element="red", dc="4").leading == [
        "Take half: pass",
        "Spend 2 Arete: pass",
        "Accept the failure",
    ]


def test_a_move_that_leaves_it_to_the_dice_gives_its_chance():
    player = hero(3, "second-wind", red_die="d6").press("roll", 4, element="red", dc="10")
    # With 1 Arete left, a 3 or more passes. Otherwise the reroll needs a 5 or 6, and then passes
    # 1/2 after a boost or 2/3 without: 2/3 + 1/3 × 7/36.
    assert hints(player)["Spend 2 Arete: explode"] == (
        "73.1% to pass, counting your Arete and a reroll · 16.7% to Ascend"
    )


@pytest.mark.parametrize(("faces", "dc"), [((4, 4), "14"), ((3,), "2/4")])
def test_a_players_own_choices_are_equals(faces, dc):
    buttons = [
        b
        for f in forms_in([hero(9).press("roll", *faces, element="red", dc=dc).result])
        for b in f["buttons"]
    ]
    assert len(buttons) > 1
    assert not any(button.get("primary") for button in buttons)


def test_an_ascension_gives_the_chance_of_each_choice():
    assert list(hints(Player().press("roll", 4, 4, die="d4", dc="14")).values()) == [
        "Yours for good · 16.7% to pass",
        "The total stays 8 · 0% to pass",
        "No d6 · 18.8% to pass",
    ]


def test_arete_for_a_notable_failure_outlasts_a_change_of_mind():
    player = hero(red_die="d12").press("roll", 5, element="red", dc="4/6/9").press("fail")
    player.press("award", award="3").do("boost", payer="ally")
    assert player.arete == 0
    assert player.press("fail").arete == 4
    assert player.do("boost", payer="ally").arete == 4


def test_the_chat_line_says_who_what_for_and_what_it_earned():
    player = hero(1).press("roll", 3, element="red", dc="9", purpose="leap the gap").do("boost", 1)
    assert player.chat == (
        "Ilsa · leap the gap · Red d4: 3 + 1 Arete! + 1 = 5 vs DC 9, fail. "
        "Spent 1 Arete. Earned 1 Arete."
    )


def test_typed_names_stay_plain_in_chat():
    typed = "**x** @everyone"
    player = hero(name=typed).design(typed, effect="reduction", element="red", amount="2")
    toggle = {f"techne_{player.entry('techne', typed)}": "on"}
    player.press("roll", 2, element="red", dc="4", purpose=typed, **toggle)
    assert player.chat.count(chat.plain(typed)) == 3
    assert typed not in player.chat
    assert "(**x** @everyone, real dice): 2 vs DC 2 (4 lowered by 2), pass" in player.log[0]


def test_with_no_character_the_redacted_sacrifice_marks_the_forms_die():
    player = Player().press("roll", 20, 20, die="d20").press("redacted-sacrifice")
    assert player.forecast()["marks"]["d4"] == "unto d20"


def test_a_reroll_is_logged_by_its_technes_name_with_every_face_that_it_replaced():
    rows = tuple(t._replace(name="Lucky") if t.effect == "reroll" else t for t in PINNED.techne)
    library = Library([build_game(PINNED._replace(techne=rows))])
    player = support.Player(library, "ascension").do("roll", 4, 1, die="d4", dc="9")
    assert "(Lucky after 4! + 1 = 5, real dice)" in player.do("second-wind", 2).log[0]


def test_a_line_holds_nothing_that_slack_would_draw_as_a_face():
    line = hero(red_die="d10", red_unto="d10").press("roll", 3, 8, element="red").chat
    assert "8)" not in line
    assert "(best of 3, 8)" in line.replace("\u200b", "")
