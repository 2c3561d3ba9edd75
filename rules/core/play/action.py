"""An action is declared once. Its button, its form, its forecast and its step follow from that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from rules.core.blocks import Button, Form, Json, Look, trimmed
from rules.core.inputs import Field, Switch
from rules.core.play.controls import Forecast
from rules.core.play.state import C, R
from rules.core.play.turn import N, Scene, Turn
from rules.core.work import Work

# A roll form has one drawer, whatever panels its inputs have in a calculator.
DRAWER = "More options"
TABLES_OWN = "Your table’s own number."


@dataclass(eq=False, repr=False)
class Action(Generic[N, C, R]):
    """One thing that a player can do. `apply` reads its `fields` from the turn, and makes the move.

    A tool lists its actions, and its view draws each with `form` or `button`. One that `copies`
    does little but make a card, so the tap that sends it also copies that card. It refuses any
    input but its `fields` and those that it `carries`, which have no control of their own.
    """

    id: str
    label: str
    apply: Callable[[Turn[N, C, R]], None]
    fields: Sequence[Field] | Callable[[Scene[N, C, R]], Sequence[Field]] = ()
    forecast: Callable[[Turn[N, C, R]], Forecast | Work[Forecast]] | None = None
    copies: bool = False
    carries: Iterable[str] | Callable[[Scene[N, C, R]], Iterable[str]] = ()

    def fields_in(self, scene: Scene[N, C, R]) -> Sequence[Field]:
        return self.fields(scene) if callable(self.fields) else self.fields

    def input_names(self, scene: Scene[N, C, R]) -> list[str]:
        carried = self.carries(scene) if callable(self.carries) else self.carries
        return [*(field.name for field in self.fields_in(scene)), *carried]

    def sending(self, **inputs: object) -> Json:
        return {"type": self.id, **inputs}

    def button(
        self, label: str = "", hint: str = "", *, primary: bool = False, **inputs: object
    ) -> Button:
        whole = Button(label=label or self.label, action=self.sending(**inputs), hint=hint)
        whole |= {"primary": primary, "copies": self.copies}
        return trimmed(whole, "hint", "primary", "copies")

    def form(
        self,
        scene: Scene[N, C, R],
        buttons: Iterable[Button] | None = None,
        *,
        values: Mapping[str, str] | None = None,
        look: Look = "",
        name: str = "",
    ) -> Form:
        row = [self.button()] if buttons is None else buttons
        block = form(scene, name or self.id, self.fields_in(scene), row, values=values, look=look)
        return block | {"forecast": self.id} if self.forecast else block

    def roll_form(
        self,
        scene: Scene[N, C, R],
        buttons: Iterable[Button] | None = None,
        *,
        values: Mapping[str, str] | None = None,
        look: Look = "",
    ) -> Form:
        """Draws the form that starts a roll. It goes back to the inputs that the last roll kept."""
        row = [self.button(primary=True)] if buttons is None else buttons
        shown = scene.last_inputs(self.fields_in(scene)) if values is None else values
        return self.form(scene, row, values=shown, look=look) | {"rolls": True, "linked": True}


def form(
    scene: Scene[N, C, R],
    name: str,
    fields: Iterable[Field],
    buttons: Iterable[Button],
    *,
    values: Mapping[str, str] | None = None,
    look: Look = "",
) -> Form:
    """Inputs start from `values`, or else from what the table has settled."""
    shown, described = {}, []
    for field in fields:
        if values and field.name in values:
            shown[field.name] = values[field.name]
        settled = "" if isinstance(field, Switch) or field.name in shown else scene.settled(field)
        if settled:
            shown[field.name] = settled
        hint = TABLES_OWN if settled else field.hint
        described.append(replace(field, hint=hint, panel=field.panel and DRAWER).describe())
    block = Form(type="form", name=name, fields=described, buttons=[*buttons], values=shown)
    return trimmed(block | {"look": look}, "look")
