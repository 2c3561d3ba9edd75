"""“Our table”: a game's switches, and the figures that its rules leave open.

A form's input starts from the table's value of the same name.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any, TypedDict

from rules.core.blocks import Block, note
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Option, Switch
from rules.core.play.action import Action
from rules.core.play.cards import CardKind, to_send
from rules.core.play.controls import group
from rules.core.play.editing import EditableList, Part, edit, editor, live_form
from rules.core.play.state import Words
from rules.core.play.tool import Tool
from rules.core.play.turn import Scene, Turn
from rules.core.shape import Within, check_shape

_OPEN = "open"
_MOST_ROWS = 50


class SharedRules(TypedDict):
    values: dict[str, Words]
    rows: Annotated[list[Any], Within(0, _MOST_ROWS)]


def _part(scene: Scene[Any, Any, Any], field: Field) -> Part:
    """A switch that is not picked differs from one picked at its default: both readings show."""
    values, now = scene.table["values"], scene.settled(field)

    def put(value: object) -> None:
        values.pop(field.name, None)
        if value not in ("", _OPEN):
            values[field.name] = field.write(value)

    if not isinstance(field, Switch):
        return Part(replace(field, default="", hint="", panel="", when=None), now, put)
    usual = Option(_OPEN, "Not picked", hint=f"The site uses “{field.options[0].label}”.")
    told = (each._replace(hint=each.hint[:1].upper() + each.hint[1:]) for each in field.options)
    choice = Choice(field.name, field.label, _OPEN, options=(usual, *told), buttons=True)
    return Part(choice, now or _OPEN, put)


class OurTable:
    """`figures` are the inputs that it may settle, under headings. `rows` are its own things."""

    def __init__(
        self,
        game: str,
        switches: Sequence[Switch],
        figures: Callable[[Any], dict[str, Sequence[Field]]] = lambda n: {},
        rows: EditableList[Any, Any, Any, Any] | None = None,
    ) -> None:
        self._game = game
        self._switches = switches
        self._figures = figures
        self._rows = rows
        self._change = editor("settle", "Settle a switch or a figure", self._parts)
        self._share = Action("share-rules", "Make a card of these rules", self._send)
        self.card = CardKind(
            game,
            "table",
            SharedRules,
            line=lambda content: "Our table’s rules.",
            label="Adopt these rules",
            apply=self._adopt,
            needs_character=False,
            once=False,
        )

    def _parts(self, scene: Scene[Any, Any, Any]) -> list[Part]:
        figures = (field for fields in self._figures(scene.n).values() for field in fields)
        return [_part(scene, field) for field in (*self._switches, *figures)]

    def _send(self, turn: Turn[Any, Any, Any]) -> None:
        values = {p.field.name: p.text for p in self._parts(turn) if p.text not in ("", _OPEN)}
        turn.state["sent"].clear()
        self.card.send(turn, SharedRules(values=values, rows=turn.table["rows"]))

    def _adopt(self, turn: Turn[Any, Any, Any], content: SharedRules) -> None:
        parts, rows = self._parts(turn), turn.table["rows"]
        turn.inputs = {p.field.name: content["values"].get(p.field.name, "") for p in parts}
        edit(turn, parts)
        if editable := self._rows:
            check_shape(content["rows"], list[editable.shape], "This card’s list")  # type: ignore[name-defined]
            for verb, these, those in (
                ("Removed", rows, content["rows"]),
                ("New", content["rows"], rows),
            ):
                for row in (row for row in these if row not in those):
                    turn.log(f"{verb} {editable.noun}: {editable.describe(turn.n, row)}.")
            turn.table["rows"] = list({row["id"]: row for row in content["rows"]}.values())
        if not turn.own.events:
            raise RuleError("These are your table’s rules now: there is nothing to change.")

    def _after(self, turn: Turn[Any, Any, Any]) -> None:
        if len(turn.table["rows"]) > _MOST_ROWS:
            raise RuleError(f"A table keeps at most {_MOST_ROWS} of its own.")
        # A card of the rules as they were must not be sent as today's.
        if turn.own.events:
            turn.state["sent"].clear()

    def _view(self, scene: Scene[Any, Any, Any]) -> list[Block]:
        readings: list[Block] = []
        for switch in self._switches:
            readings.append(live_form(scene, switch.name, [_part(scene, switch)], self._change))
            readings.append(note("", switch.ruling))
        blocks: list[Block] = [group("readings", "Where the rules read two ways", readings)]
        for place, (title, fields) in enumerate(self._figures(scene.n).items()):
            parts, name = [_part(scene, field) for field in fields], f"figures-{place}"
            blocks.append(group(name, title, [live_form(scene, name, parts, self._change)]))
        blocks += [self._rows.drawn(scene)] if self._rows else []
        sharing = to_send(scene)[:1] or [self._share.form(scene)]
        return [*blocks, group("share", "Tell the table", sharing)]

    def tool(self, numbers: object) -> Tool:
        rows = self._rows.actions if self._rows else ()
        return Tool(
            id=f"{self._game}-table",
            page="table",
            title="Our table",
            summary="Your table’s readings and house figures, set once and shared by link.",
            actions=(self._change, self._share, *rows),
            view=self._view,
            numbers=numbers,
            after=self._after,
            plays="table",
        )
