"""Play: the roller and the sheet, cards between phones, the table's rules and the party."""

from functools import partial

from rules.ascension.numbers import Numbers
from rules.ascension.play import creation, party, roll_actions, sheet_actions, sheet_moves
from rules.ascension.play.calculator_inputs import calculator_inputs
from rules.ascension.play.cards import CARDS
from rules.ascension.play.everyday_rolls import everyday_rolls
from rules.ascension.play.sheet_view import play_view
from rules.ascension.play.state import GAME, Action, Hero, Offered, Roll, check_roll
from rules.ascension.play.table import our_table
from rules.ascension.play.upgrade import UPGRADES
from rules.core.game import Game
from rules.core.play import Sheet, Tool
from rules.core.play.card_page import card_tool
from rules.core.play.cards import put_away
from rules.core.play.party import party_tool


def _character_tool(n: Numbers) -> partial[Tool]:
    actions: list[Action] = [*roll_actions.ACTIONS, *sheet_actions.ACTIONS, put_away()]
    return partial(Tool, actions=actions, view=play_view, numbers=n, after=sheet_moves.tidy)


def build_roller(n: Numbers) -> Tool:
    return _character_tool(n)(
        id="ascension-roll",
        page="roll",
        title="Roll a check",
        summary="Tap a die to roll it. With a character, the sheet keeps itself.",
        everyday=everyday_rolls(n),
    )


def build_tools(game: Game, n: Numbers) -> tuple[Tool, ...]:
    roller, tool = build_roller(n), _character_tool(n)
    table = our_table(game)
    return (
        roller,
        tool(
            id="ascension-sheet",
            page="sheet",
            title="Character sheet",
            summary="Your dice, Arete, Techne and truths, kept up to date as you roll.",
        ),
        card_tool(roller, (*CARDS, table.card)),
        table.tool(n),
        party_tool(
            GAME,
            n,
            actions=party.ACTIONS,
            row=party.row,
            above=party.above,
            below=party.below,
            cards=CARDS,
        ),
    )


def build_sheet(n: Numbers) -> Sheet:
    return Sheet(
        tool="ascension-sheet",
        numbers=n,
        kinds=creation.KINDS,
        character=Hero,
        roll=Roll,
        check_roll=check_roll,
        row=Offered,
        create=creation.create,
        fields=(creation.constellation_field(),),
        inputs=calculator_inputs,
        public=party.PUBLIC,
        on_board=party.on_board,
        upgrades=UPGRADES,
    )
