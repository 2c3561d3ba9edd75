"""Play: the roller and the sheet, cards between phones, the table's rules and the party."""

from functools import partial

from rules.core.game import Game
from rules.core.play import Sheet, Tool
from rules.core.play.card_page import card_tool
from rules.core.play.cards import put_away
from rules.core.play.party import party_tool
from rules.core.play.table import OurTable
from rules.relics.numbers import Numbers
from rules.relics.play import creation, party, roll_actions, sheet_actions, state
from rules.relics.play.award_card import AWARD
from rules.relics.play.calculator_inputs import calculator_inputs
from rules.relics.play.cohort_card import COHORT_TEST
from rules.relics.play.cost_card import COST
from rules.relics.play.everyday_rolls import everyday_rolls
from rules.relics.play.sheet_view import afford_view, play_view
from rules.relics.play.state import GAME
from rules.relics.play.upgrade import UPGRADES


def _character_tool(n: Numbers) -> partial[Tool]:
    actions: list[state.Action] = [*roll_actions.ACTIONS, *sheet_actions.ACTIONS, put_away()]
    return partial(Tool, actions=actions, view=play_view, numbers=n, after=sheet_actions.tidy)


def build_roller(n: Numbers) -> Tool:
    return _character_tool(n)(
        id="relics-roll",
        page="roll",
        title="Growth roller",
        summary="Roll a Growth test, alone or as a Cohort. A character’s sheet keeps itself.",
        everyday=everyday_rolls(n),
    )


def build_tools(game: Game, n: Numbers) -> tuple[Tool, ...]:
    roller, tool = build_roller(n), _character_tool(n)
    table = OurTable[Numbers, state.PCOrCohort, state.Roll](game)
    return (
        roller,
        tool(
            id="relics-sheet",
            page="sheet",
            title="Growth sheet",
            summary="Track the Growth of a PC or a Cohort, in this browser.",
        ),
        tool(
            id="relics-growth",
            page="",
            title="Growth you can try",
            summary="Each growth that is open to your PC, with its chance.",
            view=afford_view,
        ),
        card_tool(roller, (AWARD, COST, COHORT_TEST, table.card)),
        table.tool(n),
        party_tool(
            GAME, n, actions=party.ACTIONS, row=party.row, above=party.above, below=party.below
        ),
    )


def build_sheet(n: Numbers) -> Sheet:
    return Sheet(
        tool="relics-sheet",
        numbers=n,
        kinds=creation.KINDS,
        character=state.PCOrCohort,
        roll=state.Roll,
        create=creation.create,
        fields=creation.fields(n),
        inputs=calculator_inputs,
        public=party.PUBLIC,
        on_board=party.on_board,
        upgrades=UPGRADES,
    )
