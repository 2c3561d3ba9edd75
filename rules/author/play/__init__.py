"""The tools of an author's game: the roller and sheet, cards, the table's rules and the party."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.author.chances import Chances
from rules.author.fields import SheetField
from rules.author.play.roller import Roller
from rules.author.play.sheet import SheetView
from rules.author.play.state import PC, RollInHand, Scene
from rules.core.blocks import Block
from rules.core.game import Game
from rules.core.play import Tool
from rules.core.play.card_page import card_tool
from rules.core.play.party import party_tool
from rules.core.play.table import OurTable


def build_tools(
    game: Game, chances: Mapping[str, Chances], fields: Sequence[SheetField]
) -> list[Tool]:
    roller, sheet = Roller(game, chances) if chances else None, SheetView(fields)

    def view(scene: Scene) -> list[Block]:
        rolling = roller.view(scene) if roller else []
        if scene.character is None:
            return rolling
        return [*sheet.tracks(scene, scene.character), *rolling, sheet.rest(scene, scene.character)]

    actions = [*(roller.actions if roller else ()), *(sheet.actions if fields else ())]
    tool = partial(Tool, actions=actions, view=view, numbers=game.numbers)
    tools = []
    if roller:
        summary = "Roll the dice, with your chance shown first."
        named = partial(tool, id=f"{game.id}-roll", page="roll", title="Roll", summary=summary)
        tools.append(named(everyday=roller.everyday()))
    if fields:
        summary = "Your character, kept up to date as you play."
        tools.append(
            tool(id=f"{game.id}-sheet", page="sheet", title="Character sheet", summary=summary)
        )
    table = OurTable[object, PC, RollInHand](game)
    tools += [card_tool(tools[0], (table.card,)), table.tool(game.numbers)]
    if fields:
        tools.append(party_tool(game.id, game.numbers, row=sheet.board_row))
    return tools
