"""Odds over a campaign. The reference cases are with the other calculators'."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from rules import RuleError
from rules.core.work import finish
from rules.relics.growth import USUAL, Readings
from rules.relics.odds.campaign import best_course, plan_campaign
from rules.relics.odds.downtime import Terms
from rules.relics.odds.income import least_income
from tests.relics import brute
from tests.relics.following import SHARDS, every_outcome, holding
from tests.relics.pinned import LIBRARY, PINNED, TABLES, ask, block_of, notes
from tests.relics.table import held, pc, power

CLIMB = "power-2,power-3,power-4,power-5"
NUMBERS = {
    **{name: TABLES[name] for name in ("pinned", "uneven", "flat", "d4")},
    "no refund": replace(PINNED, refund=0, min_stake=1, pool_cap=6),
}


def pace(detail="", **inputs):
    return ask("growth-pace", detail, **{"income": 3, "sessions": 10, **inputs})


def course_of(n, goal_ids, income, sessions, pool, agony, resources, readings):
    terms = Terms([n.goal(goal_id) for goal_id in goal_ids], agony, resources, readings, pool=pool)
    campaign = finish(plan_campaign(n, terms, income))
    return finish(campaign.chance(sessions)), finish(best_course(campaign, sessions))


@pytest.mark.parametrize("table", NUMBERS)
def test_small_campaigns_equal_an_exhaustive_search(table):
    n, pick = replace(NUMBERS[table], max_stake=4), random.Random(table)
    goals = ["swap-motto", "bioform-trait", "power-2", "power-3", "infuse-relic", "remove-agony"]
    hopeful = 0
    for _ in range(25):
        readings = Readings(
            pick.choice(["rank", "points"]), "off", pick.choice(["destroyed", "kept"])
        )
        case = (
            pick.choices(goals, k=pick.randint(1, 3)),
            *(pick.randint(*span) for span in ((1, 6), (1, 4), (0, 6), (0, 4), (0, 4))),
            readings,
        )
        chance, course = course_of(n, *case)
        supplies, dice = course.mean_burned()
        assert (chance, -supplies, -dice) == brute.campaign(n, *case), case
        burned = finish(course.supplies_burned())
        assert sum(burned.values()) == 1
        assert sum(amount * share for amount, share in burned.items()) == supplies
        hopeful += chance > 0
    assert hopeful >= 5


def test_one_session_is_the_plan_for_the_filled_pool():
    pick = random.Random(15)
    for goal in PINNED.personal_goals * 4:
        pool, income = pick.randint(0, 10), pick.randint(1, 10)
        shared = {
            "goal": goal.id,
            "agony": pick.randint(0, 6),
            "resources": pick.randint(0, 4),
            "ethos": pick.choice(["same", "different"]),
            "agony_as": pick.choice(["rank", "points"]),
            "stacking": pick.choice(["off", "on"]),
            "relic_on_failure": pick.choice(["destroyed", "kept"]),
        }
        plan = ask("growth-plan", pool=min(pool + income, 10), **shared)
        assert pace(pool=pool, income=income, sessions=1, **shared)["chance"] == plan["chance"]


def follow(goals, sessions, sheet, asked):
    """Ask each session, and play its steps at the real sheet through every roll."""
    if not goals or not sessions:
        return Fraction(not goals)
    now = {"goal": ",".join(goals), "pool": sheet["pool"], "agony": sheet["agony"]}
    advice = pace("steps", sessions=sessions, **now, **asked)["blocks"][0]
    steps = {f"Step {row[0]['text']}": [c["text"] for c in row] for row in advice.get("rows", ())}
    player = holding({**sheet, "resources": held(*[SHARDS] * asked["resources"])})
    player.do("award", award=asked["income"])
    if player.sheet["failed"]:
        player.do("downtime")

    def play(step, goals, sheet):
        if step not in steps:
            return follow(goals, sessions - 1, sheet, asked)
        _, stake, _, on_pass, on_failure = steps[step]
        assert stake.split()[2] == str(sheet["pool"])
        return sum(
            share * play(on_pass if passed else on_failure, goals[passed:], after)
            for passed, (share, after) in every_outcome(sheet, goals[0], int(stake[0])).items()
        )

    return play("Step 1", goals, player.sheet)


@pytest.mark.parametrize(
    ("goals", "sessions", "pool", "agony", "asked"),
    [
        ("power-2,power-3", 3, 2, 3, {"income": 3, "resources": 2}),
        ("remove-agony,swap-motto", 2, 9, 5, {"income": 2, "resources": 1}),
        ("bioform-trait", 3, 0, 0, {"income": 3, "resources": 0}),
    ],
)
def test_following_the_advice_at_the_sheet_gives_its_chance(goals, sessions, pool, agony, asked):
    stated = pace(goal=goals, sessions=sessions, pool=pool, agony=agony, **asked)["chance"]
    sheet = pc(pool=pool, agony=agony, powers=[power(1)]).sheet
    assert 0 < follow(goals.split(","), sessions, sheet, asked) == Fraction(stated)


def test_a_refund_of_the_whole_stake_means_trying_until_it_passes():
    chance, course = course_of(replace(PINNED, refund=2), ["swap-motto"], 1, 2, 0, 0, 1, USUAL)
    assert (chance, course.mean_burned()) == (1, (0, 2))


def test_it_answers_as_people_ask():
    answer = pace(goal="power-3", agony=3, sessions=2)
    assert notes(answer)[0] == "An even chance by session 3, nine in ten by session 8."
    assert (answer["even_by"], answer["nine_in_ten_by"]) == (3, 8)
    by_session = [pace(goal="power-3", agony=3, sessions=s)["blocks"][0] for s in range(1, 9)]
    assert block_of(answer, "chart")["series"][0]["texts"] == [b["value"] for b in by_session]
    climbs = [pace(goal=CLIMB, agony=agony) for agony in (5, 3, 0)]
    assert [each["blocks"][0]["value"] for each in climbs] == ["92.9%", "2.1%", "0%"]
    assert notes(climbs[1])[0] == "No even chance in sight: only 46.4% by session 40."


@pytest.mark.parametrize(
    ("inputs", "spend", "advice"),
    [
        (
            {"goal": "bioform-trait", "sessions": 2},
            0,
            "3 dice in your pool: save. In session 2, with 6 dice, stake 5.",
        ),
        ({"goal": "power-3", "agony": 3}, 3, "stake 3. If it fails, wait for a later session."),
        (
            {"goal": "power-3", "agony": 3, "pool": 4, "resources": 2, "sessions": 2},
            3,
            "7 dice in your pool: stake 3. If it fails, retry with 3.",
        ),
    ],
)
def test_it_says_what_to_do_now(inputs, spend, advice):
    answer = pace(**inputs)
    assert notes(answer, "advice")[0].endswith(advice)
    assert (answer["spend"], answer.get("roll", {}).get("dice", "0")) == (spend, str(spend))


@pytest.mark.parametrize(
    ("inputs", "advice"),
    [
        (
            {"goal": "power-2", "resources": 0},
            "Each try takes a resource: allow at least one a session.",
        ),
        (
            {"goal": "power-2,power-3", "pool": 8, "agony": 4, "sessions": 1},
            "Too soon: the first chance comes in session 2.",
        ),
        (
            {"goal": CLIMB},
            "Impossible at Agony 0, even in 40 sessions. Within 10 sessions it takes Agony 1 to "
            "have a chance (<0.1%), and Agony 5 for an even one.",
        ),
        (
            {"goal": CLIMB, "sessions": 2},
            "Impossible at Agony 0, even in 40 sessions. It takes more sessions, and Agony 1.",
        ),
    ],
)
def test_a_hopeless_campaign_says_what_it_lacks(inputs, advice):
    answer = pace(**inputs)
    assert (answer["chance"], answer["spend"], notes(answer, "advice")) == ("0", 0, [advice])


def test_the_resources_burned_on_a_plain_case():
    """One try a session, on five dice, for three sessions."""
    asked = {"goal": "power-3", "agony": 3, "income": 5, "sessions": 3}
    fails = 1 - Fraction(329, 972)
    _, course = course_of(PINNED, ["power-3"], 5, 3, 0, 3, 1, USUAL)
    assert finish(course.supplies_burned()) == {1: 1 - fails, 2: fails * (1 - fails), 3: fails**2}
    detail = pace("burned", **asked)
    assert (
        block_of(detail, "facts")["facts"][0][1] == "2.1 on average; at most 3, nine times in ten"
    )
    assert block_of(detail, "chart")["series"][0]["texts"] == ["33.8%", "22.4%", "43.8%"]


def test_the_gms_table_has_the_least_income_and_links_to_each_figure():
    detail = pace("income", goal="power-3", agony=7, sessions=3, wanted=60, pool=1)
    table = block_of(detail, "table")
    *rows, least = table["rows"]
    assert table["columns"][-2:] == ["5", "7"]
    for column in range(1, len(table["columns"])):
        answers = [ask("growth-pace", **row[column]["question"]["inputs"]) for row in rows]
        assert [a["blocks"][0]["value"] for a in answers] == [row[column]["text"] for row in rows]
        enough = [a["inputs"]["income"] for a in answers if Fraction(a["chance"]) >= Fraction(3, 5)]
        assert least[column]["text"] == [*enough, "—"][0]
    assert {"—", "1"} < {each["text"] for each in least}
    assert "At Agony 7, the least income for 60% within 3 sessions is 1 die" in notes(detail)[0]
    assert "no income reaches 90%" in notes(pace("income", goal=CLIMB))[0]


@pytest.mark.parametrize(
    ("goals", "agony", "resources", "sessions", "limit"),
    [
        ("power-3", 3, 1, 10, ""),
        ("power-3", 0, 1, 10, "agony"),
        ("power-5", 0, 1, 10, "agony"),
        ("power-3", 3, 0, 10, "resources"),
        ("power-2", 3, 1, 1, "resources"),
        ("faction-4,faction-5", 5, 1, 1, "cap"),
    ],
)
def test_the_least_income_and_its_limit_are_the_calculators(
    goals, agony, resources, sessions, limit
):
    terms = Terms([PINNED.goal(goal) for goal in goals.split(",")], agony, resources, USUAL)
    found = finish(least_income(PINNED, terms, sessions, 90))
    asked = {"goal": goals, "agony": agony, "resources": resources, "sessions": sessions}
    chances = [Fraction(pace(**asked, income=income)["chance"]) for income in range(1, 11)]
    enough = [income for income, each in enumerate(chances, 1) if each >= Fraction(9, 10)]
    assert (found.income, found.limit) == ([*enough, None][0], limit)
    assert found.chance == (chances[enough[0] - 1] if enough else max(chances))
    assert found.best_income == chances.index(found.chance) + 1


def test_a_larger_pool_can_need_more_dice_than_are_offered():
    n = replace(PINNED, pool_cap=20)
    terms = Terms([n.goal("swap-ethos")], 3, 1, USUAL)
    assert finish(least_income(n, terms, 1, 90)).limit == "income"


def test_the_limit_is_named_only_when_more_dice_would_not_help():
    def said(income):
        answer = pace(goal="power-3", agony=0, sessions=10, income=income)
        return [text for text in notes(answer) if text.startswith("More dice")]

    assert said(4) == []
    assert "the limit is Agony" in said(5)[0]
    assert said(10) == said(5)


def test_every_run_of_ranks_is_one_pick():
    [pick] = LIBRARY.calculator("growth-pace").picks
    options = {option.label: option.value for option in pick.options}
    assert len(options) == 6 + 10
    assert options["Power Rank 1 → 5"] == CLIMB
    assert options["Faction from nothing to Rank 2"] == "faction-1,faction-2"


@pytest.mark.parametrize(
    "inputs",
    [
        {"goal": "cohort-tactic"},
        {"goal": "power-2," * 6 + "power-2"},
        {"income": 0},
        {"sessions": 41},
    ],
)
def test_input_past_a_limit_is_refused(inputs):
    with pytest.raises(RuleError) as refused:
        pace(**{"goal": "power-2", **inputs})
    assert refused.value.field in inputs
