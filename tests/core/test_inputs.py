import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules import RuleError, library
from rules.core.inputs import Choice, Number, Option, Series, Text, Toggle, fold, read_strictly

COUNT = Number("extra_dice", "More", "0", low=0, high=9)
GOAL = Choice("goal", "Goal", options=(Option("power-3", "Duelist’s Power"), Option("b", "B")))
LIST = Series("dice", "Dice", item=Number("dice", "Dice", high=9), fewest=2, most=3, row="Row")


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        *((COUNT, text, 8) for text in (" 8 ", "+8", "08", "8.0", "８", "\u00a08", 8)),
        (COUNT, "", 0),
        *(
            (GOAL, t, "power-3")
            for t in ("Power-3", "power 3", "POWER_3", "power–3", "duelist's power")
        ),
        *((LIST, text, (2, 3)) for text in ("2,3", "2, 3", "2 3", "2;3")),
        (Toggle("planned", "Planned"), "Yes", True),
        (Text("name", "Name"), " <b>Wren</b> ", "<b>Wren</b>"),
    ],
)
def test_ordinary_typing(field, typed, value):
    assert field.read(typed) == value


@pytest.mark.parametrize(
    "typed", ["10", "-1", "1.5", "2²", "1.000", "1 2", "0x1", "9" * 5000, True, [1]]
)
def test_a_bad_number_names_its_input_and_range(typed):
    with pytest.raises(
        RuleError, match=r"More \(extra_dice\) must be a whole number from 0 to 9"
    ) as raised:
        COUNT.read(typed)
    assert raised.value.field == "extra_dice"
    assert len(str(raised.value)) < 120


@pytest.mark.parametrize("calculator", library.calculators.values(), ids=lambda each: each.id)
def test_a_page_is_told_of_a_fault_in_the_words_of_its_form(calculator):
    for field in calculator.fields:
        with pytest.raises(RuleError) as raised:
            field.read("?" * 99)
        on_page = raised.value.describe()["message"]
        options = getattr(getattr(field, "item", field), "options", ())
        internal = [f"({field.name})", *(o.value for o in options if re.search("[-_]", o.value))]
        assert on_page.startswith(f"{field.label} must be ")
        assert [name for name in internal if name in on_page] == []
        assert fold(field.name) in fold(str(raised.value))


@pytest.mark.parametrize("typed", ["2", "2,,3", "2,3,4,5", "2,x"])
def test_a_bad_list(typed):
    with pytest.raises(RuleError, match="Dice must be a list of 2 to 3 entries"):
        LIST.read(typed)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({}, "Goal is needed"),
        ({"goal": "b", "gaol": "b"}, "no input “gaol”; the inputs are goal and extra_dice"),
        ({"goal": "b", "Goal": "b"}, "given twice"),
    ],
)
def test_missing_unknown_and_repeated_names(typed, words):
    with pytest.raises(RuleError, match=words):
        read_strictly([GOAL, COUNT], typed)


@pytest.mark.parametrize("calculator", library.calculators.values(), ids=lambda each: each.id)
@settings(derandomize=True, max_examples=60, deadline=None)
@given(data=st.data())
def test_any_input_gives_an_answer_or_a_sentence(calculator, data):
    names = st.sampled_from([field.name for field in calculator.fields])
    texts = st.text(max_size=6) | st.from_regex(r"\A[ d]?[0-9][,/ ]?[0-9]?\Z")
    inputs = {**calculator.example, **data.draw(st.dictionaries(names, texts, max_size=2))}
    with suppress(RuleError):
        answer = json.loads(json.dumps(rules.ask(calculator.id, inputs)))
        assert rules.ask(calculator.id, answer["inputs"]) == answer
