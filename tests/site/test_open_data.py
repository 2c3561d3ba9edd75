"""What bots and virtual tabletops get from rules.json."""

import json

import jsonschema
import pytest

from macros.finish.open_data import export
from macros.finish.schema import schema
from tests.ascension import pinned as ascension
from tests.relics import pinned as relics
from tests.support.project import ROOT

SCHEMA = schema()


@pytest.fixture(scope="module")
def data():
    return json.loads(
        json.dumps(export("", {"relics": relics.PINNED, "ascension": ascension.PINNED}))
    )


def test_a_program_can_score_a_test_from_the_numbers(data):
    numbers = data["numbers"]["relics"]
    assert (numbers["min_stake"], numbers["max_stake"], numbers["stunt_ranks"]) == (2, 5, [3, 4, 5])
    assert numbers["ranks"][2] == {"bonus": 2, "dice": 2}
    assert numbers["bands"][1] == {"lowest": 0, "successes": -1, "name": "botch"}
    [ranks] = next(rule["tables"] for rule in data["rules"] if rule["id"] == "ranked-modifier")
    assert ranks["rows"][2] == ["3", "+2 / 2d"]
    assert data["numbers"]["ascension"]["ranks"] == [4, 6, 8, 10, 12, 20]


def test_goals_and_techne_have_typed_fields_that_the_schema_describes(data):
    jsonschema.validate(data, SCHEMA)
    fields = {rule["id"]: rule["fields"] for rule in data["rules"]}
    assert fields["power-3"].items() >= {"successes": 4, "rank": 3, "costs": "resources"}.items()
    assert fields["cohort-tactic"].items() >= {"for_cohort": True, "rank": None}.items()
    assert fields["protector"] == {
        "effect": "reduction",
        "element": "white",
        "amount": 3,
        "once_a_session": False,
    }
    assert {rule["kind"] for rule in data["rules"] if rule["fields"]} == {"goal", "techne"}
    used = {name for each in fields.values() for name in each}
    assert used == set(SCHEMA["$defs"]["fields"]["properties"])
    for row in data["numbers"]["relics"]["goals"] + data["numbers"]["ascension"]["techne"]:
        assert row == {"id": row["id"], **fields[row["id"]]}


def test_games_hold_only_text_as_the_first_schema_promised(data):
    assert {type(value) for game in data["games"] for value in game.values()} == {str}


def test_every_published_field_keeps_its_type_and_comes_from_a_game():
    published = {
        "group": "string",
        "successes": "integer",
        "rank": ["integer", "null"],
        "narrative": "boolean",
        "costs": ["resources", "relics", None],
        "for_cohort": "boolean",
        "removes_agony": "boolean",
        "ethos_counts": "boolean",
        "needs_stunt_room": "boolean",
        "effect": ["reduction", "use", "reroll", "text"],
        "element": ["string", "null"],
        "amount": ["integer", "null"],
        "once_a_session": "boolean",
    }
    fields = SCHEMA["$defs"]["fields"]["properties"]
    found = {name: fields[name].get("type") or fields[name]["enum"] for name in published}
    assert found == published
    assert "member_surcharge" in fields["for_cohort"]["description"]
    assert "cohort" not in (ROOT / "macros/finish/rules.schema.json").read_text("utf-8").lower()
