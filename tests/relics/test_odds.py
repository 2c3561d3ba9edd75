import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from rules.core.work import finish
from rules.relics.growth import Readings, modifiers_for
from rules.relics.odds import distribution as odds
from rules.relics.placement import place_bonuses
from tests.relics import brute
from tests.relics.pinned import EVERY_READING, LIBRARY, PINNED, TABLES

REFERENCE = json.loads(Path(__file__).with_name("reference_odds.json").read_text())


def distribution(*question):
    return finish(odds.spreading(*question)).chances()


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: ",".join(case["inputs"].values()))
def test_reference_odds(case):
    assert LIBRARY.ask(case["calculator"], case["inputs"])["chance"] == case["chance"]


@pytest.mark.parametrize("readings", EVERY_READING, ids=str)
@pytest.mark.parametrize("table", TABLES)
def test_the_distribution_equals_brute_force(table, readings):
    n, rng = TABLES[table], random.Random(f"{table}{readings}")
    for dice in (1, 2, 3, 3, 4, 4):
        agonies = [rng.choice((0, 1, 1, 2, 2, 3, 4, 5, 7)) for _ in range(rng.randint(1, 4))]
        extra = rng.randint(0, 5)
        mods = brute.modifiers(n, agonies, readings, extra)
        expected = brute.distribution(n, dice, mods, readings.stacks)
        assert distribution(n, dice, agonies, readings, extra) == expected


@pytest.mark.parametrize("stacking", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_placement_is_legal_and_equals_brute_force(table, stacking):
    n, rng = TABLES[table], random.Random(table)
    for dice in (1, 2, 3, 4, 5) * 3:
        mods = rng.choices(n.ranks, [3, 3, 2, 1, 1], k=rng.randint(0, 4))
        every = brute.placements(n, dice, mods, stacking)
        for _ in range(6):
            faces = [rng.randint(1, n.sides) for _ in range(dice)]
            placed = place_bonuses(n, faces, mods, stacking)
            assert [die.face for die in placed] == faces
            assert tuple(sum(die.bonuses) for die in placed) in every
            assert sum(die.successes for die in placed) == brute.best_total(n, faces, every)
            for die in placed:
                assert die.successes == n.successes(die.face + sum(die.bonuses))
                assert not die.bonuses or die.successes > n.successes(die.face)


def test_one_modifier_never_lands_twice_on_a_die():
    one, two = PINNED.ranks[:2]
    assert place_bonuses(PINNED, [3], [two], True)[0].bonuses == ()
    assert place_bonuses(PINNED, [3], [one, one], True)[0].bonuses == (1, 1)


@pytest.mark.parametrize(("stacking", "load"), [("off", 1), ("on", 3)])
def test_agony_to_spare_lifts_every_die_of_a_large_pool(stacking, load):
    dice, readings = 30, Readings("points", stacking)
    expected = {0: Fraction(1)}
    for _ in range(dice):
        before, expected = expected, {}
        for face in range(1, 7):
            for total, chance in before.items():
                after = total + PINNED.successes(face + load)
                expected[after] = expected.get(after, 0) + chance / 6
    assert distribution(PINNED, dice, [10] * 10, readings) == expected


@pytest.mark.parametrize("readings", EVERY_READING, ids=str)
def test_the_largest_pool_is_placed_as_its_odds_assume(readings):
    agonies = [1, 2, 2, 3, 4, 5, 2, 1, 10, 3]
    chances = distribution(PINNED, 50, agonies, readings)
    mods = modifiers_for(PINNED, 50, agonies, readings)
    worst, best = (
        sum(die.successes for die in place_bonuses(PINNED, [face] * 50, mods, readings.stacks))
        for face in (1, 6)
    )
    assert sum(chances.values()) == 1
    assert (min(chances), max(chances)) == (worst, best)


def test_answers_are_remembered_up_to_a_bound_and_can_be_forgotten(monkeypatch):
    def spread(dice):
        return finish(odds.spreading(PINNED, dice, [1], Readings()))

    monkeypatch.setattr(odds, "_MOST_REMEMBERED", 2)
    odds._remembered.clear()
    first = spread(1)
    assert spread(1) is first
    spread(2)
    last = spread(3)
    assert spread(1) is not first
    odds._remembered.clear()
    assert spread(3) is not last
    assert spread(3) == last
