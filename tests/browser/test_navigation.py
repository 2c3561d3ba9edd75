"""Following links within a page and between pages, on a poor signal."""

import pytest
from playwright.sync_api import expect

import rules
from rules.core.card_codec import pack
from tests.support.marks import in_release
from tests.support.pages import without_python
from tests.support.reader import DESKTOP, NARROW

DICE = "ascension/dice/"
GROWTH = "relics/growth/"


def open_by_search(reader, query):
    # By its key, since Playwright may scroll the page to click a button.
    reader.page.keyboard.press("/")
    reader.search(query)
    reader.page.keyboard.press("Enter")


def scroll_to(reader, place):
    # A key tells the site that the reader has taken over from its own scrolling.
    reader.page.evaluate("y => (dispatchEvent(new Event('keydown')), scrollTo(0, y))", place)


@pytest.mark.parametrize("browser", ["chromium", in_release("firefox")])
def test_a_jump_within_a_page_needs_no_network(visit, host, browser):
    reader = visit(host.url, browser=browser, **DESKTOP).go(DICE)
    # The page's own requests: in Firefox the service worker makes others.
    requests = []
    reader.page.on("request", lambda sent: requests.append(sent.url))
    for _ in range(2):
        scroll_to(reader, 100)
        open_by_search(reader, "declining")
        reader.landed_on("declining")
    expect(reader.page.locator("dialog[open]")).to_have_count(0)
    assert [url for url in requests if DICE in url] == []
    open_by_search(reader, "explosion")
    reader.landed_on("explosion")


def test_a_jump_leaves_an_embedded_calculator_as_it_was(visit, host):
    reader = visit(host.url, **DESKTOP).go(GROWTH)
    calculator = reader.page.locator("moonrise-calculator").first
    reader.set(reader.unfold_to(calculator), agony="7")
    last = reader.page.locator("#mr-menu [href^='#']").last
    last.click()
    expect(reader.page.locator("#mr-menu .is-reading")).to_have_count(1)
    reader.page.go_back()
    assert sum(path.endswith(GROWTH) for path in host.requests) == 1
    expect(calculator.locator("[name=agony]")).to_have_value("7")


def test_back_and_reload_return_to_the_place(reader):
    reader.go(GROWTH)
    scroll_to(reader, 300)
    open_by_search(reader, "declining")
    reader.landed_on("declining")
    scroll_to(reader, 100)
    open_by_search(reader, "explosion")
    reader.landed_on("explosion").page.go_back()
    reader.page.wait_for_function("location.hash === '#declining' && scrollY === 100")
    reader.page.go_back()
    expect(reader.page.locator("[data-home=growth-test]")).to_be_attached()
    reader.page.wait_for_function("scrollY === 300")
    reader.page.reload()
    reader.page.wait_for_function("scrollY === 300")


def test_the_menu_is_closed_by_a_jump_or_by_back_and_leaves_no_step(reader):
    page = reader.go("ascension/").go(f"{DICE}#declining").page
    menu = page.get_by_role("dialog", name="Menu")
    page.get_by_role("link", name="Menu").tap()
    menu.get_by_role("link", name="Declining").tap()
    expect(menu).to_be_hidden()
    expect(page.locator("#declining")).to_be_focused()
    page.get_by_role("link", name="Menu").tap()
    expect(menu).to_be_visible()
    page.go_back()
    expect(menu).to_be_hidden()
    expect(page).to_have_url(f"{reader.root}{DICE}#declining")
    page.go_back()
    expect(page).to_have_url(f"{reader.root}ascension/")


def test_the_keyboard_stays_in_an_open_menu(reader):
    page = reader.go(GROWTH).page
    page.get_by_role("link", name="Menu").press("Enter")
    for _ in range(page.locator(".mr-drawer a").count() + 5):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('body, .mr-drawer, .mr-drawer *')")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Menu")).to_be_focused()


def test_without_scripts_the_menu_still_opens(visit, host):
    page = visit(host.url, java_script_enabled=False).go(GROWTH).page
    page.get_by_role("link", name="Menu").tap()
    page.locator("#mr-menu").get_by_role("link", name="Glossary").tap()
    expect(page.locator("h1")).to_have_text("Glossary")


def test_whatever_link_changed_the_page_reading_starts_on_the_new_one(visit, host):
    reader = visit(host.url, **DESKTOP).go(GROWTH)
    page = reader.page
    page.locator(".mr-brand").press("Enter")
    expect(page.locator("h1:focus")).to_have_text("Moonrise")
    expect(page.locator("#mr-menu")).not_to_contain_text("Glossary")
    open_by_search(reader, "declining")
    expect(page.locator("#declining")).to_be_focused()
    expect(page.locator(".mr-spoken")).to_have_text(page.title())
    expect(page.locator("#mr-menu [aria-current]")).to_have_text(page.locator("h1").inner_text())


def test_an_enter_that_confirms_composed_text_does_nothing(reader):
    page = reader.go("ascension/roll/").settled().page
    devtools = page.context.new_cdp_session(page)

    def confirm():
        enter = {"key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})

    page.evaluate("addEventListener('submit', () => (window.submitted = true), true)")
    page.locator("article").evaluate("e => e.innerHTML += '<form method=dialog><input id=box>'")
    page.locator("#box").focus()
    confirm()
    assert not page.evaluate("window.submitted")
    page.keyboard.press("Enter")
    assert page.evaluate("window.submitted")
    reader.search("declining")
    confirm()
    assert reader.search("explosion")
    assert "/roll/" in page.url


def test_scrolling_writes_nothing_to_the_history_and_links_outlast_a_refusal(reader):
    page = reader.go(GROWTH).page
    # As Safari does after 100 writes in 30 seconds. The error would fail this test.
    page.evaluate("void (history.pushState = history.replaceState = () => { throw Error('no') })")
    for place in (100, 200, 300):
        scroll_to(reader, place)
        page.wait_for_timeout(150)
    page.get_by_role("link", name="Using this site").last.evaluate("link => link.click()")
    expect(page.locator("h1")).to_have_text("Using this site")
    page.go_back()
    page.wait_for_function("scrollY === 300")


def test_a_link_to_a_goal_lands_below_its_tables_headings(visit, host):
    reader = visit(host.url, **NARROW)
    clear = """() => document.querySelector(":target").getBoundingClientRect().top
      >= document.querySelector(":target").closest("table").tHead.getBoundingClientRect().bottom"""
    assert reader.go("r/power-3/").landed_on("power-3").page.evaluate(clear)
    reader.go(GROWTH).follow("relics/goals/#swap-motto").landed_on("swap-motto")
    assert reader.page.evaluate(clear)


def test_a_card_arrives_whatever_was_done_to_its_address(visit, host):
    reader = without_python(visit(host.url, expected="404"))
    code = pack("relics", "kind", "a1", {"for": "the seal"})
    for mangled in (
        f"relics/card/%23{code}",
        f"relics/card%2F%2523{code[:30]}%0D%0A%3E%20{code[30:]}",
        f"rel%20ics/ca%0Ard/#{code}",
        f"relics/card/?from=mail%23{code}",
    ):
        reader.page.goto("about:blank")
        reader.page.goto(host.url + mangled, wait_until="commit")
        reader.page.wait_for_url(f"{host.url}relics/card/#{code}")


def test_while_a_page_loads_the_address_is_that_of_the_page_shown(reader, host):
    reader.go(GROWTH)
    host.holding = DICE
    open_by_search(reader, "declining")
    expect(reader.page.locator("html[data-fetching]")).to_be_attached()
    scroll_to(reader, 100)
    assert reader.page.url == host.url + GROWTH
    host.released.set()
    reader.landed_on("declining")


def test_going_back_while_a_page_loads_gives_it_up(reader, host):
    reader.go("relics/").follow(GROWTH)
    host.holding = DICE
    open_by_search(reader, "declining")
    expect(reader.page.locator("html[data-fetching]")).to_be_attached()
    with reader.page.expect_event("requestfailed", lambda sent: DICE in sent.url):
        reader.page.go_back()
    expect(reader.page.locator("[data-home=growth-test]")).not_to_be_attached()
    assert reader.page.url == host.url + "relics/"


@pytest.mark.own_python
def test_python_starts_once_and_each_question_has_its_place_in_history(visit, either_host):
    reader = visit(either_host.url, **DESKTOP).go("relics/")
    chances = {}
    for dice in ("3", "4"):
        question = {"goal": "swap-motto", "dice": dice}
        chances[dice] = rules.ask("growth-odds", question)["chance"]
        reader.follow(f"relics/growth-odds/?goal=swap-motto&dice={dice}").shows(chances[dice])
    scroll_to(reader, 100)
    reader.page.locator(".mr-bar [aria-current]").click()
    reader.page.wait_for_function("scrollY === 0")
    reader.shows(chances["4"]).page.go_back()
    reader.shows(chances["3"])
    reader.follow("ascension/check-odds/").settled()
    assert reader.page.title().startswith(reader.page.locator("h1").inner_text())
    assert sum(path.endswith(".wasm") for path in either_host.requests) == 1


def test_a_long_hash_and_the_keys_of_a_roll_are_left_alone(visit, host):
    reader = visit(host.url, **DESKTOP).go(GROWTH)
    page, card = reader.page, "#1.%E2%~[]" + "aB-_" * 2000
    reader.follow(DICE + card)
    page.evaluate("addEventListener('hashchange', () => (window.heard = location.hash))")
    assert page.evaluate("location.hash") == card
    page.evaluate("hash => location.assign(hash)", card + "x")
    page.wait_for_function("hash => window.heard === hash", arg=card + "x")
    page.keyboard.type("4,5.np")
    scroll_to(reader, 100)
    assert page.url == host.url + DICE + card + "x"


@pytest.mark.release
def test_pages_that_were_left_are_let_go(reader):
    page = reader.go(GROWTH).page
    devtools = page.context.new_cdp_session(page)

    def nodes_after(changes):
        for _ in range(changes // 3):
            for path in ("relics/growth-odds/", "ascension/roll/", GROWTH):
                reader.follow(path)
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    reader.follow("ascension/roll/").settled()
    at_first = nodes_after(6)
    assert nodes_after(30) < 2 * at_first


@pytest.mark.parametrize("trouble", ["did not load", "slow to arrive"])
def test_missing_scripts_are_told_and_terms_still_lead_somewhere(visit, host, trouble):
    reader = visit(host.url, expected="Failed to load")
    reader.page.clock.install()
    host.cut_off, host.holding = (".js", "") if trouble == "did not load" else ("", ".js")
    reader.page.goto(host.url + GROWTH, wait_until="commit")
    term = reader.page.locator("article a[data-rule]:visible").first
    rule = term.get_attribute("data-rule")
    reader.page.clock.fast_forward(10_000)
    expect(reader.page.get_by_role("alert").get_by_text(trouble)).to_be_visible()
    term.tap(no_wait_after=True)
    expect(reader.page.locator(f"[id='{rule}']")).to_be_in_viewport()


def test_a_script_that_loads_on_demand_may_fail_too(visit, host):
    reader = visit(host.url, expected="Failed to load").go(GROWTH)
    notice = reader.page.locator(".mr-scripts p")
    expect(notice).to_be_hidden()
    host.cut_off = ".js"
    reader.follow("relics/growth-odds/")
    expect(notice.get_by_text("did not load")).to_be_visible()
    host.cut_off = ""
    reader.button("Reload").click()
    reader.settled()
    expect(notice).to_be_hidden()


def test_tabbing_through_the_header_leaves_the_page_where_it_is(visit, host):
    reader = visit(host.url, viewport=NARROW["viewport"]).go(GROWTH)
    scroll_to(reader, 900)
    reader.page.locator(".mr-menu-button").evaluate("e => e.focus({ preventScroll: true })")
    for key in ["Tab"] * 3 + ["Shift+Tab"] * 3:
        reader.page.keyboard.press(key)
        assert reader.page.evaluate("[scrollY, !document.activeElement.closest('header')]") == [
            900,
            False,
        ]


def test_the_side_menu_follows_the_section_being_read(visit, host):
    reader = visit(host.url, viewport={"width": 1280, "height": 400}).go("relics/rulings/")
    links = reader.page.locator("#mr-menu [href^='#']")
    for link in (links.last, links.first):
        reader.page.locator(link.get_attribute("href")).evaluate("e => e.scrollIntoView()")
        expect(link).to_have_class("is-reading")
        expect(link).to_be_in_viewport()


@pytest.mark.parametrize(
    ("key", "code", "opens"), [("л", "KeyK", 1), ("k", "KeyV", 1), ("t", "KeyK", 0)]
)
def test_ctrl_k_opens_search_on_any_layout(reader, key, code, opens):
    page = reader.go(GROWTH).page
    page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": True})
    assert page.locator("dialog[open]").count() == opens
