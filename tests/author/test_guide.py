"""Each game in the guide's page on rolls gives what the comments on its commands say."""

import shlex

import pytest

from macros.cli import ask, roll
from macros.roll_checks import check_rolls
from rules.core.library import Library
from tests.support.guide import blocks

PAGE = "docs/guide/rolls.md"


@pytest.mark.parametrize(
    ("code", "commands"), [*zip(blocks(PAGE, "python"), blocks(PAGE, "sh"), strict=True)]
)
def test_a_recipe_does_what_it_says(monkeypatch, code, commands):
    exec(code, module := {"__name__": __name__})
    assert check_rolls(module["GAME"]) == []
    for command in (ask, roll):
        monkeypatch.setattr(command, "library", Library([module["GAME"]]))
    for line in commands.splitlines():
        typed, _, faces = line.partition("#")[0].partition("--faces")
        _, command, *words = shlex.split(typed)
        run, option = (ask.run, "") if command == "ask" else (roll.run, faces)
        assert line.partition("# ")[2] in run(words, option, as_json=False).splitlines()[0]
