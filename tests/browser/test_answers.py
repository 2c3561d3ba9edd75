"""The shipped Python gives CPython's answers."""

import json

import pytest
from playwright.sync_api import expect

import rules
from rules import bridge, library, saves
from rules.core.work import finish
from tests.support.marks import in_release
from tests.support.project import ROOT
from tests.support.reader import DESKTOP

CHANGES = {
    "growth-odds": {"goal": "found-4", "ethos": "different", "dice": "4", "extra_rank": "2"},
    "growth-plan": {"goal": "power-3", "pool": "9", "resources": "2"},
    "afford": {"pool": "4", "agony": "1"},
    "cohort-odds": {"goal": "rallying-cry", "members": "7"},
    "check-odds": {"die": "d8", "dc": "9/14", "arete": "2", "second_wind": "on"},
    "sacrifice-odds": {"die": "d12", "dc": "7"},
    "ascension-pace": {"die": "d10", "arete": "2"},
    "dragon-dc": {"die": "d12", "wanted": "25"},
}


@pytest.mark.parametrize("browser", ["chromium", in_release("firefox")])
def test_every_calculator_follows_its_inputs(visit, host, browser):
    reader = visit(host.url, browser=browser, **DESKTOP)
    # Chromium starts Python afresh on each page, and Firefox keeps it from page to page.
    turn_to = reader.go if browser == "chromium" else reader.follow
    for calculator in library.calculators.values():
        opening = rules.ask(calculator.id, calculator.example)
        turn_to(library.page_of(calculator)).settled()
        expect(reader.widget.locator("strong").first).to_have_text(opening["blocks"][0]["value"])

        changes = CHANGES.get(calculator.id, {})
        answer = rules.ask(calculator.id, {**calculator.example, **changes})
        reader.set(**changes).settled()
        assert reader.widget.get_attribute("data-chance") == answer.get("chance")
        expect(reader.widget.locator("strong").first).to_have_text(answer["blocks"][0]["value"])

        for detail in answer["details"]:
            fold = reader.widget.locator(f"[data-detail={detail['id']}]")
            fold.locator("> summary").click()
            for block in rules.ask(calculator.id, answer["inputs"], detail["id"])["blocks"]:
                words = block.get("text") or block.get("title") or block["facts"][0][1]
                expect(fold).to_contain_text(words)


@pytest.mark.own_python
def test_the_bundle_replies_exactly_as_cpython_does(reader):
    """This also finds any library module that trimming has wrongly left out."""
    cases = [
        case
        for path in ROOT.glob("tests/*/reference_odds.json")
        for case in json.loads(path.read_bytes())
    ]
    assert len(cases) > 50
    calls = [("odds.ask", {"calculator": c["calculator"], "inputs": c["inputs"]}) for c in cases]
    for calculator in library.calculators.values():
        asked = {"calculator": calculator.id, "inputs": dict(calculator.example)}
        details = rules.ask(**asked)["details"]
        calls += [("odds.ask", {**asked, "detail": each["id"]}) for each in details]
        calls.append(("odds.ask", {**asked, "inputs": {calculator.fields[0].name: "né → 🎲"}}))
    for saved in saves.load((ROOT / "tests/saves/v1.json").read_bytes())["characters"]:
        for tool in library.games[saved["game"]].tools:
            for state in [saved["state"], *(step["state"] for step in saved["undo"])]:
                calls.append(
                    ("play.act", {"tool": tool.id, "state": state, "action": {"type": "open"}})
                )

    for _, args in calls:
        owner = (
            library.tool(args["tool"]) if "tool" in args else library.calculator(args["calculator"])
        )
        args["game"] = library.game_of(owner).id

    replies = reader.go().call_python(calls)

    for (method, args), reply in zip(calls, replies, strict=True):
        assert reply == json.loads(finish(bridge.start(method, json.dumps(args)))), args


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
@pytest.mark.own_python
def test_both_rollers_roll(visit, host, browser):
    reader = visit(host.url, browser=browser)
    reader.go("ascension/roll/").press("d20")
    assert reader.chat_line.startswith("d20: ")
    reader.follow("relics/roll/").press("Roll")
    assert " vs " in reader.chat_line
