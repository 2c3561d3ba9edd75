import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules import RuleError
from rules.core.work import finish
from rules.relics.fields import write_stock
from rules.relics.growth import USUAL, Readings
from rules.relics.odds.cohort_stakes import best_stakes
from rules.relics.odds.planner import Planner
from tests.relics import brute
from tests.relics.following import SHARDS, every_outcome
from tests.relics.pinned import PINNED, TABLES, ask, block_of, notes
from tests.relics.table import held, pc, power


def every_policy(n, todo, pool, agony, readings):
    """The chance and mean dice left of each policy, foolish ones included."""
    outcomes = {(Fraction(not todo), Fraction(pool))}
    for index, (goal_id, supplies, failed) in enumerate(todo):
        needed, rest = n.goal(goal_id).successes, todo[:index] + todo[index + 1 :]
        relic, removes = "relic" in goal_id, goal_id == "remove-agony"
        costs = relic or goal_id[:-1] == "power-"
        if (costs and not supplies) or (failed and needed > pool) or (removes and not agony):
            continue
        lost = costs and not (relic and readings.relic_on_failure == "kept")
        again = (*rest, (goal_id, supplies - lost, True))
        for stake in range(n.min_stake, min(n.max_stake, pool) + 1):
            p = brute.one_test(n, stake, agony, needed, readings)
            wins = every_policy(n, rest, pool - stake, agony - removes, readings)
            losses = every_policy(n, again, pool - stake + n.refund, agony, readings)
            outcomes |= {
                (p * won[0] + (1 - p) * loss[0], p * won[1] + (1 - p) * loss[1])
                for won in wins
                for loss in losses
            }
    return outcomes


@pytest.mark.parametrize(
    ("table", "goal_ids", "pool", "agony", "supplies", "readings"),
    [
        ("pinned", ["swap-motto"], 7, 0, 1, USUAL),
        ("pinned", ["bioform-trait"], 8, 3, 1, USUAL),
        ("pinned", ["swap-ethos"], 8, 3, 1, Readings("points", "on")),
        ("pinned", ["power-2"], 8, 2, 2, USUAL),
        ("pinned", ["infuse-relic"], 6, 1, 1, Readings(relic_on_failure="kept")),
        ("pinned", ["infuse-relic"], 6, 1, 0, Readings(relic_on_failure="kept")),
        ("pinned", ["remove-agony", "swap-motto"], 5, 5, 1, USUAL),
        ("pinned", ["remove-agony", "remove-agony"], 6, 1, 1, USUAL),
        ("pinned", ["power-2", "infuse-relic"], 5, 3, 2, USUAL),
        ("pinned", ["power-2", "integrate-relic", "remove-agony"], 6, 5, 1, USUAL),
        ("uneven", ["bioform-trait"], 7, 1, 1, USUAL),
        ("flat", ["bioform-trait", "swap-motto"], 5, 0, 1, USUAL),
        ("flat", ["swap-motto"], 6, 0, 1, USUAL),
    ],
)
def test_no_policy_beats_the_plan(table, goal_ids, pool, agony, supplies, readings):
    n = TABLES[table]
    planner = Planner(n, [n.goal(goal_id) for goal_id in goal_ids], readings)
    plan = finish(planner.best(planner.start(pool, agony, supplies)))
    todo = tuple((goal_id, supplies, False) for goal_id in goal_ids)
    assert plan[:2] == max(every_policy(n, todo, pool, agony, readings))


def best_with_stock(goal_ids, pool, agony, held, readings):
    """Try every goal, stake and thing to pay with, after every history."""

    @cache
    def best(todo, failed, pool, unspent):
        chances = [Fraction(not todo)]
        for place, stake in product(todo, range(2, min(5, pool) + 1)):
            needed = PINNED.goal(goal_ids[place]).successes
            if place in failed and needed > pool:
                continue
            p = brute.one_test(PINNED, stake, agony, needed, readings)
            kept = "relic" in goal_ids[place] and readings.relic_on_failure == "kept"
            for thing in (thing for thing in unspent if place in held[thing]):
                won = best(todo - {place}, failed, pool - stake, unspent - {thing})
                left = unspent if kept else unspent - {thing}
                lost = best(todo, failed | {place}, pool - stake + 1, left)
                chances.append(p * won + (1 - p) * lost)
        return max(chances)

    return best(frozenset(range(len(goal_ids))), frozenset(), pool, frozenset(range(len(held))))


@pytest.mark.parametrize("seed", range(25))
def test_goals_share_a_stock_as_well_as_they_can(seed):
    rng = random.Random(seed)
    goals = rng.choices(["power-2", "power-3", "infuse-relic"], k=rng.randint(2, 3))
    places = range(len(goals))
    held = [rng.sample(places, rng.randint(1, len(goals))) for _ in range(rng.randint(2, 5))]
    relic = rng.choice(["kept", "destroyed"])
    asked = {"goal": ",".join(goals), "pool": 10, "agony": 5, "relic_on_failure": relic}
    answer = ask("growth-plan", **asked, stock=write_stock(held), resources=0)
    best = best_with_stock(goals, 10, 5, held, Readings(relic_on_failure=relic))
    assert Fraction(answer["chance"]) == best
    assert ask("growth-plan", "steps", **answer["inputs"])["blocks"]


def test_one_relic_cannot_pay_for_two_goals():
    asked = {"goal": "infuse-relic,integrate-relic", "pool": 10, "agony": 3}
    answer = ask("growth-plan", **asked, stock=write_stock([[0, 1]]))
    assert (answer["chance"], answer["inputs"]["stock"]) == ("0", "1/2")
    assert notes(answer)[:2] == [
        "To spend: 1 Moon Relic for “Infuse” or “Integrate”.",
        "Keep your dice: this becomes possible with 1 more Moon Relic.",
    ]
    assert ask("growth-plan", **asked, stock=write_stock([]))["chance"] == "0"
    each = ask("growth-plan", **asked, resources=1)["chance"]
    assert ask("growth-plan", **asked, stock=" 2 ; 1")["chance"] == each != "0"


@pytest.mark.parametrize("stock", ["0", "3", "2", "1,,1", "1/x", ",".join("1" * 21)])
def test_a_stock_that_does_not_fit_the_goals_is_refused(stock):
    with pytest.raises(RuleError) as refused:
        ask("growth-plan", goal="power-2,swap-motto", pool=5, stock=stock)
    assert refused.value.field == "stock"


def test_no_other_stakes_beat_a_cohorts_best():
    best = finish(best_stakes(PINNED, 5, [(3, 2), (1, 5), (9, 0), (2, 1)], USUAL))
    asked = {"goal": "cohort-tactic", "members": 4, "agony": "2,0,1"}
    chances = {
        (a, 0, b, 2): Fraction(ask("cohort-odds", **asked, dice=f"{a},{b},2")["chance"])
        for a, b in product((2, 3), range(2, 6))
    }
    assert best.chance == chances[best.stakes] == max(chances.values())
    assert finish(best_stakes(PINNED, 5, [(3, 2), (1, 5), (9, 0)], USUAL)) is None


def follow(planner, position, state):
    """Play the plan at the roller through every roll: its chance, and the dice that it leaves."""
    move = finish(planner.best(position)).move
    assert (position.pool, position.agony) == (state["pool"], state["agony"])
    if move is None:
        return Fraction(not position.tasks), state["pool"]
    outcomes = every_outcome(state, planner.goals[move.place].id, move.stake)
    onward = {
        passed: follow(planner, move.after_pass if passed else move.after_failure, sheet)
        for passed, (_, sheet) in outcomes.items()
    }
    return tuple(sum(outcomes[passed][0] * onward[passed][i] for passed in onward) for i in (0, 1))


@pytest.mark.parametrize(
    ("goals", "pool", "agony"),
    [("bioform-trait", 7, 3), ("power-2", 7, 3), ("remove-agony,swap-motto", 6, 5)],
)
def test_following_the_plan_gives_its_chance(goals, pool, agony):
    answer = ask("growth-plan", goal=goals, pool=pool, agony=agony, resources=2)
    planner = Planner(PINNED, [PINNED.goal(goal) for goal in goals.split(",")], USUAL)
    sheet = pc(pool=pool, agony=agony, powers=[power(1)], resources=held(*[SHARDS] * 2)).sheet
    chance, dice_left = follow(planner, planner.start(pool, agony, 2), sheet)
    assert (str(chance), str(dice_left)) == (answer["chance"], answer["dice_left"])


def test_the_advice_gives_the_stakes_and_the_gain():
    answer = ask("growth-plan", goal="bioform-trait", pool=10, agony=3)
    assert answer["spend"] == 2
    assert notes(answer, "advice") == [
        "Stake 2 dice on each of the first 7 tries, then 3: "
        "13.7 points better than always staking the most (83.2%)."
    ]
    steps = block_of(ask("growth-plan", "steps", goal="swap-ethos", pool=8, agony=3), "table")
    assert [[cell["text"] for cell in row[1:2] + row[3:]] for row in steps["rows"]] == [
        ["4 of 8 dice", "Done", "Step 2"],
        ["5 of 5 dice", "Done", "Stop"],
    ]


@pytest.mark.parametrize(
    ("inputs", "remedy"),
    [
        ({"goal": "swap-motto", "pool": 1}, "a pool of 2."),
        ({"goal": "bioform-trait", "pool": 2}, "a pool of 3 or Agony 1."),
        ({"goal": "power-5", "pool": 10}, "Agony 1."),
        ({"goal": "remove-agony", "pool": 10}, "Agony 1."),
        ({"goal": "power-2", "pool": 5, "resources": 0}, "a resource."),
        ({"goal": "infuse-relic", "pool": 0, "resources": 0}, "a Moon Relic, plus a pool of 2."),
        ({"goal": "power-5", "pool": 1}, "a pool of 5 and Agony 1."),
    ],
)
def test_a_hopeless_plan_says_what_would_help(inputs, remedy):
    answer = ask("growth-plan", **inputs)
    assert (answer["chance"], answer["spend"]) == ("0", 0)
    assert answer["dice_left"] == str(inputs["pool"])
    [advice] = notes(answer, "advice")
    assert advice.startswith(f"Keep your dice: this becomes possible with {remedy}")


@pytest.mark.parametrize(
    ("inputs", "when"),
    [
        ({"goal": "swap-motto", "pool": 1}, "next session"),
        ({"goal": "power-5", "pool": 0, "agony": 1, "stacking": "on"}, "in 2 sessions"),
        ({"goal": "power-3", "pool": 3, "agony": 3, "failed": "on"}, "next session"),
        ({"goal": "remove-agony,power-5,faction-5", "pool": 0, "agony": 1}, "in 5 sessions"),
    ],
)
def test_a_hopeless_plan_says_when_it_stops_being_so(inputs, when):
    [advice] = (b for b in ask("growth-plan", **inputs)["blocks"] if b.get("tone") == "advice")
    asked = advice["question"]["inputs"]
    figure = ask("growth-pace", **asked)["blocks"][0]["value"]
    assert advice["text"].endswith(f"3 dice a session, the first chance comes {when}: {figure}.")
    if sooner := int(asked["sessions"]) - 1:
        assert ask("growth-pace", **{**asked, "sessions": sooner})["chance"] == "0"


def test_time_is_not_offered_where_it_cannot_help():
    assert notes(ask("growth-plan", goal="power-5", pool=10), "advice") == [
        "Keep your dice: this becomes possible with Agony 1."
    ]


def test_a_refund_of_the_whole_stake_means_trying_until_it_passes():
    n = replace(PINNED, refund=2)
    planner = Planner(n, [n.goal("swap-motto")], USUAL)
    start = planner.start(4, 0, 1)
    assert finish(planner.best(start))[:2] == (1, 2)
    assert len(finish(planner.steps(start))) == 2


@pytest.mark.parametrize("goals", ["bioform-trait", "swap-ethos,swap-motto"])
def test_the_chart_climbs_to_each_plans_chance(goals):
    answer = ask("growth-plan", goal=goals, pool=10, agony=3)
    for series, end in zip(
        block_of(answer, "chart")["series"], ("chance", "all_in_chance"), strict=True
    ):
        assert series["shares"] == sorted(series["shares"])
        assert series["shares"][-1] == pytest.approx(float(Fraction(answer[end])), abs=1e-4)


def test_spend_or_save_charts_the_plan_of_every_pool():
    chart = block_of(ask("growth-plan", "save", goal="power-2", pool=4, agony=2), "chart")
    for agony, series in zip((2, 3), chart["series"], strict=True):
        plans = [ask("growth-plan", goal="power-2", pool=pool, agony=agony) for pool in range(11)]
        assert series["texts"] == [plan["blocks"][0]["value"] for plan in plans]


def test_afford_ranks_every_personal_goal_by_its_plan():
    situation = {"pool": 7, "agony": 2, "ethos": "different", "relic_on_failure": "kept"}
    answer = ask("afford", **situation)
    ranked = [row[0]["rule"] for row in block_of(answer, "table")["rows"]]
    plans = {goal: ask("growth-plan", goal=goal, **situation)["chance"] for goal in ranked}
    chances = [Fraction(chance) for chance in plans.values()]
    assert len(plans) == 22
    assert answer["chances"] == plans
    assert chances == sorted(chances, reverse=True)
