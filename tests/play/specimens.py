"""One block of each kind, with every part filled in. Each shows the words “A <kind>”."""

from fractions import Fraction

from rules.core import blocks
from rules.core.inputs import Number
from rules.core.play import Action, Scene, controls

_NOTE = blocks.note("A note", tone="advice")
_DIE = blocks.die(6, 6, colour="red", badge="+1", caption="up", dropped=True, mark="m", burst=True)
_ACTION = Action("act", "A form", print, fields=(Number("dice", "Dice", "2", high=5),))
_BUTTON = _ACTION.button(hint="h", primary=True, by=1) | {"die": _DIE, "suits": {"die": "d6"}}
_CELLS = [blocks.cell("A table"), blocks.chance_cell(Fraction(1, 2), best=True)]

SPECIMENS = {
    block["type"]: block
    for block in (
        blocks.chance_headline(Fraction(1, 3), "A headline"),
        _NOTE,
        blocks.facts(("Name", "Value"), title="A facts"),
        blocks.table("Title", ["One", "Two"], [_CELLS]),
        blocks.chart("A chart", "Axis", [1, 2], {"Chance": [Fraction(1, 2)] * 2}, mark=(1, "m")),
        blocks.dice([_DIE], "A dice"),
        blocks.section("name", "A section", [_NOTE], summary="s", opened=True),
        blocks.result([blocks.note("A result")], "chat"),
        _ACTION.roll_form(Scene(None, None, {}), [_BUTTON], look="dice"),
        controls.group("name", "A group", [_NOTE], "summary"),
        controls.tile("name", "A tile", "summary", [{"label": "Go", "fills": {"a": "b"}}], [_NOTE]),
        blocks.Send(type="send", name="id", id="id", line="A send", path="relics/card/#code"),
        blocks.Arrival(type="arrival", code="code"),
        blocks.PartyRow(
            type="row",
            name="name",
            character="id",
            title="A row",
            summary="s",
            blocks=[_NOTE],
            detail="d",
            dice=[_DIE],
            waiting=["w"],
            at="2026-12-30T19:00:00Z",
        ),
    )
}
