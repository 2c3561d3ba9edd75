"""Whole sessions with a character: kept, exported, wiped and brought back."""

import json

import pytest
from playwright.sync_api import expect

import rules
from rules import saves
from rules.ascension.numbers import NUMBERS
from tests.ascension.table import hero
from tests.relics.table import pc

SHOWN = """(view) => [view.textContent.split(/\\s+/).join(" "),
  ...[...view.querySelectorAll("input:not([role=switch]), select")].map((each) => each.value)]"""


def on_screen(reader):
    expect(reader.settled().page.locator(".is-stale")).to_have_count(0)
    return reader.page.locator(".mr-view").evaluate(SHOWN)


def survives_reload_export_wipe_and_import(reader, visit, game):
    """Returns the characters as exported."""
    reader.page.reload()
    before = on_screen(reader)
    exported, current = reader.download(), reader.page.locator("[name=character]").input_value()

    wiped = visit(reader.root).go(f"{game}/sheet/").settled()
    expect(wiped.page.locator("[name=character]")).to_have_count(0)
    assert on_screen(wiped.upload(exported).set(character=current)) == before
    assert json.loads(wiped.download()) == json.loads(exported)
    return [saved["state"]["character"] for saved in saves.load(exported)["characters"]]


def test_a_session_of_ascension(reader, visit):
    reader.create("ascension", "Ilsa", constellation="lantern-and-eye").with_real_dice()
    reader.edit(arete="12", green_die="d10", empty_die="d20", black_die="d20")
    reader.press("Buy it", techne="second-wind", price_second_wind="4")
    reader.press("Buy it", techne="custom", name="Old Debt", effect="use", price="1")
    reader.tap("Use").press("Boost an ally", gift="1")
    reader.press("Blue", 4, 4, dc="9").press("Ascend, and throw", 3)
    reader.press("Red", 1, dc="4").press("Second Wind:", 2).press("An ally spends")
    reader.press("Empty", 20, 20, dc="35")
    reader.press("Make the [redacted] Sacrifice", redacted_payout="30", truth="It never burns.")
    reader.press("Sacrifice it", voluntary_payout="10").press("New session")
    reader.press("The Dragon claims it", element="green", to="d6", claimed_payout="6")
    reader.press("White", 4, 4, dc="12")

    [ilsa] = survives_reload_export_wipe_and_import(reader, visit, "ascension")
    assert ilsa["constellation"] == "lantern-and-eye"
    assert ilsa["arete"] == 12 - 4 - 1 - NUMBERS.ally_boost_cost + NUMBERS.failure_arete + 46
    assert ilsa["dice"]["blue"] == {"sides": 6, "unto": 0}
    assert ilsa["dice"]["green"] == {"sides": 6, "unto": 8}
    assert ilsa["dice"]["empty"]["unto"] == 20
    assert [truth["name"] for truth in ilsa["truths"]] == ["It never burns."]
    assert [techne["used"] for techne in ilsa["techne"]] == [False, False]
    # The reload came in mid-check, and the offer still stands.
    assert "White d4 (real dice): 4! + 4! + 2" in reader.press("Ascend, and throw", 2).chat_line


@pytest.mark.release
def test_a_session_of_relics(reader, visit):
    reader.create("relics", "The Lantern Crew", kind="cohort").with_real_dice()
    for name in ("Iria", "Tovesh", "Oda"):
        reader.press("Add member", name=name, agony="5")
    reader.press("Add resource", name="Moonshards", rank="3")
    crew = reader.stored()["id"]

    reader.create("relics", "Iria", motto="No lamp unlit", ethos_1="Valor", power="Tidecall")
    reader.edit(agony="5", cohort=crew).edit(reader.tile("Tidecall"), rank="2")
    reader.press("Add dice from Stress", stress="200")
    reader.tap("Rank up:").press("Roll", *[6] * 3, dice="3")
    reader.press("Roll", *[6] * 6, goal="cohort-tactic", name="Shield wall")
    reader.edit(agony="1", pool="2").press("Roll", 1, 1, goal="swap-motto", dice="2")
    reader.press("Roll").is_warned("too few to stake")
    reader.tap("The GM allows it").tap("Face 1").tap("Face 2").press("New downtime")

    iria, crew = survives_reload_export_wipe_and_import(reader, visit, "relics")
    assert (iria["powers"][0]["rank"], iria["ethos"][0]) == (3, "Valor")
    assert (iria["failed"], iria["motto"]) == ([], "No lamp unlit")
    assert (crew["resources"], [each["name"] for each in crew["tactics"]]) == ([], ["Shield wall"])
    reader.page.locator("moonrise-log summary").click()
    reader.button("Copy recap").click()
    assert "• The GM allows it" in reader.clipboard()


def test_rollers_and_calculators_start_from_the_character_and_work_without(reader):
    reader.plays(pc(pool=4))
    asked = {"goal": "swap-motto", "dice": "4", "agony": "5"}
    reader.follow("relics/growth-odds/", goal="swap-motto")
    reader.shows(rules.ask("growth-odds", asked)["chance"])
    expect(reader.widget).to_contain_text("Started from the sheet of Iria")
    reader.follow("relics/growth-odds/", goal="swap-motto", agony="1")
    reader.shows(rules.ask("growth-odds", {**asked, "agony": "1"})["chance"])

    reader.follow("relics/roll/").settled().press("Roll", goal="swap-motto")
    assert reader.chat_line.startswith("Iria · ")
    reader.set(character="").settled().press("Roll")
    assert not reader.chat_line.startswith("Iria")


def test_a_character_can_roll_before_python_is_up(reader, host):
    reader.plays(hero()).with_real_dice().press("Blue", 2)
    reader.loses_python(host)
    reader.go("ascension/roll/").settled("loading")
    assert "Blue d4 (real dice): 2" in reader.chat_line
    reader.button("Red").click()
    host.released.set()
    reader.page.get_by_role("textbox", name="Faces").fill("3")
    reader.page.keyboard.press("Enter")
    expect(reader.page.locator(".mr-spoken")).to_contain_text("Red d4 (real dice): 3")
    assert reader.stored()["logged"] == 2


def test_an_outdated_view_of_a_character_is_never_shown(reader, host):
    reader.plays(hero()).edit(arete="7").records({"revision": "from elsewhere"})
    reader.loses_python(host)
    expect(reader.go("ascension/roll/").page.locator("[name=character]")).to_be_visible()
    expect(reader.settled("loading").page.locator("[data-form=meters]")).to_have_count(0)


@pytest.mark.release
def test_the_last_fifty_can_be_undone_and_stay_in_the_log(reader):
    reader.plays(hero())
    for label, times in (("Raise Arete", 52), ("Undo", 50)):
        button = reader.button(label).element_handle()
        for _ in range(times):
            button.press("Enter")
            reader.idle()
    expect(reader.has(arete=2).button("Undo")).to_have_count(0)
    [saved] = reader.exported().values()
    assert [entry["kind"] for entry in saved["log"]] == ["change"] * 52 + ["undo"] * 50
    reader.unfold_to(reader.button("Show earlier")).click()
    expect(reader.page.locator(".mr-log s")).to_have_count(50)


def test_deleting_asks_first_and_can_be_taken_back_until_it_is_erased(reader):
    reader.plays(hero(name="Wren")).tap("Delete").is_asked("Delete Wren").tap("Cancel")
    expect(reader.names).to_have_text(["Wren"])
    reader.tap("Delete").press("Blue").tap("Yes, delete")
    expect(reader.page.locator("[name=character], .mr-fault")).to_have_count(0)
    reader.page.reload()
    assert reader.settled().tap("Bring back").settled().stored()["logged"] == 1

    reader.tap("Delete").tap("Yes, delete").tap("Done").tap("Erase").tap("Delete for good")
    everything = reader.records(), reader.page.evaluate("({ ...localStorage })")
    assert "Wren" not in json.dumps(everything)


def test_names_stay_text_on_the_page_and_in_chat(reader):
    name = "<img src=x onerror=alert(1)> @everyone **x**"
    reader.create("relics", name, power=name).edit(pool="5").press("Roll", goal="swap-motto")
    expect(reader.page.locator("[data-group=power] .mr-tile")).to_contain_text(name)
    expect(reader.widget.locator("img")).to_have_count(0)
    reader.button("Copy for chat").click()
    assert reader.clipboard().startswith("<\u200bimg src=x onerror=alert(1)> @\u200beveryone ∗∗x∗∗")
