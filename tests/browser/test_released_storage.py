"""browser-v1.json is all that a browser held after play on the site at commit db8cc9b."""

import json

from playwright.sync_api import expect

from rules import saves
from tests.support.characters import by_id
from tests.support.project import ROOT

HELD = json.loads((ROOT / "tests/saves/browser-v1.json").read_bytes())
RECORDS = [record for _, record in HELD["stores"]["characters"]["entries"]]
FILL = """({ localStorage: settings, version, stores }) => new Promise((done) => {
  Object.assign(localStorage, settings);
  const opening = indexedDB.open("moonrise:/moon/", version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, entries }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def returning(reader):
    reader.go("licences.txt").page.evaluate(FILL, HELD)
    return reader


def as_saved(record):
    pages = (page for (key, _), page in HELD["stores"]["log"]["entries"] if key == record["id"])
    return {**record, "log": [entry for page in pages for entry in page]}


def test_characters_pins_and_switches_open_whole(visit, host):
    reader = returning(visit(host.url, expected="404"))
    characters = [as_saved(record) for record in RECORDS if not record.get("deleted")]
    save = saves.dump({"format": saves.FORMAT, "version": 1, "characters": characters})
    whole = by_id(saves.dump(saves.load(save.encode())))
    assert reader.go("ascension/sheet/").settled().exported() == whole
    # Until a character changes, nothing is rewritten, so an upgrade cannot be left half done.
    assert reader.records() == RECORDS

    expect(reader.names).to_have_text(["Ilsa"])
    assert "4! + 4! + 3 = 11 vs DC 9" in reader.press("Ascend, and throw", 3).chat_line
    reader.page.reload()
    for arete in (3, 3, 7, 0):
        reader.settled().tap("Undo").has(arete=arete)

    reader.go("relics/sheet/").settled().has(pool=5, agony=3).tap("Take the refund").has(pool=6)
    expect(reader.page.locator("[name=motto]")).to_have_value("No lamp unlit")
    expect(reader.page.locator("[data-field=agony_as] [value=points]")).to_be_checked()
    for game, pin in (("relics", "agony"), ("ascension", "taking-half")):
        pinned = reader.go(f"{game}/screen/").page.locator("moonrise-pins .mr-entry")
        expect(pinned).to_have_attribute("data-entry", pin)


def test_a_change_by_a_tab_on_that_version_is_never_overwritten(visit, host):
    reader = returning(visit(host.url, expected="404")).go("ascension/sheet/").settled()
    ilsa = next(each for each in RECORDS if each["id"] == reader.stored()["id"])
    state = {**ilsa["state"], "character": {**ilsa["state"]["character"], "arete": 20}}
    reader.records({**ilsa, "state": state, "revision": "by the old tab"})
    reader.tap("Ascend, and stop").is_warned("changed in another tab").has(arete=20)
    stored = reader.tap("Raise Arete").stored()
    assert (stored["version"], stored["state"]["character"]["arete"]) == (saves.VERSION, 21)
