"""A scene is what a view reads. A turn is a scene with one action under way."""

import re
import time
from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from typing import Generic, Literal, Self, TypeVar, cast

from rules.core.blocks import Button, Inputs
from rules.core.card_codec import new_id
from rules.core.dice import Dice
from rules.core.errors import Refusal, RuleError
from rules.core.inputs import Field, Number, Switch, Typed
from rules.core.play.request import Request
from rules.core.play.state import C, Context, Event, R, State, TableLabel, TableRules, new_state

N = TypeVar("N")
T = TypeVar("T")

GM_ALLOWS = "The GM allows it"
# This answer overrules a roll that is allowed, but is surely a mistake.
ROLL_ANYWAY = "Roll anyway"


def accepts(field: Typed[object], text: object) -> bool:
    try:
        field.read(text)
    except RuleError:
        return False
    return True


class SheetDraft(Generic[C, R]):
    """A copy of one sheet's state for a step to change, and the events that tell of the changes."""

    def __init__(self, sheet_id: str, state: Mapping[str, object] | None, shared: str = "") -> None:
        self.id = sheet_id
        self.state = cast(State[C, R], {**new_state(), **deepcopy(state or {})})
        # A read-only copy from another phone has, in `shared`, the time of its last change there.
        self.shared = shared
        self.events: list[Event] = []


class Scene(Generic[N, C, R]):
    """All that a view may read: the game's numbers `n`, the sheets on this phone, and the table.

    `character` and `roll` are those of the sheet in use, which is `own`. The states are copies, so
    an error leaves nothing changed.
    """

    def __init__(self, n: N, state: Mapping[str, object] | None, context: Context) -> None:
        self.n = n
        self.context = context
        self.own = SheetDraft[C, R](context.get("me", ""), state)
        self.others = [
            SheetDraft[C, R](sheet_id, other["state"], other["shared"])
            for sheet_id, other in context.get("others", {}).items()
        ]
        self.table: TableRules = deepcopy(context.get("table") or {"values": {}, "rows": []})
        self.this_table = context.get("this_table")
        self.other_tables = context.get("other_tables", [])
        self.card = context.get("card", "")
        self.delivered = set(context.get("delivered", ()))
        self.withdrawn = context.get("withdrawn", [])
        self.now = context.get("now") or time.time_ns() // 10**6

    @property
    def state(self) -> State[C, R]:
        return self.own.state

    @property
    def character(self) -> C | None:
        return self.state["character"]

    @property
    def roll(self) -> R | None:
        return self.state["roll"]

    @property
    def house_rules(self) -> Inputs:
        """Returns the numbers in which `n` differs from the published game."""
        return self.table.get("numbers", {})

    def need_character(self) -> C:
        if self.character is None:
            raise RuleError("That needs a character: choose or create one first.")
        return self.character

    def characters(self) -> list[tuple[SheetDraft[C, R], C]]:
        """Lists every character here, read-only copies included. The one in use is first."""
        drafts = (self.own, *self.others)
        return [(draft, character) for draft in drafts if (character := draft.state["character"])]

    def label(self, draft: SheetDraft[C, R]) -> str:
        """Returns a character's name, with a number if another here has that name too."""
        name = character["name"] if (character := draft.state["character"]) else ""
        label = self.context.get("labels", {}).get(draft.id, name)
        # A label is out of date once this step has renamed the character.
        return label if re.fullmatch(rf"{re.escape(name)} \(\d+\)", label) else name

    def played_here(self) -> list[tuple[SheetDraft[C, R], C]]:
        """Returns the characters that a step may change."""
        return [(draft, character) for draft, character in self.characters() if not draft.shared]

    def for_sheet(self, draft: SheetDraft[C, R]) -> Self:
        """Returns the scene with another of its sheets in use. A change to either changes both."""
        turned = copy(self)
        turned.own = draft
        turned.others = [each for each in (self.own, *self.others) if each is not draft]
        return turned

    def settled(self, field: Typed[object]) -> str:
        """Returns what the table has chosen for an input, or "" while that is open."""
        text = self.table["values"].get(field.name, "")
        return text if text and accepts(field, text) else ""

    def last_inputs(self, fields: Iterable[Field]) -> Inputs:
        """Returns the last rolls' inputs, less any that today's form would not take."""
        last = self.state["last_inputs"]
        return {f.name: last[f.name] for f in fields if f.name in last and accepts(f, last[f.name])}


class Turn(Scene[N, C, R]):
    """What an action is given. It may `read` inputs, throw `dice`, change `state` and `log` that.

    To stop, it raises RuleError, or calls `refuse` where the table may overrule the rules.
    """

    def __init__(
        self,
        n: N,
        state: Mapping[str, object] | None,
        context: Context,
        request: Request,
        dice: Dice,
    ) -> None:
        super().__init__(n, state, context)
        self.request = request
        self.inputs = request.inputs
        self.dice = dice
        self.names_read: set[str] = set()
        # `opened_card` is the id of the card that this turn uses, if it uses one.
        self.opened_card = ""
        # An `announcement` tells the table's channel of something that is neither roll nor card.
        self.announcement = ""
        # A GM's card tells this phone which table it has `joined`.
        self.joined: TableLabel | None = None

    def read_optional(self, field: Typed[T]) -> T | None:
        """Reads an input, or else the table's value for it. One left blank is None."""
        self.names_read.add(field.name)
        return cast("T | None", field.read(self.inputs.get(field.name, self.settled(field))))

    def read(self, field: Typed[T]) -> T:
        """Reads as `read_optional` does, but a blank number is 0, and any other blank is ""."""
        value = self.read_optional(field)
        return cast(T, 0 if isinstance(field, Number) else "") if value is None else value

    def keep(self, *fields: Field) -> None:
        """The roll form goes back to these inputs as they are now."""
        for field in fields:
            value = self.read_optional(field)
            self.state["last_inputs"][field.name] = "" if value is None else field.write(value)

    def log(
        self,
        text: str,
        kind: Literal["roll", "change"] = "change",
        *,
        about: object = None,
        of_roll: bool = False,
    ) -> None:
        """Tell what happened, in the log of the character that it is `about`.

        A change that is `of_roll` alters what the roll in hand cost or earned.
        """
        others = (each for each in self.others if about and each.state["character"] is about)
        tag = self.state["roll_tag"]
        roll = tag["id"] if tag and of_roll else ""
        event = Event(id=new_id(), kind=kind, text=text, who=self.own.id, roll=roll)
        next(others, self.own).events.append(event)

    def confirm(self, reason: str, answer: str, remedy: Button | None = None) -> None:
        """Stop here and ask, unless the player has already given this answer to this reason."""
        if reason not in self.request.overruled:
            raise Refusal(reason, overrule=answer, remedy=remedy)

    def confirm_readings(self, switches: Iterable[Switch]) -> None:
        """A character rolls by its table's readings, unless the player confirms others."""
        for switch in switches if self.character and "table" in self.context else ():
            labels = {option.value: option.label for option in switch.options}
            ours = labels[self.settled(switch) or str(switch.default)]
            if (given := labels[self.read(switch)]) != ours:
                reason = f"Your table has “{switch.label}: {ours}”, and this roll has “{given}”."
                self.confirm(reason, f"Use “{given}” this once")

    def refuse(self, reason: str, overrule: str = GM_ALLOWS, remedy: Button | None = None) -> None:
        """Asks as `confirm` does about what the rules forbid, and logs that they were overruled."""
        self.confirm(reason, overrule, remedy)
        self.log(f"{overrule}. Overruled: {reason}")
