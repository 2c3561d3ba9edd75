"""The best stakes for a downtime."""

from fractions import Fraction
from functools import partial

from rules.core.blocks import Block, Cell, chance_cell, chance_headline, chart, facts, note, table
from rules.core.calculator import Answer, Calculator, Detail, Everyday
from rules.core.inputs import Series, Toggle, Values
from rules.core.readings import every_reading, other_readings
from rules.core.wording import decimal, percent, points
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.plan_advice import goal_name, hopeless_advice, stakes_advice
from rules.relics.calculators.shared import roll_inputs
from rules.relics.growth import Readings, may_retry, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.planner import Plan, Planner, Position
from rules.relics.odds.typical_questions import example_goal, plan_question
from rules.relics.text.phrases import dice_count, success_count

_EVERYDAY_AGONY = 5
_FAILED = Toggle(
    "failed",
    "Already failed this downtime",
    hint="The next try at the first goal is then a retry.",
    panel=fields.MORE,
)


def _set_up(n: Numbers, values: Values, *, all_in: bool = False) -> tuple[Planner, Position]:
    goals = [n.goal(goal_id) for goal_id in values["goal"]]
    planner = Planner(n, goals, Readings.of(values), values["ethos"], all_in=all_in)
    pool, agony, resources = values["pool"], values["agony"], values["resources"]
    return planner, planner.start(pool, agony, resources, failed=values["failed"])


def _plan(n: Numbers, values: Values, *, all_in: bool = False) -> Work[Plan]:
    planner, start = _set_up(n, values, all_in=all_in)
    return planner.best(start)


def _chance(n: Numbers, values: Values) -> Work[Fraction]:
    return (yield from _plan(n, values)).chance


def _first_stakes_chart(planner: Planner, start: Position, best: int) -> Work[Block]:
    stakes = [stake for stake in planner.n.stakes if stake <= start.pool]
    options = yield from planner.options(start)
    chances = {(p.move.place, p.move.stake): p.chance for p in options if p.move}
    series = {
        goal_name(planner, place): [chances.get((place, stake), Fraction(0)) for stake in stakes]
        for place in range(len(planner.goals))
    }
    title = "Overall chance for each first stake"
    return chart(title, "First stake", stakes, series, mark=(best, "best"))


def _progress_chart(best: Planner, all_in: Planner, start: Position) -> Work[list[Block]]:
    """Shows how small stakes start behind and end ahead. It stops when neither plan gains more."""
    planned = yield from best.progress(start, start.pool)
    bold = yield from all_in.progress(start, start.pool)
    tests = max(planned.index(planned[-1]), bold.index(bold[-1])) + 1
    series = {"This plan": planned[:tests]}
    if bold != planned:
        series["Always staking the most"] = bold[:tests]
    elif tests == 1:
        return []
    return [chart("Chance of being done after each test", "Test", range(1, tests + 1), series)]


def _barred_retry(n: Numbers, values: Values) -> list[Block]:
    needed = successes_needed(n, n.goal(values["goal"][0]), values["ethos"])
    if not values["failed"] or may_retry(needed, values["pool"]):
        return []
    text = (
        f"No retry this downtime: the test needs {success_count(needed)}, and the pool holds only "
        f"{dice_count(values['pool'])}."
    )
    return [note(text, "growth-retry", "retry-limit", tone="warning")]


def _headline(values: Values, chance: Fraction) -> Block:
    what = "to pass" if len(values["goal"]) == 1 else "to pass them all"
    return chance_headline(chance, f"{what} this downtime")


def _headline_only(n: Numbers, values: Values) -> Work[Answer]:
    chance = yield from _chance(n, values)
    return Answer([_headline(values, chance)], chance)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    planner, start = _set_up(n, values)
    plan = yield from planner.best(start)
    bold, _ = _set_up(n, values, all_in=True)
    all_in = yield from bold.best(start)
    blocks = [_headline(values, plan.chance)]
    # Each other reading takes a plan of its own, so those that cannot matter are left out.
    costly = any(goal.uses_supply for goal in planner.goals)
    switches = fields.SWITCHES if costly else fields.DICE_SWITCHES
    blocks += yield from other_readings(switches, values, plan.chance, partial(_chance, n), percent)
    if plan.move:
        blocks.append((yield from stakes_advice(planner, start, all_in.chance)))
        blocks += yield from _progress_chart(planner, bold, start)
    else:
        blocks += _barred_retry(n, values)
        blocks.append((yield from hopeless_advice(planner, start)))
    kinds = [goal.kind for goal in planner.goals]
    if len(set(kinds)) < len(kinds):
        text = "Each goal is planned as a separate growth, not as a step toward another."
        blocks.append(note(text, "same-growth"))
    figures = {
        "spend": plan.move.stake if plan.move else 0,
        "first_goal": planner.goals[plan.move.place].id if plan.move else None,
        "dice_left": str(plan.dice_left),
        "all_in_chance": str(all_in.chance),
    }
    roll = None
    if plan.move:
        first = {"goal": values["goal"][plan.move.place], "dice": plan.move.stake}
        roll = roll_inputs({**values, **first}, "goal", "dice", "agony", "ethos")
    return Answer(blocks, plan.chance, figures, roll)


def _step_by_step(n: Numbers, values: Values) -> Work[list[Block]]:
    planner, start = _set_up(n, values)
    steps = yield from planner.steps(start)
    if not steps:
        return [note("There is no test worth making: keep your dice.", "growth-stake")]
    numbers = {position: place for place, position in enumerate(steps, 1)}

    def onward(position: Position) -> str:
        if position in numbers:
            return f"Step {numbers[position]}"
        return "Stop" if position.tasks else "Done"

    rows: list[list[str | Cell]] = []
    for position, move in steps.items():
        stake = f"{move.stake} of {dice_count(position.pool)}"
        if len(planner.goals) > 1:
            stake += f": {goal_name(planner, move.place)}"
        failure = onward(move.after_failure) if move.chance < 1 else "—"
        chance = chance_cell(move.chance)
        rows.append([str(numbers[position]), stake, chance, onward(move.after_pass), failure])
    plan = yield from planner.best(start)
    all_in = yield from _plan(n, values, all_in=True)
    plans = {"This plan": plan}
    if all_in[:2] != plan[:2]:
        plans["Always staking the most"] = all_in
    summary = [
        (name, f"{percent(each.chance)}, with {decimal(each.dice_left)} dice left on average")
        for name, each in plans.items()
    ]
    stopping = "“Stop” keeps your dice once the plan can no longer succeed in full."
    return [
        table("What to stake", ["Step", "Stake", "Chance", "Pass", "Fail"], rows),
        facts(*summary),
        note(stopping, "growth-retry", "retry-limit"),
        (yield from _first_stakes_chart(planner, start, steps[start].stake)),
    ]


def _worth(change: str, now: Fraction, then: Fraction) -> str:
    if then == now:
        return f"{change} changes nothing."
    return f"{change} {'adds' if then > now else 'costs'} {points(then - now)}: {percent(then)}."


def _spend_or_save(n: Numbers, values: Values) -> Work[list[Block]]:
    planner, start = _set_up(n, values)
    pools = range(n.pool_cap + 1)
    series: dict[str, list[Fraction]] = {}
    for agony in (start.agony, start.agony + 1):
        chances = series[f"Agony {agony}"] = []
        for pool in pools:
            chances.append((yield from planner.best(start._replace(pool=pool, agony=agony))).chance)
    now, pained = series.values()
    if pained == now:
        series.popitem()
    if start.pool < n.pool_cap:
        saving = _worth("One more die", now[start.pool], now[start.pool + 1])
    else:
        saving = "Your pool is full, so any more dice would be lost."
    agony_worth = _worth("One more Agony", now[start.pool], pained[start.pool])
    return [
        note(f"{saving} {agony_worth}", "growth-pool", "agony", tone="advice"),
        chart("Chance by pool size", "Dice in the pool", pools, series, mark=(start.pool, "now")),
    ]


def build(n: Numbers) -> Calculator:
    goal = fields.goal_field(n, n.personal_goals)
    fresh = example_goal(n.personal_goals, "swap-motto").id
    everyday = {
        "goal": [each.id for each in n.personal_goals],
        **every_reading([fields.AGONY_AS]),
        "pool": range(n.pool_cap + 1),
        "agony": range(min(_EVERYDAY_AGONY, n.most_agony) + 1),
    }
    return Calculator(
        id="growth-plan",
        title="Growth plan",
        asks="This downtime",
        summary="What to stake, now and after each failure, for the best chance this downtime.",
        fields=(
            Series("goal", "Goal", item=goal, most=n.most_goals, row="Goal", fresh=fresh),
            fields.pool_field(n),
            fields.agony_field(n),
            fields.supplies_field(n),
            _FAILED,
            fields.ethos_field(n, in_panel=True),
            *fields.SWITCHES,
        ),
        example=plan_question(n, example_goal(n.personal_goals, "bioform-trait")).inputs,
        answer=partial(_answer, n),
        details=(
            Detail("steps", "Step by step, and dice left", partial(_step_by_step, n)),
            Detail("save", "Spend or save?", partial(_spend_or_save, n)),
        ),
        everyday=Everyday(everyday, partial(_headline_only, n)),
    )
