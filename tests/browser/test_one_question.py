"""One of each kind of link, tab and button, with the same chance on both sides."""

import re

from playwright.sync_api import expect

import rules
from rules import library
from tests.relics.table import Table, held, pc, power
from tests.support.calculating import chance, choose_reading, query_of
from tests.support.player import Phone, Player

FORECAST = "[data-form=roll] .mr-forecast strong"


def follow(reader, name):
    reader.page.get_by_role("link", name=name, exact=True).first.click()
    return reader


def adopt(reader, game, **numbers):
    changed = {f"set.{name}": value for name, value in numbers.items()}
    reader.follow(f"{game}/what-if/", **changed).settled().button("Use at our table").click()
    expect(reader.widget).to_contain_text("your table’s house rules")
    return reader


def test_a_printed_chance_its_calculator_and_its_roll_follow_the_tables_reading(reader):
    reader.plays(pc(library=library, agony=3))
    choose_reading(reader, "relics", "agony_as", "points")
    reader.follow("relics/odds-tables/")
    expect(reader.page.get_by_text("does not follow our readings").first).to_be_visible()
    cell = reader.follow("relics/goals/").page.locator("#bioform-trait td[style] a")
    expect(cell).to_have_text("63.7%")
    expect(reader.page.get_by_text("use the default switches")).to_be_hidden()
    cell.click()
    expect(reader.settled().widget.locator("strong").first).to_have_text("63.7%")
    expect(follow(reader, "Roll this").page.locator(FORECAST)).to_have_text("63.7%")
    reader.page.get_by_label("What is it called?").press("Enter")
    expect(reader.idle().page.locator(".mr-result")).to_have_count(0)
    assert ", pass" in reader.with_real_dice().press("Roll", 4, 4, 4, 2, 2).chat_line

    # A friend's link has another reading. It holds for one roll, and only once that is confirmed.
    reader.go("relics/roll/", goal="bioform-trait", dice="5", agony_as="rank")
    expect(reader.page.locator(FORECAST)).to_have_text("59.1%")
    expect(reader.widget).to_contain_text("reads a rule differently")
    expect(reader.page.locator(".mr-result")).to_be_hidden()
    expect(reader.page.get_by_text("Your last roll")).to_be_visible()
    reader.press("Roll").press("Use “One Rank” this once", 4, 4, 4, 2, 2)
    assert ", fail" in reader.chat_line
    expect(reader.widget).not_to_contain_text("reads a rule differently")
    expect(reader.page.locator("[data-field=agony_as] [value=points]")).to_be_checked()


def test_a_sheet_its_plan_and_the_roll_are_for_the_same_power(reader):
    powers = [power(2, name="Shield"), power(2, "solartech", "Rifle")]
    stock = held(("Moonshards", 3), ("Brass", 3), ("Brass", 3))
    reader.plays(pc(library=library, agony=3, powers=powers, resources=stock))
    tile = reader.page.locator("[data-group=growth] .mr-tile", has_text="Shield")
    shown = re.search(r"[\d.]+%", tile.locator("summary").text_content())[0]
    reader.unfold_to(tile.get_by_role("link", name="Open it", include_hidden=True)).click()
    expect(reader.widget).to_contain_text("This is for Shield.")
    expect(reader.widget.locator("strong").first).to_have_text(shown)
    assert not any(name.startswith("for_") for name in query_of(reader.page.url))
    follow(reader, "Roll this")
    expect(reader.page.locator("[data-form=roll] [name=goal]")).to_have_value("power-3:Shield")

    reader.follow("relics/growth-plan/", goal="power-3").settled()
    expect(reader.widget).to_contain_text("This is for Rifle.")
    planned = reader.widget.locator("strong").first.inner_text()
    follow(reader, "Growth odds").settled()
    expect(reader.widget).to_contain_text("This is for Rifle.")
    reader.set(agony="5").settled()
    expect(reader.widget).to_contain_text("With Agony 3, not 5.")
    reader.page.go_back()
    expect(reader.widget.locator("strong").first).to_have_text(planned)
    follow(reader.settled(), "Roll this")
    expect(reader.page.locator("[data-form=roll] [name=goal]")).to_have_value("power-3:Rifle")
    expect(reader.page.locator("[data-form=roll]")).to_contain_text(f"{planned} this downtime")


def test_a_tab_keeps_the_dragons_question_and_the_table_has_its_own_techne(reader):
    ilsa = Player(library, "ascension", {"name": "Ilsa"}).do("correct", arete=9, blue_die="d8")
    reader.plays(ilsa).follow("ascension/dragon-dc/", die="d8", wanted="50").shows("1/2")
    follow(reader, "Check odds")
    expect(reader.widget).to_contain_text("to pass DC 5 with a d8")
    follow(reader.shows("1/2"), "Roll this")
    expect(reader.page.locator("[data-asked]")).to_contain_text(re.compile("Blue.*50.0%", re.S))
    reader.follow("ascension/check-odds/", die="d8", dc="5").shows("1")
    expect(reader.widget).to_contain_text("counting Ilsa’s Arete")
    expect(reader.page.locator("[name=own_techne]")).to_have_count(0)

    reader.follow("ascension/table/").settled()
    reader.press("Add Techne", name="Stargazer", effect="reduction", element="blue", amount="2")
    reader.page.wait_for_function("JSON.stringify(localStorage).includes('DC is 2 lower')")
    assert reader.search("stargazer")[0] == "own:Stargazer"
    reader.follow("ascension/check-odds/", die="d8", dc="5", arete="0").settled()
    follow(reader.set(own_techne="Stargazer (Blue, 2)").shows("3/4"), "Roll this")
    expect(reader.page.locator("[data-asked]")).to_contain_text("75.0%")


def test_under_house_rules_no_link_opens_on_an_error_and_what_is_published_says_so(reader):
    adopt(reader, "relics", max_stake="4", pool_cap="5").follow("relics/growth/")
    expect(reader.page.locator(".mr-diagram")).to_contain_text("not follow our house rules")
    stake = reader.page.locator("[data-home=growth-stake]")
    expect(stake).to_contain_text("At our table: Stake 2 to 4 dice")
    for name in ("Share or", "Copy rule"):
        stake.get_by_role("button", name=name).click()
    assert "At our table: Stake 2 to 4 dice" in reader.clipboard()
    stake.get_by_role("link", name="See the odds").click()
    ours = {"set.max_stake": "4", "set.pool_cap": "5"}
    reader.shows(chance("growth-plan", goal="bioform-trait", pool=5, agony=3, **ours))
    expect(reader.widget).to_contain_text("These odds are for 5 instead.")
    expect(reader.follow("relics/learn/").page.locator(".mr-lesson")).to_contain_text(
        "our house rules"
    )

    six = {"goal": "power-3", "agony": "3"}
    reader.go("relics/growth-odds/", **six, dice="6", **{"set.max_stake": "6"}).settled()
    reader.button("See as published").click()
    reader.shows(chance("growth-odds", **six, dice="5"))

    reader.follow("relics/what-if/", **{"set.max_stake": "8", "set.min_stake": "7"}).settled()
    reader.set(**{"'set.min_contributors'": "5"}).settled("error")
    refusal = reader.page.locator(".mr-field:has([name='set.min_contributors']) [role=alert]")
    expect(refusal).to_contain_text("change “Fewest dice in a stake” as well")
    expect(refusal).to_be_in_viewport(ratio=0.99)
    expect(reader.page.locator(".mr-calculator__headline")).to_have_count(0)


def test_a_cohorts_form_keeps_the_stake_that_was_changed_and_follows_its_members(reader):
    phone = Phone()
    cohort = Table("cohort", "Lanterns", library=library, phone=phone)
    for name in ("Ana", "Bex", "Cai"):
        cohort.add("member", name, agony=1)
    form = reader.plays(cohort).page.locator("[data-form=roll]")
    reader.set(form, goal="cohort-tactic").button("Raise Contributor 1 Dice").click()
    reader.edit(reader.tile("Bex"), agony=5).press("Add member", name="Dov", agony="2")

    def expected(agonies):
        asked = {"goal": "cohort-tactic", "members": 4, "dice": "3,2,2,2", "agony": agonies}
        return rules.ask("cohort-odds", asked)["blocks"][0]["value"]

    expect(reader.page.locator(FORECAST)).to_have_text(expected("1,5,1,2"))
    names = form.locator("select[name=names]")
    names.nth(1).select_option(label="Cai")
    names.nth(2).select_option(label="Someone else")
    expect(reader.page.locator(FORECAST)).to_have_text(expected("1,1,0,2"))
    reader.page.reload()
    expect(reader.page.locator(FORECAST)).to_have_text(expected("1,1,0,2"))


def test_the_board_leads_to_a_cohort_test_with_its_chance(reader):
    party = [pc(name, library=library, pool=4, agony=1) for name in ("Ana", "Bex", "Cai")]
    reader.imports(*party, copies=True).idle().follow("relics/party/").settled()
    button = reader.button("Cohort test with these")
    expect(button).to_contain_text("at the best stakes")
    shown = re.search(r"[\d.]+%", button.inner_text())[0]
    button.click()
    expect(reader.page.locator(FORECAST)).to_have_text(shown)


def test_a_tap_that_must_wait_says_so_and_the_last_result_steps_aside(reader, host):
    host.holding = ".wasm"
    reader.go("relics/roll/").button("Roll").click()
    expect(reader.page.locator(".mr-result .mr-headline")).to_be_visible()
    name, status = (reader.page.locator(each).first for each in ("h1", ".mr-tool > .mr-status"))
    assert status.bounding_box()["y"] > name.bounding_box()["y"] + 100
    reader.set(extra_dice="1").button("Roll").click()
    expect(reader.page.locator("[data-waiting]")).to_be_in_viewport()
    expect(reader.page.locator(".mr-result")).to_be_hidden()
    host.released.set()
    expect(reader.page.locator(".mr-result .mr-die")).to_have_count(6)
    expect(reader.page.locator("[data-waiting]")).to_have_count(0)
