import pytest

from rules.core import chat
from rules.core.errors import FacesNeeded, Refusal, RuleError
from rules.core.play.controls import forms_in
from tests.ascension.pinned import ALTERED, LIBRARY
from tests.ascension.table import Player, hero, notes


def test_a_plain_check_is_one_tap():
    player = Player()
    player.send(player.action("d20"), None)
    assert player.state["roll"]["throws"][0]["faces"][0] in range(1, 21)
    assert "real dice" not in player.log[0]


def test_the_chat_line():
    player = Player().press("d6", 6, 3, dc="8", element="blue").do("boost")
    assert player.chat == "Blue d6: 6! + 3 + 1 Arete = 10 vs DC 8, pass. Spent 1 Arete."
    assert player.log == ["Blue d6 (real dice): 6! + 3 + 1 Arete = 10 vs DC 8, pass"]


def test_real_dice_are_asked_for_one_throw_at_a_time():
    player = Player()
    action = player.action("d6", unto="d8", starlight="on")
    for given, count in (((), 4), ((6, 1, 2, 3), 2)):
        with pytest.raises(FacesNeeded) as need:
            player.send(action, given)
        assert (need.value.count, need.value.sides) == (count, 6)
    assert player.send(action, "6 1 2 3 2 4").chat == (
        "d6 [redacted] (Starlight, real dice): 6 (best of 6, 1, 2, 3)! + 4 (best of 2, 4) = 10"
    )


def test_ascending_changes_the_character_once_in_a_check():
    player = hero(blue_die="d6", blue_unto="d6").press("Blue", 6, 1, 2, 6)
    assert player.offered == [
        "Ascend, and throw the d8",
        "Ascend, and stop",
        "Decline, and throw the d6",
    ]
    player.press("Ascend, and throw the d8", 8, 8, 2)
    assert player.sheet["dice"]["blue"] == {"sides": 8, "unto": 0}
    assert player.chat.startswith("Ilsa · Blue d6 [redacted]: ")
    assert player.chat.endswith("! + 8! + 8! + 2 = 30, Ascends to d8")


def test_a_declined_die_cannot_ascend_in_that_check():
    player = hero(red_die="d12").press("Red", 12, 12).press("Decline, and throw the d12", 12, 12, 1)
    assert player.chat == "Ilsa · Red d12: 12! + 12! + 12! + 12! + 1 = 49, declines to Ascend"
    assert player.sheet["dice"]["red"]["sides"] == 12


def test_boosted_maximums_explode_and_ascend():
    player = hero(3).press("Red", 2).press("Spend 2 Arete: explode", 3).do("boost", payer="ally")
    assert player.arete == 1
    assert player.press("Ascend, and stop").chat == (
        "Ilsa · Red d4: 2 + 2 Arete! + 3 + 1 from an ally! = 8, Ascends to d6. Spent 2 Arete."
    )


def test_the_redacted_sacrifice_ends_the_check():
    player = hero(empty_die="d20").press("Empty", 20, 20, dc="30")
    with pytest.raises(RuleError, match="is needed"):
        player.press("Make the [redacted] Sacrifice")
    player.press("Make the [redacted] Sacrifice", redacted_payout="25", truth="The gate stays shut")
    assert player.sheet["dice"]["empty"] == {"sides": 4, "unto": 20}
    assert (player.arete, player.sheet["truths"][0]["name"]) == (25, "The gate stays shut")
    assert "= 40 vs DC 30, pass" in player.chat
    assert player.offered == []


def test_a_failure_pays_at_once_and_survives_walking_away():
    player = hero().press("Red", 3, dc="4")
    assert player.arete == 1
    assert player.press("Blue", 3, dc="2").arete == 1


def test_a_failures_arete_cannot_boost_that_check():
    player = hero().press("Red", 3, dc="4").press("Gain it", award="5")
    assert (player.arete, player.leading) == (6, ["Accept the failure"])
    with pytest.raises(RuleError, match="you have 0 to spend on this check"):
        player.send({"type": "boost", "by": 1})


@pytest.mark.parametrize(
    ("label", "faces", "left"),
    [
        ("Spend 1 Arete: pass", (), 1),
        ("An ally spends 2 Arete: pass", (), 2),
        ("Take half: pass", (), 2),
        ("Second Wind: roll again", (5,), 2),
    ],
)
def test_a_rescue_takes_the_failures_arete_back(label, faces, left):
    player = hero(2, "second-wind", red_die="d8").press("Red", 3, dc="4")
    player.press("Gain it", award="4").press(label, *faces)
    assert player.arete == left
    assert ", pass" in player.chat


def test_a_boost_that_falls_short_keeps_the_failures_arete():
    player = hero(1).press("Red", 3, dc="7").press("Spend 1 Arete: explode", 1)
    assert (player.arete, player.state["roll"]["earned"]) == (1, 1)


def test_spending_a_failures_arete_elsewhere_accepts_the_failure():
    player = hero().press("Red", 1, dc="4").buy("second-wind", 1)
    assert (player.arete, player.leading) == (0, [])
    with pytest.raises(RuleError, match="no open check"):
        player.send({"type": "second-wind"})


def test_second_wind_keeps_an_ascension_and_pays_only_the_final_result():
    player = hero(0, "second-wind").press("Red", 4, 1, 4, dc="30", starlight="on")
    player.press("Ascend, and throw the d6", 1).press("Second Wind: roll again", 6, 2, 6).press(
        "Ascend, and throw the d8", 2
    )
    assert (player.sheet["dice"]["red"]["sides"], player.arete) == (8, 1)
    assert "Second Wind: roll again" not in player.offered
    assert "Second Wind: roll again" not in player.press("Blue", 1).offered
    assert "Second Wind: roll again" in player.press("New session").press("Blue", 1).offered


def test_between_tiers_the_player_picks():
    def between():
        return hero(n=ALTERED, red_die="d7").press("Red", 5, dc="2/4/6")

    assert between().arete == 0
    assert between().press("Pass at DC 4").arete == 0
    aimed = between().press("Fail at DC 6")
    assert (aimed.arete, aimed.chat) == (
        4,
        "Ilsa · Red d7: 5 vs DC 2/4/6, fail at 6 by choice. Earned 4 Arete.",
    )
    assert aimed.do("boost", payer="ally").arete == 0
    assert hero(n=ALTERED, red_die="d7").press("Red", 1, dc="2/4").arete == 2


def test_with_no_dc_the_dragon_says_whether_it_failed():
    player = hero(1).press("Red", 1).press("It failed")
    assert player.arete == 2
    assert player.do("boost").arete == 1
    assert player.press("It passed after all").arete == 0


def test_reductions_add_up_lower_every_tier_and_count_for_half():
    asked = {"dc": "9/12", "protector": "on", "starlight": "dc", "planned": "on"}
    with pytest.raises(RuleError, match="Starlight lowers the DC by"):
        Player().press("d8", **asked)
    assert Player().press("d8", **asked, starlight_dc="2").chat == (
        "White d8 (Protector, Starlight: lower DC): "
        "takes half = 4 vs DC 4/7 (9/12 lowered by 5), pass at 4"
    )


def test_toggles_reset_and_the_dc_and_the_mark_stay():
    player = Player().press("d8", 2, 3, 1, 1, dc="4 / 8", academic="on", starlight="on", unto="d8")
    assert player.form("roll")["values"] == {"dc": "4/8", "element": "none", "unto": "d8"}
    marks = player.forecast()["marks"]
    assert (marks["d8"], marks["d10"]) == ("unto d8", "")


def test_a_techne_helps_only_its_own_die_and_each_die_says_so():
    player = hero(9, "academic", red_die="d8", blue_die="d8")
    chances = player.forecast(dc=8, academic="on")["chances"]
    assert (chances["Red"], chances["Blue"]) == ("12.5%", "50.0%")
    assert player.press("Red", 5, dc="8", academic="on").chat.startswith(
        "Ilsa · Red d8: 5 vs DC 8, fail"
    )
    assert player.forecast(dc="")["chances"] == {}


def test_real_dice_are_asked_for_by_the_checks_name():
    with pytest.raises(FacesNeeded, match=r"^Red d4 vs DC 8: throw 1d4"):
        hero().press("Red", dc="8")


def test_starlights_trigger_and_stakes_are_shown():
    player = hero().do("correct", constellation="beating-heart")
    fields = {field["name"]: field for field in player.form("roll")["fields"]}
    assert "refusing to quit" in fields["starlight"]["hint"]
    assert "raises the stakes" in notes(player.press("Red", 3, dc="2", starlight="stakes").blocks)


@pytest.mark.parametrize(("first", "dc"), [((4, 4), ""), ((3,), "2/4")])
def test_a_waiting_choice_can_be_abandoned(first, dc):
    player = hero().press("White", *first, dc=dc)
    action = player.action("Red")
    with pytest.raises(Refusal) as refusal:
        player.send(action, [1])
    assert "Red d4" in player.send({**action, "overruled": [str(refusal.value)]}, [1]).chat


def test_an_abandoned_check_says_so():
    player = hero().press("Red", 4, 4)
    reason = "The last check still waits for you to choose whether to Ascend."
    player.send({"type": "new-session", "overruled": [reason]})
    assert (player.chat, player.offered) == ("Ilsa · Red d4: 4! + 4! = 8, left unfinished", [])


def test_a_double_tap_spends_once():
    player = hero(5, red_die="d12").press("Red", 1)
    boost = player.action("Spend 1 Arete: +1")
    player.send(boost)
    for _ in range(2):
        with pytest.raises(RuleError, match="has changed"):
            player.send(boost)
        player.press("Red", 1)
    assert player.arete == 4


@pytest.mark.parametrize("kind", ["ascend", "decline", "redacted-sacrifice", "pass", "take-half"])
def test_moves_out_of_turn_are_refused(kind):
    for state in (None, Player().press("d6", 2, dc="5").state):
        with pytest.raises(RuleError):
            LIBRARY.act("ascension-roll", state, {"type": kind})


def hints(player):
    return {b["label"]: b.get("hint") for f in forms_in([player.result]) for b in f["buttons"]}


def test_a_failure_leads_with_the_best_move_and_then_with_accepting_it():
    player = hero(9, red_die="d12").press("Red", 5, dc="9")
    assert player.leading == ["Spend 4 Arete: pass", "Accept the failure"]
    assert hints(player)["Spend 1 Arete: +1"] == "Not enough by itself"
    assert player.press("Accept the failure").leading == []
    assert player.arete == 10


def test_the_best_move_is_the_likeliest_and_then_the_cheapest():
    def leading(arete, face, dc):
        return hero(arete, "second-wind", red_die="d6").press("Red", face, dc=dc).leading[0]

    assert leading(3, 4, "10") == "Spend 2 Arete: explode"
    assert leading(1, 1, "4") == "Second Wind: roll again"
    assert leading(1, 3, "4") == "Spend 1 Arete: pass"
    # Both are sure, but the reroll costs 1 Arete on average, not 3.
    assert leading(9, 1, "4") == "Second Wind: roll again"


def test_taking_half_leads_but_does_not_hide_the_best_move_of_an_unplanned_action():
    assert hero(3, red_die="d8").press("Red", 2, dc="4").leading == [
        "Take half: pass",
        "Spend 2 Arete: pass",
        "Accept the failure",
    ]


def test_a_move_that_leaves_it_to_the_dice_gives_its_chance():
    player = hero(3, "second-wind", red_die="d6").press("Red", 4, dc="10")
    # With 1 Arete left, a 3 or more passes. Otherwise the reroll needs a 5 or 6, and then passes
    # 1/2 after a boost or 2/3 without: 2/3 + 1/3 × 7/36.
    assert hints(player)["Spend 2 Arete: explode"] == (
        "73.1% to pass, counting your Arete and a reroll · 16.7% to Ascend"
    )


@pytest.mark.parametrize(("faces", "dc"), [((4, 4), "14"), ((3,), "2/4")])
def test_a_players_own_choices_are_equals(faces, dc):
    buttons = [
        b for f in forms_in([hero(9).press("Red", *faces, dc=dc).result]) for b in f["buttons"]
    ]
    assert len(buttons) > 1
    assert not any(button.get("primary") for button in buttons)


def test_an_ascension_gives_the_chance_of_each_choice():
    assert list(hints(Player().press("d4", 4, 4, dc="14")).values()) == [
        "Yours for good · 16.7% to pass",
        "The total stays 8 · 0% to pass",
        "No d6 · 18.8% to pass",
    ]


def test_arete_for_a_notable_failure_outlasts_a_change_of_mind():
    player = hero(red_die="d12").press("Red", 5, dc="4/6/9").press("Fail at DC 6")
    player.press("Gain it", award="3").do("boost", payer="ally")
    assert player.arete == 0
    assert player.press("Fail at DC 9").arete == 4
    assert player.do("boost", payer="ally").arete == 4


def test_the_chat_line_says_who_what_for_and_what_it_earned():
    player = hero(1).press("Red", 3, dc="9", purpose="leap the gap").do("boost", 1)
    assert player.chat == (
        "Ilsa · leap the gap · Red d4: 3 + 1 Arete! + 1 = 5 vs DC 9, fail. "
        "Spent 1 Arete. Earned 1 Arete."
    )


def test_typed_names_stay_plain_in_chat():
    typed = "**x** @everyone"
    player = hero(name=typed).design(typed, effect="reduction", element="red", amount="2")
    toggle = {f"techne_{player.entry('techne', typed)}": "on"}
    player.press("Red", 2, dc="4", purpose=typed, **toggle)
    assert player.chat.count(chat.plain(typed)) == 3
    assert typed not in player.chat
    assert "(**x** @everyone, real dice): 2 vs DC 2 (4 lowered by 2), pass" in player.log[0]
