"""The guide's recipes, all followed in one copy of the project."""

import json
import re

import pytest

from tests.support.guide import follow_page, pin_numbers
from tests.support.project import ROOT, Project


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    project = Project.copied_to(tmp_path_factory.mktemp("recipes"))
    pin_numbers(project)
    printed = follow_page(project, "docs/guide/recipes.md")
    rules = json.loads(project.moonrise("export").stdout)["rules"]
    return project, "".join(printed), {rule["id"]: rule for rule in rules}


def test_a_goal(followed):
    _, printed, rules = followed
    assert rules["new-tongue"]["text"] == "Speak a new language: 3 successes."
    assert (rules["new-tongue"]["standing"], rules["new-tongue"]["kind"]) == ("ruling", "goal")
    assert re.search(r"Learn a language.* = 3 successes vs 3, pass", printed)


def test_a_techne(followed):
    _, printed, rules = followed
    assert rules["herb-lore"]["text"] == "Green DC is 2 lower when healing."
    assert rules["herb-lore"]["standing"] == "ruling"
    assert "\n37.5% " in printed


def test_a_ruling(followed):
    assert "Why: The GM may already spare a Moon Relic." in followed[1]


def test_a_switch(followed):
    printed = " ".join(followed[1].split())
    assert re.search(r"Here a resource survives a failure\. If a failure costs .*?: \d", printed)
    assert "The resource is kept." in printed


PLAYING = """
import sys, rules
save = rules.saves.load(open(sys.argv[1], "rb").read())
hero = next(each for each in save["characters"] if each["game"] == "ascension")
assert {step["state"]["character"]["pronouns"] for step in [hero, *hero["undo"]]} == {""}
step = rules.act("ascension-sheet", hero["state"], {"type": "correct", "pronouns": "she"})
print(step["events"][0]["text"])

pc = rules.library.game("relics").sheet.create({"kind": "pc"}) | {"pool": 5}
roll = {"type": "roll", "values": {"goal": "new-tongue", "dice": "3"}}
after = rules.act("relics-sheet", {"character": pc}, roll, [6, 6, 6])["state"]["character"]
assert after == pc | {"pool": 2}
"""


@pytest.mark.parametrize(
    "save", sorted((ROOT / "tests/saves").glob("v*.json")), ids=lambda p: p.name
)
def test_every_earlier_save_gains_the_field_and_a_plain_goal_only_costs_dice(followed, save):
    assert followed[0].python("-c", PLAYING, save).stdout == "Pronouns: (blank) → she.\n"


@pytest.mark.release
def test_the_site_shows_them(followed):
    project = followed[0]
    site = project.build(project.root / "site")
    for rule, page in (
        ("new-tongue", "relics/goals"),
        ("herb-lore", "ascension/techne"),
        ("spared-resource", "relics/rulings"),
    ):
        assert f'id="{rule}"' in (site / page / "index.html").read_text("utf-8")
