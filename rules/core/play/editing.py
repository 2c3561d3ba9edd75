"""Changing a sheet by hand, in place. Only the inputs that an action carries are changed."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, cast

from rules.core.blocks import Block, Button, Form, Json, Look, Tile, facts, section
from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Number, whole_number
from rules.core.play.action import Action, form
from rules.core.play.controls import group, tile
from rules.core.play.sheet import NAME
from rules.core.play.state import C, E, R, find
from rules.core.play.turn import N, Scene, Turn
from rules.core.shape import blank

# This input is the id of the thing in a list that an action is for.
ENTRY = "entry"
_BLANK = "(blank)"
_SIGNED = re.compile(r"([+＋\-−–])\s*(\d{1,9})")


class Part(NamedTuple):
    """A value on a sheet: its input, what it is now, and how to change it."""

    field: Field
    now: object
    put: Callable[[Any], object]

    @classmethod
    def of(cls, record: Mapping[str, object], field: Field, key: str = "") -> "Part":
        """Makes the part for a value that a record keeps, under its input's name or else `key`."""
        key = key or field.name
        return cls(field, record[key], lambda value: cast(Json, record).update({key: value}))

    @property
    def text(self) -> str:
        return "" if self.now == "" else self.field.write(self.now)


def amount(name: str, label: str, now: int, high: int, low: int = 0) -> Number:
    """An amount's limits stretch to a value from under other numbers, so that it can stay."""
    return Number(name, label, low=min(low, now), high=max(high, now))


def _shown(field: Field, text: str) -> str:
    options = field.options if isinstance(field, Choice) else ()
    return next((each.label for each in options if each.value == text), text or _BLANK)


def _typed(turn: Turn[N, C, R], part: Part) -> object:
    """For an amount, “+3” adds to what the sheet has, and so do three taps on its + button."""
    field, typed = part.field, turn.inputs[part.field.name]
    # Where an amount can be negative, a sign is part of its value.
    if not isinstance(field, Number) or not isinstance(part.now, int) or field.low < 0:
        return typed
    signed = _SIGNED.fullmatch(typed.strip()) if isinstance(typed, str) else None
    if signed:
        total = part.now + int(signed[2]) * (1 if signed[1] in "+＋" else -1)
        if not field.low <= total <= field.high:
            raise field.error(f"must be {field.allowed()}, and {part.now} {signed[0]} is not.")
        return total
    start = whole_number(turn.request.stepped_from.get(field.name, ""))
    end = whole_number(str(typed))
    if start is None or end is None:
        return typed
    return max(field.low, min(field.high, part.now + end - start))


def edit(turn: Turn[N, C, R], parts: Iterable[Part], subject: str = "") -> None:
    for part in parts:
        if part.field.name in turn.inputs:
            read = part.field.read(_typed(turn, part))
            new = part._replace(now="" if read is None else read)
            if new.text != part.text:
                part.put(new.now)
                before, after = (_shown(part.field, each.text) for each in (part, new))
                turn.log(f"{subject}{part.field.label}: {before} → {after}.")


def fill_in(turn: Turn[N, C, R], parts: Iterable[Part]) -> None:
    """Give a new thing all its values."""
    for part in parts:
        value = part.field.read(turn.inputs.get(part.field.name, part.text))
        part.put("" if value is None else value)


def live_form(
    scene: Scene[N, C, R],
    name: str,
    parts: Sequence[Part],
    action: Action[N, C, R],
    *,
    look: Look = "",
    **inputs: object,
) -> Form:
    """Draws a form with no Save button: each change is a step."""
    fields, values = [part.field for part in parts], {p.field.name: p.text for p in parts}
    block = form(scene, name, fields, (), values=values, look=look)
    return block | {"live": action.sending(**inputs)}


def editor(
    id: str, label: str, parts: Callable[[Scene[N, C, R]], Sequence[Part]]
) -> Action[N, C, R]:
    """Makes the action that changes any of these parts."""

    def apply(turn: Turn[N, C, R]) -> None:
        edit(turn, parts(turn))

    return Action(id, label, apply, fields=lambda scene: [part.field for part in parts(scene)])


@dataclass(eq=False, repr=False)
class EditableList(Generic[N, C, R, E]):
    """A list of things on a sheet, such as Powers.

    A tool takes its `actions`, which are `add-<id>`, `edit-<id>` and `remove-<id>`, and a view
    shows it with `drawn`. `parts` gives the inputs of one entry, and `check_name` may refuse a
    new name.
    """

    id: str
    title: str
    noun: str
    shape: type[E]
    entries: Callable[[Scene[N, C, R]], list[E]]
    parts: Callable[[N, E], Sequence[Part]]
    summary: Callable[[N, E], str] = lambda n, entry: ""
    check_name: Callable[[Scene[N, C, R], E], None] = lambda scene, entry: None

    def __post_init__(self) -> None:
        self.add = Action(f"add-{self.id}", f"Add {self.noun}", self._add, fields=self._fields)
        self.remove = Action(f"remove-{self.id}", "Remove", self._remove, carries=self._own_names)
        label = f"Change a {self.noun}"
        self.edit = Action(
            f"edit-{self.id}", label, self._edit, fields=self._fields, carries=self._own_names
        )
        self.actions = (self.add, self.edit, self.remove)

    def _fields(self, scene: Scene[N, C, R]) -> list[Field]:
        return [part.field for part in self.parts(scene.n, blank(self.shape))]

    def _own_names(self, scene: Scene[N, C, R]) -> list[str]:
        """An entry's buttons send its form, which may have parts that a blank entry lacks."""
        parts = (part for entry in self.entries(scene) for part in self.parts(scene.n, entry))
        return [ENTRY, *(part.field.name for part in parts)]

    def describe(self, n: N, entry: E) -> str:
        summary = self.summary(n, entry).rstrip(".")
        return f"{entry['name']} ({summary})" if summary else entry["name"].rstrip(".")

    def picked(self, turn: Turn[N, C, R]) -> E:
        entry = find(self.entries(turn), str(turn.inputs.get(ENTRY)))
        if entry is None:
            raise RuleError(f"That {self.noun} is no longer on the sheet.")
        return entry

    def _add(self, turn: Turn[N, C, R]) -> None:
        entries, entry = self.entries(turn), blank(self.shape)
        entry["id"] = new_id()
        fill_in(turn, self.parts(turn.n, entry))
        self.check_name(turn, entry)
        entries.append(entry)
        turn.log(f"New {self.noun}: {self.describe(turn.n, entry)}.")

    def _edit(self, turn: Turn[N, C, R]) -> None:
        entry = self.picked(turn)
        name = entry["name"]
        edit(turn, self.parts(turn.n, entry), f"{name} · ")
        if entry["name"] != name:
            self.check_name(turn, entry)

    def _remove(self, turn: Turn[N, C, R]) -> None:
        entry = self.picked(turn)
        self.entries(turn).remove(entry)
        turn.log(f"Removed {self.noun}: {self.describe(turn.n, entry)}.")

    def tile(
        self,
        scene: Scene[N, C, R],
        entry: E,
        row: Iterable[Button] = (),
        inside: Iterable[Button] = (),
    ) -> Tile:
        """Draws the entry with its own buttons. It opens to be changed or removed."""
        name, parts = f"{self.id}-{entry['id']}", self.parts(scene.n, entry)
        changes = live_form(scene, f"edit-{name}", parts, self.edit, entry=entry["id"])
        changes["buttons"] = [*inside, self.remove.button(entry=entry["id"])]
        return tile(name, entry["name"], self.summary(scene.n, entry), row, [changes])

    def adder(self, scene: Scene[N, C, R]) -> Block:
        values = {part.field.name: part.text for part in self.parts(scene.n, blank(self.shape))}
        return section(self.add.id, self.add.label, [self.add.form(scene, values=values)])

    def drawn(
        self, scene: Scene[N, C, R], row: Callable[[E], Iterable[Button]] = lambda entry: ()
    ) -> list[Block]:
        """Draws the list, or nothing while it is empty. `add_menu` adds to any list."""
        tiles = [self.tile(scene, entry, row(entry)) for entry in self.entries(scene)]
        return [group(self.id, self.title, tiles)] if tiles else []


def add_menu(adders: Iterable[Block], summary: str) -> Block:
    return section("add", "Add", adders, summary=summary)


def details_group(scene: Scene[N, C, R], parts: Sequence[Part], action: Action[N, C, R]) -> Block:
    """Draws who a character is, as text until it is edited. The name is already above the sheet."""
    told = (part for part in parts if part.field is not NAME and part.text not in ("", "none"))
    pairs = [(part.field.label, _shown(part.field, part.text)) for part in told]
    changes = section("details", "Edit details", [live_form(scene, "details", parts, action)])
    return group("details", "Who they are", [facts(*pairs), changes] if pairs else [changes])
