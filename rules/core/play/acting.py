"""The way in to play, for the browser and for bots: nothing that they give is taken on trust."""

from collections.abc import Mapping
from typing import cast

from rules.core import house_rules
from rules.core.blocks import Json
from rules.core.dice import Dice, Faces, ShownDice, ShownDie
from rules.core.game import Game
from rules.core.library import Library
from rules.core.play.controls import Forecast
from rules.core.play.sheet import Sheet, validate_state, with_format_3_keys
from rules.core.play.state import Context, new_state
from rules.core.play.tool import StepResult, Tool
from rules.core.shape import check_shape, misshapen
from rules.core.work import Work, as_work, within_time_limit


def at_table(game: Game, context: Context) -> tuple[Game, Context]:
    """Returns the game under its house rules, and a context with only those that still work."""
    table = context.get("table")
    if not table or not table.get("numbers"):
        return game, context
    sound, _ = house_rules.checked(game, table["numbers"])
    return house_rules.game_under(game, sound), {
        **context,
        "table": {**table, "numbers": sound},
    }


def _validate(sheet: Sheet | None, state: Mapping[str, object]) -> None:
    if sheet:
        sheet.validate(state)
    else:
        validate_state(state, object, object)


def _whole_state(sheet: Sheet | None, state: object) -> Json:
    if not isinstance(state, Mapping | None):
        misshapen("state", "an object")
    whole = dict(state or {})
    # A roll with no character is kept in its tab, and so can outlast an update.
    if "kept" in whole:
        whole = sheet.upgraded(whole, 2) if sheet else with_format_3_keys(whole)
    whole = {**new_state(), **whole}
    _validate(sheet, whole)
    return whole


def _prepared(
    library: Library, tool_id: str, context: Context | None
) -> tuple[Tool, Sheet | None, Context]:
    tool = library.tool(tool_id)
    if isinstance(context, Mapping):
        context = cast(Context, {key: part for key, part in context.items() if part is not None})
    context = {} if context is None else context
    check_shape(context, Context, "setting")
    game, at = at_table(library.game_of(tool), context)
    # "Our table" keeps a house rule that no longer works, so as to name it.
    if tool.plays != "table":
        context = at
    tool, sheet = next(each for each in game.tools if each.id == tool.id), game.sheet
    others = context.get("others", {}).items()
    whole = {key: other | {"state": _whole_state(sheet, other["state"])} for key, other in others}
    if sheet and "table" in context:
        sheet.validate_rows(context["table"]["rows"])
    return tool, sheet, {**context, "others": whole}


def take_step(
    tool: Tool, sheet: Sheet | None, state: object, action: object, dice: Dice, context: Context
) -> StepResult:
    """Plays one step, which must begin and end in a sound state and use every face given."""
    result = tool.step(tool.turn(_whole_state(sheet, state), action, dice, context))
    dice.check_all_used()
    for change in (result, *result.get("others", {}).values()):
        if change["events"]:
            _validate(sheet, change["state"])
    return result


def act(
    library: Library,
    tool_id: str,
    state: object,
    action: object,
    faces: Faces | None = None,
    context: Context | None = None,
    shown: list[ShownDie] | None = None,
) -> Json:
    """`faces` are real dice. `shown` are dice that a page has thrown, and stand in their place."""
    tool, sheet, context = _prepared(library, tool_id, context)
    check_shape(shown or [], list[ShownDie], "shown")
    dice = ShownDice(shown) if shown else Dice(faces)
    result = take_step(tool, sheet, state, action, dice, context)
    return {**result, "view": library.linked(dict(result["view"]))}


def forecast(
    library: Library, tool_id: str, state: object, action: object, context: Context
) -> Work[Json]:
    """Says what a form would do with these inputs. It rolls nothing and changes nothing."""
    tool, sheet, context = _prepared(library, tool_id, context)
    turn = tool.turn(_whole_state(sheet, state), action, Dice(()), context)
    foresee = tool.action(turn.request.type).forecast
    work = as_work(foresee(turn) if foresee else Forecast(blocks=[]))
    foreseen = yield from within_time_limit(work) if turn.house_rules else work
    return library.linked(dict(foreseen))
