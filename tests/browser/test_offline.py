"""One visit, then no network; and the change from one deployment to the next."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import rules
from rules.core.card_codec import pack
from tests.support.deployments import NEW_RULE, QUESTION, STRAY
from tests.support.host import Host
from tests.support.marks import in_release
from tests.support.project import eventually, free_port

pytestmark = pytest.mark.own_python

ODDS = "relics/growth-odds/"
CHANCE = rules.ask("growth-odds", QUESTION)["chance"]
FORGET_PAGES = """caches.open("moonrise:/moon/:pages").then(async (cache) => {
  for (const request of await cache.keys()) await cache.delete(request);
})"""


def status(reader):
    return reader.page.locator("moonrise-offline")


def banner(reader):
    return reader.page.locator(".mr-update")


def heading(reader):
    return reader.page.get_by_role("heading", level=1)


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host, site):
    reader = visit(host.url, offline=True).go().ready_offline()
    manifest = reader.page.context.new_cdp_session(reader.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url
    host.stop()
    stored = [path.relative_to(site).as_posix() for path in site.rglob("*.*")]
    wanted = [
        name.removesuffix("index.html")
        for name in stored
        if name.endswith(("index.html", ".csv", "licences.txt", ".woff2"))
        or name.startswith("assets/moonrise/")
        if not name.startswith("r/")
    ] + [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    fetch_all = "urls => Promise.all(urls.map((url) => fetch(url).then((r) => r.ok, () => url)))"
    assert set(reader.page.evaluate(fetch_all, [host.url + name for name in wanted])) == {True}

    expect(reader.go("r/taking-half/").page.locator("#taking-half:target")).to_be_in_viewport()
    assert reader.search("advantage")[0] == "starlight"
    reader.go(ODDS.rstrip("/"), **QUESTION).shows(CHANCE).ready_offline()
    reader.go("ascension/roll/").settled()
    assert "d8" in reader.press("d8").chat_line
    expect(heading(reader.go("r/no-such-rule/"))).to_have_text("This link needs a signal")


def test_the_answer_comes_first_then_python_once_then_the_offline_copy(visit, host):
    host.holding = "/growth-odds-"
    reader = visit(host.url, offline=True)
    reader.page.clock.install()
    reader.page.clock.pause_at("2100-01-01")
    with reader.page.expect_worker():
        reader.page.goto(reader.address(ODDS, **QUESTION), wait_until="commit")
    reader.page.wait_for_timeout(500)
    assert not any("/python/" in path for path in host.requests)
    reader.page.clock.resume()
    host.released.set()
    reader.shows(CHANCE).ready_offline().new_tab().go("ascension/check-odds/").settled()
    python = [at for at, path in enumerate(host.requests) if "/python/" in path]
    assert max(python) < host.requests.index("/moon/sw.js")
    assert list(Counter(host.requests[at] for at in python).values()) == [1, 1, 1, 1]


def test_a_slow_first_visit_says_how_long_is_left(visit, site):
    with Host({"/moon/": site}, careful=True) as host:
        host.bits_per_second = 1e6
        reader = visit(host.url).go("ascension/roll/")
        expect(reader.widget).to_contain_text(re.compile(r"ready in about [2-5][05] seconds"))
        reader.page.close()


def test_reading_and_lookup_never_wait_for_python(visit, host):
    host.holding = ".wasm"
    reader = visit(host.url, offline=True).go()
    expect(status(reader)).to_contain_text("rules and search work offline")
    eventually(lambda: any(path.endswith(".wasm") for path in host.requests), 30)
    for_python = ["/python/" in path for path in host.requests]
    assert for_python == sorted(for_python)

    host.requests.clear()
    expect(reader.go("r/explosion/").page.locator("#explosion")).to_be_in_viewport()
    assert reader.search("take half")[0] == "taking-half"
    assert [path for path in host.requests if "/python/" not in path and "sw.js" not in path] == []
    host.released.set()
    reader.ready_offline()


def test_a_first_visit_that_is_cut_off_says_so_and_carries_on(visit, host):
    reader = visit(host.url, offline=True, expected="etching the script")
    host.cut_off = "sw.js"
    host.replies = {"/relics/glossary/": (503, b""), ".wasm": (200, b"<h1>Log in to the Wi-Fi")}
    expect(status(reader.go())).to_contain_text("was cut off")
    host.cut_off = ""
    reader.button("Try now").click()
    # Twice, so that it is known to try again by itself.
    for _ in range(300):
        if host.requests.count("/moon/relics/glossary/") >= 2:
            break
        expect(status(reader)).to_contain_text("was cut off")
        reader.page.wait_for_timeout(100)
    else:
        pytest.fail("It never tried again by itself")
    del host.replies["/relics/glossary/"]
    reader.button("Try now").click()
    expect(status(reader)).to_contain_text("calculators will follow")
    host.replies = {}
    reader.page.evaluate("dispatchEvent(new Event('online'))")
    reader.ready_offline()
    assert host.requests.count("/moon/ascension/dice/") == 1


def test_the_rules_are_stored_first_and_work_without_a_page_of_the_guide(visit, host):
    host.replies = {"/guide/bots/": (503, b"")}
    reader = visit(host.url, offline=True).go()
    expect(status(reader)).to_contain_text("What arrived is kept", timeout=90_000)
    pages = [path for path in dict.fromkeys(host.requests) if path.endswith("/")]
    in_guide = ["/guide/" in path for path in pages]
    assert in_guide == sorted(in_guide) and len(set(in_guide)) == 2
    host.stop()
    expect(reader.go("r/taking-half/").page.locator("#taking-half:target")).to_be_in_viewport()
    assert reader.search("advantage")[0] == "starlight"
    reader.go(ODDS, **QUESTION).shows(CHANCE)
    expect(reader.go("guide/performance/").page.locator("article table").first).to_be_visible()
    expect(heading(reader.go("guide/bots/"))).to_have_text("This link needs a signal")


def test_an_open_calculator_recovers_with_the_download(visit, host):
    host.cut_off = ".wasm"
    reader = visit(host.url, offline=True, expected="Failed to load").go(ODDS, **QUESTION)
    expect(reader.widget).to_contain_text("Python did not load")
    expect(status(reader)).to_contain_text("calculators will follow")
    host.cut_off = ""
    reader.shows(CHANCE)
    expect(reader.widget).not_to_contain_text("Python did not load")


@pytest.mark.release
def test_stray_pages_clean_urls_and_an_emptied_cache(visit, host, next_deployment):
    host.folders["/moon/"], host.clean_urls = next_deployment.site, True
    reader = visit(host.url, offline=True, expected="404").go().ready_offline()
    expect(heading(reader.go("r/no-such-rule/"))).to_have_text("No page here")
    reader.page.evaluate(FORGET_PAGES)
    reader.go().ready_offline()
    host.stop()
    expect(heading(reader.go("no/such/page/"))).to_have_text("This link needs a signal")
    expect(heading(reader.go(STRAY))).to_have_text("A stray page")


@pytest.fixture
def returning(visit, host):
    """A reader who has the site stored."""
    return (
        visit(host.url, offline=True, expected="fetching the script").go("relics/").ready_offline()
    )


def deploy(reader, host, deployment):
    """Returns once the reader's browser has all of it."""
    host.folders["/moon/"] = deployment.site
    reader.page.evaluate("dispatchEvent(new Event('online'))")
    expect(banner(reader)).to_contain_text("A new version is ready")


def tells_of_the_changes(reader):
    needed = rules.ask("growth-odds", QUESTION)["needed"]
    line = f"Successes for Replace a Motto: now {needed + 1} (was {needed}), and 3 more changes"
    expect(banner(reader).get_by_role("link")).to_have_text(line)


@pytest.mark.parametrize(
    "how", ["a page change", in_release("a new visit"), in_release("a reload")]
)
def test_an_update_put_off_is_applied_later_and_its_changes_told(
    returning, host, next_deployment, how
):
    reader = returning.go(ODDS, **QUESTION).shows(CHANCE)
    deploy(reader, host, next_deployment)
    reader.button("Later").click()
    reader.shows(CHANCE)
    host.stop()
    if how == "a page change":
        reader.page.get_by_role("link", name="Rules", exact=True).first.click()
    elif how == "a reload":
        reader.page.reload(wait_until="commit")
    else:
        reader.page.goto("about:blank")
        reader.page.goto(reader.root, wait_until="commit")
    tells_of_the_changes(reader)
    tells_of_the_changes(reader.go(ODDS, **QUESTION).shows(next_deployment.chance))
    banner(reader).get_by_role("button", name="Close").click()
    expect(banner(reader.go().ready_offline())).to_be_empty()
    reader.page.get_by_role("link", name="What changed since your last visit").click()
    expect(reader.page.locator("moonrise-changes")).to_contain_text(NEW_RULE.title)
    python = "caches.open('moonrise:/moon/:python').then(c => c.keys()).then(k => k.length)"
    assert reader.page.evaluate(python) == 4


@pytest.mark.release
def test_an_update_never_interrupts_a_roll(returning, host, next_deployment):
    rolling = returning.go("ascension/roll/").with_real_dice().press("d4", 4, 4)
    rolling.page.evaluate(
        "caches.open('another site').then(c => c.put('/x', new Response('kept')))"
    )
    expect(rolling.page.locator("[data-in-hand]")).to_be_attached()
    deploy(rolling, host, next_deployment)
    build = rolling.page.locator("moonrise-page").get_attribute("data-build")
    rolling.page.get_by_role("link", name="Rules", exact=True).first.click()
    expect(rolling.page.locator("moonrise-tool")).to_have_count(0)
    rolling.page.go_back()
    rolling.settled().page.reload()
    expect(rolling.settled().page.locator("moonrise-page")).to_have_attribute("data-build", build)

    # Another tab takes it. This one carries on, with parts that it had not yet loaded.
    host.stop()
    other = rolling.new_tab()
    other.page.goto(other.root, wait_until="commit")
    tells_of_the_changes(other)
    other.ready_offline()
    assert rolling.search("take half")[0] == "taking-half"
    rolling.page.keyboard.press("Escape")
    expect(rolling.page.locator("moonrise-page")).to_have_attribute("data-build", build)
    rolling.button("Update").click()
    tells_of_the_changes(rolling)
    assert "= 9" in rolling.press("Decline,", 1).chat_line
    assert rolling.page.evaluate("caches.match('/x').then(found => found.text())") == "kept"


def test_a_short_link_to_a_new_rule_waits_for_the_new_version(returning, host, next_deployment):
    host.folders["/moon/"], host.cut_off = next_deployment.site, "/"
    link = f"r/{NEW_RULE.id}/"
    expect(heading(returning.go(link))).to_have_text("This link needs a signal")
    host.cut_off = ""
    returning.button("Try again").click()
    expect(returning.page.locator(f"#{NEW_RULE.id}:target")).to_be_in_viewport()
    tells_of_the_changes(returning)


def test_a_card_that_the_stored_version_does_not_know_waits_too(returning, host, next_deployment):
    card = pack("relics", "of-a-newer-kind", "a1", {})
    host.folders["/moon/"], host.cut_off = next_deployment.site, "/"
    returning.go(f"relics/card/#{card}").settled("error")
    expect(returning.widget).to_contain_text("signal")
    host.cut_off = ""
    returning.page.reload(wait_until="commit")
    tells_of_the_changes(returning)
    returning.settled("error")
    expect(returning.widget).not_to_contain_text("signal")
    assert returning.page.url.endswith(card)


def test_a_newer_page_never_runs_on_older_python(reader, host, next_deployment):
    reader.go("relics/growth-plan/").settled()
    host.folders["/moon/"] = next_deployment.site
    reader.page.get_by_role("link", name="Odds", exact=True).first.click()
    reader.page.wait_for_url(f"**/{ODDS}*")
    reader.set(**QUESTION).shows(next_deployment.chance)


@pytest.mark.release
def test_live_editing_never_shows_a_stored_site(visit, site_without_url, project):
    port = free_port()
    with Host({"/": site_without_url}, port) as earlier:
        reader = visit(earlier.url, offline=True, expected="Failed to load").go().ready_offline()
    project.edit("docs/index.md", "# Moonrise", "# Moonrise, edited")
    with project.serving(port):
        expect(reader.go().page.locator("h1")).to_have_text("Moonrise, edited")
        assert reader.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        reader.page.close()


@pytest.mark.parametrize("code", [200, 404])
def test_a_bad_copy_of_python_in_the_browsers_cache_is_passed_over(visit, host, code):
    host.caches_python, host.replies = True, {"rules.zip.gzip": (code, b"another build")}
    reader = visit(host.url, expected="404").go(ODDS, **QUESTION).settled("error")
    host.replies = {}
    reader.button("Try again").click()
    reader.shows(CHANCE)


@pytest.mark.release
def test_a_frozen_tab_does_not_hold_up_the_others(visit, host, site):
    frozen = visit(host.url, offline=True, expected="404")
    (wasm,) = site.glob("assets/python/*/*.wasm")
    locks = [host.url + wasm.relative_to(site).as_posix(), "moonrise:/moon/:python"]
    # It holds what a tab does in mid-download, and says nothing more.
    frozen.go("licences.txt").page.evaluate(
        "names => names.forEach((name) => navigator.locks.request(name, "
        "{ mode: name.endsWith('wasm') ? 'exclusive' : 'shared' }, () => new Promise(() => {})))",
        locks,
    )
    frozen.new_tab().go(ODDS, **QUESTION).shows(CHANCE).ready_offline()
