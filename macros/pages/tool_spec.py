"""What a page tells its script about a roller or a sheet."""

from macros.mistakes import reported
from rules import library, saves
from rules.core.blocks import Json


def tool_spec(tool_id: str) -> Json:
    with reported(f"the tool {tool_id!r}"):
        tool = library.tool(tool_id)
        opening = library.act(tool_id, None, {"type": "open"})["view"]
    game = library.game_of(tool)
    sheet = game.sheet and {
        "kinds": [{"value": kind.value, "label": kind.label} for kind in game.sheet.kinds],
        "fields": [field.describe() for field in game.sheet.fields],
        "page": library.page_of(library.tool(game.sheet.tool)),
        "here": game.sheet.tool == tool.id,
        "format": saves.FORMAT,
        "version": saves.VERSION,
        "largest": saves.LARGEST_FILE,
    }
    return {
        "id": tool.id,
        "game": game.id,
        "page": library.page_of(tool),
        "advises": tool.advice is not None,
        "sheet": sheet,
        "opening": opening,
    }
