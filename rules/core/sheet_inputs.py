"""Fits what a character's sheet gives to a calculator's limits, and says what did not fit."""

from collections.abc import Mapping
from typing import TypedDict

from rules.core.calculator import Calculator
from rules.core.errors import RuleError
from rules.core.inputs import Field, Number, Series, whole_number


class Fitted(TypedDict):
    inputs: dict[str, str]
    notes: list[str]


def _spelling(field: Field, text: str) -> str | None:
    try:
        value = field.read(text)
    except RuleError:
        return None
    return "" if value is None else field.write(value)


def _nearest(field: Field, text: str) -> str | None:
    """The closest thing to `text` that the field takes, if anything is close."""
    if isinstance(field, Series):
        entries = [_nearest(field.item, entry) for entry in text.split(",")[: field.most]]
        text = text if None in entries else ",".join(map(str, entries))
    elif isinstance(field, Number) and text.isdecimal():
        amount = whole_number(text)
        text = str(field.high if amount is None else max(field.low, min(amount, field.high)))
    return _spelling(field, text)


def _readable(calculator: Calculator, inputs: Mapping[str, str]) -> bool:
    try:
        calculator.read(inputs)
    except RuleError:
        return False
    return True


def _clashing(calculator: Calculator, asked: Mapping[str, str], taken: dict[str, str]) -> list[str]:
    """The inputs to leave out, when it is the sheet that makes the question a bad one."""
    for left_out in ([], *([name] for name in taken), list(taken)):
        kept = {name: text for name, text in taken.items() if name not in left_out}
        if _readable(calculator, {**asked, **kept}):
            return left_out
    return []


def fit(
    calculator: Calculator, given: Mapping[str, str], asked: Mapping[str, str], chosen: list[str]
) -> Fitted:
    """The part of `given` to lay over `asked`. What the reader or a link has `chosen` stays."""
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
        nearest, has = _nearest(fields[name], text), f"The sheet has {fields[name].label} {text}"
        if nearest is None:
            notes[name] = f"{has}, which this cannot take: these odds do not use it."
            continue
        taken[name] = nearest
        if _spelling(fields[name], text) is None:
            notes[name] = f"{has}, beyond what this can take: these odds use {nearest}."
    for name in _clashing(calculator, asked, taken):
        del taken[name]
        has = f"The sheet has {fields[name].label} {given[name]}"
        notes[name] = f"{has}, which does not go with the rest: these odds do not use it."
    return Fitted(inputs=taken, notes=list(notes.values()))
