"""The best stakes for a downtime."""

from fractions import Fraction
from functools import partial

from rules.core.blocks import Block, chance_headline, chart, facts, note
from rules.core.calculator import Answer, Calculator, Detail, Everyday, Wording
from rules.core.inputs import Toggle, Values
from rules.core.readings import every_reading, other_readings
from rules.core.wording import decimal, listed, percent, points
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.plan_advice import (
    goal_name,
    goals_suited,
    hopeless_advice,
    payment,
    stakes_advice,
    stock_note,
)
from rules.relics.calculators.shared import first_test, kept_pool_note, steps_table, usual_phrases
from rules.relics.fields import (
    AGONY,
    ETHOS,
    GOALS,
    POOL,
    RESOURCES,
    STOCK,
)
from rules.relics.growth import may_retry, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.planner import Planner, Position
from rules.relics.odds.typical_questions import example_goal, plan_question
from rules.relics.text.phrases import dice_count, success_count

_EVERYDAY_AGONY = 5
FAILED = Toggle(
    "failed",
    "Already failed this downtime",
    hint="The next try at the first goal is then a retry.",
    panel=fields.MORE,
)
IN_STEPS = Toggle(
    "in_steps",
    "One thing, step by step",
    "",
    "A goal waits for the one that gives it a Power or Faction to work on.",
    fields.MORE,
)


def _set_up(n: Numbers, values: Values, *, all_in: bool = False) -> tuple[Planner, Position]:
    goals = [n.goal(goal_id) for goal_id in values.read(GOALS)]
    readings, in_steps = fields.readings_of(values), bool(values.read_optional(IN_STEPS))
    planner = Planner(n, goals, readings, values.read(ETHOS), all_in=all_in, in_steps=in_steps)
    pool, agony, failed = fields.pool_of(values), values.read(AGONY), values.read(FAILED)
    stock = values.read_optional(STOCK)
    if stock is None:
        return planner, planner.start(pool, agony, values.read(RESOURCES), failed)
    return planner, planner.start_holding(pool, agony, stock, failed)


def _stock_fits(n: Numbers, values: Values) -> Values:
    goals = values.read(GOALS)
    for place in sorted({place for thing in values.read_optional(STOCK) or () for place in thing}):
        if place >= len(goals):
            raise STOCK.error(f"names goal {place + 1}, but the plan has only {len(goals)}.")
        if not n.goal(goals[place]).uses_supply:
            raise STOCK.error(f"names goal {place + 1}, which uses up no resource or Relic.")
    return values


def _chance(n: Numbers, values: Values) -> Work[Fraction]:
    planner, start = _set_up(n, values)
    return (yield from planner.best(start)).chance


def _first_stakes_chart(planner: Planner, start: Position, best: int) -> Work[Block]:
    stakes = [stake for stake in planner.n.stakes if stake <= start.pool]
    options = yield from planner.options(start)
    # Of the ways to pay for a test, the likeliest is written last.
    rising = sorted(options, key=lambda plan: plan.chance)
    chances = {(p.move.place, p.move.stake): p.chance for p in rising if p.move}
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
    needed = successes_needed(n, n.goal(values.read(GOALS)[0]), values.read(ETHOS))
    if not values.read(FAILED) or may_retry(needed, fields.pool_of(values)):
        return []
    text = (
        f"No retry this downtime: the test needs {success_count(needed)}, and the pool holds only "
        f"{dice_count(fields.pool_of(values))}."
    )
    return [note(text, "growth-retry", "retry-limit", tone="warning")]


def _headline(values: Values, chance: Fraction) -> Block:
    what = "to pass" if len(values.read(GOALS)) == 1 else "to pass them all"
    return chance_headline(chance, f"{what} this downtime")


def _headline_only(n: Numbers, values: Values) -> Work[Answer]:
    chance = yield from _chance(n, values)
    return Answer([_headline(values, chance)], chance)


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    planner, start = _set_up(n, values)
    plan = yield from planner.best(start)
    bold, _ = _set_up(n, values, all_in=True)
    all_in = yield from bold.best(start)
    blocks = [_headline(values, plan.chance), *kept_pool_note(n, values)]
    costly = any(goal.uses_supply for goal in planner.goals)
    if costly and values.read_optional(STOCK) is not None:
        blocks.append(stock_note(planner, start))
    # Each other reading takes a plan of its own, so those that cannot matter are left out.
    switches = fields.SWITCHES if costly else fields.DICE_SWITCHES
    blocks += yield from other_readings(switches, values, plan.chance, partial(_chance, n), percent)
    if plan.move:
        blocks.append((yield from stakes_advice(planner, start, all_in.chance)))
        blocks += yield from _progress_chart(planner, bold, start)
    else:
        blocks += _barred_retry(n, values)
        blocks.append((yield from hopeless_advice(planner, start)))
    kinds = [goal.kind for goal in planner.goals]
    for later, earlier in planner.waits_for.items():
        blocks.append(
            note(f"“{goal_name(planner, later)}” waits for “{goal_name(planner, earlier)}”.")
        )
    if len(set(kinds)) < len(kinds) and not planner.waits_for:
        text = "Each goal is planned as a separate growth, not as a step toward another."
        blocks.append(note(text, "same-growth"))
    extras: dict[str, object] = {
        "spend": plan.move.stake if plan.move else 0,
        "first_goal": planner.goals[plan.move.place].id if plan.move else None,
        "dice_left": str(plan.dice_left),
        "all_in_chance": str(all_in.chance),
    }
    roll = None
    if plan.move:
        roll = first_test(values, planner.goals[plan.move.place], plan.move.stake)
        # Goals are counted from 0 here. The test is paid for by a thing that suits just these.
        extras["first_place"] = plan.move.place
        extras["paid_with"] = goals_suited(planner, plan.move.paid_with)
    return Answer(blocks, plan.chance, extras, roll)


def _step_by_step(n: Numbers, values: Values) -> Work[list[Block]]:
    planner, start = _set_up(n, values)
    steps = yield from planner.steps(start)
    if not steps:
        return [note("There is no test worth making: keep your dice.", "growth-stake")]
    rows = {}
    for position, move in steps.items():
        stake = f"{move.stake} of {dice_count(position.pool)}"
        if len(planner.goals) > 1:
            stake += f": {goal_name(planner, move.place)}"
        if paying := payment(planner, position, move):
            stake += f". {paying}"
        rows[position] = stake, move.chance, move.after_pass, move.after_failure
    plan = yield from planner.best(start)
    bold, _ = _set_up(n, values, all_in=True)
    all_in = yield from bold.best(start)
    plans = {"This plan": plan}
    if all_in[:2] != plan[:2]:
        plans["Always staking the most"] = all_in
    summary = [
        (name, f"{percent(each.chance)}, with {decimal(each.dice_left)} dice left on average")
        for name, each in plans.items()
    ]
    stopping = "“Stop” keeps your dice once the plan can no longer succeed in full."
    return [
        steps_table(rows, lambda position: "Stop" if position.tasks else "Done"),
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
    pools = range(max(n.pool_cap, start.pool) + 1)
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


def _wording(n: Numbers, values: Values) -> Wording:
    goals = listed(n.goal(goal).title for goal in values.read(GOALS))
    phrases = {POOL.name: f"a pool of {fields.pool_of(values)}", **usual_phrases(values)}
    return Wording(f"{goals} in one downtime", phrases)


def build(n: Numbers) -> Calculator:
    fresh = example_goal(n.personal_goals, "swap-motto")
    everyday = {
        "goal": [each.id for each in n.personal_goals],
        **every_reading([fields.AGONY_AS]),
        "pool": range(n.pool_cap + 1),
        "agony": range(min(_EVERYDAY_AGONY, n.most_agony) + 1),
    }
    return Calculator(
        id="growth-plan",
        title="Growth plan",
        summary="What to stake, now and after each failure, for the best chance this downtime.",
        fields=(
            fields.goals_field(n, n.most_goals, fresh),
            fields.pool_field(n),
            fields.kept_pool_field(n),
            AGONY,
            fields.supplies_field(n),
            STOCK,
            FAILED,
            IN_STEPS,
            fields.ethos_field(n, in_panel=True),
            *fields.SWITCHES,
        ),
        example=plan_question(n, example_goal(n.personal_goals, "bioform-trait")).inputs,
        answer=partial(_answer, n),
        details=(
            Detail("steps", "Step by step, and dice left", partial(_step_by_step, n)),
            Detail("save", "Spend or save?", partial(_spend_or_save, n)),
        ),
        reconcile=partial(_stock_fits, n),
        wording=partial(_wording, n),
        belongs={STOCK.name: GOALS.name, IN_STEPS.name: GOALS.name},
        replaces={STOCK.name: RESOURCES.name, **fields.POOL_IS_KEPT},
        everyday=Everyday(everyday, partial(_headline_only, n)),
    )
