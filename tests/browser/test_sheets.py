"""A sheet under a thumb, under a keyboard, and on paper."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import rules
from tests.ascension import session as ascension_session
from tests.ascension.table import Player, hero
from tests.play.specimens import SPECIMENS
from tests.relics import session as relics_session
from tests.relics.table import Table, held, pc, power
from tests.support.reader import DESKTOP

PHONE = {"viewport": {"width": 390, "height": 720}}


def wholly_seen(reader, *selectors):
    for selector in selectors:
        expect(reader.page.locator(selector).first).to_be_in_viewport(ratio=1)


def test_the_meters_the_chance_and_then_the_result_are_seen_without_hunting(visit, host):
    iria = pc(agony=3, powers=[power(2)], resources=held(*[("Moonshards", 3)] * 3))
    reader = visit(host.url, **PHONE).plays(iria)
    roll = "[data-form=roll] > .mr-buttons"
    wholly_seen(reader, "[data-form=meters]", ".mr-forecast .mr-headline", roll)

    asked = {"goal": "power-3", "pool": 10, "agony": 3, "resources": 3}
    plan = rules.ask("growth-plan", asked)
    reader.tap(f"Rank up: {plan['blocks'][0]['value']}")
    wholly_seen(reader, "[name=goal]", roll)
    expect(reader.page.locator("[name=dice]")).to_have_value(str(plan["spend"]))
    expect(reader.page.locator(".mr-forecast")).to_contain_text("This is the best stake")
    assert reader.stored()["logged"] == 0
    reader.tap("Roll")
    wholly_seen(reader, ".mr-result")

    reader.plays(hero(9, red_die="d12")).with_real_dice().set(dc="9")
    wholly_seen(reader, "[data-form=meters]", roll, ".has-die > b:not(:empty)")
    reader.press("Red", 7)
    wholly_seen(reader, ".mr-result")
    expect(reader.page.locator(".mr-result > .mr-form button")).to_contain_text(
        ["Arete: pass", "Accept the failure"]
    )


def test_a_sheet_is_played_by_keyboard_alone(visit, host):
    reader = visit(host.url, **DESKTOP).plays(pc(pool=4, powers=[power(1), power(1, name="Echo")]))
    keyboard = reader.page.keyboard
    reader.button("Raise Pool").focus()
    keyboard.press("Enter"), keyboard.press("Enter")
    assert reader.has(pool=6).sheet["pool"] == 6
    reader.tile("Echo").locator("summary").focus()
    keyboard.press("Enter")
    reader.tile("Echo").get_by_role("button", name="Remove").focus()
    keyboard.press("Enter")
    expect(reader.page.locator(".mr-notice")).to_be_focused()
    expect(reader.page.locator(".mr-spoken")).to_contain_text("Removed Power: Echo")
    keyboard.press("Tab"), keyboard.press("Enter")
    expect(reader.tile("Echo")).to_be_visible()


@pytest.mark.release
def test_a_well_worn_sheet_prints_on_one_page(visit, host):
    reader = visit(host.url, color_scheme="dark")
    for make, session, words in (
        (Table, relics_session, ["Leave no lamp unlit", "Undertow", "Salt Wardens", "Sunglass"]),
        (Player, ascension_session, ["Academic", "The library never burns.", "unto d20"]),
    ):
        player = make()
        player.steps = session.play_sessions()[0]
        for paper in ("A4", "Letter"):
            (page,) = PdfReader(io.BytesIO(reader.plays(player).page.pdf(format=paper))).pages
            printed = " ".join(page.extract_text().split())
            assert [each for each in words if each not in printed] == []
            assert "Undo" not in printed
            player.id += "again"


def test_every_kind_of_block_is_drawn_and_an_unknown_one_is_an_error(visit, host):
    reader = visit(host.url, expected="no way to draw").go("relics/roll/").settled()
    reader.loses_python(host)
    add = """(blocks) => {
      const spec = JSON.parse(document.querySelector("moonrise-tool").dataset.spec);
      spec.opening.blocks = blocks;
      document.body.insertAdjacentHTML("beforeend", "<div id=specimens></div>");
      const holder = document.body.lastChild;
      holder.innerHTML = `<moonrise-tool data-embedded data-spec='${JSON.stringify(spec)}'>`;
    }"""
    drawn = {kind: block for kind, block in SPECIMENS.items() if kind != "arrival"}
    reader.go("relics/roll/").page.wait_for_function("!!customElements.get('moonrise-tool')")
    reader.page.evaluate(add, json.loads(json.dumps(list(drawn.values()))))
    for kind in drawn:
        expect(reader.page.locator("#specimens")).to_contain_text(f"A {kind}")
    with reader.page.expect_event("pageerror") as raised:
        reader.page.evaluate(add, [{"type": "omen"}])
    assert "block of type omen" in raised.value.message


def test_a_technes_button_shows_that_it_is_on_and_switches_it_off_again(reader):
    button = reader.plays(hero(0, "academic")).button("For the next roll")
    button.click()
    expect(reader.page.locator("[name=academic]")).to_be_checked()
    reader.page.locator("[aria-pressed=true]").click()
    expect(reader.page.locator("[name=academic]")).not_to_be_checked()


def test_at_large_text_the_dices_names_stay_apart(reader):
    reader.plays(hero()).page.add_style_tag(content="html { font-size: 200% !important }")
    names = reader.page.locator(".has-die > span:not(.mr-die)")
    fits = "all => all.map(name => name.offsetWidth <= name.parentNode.clientWidth)"
    assert names.evaluate_all(fits) == [True] * 6


def test_house_rules_are_said_once_and_our_table_leads_to_them(reader):
    page = reader.go("relics/table/").settled().page
    page.get_by_role("link", name="Change a number").click()
    reader.imports_rules("relics", numbers={"max_stake": "6"}).press("Roll", dice="6")
    expect(reader.widget.get_by_role("link", name="house rules")).to_have_count(1)
    expect(page.locator(".mr-result .mr-die")).to_have_count(6)
    assert reader.chat_line.endswith("House rules applied.")
