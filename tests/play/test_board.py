"""The GM's board: what it sends, what waits, and that its figures are the calculators'."""

import random
from fractions import Fraction

import pytest

from rules import RuleError
from tests.ascension.table import Player, hero
from tests.play.test_figures import headline, random_pc
from tests.relics.pinned import ask
from tests.relics.table import Table, held, pc, power
from tests.support.player import notes, of_type


def rows(gm):
    return {row["title"]: row for row in of_type(gm.blocks, "row")}


def test_an_empty_board_says_how_players_join():
    assert "Each player joins by" in notes(Player(tool="party").blocks)


def test_what_was_sent_waits_on_a_row_until_a_newer_copy_has_taken_it():
    gm, ilsa, tam = Player(tool="party"), hero(), hero(name="Tam")
    ilsa.copy_to(gm.phone), tam.copy_to(gm.phone)
    award = gm.press("send-arete", motes="3").sends()
    gm.do("set-check", dc="7").press("send-check", player=tam.id, element="red")
    hero(name="Late").copy_to(gm.phone)
    waiting = {name: row.get("waiting") for name, row in rows(gm).items()}
    assert waiting == {"Ilsa": ["+3 Arete"], "Late": None, "Tam": ["+3 Arete", "Red DC 7"]}
    ilsa.takes(award).copy_to(gm.phone)
    assert (rows(gm)["Ilsa"]["summary"], "waiting" in rows(gm)["Ilsa"]) == ("Arete 3", False)
    gm.press("put-away", player=tam.id, card=gm.state["sent"][0]["id"])
    assert rows(gm)["Tam"]["waiting"] == ["Red DC 7"]


def test_a_sheet_that_is_played_on_the_gms_phone_takes_an_award_at_once_and_only_once():
    gm = Player(tool="party")
    ilsa = hero(phone=gm.phone)
    gm.press("send-arete", player=ilsa.id, motes="2")
    assert (ilsa.arete, gm.state["sent"]) == (2, [])
    with pytest.raises(RuleError, match="already had"):
        ilsa.takes(gm.press("send-arete", motes="1").sent)
    assert ilsa.arete == 3


def test_a_claim_is_chosen_from_the_players_real_dice():
    gm, ilsa = Player(tool="party"), hero(red_die="d10", blue_die="d6")
    ilsa.copy_to(gm.phone)
    dice = gm.form(f"send-claim-{ilsa.id}")["fields"][0]["options"]
    assert [each["label"] for each in dice] == ["Red d10", "Blue d6"]
    with pytest.raises(RuleError, match="is a d6"):
        gm.press("send-claim", player=ilsa.id, element="blue", to="d8", claimed_payout="1")


def test_a_cohort_test_is_filled_in_from_the_party_at_the_best_stakes():
    gm = Table(tool="party")
    pcs = [
        pc(name, pool=pool, agony=agony)
        for name, pool, agony in (("A", 9, 3), ("B", 3, 0), ("C", 1, 5), ("A", 2, 1))
    ]
    for each in pcs:
        each.copy_to(gm.phone)
    (button,) = gm.forecast("cohort-test")["buttons"]
    assert (button["fills"]["stakes"], button["fills"]["agonies"]) == ("5,3,,2", "3,0,5,1")
    odds = ask("cohort-odds", goal="cohort-tactic", members=4, dice="5,3,2", agony="3,0,1")
    assert headline(odds) in button["hint"]
    roller = Table(phone=gm.phone)
    link = roller.press("roll", *[6] * 10, **button["fills"]).sent
    assert [each.takes(link).sheet["pool"] for each in (*pcs[:2], pcs[3])] == [4, 0, 0]


def test_a_players_own_aim_shows_unless_the_gm_has_since_picked_another():
    gm, iria = Table(tool="party"), pc(powers=[power(2)], resources=held(("Moonshards", 3)))
    iria.copy_to(gm.phone)
    assert rows(gm)["Iria"]["detail"].endswith("Power 3: Tidecall")
    assert rows(gm.do("set-aim", player=iria.id, aim="swap-motto"))["Iria"]["detail"].endswith(
        "Motto"
    )
    iria.do("correct", aim="bioform-trait").copy_to(gm.phone)
    assert rows(gm)["Iria"]["detail"].endswith("Trait")


def test_each_figure_on_the_relics_board_is_its_calculators():
    pick, checked = random.Random(8), 0
    for _ in range(12):
        player = random_pc(pick)
        gm = Table(tool="party", phone=player.phone)
        aims = [each["value"] for each in gm.form(f"aim-{player.id}")["fields"][0]["options"]]
        gm.do("set-aim", player=player.id, aim=pick.choice(aims[1:]))
        goal = gm.form(f"aim-{player.id}")["values"]["aim"].partition(":")[0]
        switches = player.phone.table["values"]
        is_shut = rows(gm)["Iria"]["detail"].startswith("Not open now")
        assert is_shut != any("question" in note for note in of_type([rows(gm)["Iria"]], "note"))
        if not is_shut:
            plan = ask(
                "growth-plan", goal=goal, **player.inputs("growth-plan", goal=goal), **switches
            )
            assert rows(gm)["Iria"]["detail"].startswith(f"{headline(plan)} this downtime")
            checked += 1

        wanted, sessions = pick.choice([50, 90]), pick.randint(1, 6)
        blocks = gm.forecast("set-pace", sessions=sessions, wanted=wanted)["blocks"]
        ((_, needs, chance),) = of_type(blocks, "table")[0]["rows"]
        inputs = chance["question"]["inputs"]
        assert (inputs["goal"], inputs["pool"]) == (goal, str(player.sheet["pool"]))
        assert chance["text"] == headline(ask("growth-pace", **inputs))
        enough = [
            income
            for income in range(1, 11)
            if 100 * Fraction(ask("growth-pace", **inputs | {"income": income})["chance"]) >= wanted
        ]
        assert needs["text"] == (str(enough[0]) if enough else "Out of reach")
        assert enough or "falls behind" in notes(blocks)
    assert checked > 5


def test_the_pace_says_who_falls_behind_and_why_and_who_has_no_goal():
    gm = Table(tool="party")
    for each in (
        pc("Able", agony=3, powers=[power(1)]),
        pc("Calm", agony=0, powers=[power(4)]),
        pc("New"),
    ):
        each.copy_to(gm.phone)
    told = notes(gm.forecast("set-pace")["blocks"])
    assert "90% or more for Able." in told
    assert "Calm falls behind, with 0% at best: the limit is Agony" in told
    assert "Pick a goal for New" in told
    starved = notes(gm.do("set-pace", resources=0).forecast("set-pace")["blocks"])
    assert "Able falls behind, with 0% at best: the limit is resources" in starved


def test_the_roller_offers_the_best_stakes_to_those_who_take_part():
    cohort = Table("cohort")
    for name, pool in (("A", 9), ("B", 9), ("C", 3), ("D", 4)):
        pc(name, pool=pool, agony=1, phone=cohort.phone, cohort={"id": cohort.id, "spent": []})
    asked = {"goal": "cohort-tactic", "stakes": "2,,2,2"}
    (button,) = of_type(cohort.forecast(**asked)["blocks"], "form")[0]["buttons"]
    assert button["fills"] == {"stakes": "5,,3,4"}
    assert button["hint"] == cohort.forecast(**asked | button["fills"])["blocks"][0]["value"]


def test_a_cohort_test_counts_only_that_cohorts_members():
    gm = Table(tool="party")
    pc("Stranger", pool=0).copy_to(gm.phone)
    for title in ("North", "South"):
        cohort = Table("cohort", title, phone=gm.phone)
        for name in "ABCDE":
            pc(name, pool=3, agony=1, cohort={"id": cohort.id, "spent": []}).copy_to(gm.phone)
        assert {b["fills"]["members"] for b in gm.form("cohort-test")["buttons"]} == {"5"}
    assert len({button["fills"]["names"] for button in gm.form("cohort-test")["buttons"]}) == 2


def test_the_best_stakes_count_dice_that_are_on_their_way():
    gm = Table(tool="party")
    for name in "ABC":
        pc(name, pool=2, agony=1).copy_to(gm.phone)
    assert (
        gm.do("send-award", award=2).forecast("cohort-test")["buttons"][0]["fills"]["stakes"]
        == "4,4,4"
    )


def test_arete_for_everyone_reaches_every_sheet_on_a_phone():
    gm, ilsa = Player(tool="party"), hero()
    tam = hero(name="Tam", phone=ilsa.phone)
    tam.copy_to(gm.phone)
    assert (ilsa.takes(gm.press("send-arete", motes="3").sent).arete, tam.arete) == (3, 3)
