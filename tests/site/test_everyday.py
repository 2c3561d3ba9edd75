"""The published headlines are the rules' own, and the calculators load no more than they use."""

import json
import re
import sys
from itertools import product

import pytest

import rules
from macros.finish.everyday import published
from rules import library
from rules.core.calculator import Everyday
from rules.core.errors import RulebookError
from rules.relics.numbers import NUMBERS
from tests.support.project import run

DECLARED = [each.id for each in library.calculators.values() if each.everyday]


def file_of(site, calculator):
    (path,) = site.glob(f"assets/moonrise/{calculator}-*.json")
    return json.loads(path.read_bytes())


@pytest.mark.parametrize("calculator", DECLARED)
def test_every_published_headline_is_what_the_rules_answer(site, calculator, some_of):
    file = file_of(site, calculator)
    names, _, axes = zip(*file["inputs"], strict=True)
    grid = zip(product(*axes), file["label_of"], file["chance_of"], strict=True)
    for values, label, figure in some_of(grid):
        answer = rules.ask(calculator, dict(zip(names, values, strict=True)))
        chance, value, detail, tone = file["chances"][figure]
        parts = {"value": value, "label": file["labels"][label], "detail": detail, "tone": tone}
        assert chance == answer["chance"], values
        assert parts == {key: answer["blocks"][0].get(key, "") for key in parts}, values


def test_everyday_covers_what_players_ask_most(site):
    goals = [goal.id for goal in NUMBERS.personal_goals]
    dice = [option.value for option in library.calculator("check-odds").fields[0].options]
    for calculator, wanted in {
        "growth-odds": {
            "goal": goals,
            "dice": NUMBERS.stakes,
            "agony": range(11),
            "agony_as": ("rank", "points"),
        },
        "growth-plan": {"goal": goals, "pool": range(NUMBERS.pool_cap + 1), "agony": range(6)},
        "check-odds": {
            "die": dice,
            "unto": ["none", *dice],
            "dc": range(1, 31),
            "arete": range(11),
        },
    }.items():
        axes = {name: values for name, _, values in file_of(site, calculator)["inputs"]}
        for name, values in wanted.items():
            assert set(map(str, values)) <= set(axes[name]), (calculator, name)


def test_a_misspelt_everyday_input_is_named():
    with pytest.raises(RulebookError, match="no input 'dcs'"):
        published(library.calculator("check-odds"), Everyday({"dcs": [1]}))


_ASK_AS_THE_BROWSER_DOES = """
import json, sys
from rules import GAMES, bridge
from rules.core.work import finish
for game in GAMES:
    for each in bridge.library_of(game).calculators.values():
        asked = {"game": game, "calculator": each.id, "inputs": dict(each.example)}
        assert "result" in json.loads(finish(bridge.start("odds.ask", json.dumps(asked))))
print(*sys.modules)
"""


def test_a_calculator_imports_no_sheets_cards_or_rule_text():
    loaded = run(sys.executable, "-c", _ASK_AS_THE_BROWSER_DOES).stdout.split()
    unused = {"play", "text", "chances", "examples", "links", "saves"}
    assert "rules.bridge.odds" in loaded
    # These few words are shared with the calculators.
    own = [name for name in loaded if not re.fullmatch(r".*\.text(\.phrases|\.sources)?", name)]
    assert [name for name in own if name.startswith("rules.") and unused & {*name.split(".")}] == []
