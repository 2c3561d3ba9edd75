"""One roll played to its end with nobody to ask, for the command and for bots."""

from collections.abc import Mapping
from typing import TypedDict

from rules.core.blocks import Form
from rules.core.dice import Dice, Faces
from rules.core.errors import Refusal, RuleError
from rules.core.play.controls import forms_in, result_in
from rules.core.play.request import OPEN
from rules.core.play.state import Context, TableRules
from rules.core.play.tool import StepResult, Tool
from rules.core.play.turn import ROLL_ANYWAY
from rules.core.wording import listed


class FinishedRoll(TypedDict):
    chat: str
    # `choices` holds the label of each move that was chosen for the player.
    choices: list[str]
    step: StepResult


def roll_form_of(tool: Tool) -> Form:
    """Gives the roll form as it opens with no character."""
    forms = forms_in(tool.view(tool.turn(None, {"type": OPEN}, Dice(()), {})))
    form = next((each for each in forms if each.get("linked")), None)
    if form is None:
        raise RuleError("This game has no roller.")
    return form


def _first_step(
    tool: Tool, inputs: Mapping[str, object], dice: Dice, context: Context
) -> StepResult:
    form = roll_form_of(tool)
    action = {"type": form["buttons"][0]["action"]["type"], "values": inputs}
    usual = {field["name"]: field["default"] for field in form["fields"]}
    while True:
        turn = tool.turn(None, action, dice, context)
        try:
            step = tool.step(turn)
        except Refusal as refusal:
            if refusal.overrule != ROLL_ANYWAY:
                raise
            action["overruled"] = [*turn.request.overruled, str(refusal)]
            continue
        for name, value in turn.inputs.items():
            if name not in turn.names_read and str(value) not in ("", usual.get(name)):
                used = listed(name for name in usual if name in turn.names_read)
                raise RuleError(f"This roll has no use for {name}; it takes {used}.", field=name)
        return step


def play_out(
    tool: Tool,
    inputs: Mapping[str, object],
    faces: Faces | None = None,
    table: TableRules | None = None,
) -> FinishedRoll:
    """Rolls with no character, and takes the move likeliest to pass wherever one must be chosen."""
    dice, context = Dice(faces), Context(table=table) if table else Context()
    step, choices = _first_step(tool, inputs, dice, context), list[str]()
    while True:
        shown = result_in(step["view"]["blocks"])
        offered = (b for form in forms_in([shown] if shown else []) for b in form["buttons"])
        move = next((button for button in offered if button.get("likeliest")), None)
        if move is None:
            dice.check_all_used()
            chat = shown.get("chat", "") if shown else ""
            return FinishedRoll(chat=chat, choices=choices, step=step)
        choices.append(move["label"])
        step = tool.step(tool.turn(step["state"], move["action"], dice, context))
