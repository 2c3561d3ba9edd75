import json
import random
from fractions import Fraction

import pytest

from rules import RuleError
from tests.relics.pinned import GAME, LIBRARY, ask, block_of, notes

TRIO = {"goal": "cohort-tactic", "members": 3, "dice": "2,2,2", "agony": "3,2,1"}


@pytest.mark.parametrize(
    ("goal", "same", "different"), [("found-2", 3, 3), ("found-3", 4, 5), ("power-3", 4, 4)]
)
def test_a_different_ethos_matters_only_for_high_found_items(goal, same, different):
    assert ask("growth-odds", goal=goal, dice=5)["needed"] == same
    assert ask("growth-odds", goal=goal, dice=5, ethos="different")["needed"] == different


@pytest.mark.parametrize(("members", "needed"), [(3, 5), (5, 5), (6, 6), (10, 10)])
def test_members_beyond_the_fifth_add_successes(members, needed):
    assert ask("cohort-odds", **TRIO | {"members": members})["needed"] == needed


def test_loose_typing_is_ordinary_input():
    loose = ask("growth-odds", goal=" Power-3", dice=" 5 ", agony="+3", stacking="OFF")
    assert loose["chance"] == "329/972"
    no_agony = ask("cohort-odds", goal="rallying-cry", members=3, dice="2 3 4")
    assert no_agony["inputs"]["agony"] == "0,0,0"


@pytest.mark.parametrize(
    ("calculator", "inputs", "field"),
    [
        ("growth-odds", {"goal": "cohort-tactic", "dice": 3}, "goal"),
        ("growth-odds", {"goal": "power-3", "dice": 6}, "dice"),
        ("growth-odds", {"goal": "power-3"}, "dice"),
        ("cohort-odds", TRIO | {"goal": "power-3"}, "goal"),
        ("cohort-odds", TRIO | {"dice": "2,2"}, "dice"),
        ("cohort-odds", TRIO | {"dice": "2,2,2,2"}, "dice"),
        ("cohort-odds", TRIO | {"agony": "1,1,1,1"}, "agony"),
        (
            "cohort-odds",
            TRIO | {"members": 7, "dice": "5,5,5,5,5,4,2", "agony": "", "stacking": "on"},
            "dice",
        ),
        ("growth-plan", {"goal": "power-2,power-3,power-4,power-5", "pool": 9}, "goal"),
        ("afford", {"pool": 11}, "pool"),
    ],
)
def test_bad_input_is_named(calculator, inputs, field):
    with pytest.raises(RuleError, match=f"(?i){field}") as caught:
        ask(calculator, **inputs)
    assert caught.value.field == field


def test_the_other_reading_is_shown_only_where_it_matters():
    assert notes(ask("growth-odds", goal="swap-ethos", dice=5, agony=2), "switch") == []
    answer = ask("growth-odds", goal="swap-ethos", dice=5, agony=5)
    assert answer["blocks"][0]["value"] == "67.7%"
    assert answer["blocks"][1]["text"] == "If each Agony point is its own modifier: 23.8%."
    assert answer["blocks"][1]["rules"] == ["agony-as"]


@pytest.mark.parametrize("calculator", GAME.calculators, ids=lambda each: each.id)
def test_a_switch_off_its_default_is_always_said(calculator):
    answer = ask(calculator.id, **calculator.example, stacking="on")
    assert any("Here modifiers may share a die." in text for text in notes(answer, "switch"))


def test_there_is_no_removing_agony_without_any():
    answer = ask("growth-odds", goal="remove-agony", dice=5)
    assert answer["chance"] == "0"
    assert "no Agony to remove" in notes(answer, "warning")[0]


def test_cohort_readings_are_on_request():
    rows = block_of(ask("cohort-odds", "readings", **TRIO), "table")["rows"]
    for row, agony_as in zip(rows, ("rank", "points"), strict=True):
        for cell, stacking in zip(row[1:], ("off", "on"), strict=True):
            direct = ask("cohort-odds", **TRIO, agony_as=agony_as, stacking=stacking)
            assert cell["text"] == direct["blocks"][0]["value"]


@pytest.mark.parametrize("wanted", [50, 75, 85, 99])
def test_the_fewest_dice_equal_a_search_of_every_split(wanted):
    splits = [(a, b, c) for a in range(2, 6) for b in range(2, 6) for c in range(2, 6)]
    enough = [
        sum(split)
        for split in splits
        if Fraction(ask("cohort-odds", **TRIO | {"dice": str(split)[1:-1]})["chance"]) * 100
        >= wanted
    ]
    detail = ask("cohort-odds", "fewest", **TRIO, wanted=wanted)
    assert (f"are {min(enough)} dice" if enough else "cannot reach 99%") in notes(detail)[0]


@pytest.mark.parametrize("agony", [0, 2, 10])
def test_a_long_chart_keeps_its_shape_and_its_target(agony):
    everyone = {"dice": ",".join("5" * 10), "agony": ",".join([str(agony)] * 10)}
    answer = ask("cohort-odds", goal="cohort-tactic", members=10, **everyone)
    chart = block_of(answer, "chart")
    shares, at = chart["series"][0]["shares"], chart["labels"].index(chart["mark"]["at"])
    assert 12 < len(shares) <= 30
    assert max(shares) < 0.4
    assert sum(shares) == pytest.approx(1, abs=1e-3)
    assert sum(shares[at:]) == pytest.approx(float(Fraction(answer["chance"])), abs=1e-3)


def _typed(rng, control, rows):
    if rng.random() < 0.04:
        return rng.choice(["", "-1", "1e9", "٣", "2,,2", "None", "<b>", "9" * 5000, "2.5"])
    if control["control"] == "series":
        count = max(control["fewest"], min(rows, control["most"]))
        return ",".join(_typed(rng, control["item"], rows) for _ in range(count))
    if control["control"] == "number":
        return str(rng.randint(control["low"], control["high"]))
    if control["control"] == "toggle":
        return rng.choice(["on", "off"])
    if control["name"] == "stock":
        return rng.choice(["", "", "", "none", "1", "1/2,2"])
    return rng.choice(control["options"])["value"]


@pytest.mark.parametrize("calculator", GAME.calculators, ids=lambda each: each.id)
def test_any_input_gives_an_answer_or_a_rule_error(calculator):
    rng, answered = random.Random(calculator.id), 0
    for _ in range(80):
        rows = rng.randint(1, 4)
        inputs = {field.name: _typed(rng, field.describe(), rows) for field in calculator.fields}
        try:
            answer = LIBRARY.ask(calculator.id, inputs)
        except RuleError:
            continue
        answered += 1
        assert 0 <= Fraction(answer["chance"]) <= 1
        assert len(notes(answer, "advice")) <= 1
        assert LIBRARY.ask(calculator.id, answer["inputs"]) == json.loads(json.dumps(answer))
        for detail in answer["details"]:
            assert LIBRARY.ask(calculator.id, inputs, detail["id"])["blocks"]
    assert answered > 30


def test_a_first_try_after_a_failure_is_under_the_retry_limit():
    question = {"goal": "power-3", "agony": 5, "resources": 2}
    assert ask("growth-plan", **question, pool=3)["chance"] != "0"
    barred = ask("growth-plan", **question, pool=3, failed="on")
    assert (barred["chance"], barred.get("roll")) == ("0", None)
    assert "No retry this downtime" in notes(barred, "warning")[0]
    allowed = ask("growth-plan", **question, pool=4, failed="on")
    assert allowed["chance"] == ask("growth-plan", **question, pool=4)["chance"] != "0"


def test_roll_this_is_the_test_that_was_asked_about():
    switches = {"agony_as": "rank", "stacking": "off"}
    plan = ask("growth-plan", goal="power-3", pool=10, agony=3, resources=3)
    first = {"goal": "power-3", "dice": "4", "agony": "3", "ethos": "same"}
    assert plan["roll"] == {**first, **switches, "relic_on_failure": "destroyed"}
    assert ask("growth-odds", **first)["roll"] == ask("growth-odds", **first)["inputs"]
    assert ask("cohort-odds", **TRIO)["roll"] == {
        **{"goal": "cohort-tactic", "members": "3", "stakes": "2,2,2", "agonies": "3,2,1"},
        **switches,
    }


def test_two_identical_plans_are_not_compared():
    def compared(detail="", **inputs):
        return "Always staking the most" in json.dumps(ask("growth-plan", detail, **inputs))

    for detail in ("", "steps"):
        assert compared(detail, goal="bioform-trait", pool=10, agony=3)
        assert not compared(detail, goal="power-3", pool=10, agony=3)


def test_at_least_the_target_is_the_chance():
    answer = ask("growth-odds", goal="power-3", dice=5, agony=3)
    chart = block_of(answer, "chart")["at_least"]
    texts = dict(zip(chart["labels"], chart["series"][0]["texts"], strict=True))
    assert (texts["4"], texts[chart["labels"][0]]) == ("33.8%", "100%")


def test_a_huge_agony_is_exact_and_its_table_stays_short():
    question = {"goal": "power-3", "dice": 5}
    assert (
        ask("growth-odds", **question, agony=999)["chance"]
        == (ask("growth-odds", **question, agony=5)["chance"])
    )
    rows = block_of(ask("growth-odds", "grid", **question, agony=999), "table")["rows"]
    assert [row[0]["text"] for row in rows] == [*"012345", "999"]
