"""The readings of a table's switches, as answers speak of them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.core.blocks import Block, note
from rules.core.inputs import Option, Switch, Values
from rules.core.work import Work, as_work

T = TypeVar("T")


def every_reading(switches: Iterable[Switch]) -> dict[str, list[str]]:
    return {switch.name: [option.value for option in switch.options] for switch in switches}


def _clause(switch: Switch, option: Option) -> str:
    """A reading's hint is a clause that can follow “Here” or “If”."""
    return option.hint or f"“{switch.label}” is “{option.label}”"


def _here(switch: Switch, values: Values) -> list[str]:
    chosen = (option for option in switch.options[1:] if option.value == values.read(switch))
    return [f"Here {_clause(switch, option)}." for option in chosen]


def _notes(switch: Switch, sentences: list[str]) -> list[Block]:
    said = note(" ".join(sentences), switch.ruling, tone="switch")
    return [said | {"switch": switch.name}] if sentences else []


def readings_in_use(switches: Iterable[Switch], values: Values) -> list[Block]:
    """Returns a note for each switch that is not at its default."""
    return [block for switch in switches for block in _notes(switch, _here(switch, values))]


def other_readings(
    switches: Iterable[Switch],
    values: Values,
    found: T,
    find: Callable[[Values], T | Work[T]],
    tell: Callable[[T], str],
) -> Work[list[Block]]:
    """Adds to `readings_in_use` a note on each other reading for which `find` is not `found`."""
    notes = []
    for switch in switches:
        sentences = _here(switch, values)
        for option in switch.options:
            if option.value != values.read(switch):
                other: T = yield from as_work(find(values.having(switch, option.value)))
                if other != found:
                    sentences.append(f"If {_clause(switch, option)}: {tell(other)}.")
        notes += _notes(switch, sentences)
    return notes
