"""Alter every figure and row of the numbers: each is refused by name, or everything runs."""

import random
import re
from contextlib import suppress
from copy import deepcopy

import pytest

from macros import game_numbers, rulebook
from macros.project import BuildError
from rules import RuleError
from rules.core.adjustable import parts, with_number
from rules.core.play import acting
from rules.core.play.state import new_state
from rules.core.soundness import Unsound
from tests.ascension import pinned as ascension
from tests.ascension import session as ascension_session
from tests.play.test_random_play import carry_out, random_action
from tests.relics import pinned as relics
from tests.relics import session as relics_session
from tests.support.player import Player

PINNED = {"relics": relics.PINNED, "ascension": ascension.PINNED}
SAVED = {
    game: [steps[-1]["state"] for steps in session.play_sessions()]
    for game, session in (("relics", relics_session), ("ascension", ascension_session))
}
STEPS = 3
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
    return [(f"{k}={v}", with_number(row, k, v)) for k, old in figures for v in other_values(old)]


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


def play(library, game, pick):
    """With no character, a new one, and those saved under the old numbers: roll, and press on."""
    players = [Player(library, game.id, {"kind": kind.value}) for kind in game.sheet.kinds]
    for state in [new_state(), *SAVED[game.id]]:
        players.append(Player(library, game.id))
        players[-1].steps[0]["state"] = deepcopy(state)
    done = 0
    for player in players:
        for tool in game.tools:
            acting.act(library, tool.id, player.state, {"type": "open"})
        for _ in range(STEPS):
            with suppress(RuleError):
                carry_out(pick, player, random_action(pick, player.blocks))
                done += 1
    assert done


@pytest.mark.parametrize(("game_id", "name", "value"), EDITS)
def test_an_edit_is_refused_by_name_or_everything_runs(game_id, name, value):
    try:
        numbers = with_number(PINNED[game_id], name, value)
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
        for detail in library.ask(calculator.id, calculator.example)["details"]:
            assert library.ask(calculator.id, calculator.example, detail["id"])["blocks"]
    play(library, game, random.Random(f"{name}{len(parts(value))}"))
