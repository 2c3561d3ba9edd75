"""The one comparison, through the command and by itself."""

import json
import random
import re

import pytest

from macros import game_numbers
from macros.changes.edition import changes_between, edition_of
from macros.cli import diff
from macros.finish.open_data import export
from tests.support.authors import AuthorsProject
from tests.support.playtests import seeded_edits, write_game


def edition(**rules):
    return {"numbers": [], "odds": [], "rules": rules}


def named(changes):
    return [rule_id for each in changes["reworded"] for rule_id, _ in each["rules"]]


@pytest.fixture
def tides(tmp_path):
    project = AuthorsProject.of(tmp_path, "")
    write_game(project)
    return project


def test_a_rule_whose_odds_alone_moved_has_not_changed():
    setting = ["relics.bands.4.lowest=4"]
    before, after = export(), export("https://example.org/", game_numbers.what_if(setting))
    moved = [
        old
        for old, new in zip(before["rules"], after["rules"], strict=True)
        if old["odds"] != new["odds"]
    ]
    assert len(moved) > 30
    [changes] = changes_between([edition_of(before), edition_of(after)])
    assert changes["headline"] == "Success now starts at 4 (was 5), and 1 more change"
    assert named(changes) == ["counting-successes", "botch"]
    assert len(changes["odds"]) == 5
    report = diff.run(None, setting)
    assert re.findall(r"(?m)^Changed ([\w-]+):", report) == named(changes)
    largest = changes["odds"][0]
    assert report.startswith(
        f"{changes['headline']}.\nThe largest change: {largest['label']}, "
        f"goes from {largest['was']} to {largest['now']}.\n"
    )


def test_the_command_names_exactly_the_edited_rules(tides):
    tides.write("old.json", tides.moonrise("export").stdout)
    for seed in range(3):
        write_game(tides, edited := seeded_edits(seed))
        report = tides.moonrise("diff", "old.json").stdout
        assert set(re.findall(r"(?m)^(?:Changed|Added|Removed) ([\w-]+):", report)) == edited
        assert re.match(r"Toll of python_number_\d: now 7 \(was 3\), and 7 more changes\.", report)
        assert "[-rises-] {+ebbs+}" in report


def test_a_file_from_an_earlier_moonrise_is_compared_by_its_words(tmp_path):
    old = export()
    del old["labelled_numbers"], old["typical_odds"]
    old["rules"][0]["text"] += " Once."
    (tmp_path / "old.json").write_text(json.dumps(old))
    assert diff.run(tmp_path / "old.json", []).startswith(
        f"“{old['rules'][0]['title']}” has changed."
    )


def test_the_marks_always_give_back_both_wordings():
    seeded = random.Random(1)

    def line():
        return " ".join(seeded.choices(["a", "die", "5,", "né", "骰"], k=seeded.randint(1, 9)))

    texts = [["Title", line()] for _ in range(200)]
    found = changes_between([edition(rule=lines) for lines in texts])
    for (_, was), (_, now), changes in zip(texts, texts[1:], found, strict=False):
        assert bool(changes["headline"]) == (was != now)
        for runs in (runs for each in changes["reworded"] for runs in each["passages"]):
            assert "".join(text for kind, text in runs if kind != "added").strip() == was
            assert "".join(text for kind, text in runs if kind != "removed").strip() == now


def test_a_new_row_leaves_the_others_unmarked_and_any_id_will_do():
    was = edition(loot=["Loot", "1: rope.", "3: oil."], old=["Old"])
    now = edition(loot=["Loot", "1: rope.", "2: salt.", "3: oil."], constructor=["Builders"])
    [changes] = changes_between([was, now])
    assert changes["reworded"][0]["passages"] == [[["added", " 2: salt."]]]
    assert (changes["added"], changes["removed"]) == (
        [["constructor", "Builders"]],
        [["old", "Old"]],
    )
    assert changes["headline"] == "“Loot” has changed, and 2 more changes"


def test_a_release_needs_a_name_of_its_own_and_a_sound_file(tides):
    told = tides.moonrise("release", "Playtest  1").stdout
    assert told == "Recorded Playtest 1 in releases/001.json. It is the first.\n"
    for name, words in ((" ", "Give the release a name"), ("playtest 1", "already a release")):
        assert words in tides.moonrise("release", name, check=False).stderr
    write_game(tides, {"markdown-words-2"})
    assert tides.moonrise("release", "2").stdout.endswith("“Markdown words 2” has changed.\n")
    tides.write("releases/002.json", "<<<<<<< a merge")
    assert "002.json is damaged" in tides.refusal("release", "3")


def test_a_site_with_no_releases_has_no_page_for_them(site):
    assert not (site / "whats-new").exists()
    assert "whats-new" not in (site / "index.html").read_text("utf-8")
