"""Play as a pure step: a state and an action give a new state, events and a view.

A state is `{"character": ... or None, "roll": ... or None}`, and a game's tools share it. An
action is `{"type": ..., "values": {input: text}, ...}`; the type "open" only draws the state.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from rules.core.blocks import Block, Json
from rules.core.dice import Dice, Faces
from rules.core.errors import Refusal, RuleError, quoted
from rules.core.inputs import Field, Option, Text, read_values
from rules.core.wording import listed
from rules.core.work import Work


class Turn:
    """One action in progress, on its own copy of the state: an error leaves nothing changed."""

    def __init__(self, state: Json, action: Mapping[str, Any], dice: Dice) -> None:
        self.state = state
        self.action = action
        self.dice = dice
        self.events: list[Json] = []

    def read(self, fields: Iterable[Field]) -> dict[str, Any]:
        """The form's values. A page also sends the table's remembered switches among them."""
        return read_values(fields, self.action.get("values", {}))

    def log(self, text: str, kind: Literal["roll", "change"] = "change") -> None:
        self.events.append({"kind": kind, "text": text})

    def refuse(self, reason: str, overrule: str = "The GM allows it") -> None:
        """Stop here, unless the table has overruled this very reason."""
        if reason not in self.action.get("overruled", ()):
            raise Refusal(reason, overrule=overrule)
        self.log(f"{overrule}. Overruled: {reason}")


class Tool(NamedTuple):
    """A roller or a sheet. Its page is `<game>/<page>/`."""

    id: str
    page: str
    title: str
    summary: str
    actions: Mapping[str, Callable[[Turn], None]]
    view: Callable[[Json], Sequence[Block]]
    # A sentence for each button `key`, asked for after the view is drawn so no roll waits on it.
    advice: Callable[[Json], Mapping[str, str] | Work[Mapping[str, str]]] | None = None

    def act(self, state: Json | None, action: Mapping[str, Any], faces: Faces | None) -> Json:
        turn = Turn({"character": None, "roll": None, **deepcopy(state or {})}, action, Dice(faces))
        kind = action.get("type")
        if kind != "open":
            if not isinstance(kind, str) or kind not in self.actions:
                known = listed(self.actions)
                raise RuleError(f"There is no action {quoted(kind)}; the actions are {known}.")
            self.actions[kind](turn)
        turn.dice.check_all_used()
        view = {"blocks": list(self.view(turn.state))}
        return {"state": turn.state, "events": turn.events, "view": view}


class Sheet(NamedTuple):
    """How a game keeps characters. A character is a JSON object with a `kind` and a `name`."""

    # The id of the tool that shows the sheet.
    tool: str
    kinds: tuple[Option, ...]
    # From a kind and a name.
    create: Callable[[str, str], Json]
    # Raises RuleError unless a stored state has a sound shape. It ignores today's game numbers.
    validate: Callable[[Any], None]
    # The inputs that a character gives to a calculator, by the calculator's id.
    inputs: Callable[[Json, str], Mapping[str, str]]
    # By save format: turns a state of that format into one of the next.
    upgrades: Mapping[int, Callable[[Json], Json]] = MappingProxyType({})
    # What a new character is asked, besides its kind.
    fields: tuple[Field, ...] = (Text("name", "Name"),)
