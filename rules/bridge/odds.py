"""The calculators' requests."""

from collections.abc import Mapping
from typing import TypedDict

from rules.bridge import library_of
from rules.bridge.time_limit import within_time_limit
from rules.core import sheet_inputs
from rules.core.blocks import Json
from rules.core.calculator import Calculator
from rules.core.house_rules import (
    ChangedNumbers,
    checked,
    described,
    game_under,
    split_changed_numbers,
)
from rules.core.inputs import FieldSpec, write_values
from rules.core.library import Library
from rules.core.work import Work


class ChangedForm(TypedDict):
    """What a page knows of a calculator, as it is under changed numbers."""

    changed_numbers: dict[str, str]
    phrases: list[str]
    failures: list[str]
    fields: list[FieldSpec]
    picks: list[FieldSpec]
    example: dict[str, str]


def _calculator(game: str, calculator: str, changed_numbers: ChangedNumbers) -> Calculator:
    return Library([game_under(library_of(game).game(game), changed_numbers)]).calculator(
        calculator
    )


def ask(game: str, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Work[Json]:
    work = library_of(game).asking(calculator, inputs, detail)
    changed_numbers, _ = split_changed_numbers(inputs)
    return within_time_limit(work) if changed_numbers else work


def form(game: str, calculator: str, changed_numbers: ChangedNumbers, stored: bool) -> ChangedForm:
    """A link's bad context is refused. One that was `stored` is left out, and named."""
    published, failures = library_of(game).game(game), list[str]()
    if stored:
        changed_numbers, failures = checked(published, changed_numbers)
    changed = _calculator(game, calculator, changed_numbers)
    return ChangedForm(
        changed_numbers=dict(game_under(published, changed_numbers).changed_numbers),
        phrases=described(published, changed_numbers),
        failures=failures,
        fields=[field.describe() for field in changed.fields],
        picks=[pick.describe() for pick in changed.picks],
        example=write_values(changed.fields, changed.read(changed.example).by_name),
    )


def fit(
    game: str,
    calculator: str,
    given: Mapping[str, str],
    asked: Mapping[str, str],
    chosen: list[str],
    changed_numbers: ChangedNumbers | None = None,
) -> sheet_inputs.Fitted:
    return sheet_inputs.fit(
        _calculator(game, calculator, changed_numbers or {}), given, asked, chosen
    )
