"""This runs inside the Python that a site ships, and uses each calculator, roll and sheet once.

It may import only what the site has. `first_failure` is its way in, from macros/bundle/trial.py.
"""

import json
from collections import ChainMap
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from traceback import walk_tb
from typing import TypedDict

import rules
from rules.core.blocks import Json
from rules.core.game import Game


class Failure(TypedDict):
    subject: str
    error: str
    message: str
    # The traceback, innermost first: each file's path in the bundle, with a line.
    places: list[tuple[str, int]]


def _ask(calculator: str) -> None:
    example = rules.library.calculator(calculator).example
    # A question that is too much work is refused in a sentence, which is no failure.
    with suppress(rules.RuleError):
        for detail in rules.ask(calculator, example).get("details", ()):
            rules.ask(calculator, example, detail["id"])


def _play(game: Game, tool: str, state: Json | None) -> None:
    """Opens a tool, and rolls if it has a roll form. The rules may refuse, but not crash."""
    from rules.core.play.controls import forms_in

    opened = rules.act(tool, state, {"type": "open"})
    examples = ChainMap(*(dict(each.example) for each in game.calculators))
    for form in forms_in(opened["view"]["blocks"]):
        if form.get("linked") and "action" in form["buttons"][0]:
            required = (field["name"] for field in form["fields"] if field["default"] is None)
            values = {name: examples.get(name, "") for name in required}
            try:
                rules.act(tool, opened["state"], {**form["buttons"][0]["action"], "values": values})
            except rules.RuleError:
                continue


def _play_as(game: Game, character: Json) -> None:
    from rules.core.play.state import new_state

    for tool in game.tools:
        if tool.plays == "character":
            _play(game, tool.id, dict(new_state(character)))


def _use_everything() -> Iterator[str]:
    """Yields the name of each part just before it is used."""
    yield "the game"
    import_module("moonrise_site")
    for game in rules.library.games.values():
        for calculator in game.calculators:
            yield f"the calculator {calculator.id!r}"
            _ask(calculator.id)
        for tool in game.tools:
            yield f"the tool {tool.id!r}"
            _play(game, tool.id, None)
        if sheet := game.sheet:
            yield f"the sheet {sheet.tool!r}"
            for kind in sheet.kinds:
                _play_as(game, sheet.create({"kind": kind.value}))


def first_failure() -> str:
    """Returns a `Failure` as JSON, or null."""
    subjects: list[str] = []
    try:
        subjects.extend(_use_everything())
    except Exception as error:
        failure = Failure(
            subject=subjects[-1], error=type(error).__name__, message=str(error), places=[]
        )
        for frame, line in walk_tb(error.__traceback__):
            failure["places"].insert(0, (frame.f_code.co_filename, line))
        return json.dumps(failure)
    return "null"
