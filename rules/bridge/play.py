"""The rollers' and sheets' requests."""

from rules import saves
from rules.bridge import library_of
from rules.bridge.saves import check
from rules.core.blocks import Json
from rules.core.dice import Faces
from rules.core.play.state import Inputs, Other, Setting, new_state
from rules.core.work import Work


def act(
    game: str,
    tool: str,
    state: Json | None,
    action: Json,
    faces: Faces | None = None,
    setting: Setting | None = None,
) -> Json:
    library = library_of(game)
    step = library.tool(tool).act(state, action, faces, setting)
    return {**step, "view": library.linked(step["view"])}


def forecast(
    game: str, tool: str, state: Json | None, action: Json, setting: Setting
) -> Work[Json]:
    library = library_of(game)
    foreseen = yield from library.tool(tool).forecasting(state, action, setting)
    return library.linked(dict(foreseen))


def create(game: str, values: Inputs) -> Json:
    return dict(new_state(saves.sheet_of(game).create(values)))


def inputs(
    calculator: str, stored: Json, others: list[Json] | None = None, asked: Inputs | None = None
) -> Inputs:
    # The page has checked the others, and left out any that cannot be opened.
    cast = {
        each["id"]: Other(state=each["state"], shared=each.get("shared", {}).get("at", ""))
        for each in others or ()
    }
    setting = Setting(me=stored["id"], others=cast)
    sheet = saves.sheet_of(stored["game"])
    return sheet.inputs(check(stored)["state"]["character"], calculator, asked, setting)
