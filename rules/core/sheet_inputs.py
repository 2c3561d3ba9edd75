"""Fits what a character's sheet gives to a calculator's limits, and says what did not fit."""

from collections.abc import Mapping
from typing import TypedDict

from rules.core.calculator import Calculator
from rules.core.errors import RuleError
from rules.core.inputs import Number, Series, Typed, whole_number


class Fitted(TypedDict):
    """The inputs to use, and a sentence for each that was changed or left out."""

    inputs: dict[str, str]
    notes: list[str]


def _spelling(field: Typed[object], text: str) -> str | None:
    try:
        value = field.read(text)
    except RuleError:
        return None
    return "" if value is None else field.write(value)


def _nearest(field: Typed[object], text: str) -> str | None:
    """Returns the closest thing to `text` that the field takes, if anything is close."""
    if isinstance(field, Series):
        entries = [_nearest(field.item, entry) for entry in text.split(",")[: field.most]]
        text = text if None in entries else ",".join(map(str, entries))
    elif isinstance(field, Number) and text.isdecimal():
        amount = whole_number(text)
        text = str(field.high if amount is None else max(field.low, min(amount, field.high)))
    return _spelling(field, text)


def _gives(field: Typed[object], text: str) -> str:
    return f"The sheet gives {text} for “{field.label}”"


def _out_of_range(field: Typed[object], text: str, nearest: str) -> str:
    why = "which is more than this calculator takes"
    if isinstance(field, Number) and nearest == str(field.low):
        why = f"but it takes at least {nearest}"
    return f"{_gives(field, text)}, {why}. These odds are for {nearest} instead."


def _readable(calculator: Calculator, inputs: Mapping[str, str]) -> bool:
    try:
        calculator.read(inputs)
    except RuleError:
        return False
    return True


def _clashing(calculator: Calculator, asked: Mapping[str, str], taken: dict[str, str]) -> list[str]:
    """Returns the inputs to leave out, when it is the sheet that makes the question a bad one."""
    for left_out in ([], *([name] for name in taken), list(taken)):
        kept = {name: text for name, text in taken.items() if name not in left_out}
        if _readable(calculator, {**asked, **kept}):
            return left_out
    return []


def fit(
    calculator: Calculator, given: Mapping[str, str], asked: Mapping[str, str], chosen: list[str]
) -> Fitted:
    """Returns the part of `given` to lay over `asked`. Whatever was `chosen` stays."""
    fields = {field.name: field for field in calculator.fields}

    def is_for_another(name: str) -> bool:
        whose = calculator.belongs.get(name, "")
        if whose not in given:
            return False
        used = _spelling(fields[whose], (asked if whose in chosen else given)[whose])
        return used != given[whose]

    taken, notes = {}, {}
    for name, text in given.items():
        if name not in fields or name in chosen or is_for_another(name):
            continue
        if calculator.replaces.get(name) in chosen:
            continue
        field = fields[name]
        nearest = _nearest(field, text)
        if nearest is None:
            notes[name] = f"{_gives(field, text)}, which this calculator cannot use."
            continue
        taken[name] = nearest
        if _spelling(field, text) is None:
            notes[name] = _out_of_range(field, text, nearest)
    for name in _clashing(calculator, asked, taken):
        del taken[name]
        notes[name] = (
            f"“{fields[name].label}” is not filled in from the sheet, "
            "since it would not fit the rest of this question."
        )
    return Fitted(inputs=taken, notes=list(notes.values()))
