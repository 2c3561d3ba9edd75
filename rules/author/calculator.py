"""A roll's calculator, and the table of its odds that a page can show."""

import inspect
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import count

from rules.author.chances import (
    NOT_EXACT,
    Chances,
    chance_of,
    first_play,
    first_play_note,
    in_percent,
    odds_headline,
)
from rules.author.rolls import TYPED, WHICH_ROLL, Roll, name_in_form, rating_pick
from rules.author.words import heading, terms_of
from rules.core.blocks import Block, Cell, Table, cell, chance_cell, chart, note, table
from rules.core.calculator import Answer, Calculator, Everyday, Wording
from rules.core.charts import Chart
from rules.core.inputs import Number, Values, read_values, write_values
from rules.core.odds import OUTCOME, Odds
from rules.core.records import Question
from rules.core.walker import MOST_WORK, QUICK_WORK, TooMuchWork
from rules.core.wording import decimal
from rules.core.work import Work, finish

# Results that are rarer than this, at either end, are left off a chart and a table.
_TAIL = Fraction(1, 10_000)
_MOST_BARS = 100
_MOST_ROWS = 12
_MOST_COLUMNS = 4


def _shown_results(roll: Roll, odds: Odds) -> list[int]:
    if roll.outcomes:
        return list(range(len(roll.outcomes)))
    results = odds.best.results
    if len(results) <= _MOST_ROWS:
        return results
    return [
        each
        for each in results
        if odds.best.at_least(each) >= _TAIL and odds.first.at_least(each + 1) <= 1 - _TAIL
    ]


def _chance_cell(odds: Odds, chance: Fraction, question: Question | None = None) -> Cell:
    return chance_cell(chance, question=question) | {"text": in_percent(odds, chance)}


def _columns(roll: Roll, odds: Odds, results: Sequence[int]) -> dict[str, list[Fraction]]:
    """With choices, each result has its own best play, so there is no chance of exactly one."""
    best = [chance_of(roll, odds, each) for each in results]
    if not odds.first_options:
        return {"Exactly": list(map(odds.exactly, results)), "At least": best}
    first = [chance_of(roll, odds, each, best=False) for each in results]
    return {"Best choices": best, f"Always {first_play(odds)}": first}


def _every_outcome(roll: Roll, odds: Odds) -> Table:
    results = range(1 if odds.first_options else 0, len(roll.outcomes))
    columns = _columns(roll, odds, results)
    name = roll.or_better if odds.first_options else roll.named
    rows: list[list[str | Cell]] = [
        [name(result), *(_chance_cell(odds, chance) for chance in chances)]
        for result, *chances in zip(results, *columns.values(), strict=True)
    ]
    return table("", ["Result", *columns], rows)


def _chart(roll: Roll, odds: Odds, aim: int | None) -> Block:
    results = _shown_results(roll, odds)
    step = -(-len(results) // _MOST_BARS)
    results = results[::step]
    labels: list[int | str] = [*roll.outcomes] if roll.outcomes else [*results]
    mark = (labels[results.index(aim)], "Your aim") if aim is not None and aim in results else None

    def drawn(title: str, series: dict[str, list[Fraction]]) -> Chart:
        return chart(title, "Result", labels, series, mark=mark, onward=True)

    columns = _columns(roll, odds, results)
    if odds.first_options:
        return drawn("Each result or better", columns)
    at_least = {"Chance": columns["At least"]}
    # With results left out between the bars, only “or better” still adds up.
    if step > 1:
        return drawn("Each result or better", at_least)
    title = "How it falls"
    return drawn(title, {"Chance": columns["Exactly"]}) | {"at_least": drawn(title, at_least)}


def _roller_inputs(rolls: Sequence[Roll], roll: Roll, values: Values) -> dict[str, str]:
    written = write_values((*roll.inputs, roll.aim), values.by_name)
    inputs = {name_in_form(rolls, roll, name): text for name, text in written.items()}
    inputs |= {rating_pick(name_in_form(rolls, roll, name)): TYPED for name in roll.ratings}
    return {WHICH_ROLL: roll.id, **inputs} if rolls[1:] else inputs


def calculator(rolls: Sequence[Roll], chances: Chances) -> Calculator:
    roll = chances.roll

    def glance(values: Values, most_work: int = MOST_WORK) -> Work[Answer]:
        odds = yield from chances.odds(values.by_name, most_work)
        aim = roll.aimed_at(values.read(roll.aim))
        chance = None if aim is None else chance_of(roll, odds, aim)
        return Answer([odds_headline(roll, odds, aim)], chance)

    def chance(values: Values) -> Work[Fraction | None]:
        return (yield from glance(values)).chance

    def average(values: Values) -> Work[Fraction]:
        return (yield from chances.odds(values.by_name)).best.average

    def answer(values: Values) -> Work[Answer]:
        odds = yield from chances.odds(values.by_name)
        aim, top = roll.aimed_at(values.read(roll.aim)), (yield from glance(values))
        blocks = [*top.blocks, *first_play_note(roll, odds, aim)]
        blocks += [] if odds.is_exact else [note(NOT_EXACT)]
        blocks += [_every_outcome(roll, odds)] if roll.outcomes else []
        extras: dict[str, object] = {"exact": odds.is_exact}
        if odds.first_options and aim is not None:
            extras["first_option_chance"] = str(chance_of(roll, odds, aim, best=False))
        if not roll.outcomes:
            extras["average"] = str(odds.best.average)
        link = _roller_inputs(rolls, roll, values)
        return Answer([*blocks, _chart(roll, odds, aim)], top.chance, extras, link)

    def wording(values: Values) -> Wording:
        aim = roll.aimed_at(values.read(roll.aim))
        asked = "The average" if aim is None else roll.or_better(aim)
        return Wording(f"{asked} on {roll.title}", {OUTCOME: ""})

    told = " ".join(inspect.cleandoc(roll.function.__doc__ or "").split("\n\n")[0].split())
    return Calculator(
        id=roll.calculator_id,
        title=f"{roll.title} odds",
        summary=told or "The chance of each result.",
        fields=(*roll.inputs, roll.aim),
        example={field.name: field.default or "" for field in roll.inputs},
        answer=answer,
        asks=roll.title,
        everyday=Everyday(
            {**roll.everyday_inputs(), OUTCOME: roll.outcomes or [""]},
            partial(glance, most_work=QUICK_WORK),
        ),
        chance_only=chance,
        wording=wording,
        average=None if roll.outcomes else average,
    )


def typical_questions(roll: Roll) -> list[Question]:
    """A what-if compares each outcome, or else the average."""
    return [Question(roll.calculator_id, {OUTCOME: aim}) for aim in roll.outcomes[1:] or [""]]


def _row_values(field: Number) -> range:
    """Gives all of a short range, and round numbers from a long one."""
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(each for each in steps if (field.high - field.low) // each < _MOST_ROWS)
    return range(field.low + -field.low % step, field.high + 1, step)


def odds_table(chances: Chances) -> list[Block]:
    """Has a row for each value of the roll's first number. Each cell opens the calculator."""
    roll = chances.roll
    field = next((each for each in roll.inputs if isinstance(each, Number)), None)
    found: list[tuple[dict[str, str], Odds]] = []
    with suppress(TooMuchWork):
        for inputs in [{field.name: str(each)} for each in _row_values(field)] if field else [{}]:
            found.append((inputs, finish(chances.odds(read_values(roll.inputs, inputs)))))
    if not found:
        return [note(str(TooMuchWork()))]
    aims = sorted({result for _, odds in found for result in _shown_results(roll, odds)})[1:]
    if not roll.outcomes:
        step = -(-len(aims) // _MOST_COLUMNS) or 1
        aims = aims[(step - 1) // 2 :: step]

    def row(inputs: dict[str, str], odds: Odds) -> list[Cell]:
        cells = [cell(next(iter(inputs.values()), roll.title))]
        for aim in aims:
            question = Question(roll.calculator_id, {**inputs, OUTCOME: roll.named(aim)})
            cells.append(_chance_cell(odds, chance_of(roll, odds, aim), question))
        return cells if roll.outcomes else [*cells, cell(decimal(odds.best.average, 2))]

    columns = [field.label if field else "Roll", *map(roll.or_better, aims)]
    columns += [] if roll.outcomes else ["Average"]
    choices = ", with the best choices for each" if any(o.first_options for _, o in found) else ""
    others = terms_of({each: each.read(None) for each in roll.inputs if each is not field})
    title = heading(f"{roll.title} odds", others) + choices
    shown = table(title, columns, [row(*each) for each in found])
    return [shown] if all(odds.is_exact for _, odds in found) else [shown, note(NOT_EXACT)]
