"""How a game keeps characters."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from rules.core.blocks import Json
from rules.core.dice import Dice
from rules.core.inputs import Choice, Field, Option, Text
from rules.core.play.state import C, Inputs, R, Sent, Setting, new_state
from rules.core.play.turn import N, Turn
from rules.core.shape import check_shape, misshapen

NAME = Text("name", "Name")
_NEW_NAME = Text("name", "Name", "")


class Sheet:
    def __init__(
        self,
        *,
        tool: str,
        numbers: N,
        kinds: tuple[Option, ...],
        character: Any,
        roll: Any,
        create: Callable[[Turn[N, C, R], str], C],
        inputs: Callable[[Turn[N, C, R], str], Inputs],
        fields: Sequence[Field] = (),
        check_roll: Callable[[R, str], None] = lambda roll, place: None,
        upgrades: Mapping[int, Callable[[Json], Json]] = MappingProxyType({}),
    ) -> None:
        # The id of the tool that shows the sheet.
        self.tool = tool
        self._numbers: Any = numbers
        self.kinds = kinds
        # The types of a character and of a roll. They are also the check on a save.
        self._shapes = {"character": character | None, "roll": roll | None}
        self._shapes |= {"kept": Inputs, "sent": list[Sent]}
        # What a sound roll must satisfy beyond its type.
        self._check_roll: Callable[[Any, str], None] = check_roll
        # From a kind, and the answers to `fields`. All of them can be skipped.
        self._create: Callable[[Any, str], Any] = create
        self.fields = (_NEW_NAME, *fields)
        # What a character gives to a calculator, by its id. The turn's inputs are the calculator's.
        self._inputs: Callable[[Any, str], Inputs] = inputs
        # By save format: turns a state of that format into one of the next.
        self.upgrades = upgrades

    def _turn(
        self, character: Any, values: Mapping[str, object], at: Setting
    ) -> Turn[Any, Any, Any]:
        return Turn(self._numbers, new_state(character), at, {"values": values}, Dice(()))

    def create(self, values: Mapping[str, object]) -> Json:
        turn = self._turn(None, values, {})
        kind = turn.read(Choice("kind", "Kind", self.kinds[0].value, options=self.kinds))
        character: Json = self._create(turn, kind)
        character["name"] = turn.read(_NEW_NAME) or "Unnamed"
        return character

    def inputs(
        self,
        character: Any,
        calculator: str,
        asked: Mapping[str, object] | None = None,
        setting: Setting | None = None,
    ) -> Inputs:
        """The sheet's true values, which may be beyond the calculator's limits."""
        return self._inputs(self._turn(character, asked or {}, setting or {}), calculator)

    def validate(self, state: Any) -> None:
        """Raises RuleError unless a stored state is sound. It ignores today's game numbers."""
        check_shape(state, dict[str, Any], "state")
        for key, shape in self._shapes.items():
            if key not in state:
                misshapen("state", f"an object with “{key}”")
            check_shape(state[key], shape, f"state.{key}")
        if state["roll"]:
            self._check_roll(state["roll"], "state.roll")
        for key, entries in (state["character"] or {}).items():
            listed = entries if isinstance(entries, list) else ()
            ids = [str(each["id"]) for each in listed if isinstance(each, dict) and "id" in each]
            if len(set(ids)) < len(ids):
                misshapen(f"state.character.{key}", "entries that each have their own id")
