"""Fits what a sheet or a link gives to a calculator's limits, and says what did not fit."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules.core.calculator import Calculator
from rules.core.errors import RuleError
from rules.core.inputs import Number, Series, Typed, whole_number


class Fitted(NamedTuple):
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
        entries += entries[-1:] * (field.fewest - len(entries))
        text = text if None in entries else ",".join(map(str, entries))
    elif isinstance(field, Number) and text.isdecimal():
        amount = whole_number(text)
        text = str(field.high if amount is None else max(field.low, min(amount, field.high)))
    return _spelling(field, text)


def _gives(source: str, field: Typed[object], text: str) -> str:
    return f"The {source} gives {text} for “{field.label}”"


def _out_of_range(source: str, field: Typed[object], text: str, nearest: str) -> str:
    why = "which this calculator does not take"
    if isinstance(field, Number) and nearest == str(field.high):
        why = f"but it takes at most {nearest}"
    if isinstance(field, Number) and nearest == str(field.low):
        why = f"but it takes at least {nearest}"
    return f"{_gives(source, field, text)}, {why}. These odds are for {nearest or 'none'} instead."


def _at_fault(calculator: Calculator, inputs: Mapping[str, str]) -> str | None:
    try:
        calculator.read(inputs)
    except RuleError as error:
        return error.field
    return None


def _clashing(calculator: Calculator, asked: Mapping[str, str], taken: dict[str, str]) -> list[str]:
    """Returns the inputs to leave out, when it is the sheet that makes the question a bad one."""
    for left_out in ([], *([name] for name in taken), list(taken)):
        kept = {name: text for name, text in taken.items() if name not in left_out}
        if _at_fault(calculator, {**asked, **kept}) is None:
            return left_out
    return []


def refit(
    calculator: Calculator, asked: Mapping[str, str], loose: Collection[str], told: Collection[str]
) -> Fitted:
    """Moves the `loose` inputs of a question made under other limits. Those `told` get a note."""
    fields = {field.name: field for field in calculator.fields if field.name in loose}
    moved = {
        name: nearest
        for name, field in fields.items()
        if _spelling(field, asked[name]) is None and (nearest := _nearest(field, asked[name]))
    }
    # An input that is sound by itself may not go with the others.
    clashing = fields.get(_at_fault(calculator, {**asked, **moved}) or "")
    if clashing and clashing.default is not None and _spelling(clashing, asked[clashing.name]):
        moved[clashing.name] = clashing.default
    named = (name for name in moved if name in told)
    return Fitted(moved, [_out_of_range("link", fields[n], asked[n], moved[n]) for n in named])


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
            notes[name] = f"{_gives('sheet', field, text)}, which this calculator cannot use."
            continue
        taken[name] = nearest
        if _spelling(field, text) is None:
            notes[name] = _out_of_range("sheet", field, text, nearest)
    for name in _clashing(calculator, asked, taken):
        del taken[name]
        notes[name] = (
            f"“{fields[name].label}” is not filled in from the sheet, "
            "since it would not fit the rest of this question."
        )
    return Fitted(inputs=taken, notes=list(notes.values()))
