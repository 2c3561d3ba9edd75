"""What core does for every game: the check on a stale tap, playing a roll out, and types."""

import sys

import pytest

from rules import RuleError
from rules.core.play.autoplay import play_out
from rules.core.play.controls import forms_in
from tests.ascension.pinned import LIBRARY as ASCENSION
from tests.ascension.table import hero
from tests.relics.pinned import LIBRARY as RELICS
from tests.relics.table import held, pc, power
from tests.support.project import ROOT, run


def worn_hero():
    player = hero(9, "academic", "always-prepared", red_die="d20").press("Add truth", truth="Once")
    return player.press("Add truth", truth="Twice").press("Red", 1, dc="9")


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
