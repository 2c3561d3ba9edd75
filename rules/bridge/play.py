"""The rollers' and sheets' requests."""

from rules import load_game, saves
from rules.bridge import library_of
from rules.core.blocks import Inputs, Json
from rules.core.dice import Faces, ShownDie
from rules.core.play import acting
from rules.core.play.state import Context, TableRules, new_state
from rules.core.work import Work


def act(
    game: str,
    tool: str,
    state: Json | None,
    action: Json,
    faces: Faces | None = None,
    context: Context | None = None,
    shown: list[ShownDie] | None = None,
) -> Json:
    return acting.act(library_of(game), tool, state, action, faces, context, shown)


def forecast(
    game: str, tool: str, state: Json | None, action: Json, context: Context
) -> Work[Json]:
    return acting.forecast(library_of(game), tool, state, action, context)


def create(game: str, values: Inputs, table: TableRules | None = None) -> Json:
    played, _ = acting.at_table(load_game(game), {"table": table} if table else {})
    return new_state((played.sheet or saves.sheet_of(game)).create(values))
