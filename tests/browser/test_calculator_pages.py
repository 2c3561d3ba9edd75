"""Links, loading, bad input and layout, which every calculator shares."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import rules
from rules import library
from tests.support.calculating import RECORD_ANSWERS, chance

GROWTH = "relics/growth-odds/"
CHECK = "ascension/check-odds/"
QUESTION = {"goal": "swap-ethos", "dice": "4", "agony": "5"}
SLOW = {
    "die": "d4",
    "dc": "/".join(map(str, range(191, 201))),
    "unto": "d20",
    "arete": "50",
    "ally_arete": "50",
    "second_wind": "on",
    "ascend": "best",
    "starlight": "on",
}


def example(calculator):
    return library.calculators[calculator].example


def test_the_opening_answer_shows_while_python_loads(reader, host):
    host.holding = ".wasm"
    reader.go(GROWTH)
    expect(reader.widget).to_have_attribute(
        "data-chance", chance("growth-odds", **example("growth-odds"))
    )
    expect(reader.widget.get_by_role("progressbar", name="Getting ready")).to_be_visible()
    reader.settled("loading").set(extra_dice="1")
    expect(reader.widget.locator("strong")).to_have_count(0)
    host.released.set()
    reader.shows(chance("growth-odds", **{**example("growth-odds"), "extra_dice": "1"}))


def test_a_copied_link_spells_out_everything_and_the_address_follows(reader):
    reader.go(GROWTH).set(**QUESTION).settled().button("Copy link").click()
    link = reader.clipboard()
    assert dict(parse_qsl(urlsplit(link).query)) == rules.ask("growth-odds", QUESTION)["inputs"]
    expect(reader.page).to_have_url(link)


def test_a_link_with_only_required_inputs_takes_defaults_for_the_rest(reader):
    reader.go(GROWTH, goal="swap-motto", dice="4").shows(
        chance("growth-odds", goal="swap-motto", dice="4")
    )


def test_input_as_people_type_it(reader):
    reader.go(CHECK, die="D8", DC=" 4 / 8 ").shows(chance("check-odds", die="d8", dc="4/8"))
    expect(reader.page.get_by_role("radio", name="d8")).to_be_checked()
    reader.go(GROWTH, goal="Power-3", dice=" 4 ").shows(
        chance("growth-odds", goal="power-3", dice="4")
    )


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("goal=<img src=x onerror=alert(1)>&dice=3", "Goal must be one of"),
        ("goal=power-3&dice=99", "Dice must be a whole number from"),
        ("goal=power-3&dice=3&dice=4", "Dice must be"),
        ("goal=power-3&dice=3&stacking=maybe", "Stacking must be one of Off or On"),
    ],
)
def test_a_bad_link_gets_a_sentence(reader, query, named):
    reader.go(f"{GROWTH}?{query}").settled("error")
    expect(reader.widget.get_by_role("alert")).to_contain_text(named)
    expect(reader.widget.locator("[aria-invalid=true]")).to_be_visible()
    assert reader.widget.get_attribute("data-chance") is None
    assert reader.widget.locator("strong, img").count() == 0


def test_a_bad_value_stays_as_typed_until_it_is_put_right(reader):
    reader.go(CHECK).set(dc="8/4").settled("error")
    expect(reader.page.locator("[name=dc]")).to_have_value("8/4")
    reader.set(die="d6", dc="4/8").shows(chance("check-odds", die="d6", dc="4/8"))


@pytest.mark.parametrize(
    ("file", "reply"),
    [
        (".wasm", (503, b"")),
        ("rules.zip.gzip", (503, b"")),
        ("stdlib.zip.gzip", (200, b"<p>Log in to the Wi-Fi")),
    ],
)
def test_python_can_fail_to_load_and_be_retried(visit, host, file, reply):
    host.replies[file] = reply
    reader = visit(host.url, expected="503").go(GROWTH, **QUESTION).settled("error")
    expect(reader.widget.get_by_role("alert")).to_contain_text("Python did not load")
    assert "growth-stake" in reader.search("stake")
    reader.page.keyboard.press("Escape")
    host.replies.clear()
    reader.button("Try again").click()
    reader.shows(chance("growth-odds", **QUESTION))


@pytest.mark.release
def test_a_slow_question_shows_work_and_gives_way_to_a_newer_one(reader):
    reader.page.add_init_script(RECORD_ANSWERS)
    reader.go(CHECK, **{**SLOW, "dc": "3"}).settled().set(dc=SLOW["dc"])
    expect(reader.widget.get_by_role("progressbar", name="Working")).to_be_visible()
    reader.set(dc="7").shows("1")
    # This takes longer than what was left of the slow one, which would have arrived by now.
    slower = {**SLOW, "dc": "/".join(map(str, range(190, 200)))}
    reader.set(dc=slower["dc"]).settled()
    fractions = reader.page.evaluate("[...seen].filter(each => each.includes('/'))")
    assert fractions == [chance("check-odds", **{**slower, "dc": "190"})]


def test_two_calculators_on_a_page_keep_apart_and_leave_the_address_alone(reader):
    reader.go("relics/growth/", agony="9")
    odds, plan = reader.page.locator("moonrise-calculator").all()[:2]
    assert odds.locator("xpath=..").bounding_box()["height"] < 60
    reader.unfold_to(odds), reader.unfold_to(plan)
    reader.set(odds, agony="1").set(plan, agony="5")
    reader.shows(chance("growth-odds", **{**example("growth-odds"), "agony": "1"}), odds)
    reader.shows(chance("growth-plan", **{**example("growth-plan"), "agony": "5"}), plan)
    assert reader.page.url.endswith("relics/growth/?agony=9")
    odds.get_by_role("link", name="Open on its own page").click()
    expect(reader.page).to_have_url(re.compile(f"{GROWTH}.*agony=1"))


@pytest.mark.release
def test_inputs_and_headline_fit_a_phones_first_screen(reader):
    for calculator in library.calculators.values():
        reader.go(library.page_of(calculator))
        expect(reader.widget.locator("strong").first).to_be_in_viewport(ratio=1)
        top = reader.widget.locator(".mr-calculator__headline").bounding_box()["y"]
        for control in reader.widget.locator(":is(input, select):visible").all():
            box = control.bounding_box()
            assert box["y"] + box["height"] <= top, calculator.id


def test_contributors_are_rows_with_steppers(reader):
    reader.go("relics/cohort-odds/", goal="cohort-tactic", members="5", dice="2,3,4", agony="0,1,2")
    for label in ("Add contributor", "Raise Contributor 4 Agony", "Remove contributor 1"):
        reader.button(label).click()
    reader.shows(
        chance("cohort-odds", goal="cohort-tactic", members="5", dice="3,4,2", agony="1,2,1")
    )


def test_a_plan_takes_several_goals(reader):
    reader.go("relics/growth-plan/", goal="swap-ethos", pool="10", agony="3").button(
        "Add goal"
    ).click()
    reader.page.get_by_role("combobox", name="Goal 2").select_option("swap-motto")
    reader.shows(chance("growth-plan", goal="swap-ethos,swap-motto", pool="10", agony="3"))


@pytest.mark.own_python
def test_python_starts_once_and_a_calculator_survives_leaving_and_coming_back(reader, host):
    workers = []
    reader.page.on("worker", lambda worker: workers.append(worker))
    reader.go(GROWTH).set(**QUESTION).shows(chance("growth-odds", **QUESTION))
    reader.page.get_by_role("link", name="Play", exact=True).first.click()
    reader.press("Roll")
    reader.page.go_back()
    reader.shows(chance("growth-odds", **QUESTION))
    reader.set(agony="2").shows(chance("growth-odds", **{**QUESTION, "agony": "2"}))
    assert len(workers) == 1


def test_tables_read_without_javascript(visit, host):
    reader = visit(host.url, java_script_enabled=False).go("relics/odds-tables/")
    link = reader.page.locator("td[style] a").first
    asked = dict(parse_qsl(urlsplit(link.get_attribute("href")).query))
    assert link.text_content() == rules.ask("growth-odds", asked)["blocks"][0]["value"]
    expect(reader.go(GROWTH).widget.locator("p")).to_be_visible()
