"""What links and sheets give to a calculator, and what it says of other readings."""

import pytest

from rules.core.inputs import Option, Switch, Values
from rules.core.library import Library
from rules.core.readings import other_readings
from rules.core.sheet_inputs import fit
from rules.core.work import finish
from rules.relics import build_game
from tests.ascension.pinned import LIBRARY as ASCENSION
from tests.relics.pinned import LIBRARY as RELICS
from tests.relics.pinned import PINNED

CALCULATORS = RELICS.calculators | ASCENSION.calculators


def fitted(calculator, given, **chosen):
    """The question that is then asked, which must be a good one, and the notes."""
    calculator = CALCULATORS[calculator]
    asked = {**calculator.example, **chosen}
    found = fit(calculator, given, asked, list(chosen))
    calculator.read({**asked, **found.inputs})
    return found.inputs, " ".join(found.notes)


@pytest.mark.parametrize(
    ("calculator", "given"),
    [
        ("growth-odds", {"dice": "4", "agony": "999"}),
        ("growth-plan", {"pool": "0", "agony": "11", "resources": "3", "failed": "on"}),
        ("cohort-odds", {"members": "11"}),
        ("check-odds", {"die": "d6", "unto": "d10", "arete": "50", "second_wind": "on"}),
    ],
)
def test_what_fits_is_taken_without_a_word(calculator, given):
    assert fitted(calculator, {**given, "unknown": "1"}) == (given, "")


@pytest.mark.parametrize(
    ("calculator", "given", "taken", "said"),
    [
        ("check-odds", {"arete": "73"}, {"arete": "50"}, "73 for “Arete”"),
        ("check-odds", {"arete": "9" * 15}, {"arete": "50"}, "for 50 instead."),
        (
            "growth-plan",
            {"pool": "12", "agony": "2"},
            {"pool": "10", "agony": "2"},
            "12 for “Pool”",
        ),
        ("cohort-odds", {"members": "1"}, {"members": "3"}, "for 3 instead."),
        ("growth-odds", {"dice": "1"}, {"dice": "2"}, "at least 2. These odds are for 2 instead."),
        ("check-odds", {"die": "d30", "unto": "d20"}, {}, "d30 for “Die”"),
        (
            "cohort-odds",
            {"members": "11", "dice": ",".join("2" * 11), "agony": ",".join("1" * 11)},
            {"members": "11", "dice": ",".join("2" * 10), "agony": ",".join("1" * 10)},
            "this calculator does not take",
        ),
    ],
)
def test_what_does_not_fit_is_capped_or_left_out_and_said(calculator, given, taken, said):
    inputs, notes = fitted(calculator, given)
    assert inputs == taken
    assert said in notes


def test_a_sheet_never_makes_a_good_question_bad():
    inputs, notes = fitted("cohort-odds", {"members": "3"}, dice="2,2,2,2", agony="")
    assert inputs == {}
    assert "“Members” is not filled in from the sheet" in notes


def test_what_was_chosen_stays_and_a_mark_stays_with_its_die():
    sheet = {"die": "d6", "unto": "d10", "arete": "80"}
    assert fitted("check-odds", sheet, die="d8", arete="1") == ({}, "")
    assert fitted("check-odds", sheet, die="D6", arete="1") == ({"unto": "d10"}, "")


def test_a_sheets_stock_never_replaces_resources_that_were_chosen():
    assert fitted("growth-plan", {"stock": "1"}, goal="power-2") == ({"stock": "1"}, "")
    assert fitted("growth-plan", {"stock": "1"}, goal="power-2", resources="3") == ({}, "")


def test_a_retired_goal_answers_as_its_successor():
    game = build_game(PINNED)
    game.retired = {"old-power": "power-3", "same": "agony"}
    library, pool = Library([game]), {"pool": "9", "ethos": "same"}
    old = library.ask("growth-plan", {"goal": "swap-motto, Old-Power", **pool})
    assert old == library.ask("growth-plan", {"goal": "swap-motto,power-3", **pool})
    assert library.ask("growth-odds", {"goal": "old-power", "dice": 4})["needed"] == 4


def test_a_link_spells_out_its_defaults_unless_it_leaves_the_question_open():
    calculator = CALCULATORS["check-odds"]
    whole = calculator.spelt_out({"die": "d8", "dc": "5"})
    asked = ASCENSION.ask("check-odds", {"die": "d8", "dc": "5"})["inputs"]
    assert whole == {name: text for name, text in asked.items() if name != "starlight_on"}
    assert calculator.spelt_out({"dc": "5"}) == {"dc": "5"}


def test_each_other_reading_that_matters_is_told():
    options = (Option("a", "A", hint="it is a"), Option("b", "B"), Option("c", "C", hint="it is c"))
    switch, worth = Switch("way", "Way", ruling="way", options=options), {"a": 1, "b": 2, "c": 1}

    def told(way):
        work = other_readings(
            [switch], Values({"way": way}), worth[way], lambda v: worth[v.read(switch)], str
        )
        (note,) = finish(work)
        assert (note["switch"], note["rules"]) == ("way", ["way"])
        return note["text"]

    assert told("a") == "If “Way” is “B”: 2."
    assert told("b") == "Here “Way” is “B”. If it is a: 1. If it is c: 1."
