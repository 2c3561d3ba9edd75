"""The walker against a brute force, against Icepool, and at its limits."""

import inspect
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from rules.core.errors import RulebookError
from rules.core.walker import TooMuchWork, walk
from rules.core.work import finish
from tests.author import brute, ten
from tests.author.random_rolls import random_function, random_question
from tests.author.ten_in_icepool import IN_ICEPOOL

MILLIONTH = Fraction(1, 10**6)


def odds_of(function, **limit):
    return finish(walk(function, **limit))


def assert_equal_to_brute_force(function, results):
    odds, tree = odds_of(function), brute.tree(function)
    assert odds.is_exact
    for play, choose in ((odds.best, max), (odds.first, brute.first)):
        assert play.average == brute.expected(tree, int, choose)
        for result in results:
            assert play.at_least(result) == brute.expected(tree, result.__le__, choose)
    return odds


def test_random_functions_equal_a_brute_force():
    every = [assert_equal_to_brute_force(random_function(seed), range(1, 4)) for seed in range(120)]
    assert sum(odds.best.or_better != odds.first.or_better for odds in every) > 40


@pytest.mark.parametrize("seed", range(30))
def test_any_questions_of_one_pool_in_any_order(seed):
    def function(dice):
        pool, story = dice.pool(4, 5), [seed]
        for _ in range(5):
            story.append(random_question(Random(repr(story)), pool))
        return Random(repr(story)).randrange(3)

    assert_equal_to_brute_force(function, (1, 2))


def test_a_player_has_seen_dice_that_the_function_has_yet_to_look_at():
    def function(dice):
        thrown = dice.pool(3, 6)
        guess = dice.choose("Is the sum odd?", 0, 1)
        dice.choose("Sure?", "Yes", "Quite")
        return int(thrown.sum() % 2 == guess)

    odds = odds_of(function)
    assert (odds.best.at_least(1), odds.first.at_least(1)) == (1, Fraction(1, 2))


def test_a_player_has_not_seen_dice_that_are_thrown_later():
    def function(dice):
        guess = dice.choose("Is the sum odd?", 0, 1)
        return int(dice.pool(3, 6).sum() % 2 == guess)

    assert odds_of(function).best.at_least(1) == Fraction(1, 2)


def test_separate_dice_keep_their_order():
    odds = odds_of(lambda dice: int(dice.roll(2) >= 2 > dice.roll(2) - 2))
    assert odds.best.at_least(1) == Fraction(1, 2)
    percentile = odds_of(lambda dice: 10 * (dice.roll(10) - 1) + dice.roll(10))
    assert {percentile.exactly(result) for result in range(1, 101)} == {Fraction(1, 100)}


@pytest.mark.parametrize("roll", ten.ROLLS, ids=lambda roll: roll.id)
def test_ten_short_rolls_equal_icepool(roll):
    assert len(inspect.getsourcelines(roll.function)[0]) <= 15
    odds, theirs = odds_of(partial(roll.result, None, {})), IN_ICEPOOL[roll]()
    assert odds.is_exact == (roll not in (ten.wild, ten.again))
    for result in theirs.outcomes():
        gap = abs(odds.best.at_least(result) - theirs.probability(">=", result))
        assert gap == 0 if odds.is_exact else gap < MILLIONTH


def test_hits_and_ones_on_thirty_dice_take_hundreds_of_replays():
    replays = []

    def function(dice):
        replays.append(thrown := dice.pool(30, 6))
        return -1 if thrown.count(1) > 15 else thrown.count(5, 6)

    assert odds_of(function).exactly(30) == Fraction(1, 3) ** 30
    assert len(replays) < 500


def test_a_long_roll_that_ends_is_exact():
    def function(dice):
        return next((throws for throws in range(20) if dice.roll(6) < 6), 20)

    odds = odds_of(function)
    assert odds.is_exact and odds.exactly(20) == Fraction(1, 6) ** 20


def test_an_endless_roll_with_a_choice_is_right_to_one_in_a_million():
    def function(dice):
        first = dice.pool(1, 4)
        if dice.choose("Throw again?", False, True):
            first = dice.pool(1, 4)
        total = face = first.sum()
        while face == 4:
            total += (face := dice.roll(4))
        return total

    odds = odds_of(function)
    assert not odds.is_exact
    assert 0 <= Fraction(7, 16) - odds.best.at_least(5) < MILLIONTH
    assert 0 <= Fraction(1, 4) - odds.first.at_least(5) < MILLIONTH


def test_a_roll_that_usually_goes_on_is_followed_far_enough():
    def function(dice):
        throws = 0
        while not dice.pool(1, 10).count(1):
            throws += 1
        return throws

    assert 0 <= Fraction(9, 10) ** 50 - odds_of(function).best.at_least(50) < MILLIONTH


def _never_ends(dice):
    while True:
        dice.roll(6)


def _always_chooses(dice):
    while True:
        dice.choose("Again?", "Yes", "Please")


@pytest.mark.parametrize(
    "function",
    [
        lambda dice: len(set(dice.pool(30, 10).faces)),
        lambda dice: sum(dice.roll(6) for _ in range(20)),
        lambda dice: dice.pool(200, 1000).sum(),
        _never_ends,
        _always_chooses,
    ],
)
def test_work_past_the_limit_is_refused(function):
    with pytest.raises(TooMuchWork, match="too long to work out"):
        odds_of(function, most_work=50_000)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda dice: dice.pool(-1, 6).sum(), "0 to 200 dice, not -1"),
        (lambda dice: dice.roll(0), "1 to 1000 sides, not 0"),
        (lambda dice: dice.pool(2, 6).count(range(5, 7)), r"as in count\(5, 6\)"),
        (lambda dice: dice.pool(2, 6).highest(-1), "a number of dice"),
        (lambda dice: dice.choose("Well?"), "has no options"),
    ],
)
def test_a_misuse_of_the_dice_is_named(function, words):
    with pytest.raises(RulebookError, match=words):
        odds_of(function)
