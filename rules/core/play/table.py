"""“Our table”: a game's switches, the numbers that its rules leave open, and its house rules.

A form's input starts from the table's value of the same name.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Generic, NotRequired, TypedDict

from rules.core.blocks import Block, Inputs, Json, note
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.house_rules import checked, described
from rules.core.inputs import Choice, Field, Option, Switch
from rules.core.play.action import Action
from rules.core.play.cards import CardKind, to_send
from rules.core.play.controls import group
from rules.core.play.editing import EditableList, Part, edit, editor, live_form
from rules.core.play.state import C, R, Words
from rules.core.play.tool import Tool
from rules.core.play.turn import N, Scene, Turn
from rules.core.shape import Within, check_shape, known_parts

SHARE = "share-rules"
_OPEN = "open"
_MOST_ROWS = 50


class SharedRules(TypedDict):
    values: dict[str, Words]
    rows: Annotated[list[Json], Within(0, _MOST_ROWS)]
    numbers: NotRequired[Inputs]


def _part(scene: Scene[N, C, R], field: Field) -> Part:
    """A switch that is undecided differs from one decided at its default: both readings show."""
    values, now = scene.table["values"], scene.settled(field)

    def put(value: object) -> None:
        values.pop(field.name, None)
        if value not in ("", _OPEN):
            values[field.name] = field.write(value)

    if not isinstance(field, Switch):
        return Part(replace(field, default="", hint="", panel="", when=None), now, put)
    until = f"Until you decide, the site uses “{field.options[0].label}”."
    told = (each._replace(hint=each.hint[:1].upper() + each.hint[1:]) for each in field.options)
    options = (Option(_OPEN, "Undecided", hint=until), *told)
    return Part(
        Choice(field.name, field.label, _OPEN, options=options, buttons=True), now or _OPEN, put
    )


class OurTable(Generic[N, C, R]):
    """A table's own rules for one game. It gives that game a `tool`, and a kind of `card`.

    `open_numbers` are the inputs that a table may settle, under headings. `rows` are its own
    things, and `check_row` refuses one that its form could not have made.
    """

    def __init__(
        self,
        game: Game,
        open_numbers: Callable[[N], dict[str, Sequence[Field]]] = lambda n: {},
        rows: EditableList[N, C, R, Any] | None = None,
        check_row: Callable[[N, Any], None] = lambda n, row: None,
    ) -> None:
        self._game = game
        self._open_numbers = open_numbers
        self._rows = rows
        self._check_row = check_row
        self._change = editor("settle", "Settle a switch or a number", self._parts)
        self._share = Action(SHARE, "Copy a card of these rules", self._send, copies=True)
        self.card = CardKind(
            game.id,
            "table",
            SharedRules,
            line=lambda content: "Our table’s rules.",
            label="Adopt these rules",
            apply=self._adopt,
            needs_character=False,
            once=False,
        )

    def _parts(self, scene: Scene[N, C, R]) -> list[Part]:
        open_numbers = (
            field for fields in self._open_numbers(scene.n).values() for field in fields
        )
        return [_part(scene, field) for field in (*self._game.switches, *open_numbers)]

    def _send(self, turn: Turn[N, C, R]) -> None:
        values = {p.field.name: p.text for p in self._parts(turn) if p.text not in ("", _OPEN)}
        turn.state["sent"].clear()
        self.card.send(turn, SharedRules(values=values, rows=turn.table["rows"]), gm=True)

    def _adopt_rows(self, turn: Turn[N, C, R], offered: list[Json]) -> None:
        if self._rows is None:
            return
        for row in offered:
            check_shape(row, self._rows.shape, "A row of this card")
            self._check_row(turn.n, row)
        theirs = list({row["id"]: known_parts(row, self._rows.shape) for row in offered}.values())
        ours, turn.table["rows"] = turn.table["rows"], theirs
        for verb, these, those in (("Removed", ours, theirs), ("New", theirs, ours)):
            for row in (row for row in these if row not in those):
                turn.log(f"{verb} {self._rows.noun}: {self._rows.describe(turn.n, row)}.")

    def _adopt_house_rules(self, turn: Turn[N, C, R], offered: Inputs) -> None:
        published = self._game.published
        theirs, broken = checked(published, offered)
        if theirs == turn.house_rules:
            return
        ours, _ = checked(published, turn.house_rules)
        old, new = described(published, ours), described(published, theirs)
        for verb, these, those in (("House rule dropped", old, new), ("House rule", new, old)):
            for phrase in (phrase for phrase in these if phrase not in those):
                turn.log(f"{verb}: {phrase}.")
        for sentence in broken:
            turn.log(sentence)
        turn.table["numbers"] = theirs

    def _adopt(self, turn: Turn[N, C, R], content: SharedRules) -> None:
        parts = self._parts(turn)
        turn.inputs = {p.field.name: content["values"].get(p.field.name, "") for p in parts}
        edit(turn, parts)
        self._adopt_rows(turn, content["rows"])
        self._adopt_house_rules(turn, content.get("numbers", {}))
        if not turn.own.events:
            raise RuleError("Your table now plays by these rules.")

    def _after(self, turn: Turn[N, C, R]) -> None:
        if len(turn.table["rows"]) > _MOST_ROWS:
            raise RuleError(f"A table keeps at most {_MOST_ROWS} of its own.")
        # A card of the rules as they were must not be sent as today's.
        if turn.own.events:
            turn.state["sent"].clear()

    def _house_rules(self, scene: Scene[N, C, R]) -> list[Block]:
        sound, broken = checked(self._game.published, scene.house_rules)
        phrases = described(self._game.published, sound)
        notes = [
            *(note(f"{phrase}.") for phrase in phrases),
            *(note(sentence, tone="warning") for sentence in broken),
        ]
        return [group("house-rules", "House rules", notes)] if notes else []

    def _view(self, scene: Scene[N, C, R]) -> list[Block]:
        readings: list[Block] = []
        for switch in self._game.switches:
            readings.append(live_form(scene, switch.name, [_part(scene, switch)], self._change))
            readings.append(note("", switch.ruling))
        blocks: list[Block] = []
        if readings:
            blocks.append(group("readings", "Where the rules read two ways", readings))
        for place, (title, fields) in enumerate(self._open_numbers(scene.n).items()):
            parts, name = [_part(scene, field) for field in fields], f"figures-{place}"
            blocks.append(group(name, title, [live_form(scene, name, parts, self._change)]))
        if self._rows:
            blocks += [*self._rows.drawn(scene), self._rows.adder(scene)]
        # The rules can change on other pages, so a card is shown only by the tap that made it.
        just_made = isinstance(scene, Turn) and scene.request.type == self._share.id
        sharing = [self._share.form(scene), *(to_send(scene) if just_made else [])]
        return [*blocks, *self._house_rules(scene), group("share", "Tell the table", sharing)]

    def tool(self, numbers: N) -> Tool:
        rows = self._rows.actions if self._rows else ()
        return Tool(
            id=f"{self._game.id}-table",
            page="table",
            title="Our table",
            summary="Your table’s readings, prices and house rules, set once and shared by link.",
            actions=(self._change, self._share, *rows),
            view=self._view,
            numbers=numbers,
            after=self._after,
            plays="table",
        )
