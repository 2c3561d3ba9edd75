import json
import random
from fractions import Fraction

import pytest

from rules.ascension import build_game
from rules.ascension.techne import Techne
from rules.core.errors import RuleError
from rules.core.library import Library
from rules.core.work import finish
from tests.ascension.pinned import ALTERED, LIBRARIES, LIBRARY, PINNED
from tests.ascension.table import notes, of_type


def ask(calculator="check-odds", detail="", **inputs):
    return LIBRARY.ask(calculator, inputs, detail)


def toned(answer, tone):
    return [block["text"] for block in answer["blocks"] if block.get("tone") == tone]


def test_ordinary_typing_is_ordinary_input():
    answer = ask(die=" D8 ", dc="4 / 8", unto="10")
    assert [answer["inputs"][key] for key in ("die", "dc", "unto")] == ["d8", "4/8", "d10"]
    assert ask(die="8", dc="4/8", unto="d6")["tiers"] == ["5/8", "1/8"]
    assert ask("dragon-dc", die="d8", wanted="50%")["dc"] == 5


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("dc", text) for text in ("", "0", "201", "8/4", "4/4", "4/", "4 8", "1.5", "-3")),
        ("dc", "/".join(map(str, range(1, 12)))),
        ("die", "d7"),
        ("die", "none"),
        ("arete", "51"),
        ("ascend", "maybe"),
        ("academic", "on"),
    ],
)
def test_bad_input_is_named(name, value):
    with pytest.raises(RuleError) as error:
        ask(**{"die": "d8", "dc": "4", "protector": "on", name: value})
    assert error.value.field == name


def test_techne_follow_the_numbers():
    assert ask(die="d8", dc="8", protector="on")["chance"] == "1/2"
    altered = LIBRARIES[ALTERED].ask("check-odds", {"die": "d7", "dc": "7", "academic": "on"})
    assert altered["chance"] == "6/7"
    assert ask(die="d4", dc="3", dc_reduction="200")["chance"] == "1"


@pytest.mark.parametrize(
    ("inputs", "advice"),
    [
        ({"die": "d8", "dc": "4"}, "If the action is planned, take half: 4 passes with no roll."),
        ({"die": "d8", "dc": "4", "planned": "on"}, "Take half; rolling instead passes 62.5%."),
        ({"die": "d4", "dc": "14"}, "Declining an Ascension when that helps adds 0.1 points"),
        ({"die": "d4", "dc": "4", "arete": "2"}, "it costs 0.75 Arete on average"),
        ({"die": "d4", "dc": "4"}, "1 Arete to spend would add 25.0 points, for 50.0%."),
    ],
)
def test_one_sentence_of_advice(inputs, advice):
    (sentence,) = toned(ask(**inputs), "advice")
    assert advice in sentence


def test_the_other_reading_is_shown_where_it_matters():
    assert toned(ask(die="d8", dc="8", starlight="on"), "switch") == []
    assert "every throw: 23.1%" in toned(ask(die="d8", dc="10", starlight="on"), "switch")[0]
    every = ask(die="d8", dc="10", starlight="on", starlight_on="every")
    assert "first throw only: 20.5%" in toned(every, "switch")[0]


@pytest.mark.parametrize("dc", [1, 8, 25, 26, 57, 200])
def test_the_bars_from_the_dc_on_add_up_to_the_chance(dc):
    answer = ask(die="d6", dc=str(dc), arete="6", second_wind="on")
    (chart,) = of_type(answer["blocks"], "chart")
    passes = chart["series"][0]["shares"][chart["labels"].index(chart["mark"]["at"]) :]
    assert sum(passes) == pytest.approx(float(Fraction(answer["chance"])), rel=1e-3, abs=0)
    assert len(chart["labels"]) <= 31


def test_expectations():
    (block,) = of_type(ask(detail="expect", die="d4", dc="5", arete="1")["blocks"], "facts")
    assert dict(block["facts"]) == {
        "Mean total": "4.53",
        "The die Ascends": "12.5% (1 in 8)",
        "Mean Arete spent": "0.25",
        "Taking half": "2: not enough",
    }


def test_each_budget():
    blocks = ask(detail="budgets", die="d4", dc="4", ally_arete="3")["blocks"]
    assert of_type(blocks, "chart")[0]["series"][0]["shares"][:4] == [0.5, 0.75, 1, 1]
    assert "2 makes it certain" in notes(blocks)


@pytest.mark.parametrize("planned", ["off", "on"])
@pytest.mark.parametrize(("die", "dc"), [("d4", 7), ("d8", 6), ("d8", 10), ("d20", 15)])
def test_starlight_breaks_even_at_the_first_reduction_that_does_as_well(die, dc, planned):
    def chance(**more):
        return Fraction(ask(die=die, dc=str(dc), planned=planned, **more)["chance"])

    even = next(r for r in range(dc) if chance(dc_reduction=str(r)) >= chance(starlight="on"))
    blocks = ask(detail="starlight", die=die, dc=str(dc), planned=planned)["blocks"]
    assert f"A DC lowered by {even} or more" in notes(blocks)


@pytest.mark.parametrize(
    ("inputs", "before", "after"),
    [
        ({"sacrifice": "voluntary"}, "3/4", "3/4"),
        ({"sacrifice": "redacted"}, "3/4", "105/256"),
        ({"sacrifice": "claimed", "die": "d10", "to": "d6"}, "1/2", "11/36"),
    ],
)
def test_a_sacrifice_before_and_after(inputs, before, after):
    answer = ask("sacrifice-odds", dc="6", **inputs)
    assert (answer["before"], answer["chance"]) == (before, after)
    assert bool(toned(answer, "switch")) == (inputs["sacrifice"] == "claimed")


def test_a_claimed_die_is_shown_under_both_readings():
    answer = ask("sacrifice-odds", sacrifice="claimed", die="d10", to="d6", dc="6")
    assert (
        "unto d10, which passes 30.6% now, and 75.0% once it is a d10" in toned(answer, "switch")[0]
    )


def test_the_climb_back_counts_each_lost_rank():
    # (100/19)² checks at d10, then 144 at d12.
    assert (
        "171.7 checks" in toned(ask("sacrifice-odds", sacrifice="voluntary", dc="6"), "advice")[0]
    )
    with pytest.raises(RuleError, match="must be a rank below d6"):
        ask("sacrifice-odds", sacrifice="claimed", die="d6", to="d6", dc="4")


def test_the_pace_of_ascension():
    assert ask("ascension-pace", die="d6")["checks"] == "36"
    assert ask("ascension-pace", die="d4", arete="1")["chance"] == "3/16"
    (table,) = of_type(ask("ascension-pace", "ranks", die="d10")["blocks"], "table")
    assert [row[-1]["text"] for row in table["rows"]] == ["100", "244", "644"]


def test_the_dragons_table_links_to_the_same_odds():
    answer = ask("dragon-dc", die="d4", wanted="25", arete="1", unto="d6")
    for _, dc, passes, harder in of_type(answer["blocks"], "table")[0]["rows"]:
        chance = Fraction(ask(**dc["question"]["inputs"])["chance"])
        assert round(float(chance), 3) == passes["share"] >= 0.25 > harder["share"]


@pytest.mark.parametrize("n", [PINNED, ALTERED])
def test_any_input_gives_an_answer_or_a_rule_error(n):
    pick, library, answered = random.Random(11), LIBRARIES[n], 0
    for calculator in list(library.calculators.values()) * 25:
        inputs = {}
        for field in (each.describe() for each in calculator.fields):
            fair = [option["value"] for option in field.get("options", ())] or ["on", "off", "off"]
            if field["control"] == "number":
                fair = [field["low"], 2, 5, 9, 21, min(field["high"], 33)]
            junk = pick.random() < 0.03
            inputs[field["name"]] = pick.choice(["", "%", "½", "1e3", None, [4]] if junk else fair)
        try:
            answer = library.ask(calculator.id, inputs)
        except RuleError as error:
            assert error.field in inputs
            continue
        answered += 1
        assert 0 < Fraction(answer["chance"]) <= 1
        assert len(toned(answer, "advice")) <= 1
        assert library.ask(calculator.id, answer["inputs"]) == json.loads(json.dumps(answer))
        for detail in answer["details"]:
            assert library.ask(calculator.id, inputs, detail["id"])["blocks"]
    assert answered > 50


def test_no_calculator_depends_on_one_techne():
    def library_with(*techne):
        return Library([build_game(PINNED._replace(techne=techne))])

    check, lucky = (
        {"die": "d8", "dc": "5"},
        Techne("lucky-break", "Lucky Break", "reroll", "try again"),
    )
    for calculator in (bare := library_with(lucky)).calculators.values():
        answer = finish(bare.asking(calculator.id, calculator.example))
        assert answer["chance"] == ask(calculator.id, **calculator.example)["chance"]
    own = library_with(
        lucky,
        Techne("third-wind", "Third Wind", "reroll", "try again"),
        Techne("sure-foot", "Sure Foot", "reduction", "climbing", element="red", amount=2),
    )
    for toggle in ("lucky-break", "sure_foot"):
        assert finish(own.asking("check-odds", {**check, toggle: "on"}))["chance"] == "3/4"
    with pytest.raises(RuleError, match="count one reroll"):
        own.ask("check-odds", {**check, "lucky_break": "on", "third_wind": "on"})


@pytest.mark.parametrize("dc", [1, 8, 57])
def test_at_least_the_dc_is_the_chance(dc):
    answer = ask(die="d6", dc=str(dc), arete="6")
    chart = of_type(answer["blocks"], "chart")[0]["at_least"]
    assert chart["mark"]["at"] == str(dc)
    assert (
        chart["series"][0]["texts"][chart["labels"].index(str(dc))] == answer["blocks"][0]["value"]
    )


def test_roll_this_carries_a_techne_to_any_roller():
    asked = {"die": "d6", "dc": "8", "protector": "on", "dc_reduction": "1"}
    answer = LIBRARY.ask("check-odds", asked)
    assert answer["roll"].items() >= {**asked, "element": "white"}.items()
    own = LIBRARY.ask("check-odds", {"die": "d6", "dc": "8", "own_techne": " Sight(blue,2)"})
    assert (own["roll"]["dc_reduction"], own["roll"]["element"]) == ("2", "blue")
