from dataclasses import replace

import pytest

from rules import RuleError
from rules.core.errors import Refusal
from rules.core.library import Library
from rules.relics import build_game
from rules.relics.records import Goal
from tests.relics.pinned import GAME, LIBRARY, PINNED
from tests.relics.table import Table, held, item, pc, power
from tests.support.player import labels, notes, of_type

PASS, FAIL = [6, 6, 6], [1, 1]


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(each) for key, each in value.items() if key != "id"}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def tiles(table):
    return {tile["title"]: tile for tile in of_type(table.blocks, "tile")}


@pytest.mark.parametrize(
    ("goal", "before", "after"),
    [
        ("bioform-trait", {}, {"traits": [{"name": "New"}]}),
        ("swap-motto", {}, {"motto": "New"}),
        ("swap-ethos:1", {}, {"ethos": ["Mercy", "New"]}),
        ("remove-agony", {}, {"agony": 4}),
        ("faction-1", {}, {"factions": held(("New", 1))}),
        (
            "faction-3:B1",
            {"factions": held(("A", 2), ("B", 2))},
            {"factions": held(("A", 2), ("B", 3))},
        ),
        (
            "integrate-relic",
            {"relics": held(("Orb", 4), ("Key", 1))},
            {"relics": held(("Orb", 4)), "powers": [power(1, name="New")]},
        ),
        ("build-solartech", {}, {"powers": [power(1, "solartech", "New")]}),
        (
            "power-3",
            {"powers": [power(2, "companion")], "resources": held(("Ore", 3), ("moon shards", 4))},
            {"powers": [power(3, "companion")], "resources": held(("Ore", 3))},
        ),
        (
            "power-3",
            {"powers": [power(2, "solartech")], "resources": held(("Moonshards", 3), ("Ore", 4))},
            {"powers": [power(3, "solartech")], "resources": held(("Moonshards", 3))},
        ),
        ("found-3", {"items": [item()]}, {"items": [], "powers": [power(3, "solartech", "Lens")]}),
        ("power-stunt", {"powers": [power(3)]}, {"powers": [power(3, stunts=["New"])]}),
    ],
)
def test_a_pass_applies_itself_and_nothing_else(goal, before, after):
    table = pc(**before)
    expected = table.sheet | after | {"pool": 7}
    table.roll(goal, PASS, name="New", narrative="on")
    assert without_ids(table.sheet) == without_ids(expected)


def test_a_plain_goal_costs_its_dice_and_gives_nothing_of_another_kinds():
    goals = (*PINNED.goals, Goal("contact", "Gain a Contact", 3))
    table = pc(library=Library([build_game(replace(PINNED, goals=goals))]))
    expected = table.sheet | {"pool": 7}
    assert table.roll("contact", PASS).sheet == expected


@pytest.mark.parametrize(
    ("kind", "goal", "part"),
    [
        ("pc", "swap-motto", "motto"),
        ("pc", "swap-ethos", "ethos"),
        ("cohort", "rallying-cry", "cry"),
    ],
)
def test_a_pass_with_no_new_words_keeps_the_old(kind, goal, part):
    table = pc(motto="Old") if kind == "pc" else Table(kind, cry="Old")
    before = table.sheet[part]
    table.roll(goal, [6] * 6, dice=5, extra_dice=int(kind == "pc"), members=3, stakes="2,2,2")
    assert (table.sheet[part], "pass. Write the new" in table.chat) == (before, True)


@pytest.mark.parametrize(
    ("goal", "values", "store", "left"),
    [
        ("power-3", {}, "resources", 0),
        ("infuse-relic", {}, "relics", 0),
        ("infuse-relic", {"relic_on_failure": "kept"}, "relics", 1),
        ("found-3", {}, "items", 1),
    ],
)
def test_what_a_failure_costs(goal, values, store, left):
    stores = {"resources": held(("Moonshards", 3)), "relics": held(("Key", 1)), "items": [item()]}
    table = pc(powers=[power(2)], **stores)
    table.phone.table["values"] = {k: v for k, v in values.items() if k == "relic_on_failure"}
    table.roll(goal, FAIL, **values)
    assert (table.sheet["pool"], len(table.sheet[store])) == (9, left)
    assert table.sheet["powers"] == [power(2)]


@pytest.mark.parametrize(
    ("ethos", "typed", "needed"),
    [("wonder", "different", 4), ("Pride", "same", 5), ("", "different", 5), ("", "same", 4)],
)
def test_the_sheet_settles_an_items_ethos_when_it_can(ethos, typed, needed):
    assert (
        pc(items=[item(ethos)]).roll("found-3", FAIL, ethos=typed).state["roll"]["needed"] == needed
    )


@pytest.mark.parametrize(
    ("goal", "sheet", "values", "reason"),
    [
        ("swap-motto", {"pool": 2}, {}, "too few to stake 3"),
        ("remove-agony", {"agony": 0}, {"narrative": "on", "extra_rank": 5}, "no Agony"),
        ("remove-agony", {}, {}, "narrative requirement"),
        ("faction-3", {"factions": held(("A", 1))}, {}, "no Faction at Rank 2"),
        ("infuse-relic", {}, {}, "a Moon Relic"),
        ("found-1", {}, {}, "No found item of Rank 1"),
        ("power-2", {}, {}, "no Power at Rank 1"),
        ("power-3", {"powers": [power(2)], "resources": held(("Moonshards", 2))}, {}, "Rank 3+"),
        (
            "power-3",
            {"powers": [power(2)], "resources": held(("Moonshards", 3), ("Ore", 5))},
            {"resource": "Ore1"},
            "not Ore",
        ),
        ("power-stunt", {}, {}, "Power of Rank 3"),
        ("power-stunt", {"powers": [power(2)]}, {}, "Power of Rank 3"),
        ("power-stunt", {"powers": [power(3, stunts=["Old"])]}, {}, "no room"),
    ],
)
def test_a_refusal_says_why_and_can_be_overruled(goal, sheet, values, reason):
    table = pc(**sheet)
    with pytest.raises(Refusal) as refused:
        table.roll(goal, PASS, **values)
    assert reason in str(refused.value)
    table.roll(goal, PASS, overruled=[str(refused.value)], **values)
    assert table.log[0].startswith("The GM allows it")
    assert table.steps[-1]["events"][1]["kind"] == "roll"


def test_the_retry_limit_counts_the_refund_and_offers_a_new_downtime():
    table = pc(pool=4).roll("bioform-trait", FAIL, name="Gills")
    table.roll("bioform-trait", FAIL, name="Gills")
    assert "New downtime" in labels(table.forecast()["blocks"])
    for name in ("gills", ""):
        with pytest.raises(Refusal, match="a retry needs 3 dice") as refused:
            table.roll("bioform-trait", FAIL, name=name)
    table.send(refused.value.describe()["remedy"]["action"])
    assert table.roll("bioform-trait", FAIL, name="Gills").sheet["pool"] == 1


def test_a_growth_is_known_by_its_thing_whatever_that_is_called():
    table = pc(pool=4, factions=held(("A", 2), ("A", 2))).roll("faction-3:A0", FAIL)
    table.do("edit-faction", entry="A0", name="Renamed")
    with pytest.raises(Refusal, match="a retry needs"):
        table.roll("faction-3:A0", FAIL)
    assert table.roll("faction-3:A1", FAIL).sheet["pool"] == 2


def test_a_choice_holds_when_the_entries_above_it_go():
    shards = held(("Moonshards", 3), ("Moonshards", 4), ("Moonshards", 5))
    table = pc(powers=[power(2, name="First"), power(2, name="Second")], resources=shards)
    chosen = {"goal": "power-3:Second", "resource": "Moonshards1", "dice": "3"}
    table.do("remove-power", entry="First").do("remove-resource", entry="Moonshards0")
    table.press("roll", *PASS, **chosen)
    assert table.sheet["powers"] == [power(3, name="Second")]
    assert [each["rank"] for each in table.sheet["resources"]] == [5]


def test_advice_uses_all_of_the_sheet():
    table = pc(agony=3, powers=[power(2)], resources=held(*[("Moonshards", 3)] * 3, ("Ore", 5)))
    assert tiles(table)["Power 3: Tidecall"]["summary"] == "62.3% · stake 4"
    (rank_up,) = tiles(table)["Tidecall"]["form"]["buttons"]
    assert rank_up == {
        "label": "Rank up: 62.3%",
        "fills": {"goal": "power-3:Tidecall", "dice": "4"},
    }
    plan = LIBRARY.ask(
        "growth-plan", {"goal": "power-3", **table.inputs("growth-plan", goal="power-3")}
    )
    assert (plan["blocks"][0]["value"], plan["spend"]) == ("62.3%", 4)

    table.do("correct", pool=5).roll("power-3", [1, 1, 1])
    assert "Power 3: Tidecall" not in tiles(table)
    inputs = table.inputs("growth-plan", goal="power-3")
    assert LIBRARY.ask("growth-plan", {"goal": "power-3", **inputs})["chance"] == "0"


def test_the_sheet_lists_what_is_open_and_why_the_rest_is_not():
    table = pc(powers=[power(1)], resources=held(("Ore", 5)))
    (shut,) = of_type(table.blocks, "table")
    why = {row[0]["rule"]: row[1]["text"] for row in shut["rows"]}
    assert why["power-2"] == "It needs Moonshards of Rank 2+ at hand."
    listed = [tile for tile in tiles(table).values() if tile["name"].startswith("growth-")]
    assert len(listed) + len(why) == len(PINNED.personal_goals) + 1


def test_the_pool_fills_by_full_tens_of_stress_up_to_its_cap():
    table = pc(pool=5).do("stress", stress=29)
    assert table.log == ["Pool 5 → 7: 2 dice from 29 Stress."]
    assert table.do("award", award=5).log == [
        "Pool 7 → 10: 5 dice for a story goal. The pool is full: 2 dice lost."
    ]


@pytest.mark.parametrize(("action", "pool"), [("refund", 4), ("no-refund", 3)])
def test_a_refund_left_open_in_an_old_save_waits_for_its_answer(action, pool):
    table = pc(pool=3, refund_open=True).do("downtime").press(action)
    assert table.sheet["pool"] == pool
    assert table.actions(action) == []


def test_values_are_changed_in_place_and_the_rest_are_left():
    table = pc(motto="Old", powers=[power(4, stunts=["A", "B"])])
    assert table.do("correct", name="Tovesh", pool=3, motto="").log == [
        "Pool: 10 → 3.",
        "Name: Iria → Tovesh.",
        "Motto: Old → (blank).",
    ]
    table.do("edit-power", entry="Tidecall", rank=5, stunt_1="")
    assert table.sheet["powers"] == [power(5, stunts=["B"])]
    assert (table.sheet["agony"], table.sheet["ethos"]) == (5, ["Mercy", "Wonder"])


def test_an_emptied_number_is_not_saved_as_another():
    table = pc(powers=[power(4)])
    for action, values in (
        ("correct", {"pool": ""}),
        ("edit-power", {"entry": "Tidecall", "rank": " "}),
    ):
        with pytest.raises(RuleError, match="is needed"):
            table.do(action, **values)


def test_a_steppers_taps_count_from_where_they_began():
    table = pc(pool=6).send(
        {"type": "correct", "values": {"pool": "8"}, "stepped_from": {"pool": "10"}}
    )
    assert table.sheet["pool"] == 4


def test_a_new_character_is_asked_what_matters_and_may_skip_it():
    assert GAME.sheet.create({})["name"] == "Unnamed"
    asked = {"ethos_1": "flair", "ethos_2": "own", "own_ethos_2": "Mercy", "own_ethos_1": "unused"}
    made = GAME.sheet.create({"name": "Iria", "motto": "Shine", "power": "Tidecall", **asked})
    assert (made["ethos"], made["motto"]) == (["Flair", "Mercy"], "Shine")
    assert without_ids(made["powers"]) == without_ids([power(1)])


def test_calculators_start_from_the_character():
    members = [{"id": str(agony), "name": f"M{agony}", "agony": agony} for agony in (3, 2, 1)]
    cohort, player = Table("cohort", members=members), pc(pool=4, agony=2)
    assert player.inputs("growth-odds") == {"dice": "4", "agony": "2"}
    assert player.inputs("afford") == {"pool": "4", "agony": "2"}
    assert "resources" not in player.inputs("growth-pace", goal="power-3")
    assert cohort.inputs("growth-plan") == {}
    inputs = {"goal": "cohort-tactic", **cohort.inputs("cohort-odds")}
    assert LIBRARY.ask("cohort-odds", inputs)["chance"] == "31937/46656"


def test_a_hopeless_sheet_says_so():
    assert "Nothing can pass just now" in notes(pc(pool=1).blocks)


def plan(table, goal, **picked):
    offer = table.offer("growth-plan", goal=goal, **picked)
    return LIBRARY.ask("growth-plan", {"goal": goal, **offer.inputs}), offer


def test_goals_share_what_the_sheet_holds():
    goals, one = "infuse-relic,integrate-relic", pc(agony=3, relics=held(("Key", 1)))
    assert plan(one, goals)[0]["chance"] == "0"
    assert plan(one.add("relic", "Orb"), goals)[0]["chance"] != "0"


def test_a_plan_says_which_power_it_is_for_and_takes_another():
    powers = [power(2, "solartech", "Lamp"), power(2)]
    table = pc(agony=3, powers=powers, resources=held(("Moonshards", 3)))
    answer, offer = plan(table, "power-3")
    assert (answer["blocks"][0]["value"], offer.notes) == ("33.8%", ["This is for Tidecall."])
    assert plan(table, "power-3", **{offer.picks[0].name: "power-3:Lamp"})[0]["chance"] == "0"


def test_a_pool_too_small_to_stake_is_given_as_it_is():
    assert pc(pool=1).inputs("growth-odds")["dice"] == "1"


def test_a_signed_amount_is_added_and_a_bare_one_replaces():
    table = pc(pool=4)
    assert [table.do("correct", pool=typed).sheet["pool"] for typed in ("+3", "− 2", "3")] == [
        7,
        5,
        3,
    ]
    with pytest.raises(RuleError, match="3 -4 is not"):
        table.do("correct", pool="-4")


def test_no_ethos_is_held_twice():
    for attempt in (
        lambda: pc().do("correct", ethos_2="mercy"),
        lambda: pc().roll("swap-ethos:1", PASS, name="Mercy"),
        lambda: GAME.sheet.create({"ethos_1": "Luck", "ethos_2": "own", "own_ethos_2": "luck"}),
    ):
        with pytest.raises(RuleError, match="Ethos"):
            attempt()


def test_a_failed_growths_name_is_not_offered_once_its_goal_has_gone():
    table = pc(factions=held(("A", 1))).roll("bioform-trait", FAIL, name="Gills")
    assert table.form("roll")["values"]["name"] == "Gills"
    assert "name" not in table.roll("faction-2", FAIL, narrative="on").form("roll")["values"]


def test_a_new_sheet_shows_no_empty_list_and_no_button_that_cannot_pass():
    table = pc(pool=0, powers=[power(2)])
    groups = [group["name"] for group in of_type(table.blocks, "group")]
    assert groups == ["sheet", "power", "growth", "details"]
    assert tiles(table)["Tidecall"]["form"]["buttons"] == []
