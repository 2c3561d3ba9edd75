"""Every file that the site writes loads again, and an import never replaces anything unasked."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules import saves
from tests.ascension.table import hero
from tests.support.characters import by_id
from tests.support.project import ROOT, eventually

V1 = (ROOT / "tests/saves/v1.json").read_bytes()
SHEET = "ascension/sheet/"
CAN_SHARE = """navigator.canShare = () => true;
navigator.share = async ({ files }) => (window.shared = await files[0].text())"""


def upgraded(data):
    return by_id(saves.dump(saves.load(data)))


def test_an_export_counts_only_once_it_is_known_to_be_kept(reader, visit):
    reader.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    reader.page.add_init_script(CAN_SHARE)
    reader.create("ascension", "Wren").edit(arete="1")
    assert reader.page.evaluate("asked")
    reminder = reader.page.locator(".mr-reminder")
    reader.download("Export a backup", "Not now")
    expect(reminder).to_contain_text("1 change is in this browser only")
    file = reader.download("Export a backup", "Share it")
    expect(reminder).to_have_count(0)
    assert reader.page.evaluate("shared") == file.decode()

    file = reader.edit(arete="2").download("Export a backup", "Copy as text")
    pasted = f"My backup:\n```{reader.clipboard()}```"
    other = visit(reader.root).go(SHEET).settled().paste(pasted).has(arete=2)
    assert other.exported() == by_id(file)


def test_a_backup_is_stored_after_the_sites_data_was_cleared_under_the_sheet(reader):
    backup = reader.plays(hero(4)).download()
    reader.clears_site_data().upload(backup).page.reload()
    assert reader.settled().exported() == by_id(backup)


def test_with_python_down_and_one_character_damaged_the_others_still_load(visit, host):
    reader = visit(host.url, expected="503").plays(hero(1), hero(2, name="Tam"))
    damaged, sound = reader.records({"state": {"character": {"kind": "character", "name": "Ash"}}})
    host.replies[".wasm"] = (503, b"")
    reader.loses_python(host), host.released.set()
    backup = reader.go(SHEET).settled("error").download()
    host.replies.clear()

    other = visit(reader.root).go(SHEET).settled().upload(backup).is_asked("“Ash” cannot be opened")
    assert other.records() == []
    assert other.tap("Import the rest").settled().stored()["state"] == sound["state"]
    assert by_id(backup)[damaged["id"]]["state"] == damaged["state"]


def test_a_backup_does_not_wait_for_pythons_download(reader, host):
    before = reader.plays(hero(4)).exported()
    reader.loses_python(host).go(SHEET)
    with reader.page.expect_download() as started:
        reader.unfold_to(reader.button("Export all")).click()
    expect(reader.widget).to_have_attribute("data-state", "loading")
    assert by_id(started.value.path().read_bytes()) == before


def test_what_is_too_large_for_one_file_is_split_into_files_that_load(reader):
    largest, whole = 40_000, upgraded(V1)

    def with_a_low_limit(route):
        page = re.sub(
            rf"(largest\W+){saves.LARGEST_FILE}", rf"\g<1>{largest}", route.fetch().text()
        )
        route.fulfill(content_type="text/html", body=page)

    reader.go(SHEET).settled().upload(V1).settled().page.route(f"**/{SHEET}", with_a_low_limit)
    files = []
    reader.page.on("download", lambda download: files.append(download))
    question = reader.go(SHEET).settled().tap("Export all").page.locator(".mr-question")
    count = int(re.search(r"all (\d+) files", question.inner_text())[1])
    eventually(lambda: reader.page.wait_for_timeout(50) or len(files) == count)

    written = [file.path().read_bytes() for file in files]
    assert max(map(len, written)) <= largest
    found = {key: saved for data in written for key, saved in upgraded(data).items()}
    assert all(found[key]["state"] == saved["state"] for key, saved in whole.items())
    entries = [sum(len(saved["log"]) for saved in each.values()) for each in (found, whole)]
    assert entries[0] == entries[1]


def test_an_import_says_how_two_versions_differ_and_can_be_taken_back(reader):
    ilsa = hero(1)
    backup = reader.plays(ilsa).tap("Raise Arete").download()
    reader.upload(backup)
    expect(reader.page.locator(".mr-toast")).to_have_text(
        "All of this backup is in this browser now"
    )
    mine = reader.tap("Raise Arete").exported()

    reader.upload(backup).is_asked("yours is newer").is_asked("Only yours has 1 change, ending")
    assert reader.tap("Cancel").exported() == mine
    reader.upload(backup).tap("Replace mine").has(arete=2).tap("Take back the import").has(arete=3)
    assert reader.exported() == mine

    reader.upload(backup).tap("Keep both").has(arete=2).page.reload()
    expect(reader.names).to_have_text(["Ilsa", "Ilsa (2)"])
    expect(reader.names.first).to_have_attribute("value", ilsa.id)
    reader.settled().tap("Delete").is_asked("Delete Ilsa (2), with 1 log entry")


def test_a_wrong_file_is_named_and_imports_nothing(reader, tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * (saves.LARGEST_FILE + 1))
    reader.go(SHEET).settled()
    for data, words in (
        (V1[:-99], "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8"),
        (b"[" * 500_000, "nests more than"),
        (huge, "over 50 MB"),
    ):
        reader.upload(data).is_warned(words)
    assert reader.records() == []


def test_a_file_saved_again_by_an_editor_loads_the_same(reader):
    text = json.dumps(json.loads(V1), indent=2, sort_keys=True, ensure_ascii=False)
    reader.go(SHEET).settled().upload(text.replace("\n", "\r\n").encode("utf-16"))
    assert reader.settled().exported() == upgraded(V1)


@pytest.mark.release
def test_a_hundred_thousand_log_entries_import_whole(reader, tmp_path):
    save = saves.load(V1)
    log = save["characters"][2]["log"]
    log += [
        {**log[0], "lines": [f"Blue d6: 6! + 3 = 9 vs DC 8, pass ({n})"]} for n in range(100_000)
    ]
    (tmp_path / "long.json").write_text(saves.dump(save))
    reader.go(SHEET).settled().upload(tmp_path / "long.json").settled()
    assert reader.go(SHEET).settled().exported() == by_id(saves.dump(save))


def test_a_backup_holds_the_tables_rules_its_own_techne_and_pins(reader, visit):
    reader.plays(hero()).follow("ascension/table/").settled().edit(price_academic="3")
    reader.press("Add Techne", name="Stubborn")
    reader.follow("ascension/checks/").pins("taking-half")
    backup = reader.follow(SHEET).settled().download()
    save = saves.load(backup)
    assert (save["pins"], save["tables"]["ascension"]["rows"][0]["name"]) == (
        ["taking-half"],
        "Stubborn",
    )

    other = visit(reader.root).go(SHEET).settled().upload(backup).is_asked("It brought table rules")
    other.is_asked("New Techne: Stubborn").tap("Done")
    assert saves.load(other.download()) == save
    other.follow("ascension/table/").settled().edit(price_academic="9")
    other.follow(SHEET).settled().upload(backup).is_asked("Academic: 9 → 3").tap("Keep mine")
    assert saves.load(other.download())["tables"]["ascension"]["values"] == {"price_academic": "9"}
    assert saves.load(other.upload(backup).tap("Use the backup’s").tap("Done").download()) == save
    other.tap("Take back the import")
    assert saves.load(other.download())["tables"]["ascension"]["values"] == {"price_academic": "9"}


def test_an_evening_past_midnight_is_one_recap_in_parts_that_fit_a_chat(visit, host):
    reader, save = visit(host.url, timezone_id="UTC"), saves.load(V1)
    times = ["2026-12-29T19:00", "2026-12-30T23:30", *["2026-12-31T00:30"] * 3]
    log = [
        {"at": f"{at}:00Z", "kind": "change", "lines": [f"Line {n} {'word ' * 150}"]}
        for n, at in enumerate(times)
    ]
    save["characters"] = [save["characters"][2] | {"log": log, "undo": []}]
    reader.go(SHEET).settled().upload(saves.dump(save).encode()).settled().page.get_by_text(
        "Log"
    ).click()
    expect(reader.page.locator(".mr-log__day")).to_have_count(2)
    first = reader.tap("Copy recap").clipboard()
    assert ("(part 1 of 2)" in first, "Line 1" in first, "Line 2" in first) == (True, True, True)
    reader.tap("Copy part 2")
    expect(reader.page.locator(".mr-toast")).to_have_text("Part 2 copied")
    assert "Line 4" in reader.clipboard()
