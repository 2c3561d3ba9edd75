"""One roll played to its end with nobody to ask, for the command and for bots."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from rules.core.blocks import Result
from rules.core.dice import Dice, Faces
from rules.core.errors import Refusal, RuleError, quoted
from rules.core.inputs import fold
from rules.core.play.controls import Form, forms_in
from rules.core.play.tool import StepResult, Tool
from rules.core.play.turn import ROLL_ANYWAY
from rules.core.wording import listed


class FinishedRoll(TypedDict):
    chat: str
    # The label of each move that was chosen for the player.
    choices: list[str]
    step: StepResult


def _roll_form(tool: Tool) -> Form:
    forms = forms_in(tool.act(None, {"type": "open"})["view"]["blocks"])
    return next(form for form in forms if form.get("linked"))


def _named(form: Form, inputs: Mapping[str, object]) -> dict[str, object]:
    """A form's inputs, and those that its buttons carry. Any other is a slip of the keys."""
    carried: Iterable[str] = (key for b in form["buttons"] for key in b.get("action", ()))
    known = [*(key for key in carried if key not in ("type", "seen"))]
    names = {fold(name): name for name in (*known, *(field["name"] for field in form["fields"]))}
    for key in inputs:
        if fold(key) not in names:
            raise RuleError(
                f"There is no input {quoted(key)}; the inputs are {listed(names.values())}."
            )
    return {names[fold(key)]: value for key, value in inputs.items()}


def play_out(tool: Tool, inputs: Mapping[str, object], faces: Faces | None = None) -> FinishedRoll:
    """Rolls with no character, and takes the move likeliest to pass wherever one must be chosen."""
    form, dice = _roll_form(tool), Dice(faces)
    action = {"type": form["buttons"][0]["action"]["type"], "values": _named(form, inputs)}
    try:
        step = tool.step(None, action, dice, {})
    except Refusal as refusal:
        if refusal.overrule != ROLL_ANYWAY:
            raise
        step = tool.step(None, action | {"overruled": [str(refusal)]}, dice, {})
    choices: list[str] = []
    while True:
        card: Result = next(b for b in step["view"]["blocks"] if b["type"] == "result")
        offered = (button for form in forms_in([card]) for button in form["buttons"])
        move = next((button for button in offered if button.get("likeliest")), None)
        if move is None:
            dice.check_all_used()
            return FinishedRoll(chat=card.get("chat", ""), choices=choices, step=step)
        choices.append(move["label"])
        step = tool.step(step["state"], move["action"], dice, {})
