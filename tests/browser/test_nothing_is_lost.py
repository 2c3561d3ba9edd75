"""Several tabs, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from rules import saves
from tests.ascension.table import hero
from tests.support.host import Host

SHEET = "ascension/sheet/"
DEAF_TO_OTHER_TABS = """BroadcastChannel.prototype.postMessage = () => {};
addEventListener("storage", (event) => event.stopImmediatePropagation())"""
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("denied", "SecurityError"); },
  });"""
FILL_UP = """() => {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "characters") throw new DOMException("full", "QuotaExceededError");
    return put.call(this, value, key);
  };
}"""
NOTE_CONNECTION = """const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  return transaction.apply((window.connection = this), given);
}"""


def arete_in(exported):
    return sorted(saved["state"]["character"]["arete"] for saved in exported.values())


def test_a_second_tab_follows_the_first(reader):
    other = reader.plays(hero()).new_tab().go(SHEET).settled()
    reader.edit(arete="3")
    other.has(arete=3).tap("Raise Arete")
    reader.has(arete=4)


def test_each_tab_keeps_to_its_own_character(reader):
    ilsa, tam = hero(1), hero(2, name="Tam")
    other = reader.plays(ilsa, tam).new_tab().go(SHEET).settled().set(character=tam.id).has(arete=2)
    for tab in ("Odds", "Play"):
        reader.page.locator(".mr-bar").get_by_role("link", name=tab).click()
        expect(reader.page.locator(".mr-bar [aria-current]")).to_have_text(tab)
    reader.has(arete=1).page.reload()
    other.page.reload()
    reader.has(arete=1), other.has(arete=2)


def test_a_tab_that_missed_a_change_does_not_overwrite_it(reader):
    reader.page.context.add_init_script(DEAF_TO_OTHER_TABS)
    other = reader.plays(hero()).new_tab().go(SHEET).settled()
    reader.edit(arete="3")
    other.tap("Blue").is_warned("changed in another tab").has(arete=3)
    assert other.tap("Raise Arete").has(arete=4).stored()["logged"] == 2


def test_full_storage_is_reported_and_nothing_is_dropped(reader):
    reader.plays(hero()).page.evaluate(FILL_UP)
    reader.edit(arete="3").edit(constellation="golden-lion").is_warned("storage is full")
    assert arete_in(reader.exported()) == [3]

    reader.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    reader.tap("Raise Arete").page.reload()
    expect(reader.has(arete=4).page.locator("moonrise-log summary")).to_contain_text("3 entries")


def test_unsaved_work_is_kept_beside_another_tabs(reader):
    other = reader.plays(hero()).new_tab().go(SHEET).settled()
    reader.page.evaluate(FILL_UP)
    reader.edit(arete="3")
    other.edit(arete="7")
    assert arete_in(reader.is_warned("Both are kept").exported()) == [3, 7]


def test_blocked_storage_is_reported_and_play_and_export_go_on(reader):
    reader.page.add_init_script(BLOCKED)
    reader.create("ascension", "Wren").edit(arete="3").is_warned("blocking storage")
    assert arete_in(reader.exported()) == [3]


def test_a_connection_that_is_dropped_without_a_word_is_opened_again(reader):
    reader.page.add_init_script(NOTE_CONNECTION)
    reader.plays(hero()).page.evaluate("connection.close()")
    assert reader.edit(arete="3").sheet["arete"] == 3
    expect(reader.page.locator(".mr-fault")).to_have_count(0)


def test_storage_cleared_under_an_open_tab_is_put_back(reader):
    reader.plays(hero(1), hero(5, name="Tam")).clears_site_data()
    reader.tap("Raise Arete").is_warned("storage was cleared")
    assert arete_in(reader.go(SHEET).settled().exported()) == [2, 5]


def test_an_evicted_database_is_reported(reader):
    reader.plays(hero()).go("")
    reader.page.evaluate(
        "new Promise(done => indexedDB.deleteDatabase('moonrise:/moon/').onsuccess = () => done())"
    )
    reader.go(SHEET).is_warned("Import your last export")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": saves.VERSION + 1}, "newer version"),
        ({"state": {"character": {"kind": "character", "name": "Wren"}, "roll": None}}, "lacks"),
        ({"state": 7}, "should be an object"),
        ({"logged": 9}, "log is damaged"),
    ],
)
def test_a_save_that_cannot_be_opened_is_untouched_and_can_be_downloaded(reader, change, words):
    [stored] = reader.plays(hero()).records(change)
    download = reader.go(SHEET).settled().is_warned(words).download("Download it")
    [aside] = json.loads(download)["set_aside"]
    assert (aside["version"], aside["state"]) == (
        stored["version"],
        stored["state"],
    )
    assert reader.press("d8").records() == [stored]


@pytest.mark.release
def test_two_sites_on_one_origin_keep_separate_data(visit, site_without_url):
    with Host({"/one/": site_without_url, "/two/": site_without_url}) as host:
        one = visit(host.url).create("ascension", "Wren").with_real_dice()
        two = one.new_tab(host.url.replace("/one/", "/two/")).create("ascension", "Tam")
        expect(two.names).to_have_text(["Tam"])
        expect(two.page.get_by_role("switch", name="Real dice")).not_to_be_checked()
        expect(one.go(SHEET).names).to_have_text(["Wren"])
