"""Every personal goal, ranked by its chance in one downtime."""

from functools import partial

from rules.core.blocks import Cell, cell, chance_cell, chance_headline, note, table
from rules.core.calculator import Answer, Calculator
from rules.core.inputs import Values
from rules.core.readings import readings_in_use
from rules.core.work import Work
from rules.relics import fields
from rules.relics.calculators.shared import kept_pool_note
from rules.relics.fields import AGONY, ETHOS, RESOURCES
from rules.relics.numbers import Numbers
from rules.relics.odds.planner import Planner
from rules.relics.odds.typical_questions import question, typical_agony


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    plans = []
    for goal in n.personal_goals:
        planner = Planner(n, [goal], fields.readings_of(values), values.read(ETHOS))
        start = planner.start(fields.pool_of(values), values.read(AGONY), values.read(RESOURCES))
        plans.append((goal, (yield from planner.best(start))))
    plans.sort(key=lambda entry: -entry[1].chance)
    asked = {name: value for name, value in values.by_name.items() if value is not None}
    rows: list[list[str | Cell]] = [
        [
            cell(goal.title, rule=goal.id),
            chance_cell(plan.chance, question=question("growth-plan", goal=goal.id, **asked)),
            str(plan.move.stake) if plan.move else "—",
        ]
        for goal, plan in plans
    ]
    likeliest, best = plans[0]
    label = f"at best: {likeliest.title}" if best.chance else "for every goal: keep your dice"
    blocks = [
        chance_headline(best.chance, label),
        *kept_pool_note(n, values),
        *readings_in_use(fields.SWITCHES, values),
        table("Each goal alone, with retries", ["Goal", "Chance", "First stake"], rows),
        note("This takes each goal’s other conditions as met.", "growth-goals"),
    ]
    chances = {goal.id: str(plan.chance) for goal, plan in plans}
    return Answer(blocks, best.chance, {"chances": chances})


def build(n: Numbers) -> Calculator:
    return Calculator(
        id="afford",
        title="What can I afford?",
        summary="Every personal goal, ranked by its chance with your pool and Agony.",
        fields=(
            fields.pool_field(n),
            fields.kept_pool_field(n),
            AGONY,
            fields.supplies_field(n),
            fields.ethos_field(n, in_panel=True),
            *fields.SWITCHES,
        ),
        example={"pool": str(min(n.max_stake + 1, n.pool_cap)), "agony": str(typical_agony(n))},
        answer=partial(_answer, n),
        replaces=fields.POOL_IS_KEPT,
        stand_in="relics-growth",
    )
