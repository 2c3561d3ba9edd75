"""What a returning reader is told and shown, and what a new one finds under "What's new"."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.host import Host
from tests.support.playtests import NOTE, playtests, title

NOTICE = r"Toll of python_number_\d: now 7 \(was 3\), and {} more changes"


@pytest.fixture
def game():
    return playtests()


@pytest.fixture
def host(game):
    with Host({"/moon/": game.sites[0]}) as serving:
        yield serving


@pytest.fixture
def returning(visit, host):
    return visit(host.url, offline=True, expected="fetching the script").go().ready_offline()


def notice(reader):
    return reader.page.locator(".mr-update").get_by_role("link")


def update(reader, host, site):
    host.folders["/moon/"] = site
    reader.page.evaluate("dispatchEvent(new Event('online'))")
    with reader.page.expect_event("load"):
        reader.button("Update").click()
    return reader


def linked(within):
    within.locator("[data-rule]").first.wait_for()
    return set(within.locator("[data-rule]").evaluate_all("all => all.map(a => a.dataset.rule)"))


def marked(reader):
    marks = reader.page.locator(".mr-changed")
    marks.first.wait_for()
    return set(marks.evaluate_all("all => all.map(e => e.closest('[data-home]').dataset.home)"))


def test_the_notice_its_page_and_the_marks_name_exactly_the_edited_rules(returning, host, game):
    reader, page = returning, returning.page
    expect(notice(reader)).to_have_count(0)
    # Two numbers and six rules were edited, and one section gave way to another.
    expect(notice(update(reader, host, game.sites[1]))).to_have_text(re.compile(NOTICE.format(9)))
    host.stop()
    expect(notice(reader.go("sea/"))).to_be_visible()
    assert marked(reader) == game.edited
    notice(reader).tap()
    listed = page.locator("moonrise-changes")
    assert linked(listed) == {*game.edited, "squalls"}
    expect(listed.locator("del")).to_have_text(["3", "rises", "3"] * 2)
    expect(listed.locator("ins")).to_have_text(["7", "ebbs", "7"] * 2)
    expect(listed).to_contain_text(re.compile(r"Removed rules\s*Fog"))
    expect(notice(reader)).to_have_count(0)
    assert page.workers == []

    opened, watched = sorted(each for each in game.edited if "words" in each)
    page.clock.install()
    mark = reader.go(f"sea/#{opened}").page.locator(f"#{opened} .mr-changed")
    mark.get_by_text("Changed").tap()
    expect(mark.locator("del")).to_be_visible()
    assert opened not in marked(reader.go().go("sea/"))
    page.locator(f"#{watched} .mr-changed").scroll_into_view_if_needed()
    page.wait_for_timeout(200)
    page.clock.fast_forward(5000)
    assert not {opened, watched} & marked(reader.go().go("sea/"))

    expect(notice(reader)).to_have_count(0)
    page.get_by_role("link", name="What changed since your last visit").tap()
    assert linked(listed) == {*game.edited, "squalls"}


@pytest.mark.parametrize("closed", [False, True], ids=["unread", "closed"])
def test_changes_add_up_until_the_notice_is_followed_or_closed(returning, host, game, closed):
    expect(notice(update(returning, host, game.sites[1]))).to_be_visible()
    if closed:
        returning.page.get_by_role("button", name="Close", exact=True).tap()
    line = f"“{title(game.edited_last)}” has changed" if closed else re.compile(NOTICE.format(10))
    expect(notice(update(returning, host, game.sites[2]))).to_have_text(line)
    notice(returning).tap()
    earlier = set() if closed else {*game.edited, "squalls"}
    assert linked(returning.page.locator("moonrise-changes")) == {*earlier, game.edited_last}
    assert marked(returning.go("sea/")) == {*game.edited, game.edited_last}


def test_a_browser_that_lost_its_earlier_edition_says_so(returning, host, game):
    returning.page.evaluate("caches.delete('moonrise:/moon/:editions')")
    notice(update(returning, host, game.sites[1])).get_by_text("has been updated").tap()
    expect(returning.page.locator("moonrise-changes")).to_contain_text("no earlier rules")


def test_a_new_device_sees_every_release(visit, host, game):
    host.folders["/moon/"] = game.sites[2]
    page = visit(host.url).go("sea/").page
    expect(page.locator("footer")).to_contain_text("Playtest 2")
    page.get_by_role("link", name="What’s new").tap()
    headings = ["Since Playtest 2", "Playtest 2", "Playtest 1"]
    expect(page.locator("article h2")).to_have_text(headings)
    expect(page.locator(".mr-releases__note")).to_have_text(NOTE)
    day = date.fromisoformat(page.locator("time").first.get_attribute("datetime"))
    expect(page.locator("time").first).to_have_text(f"{day.day} {day:%B %Y}")
    unreleased, second = page.locator("moonrise-changes").all()
    assert linked(unreleased) == {game.edited_last}
    assert linked(second) == {*game.edited, "squalls"}
    expect(page.locator(".mr-update")).to_be_empty()
