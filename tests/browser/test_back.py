"""Back returns to every page as it was left."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import webkit
from tests.support.project import ROOT
from tests.support.reader import DESKTOP

THERE_AND_BACK = Path(__file__).with_name("there_and_back.js").read_text("utf-8").rstrip(";\n")
SAVE = ROOT / "tests/saves/v1.json"


def assert_every_page_is_found_as_left(crawled, root, run):
    changes, differences = 0, []
    for path in crawled:
        if path != "404.html":
            trip = run([root + path, root + ("using/" if path == "" else "")])
            changes += trip["changes"]
            for part, left in trip["left"].items():
                if trip["found"][part] != left:
                    differences.append(f"{path} {part}: left {left}, found {trip['found'][part]}")
    assert not differences, "\n".join(differences)
    assert changes > 2 * len(crawled)


def test_in_chromium_with_characters(reader, crawled):
    reader.go("relics/sheet/").settled().upload(SAVE.read_bytes()).settled().go("using/")
    assert_every_page_is_found_as_left(
        crawled, reader.root, lambda trip: reader.page.evaluate(THERE_AND_BACK, trip)
    )


@pytest.mark.release
def test_in_webkit(host, crawled, tmp_path):
    # The driver takes a change of page for an unload, so it cannot wait for the script itself.
    start = f"window.trip = null; ({THERE_AND_BACK})(arguments[0]).then((t) => (window.trip = t))"
    with webkit.screen() as display, webkit.new_profile(display, host.url, tmp_path) as safari:

        def run(trip):
            safari.driver.execute_script(start, trip)
            return safari.until("window.trip", seconds=90)

        # The driver returns before the page's scripts have run.
        safari.go("using/").find("moonrise-offline[data-stage]")
        assert_every_page_is_found_as_left(crawled, host.url, run)


def test_a_tool_that_draws_only_after_python_arrives_is_put_back_too(reader, host):
    page = reader.go("ascension/check-odds/", die="d8", dc="11").settled().page
    page.locator("[data-detail] > summary").last.tap()
    page.locator("[data-detail][open] > :not(summary, .mr-status)").first.wait_for()
    place = page.evaluate("scrollTo(0, 9999), scrollY")
    reader.loses_python(host).page.reload()
    page.wait_for_timeout(1000)
    host.released.set()
    page.locator("[data-detail][open] > :not(summary, .mr-status)").first.wait_for()
    page.wait_for_function("y => scrollY === y", arg=place)


def test_back_never_undoes_a_change_made_meanwhile(reader):
    reader.create("ascension", "Wren").tap("Raise Arete").settled()
    reader.page.get_by_role("link", name="Rules", exact=True).first.tap()
    reader.page.get_by_role("link", name="Play", exact=True).first.tap()
    reader.settled().tap("Raise Arete").settled().page.evaluate("history.go(-2)")
    reader.page.wait_for_timeout(1000)
    assert reader.settled().page.locator("[data-form=meters] [name=arete]").input_value() == "2"


@pytest.mark.parametrize("way", ["its link", "a search", "its preview", "a jump"])
def test_back_returns_the_focus_to_where_a_lookup_began(visit, host, way):
    reader = visit(host.url, **DESKTOP).go("ascension/dice/")
    page, keys = reader.page, reader.page.keyboard
    rule = "explosion" if way == "a jump" else "redacted-sacrifice"
    term = page.locator(f"#declining a[data-rule={rule}]")
    term.focus()
    if way == "a search":
        keys.press("/")
        assert reader.search("redacted sacrifice")[0] == rule
    if way == "its preview":
        term.hover()
        term.blur()
        page.locator(".mr-preview .mr-entry__title").click()
    else:
        expect(term).to_have_attribute("href", re.compile(f"#{rule}$"))
        keys.press("Enter")
    expect(page.locator(f"#{rule}")).to_be_focused()
    page.go_back()
    expect(term).to_be_focused()


def test_a_reader_who_had_only_scrolled_carries_on_from_what_is_in_view(visit, host):
    reader = visit(host.url, **DESKTOP).go("ascension/dice/")
    page = reader.page
    page.locator("#declining").evaluate("rule => rule.scrollIntoView()")
    page.keyboard.press("/")
    reader.search("take half")
    page.keyboard.press("Enter")
    reader.landed_on("taking-half").page.go_back()
    expect(page.locator("#declining")).to_be_in_viewport()
    expect(page.locator("article :focus")).to_be_in_viewport()
    place = page.evaluate("scrollY")
    page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == place > 800


def test_webkit_returns_the_focus_to_a_link_that_was_clicked(host, tmp_path):
    term = "#declining a[data-rule=redacted-sacrifice]"
    with webkit.screen() as display, webkit.new_profile(display, host.url, tmp_path) as safari:
        safari.go("ascension/dice/").find("moonrise-offline[data-stage]")
        safari.click(term).find("#redacted-sacrifice:target")
        safari.driver.back()
        safari.until("document.activeElement.matches(arguments[0])", term)
