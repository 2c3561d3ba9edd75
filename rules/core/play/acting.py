"""The way in to play, for the browser and for bots: nothing that they give is taken on trust."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, cast

from rules.core import house_rules
from rules.core.blocks import Inputs, Json
from rules.core.dice import Dice, Faces, ShownDice, ShownDie
from rules.core.game import Game
from rules.core.library import Library
from rules.core.play.sheet import validate_state, with_format_3_keys
from rules.core.play.state import Context, new_state
from rules.core.play.tool import Tool
from rules.core.play.turn import HouseRules
from rules.core.shape import check_shape, misshapen
from rules.core.work import Work


class _Prepared(NamedTuple):
    game: Game
    tool: Tool
    state: Json
    context: Context


def at_table(game: Game, context: Context) -> tuple[Game, Context]:
    """The game under the table's house rules, and a context with only those that still work."""
    table = context.get("table")
    if not table or not table.get("numbers"):
        return game, context
    sound, _ = house_rules.checked(game, table["numbers"])
    return house_rules.game_under(game, sound), {
        **context,
        "table": {**table, "numbers": sound},
    }


def _read_house_rules(published: Game, changed_numbers: Inputs) -> HouseRules:
    sound, broken = house_rules.checked(published, changed_numbers)
    return HouseRules(sound, house_rules.described(published, sound), broken)


def _validate(game: Game, state: Mapping[str, object]) -> None:
    if game.sheet:
        game.sheet.validate(state)
    else:
        validate_state(state, object, object)


def _whole_state(game: Game, state: object) -> Json:
    if not isinstance(state, Mapping | None):
        misshapen("state", "an object")
    whole = dict(state or {})
    # A roll with no character is kept in its tab, and so can outlast an update.
    if "kept" in whole:
        whole = game.sheet.upgraded(whole, 2) if game.sheet else with_format_3_keys(whole)
    whole = {**new_state(), **whole}
    _validate(game, whole)
    return whole


def _prepared(library: Library, tool_id: str, state: object, context: Context | None) -> _Prepared:
    tool = library.tool(tool_id)
    if isinstance(context, Mapping):
        context = cast(Context, {key: part for key, part in context.items() if part is not None})
    context = {} if context is None else context
    check_shape(context, Context, "setting")
    game, at = at_table(library.game_of(tool), context)
    # "Our table" keeps a house rule that no longer works, so as to name it.
    if tool.plays != "table":
        context = at
    tool = next(each for each in game.tools if each.id == tool.id)
    others = context.get("others", {}).items()
    whole = {key: other | {"state": _whole_state(game, other["state"])} for key, other in others}
    if game.sheet and "table" in context:
        game.sheet.validate_rows(context["table"]["rows"])
    return _Prepared(game, tool, _whole_state(game, state), {**context, "others": whole})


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
    game, tool, whole, context = _prepared(library, tool_id, state, context)
    check_shape(shown or [], list[ShownDie], "shown")
    turn = tool.turn(whole, action, ShownDice(shown) if shown else Dice(faces), context)
    turn.read_house_rules = partial(_read_house_rules, library.game_of(library.tool(tool_id)))
    result = tool.step(turn, context)
    turn.dice.check_all_used()
    # Whatever a step leaves must open again.
    for change in (result, *result.get("others", {}).values()):
        if change["events"]:
            _validate(game, change["state"])
    return {**result, "view": library.linked(dict(result["view"]))}


def forecast(
    library: Library, tool_id: str, state: object, action: object, context: Context
) -> Work[Json]:
    _, tool, whole, context = _prepared(library, tool_id, state, context)
    return library.linked(dict((yield from tool.forecasting(whole, action, context))))
