"""A scene is what a view reads. A turn is a scene with one action under way."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, Generic, Literal, TypeVar, overload

from rules.core.dice import Dice
from rules.core.errors import Refusal, RuleError
from rules.core.inputs import Choice, Field, Number, Text, Toggle
from rules.core.play.state import C, Event, Inputs, R, Setting, State, TableRules, new_state

N = TypeVar("N")

GM_ALLOWS = "The GM allows it"
# Overrules a roll that is allowed, but is surely a mistake.
ROLL_ANYWAY = "Roll anyway"


def accepts(field: Field, text: object) -> bool:
    try:
        field.read(text)
    except RuleError:
        return False
    return True


class SheetDraft(Generic[C, R]):
    """One sheet's state, and what this step has done to it."""

    def __init__(self, sheet_id: str, state: Mapping[str, Any] | None, shared: str = "") -> None:
        self.id = sheet_id
        whole: Any = {**new_state(), **deepcopy(state or {})}
        self.state: State[C, R] = whole
        self.shared = shared
        self.events: list[Event] = []


class Scene(Generic[N, C, R]):
    """It holds copies, so that an error leaves nothing changed."""

    def __init__(self, n: N, state: Mapping[str, Any] | None, setting: Setting) -> None:
        self.n = n
        self.own = SheetDraft[C, R](setting.get("me", ""), state)
        self.state = self.own.state
        others = setting.get("others", {}).items()
        self.others = [SheetDraft[C, R](key, each["state"], each["shared"]) for key, each in others]
        self.table: TableRules = deepcopy(setting.get("table") or {"values": {}, "rows": []})
        self.card = setting.get("card", "")

    @property
    def character(self) -> C | None:
        return self.state["character"]

    @property
    def roll(self) -> R | None:
        return self.state["roll"]

    def need_character(self) -> C:
        if self.character is None:
            raise RuleError("That needs a character: choose or create one first.")
        return self.character

    def cast(self) -> list[tuple[SheetDraft[C, R], C]]:
        """Every character in sight, this one first."""
        drafts = ((draft, draft.state["character"]) for draft in (self.own, *self.others))
        return [(draft, character) for draft, character in drafts if character]

    def settled(self, field: Field) -> str:
        """What the table has chosen for an input, or "" while that is open."""
        text = self.table["values"].get(field.name, "")
        return text if text and accepts(field, text) else ""

    def kept(self, fields: Iterable[Field]) -> Inputs:
        """The last rolls' inputs, less any that today's form would not take."""
        kept = self.state["kept"]
        return {f.name: kept[f.name] for f in fields if f.name in kept and accepts(f, kept[f.name])}


class Turn(Scene[N, C, R]):
    def __init__(
        self,
        n: N,
        state: Mapping[str, Any] | None,
        setting: Setting,
        action: Mapping[str, Any],
        dice: Dice,
    ) -> None:
        super().__init__(n, state, setting)
        self.action = action
        # A button's own inputs win over its form's.
        self.inputs: Mapping[str, object] = {**action.get("values", {}), **action}
        self.dice = dice

    def _given(self, field: Field) -> Any:
        return field.read(self.inputs.get(field.name, self.settled(field)))

    @overload
    def read(self, field: Number) -> int: ...
    @overload
    def read(self, field: Toggle) -> bool: ...
    @overload
    def read(self, field: Text | Choice) -> str: ...
    @overload
    def read(self, field: Field) -> Any: ...
    def read(self, field: Field) -> Any:
        """An input, or else the table's value for it. One left blank is 0 or ""."""
        value = self._given(field)
        return (0 if isinstance(field, Number) else "") if value is None else value

    def read_optional(self, field: Number) -> int | None:
        value: int | None = self._given(field)
        return value

    def keep(self, *fields: Field) -> None:
        """The roll form goes back to these inputs as they are now."""
        for field in fields:
            value = self._given(field)
            self.state["kept"][field.name] = "" if value is None else field.write(value)

    def log(
        self, text: str, kind: Literal["roll", "change"] = "change", *, about: object = None
    ) -> None:
        """Tell what happened, in the log of the character that it is `about`."""
        draft = next((each for each in self.others if each.state["character"] is about), self.own)
        draft.events.append({"kind": kind, "text": text})

    def refuse(self, reason: str, overrule: str = GM_ALLOWS, remedy: object = None) -> None:
        """Stop here, unless the table has overruled this very reason."""
        if reason not in self.action.get("overruled", ()):
            raise Refusal(reason, overrule=overrule, remedy=remedy)
        if overrule != ROLL_ANYWAY:
            self.log(f"{overrule}. Overruled: {reason}")
