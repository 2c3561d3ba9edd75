"""A roll is made on the terms that were shown: each case is one that once went wrong."""

from fractions import Fraction

import pytest

import rules
from rules import RuleError, library
from rules.bridge.house_rules import review
from rules.core.changed_rules import table_notes
from rules.core.errors import Refusal
from rules.core.house_rules import adjustable_numbers, game_under
from rules.core.library import Library
from rules.relics.play import party
from tests.ascension.table import hero
from tests.relics import pinned
from tests.relics.table import Table, held, pc, power
from tests.support.asking import answer_to, filled, opens
from tests.support.player import Phone, Player, labels, notes, of_type

RELICS, ASCENSION = library.game("relics"), library.game("ascension")
OWN = {"name": "Stargazer", "effect": "reduction", "element": "blue", "amount": 2}


def at(**numbers):
    phone = Phone()
    phone.table["numbers"] = {name: str(value) for name, value in numbers.items()}
    return phone


def test_a_character_rolls_by_its_tables_reading_unless_the_player_confirms():
    iria = pc(agony=3)
    iria.phone.table["values"] = {"agony_as": "points"}
    roll = {"goal": "bioform-trait", "dice": 5}
    with pytest.raises(Refusal, match="Your table has “Agony counts as: Points”") as asked:
        iria.do("roll", 4, 4, 4, 2, 2, agony_as="rank", **roll)
    assert (
        "fail"
        in iria.do(
            "roll", 4, 4, 4, 2, 2, overruled=[str(asked.value)], agony_as="rank", **roll
        ).chat
    )
    assert "agony_as" not in iria.form("roll")["values"]
    assert "pass" in iria.do("roll", 4, 4, 4, 2, 2, **roll).chat

    ilsa = hero()
    with pytest.raises(Refusal, match="Every throw"):
        ilsa.do("roll", 1, 1, element="blue", starlight="on", starlight_on="every")
    assert ilsa.do("roll", 1, element="blue", starlight_on="every").state["roll"]


def test_roll_this_is_for_the_power_and_the_payment_that_were_planned():
    powers = [power(2, name="Shield"), power(2, "solartech", "Rifle")]
    iria = pc(
        library=library,
        powers=powers,
        resources=held(("Moonshards", 3), ("Brass", 3), ("Brass", 4)),
    )
    plan = opens(iria, "growth-plan", {"goal": "power-3"})
    assert plan["remarks"] == ["This is for Rifle."]
    values = filled(iria, plan["answer"]["roll"])
    iria.do("roll", *[6] * int(values["dice"]), **values)
    assert [each["rank"] for each in iria.sheet["powers"]] == [2, 3]
    assert [each["name"] for each in iria.sheet["resources"]] == ["Moonshards", "Brass"]


def test_roll_this_says_how_the_sheet_differs_from_the_question():
    iria = pc(library=library, agony=2)
    asked = {"goal": "swap-motto", "dice": "3", "agony": "3"}
    assert answer_to(iria, "growth-odds", asked)["roll_differs"] == "With Agony 2, not 3"
    assert "roll" not in answer_to(Table("cohort", library=library), "growth-odds", asked)
    ilsa = Player(library, "ascension", {"name": "Ilsa"})
    assert (
        answer_to(ilsa, "check-odds", {"die": "d8", "dc": "5"})["roll_differs"]
        == "The sheet has no d8"
    )


def test_a_plan_raises_a_power_one_rank_at_a_time():
    stock = held(("Moonshards", 3), ("Moonshards", 3))
    iria = pc(library=library, agony=4, powers=[power(1)], resources=stock)
    for goals in ("power-2,power-3", "power-3,power-2"):
        plan = answer_to(iria, "growth-plan", {"goal": goals})
        assert plan["roll"]["goal"] == "power-2:Tidecall"
        assert "waits for “Power Rank 1 → 2”" in notes(plan["blocks"])
    apart = rules.ask("growth-plan", plan["inputs"] | {"in_steps": "off"})
    assert Fraction(apart["chance"]) >= Fraction(plan["chance"]) > 0
    iria.sheet["powers"].append(power(2, name="Other"))
    assert answer_to(iria, "growth-plan", {"goal": "power-2,power-3"})["inputs"]["in_steps"] == ""


def test_a_headline_says_what_it_counts_of_the_sheets():
    ilsa = Player(library, "ascension", {"name": "Ilsa"}).do("correct", arete=9)
    ilsa.do("buy-techne", techne="second-wind", price_second_wind=0)
    label = answer_to(ilsa, "check-odds", {"die": "d8", "dc": "5"})["blocks"][0]["label"]
    assert label == "to pass DC 5 with a d8, counting Ilsa’s Arete and Second Wind"


def test_see_as_published_moves_a_stake_of_six_and_says_so():
    link = {"goal": "power-3", "dice": "6", "set.max_stake": "6"}
    resolved = opens(Player(library, "relics"), "growth-odds", link, numbers={})
    assert resolved["answer"]["inputs"]["dice"] == "5"
    assert resolved["warnings"] == [
        "The link gives 6 for “Dice”, but it takes at most 5. These odds are for 5 instead."
    ]
    assert (
        opens(Player(library, "relics"), "growth-odds", {"dice": "6"})["fault"]["field"] == "dice"
    )


def test_a_pool_kept_over_the_cap_counts_in_full():
    iria = pc(library=library, agony=2, phone=at(pool_cap=5))
    tile = next(t for t in of_type(iria.blocks, "tile") if t["name"] == "growth-bioform-trait")
    full = rules.ask("growth-plan", {"goal": "bioform-trait", "pool": "10", "agony": "2"})
    assert tile["summary"].startswith("81.7%") and full["blocks"][0]["value"] == "81.7%"
    plan = answer_to(iria, "growth-plan", {"goal": "bioform-trait"})
    assert plan["chance"] == full["chance"] == rules.ask("growth-plan", plan["inputs"])["chance"]
    assert "holds 10 dice, kept from before the cap was 5" in notes(plan["blocks"])
    pace = answer_to(iria, "growth-pace", {"goal": "bioform-trait", "sessions": "1"})
    assert (
        pace["chance"]
        == answer_to(iria, "afford", {})["chances"]["bioform-trait"]
        == full["chance"]
    )


def test_stakes_remembered_under_old_limits_still_make_a_test():
    table = Table().roll("rallying-cry", [6] * 10, members=4, stakes="5,3,2,", agonies="0,0,0,0")
    table.phone.table["numbers"] = {"min_stake": "3", "max_stake": "4", "min_contributors": "5"}
    values = table.form("roll")["values"]
    assert (values["stakes"], values["members"]) == ("4,3,3,3,3", "5")
    assert of_type(table.forecast()["blocks"], "headline")


def test_a_check_in_hand_keeps_the_numbers_that_it_was_made_under():
    ilsa = hero(3).do("roll", 2, element="blue", dc=4)
    ilsa.phone.table["numbers"] = {"failure_arete": "5", "own_boost_cost": "2"}
    (accept,) = (
        b for f in of_type([ilsa.result], "form") for b in f["buttons"] if "Accept" in b["label"]
    )
    assert (ilsa.arete, accept["hint"]) == (4, "Keep 1 Arete")
    assert ilsa.do("boost", by=1).arete == 3
    assert ilsa.chat.endswith("Spent 1 Arete. Earned 1 Arete.")
    assert ilsa.do("roll", 1, element="blue", dc=4).arete == 8


def test_a_line_gives_what_was_really_paid_and_gained():
    ilsa = hero(9, phone=at(own_boost_cost=2), blue_die="d6", red_die="d20")
    ilsa.do("roll", 3, element="blue", dc=5).do("boost", by=2)
    assert "3 + 2 (for 4 Arete) = 5" in ilsa.chat and "Spent 4 Arete." in ilsa.chat
    ilsa.do("roll", 20, 20, element="red", dc=50).do("redacted-sacrifice", redacted_payout=20)
    assert "Earned 21 Arete." in ilsa.chat and ilsa.arete == 5 + 21


def test_a_tables_own_techne_is_known_to_the_roller_the_odds_and_search():
    table = Player(library, "ascension", tool="table").do("add-techne", **OWN)
    roller = Player(library, "ascension", phone=table.phone)
    (toggle,) = (f["name"] for f in roller.form("roll")["fields"] if f["label"] == "Stargazer")
    assert "Blue d6 (Stargazer" in roller.do("roll", 3, die="d6", dc=5, **{toggle: "on"}).chat
    assert "pass" in roller.chat

    fields = opens(roller, "check-odds", {})["fields"]
    (option,) = next(field for field in fields if field["name"] == "own_techne")["options"]
    odds = answer_to(
        roller, "check-odds", {"die": "d6", "dc": "5"}, typed={"own_techne": option["value"]}
    )
    assert odds["chance"] == rules.ask("check-odds", odds["inputs"])["chance"] == "2/3"
    assert odds["roll"][toggle] == "on"
    assert review("ascension", {}, table.phone.table["rows"])["own"] == [
        ("Stargazer", "Blue DC is 2 lower.")
    ]


def test_two_techne_cannot_share_a_name():
    table = Player(library, "ascension", tool="table").do("add-techne", **OWN)
    table.do("add-techne", name="Lucky")
    ilsa = hero(phone=table.phone).design("Quick")
    for player, kind, values in (
        (table, "add-techne", {"name": "stargazer"}),
        (table, "add-techne", {"name": "Protector"}),
        (table, "edit-techne", {"name": "Stargazer", "entry": table.phone.table["rows"][1]["id"]}),
        (ilsa, "buy-techne", {"name": "Lucky", "techne": "custom", "price": 0}),
        (ilsa, "edit-techne", {"name": "Academic", "entry": ilsa.entry("techne", "Quick")}),
    ):
        with pytest.raises(RuleError, match="already a Techne called"):
            player.do(kind, **values)


def test_a_change_is_refused_or_the_sentences_that_it_makes_false_get_a_note():
    def notes_under(game, name, value):
        return table_notes(game, game_under(game, {name: value}))

    for name, value in (("bands.2.successes", "0"), ("bands.3.lowest", "1")):
        harmless = notes_under(RELICS, name, value)
        assert "a high result adds." in harmless["counting-successes"]
        assert "does not apply" in harmless["counting-successes"]
        assert "None that can be rolled" in harmless["botch"]
        assert "No botch" in harmless["growth-botches"]
    for band, successes in ((4, "-1"), (4, "0"), (2, "1")):
        with pytest.raises(RuleError, match="counts for"):
            game_under(RELICS, {f"bands.{band}.successes": successes})
    marked = notes_under(ASCENSION, "claimed_top_mark", "8")
    assert all(
        "stays above d8 is not [redacted]" in marked[r] for r in ("sacrifice", "claimed-sacrifice")
    )
    assert (
        "Our example: By that reading, Agony 2 gives +2"
        in notes_under(RELICS, "ranks.2.bonus", "2")["agony"]
    )


@pytest.mark.parametrize("game", [RELICS, ASCENSION], ids=lambda game: game.id)
def test_every_number_at_its_limits_gets_a_note_or_a_refusal_in_the_forms_words(game):
    for name, (_, field, published) in adjustable_numbers(game).items():
        if name.startswith("goals.") and "power-3" not in name:
            continue
        options = [option.value for option in getattr(field, "options", ())]
        for value in {*(options or (str(field.low), str(field.high)))} - {str(published)}:
            try:
                assert table_notes(game, game_under(game, {name: value})), name
            except RuleError as refusal:
                assert f"“{field.label}”" in str(refusal) and "_" not in str(refusal)


def test_a_refusal_names_the_number_just_changed_and_the_other_one():
    changes = {"max_stake": "8", "min_contributors": "5", "min_stake": "7"}
    for latest, other in (
        ("min_stake", "Fewest Cohort contributors"),
        ("min_contributors", "Fewest dice in a stake"),
    ):
        changes[latest] = changes.pop(latest)
        with pytest.raises(
            RuleError, match=f"to be 30 or less. To keep this, change “{other}”"
        ) as refused:
            game_under(RELICS, changes)
        assert refused.value.field == f"set.{latest}"


def test_the_board_draws_its_rows_without_solving_the_cohorts_stakes(monkeypatch):
    phone = Phone()
    for name in "ABC":
        pc(name, phone=phone)
    board = Player(Library([pinned.GAME]), "relics", phone=phone, tool="party")
    assert "at the best stakes" in board.forecast("cohort-test")["buttons"][0]["hint"]
    monkeypatch.delattr(party, "cohort_stakes")
    assert len(of_type(board.blocks, "row")) == 3
    assert "Cohort test with these" in labels(board.blocks)


def test_an_input_is_used_or_refused():
    state = {"character": RELICS.sheet.create({"kind": "pc"}) | {"pool": 5}}
    values = {"goal": "swap-motto", "dice": "2"}
    for given, wrong, said in (
        (None, {"agnoy": "3"}, "no input “agnoy”; the inputs are goal"),
        (None, {"DICE": "3"}, "given twice"),
        (state, {"agony": "3"}, "comes from the sheet"),
    ):
        with pytest.raises(RuleError, match=said):
            rules.act("relics-roll", given, {"type": "roll", "values": values | wrong}, [4, 4])
    typed = {"Goal": "swap-motto", "DICE": "2", "Agony": "3", "faces": "4 4"}
    step = rules.act("relics-roll", None, {"type": "roll", "values": typed}, typed["faces"])
    assert "4+2, 4+2 = 2 successes vs 2, pass" in step["roll"]["chat"]
