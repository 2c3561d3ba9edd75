"""What a page tells its script about a roller or a sheet."""

from functools import cache
from typing import Literal, TypedDict

from macros.mistakes import reported
from macros.pages.house_rules_spec import what_if_page
from rules import act, library, saves
from rules.core.blocks import View
from rules.core.inputs import FieldSpec, OptionSpec


class PlayView(View):
    seen: str


class SheetSpec(TypedDict):
    kinds: list[OptionSpec]
    fields: list[FieldSpec]
    page: str
    format: str
    version: int
    state_version: int
    largest: int


class ToolSpec(TypedDict):
    id: str
    game: str
    plays: Literal["character", "card", "table", "party"]
    view: str
    roller: str
    joins: bool
    whatIf: str | None
    sheet: SheetSpec | None
    opening: PlayView


@cache
def tool_spec(tool_id: str) -> ToolSpec:
    with reported(f"the tool {tool_id!r}"):
        tool = library.tool(tool_id)
        opening = act(tool_id, None, {"type": "open"})["view"]
    game = library.game_of(tool)
    sheet: SheetSpec | None = None
    if game.sheet:
        sheet = {
            "kinds": [{"value": kind.value, "label": kind.label} for kind in game.sheet.kinds],
            "fields": [field.describe() for field in game.sheet.fields],
            "page": library.page_of(library.tool(game.sheet.tool)),
            "format": saves.FORMAT,
            "version": saves.VERSION,
            "state_version": game.sheet.version,
            "largest": saves.LARGEST_FILE,
        }
    return {
        "id": tool.id,
        "game": game.id,
        "plays": tool.plays,
        # Tools that draw the same view can show each other's last one.
        "view": next(each.id for each in game.tools if each.view is tool.view),
        # From a tool with no roll form, a button that fills one in leads to this page.
        "roller": library.page_of(game.tools[0]),
        # Whether the tool's page holds the form for joining a Discord channel.
        "joins": tool is next((t for t in game.tools if t.plays == "table"), game.tools[0]),
        "whatIf": what_if_page(game),
        "sheet": sheet,
        "opening": opening,
    }
