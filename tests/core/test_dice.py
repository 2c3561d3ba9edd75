import random
from collections import Counter

import pytest

from rules import RuleError
from rules.core import dice
from rules.core.dice import Dice, ShownDice
from rules.core.errors import FacesNeeded


@pytest.mark.parametrize("sides", [4, 6, 20])
def test_dice_are_fair(monkeypatch, sides):
    seeded = random.Random(sides)
    monkeypatch.setattr(dice, "SystemRandom", lambda: seeded)
    counts = Counter(Dice().throw(2000 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(abs(count - 2000) < 180 for count in counts.values())


def test_real_faces_are_used_in_order_and_the_rest_asked_for():
    real = Dice("6, 3 + 2")
    assert real.throw(2, 6) == [6, 3]
    with pytest.raises(FacesNeeded) as raised:
        real.throw(3, 8)
    assert raised.value.describe()["needs"] == {"count": 2, "sides": 8, "given": [6, 3, 2]}


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ("7", "from 1 to 6, not 7"),
        ("0", "not 0"),
        ("six", "whole numbers"),
        ("1 2", "takes 1 face, not 2"),
    ],
)
def test_wrong_faces_are_named(faces, words):
    with pytest.raises(RuleError, match=words):
        real = Dice(faces)
        real.throw(1, 6)
        real.check_all_used()


def test_shown_dice_come_first_are_not_real_and_the_rest_are_thrown():
    shown = ShownDice([{"sides": 20, "face": 20}, {"sides": 20, "face": 3}])
    assert shown.throw(1, 20) == [20]
    first, *rest = shown.throw(30, 20)
    assert (first, len(rest), shown.real, shown.were_thrown) == (3, 29, False, True)
    assert len(set(rest)) > 1
    shown.check_all_used()


@pytest.mark.parametrize("faces", [[(8, 3)], [(6, 7)], [(6, 0)], [(6, 1), (6, 2)]])
def test_shown_dice_that_do_not_fit_the_roll_are_refused(faces):
    shown = ShownDice([{"sides": sides, "face": face} for sides, face in faces])
    with pytest.raises(RuleError, match="not the ones that this roll now takes"):
        shown.throw(1, 6)
        shown.check_all_used()
