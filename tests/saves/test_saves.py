"""Each v*.json must load for ever. Never edit one: add a file for each new version."""

import json
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

import rules
from rules import RuleError, library, saves

FILES = sorted(Path(__file__).parent.glob("v*.json"))
V1 = FILES[0].read_bytes()


def show(saved):
    for tool in library.games[saved["game"]].tools:
        step = rules.act(tool.id, saved["state"], {"type": "open"})
        assert step["state"] == saved["state"]
        assert step["view"]["blocks"] or tool.page not in ("roll", "sheet")


def leaves(value):
    if isinstance(value, dict):
        return [leaf for key in value if key != "revision" for leaf in leaves(value[key])]
    return [leaf for each in value for leaf in leaves(each)] if type(value) is list else [value]


def states(saved):
    return [saved["state"], *(step["state"] for step in saved["undo"] + saved.get("redo", []))]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_released_format_opens_whole(file):
    written, save = json.loads(file.read_bytes()), saves.load(file.read_bytes())
    assert save["version"] == saves.VERSION
    assert {saved["game"] for saved in save["characters"]} == {"relics", "ascension"}
    assert saves.load(saves.dump(save).encode()) == save
    assert written == save or written["version"] < saves.VERSION
    for before, saved in zip(written["characters"], save["characters"], strict=True):
        assert (saved["id"], saved["log"]) == (before["id"], before["log"])
        for old, new in zip(states(before), states(saved), strict=True):
            assert not Counter(leaves(old["character"])) - Counter(leaves(new["character"]))
            assert bool(old["roll"]) == bool(new["roll"])
            show({**saved, "state": new})


def test_they_still_open_after_the_numbers_change(project):
    project.edit("rules/relics/numbers.py", r"pool_cap=\d+", "pool_cap=6")
    project.edit("rules/relics/numbers.py", r' +Goal\("swap-ethos".*\n', "")
    project.edit("rules/ascension/numbers.py", r"ranks=\(.*\)", "ranks=(4, 10, 12, 20)")
    script = """import pathlib, rules, sys
for name in sys.argv[1:]:
    save = rules.saves.load(pathlib.Path(name).read_bytes())
    for saved in save["characters"]:
        rules.act(saved["game"] + "-sheet", saved["state"], {"type": "open"})
    print(rules.saves.dump(save))"""
    loaded = project.python("-c", script, *FILES).stdout.splitlines()
    assert list(map(json.loads, loaded)) == [saves.load(file.read_bytes()) for file in FILES]


def test_a_character_that_was_never_upgraded_keeps_its_own_version():
    save = saves.load(V1)
    mixed = {**save, "characters": [{**json.loads(V1)["characters"][0], "version": 1}]}
    mixed["characters"] += save["characters"][1:]
    assert saves.load(saves.dump(mixed).encode()) == save


def test_a_partly_damaged_file_gives_up_the_sound_and_names_the_rest():
    save = saves.load(V1)
    first, second, *rest = json.loads(saves.dump(save))["characters"]
    first["state"]["character"]["pool"] = "lots"
    written = {
        **save,
        "characters": [first, *rest, 7],
        "set_aside": [second, {"game": "relics", "version": 99}],
    }
    sound, damaged, _ = saves.salvage(saves.dump(written).encode())
    assert sound == [*rest, second]
    assert [why.partition(" cannot be opened. ")[0] for why in damaged] == [
        "“Iria of the *Long* Dusk”",
        *["An unnamed character"] * 2,
    ]
    assert "pool should be a whole number" in damaged[0]
    assert "newer version" in damaged[2]
    with pytest.raises(RuleError, match="Iria"):
        saves.load(saves.dump(written).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_is_the_same(encoding):
    text = json.dumps(json.loads(V1), indent="\t", sort_keys=True, ensure_ascii=False)
    text = text.replace("\n", "\r\n").replace('"version": 1', '"version": 1.0')
    assert saves.load(text.encode(encoding)) == saves.load(V1)


def test_brackets_and_quotes_in_names_are_not_nesting():
    save = saves.load(V1)
    save["characters"][0]["state"]["character"]["motto"] = '\\"' + "[{" * 99 + "\\"
    assert saves.load(saves.dump(save).encode()) == save


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"name,pool\nIria,4", "not a save"),
        (b"[]", "not a Moonrise save"),
        (V1[:5000], "cut short"),
        (V1.decode().encode("cp1252", "replace"), "not UTF-8"),
        (b'{"a":' * 100_000, "nests more than"),
        (V1.replace(b'"version": 1', b'"version": 99'), "newer version"),
        (V1.replace(b'"version": 1', b'"version": NaN'), "all whole"),
        (V1.replace(b'"version": 1', b'"version": ' + b"9" * 5000), "far longer"),
        (V1.replace(b'"game": "relics"', b'"game": "core"'), "no characters for the game “core”"),
        (V1.replace(b'"id": "relics-2"', b'"id": "relics-1"'), "id should be its own"),
        (V1.replace(b'"undoes": 2', b'"undoes": 99'), "an earlier entry"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_gets_a_sentence(data, words):
    with pytest.raises(RuleError, match=words):
        saves.load(data)


def test_an_oversized_file_is_refused():
    with pytest.raises(RuleError, match="over 50 MB"):
        saves.load(bytes(saves.LARGEST_FILE + 1))


@pytest.mark.parametrize("save", [json.loads(V1), saves.load(V1)], ids=["oldest", "today's"])
def test_a_damaged_save_is_refused_or_still_shows(save):
    seeded, refused = random.Random(1), 0
    characters = [{**each, "undo": each["undo"][:1]} for each in save["characters"]]
    for _ in range(400):
        saved = json.loads(json.dumps(seeded.choice(characters)))
        holder, key = saved, seeded.choice(["state", "state", "state", "undo", "log"])
        while isinstance(holder[key], dict | list) and holder[key] and seeded.random() < 0.9:
            holder = holder[key]
            key = seeded.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = seeded.choice([None, -1, 0, 77, "", "x", True, [], {}, [[]]])
        data = saves.dump({**save, "characters": [saved]}).encode()
        loaded = None
        with suppress(RuleError):
            loaded = saves.load(data)
        if loaded:
            show(loaded["characters"][0])
        refused += loaded is None
    assert 100 < refused < 400


def test_format_4_keeps_two_tables_apart():
    save = saves.load(FILES[3].read_bytes())
    [friday] = [key for key, table in save["tables"].items() if table["name"] == "Friday"]
    at = {each["state"]["character"]["name"]: each.get("table") for each in save["characters"]}
    assert (at["Ash"], at["Wren"], at["Iria"]) == (friday, friday, None)
    assert save["tables"][friday]["numbers"] == {"max_stake": "6"}
    assert save["boards"][friday]["roll"]["together"]["refund"] == 1


def test_an_authors_own_format_4_opens_after_the_changelogs_step(project):
    """They added a field to Ascension by the earlier guide, so every character says 4."""
    project.edit(
        "rules/ascension/play/upgrade.py", r"UPGRADES = \{", "UPGRADES = {3: lambda _: 1 / 0, "
    )
    project.edit("rules/relics/play/upgrade.py", r"UPGRADES = \{", "UPGRADES = {3: dict, ")
    theirs = json.loads(FILES[2].read_bytes()) | {"version": 4}
    theirs["characters"][0]["version"] = 4
    (project.root / "old.json").write_text(json.dumps(theirs))
    script = "from rules.saves import *; print(dump(load(open('old.json', 'rb').read())))"
    opened = json.loads(project.python("-c", script).stdout)
    assert opened["characters"] == [each | {"version": 4} for each in theirs["characters"]]
