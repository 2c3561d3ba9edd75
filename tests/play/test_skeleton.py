"""What core does for every game: the check on a stale tap, playing a roll out, and types."""

import json
import random
import sys

import pytest

import rules
from rules import RuleError
from rules.core.card_codec import pack
from rules.core.play import acting
from rules.core.play.autoplay import play_out
from rules.core.play.controls import forms_in
from tests.ascension.pinned import LIBRARY as ASCENSION
from tests.ascension.table import hero
from tests.relics.pinned import LIBRARY as RELICS
from tests.relics.table import held, pc, power
from tests.support.project import ROOT, run


def worn_hero():
    player = hero(9, "academic", "always-prepared", red_die="d20").press("add-truth", truth="Once")
    return player.press("add-truth", truth="Twice").press("roll", 1, element="red", dc="9")


def worn_pc():
    return pc(pool=8, powers=[power(1), power(2, name="Echo")], resources=held(("Moonshards", 5)))


@pytest.mark.parametrize("make", [worn_hero, worn_pc])
def test_no_button_acts_twice(make):
    forms, acted = list(forms_in(make().blocks)), 0
    for place, form in enumerate(forms):
        for index in (i for i, button in enumerate(form["buttons"]) if "action" in button):
            player = make()
            own = list(forms_in(player.blocks))[place]
            needed = {f["name"]: "2" for f in own["fields"] if f["default"] is None}
            action = {
                **own["buttons"][index]["action"],
                "values": needed | {name: value for name, value in own["values"].items() if value},
            }
            try:
                player.send(action, None)
            except RuleError:
                continue
            acted += 1
            with pytest.raises(RuleError, match="has changed since"):
                player.send(action, None)
    assert acted > 10


@pytest.mark.parametrize(
    ("inputs", "faces", "choices", "ending"),
    [
        ({"die": "d8", "DC": "10"}, "8,3", [], "8! + 3 = 11 vs DC 10, pass"),
        ({"die": "d4", "dc": "14"}, "4 4 1", ["Decline, and throw the d4"], "declines to Ascend"),
        ({"die": "d4", "dc": "13"}, "4 4 5", ["Ascend, and throw the d6"], "Ascends to d6"),
        ({"die": "d20"}, "20 20 1", ["Throw the d20 again"], "declines to Ascend"),
        ({"die": "d8", "dc": "4/8"}, "6", ["Pass at DC 4"], "pass at 4"),
    ],
)
def test_a_roll_is_played_out_by_the_likeliest_moves(inputs, faces, choices, ending):
    played = play_out(ASCENSION.tool("ascension-roll"), inputs, faces)
    assert (played["choices"], ending in played["chat"]) == (choices, True)


def test_playing_out_rolls_a_hopeless_test_and_refuses_a_slip():
    roller = RELICS.tool("relics-roll")
    assert ", fail." in play_out(roller, {"goal": "swap-ethos", "dice": "2"})["chat"]
    with pytest.raises(RuleError, match="no input “dize”"):
        play_out(roller, {"goal": "swap-ethos", "dize": "2"})


SLIPS = """
from rules.ascension.die import Die, claimed_sacrifice
from rules.ascension.numbers import NUMBERS
from rules.ascension.play.state import Roll
from rules.core.blocks import note
from rules.core.inputs import Number
from rules.relics.growth import Readings
from rules.relics.play.sheet_actions import DOWNTIME
from rules.relics.play.state import PC, Turn


def slips(pc: PC, roll: Roll, turn: Turn) -> None:
    pc["pol"] += 1  # slip
    roll["ascension"] = "ofered"  # slip
    print(Readings().agony_as == "pionts")  # slip
    claimed_sacrifice(NUMBERS, Die(6), 4, "belwo")  # slip
    note("A block", tone="advise")  # slip
    print(note("A block")["txet"])  # slip
    turn.read(Number("dice", "Dice", high=5)).upper()  # slip
    DOWNTIME.buton()  # slip
"""


def test_a_misspelt_key_or_value_fails_mypy(tmp_path):
    (tmp_path / "slips.py").write_text(SLIPS)
    checked = run(
        sys.executable, "-m", "mypy", tmp_path / "slips.py", check=False, MYPYPATH=str(ROOT)
    )
    faulty = {
        int(line.split(":")[1]) for line in checked.stdout.splitlines() if "slips.py:" in line
    }
    assert faulty == {at for at, line in enumerate(SLIPS.splitlines(), 1) if "# slip" in line}


def test_the_command_uses_an_input_or_refuses_it():
    roller = RELICS.tool("relics-roll")
    inputs = {"goal": "cohort-tactic", "members": "4", "stakes": "3,3,3"}
    assert ", pass." in play_out(roller, inputs | {"agony": "3,3,3"}, "4" * 9)["chat"]
    for tool, given in (
        (roller, inputs | {"agonies": "0,0,0", "agony": "3,3,3"}),
        (roller, {"goal": "swap-motto", "dice": "3", "members": "4"}),
        (roller, {"goal": "swap-motto", "dice": "3", "ethos": "different"}),
        (ASCENSION.tool("ascension-roll"), {"die": "d8", "dc": "5", "starlight_dc": "2"}),
    ):
        with pytest.raises(RuleError, match="has no use for"):
            play_out(tool, given)


JUNK = [None, 1.5, -1, True, "", "x", [], [None], {}, {"a": []}, ("x",)]


@pytest.mark.parametrize("make", [worn_hero, worn_pc])
def test_a_step_raises_nothing_but_a_rule_error(make):
    player, pick, refused = make(), random.Random(1), 0
    for _ in range(600):
        kind = pick.choice(list(player.library.tool(player.tool).actions))
        given = {"state": player.state, "action": {"type": kind}, "faces": None, "setting": {}}
        part, junk = pick.choice(list(given)), pick.choice(JUNK)
        keys = {
            "action": ["values", "seen", "overruled", "stepped_from", "type", "entry", "player"]
        }
        keys |= {"setting": ["others", "table", "me", "card", "now"], "state": list(player.state)}
        inside = part in keys and pick.random() < 0.8
        given[part] = given[part] | {pick.choice(keys[part]): junk} if inside else junk
        try:
            acting.act(player.library, player.tool, *given.values())
        except RuleError:
            refused += 1
    assert 300 < refused < 600


def test_values_of_none_are_no_values():
    assert rules.act("relics-roll", None, {"type": "open", "values": None})["events"] == []


def test_errors_carry_a_code():
    player = worn_hero()
    stale = player.action("boost-ally")
    player.do("correct", arete=0)
    for attempt, code in (
        (lambda: player.send(stale), "stale"),
        (lambda: player.do("boost-ally"), "refused"),
        (lambda: player.do("roll", element="red"), "faces-needed"),
        (lambda: player.takes(f"#{pack('ascension', 'omen', 'a', {})}"), "newer"),
    ):
        with pytest.raises(RuleError) as raised:
            attempt()
        assert raised.value.describe()["code"] == code


def test_events_name_who_and_the_roll_that_they_belong_to():
    player = hero(5).press("roll", 1, element="red", dc="3").press("boost", by=2)
    player.do("correct", name="New").press("roll", 2, element="red")
    rolled, boosted, renamed, second = (step["events"] for step in player.steps[-4:])
    events = [*rolled, *boosted, *renamed, *second]
    assert len({each["id"] for each in events}) == len(events)
    assert {each["who"] for each in events} == {player.id}
    assert len({each["roll"] for each in (*rolled, *boosted)}) == 1
    assert len({rolled[0]["roll"], second[0]["roll"], ""}) == 3
    assert renamed[0]["roll"] == ""
    assert player.steps[-3]["roll"]["chat"].endswith("Spent 2 Arete.")


@pytest.mark.parametrize("make", [worn_hero, worn_pc])
def test_a_roll_made_again_after_undo_says_so(make):
    player = make()
    player.told = {"after_undo": True}
    assert player.send(player.action("roll"), None).chat.endswith(". Rolled again after Undo.")


def test_a_state_from_before_an_update_still_plays():
    old = json.loads((ROOT / "tests/saves/v2.json").read_bytes())["characters"]
    for saved in old:
        state = rules.act(f"{saved['game']}-roll", saved["state"], {"type": "open"})["state"]
        assert state["last_inputs"] == saved["state"]["kept"]
