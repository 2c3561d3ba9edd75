from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest

from rules import RuleError
from rules.core import chat
from rules.core.errors import FacesNeeded, Refusal
from rules.core.play import acting
from tests.relics.pinned import LIBRARY, ask, block_of
from tests.relics.table import Table, pc
from tests.support.player import notes


def passes(values):
    """Every sequence of as many faces as the roller asks for."""
    with pytest.raises(FacesNeeded) as wanted:
        Table().do("roll", **values)
    outcomes, action = Counter(), {"type": "roll", "values": values}
    for roll in combinations_with_replacement(range(1, wanted.value.sides + 1), wanted.value.count):
        orders = set(permutations(roll))
        for faces, ways in (
            [(each, 1) for each in orders] if len(roll) < 4 else [(roll, len(orders))]
        ):
            card = block_of(
                acting.act(LIBRARY, "relics-roll", None, action, faces)["view"], "result"
            )
            outcomes[block_of(card, "headline")["tone"]] += ways
    return str(Fraction(outcomes["pass"], outcomes.total()))


@pytest.mark.parametrize(
    "values",
    [
        {"goal": "swap-motto", "dice": 2},
        {"goal": "bioform-trait", "dice": 3, "agony": 3},
        {"goal": "found-3", "dice": 2, "agony": 5, "ethos": "different"},
        {"goal": "power-3", "dice": 2, "agony": 2, "extra_dice": 1, "extra_rank": 3},
        {"goal": "power-3", "dice": 3, "agony": 4, "agony_as": "points", "stacking": "on"},
    ],
)
def test_every_roll_adds_up_to_the_calculators_chance(values):
    assert passes(values) == ask("growth-odds", **values)["chance"]


@pytest.mark.parametrize("stacking", ["off", "on"])
def test_every_cohort_roll_adds_up_to_the_calculators_chance(stacking):
    shared = {"goal": "cohort-tactic", "members": 6, "stacking": stacking}
    expected = ask("cohort-odds", **shared, dice="2,2,2", agony="3,2,1")["chance"]
    assert passes(shared | {"stakes": "2,2,2", "agonies": "3,2,1"}) == expected


def test_the_card_shows_the_dice_the_bonuses_and_the_cost():
    table = Table().roll("infuse-relic", [1, 2, 4], agony=2)
    drawn = block_of(table.result, "dice")
    assert drawn["title"].startswith("Real dice")
    assert [(die["face"], die.get("badge"), die["caption"]) for die in drawn["dice"]] == [
        (1, "+1", "0"),
        (2, None, "0"),
        (4, "+1", "+1"),
    ]
    line = (
        "Infuse (real dice): 1+1, 2, 4+1 = 1 success vs 2, fail. Spent 3 dice, and got 1 back. "
        "The Moon Relic is destroyed. A retry needs 2 dice in the pool."
    )
    assert table.result["chat"] == line
    assert [(each["kind"], each["text"]) for each in table.steps[-1]["events"]] == [("roll", line)]


def test_the_chat_line_says_who_what_for_the_dice_and_the_cost():
    assert pc(agony=0).roll("bioform-trait", [6, 5, 5], name="Gills").chat == (
        "Iria · Trait: Gills: 6, 5, 5 = 3 successes vs 3, pass. New trait: Gills. "
        "Spent 3 dice: pool 10 → 7."
    )


def test_a_switch_is_said_on_the_card_and_in_chat():
    table = Table().roll("infuse-relic", [1, 2], relic_on_failure="kept")
    assert "The Moon Relic is kept" in table.chat
    assert "a Relic survives a failure" in table.result["chat"]
    assert table.result["blocks"][-1]["rules"] == ["relic-on-failure"]


def test_the_form_keeps_the_test_but_not_its_extras():
    table = Table().roll("found-4", [2, 3, 4], dice=2, extra_dice=1, agony=5, ethos="different")
    values = table.form("roll")["values"]
    assert [values[name] for name in ("goal", "dice", "agony")] == ["found-4", "2", "5"]
    assert "extra_dice" not in values


def test_a_cohorts_size_outlasts_a_personal_roll():
    table = pc().roll("cohort-tactic", [6] * 6, members=6, stakes="2,2,2", agonies="5,0,0")
    table.roll("swap-motto", [6, 6])
    assert table.form("roll")["values"]["members"] == "6"
    table.press("roll", 2, 2, 6, 6, 6, 6, goal="cohort-tactic")
    assert table.state["roll"]["needed"] == 6


def test_the_opening_form_rolls_as_it_stands_with_the_systems_dice():
    table = Table()
    table.send(table.action("roll"), None)
    assert len(table.state["roll"]["dice"]) == 5
    assert "real dice" not in table.result["chat"]


def test_hidden_inputs_are_not_read():
    assert Table().roll("swap-motto", [5, 5], dice=2, members="nonsense").state["roll"]


def test_real_dice_are_asked_for_by_the_tests_name_and_may_be_run_together():
    action = {"type": "roll", "values": {"goal": "bioform-trait", "dice": "3"}}
    with pytest.raises(FacesNeeded, match=r"^Trait, 3 needed: throw 3d6"):
        Table().send(action, "")
    assert [die["face"] for die in Table().send(action, "561").state["roll"]["dice"]] == [5, 6, 1]
    for typed, complaint in (("571", "not 571"), ("5 6 1 1", "takes 3 faces")):
        with pytest.raises(RuleError, match=complaint):
            Table().send(action, typed)


def test_there_must_be_agony_to_remove():
    with pytest.raises(Refusal, match="no Agony"):
        Table().roll("remove-agony", [5, 5])


def test_a_test_that_cannot_pass_asks_before_it_spends_dice():
    table = pc(agony=0)
    with pytest.raises(Refusal, match="No roll of 2 dice can reach 3 successes") as asked:
        table.roll("bioform-trait", [6, 6])
    assert (asked.value.overrule, table.sheet["pool"]) == ("Roll anyway", 10)
    assert table.roll("bioform-trait", [6, 6], overruled=[str(asked.value)]).sheet["pool"] == 9


def test_the_chance_and_the_best_stake_come_before_the_roll():
    headline, better, *_ = Table().forecast(goal="power-3", dice=4, agony=3)["blocks"]
    assert headline == ask("growth-odds", goal="power-3", dice=4, agony=3)["blocks"][0]
    assert better["buttons"] == [
        {"label": "Best stake: 5", "hint": "33.8%", "fills": {"dice": "5"}}
    ]
    assert "too few to stake 5" in notes(pc(pool=3).forecast(goal="swap-motto", dice=5)["blocks"])


def test_a_players_words_stay_plain_in_chat():
    table = pc("@everyone").roll("bioform-trait", [6, 6, 6], name="**x**")
    assert "@everyone" not in table.chat
    assert f"New trait: {chat.plain('**x**')}" in table.chat
    assert table.sheet["traits"][0]["name"] == "**x**"


def test_a_roll_keeps_its_costs_and_modifiers_as_facts():
    table = pc(agony=3, relics=[{"id": "k", "name": "Key", "rank": 2}])
    roll = table.roll("infuse-relic", [1, 1], extra_rank=1).state["roll"]
    assert roll["modifiers"] == [
        {"source": "agony", "amount": 3, "bonus": 2, "dice": 2},
        {"source": "extra", "amount": 1, "bonus": 1, "dice": 1},
    ]
    supply = {"store": "relics", "name": "Key", "rank": 2, "cohorts": False, "fate": "destroyed"}
    costs = {"staked": 2, "refund": 1, "pool": [10, 9], "supply": supply, "by_cohort": False}
    assert roll["costs"] == costs


def test_twelve_faces_may_be_run_together():
    values = {"goal": "cohort-tactic", "members": "3", "stakes": "4,4,4"}
    roll = Table().send({"type": "roll", "values": values}, "123456654321").state["roll"]
    assert [die["face"] for die in roll["dice"]] == [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1]
