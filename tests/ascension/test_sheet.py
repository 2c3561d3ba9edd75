import json
from copy import deepcopy

import pytest

from rules.ascension.die import Die, claimed_sacrifice
from rules.core.errors import RuleError
from rules.core.play import acting
from tests.ascension.pinned import GAME, LIBRARIES, PINNED
from tests.ascension.session import play_sessions
from tests.ascension.table import Player, hero, notes

SESSIONS = play_sessions()


def dice(character):
    return {key: tuple(die.values()) for key, die in character["dice"].items()}


def test_the_sessions_end_as_scripted():
    ilsa, tam, wren = (steps[-1]["state"] for steps in SESSIONS)
    assert dice(ilsa["character"]) == {
        "red": (4, 0),
        "blue": (8, 0),
        "green": (6, 8),
        "white": (4, 0),
        "black": (10, 10),
        "empty": (4, 20),
    }
    assert ilsa["character"]["arete"] == 12 - 9 - 1 + 1 + 30 + 10 + 6 - 4
    assert [entry["used"] for entry in ilsa["character"]["techne"]] == [False, False, True]
    assert tam["roll"]["ascension"] == "offered"
    assert [entry["name"] for entry in tam["character"]["techne"]] == [
        "Protector",
        "Stubborn",
        "Old Debt",
        "Sign Speech",
    ]
    assert [truth["name"] for truth in tam["character"]["truths"]] == ["My brother lives."]
    assert (wren["character"]["arete"], wren["roll"]["earned"]) == (1, 1)
    assert all(step["events"] for steps in SESSIONS for step in steps[1:])


@pytest.mark.parametrize("n", LIBRARIES)
def test_saves_open_under_any_numbers(n):
    library = LIBRARIES[n]
    sheet = library.game("ascension").sheet
    for step in (step for steps in SESSIONS for step in steps[::2]):
        state = json.loads(json.dumps(step["state"], sort_keys=True))
        sheet.validate(state)
        unchanged = acting.act(library, "ascension-sheet", state, {"type": "correct"})
        assert (unchanged["state"], unchanged["events"]) == (state, [])
        for calculator in library.calculators.values():
            given = sheet.offer(state["character"], calculator.id, {}, {}).inputs
            assert library.ask(calculator.id, {**calculator.example, **given})["blocks"]


def test_a_save_with_retired_ids_still_shows_and_plays():
    player = hero(0, "protector")
    player.sheet["constellation"] = "lost-star"
    player.sheet["techne"][0] |= {"id": "w", "published": "warden"}
    player.sheet["dice"]["gold"] = player.sheet["dice"].pop("red") | {"sides": 7}
    assert player.form("details")["values"]["constellation"] == "lost-star"
    assert player.press("roll", 1, element="white", dc="4", techne_w="on").chat.endswith("pass")
    assert (
        player.press("roll", 7, 7, element="gold")
        .press("ascend", stop=True)
        .chat.endswith("Ascends to d8")
    )


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("character", "arete"), -1),
        (("character", "dice", "red", "sides"), 1),
        (("character", "techne", 0, "effect"), "fly"),
        (("character", "truths"), [{"id": "a", "name": 3}]),
        (("roll", "dc"), [8, 4]),
        (("roll", "throws"), []),
        (("roll", "throws", 0, "faces"), []),
        (("roll", "throws", 0, "own"), 9),
        (("roll", "half"), 4),
    ],
)
def test_a_damaged_state_is_refused_by_place(path, value):
    holder = state = deepcopy(SESSIONS[1][-1]["state"])
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(RuleError, match=rf"^state\.{path[0]}.* should be"):
        GAME.sheet.validate(state)


@pytest.mark.parametrize(
    ("before", "to", "below", "former"),
    [(Die(10), 6, 8, 10), (Die(6), 4, 4, 6), (Die(20), 8, 12, 12), (Die(8, 20), 4, 20, 20)],
)
def test_the_mark_of_a_claimed_die(before, to, below, former):
    assert claimed_sacrifice(PINNED, before, to, "below") == Die(to, below)
    assert claimed_sacrifice(PINNED, before, to, "former") == Die(to, former)


def test_a_claimed_sacrifice_shows_both_readings():
    player = hero(red_die="d10")
    with pytest.raises(RuleError, match="cannot fall to d12"):
        player.press("claimed-sacrifice", to="d12", claimed_payout="1")
    player.press("claimed-sacrifice", to="d6", claimed_payout="5", claimed_mark="former")
    assert "unto d10. By the other reading: d6 [redacted] unto d8." in notes(player.blocks)
    assert "By the other reading it would be a d6 [redacted] unto d8." in player.log


def test_a_permanent_mark_outlasts_a_voluntary_sacrifice():
    player = hero(red_die="d20", red_unto="d20").press("voluntary-sacrifice", voluntary_payout="7")
    assert (dice(player.sheet)["red"], player.arete) == ((10, 20), 7)


def test_changing_the_die_in_hand_ends_its_check():
    player = hero(3).press("roll", 1, element="red", dc="3").do("correct", blue_die="d6")
    assert player.leading
    assert player.do("correct", red_die="d6").leading == []


@pytest.mark.parametrize(
    ("action", "values", "complaint"),
    [
        ("buy-techne", {"techne": "academic"}, "Price in Arete.* is needed"),
        ("buy-techne", {"techne": "academic", "price_academic": 4}, "Ilsa has 3"),
        ("buy-techne", {"techne": "custom", "price": 0}, "Name is needed"),
        ("buy-techne", {"techne": "custom", "name": "protector", "price": 0}, "already a Techne"),
        ("boost-ally", {"gift": 2}, "takes 4 Arete"),
        ("correct", {"name": " "}, "Name is needed"),
        ("correct", {"arete": ""}, "Arete is needed"),
        ("correct", {"red_die": "d8", "red_unto": "d6"}, "d8 or higher"),
        ("remove-truth", {"entry": "gone"}, "no longer on the sheet"),
    ],
)
def test_the_sheet_says_what_is_wrong(action, values, complaint):
    with pytest.raises(RuleError, match=complaint):
        hero(3, "protector").do(action, **values)


def test_a_mark_is_drawn_on_its_die():
    buttons = hero(red_die="d6", red_unto="d8").form("roll")["buttons"]
    assert [button["die"].get("mark") for button in buttons[:2]] == ["unto d8", None]


def test_sheet_actions_need_a_character():
    with pytest.raises(RuleError, match="needs a character"):
        Player().send({"type": "new-session"})


def test_calculators_start_from_the_last_die_rolled():
    player = hero(70, "second-wind", blue_die="d8", blue_unto="d10").press(
        "roll", 1, 2, element="blue"
    )
    expected = {"die": "d8", "unto": "d10", "arete": "70", "second_wind": "on"}
    assert player.inputs("check-odds") == expected
