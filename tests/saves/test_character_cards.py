"""A character as a card."""

import json
import random
from contextlib import suppress

import pytest

import rules
from rules import RuleError, saves
from rules.bridge import saves as bridge
from rules.core import card_codec
from rules.core.chat import plain
from rules.core.play.card_memory import may_have_forgotten, new_card_id
from tests.ascension.table import hero
from tests.support.project import ROOT

STATE_VERSION = saves.sheet_of("relics").version
AT = "2026-12-30T19:00:00.000Z"
SITE = "https://a-long-account-name.github.io/moonrise-rules/"
V1 = (ROOT / "tests/saves/v1.json").read_bytes()
CHARACTERS = saves.load(V1)["characters"]
each_character = pytest.mark.parametrize("saved", CHARACTERS, ids=lambda saved: saved["id"])


def cards_of(saved):
    return bridge.make_cards({**saved, "version": STATE_VERSION}, AT)


@each_character
def test_a_card_brings_the_sheet_and_its_roll_and_fits_a_chat(saved):
    _, card = cards_of(saved)
    assert card["line"].startswith(plain(saved["state"]["character"]["name"]))
    message = f"{card['line']}\n{SITE}{card['path']}"
    assert len(message) <= 2000
    assert bridge.find_card(message) == card["path"]
    expected = {key: saved[key] for key in ("id", "game", "state")}
    assert bridge.read_card(message) == {**expected, "at": AT, "version": STATE_VERSION}


@each_character
def test_after_500_cards_a_character_still_fits_a_chat_and_keeps_its_recent_ids(saved):
    ids = [new_card_id(1_800_000_000_000 + week * 604_800_123) for week in range(500)]
    sheet = {**saved["state"]["character"], "cards": ids}
    _, card = cards_of({**saved, "state": {**saved["state"], "character": sheet}})
    assert len(f"{card['line']}\n{SITE}{card['path']}") <= 2000
    moved = bridge.read_card(card["path"])["state"]["character"]
    assert moved["cards"][-12:] == ids[-12:]
    assert all(each in moved["cards"] or may_have_forgotten(moved, each) for each in ids)


def test_a_move_takes_along_the_cards_that_have_not_been_sent():
    tam = hero(9).press("boost-ally").press("boost-ally")
    left, owed = tam.state["sent"]
    stored = {
        "id": "t",
        "game": "ascension",
        "state": tam.state,
        "undo": [],
        "version": STATE_VERSION,
    }
    _, card = bridge.make_cards(stored, AT, [left["id"]])
    assert bridge.read_card(card["path"])["state"]["sent"] == [owed]


def test_the_card_for_a_gm_holds_only_what_is_declared_and_cannot_be_played():
    ilsa = hero(3).design("Lantern", text="a private note").press("boost-ally")
    ilsa.sheet["truths"] = [{"id": "t", "name": "a private truth"}]
    saved = {"id": "i", "game": "ascension", "state": ilsa.state, "undo": []}
    for_gm, whole = (bridge.read_card(card["path"]) for card in cards_of(saved))
    assert ("private" in str(for_gm), for_gm["abridged"]) == (False, True)
    assert for_gm["state"]["character"]["arete"] == ilsa.sheet["arete"]
    assert whole["state"] == ilsa.state


def test_a_sheet_that_declares_nothing_shows_only_a_name(monkeypatch):
    sheet = saves.sheet_of("ascension")
    monkeypatch.setattr(sheet, "public", ())
    shown = sheet.public_state(hero(7, blue_die="d12").sheet)["character"]
    assert shown == sheet.create({"name": "Ilsa"})


def test_hundreds_of_unsent_cards_do_not_stop_a_card_from_being_made():
    tam = hero(9).press("boost-ally")
    sent = [tam.state["sent"][0] | {"id": str(at)} for at in range(400)]
    saved = {"id": "t", "game": "ascension", "state": tam.state | {"sent": sent}, "undo": []}
    _, whole = cards_of(saved)
    assert bridge.read_card(whole["path"])["state"]["sent"] == sent[-12:]
    assert "388 older cards" in whole["purpose"]


def test_a_character_from_a_card_holds_nothing_that_could_not_be_exported_again():
    saved, deep = CHARACTERS[0], []
    for _ in range(33):
        deep = [deep]
    state = {**saved["state"], "character": {**saved["state"]["character"], "extra": deep}}
    assert (
        bridge.read_card(card_with(saved, version=STATE_VERSION, state=state))["state"]
        == saved["state"]
    )
    away = {
        **state,
        "sent": [{"id": "a", "kind": "dice", "line": "", "path": "https://x.example/"}],
    }
    with pytest.raises(RuleError, match="cards of this site"):
        bridge.read_card(card_with(saved, version=STATE_VERSION, state=away))


def card_with(saved, **changes):
    content = {"version": 1, "id": saved["id"], "at": AT, "state": saved["state"], **changes}
    return card_codec.pack(saved["game"], "character", "card", content)


def test_a_card_in_an_earlier_save_format_is_upgraded():
    for old, new in zip(json.loads(V1)["characters"], CHARACTERS, strict=True):
        assert bridge.read_card(card_with(old))["state"] == new["state"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (card_with(CHARACTERS[0], version=99), "newer version"),
        (card_with(CHARACTERS[0], version=2, id=""), "a character's id"),
        (card_with(CHARACTERS[0], version=2, at="soon"), "a date and time"),
        (card_with(CHARACTERS[0], state={"character": None}), "should be an object"),
        (card_with({**CHARACTERS[0], "game": "chess"}), "no characters for the game"),
        (card_codec.pack("relics", "dice", "card", {}), "does not hold a character"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_wrong_card_gets_a_sentence(code, words):
    with pytest.raises(RuleError, match=words):
        bridge.read_card(code)


def test_a_pasted_card_leads_only_to_a_game_of_this_site():
    with pytest.raises(RuleError, match="does not have"):
        bridge.find_card(card_codec.pack("../elsewhere", "dice", "card", {}))


def test_a_forged_character_is_refused_or_shows_in_the_party():
    seeded, shown = random.Random(3), 0
    for _ in range(300):
        saved = json.loads(json.dumps({**seeded.choice(CHARACTERS), "undo": [], "log": []}))
        holder, key = saved["state"], "character"
        while isinstance(holder[key], dict | list) and holder[key]:
            holder = holder[key]
            key = seeded.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = seeded.choice([None, 0, 1, 3, 77, 10**9, "", "x", True, [], {}])
        card = None
        with suppress(RuleError):
            card = bridge.read_card(card_with(saved, version=STATE_VERSION))
        if card:
            others = {"others": {"x": {"state": card["state"], "shared": AT}}}
            party = rules.act(f"{card['game']}-party", None, {"type": "open"}, None, others)
            shown += bool(party["view"]["blocks"])
    assert 30 < shown < 300


def test_a_recap_keeps_names_as_text():
    lines = ["@everyone *won*", "Second\nline"]
    assert bridge.recap("# Wren", lines)[0].split("\n") == [
        plain("# Wren"),
        f"• {plain(lines[0])}",
        "• Second line",
    ]


def test_a_long_recap_comes_in_parts_that_each_fit_and_lose_nothing():
    lines = [f"Roll {at} 🎲 " + "word " * (at * 7 % 90) + "end" for at in range(60)] + ["x" * 4500]
    parts = bridge.recap("Wren", lines)
    assert all(len(part.encode("utf-16-le")) <= 4000 for part in parts)
    assert parts[0].startswith(f"Wren (part 1 of {len(parts)})")
    told = "".join(part.partition("\n")[2] for part in parts).replace("\n", "")
    assert told == "".join(f"• {line}" for line in lines)
