"""The rollers' and sheets' requests."""

from rules import saves
from rules.bridge import library_of
from rules.bridge.saves import check
from rules.core.blocks import Inputs, Json
from rules.core.dice import Faces, ShownDie
from rules.core.play import Sheet, acting
from rules.core.play.state import Context, Other, TableRules, new_state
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


def _sheet_at(game: str, table: TableRules | None) -> tuple[Sheet, Context]:
    played, context = acting.at_table(
        library_of(game).game(game), {"table": table} if table else {}
    )
    return played.sheet or saves.sheet_of(game), context


def create(game: str, values: Inputs, table: TableRules | None = None) -> Json:
    return new_state(_sheet_at(game, table)[0].create(values))


def inputs(
    calculator: str,
    stored: Json,
    others: list[Json] | None = None,
    asked: Inputs | None = None,
    picked: Inputs | None = None,
    table: TableRules | None = None,
) -> Json:
    sheet, context = _sheet_at(stored["game"], table)
    # The page has checked the others, and left out any that cannot be opened.
    context["me"], context["others"] = (
        stored["id"],
        {
            each["id"]: Other(state=each["state"], shared=each.get("shared", {}).get("at", ""))
            for each in others or ()
        },
    )
    character = check(stored)["state"]["character"]
    given, notes, picks, *_ = sheet.offer(
        character, calculator, (asked or {}) | (picked or {}), context
    )
    return {"inputs": given, "notes": list(notes), "picks": [pick.describe() for pick in picks]}
