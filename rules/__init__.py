"""The rules of every game on the site: the one source of its text, tables, odds and rolls."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from rules.core import addresses
from rules.core.blocks import Json
from rules.core.errors import RulebookError, RuleError
from rules.core.game import Game
from rules.core.library import Library

if TYPE_CHECKING:
    from rules.core.dice import Faces
    from rules.core.play.state import Context

# Each name is a package here with a `GAME`, and a folder of pages. `use_games` replaces them.
GAMES = [
    "relics",
    "ascension",
]

# `library` holds every game. It loads on first use, as a browser imports only the game it shows.
library: Library
_modules: dict[str, str] = {}


def use_games(modules: Mapping[str, str], root_game: str = "") -> None:
    """Answer for a project's games. `modules` names the module that holds each `GAME`, by id."""
    GAMES[:] = modules
    _modules.update(modules)
    addresses.root_game = root_game
    _library.cache_clear()


def game_module(name: str) -> str:
    return _modules.get(name, f"rules.{name}")


def load_game(name: str) -> Game:
    game: Game = import_module(game_module(name)).GAME
    return game


@cache
def _library() -> Library:
    return Library(map(load_game, GAMES))


def __getattr__(name: str) -> object:
    if name == "saves":
        return import_module("rules.saves")
    if name != "library":
        raise AttributeError(f"module 'rules' has no attribute {name!r}")
    try:
        return _library()
    except AttributeError as error:
        # Python would take this to mean that there is no `library`, and hide the mistake.
        raise RulebookError(str(error)).with_traceback(error.__traceback__) from None


def ask(calculator: str, inputs: Mapping[str, object], detail: str = "") -> Json:
    """Returns a calculator's answer, or one of its details. Bad input raises RuleError."""
    return _library().ask(calculator, inputs, detail)


def act(
    tool: str,
    state: Json | None,
    action: Mapping[str, object],
    faces: "Faces | None" = None,
    setting: "Context | None" = None,
) -> Json:
    """Plays one step, and returns the new `state`, its `events` and its `view`."""
    # A calculator in the browser does without all of play.
    from rules.core.play import acting

    return acting.act(_library(), tool, state, action, faces, setting)


__all__ = ["GAMES", "RuleError", "act", "ask", "library"]
