"""The headlines of everyday questions, which pages look up while Python is on its way."""

from itertools import product
from pathlib import Path
from typing import TypedDict

from macros.bundle.assets import compact, write_hashed
from macros.mistakes import reported
from rules import library
from rules.core.blocks import Verdict
from rules.core.calculator import Calculator, Everyday
from rules.core.errors import RulebookError
from rules.core.inputs import Values, write_values
from rules.core.walker import TooMuchWork
from rules.core.work import finish


class Published(TypedDict):
    """A grid of questions, the last input changing fastest. A label or a chance is stored once."""

    # Each input of the calculator: its name, its default, and its values in the grid.
    inputs: list[tuple[str, str | None, list[str]]]
    labels: list[str]
    # The chance, then the headline's value, detail and tone.
    chances: list[tuple[str, str, str, Verdict]]
    # For each question, a place in `labels` and in `chances`; or -1, if it is too much work.
    label_of: list[int]
    chance_of: list[int]


def published(calculator: Calculator, everyday: Everyday) -> Published:
    fields = {field.name: field for field in calculator.fields}
    if unknown := everyday.inputs.keys() - fields.keys():
        raise RulebookError(f"{calculator.id!r} has no input {min(unknown)!r} to ask every day.")
    # The grid has every input, the declared ones last and in their order.
    typed = {name: ("",) for name in fields if name not in everyday.inputs} | {**everyday.inputs}
    axes = {name: [fields[name].read(each) for each in typed[name]] for name in typed}
    labels: dict[str, int] = {}
    chances: dict[tuple[str, str, str, Verdict], int] = {}
    label_of, chance_of = [], []
    for values in product(*axes.values()):
        question = calculator.reconcile(Values(dict(zip(axes, values, strict=True))))
        try:
            answer = finish(calculator.headline(question))
        except TooMuchWork:
            label_of.append(-1)
            chance_of.append(-1)
            continue
        block = answer.blocks[0]
        if block["type"] != "headline":
            raise RulebookError(f"An everyday answer of {calculator.id!r} must open on a headline.")
        chance = "" if answer.chance is None else str(answer.chance)
        shown = block["value"], block.get("detail", ""), block.get("tone", "")
        label_of.append(labels.setdefault(block.get("label", ""), len(labels)))
        chance_of.append(chances.setdefault((chance, *shown), len(chances)))

    def spelt(name: str, value: object) -> str:
        return write_values([fields[name]], {name: value})[name]

    inputs = [
        (name, fields[name].default, [spelt(name, value) for value in values])
        for name, values in axes.items()
    ]
    return Published(
        inputs=inputs,
        labels=list(labels),
        chances=list(chances),
        label_of=label_of,
        chance_of=chance_of,
    )


def write_everyday(site: Path) -> dict[str, str]:
    """Returns each file's address, by its calculator's id."""
    urls = {}
    for calculator in library.calculators.values():
        if calculator.everyday:
            with reported(f"the everyday questions of {calculator.id!r}"):
                grid = published(calculator, calculator.everyday)
            urls[calculator.id] = write_hashed(site, calculator.id, compact(grid))
    return urls
