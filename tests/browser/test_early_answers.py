"""Everyday questions are answered before Python arrives, and no others are."""

import pytest
from playwright.sync_api import expect

import rules
from rules import library
from tests.support.calculating import RECORD_ANSWERS, chance, with_character
from tests.support.marks import in_release

GROWTH = {"goal": "swap-ethos", "dice": "4", "agony": "5"}
CHECK = {"die": "d8", "unto": "d12", "dc": "30", "arete": "10"}


def ask(reader, calculator, **inputs):
    return reader.go(library.page_of(library.calculator(calculator)), **inputs)


def shows_early(reader, calculator, **inputs):
    answer = rules.ask(calculator, inputs)
    expect(reader.widget).to_have_attribute("data-chance", answer["chance"])
    words = (answer["blocks"][0][part] for part in ("value", "label", "detail"))
    expect(reader.widget.locator(".mr-headline")).to_have_text(" ".join(words))
    assert reader.widget.get_attribute("data-state") != "ready"


def shows_nothing(reader):
    expect(reader.widget.locator(".mr-headline")).to_have_count(0)
    assert reader.widget.get_attribute("data-chance") is None


@pytest.mark.parametrize("browser", ["chromium", in_release("firefox")])
def test_with_python_blocked_everyday_links_are_right_and_others_wait(visit, host, browser):
    host.holding = ".wasm"
    reader = visit(host.url, browser=browser)
    for calculator, everyday, others in (
        ("growth-odds", {**GROWTH, "agony_as": "points"}, {"agony": "11", "extra_dice": "1"}),
        ("growth-plan", {"goal": "power-3", "pool": "7", "agony": "5"}, {"failed": "on"}),
        ("check-odds", CHECK, {"dc": "31", "arete": "11", "second_wind": "on"}),
    ):
        shows_early(ask(reader, calculator, **everyday), calculator, **everyday)
        spelt = rules.ask(calculator, everyday)["inputs"]
        # The file has arrived by now, so a wrong figure would be there at once.
        for name, value in others.items():
            shows_nothing(reader.set(**{name: value}))
            shows_early(reader.set(**{name: spelt[name]}), calculator, **everyday)
    shows_early(reader.set(dc="9", arete=""), "check-odds", **{**CHECK, "dc": "9", "arete": "0"})
    shows_nothing(reader.set(dc="9/12"))


def test_python_takes_over_without_a_flicker(reader, host):
    host.holding = ".wasm"
    reader.page.add_init_script(RECORD_ANSWERS)
    shows_early(ask(reader, "growth-odds", **GROWTH, utm_source="chat"), "growth-odds", **GROWTH)
    figure = reader.widget.locator(".mr-headline strong").element_handle()
    place = figure.bounding_box()
    host.released.set()
    answer = rules.ask("growth-odds", GROWTH)
    reader.shows(answer["chance"])
    assert figure.bounding_box() == place
    assert reader.page.evaluate("[...seen]") == [answer["chance"], answer["blocks"][0]["value"]]


def test_a_figure_that_depends_on_the_sheet_waits_for_it(reader, host):
    with_character(reader, "relics-1", pool=3, agony=4)
    reader.loses_python(host)
    reader.page.add_init_script(RECORD_ANSWERS)
    whole = rules.ask("growth-odds", GROWTH)["inputs"]
    shows_early(ask(reader, "growth-odds", **whole), "growth-odds", **GROWTH)
    ask(reader, "growth-odds", goal="swap-motto").settled("loading")
    host.released.set()
    expected = chance("growth-odds", goal="swap-motto", dice="3", agony="4")
    reader.shows(expected)
    assert reader.page.evaluate("[...seen].filter(each => each.includes('/'))") == [expected]


def test_without_the_file_python_answers(visit, host, site):
    (file,) = site.glob("assets/moonrise/growth-odds-*.json")
    host.replies[file.name] = (503, b"")
    reader = visit(host.url, expected="503")
    ask(reader, "growth-odds", **GROWTH).shows(chance("growth-odds", **GROWTH))
