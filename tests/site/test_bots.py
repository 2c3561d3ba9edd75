"""The guide's page for bots says what the tools declare, and its examples run."""

import json
import re
from contextlib import suppress

import pytest

import rules
from rules import RuleError
from rules.ascension.lore import ELEMENTS
from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.controls import forms_in
from rules.core.play.state import new_state
from rules.core.play.turn import Scene
from tests.ascension import pinned as ascension
from tests.ascension import session as ascension_session
from tests.relics import pinned as relics
from tests.relics import session as relics_session
from tests.support.guide import follow_page, pin_numbers
from tests.support.project import ROOT

PAGE = "docs/guide/bots.md"
TEXT = (ROOT / PAGE).read_text("utf-8")


def test_the_examples_run(project):
    pin_numbers(project)
    free, tiers, growth, bot = follow_page(project, PAGE)
    assert "vs DC 10" in free
    assert json.loads(tiers)["choices"] == ["Pass at DC 4"]
    assert re.search(r"success(es)? vs \d+, (pass|fail)", growth)
    corrected, failed, boosted, refused = bot.splitlines()
    assert corrected == "Arete: 0 → 9."
    assert ("fail" in failed, "pass" in boosted) == (True, True)
    assert refused.startswith("There is no action “dance”")


def test_every_tool_is_listed():
    table = TEXT.partition("| Tool | For |")[2].partition("\n\n")[0]
    listed = {name for row in table.splitlines()[2:] for name in quoted(row.split("|")[1])}
    assert listed == {tool.id for game in (relics.GAME, ascension.GAME) for tool in game.tools}


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def documented(game):
    """Each action's inputs, as patterns."""
    stand_ins = {
        "<switch>": "|".join(switch.name for switch in game.switches),
        "<element>": "|".join(ELEMENTS),
        "<techne>": "|".join(each.input_name for each in ascension.PINNED.techne) + r"|techne_\w+",
        "<n>": r"\d+",
    }
    table, actions = TEXT.partition(f"### {game.title}\n\n")[2].partition("\n\n")[0], {}
    for row in table.splitlines()[2:]:
        _, names, does, inputs, _ = row.split("|")
        patterns = [re.sub(r"<\w+>", lambda m: f"({stand_ins[m[0]]})", i) for i in quoted(inputs)]
        for name in quoted(names):
            for thing in quoted(does) if "<thing>" in name else [""]:
                actions[name.replace("<thing>", thing)] = patterns
    return actions


def declared(game, states):
    """Each action's inputs: its fields, and what its buttons carry, all through a session."""
    actions = {name: set() for tool in game.tools for name in tool.actions}
    for tool in game.tools:
        for state in (new_state(), *states):
            for action in tool.actions.values():
                with suppress(RuleError):
                    fields = action.fields_in(Scene(tool.numbers, state, {}))
                    actions[action.id] |= {field.name for field in fields}
            if tool.plays == "card":
                continue
            for form in forms_in(
                acting.act(Library([game]), tool.id, state, {"type": "open"})["view"]["blocks"]
            ):
                sent = [form.get("live"), *(button.get("action") for button in form["buttons"])]
                for action in filter(None, sent):
                    actions[action["type"]] |= action.keys() - {"type", "seen"}
                if "live" in form:
                    actions[form["live"]["type"]] |= {field["name"] for field in form["fields"]}
    return actions


@pytest.mark.parametrize(
    ("game", "session"),
    [(relics.GAME, relics_session), (ascension.GAME, ascension_session)],
    ids=rules.GAMES[:2],
)
def test_every_action_and_input_is_documented(game, session):
    states = [step["state"] for steps in session.play_sessions() for step in steps]
    said, actions = documented(game), declared(game, states)
    assert said.keys() == actions.keys()
    missing = [
        (action, name)
        for action, names in actions.items()
        for name in names
        if not any(re.fullmatch(pattern, name) for pattern in said[action])
    ]
    assert missing == []
    paths = (
        path for part in (game.id, "core") for path in (ROOT / "rules" / part).glob("play/*.py")
    )
    source = "".join(path.read_text("utf-8") for path in paths)
    invented = [
        (action, pattern)
        for action, patterns in said.items()
        for pattern in patterns
        if not any(re.fullmatch(pattern, name) for each in actions.values() for name in each)
        # A few inputs are asked for only in states that no session here reaches.
        and f'"{pattern}"' not in source
    ]
    assert invented == []
