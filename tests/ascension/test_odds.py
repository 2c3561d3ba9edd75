import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from rules.ascension.die import Die, marked
from rules.ascension.odds.best_play import Terms, best_play, hardest_dc, pass_chance
from rules.ascension.odds.outcomes import outcomes_of
from rules.ascension.odds.pace import ascension_chance
from rules.core.work import finish
from tests.ascension import brute
from tests.ascension.pinned import ALTERED, LIBRARY, PINNED, SMALL

REFERENCE = json.loads(Path(__file__).with_name("reference_odds.json").read_text())
TABLES = pytest.mark.parametrize("n", [PINNED, ALTERED, SMALL], ids=["pinned", "altered", "small"])


def random_terms(n, count, seed):
    pick = random.Random(seed)
    for _ in range(count):
        sides = pick.choice(n.ranks[:3])
        yield Terms(
            die=marked(sides, pick.choice((0, 0, *n.ranks[:3]))),
            dc=pick.randint(1, 4 * sides + 2),
            starlight=pick.choice(("", "", "first", "every")),
            arete=pick.randint(0, 4),
            ally_arete=pick.choice((0, 0, 3, 4)),
            second_wind=pick.random() < 0.5,
            ascend=pick.choice(("always", "never", "best")),
        )


def solved(n, terms):
    return finish(best_play(n, terms))


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: ",".join(case["inputs"].values()))
def test_reference_odds(case):
    assert LIBRARY.ask(case["calculator"], case["inputs"])["chance"] == case["chance"]


@TABLES
def test_chance_and_spend_equal_a_brute_force(n):
    for terms in random_terms(n, 60, seed=1):
        chance, left = brute.best_plan(n, terms)
        play, least = solved(n, terms), terms.arete + terms.ally_arete - left
        assert play.chance() == chance, terms
        # On a tied chance the odds Ascend, where the brute force may decline to save Arete.
        assert play.arete_spent() == least or (
            terms.ascend == "best" and play.arete_spent() > least
        )


@pytest.mark.parametrize(
    "terms",
    [
        Terms(Die(2), 6, arete=2, ascend="best"),
        Terms(Die(2), 5, arete=1, second_wind=True, ascend="best"),
        Terms(Die(3), 4, arete=1, second_wind=True),
        Terms(Die(3, 3), 5, arete=1, ally_arete=2),
    ],
)
def test_best_play_is_the_best_of_all_policies(terms):
    policies, play = brute.plans(SMALL, terms), solved(SMALL, terms)
    assert len(policies) > 4
    assert max(policies) == (play.chance(), terms.arete + terms.ally_arete - play.arete_spent())


@TABLES
def test_each_budget_matches_its_own_question(n):
    for terms in random_terms(n, 15, seed=2):
        play = solved(n, terms._replace(arete=4 * n.own_boost_cost, ally_arete=0))
        for boosts in range(5):
            alone = terms._replace(arete=boosts * n.own_boost_cost, ally_arete=0)
            assert play.chance(boosts) == solved(n, alone).chance()


@TABLES
def test_totals_short_of_the_dc_are_the_failures(n):
    for terms in random_terms(n, 60, seed=3):
        play = solved(n, terms)
        totals = finish(outcomes_of(play, terms.dc + 5)).totals
        assert sum(totals[total] for total in range(1, terms.dc)) == 1 - play.chance()


@TABLES
def test_unboosted_outcomes_equal_a_brute_force(n):
    for terms in random_terms(n, 12, seed=4):
        plan = "never" if terms.ascend == "never" else "always"
        terms = Terms(terms.die, terms.dc, terms.starlight, ascend=plan)
        found = finish(outcomes_of(solved(n, terms), 30))
        runs = list(brute.runs(n, terms, depth=20))
        assert found.totals == {
            t: sum(c for c, total, _ in runs if total == t) for t in range(1, 30)
        }
        assert found.ascended == sum(c for c, _, sides in runs if sides != terms.die.sides)
        assert found.offered == ascension_chance(n, terms.die, 0, terms.starlight)
        seen = sum(chance * total for chance, total, _ in runs if total)
        assert seen < found.mean < seen + 1000 * sum(c for c, total, _ in runs if total is None)


def test_the_mean_is_not_cut_off():
    assert finish(outcomes_of(solved(PINNED, Terms(Die(6), 3, ascend="never")))).mean == Fraction(
        21, 5
    )


def test_boosts_and_rerolls_count_toward_the_outcomes():
    # A 3 is boosted to the maximum, and then nothing more is needed or spent.
    boosted = finish(outcomes_of(solved(PINNED, Terms(Die(4), 5, arete=1)), 6))
    assert boosted.ascended == Fraction(1, 2) * Fraction(1, 4)
    assert boosted.totals[3] == 0
    assert boosted.mean == Fraction(1 + 2, 4) + Fraction(1, 2) * (
        4 + Fraction(5, 2) + Fraction(21, 20)
    )
    rerolled = finish(outcomes_of(solved(PINNED, Terms(Die(4), 5, second_wind=True))))
    assert rerolled.ascended == Fraction(1, 16) + Fraction(3, 4) * Fraction(1, 16)


def test_two_tries_count_an_offer_once():
    terms = Terms(Die(4), 200, second_wind=True, ascend="never")
    found = finish(outcomes_of(solved(PINNED, terms)))
    assert (found.offered, found.ascended) == (1 - Fraction(15, 16) ** 2, 0)


@TABLES
def test_pace_with_arete_is_the_chance_of_two_maximums(n):
    for terms in random_terms(n, 20, seed=5):
        both = Terms(terms.die, 2 * terms.die.sides, terms.starlight, terms.arete)
        boosts = terms.arete // n.own_boost_cost
        assert (
            ascension_chance(n, terms.die, boosts, terms.starlight) == brute.best_plan(n, both)[0]
        )


@TABLES
def test_the_hardest_dc_equals_a_scan(n):
    for terms in random_terms(n, 10, seed=6):
        chances = {dc: finish(pass_chance(n, terms._replace(dc=dc))) for dc in range(1, 26)}
        for wanted in (Fraction(1), Fraction(1, 2), Fraction(1, 10), Fraction(1, 10**9)):
            scanned = max(dc for dc, chance in chances.items() if chance >= wanted)
            assert finish(hardest_dc(n, terms, wanted, 25)) == scanned


def test_a_far_dc_is_exact():
    far = solved(PINNED, Terms(Die(4), 200, ascend="never"))
    assert far.chance() == Fraction(1, 4**50)
