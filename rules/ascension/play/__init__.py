"""The roller and the character sheet. They share one state and one set of actions."""

from functools import partial

from rules.ascension.numbers import Numbers
from rules.ascension.play import sheet_view
from rules.ascension.play.advice import advice
from rules.ascension.play.character import calculator_inputs, create
from rules.ascension.play.check import check_in
from rules.ascension.play.check_actions import check_actions
from rules.ascension.play.result import result_card
from rules.ascension.play.roll_form import roll_form
from rules.ascension.play.sheet_actions import sheet_actions
from rules.ascension.play.state import validate
from rules.core.blocks import Block, Json, note
from rules.core.inputs import Option
from rules.core.play import Sheet, Tool


def _roller_view(n: Numbers, state: Json) -> list[Block]:
    check, character = check_in(n, state), state["character"]
    blocks = [roll_form(n, state), *([result_card(check)] if check else [])]
    if character:
        blocks += [sheet_view.arete_section(n, character), sheet_view.techne_section(n, character)]
    return blocks


def _sheet_view(n: Numbers, state: Json) -> list[Block]:
    character = state["character"]
    if character is None:
        return [note("Create a character to keep their dice, Arete and Techne here.")]
    return [
        sheet_view.key_values(character),
        *_roller_view(n, state),
        sheet_view.sacrifice_section(n, character),
        sheet_view.truths_section(character),
        sheet_view.details_section(character),
        sheet_view.dice_section(n, character),
    ]


def build_tools(n: Numbers) -> tuple[Tool, Tool]:
    tool = partial(Tool, actions=check_actions(n) | sheet_actions(n), advice=partial(advice, n))
    return (
        tool(
            id="ascension-roll",
            page="roll",
            title="Roll a check",
            summary="Tap a die to roll it. Boosts, taking half and Second Wind follow.",
            view=partial(_roller_view, n),
        ),
        tool(
            id="ascension-sheet",
            page="sheet",
            title="Character sheet",
            summary="Your dice, Arete, Techne and truths, kept up to date as you roll.",
            view=partial(_sheet_view, n),
        ),
    )


def build_sheet(n: Numbers) -> Sheet:
    return Sheet(
        tool="ascension-sheet",
        kinds=(Option("character", "Character"),),
        create=partial(create, n),
        validate=validate,
        inputs=partial(calculator_inputs, n),
    )
