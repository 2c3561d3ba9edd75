"""Changed numbers in the browser: a what-if, a link that carries it, and a table's house rules."""

from playwright.sync_api import expect

import rules
from rules.relics.numbers import NUMBERS
from tests.support.calculating import RECORD_ANSWERS, chance, query_of, with_character

MORE = NUMBERS.max_stake + 1
SET = {"set.max_stake": str(MORE)}
WHAT_IF, ODDS, LIST = "relics/what-if/", "relics/growth-odds/", "relics/house-rules/"
STORED = "Object.entries(localStorage).filter(([key]) => /:(summary|house-)/.test(key))"
NOTE = "moonrise-house-note[data-rule=growth-stake]"


def headline(calculator, **inputs):
    return rules.ask(calculator, inputs)["blocks"][0]["value"]


def adopt(reader):
    reader.go(WHAT_IF, **SET).settled().button("Use at our table").click()
    expect(reader.widget).to_contain_text("your table’s house rules")
    reader.page.wait_for_function(f"{STORED}.some(([key]) => key.includes('house-review'))")
    return reader


def test_a_what_if_answers_refuses_and_travels_without_storing(reader, visit, host):
    reader.go(ODDS).settled().page.get_by_role("link", name="What if the game’s numbers").click()
    reader.button("Raise Most dice in a stake").click()
    expect(reader.widget.locator(".mr-summary")).to_contain_text("The largest change: ")
    expect(reader.widget.locator("ins").first).to_have_text(str(MORE))
    link = reader.page.url
    assert query_of(link) == SET

    reader.page.locator("[name='set.refund']").fill(str(NUMBERS.min_stake + 1))
    beside = reader.page.locator(".mr-field:has([name='set.refund'])").get_by_role("alert")
    expect(beside).to_contain_text("change “Fewest dice in a stake” as well")
    expect(reader.button("Use at our table")).to_have_count(0)
    reader.button("Raise Fewest dice in a stake").click()
    expect(reader.settled().widget.get_by_role("alert")).to_have_count(0)

    friend = visit(host.url)
    friend.page.goto(link)
    moved = friend.settled().widget.locator(".mr-moved").first
    figure = moved.locator("span").last.inner_text().rpartition(" ")[2]
    moved.get_by_role("link").click()
    expect(friend.widget.locator("strong").first).to_have_text(figure)
    assert friend.page.evaluate(STORED) == []


def test_a_link_under_changed_numbers_never_shows_the_published_figure(reader):
    asked = {**rules.library.calculator("growth-odds").example, "set.bands.4.lowest": "4"}
    reader.page.add_init_script(RECORD_ANSWERS)
    reader.go(ODDS, **asked).shows(chance("growth-odds", **asked))
    expected = {chance("growth-odds", **asked), headline("growth-odds", **asked)}
    assert set(reader.page.evaluate("[...seen]")) == expected
    expect(reader.widget.locator("[data-numbers]")).to_contain_text("not the published game")
    expect(reader.page.get_by_role("link", name="Roll this")).to_have_count(0)

    reader.go(ODDS, goal="power-3", dice=MORE - 1, **SET).settled().button("Raise Dice").click()
    reader.shows(chance("growth-odds", goal="power-3", dice=MORE, **SET))
    reader.page.get_by_role("link", name="Growth plan").first.click()
    expect(reader.page.locator("h1")).to_contain_text("Growth plan")
    assert query_of(reader.settled().page.url).items() >= SET.items()
    reader.go(ODDS, **{"set.max_stake": "99"}).settled("error").button("See as published").click()
    assert "set.max_stake" not in query_of(reader.settled().page.url)


def test_house_rules_reach_the_odds_and_the_book_and_can_be_undone(reader, host):
    published = reader.go(ODDS).settled().page.url
    adopt(reader).go(ODDS, goal="power-3", dice=MORE)
    reader.shows(chance("growth-odds", goal="power-3", dice=MORE, **SET))
    assert query_of(reader.page.url).items() >= SET.items()
    reader.page.goto(published)
    expect(reader.settled().widget).to_contain_text("without your table’s house rules")
    reader.button("Use our house rules").click()
    expect(reader.settled().widget).to_contain_text("Your table’s house rules")

    reader.go("relics/goals/").set(agony="2")
    expected = headline("growth-odds", goal="power-3", dice=MORE, agony=2, **SET)
    expect(reader.page.locator("#power-3 td[style]")).to_have_text(expected)
    expect(reader.page.locator("select[name=dice]")).to_have_value(str(MORE))

    reader.go(LIST).settled().button("Copy as text").click()
    assert f"Most dice in a stake: {MORE} (published: {MORE - 1})" in reader.clipboard()
    reader.button("Turn them off").click()
    expect(reader.widget).to_contain_text("no house rules")
    reader.button("Undo").click()

    reader.loses_python(host).go("relics/growth/")
    note = f"At our table: Stake {NUMBERS.min_stake} to {MORE} dice"
    expect(reader.page.locator(NOTE).first).to_contain_text(note)
    expect(reader.page.locator("[data-home=growth-stake]")).to_contain_text(f"to {MORE - 1} dice")
    reader.search("staking dice")
    expect(reader.page.locator(f"dialog {NOTE}")).to_contain_text(note)
    assert reader.page.workers == []


def test_after_an_update_a_house_rule_that_no_longer_works_is_named(reader):
    # As an earlier build would have left them, with a figure that has since gone.
    numbers = {"max_stake": str(MORE), "wild_dice": "2"}
    reader.imports_rules("relics", numbers=numbers)
    expect(reader.go(LIST).widget).to_contain_text("“wild_dice”, set to “2”, no longer works")
    expect(reader.widget).to_contain_text("Most dice in a stake")
    reader.follow(ODDS).settled()
    expect(reader.widget.locator("[data-numbers]")).to_contain_text("no longer works")
    assert query_of(reader.page.url).items() >= SET.items()


def test_the_growth_table_answers_all_that_it_offers_and_starts_from_the_sheet(reader, host):
    agony = reader.go("relics/goals/").page.locator("select[name=agony]")
    most = agony.locator("option").last.inner_text()
    reader.set(agony=most)
    chances = reader.page.locator("[data-figure=growth-table] td[style]")
    expect(chances.filter(has_text="%")).to_have_count(len(NUMBERS.goals))

    with_character(reader, "relics-1", pool=NUMBERS.min_stake + 1, agony=1)
    reader.loses_python(host).go("relics/goals/")
    expect(agony).to_have_value("1")
    expected = headline("growth-odds", goal="swap-motto", dice=NUMBERS.min_stake + 1, agony=1)
    expect(reader.page.locator("#swap-motto td[style]")).to_have_text(expected)


def test_undo_is_offered_only_beside_the_house_rules_and_loses_nothing(reader):
    adopt(reader).button("Raise Most dice in a pool").click()
    expect(reader.button("Use at our table")).to_be_visible()
    expect(reader.button("Undo")).to_have_count(0)
    reader.go(WHAT_IF, **SET).settled().button("Undo house rules").click()
    expect(reader.button("Use at our table")).to_be_visible()
    expect(reader.follow(LIST).widget).to_contain_text("no house rules")
    reader.button("Redo house rules").click()
    expect(reader.widget).to_contain_text(f"Most dice in a stake: {MORE}")


def test_an_open_growth_table_follows_another_tab(reader):
    easier = {"set.goals.power-3.successes": "1"}
    row = reader.go("relics/goals/").page.locator("#power-3")
    said = reader.page.get_by_text("These chances follow")
    published = row.locator("td").all_inner_texts()
    other = reader.page.context.new_page()
    other.goto(reader.page.url.replace("goals/", "what-if/?set.goals.power-3.successes=1"))
    other.get_by_role("button", name="Use at our table").click()
    asked = query_of(row.locator("td[style] a").get_attribute("href"))
    expect(row.locator("td[style]")).to_have_text(headline("growth-odds", **asked | easier))
    expect(row.locator("td").first).to_contain_text("1 success;")
    expect(said).to_be_visible()

    other.get_by_role("button", name="Undo house rules").click()
    expect(row.locator("td")).to_have_text(published)
    expect(said).to_be_hidden()
    reader.set(agony="2")
    expect(row.locator("td[style]")).to_have_text(headline("growth-odds", **asked | {"agony": 2}))


def test_the_growth_table_says_when_python_does_not_load(reader):
    adopt(reader).page.add_init_script(
        "window.Worker = class { postMessage() { setTimeout(() => "
        "this.onmessage(new MessageEvent('message', { data: { failed: true } }))) }"
        "terminate() {} }"
    )
    inputs = reader.go("relics/goals/").page.locator("moonrise-table-inputs")
    expect(inputs.get_by_role("alert")).to_contain_text("Python did not load")
    expect(inputs.get_by_role("button", name="Try again")).to_be_visible()
