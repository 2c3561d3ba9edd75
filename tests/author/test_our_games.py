"""Our two games have tuned odds and rollers of their own. The walker must agree with both."""

from fractions import Fraction
from functools import partial

import pytest

from rules.ascension.die import marked
from rules.ascension.odds.best_play import Terms, pass_chance
from rules.core.errors import FacesNeeded
from rules.core.play.autoplay import play_out
from rules.core.walker import walk
from rules.core.work import finish
from rules.relics.odds.distribution import spreading
from tests.ascension import pinned as ascension
from tests.relics import brute
from tests.relics import pinned as relics


def check(n, terms, dice):
    """An Ascension check as an author would write it, with boosts, Ascending and Second Wind."""
    sides, arete, wind, total, thrown = terms.die.sides, terms.arete, terms.second_wind, 0, 0
    while True:
        count = n.redacted_dice if sides <= terms.die.unto else 1
        face = dice.pool(count, sides).highest()
        boost = dice.choose("Boost?", *range(min(sides - face, arete // n.own_boost_cost) + 1))
        total, arete = total + face + boost, arete - boost * n.own_boost_cost
        if total >= terms.dc:
            return 1
        if face + boost == sides:
            thrown += 1
            if thrown == 2:
                sides = dice.choose("Ascend?", sides, *[r for r in n.ranks if r > sides][:1])
        elif wind:
            wind, total, thrown = False, 0, 0
        else:
            return 0


@pytest.mark.parametrize(
    ("sides", "unto", "dc", "arete", "wind"),
    [(4, 0, 14, 0, False), (4, 6, 11, 2, False), (6, 0, 9, 3, True), (4, 0, 13, 1, True)],
)
def test_the_odds_of_a_check(sides, unto, dc, arete, wind):
    n = ascension.PINNED
    terms = Terms(marked(sides, unto), dc, arete=arete, second_wind=wind, ascend="best")
    odds = finish(walk(partial(check, n, terms)))
    assert odds.is_exact and odds.best.at_least(1) == finish(pass_chance(n, terms))


@pytest.mark.parametrize("readings", relics.EVERY_READING, ids=str)
def test_the_odds_of_a_growth_test(readings):
    n = relics.PINNED
    ways_to_place = brute.placements(n, 3, brute.modifiers(n, [3], readings), readings.stacks)

    def growth(dice):
        thrown = dice.pool(3, n.sides)
        bonuses = dice.choose("Place your Agony", *sorted(ways_to_place))
        return sum(map(n.successes, map(sum, zip(thrown.faces, bonuses, strict=True))))

    best, tuned = finish(walk(growth)).best, finish(spreading(n, 3, [3], readings)).chances()
    for needed in tuned:
        assert best.at_least(needed) == sum(p for total, p in tuned.items() if total >= needed)


def passes(roller, inputs, dice):
    faces = []
    while True:
        try:
            return int("pass" in play_out(roller, inputs, faces)["chat"])
        except FacesNeeded as needed:
            faces += dice.pool(needed.count, needed.sides).faces


@pytest.mark.parametrize(
    ("library", "game", "calculator", "inputs"),
    [
        (relics.LIBRARY, "relics", "growth-odds", {"goal": "power-2", "dice": 3, "agony": 2}),
        (ascension.LIBRARY, "ascension", "check-odds", {"die": "d8", "dc": 11}),
    ],
)
def test_a_roller_walked_through_every_face_gives_its_calculators_chance(
    library, game, calculator, inputs
):
    odds = finish(walk(partial(passes, library.tool(f"{game}-roll"), inputs)))
    gap = Fraction(library.ask(calculator, inputs)["chance"]) - odds.best.at_least(1)
    assert 0 < odds.best.at_least(1) < 1
    assert gap == 0 if odds.is_exact else 0 <= gap < Fraction(1, 10**6)
