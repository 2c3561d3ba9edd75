"""What the build tells an author about their rolls."""

import runpy
from dataclasses import replace

import pytest

from macros import mistakes, roll_checks
from macros.project import BuildError, project
from macros.roll_checks import check_rolls
from tests.author.lantern import GAME

GAME_PY = """import datetime, itertools, os, random, secrets, time
from rules.author import Game, Number, roll
calls = itertools.count()

@roll("Leap", Number("pool", "Dice", "2", low=1, high={high}), outcomes=("Fall", "Land"))
def leap(n, dice, pool):
    thrown = dice.pool(pool, 10)
    if {when}:
        {then}
    return "Fall"

GAME = Game(id="leap", title="Leap", rolls=(leap,))
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    authors = replace(project(), config_file=tmp_path / "mkdocs.yml")
    monkeypatch.setattr(mistakes, "project", lambda: authors)

    def checked(then, when="pool == 4 and thrown.count(10) == 4", high=5):
        path = tmp_path / "game.py"
        path.write_text(GAME_PY.format(then=then, when=when, high=high))
        return check_rolls(runpy.run_path(str(path))["GAME"])

    return checked


def test_a_sound_game_has_nothing_to_be_told():
    assert check_rolls(GAME) == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("return 'Soar'", "returned 'Soar', and must return 'Fall' or 'Land'"),
        ("return", "returned None"),
        ("random.random()", "randomness or a clock of its own"),
        ("random.choice([1, 2])", "randomness"),
        ("secrets.randbelow(6)", "randomness"),
        ("os.urandom(1)", "randomness"),
        ("time.sleep(60)", "clock"),
        ("datetime.datetime.now()", "clock"),
        ("dice.pool(1 - pool, 6)", "0 to 200 dice, not -3"),
        ("dice.change('stress', 1)", "takes a Track or a Rating"),
        ("pool / 0", "division by zero"),
    ],
)
def test_a_mistake_on_a_rare_branch_is_refused_with_its_line(check, line, words):
    with pytest.raises(BuildError, match=f"(?s)the roll “Leap”.*{words}.*game.py, line 9"):
        check(line)


def test_a_function_that_does_not_end_is_stopped(check, monkeypatch):
    monkeypatch.setattr(roll_checks, "DEADLINE_SECONDS", 0.3)
    with pytest.raises(BuildError, match=r"(?s)still running after.*game.py, line 9"):
        check("while thrown.count(10): pass", when="pool")


def test_a_function_that_remembers_earlier_calls_is_refused(check):
    with pytest.raises(BuildError, match="keep nothing between calls"):
        check("return 'Land'", when="next(calls) % 2")


def test_the_inputs_that_are_too_slow_are_named(check):
    (warning,) = check("thrown.faces", when="pool > 16", high=40)
    assert "“Leap” are too much work with pool=17 or more" in warning
