"""Finding a rule, previewing it, sharing it and pinning it."""

import pytest
from playwright.sync_api import expect

from rules import library
from tests.support.reader import DESKTOP


def share(within, action):
    within.get_by_role("button", name="Share or").tap()
    within.get_by_role("button", name=action, exact=True).tap()


def test_results_name_their_game_and_open_by_keyboard(visit, either_host):
    reader = visit(either_host.url, **DESKTOP).go("ascension/dice/")
    reader.page.keyboard.press("/")
    reader.search("level up")
    for rule_id in ("ascending", "growth-test"):
        game = library.game_of(library.rules[rule_id]).title
        expect(reader.page.locator(f"dialog [data-entry={rule_id}] .mr-standing")).to_contain_text(
            game
        )
    for query, rule_id in (
        ("declining", "declining"),
        ("explosion", "explosion"),
        ("downtime", "downtime"),
    ):
        reader.search(query)
        reader.page.keyboard.press("Enter")
        reader.landed_on(rule_id)
    assert reader.search("<zzzz>") == []
    for half_typed in ("are", "what is your"):
        reader.search(half_typed)
        expect(reader.page.locator("dialog[open]")).not_to_contain_text("Nothing matches")


def test_a_short_link_lands_on_every_kind_of_rule(reader):
    for rule in {(library.game_of(r).id, r.kind): r for r in library.rules.values()}.values():
        reader.go(f"r/{rule.id}/").landed_on(rule.id)


def test_two_taps_copy_the_link_or_the_rule(reader):
    rule, link = library.rules["boosted-maximum"], f"{reader.root}r/boosted-maximum/"
    home = reader.go("r/boosted-maximum/").page.locator("[data-home=boosted-maximum]")
    share(home, "Copy link")
    assert reader.clipboard() == link
    share(home, "Copy rule")
    expect(reader.page.locator(".mr-toast")).to_have_text("Rule copied")
    assert (
        reader.clipboard()
        == f"{rule.title} (Ascension · our ruling): {library.plain(rule.text)}\n{link}"
    )


def test_an_unknown_link_suggests_the_rule(visit, host):
    reader = visit(host.url, expected="404").go("r/Taking-Halfs/")
    reader.page.locator("moonrise-suggestions").get_by_role(
        "link", name="Taking half"
    ).first.click()
    reader.landed_on("taking-half")


def test_a_tap_previews_a_term_without_losing_the_place(visit, either_host):
    reader = visit(either_host.url).go("relics/growth/")
    term, preview = (
        reader.page.locator("[data-rule=cohort]").first,
        reader.page.locator(".mr-preview"),
    )
    term.scroll_into_view_if_needed()
    place = reader.page.evaluate("[location.href, scrollY]")
    term.tap()
    expect(preview).to_contain_text(library.plain(library.rules["cohort"].text))
    expect(preview).to_be_in_viewport(ratio=1)
    assert reader.page.evaluate("[location.href, scrollY]") == place
    preview.get_by_role("link").tap()
    reader.landed_on("cohort")
    expect(preview).to_be_hidden()


def test_hover_and_focus_preview_and_a_long_one_scrolls(visit, either_host):
    reader = visit(either_host.url, **DESKTOP).go("ascension/glossary/")
    preview = reader.page.locator(".mr-preview")
    reader.page.locator("[data-rule=arete]").first.hover()
    expect(preview).to_contain_text(library.plain(library.rules["arete"].text))
    reader.page.mouse.move(0, 0)
    expect(preview).to_be_hidden()

    # Too low for this preview in any font.
    reader.page.set_viewport_size({"width": 1280, "height": 260})
    term = reader.page.locator(".mr-index [data-rule=check]")
    term.press("Shift")
    expect(preview).to_contain_text("Making a check")
    term.press("ArrowDown")
    reader.page.keyboard.press("End")
    reader.page.wait_for_function("document.querySelector('.mr-preview').scrollTop > 0")
    reader.page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    expect(term).to_be_focused()

    term.press("Tab")
    following = reader.page.locator(".mr-index li:has([data-rule]:focus)").inner_text()
    reader.page.keyboard.press("Shift+Tab")
    expect(preview).to_contain_text("Making a check")
    reader.page.keyboard.press("ArrowDown")
    for _ in range(preview.locator("a, button").count() + 1):
        reader.page.keyboard.press("Tab")
    expect(reader.page.locator(".mr-index li:has([data-rule]:focus)")).to_have_text(following)


@pytest.mark.own_python
def test_pins_come_first_on_their_games_screen_with_their_tables(reader):
    for rule_id in ("truth", "growth-goals"):
        share(reader.go(f"r/{rule_id}/").page.locator(f"#{rule_id}"), "Pin")
        game = library.game_of(library.rules[rule_id]).title
        expect(reader.page.locator(".mr-toast")).to_have_text(f"Pinned to the Screen of {game}")
    fetched = []
    reader.page.on("request", lambda request: fetched.append(request.url))
    screen = reader.go("relics/screen/").page
    pinned = screen.locator("moonrise-pins .mr-entry")
    expect(pinned).to_have_attribute("data-entry", "growth-goals")
    expect(pinned).to_be_in_viewport()
    expect(pinned.locator("table")).to_contain_text(library.rules["swap-motto"].title)
    expect(screen.locator(".mr-essentials table").first).to_be_visible()
    assert not [url for url in fetched if "/python/" in url]
    share(pinned, "Unpin")
    expect(pinned).to_have_count(0)


def test_back_closes_search_and_the_page_behind_it_stays_put(reader):
    page = reader.go("ascension/").go("ascension/dice/").page
    here, dialog = page.url, page.locator("dialog[open]")
    page.evaluate("scrollTo(0, 400)")
    # By its place on the screen, as a thumb does: a locator would scroll to the header first.
    box = page.get_by_role("button", name="Search", exact=True).bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(dialog).to_be_visible()
    page.mouse.move(150, 400)
    page.mouse.wheel(0, 300)
    page.go_back()
    expect(dialog).to_have_count(0)
    assert (page.url, page.evaluate("scrollY")) == (here, 400)

    # However search is left, it leaves no step behind for Back to stumble on.
    reader.search("arete")
    page.get_by_role("button", name="Close search").tap()
    page.wait_for_function("!history.state?.dialog")
    reader.search("taking half")
    dialog.get_by_role("link").first.tap()
    reader.landed_on("taking-half")
    page.go_back()
    expect(page).to_have_url(here)
    expect(page.locator("#declining")).to_be_attached()
    expect(dialog).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(f"{reader.root}ascension/")


@pytest.mark.parametrize(
    ("fault", "told"), [("fails", "could not load"), ("hangs", "still loading")]
)
def test_without_its_data_search_says_so_and_terms_still_lead_on(visit, host, fault, told):
    reader, held = visit(host.url, expected="ERR_FAILED"), []
    reader.page.route("**/lookup-*", lambda r: held.append(r) if fault == "hangs" else r.abort())
    page = reader.go("relics/growth/").page
    page.locator("[data-rule=cohort]").first.tap()
    reader.landed_on("cohort")
    page.get_by_role("button", name="Search", exact=True).tap()
    expect(page.locator("dialog [role=status]").first).to_contain_text(told)
    if held:
        held[-1].continue_()
    else:
        page.unroute("**/lookup-*")
    assert reader.search("agony")[0] == "agony"


def test_with_no_clipboard_the_whole_text_is_offered(reader):
    page = reader.go("r/growth-goals/").page
    home, box = page.locator("#growth-goals"), page.get_by_role("dialog", name="Copy this")
    # Far longer than a browser's own prompt can hold.
    page.route("**/lookup-*", lambda route: route.fulfill(body=lengthened(route.fetch().text())))
    page.reload()
    page.evaluate("navigator.clipboard.write = navigator.clipboard.writeText = undefined")
    share(home, "Copy rule")
    box.get_by_role("button", name="Cancel").tap()
    expect(box).to_have_count(0)
    expect(page.locator(".mr-toast")).to_be_empty()
    share(home, "Copy rule")
    box.get_by_role("button", name="Copy", exact=True).tap()
    copied = reader.clipboard()
    assert len(copied) > 5000
    assert copied.endswith("/r/growth-goals/")


def lengthened(lookup):
    return lookup.replace('"text":"There are', '"text":"' + "word " * 1000)


def test_text_that_never_comes_copies_nothing(visit, host):
    reader = visit(host.url, expected="ERR_FAILED")
    reader.page.route("**/lookup-*", lambda route: route.abort())
    share(reader.go("r/agony/").page.locator("#agony"), "Copy rule")
    expect(reader.page.locator(".mr-toast")).to_contain_text("has not loaded")
    expect(reader.page.locator("dialog[open]")).to_have_count(0)


def test_on_a_wide_screen_a_rule_opens_beside_the_calculator_and_stays(visit, host):
    reader = visit(host.url, **DESKTOP)
    page = reader.go("relics/growth-odds/", goal="swap-motto", dice=3, agony=4).settled().page
    term, dock = page.locator("[data-rule=agony-as]:visible").first, page.locator("aside")
    term.click()
    expect(dock).to_contain_text(library.rules["agony-as"].title)
    widget = reader.widget.bounding_box()
    assert 800 <= widget["width"] <= dock.bounding_box()["x"] - widget["x"]
    reader.set(dice=4).settled()
    dock.get_by_role("link").first.click()
    reader.landed_on("agony-as").page.go_back()
    dock.get_by_role("button", name="Close").click()
    expect(dock).to_have_count(0)
