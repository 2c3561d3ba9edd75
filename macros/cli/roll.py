"""`moonrise roll`: one roll, played to its end, as its line for chat."""

import json
from collections.abc import Sequence

from macros.cli.terminal import read_inputs
from rules import RuleError, author, library
from rules.author.rolls import WHICH_ROLL
from rules.core.errors import FacesNeeded
from rules.core.game import Game
from rules.core.house_rules import game_under, split_changed_numbers
from rules.core.inputs import fold
from rules.core.play.autoplay import play_out
from rules.core.play.state import TableRules
from rules.core.wording import counted


def _game_and_inputs(words: Sequence[str]) -> tuple[Game, Sequence[str]]:
    """One of an author's rolls may be named after its game, or in its place."""
    for game in library.games.values():
        rest = words[1:] if fold(words[0]) == fold(game.id) else words
        rolls = [roll.id for roll in game.rolls] if isinstance(game, author.Game) else []
        if rest and fold(rest[0]) in rolls:
            return game, [f"{WHICH_ROLL}={rest[0]}", *rest[1:]] if rolls[1:] else rest[1:]
    return library.game(words[0]), words[1:]


def run(words: Sequence[str], faces: str | None, *, as_json: bool) -> str:
    published, words = _game_and_inputs(words)
    changed_numbers, inputs = split_changed_numbers(read_inputs(words))
    game = game_under(published, changed_numbers)
    table = TableRules(values={}, rows=[], numbers=dict(game.changed_numbers))
    if not game.tools:
        raise RuleError(f"{game.title} has no roller.")
    try:
        played = play_out(game.tools[0], inputs, faces, table)
    except FacesNeeded as short:
        more = f"{counted(short.count, 'more face')} of a d{short.sides}"
        raise RuleError(f"This roll goes on: add {more} to --faces.") from None
    chat, choices = played["chat"], played["choices"]
    if as_json:
        roll = played["step"]["state"]["roll"]
        return json.dumps(
            {"game": game.id, "chat": chat, "choices": choices, "roll": roll}, indent=1
        )
    return "\n".join([chat, *(f"Chosen for you, as likeliest to pass: {c}" for c in choices)])
