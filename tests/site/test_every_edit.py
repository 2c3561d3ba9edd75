"""Alter every figure and row of the numbers: each is refused by name, or everything runs."""

import random
import re

import pytest

from macros import game_numbers, rulebook
from macros.game_numbers import parts, with_part
from macros.project import BuildError
from rules.core.soundness import Unsound
from tests.ascension import pinned as ascension
from tests.relics import pinned as relics

PINNED = {"relics": relics.PINNED, "ascension": ascension.PINNED}
IDS = {*relics.LIBRARY.rules, *ascension.LIBRARY.rules}


def other_values(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return sorted({-1, 0, 1, value - 1, value + 1, 2 * value} - {value})
    return [f"{value}-x"] if isinstance(value, str) and value else []


def row_edits(row):
    if not parts(row):
        return [(str(other), other) for other in other_values(row)]
    figures = parts(row).items()
    return [(f"{k}={v}", with_part(row, k, v)) for k, old in figures for v in other_values(old)]


def edits(numbers, pick):
    """A name for each edit, the figure that it changes, and its new value."""
    for name, value in parts(numbers).items():
        if not isinstance(value, tuple):
            yield from ((f"{name}={new}", name, new) for new in pick(other_values(value), 3))
            continue
        yield f"{name} emptied", name, ()
        yield f"{name} reversed", name, value[::-1]
        yield f"{name} repeats its last", name, value + value[-1:]
        for place, (label, row) in enumerate(parts(value).items()):
            before, after = value[:place], value[place + 1 :]
            yield f"{name}.{label} deleted", name, before + after
            for how, new in pick(row_edits(row), 1):
                yield f"{name}.{label} {how}", name, (*before, new, *after)


def seeded(seed):
    rng = random.Random(seed)
    return lambda choices, count: rng.sample(choices, min(count, len(choices)))


EDITS = [
    pytest.param(game, name, value, id=f"{game}.{label}")
    for game, numbers in PINNED.items()
    for label, name, value in edits(numbers, seeded(game))
]


def assert_sound(texts):
    for text in texts:
        assert not re.search(r"[{}]|\bNone\b|\b1 (dice|successes)\b|\s[.,;]|  ", text), text


@pytest.mark.parametrize(("game_id", "name", "value"), EDITS)
def test_an_edit_is_refused_by_name_or_everything_runs(game_id, name, value):
    try:
        numbers = with_part(PINNED[game_id], name, value)
        library = game_numbers.library_with({game_id: numbers})
        rulebook.check_text(library)
    except Unsound as refusal:
        rows = {getattr(row, "id", "") for row in parts(value).values()}
        assert str(refusal).split("'")[1] in IDS | rows
        assert {name, *rows} & set(refusal.names), "the edited line is not shown"
        return
    except BuildError as refusal:
        gone = parts(getattr(PINNED[game_id], name)).keys() - parts(value).keys()
        assert any(f"{row!r}, which is not a rule" in str(refusal) for row in gone), refusal
        return
    game = library.games[game_id]
    assert_sound(library.plain(text) for rule in game.rules for text in (rule.title, *rule.prose))
    rulebook.check_examples(library, game)
    for calculator in game.calculators:
        assert library.ask(calculator.id, calculator.example)["blocks"]
