"""What browsers held after play on each released site.

browser-v1.json is from commit db8cc9b. browser-v2.json is from f831fbd, with two characters' cards.
browser-v3.json is a GM's phone from fa0030d, with what its stand-in for Discord held.
"""

import json

from playwright.sync_api import expect

from rules import saves
from tests.support import channel
from tests.support.characters import by_id
from tests.support.discord import Webhook
from tests.support.project import ROOT, eventually

HELD = json.loads((ROOT / "tests/saves/browser-v1.json").read_bytes())
HELD_V2 = json.loads((ROOT / "tests/saves/browser-v2.json").read_bytes())
HELD_V3 = json.loads((ROOT / "tests/saves/browser-v3.json").read_bytes())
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


def returning(reader, held=HELD):
    reader.go("licences.txt").page.evaluate(FILL, held)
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
    assert (stored["version"], stored["state"]["character"]["arete"]) == (3, 21)


def test_a_browser_from_format_2_plays_on_with_its_cohort_its_debts_and_its_table(visit, host):
    reader = returning(visit(host.url, expected="404"), HELD_V2).go("relics/sheet/").settled()
    save = saves.load(reader.download())
    assert (len(save["characters"]), save["pins"]) == (3, ["taking-half"])
    assert save["tables"]["ascension"]["rows"][0]["name"] == "Stubborn"
    expect(reader.page.locator(".mr-result")).to_contain_text("Spent 6 dice. A contributor whom")
    reader.has(pool=6).edit(reader.page.locator("[data-form=details]"), name="Ann")
    assert reader.tap("Iria").has(pool=7).card_links()
    expect(reader.page.locator("[name=members]")).to_have_value("3")
    for pool in (6, 6, 8, 9):
        reader.tap("Undo").has(pool=pool)

    reader.go("ascension/sheet/").settled().has(arete=6)
    assert "rerolled after 1" in reader.chat_line
    expect(reader.page.locator(".mr-send")).to_contain_text("Ilsa boosts an ally")

    other = visit(host.url)
    for card, meter in zip(HELD_V2["cards"], ({"pool": 6}, {"arete": 6}), strict=True):
        other.opens(host.url + card).tap("Play it on this phone")
        other.page.get_by_role("link", name="Open the sheet").click()
        expect(other.has(**meter).page.locator(".mr-result")).to_contain_text("ail")


def test_a_gms_phone_from_format_3_has_one_table_for_each_game_and_sends_what_it_owed(
    discord, visit, host
):
    webhook = Webhook(**json.loads(json.dumps(HELD_V3["webhook"])))
    discord.resume(webhook)
    reader = returning(visit(host.url, expected=("404", discord.api)), HELD_V3)
    expect(reader.go("relics/growth/").page.locator("moonrise-house-note a").first).to_be_attached()
    eventually(lambda: reader.page.wait_for_timeout(100) or len(channel.record(webhook)) == 3)
    assert "Blue d4 (real dice): 2 vs DC 2" in channel.record(webhook)[-1]
    assert webhook.token not in reader.page.evaluate("JSON.stringify({ ...localStorage })")

    backup = reader.go("relics/sheet/").settled().download()
    save = saves.load(backup)
    assert webhook.token.encode() not in backup
    assert {key: (each["values"], each["numbers"]) for key, each in save["tables"].items()} == {
        "relics": ({"agony_as": "points"}, {"max_stake": "6"}),
        "ascension": ({"price_academic": "3"}, {}),
    }
    assert (len(save["characters"]), save["pins"]) == (4, ["taking-half"])
    assert save["tables"]["ascension"]["rows"][0]["name"] == "Stubborn"
    cards = {
        game: [card["kind"] for card in board["sent"]] for game, board in save["boards"].items()
    }
    assert cards == {"relics": ["dice"], "ascension": ["check"]}
    assert {board["sent"][0]["id"] for board in save["boards"].values()} <= set(save["delivered"])
    expect(reader.page.locator("[name=table]")).to_have_count(0)
