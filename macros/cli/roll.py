"""`moonrise roll`: one roll, played to its end, as its line for chat."""

import json
from collections.abc import Sequence

from macros.cli.terminal import read_inputs
from rules import RuleError, library
from rules.core.errors import FacesNeeded
from rules.core.house_rules import game_under, split_changed_numbers
from rules.core.play.autoplay import play_out
from rules.core.play.state import TableRules
from rules.core.wording import counted


def run(words: Sequence[str], faces: str | None, *, as_json: bool) -> str:
    published = library.game(words[0])
    changed_numbers, inputs = split_changed_numbers(read_inputs(words[1:]))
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
