"""Reading the rules: lessons, the Growth table's chances, and the marks of rulings."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import rules
from rules import library
from rules.core.records import bracketed, plain

MARK = "(our ruling)"
STORED = "async () => [{ ...localStorage }, await indexedDB.databases()]"


@pytest.mark.parametrize("game", library.games)
def test_a_lesson_is_played_step_by_step_and_stores_nothing(reader, game):
    page = reader.go(f"{game}/").page
    expect(page.locator(".mr-brief").first).to_be_in_viewport()
    page.get_by_role("link", name="Learn it in five minutes").first.tap()
    stored = page.evaluate(STORED)
    steps = page.locator("[data-mode=play] .mr-step:visible")
    for number, step in enumerate(library.games[game].lesson, 1):
        for move in sorted(step.moves, key=lambda move: not move.aside):
            expect(steps).to_have_count(number)
            here = steps.nth(number - 1)
            here.get_by_role("button", name=move.label, exact=True).tap()
            outcome = here.locator(".mr-step__outcome:visible")
            expect(outcome).to_contain_text(library.plain(move.told))
            expect(outcome).to_be_in_viewport(ratio=0.9)
            thrown = [die for block in move.blocks for die in block.get("dice", ())]
            expect(outcome.locator(".mr-die")).to_have_text([str(die["face"]) for die in thrown])
    assert page.evaluate(STORED) == stored

    page.get_by_role("button", name="Play from the start").tap()
    expect(steps).to_have_count(1)
    page.get_by_role("button", name="Just read it").tap()
    expect(page.locator(".mr-step__outcome:visible")).to_have_count(number)


def test_without_scripts_lessons_and_chances_still_read(visit, host):
    reader = visit(host.url, java_script_enabled=False)
    for game in library.games.values():
        page = reader.go(f"{game.id}/learn/").page
        expect(page.locator(".mr-step__outcome:visible")).to_have_count(len(game.lesson))
        expect(page.locator(".mr-lesson button:visible")).to_have_count(0)
    expect(reader.go("relics/goals/").page.locator("td > a").first).to_contain_text("%")


@pytest.mark.own_python
def test_the_growth_table_follows_its_dice_and_agony_without_python(reader):
    reader.page.context.route("**/assets/python/**", lambda route: route.abort())
    page = reader.go("relics/goals/").page
    pickers, cells = (
        page.locator("moonrise-table-inputs"),
        page.locator("[data-figure] td > a"),
    )
    dice = pickers.get_by_label("Dice").select_option(index=1)[0]
    pickers.get_by_label("Agony").select_option("1")
    expect(cells.filter(has_not_text="%")).to_have_count(0)
    for link, shown in cells.evaluate_all("all => all.map(a => [a.href, a.textContent])"):
        url = urlsplit(link)
        inputs = dict(parse_qsl(url.query, keep_blank_values=True))
        assert [set(inputs[name].split(",")) for name in ("dice", "agony")] == [{dice}, {"1"}]
        assert rules.ask(url.path.split("/")[-2], inputs)["blocks"][0]["value"] == shown
    # Whatever is offered can be answered.
    agony = pickers.get_by_label("Agony")
    agony.select_option(index=agony.locator("option").count() - 1)
    expect(cells.filter(has_not_text="%")).to_have_count(0)


def test_a_ruling_is_marked_wherever_its_words_go(reader):
    rule = library.rules["agony"]
    words = library.plain(rule.text)
    assert MARK in words
    page = reader.go("relics/growth/").page
    home = page.locator("#agony")
    expect(home).to_contain_text(words, use_inner_text=True)
    page.emulate_media(media="print")
    expect(home.locator(".mr-ours").first).to_be_visible()
    claim = home.locator(".is-ours").first.inner_text()

    def underlines_the_claim(within):
        ours = within.locator(".is-ours").first
        expect(ours).to_have_text(claim)
        expect(ours).to_have_css("text-decoration-line", "underline")

    underlines_the_claim(home)
    page.emulate_media(media="screen")

    page.locator("[data-rule=agony]").first.tap()
    expect(page.locator(".mr-preview")).to_contain_text(words)
    underlines_the_claim(page.locator(".mr-preview"))
    page.keyboard.press("Escape")
    for action in ("Pin", "Copy rule"):
        home.get_by_role("button", name="Share or").tap()
        home.get_by_role("button", name=action, exact=True).tap()
    assert plain(rule.text, library.rules, bracketed) in reader.clipboard()

    reader.search("agony")
    expect(page.locator("dialog [data-entry=agony]")).to_contain_text(words)
    underlines_the_claim(page.locator("dialog [data-entry=agony]"))
    expect(page.locator("dialog [data-entry=agony-as] .mr-standing")).to_contain_text("our ruling")
    expect(reader.go("relics/screen/").page.locator("moonrise-pins")).to_contain_text(words)

    # These links are drawn by scripts, from a calculator's fields and its answer.
    drawn = reader.go("relics/growth-odds/", goal="swap-motto", dice=3, agony=4).widget
    expect(drawn.locator("[data-rule=agony-as]").first).to_be_attached()
    links = drawn.locator("[data-rule]").evaluate_all(
        "all => all.map(a => [a.dataset.rule, a.nextElementSibling?.textContent])"
    )
    for rule_id, after in links:
        assert (MARK in (after or "")) == (library.rules[rule_id].standing == "ruling"), rule_id
