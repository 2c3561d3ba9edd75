"""Following links within a page and between pages, on a poor signal."""

import pytest
from playwright.sync_api import expect

import rules
from tests.support.reader import DESKTOP

DICE = "ascension/dice/"
GROWTH = "relics/growth/"
# Adds a link to the page, and follows it as a reader would.
FOLLOW = """(href) => new Promise((done) => {
  document.addEventListener("moonrise:page", () => done(), { once: true });
  document.addEventListener("moonrise:address", () => done(), { once: true });
  const link = Object.assign(document.createElement("a"), { href });
  document.querySelector("article").appendChild(link).click();
})"""


def open_by_search(reader, query):
    # By its key, since Playwright may scroll the page to click a button.
    reader.page.keyboard.press("/")
    reader.search(query)
    reader.page.keyboard.press("Enter")


def scroll_to(reader, place):
    """Returns once the place is noted in the browser's history."""
    reader.page.evaluate("y => scrollTo(0, y)", place)
    reader.page.wait_for_function("y => history.state?.y === y", arg=place)


def follow(reader, path):
    reader.page.evaluate(FOLLOW, reader.root + path)
    return reader


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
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
    last = reader.page.locator(".md-sidebar--secondary a").last
    last.click()
    expect(reader.page.locator(".md-sidebar--secondary .md-nav__link--active")).to_have_count(1)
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


def test_a_jump_from_the_menu_closes_it(reader):
    reader.go(f"{DICE}#declining").page.locator(".mr-menu").tap()
    menu = reader.page.locator(".md-sidebar--primary")
    menu.locator("label.md-nav__link--active").tap()
    menu.get_by_role("link", name="Declining").tap()
    expect(reader.page.locator("#__drawer")).not_to_be_checked()


def test_while_a_page_loads_the_address_is_that_of_the_page_shown(reader, host):
    reader.go(GROWTH)
    host.holding = DICE
    open_by_search(reader, "declining")
    expect(reader.page.locator("html[data-turning]")).to_be_attached()
    scroll_to(reader, 100)
    assert reader.page.url == host.url + GROWTH
    host.released.set()
    reader.landed_on("declining")


def test_going_back_while_a_page_loads_gives_it_up(reader, host):
    follow(reader.go("relics/"), GROWTH)
    host.holding = DICE
    open_by_search(reader, "declining")
    expect(reader.page.locator("html[data-turning]")).to_be_attached()
    with reader.page.expect_event("requestfailed", lambda sent: DICE in sent.url):
        reader.page.go_back()
    expect(reader.page.locator("[data-home=growth-test]")).not_to_be_attached()
    assert reader.page.url == host.url + "relics/"


def test_python_starts_once_and_each_question_has_its_place_in_history(visit, either_host):
    reader = visit(either_host.url, **DESKTOP).go("relics/")
    chances = {}
    for dice in ("3", "4"):
        question = {"goal": "swap-motto", "dice": dice}
        chances[dice] = rules.ask("growth-odds", question)["chance"]
        follow(reader, f"relics/growth-odds/?goal=swap-motto&dice={dice}").shows(chances[dice])
    scroll_to(reader, 100)
    reader.page.locator(".md-sidebar--primary a.md-nav__link--active").last.click()
    reader.page.wait_for_function("scrollY === 0")
    reader.shows(chances["4"]).page.go_back()
    reader.shows(chances["3"])
    follow(reader, "ascension/check-odds/").settled()
    assert reader.page.title().startswith(reader.page.locator("h1").inner_text())
    assert sum(path.endswith(".wasm") for path in either_host.requests) == 1


def test_a_long_hash_and_the_keys_of_a_roll_are_left_alone(visit, host):
    reader = visit(host.url, **DESKTOP).go(GROWTH)
    page, card = reader.page, "#1.%E2%~[]" + "aB-_" * 2000
    follow(reader, DICE + card)
    page.evaluate("addEventListener('hashchange', () => (window.heard = location.hash))")
    assert page.evaluate("location.hash") == card
    page.evaluate("hash => location.assign(hash)", card + "x")
    page.wait_for_function("hash => window.heard === hash", arg=card + "x")
    page.keyboard.type("4,5.np")
    scroll_to(reader, 100)
    assert page.url == host.url + DICE + card + "x"


def test_pages_that_were_left_are_let_go(reader):
    page = reader.go(GROWTH).page
    devtools = page.context.new_cdp_session(page)

    def nodes_after(changes):
        for _ in range(changes // 3):
            for path in ("relics/growth-odds/", "ascension/roll/", GROWTH):
                follow(reader, path)
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    follow(reader, "ascension/roll/").settled()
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
    follow(reader, "relics/growth-odds/")
    expect(notice.get_by_text("did not load")).to_be_visible()
    host.cut_off = ""
    reader.button("Reload").click()
    reader.settled()
    expect(notice).to_be_hidden()
