"""Blocks that take taps, or that belong to a sheet."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypeAlias, TypedDict

from rules.core.blocks import Block, DrawnDie, Json, Link, trimmed
from rules.core.play.state import Inputs

# "meters" are large steppers; "dice" are a row to tap; "choices" are stacked, with room for words.
Look: TypeAlias = Literal["", "meters", "dice", "choices"]


class Button(TypedDict):
    label: str
    # It sends an action, with its form's inputs as `values`; or it fills in the roll form.
    action: NotRequired[Json]
    fills: NotRequired[Inputs]
    hint: NotRequired[str]
    primary: NotRequired[bool]
    die: NotRequired[DrawnDie]
    # A link with these inputs asks for this button.
    suits: NotRequired[Inputs]
    # With its form's inputs, the question whose published answer is its chance.
    odds: NotRequired[Link]
    # Of a choice that must be made, the move likeliest to pass.
    likeliest: NotRequired[bool]


class Form(TypedDict):
    type: Literal["form"]
    # Unique in its view.
    name: str
    fields: list[Json]
    buttons: list[Button]
    values: Inputs
    look: NotRequired[Look]
    # The action that saves each change as it is made.
    live: NotRequired[Json]
    # The action whose forecast follows the inputs, and the inputs that have no bearing on `odds`.
    forecast: NotRequired[str]
    beside: NotRequired[list[str]]
    # It throws dice. The `linked` one is the roll form, which an address fills in.
    rolls: NotRequired[bool]
    linked: NotRequired[bool]


class Group(TypedDict):
    """A heading and what belongs under it."""

    type: Literal["group"]
    name: str
    title: str
    blocks: list[Block]
    summary: NotRequired[str]
    # It shows a read-only copy of this character, made at that time.
    copy_of: NotRequired[str]
    at: NotRequired[str]


class Tile(TypedDict):
    """One thing on a sheet, with its own buttons. It opens to show `blocks`."""

    type: Literal["tile"]
    name: str
    title: str
    summary: str
    form: Form
    blocks: list[Block]


class Send(TypedDict):
    """A card to copy, share or show."""

    type: Literal["send"]
    name: str
    line: str
    path: str


class Arrival(TypedDict):
    """A card that holds a whole character, which only the browser's storage can weigh."""

    type: Literal["arrival"]
    code: str


Control: TypeAlias = Form | Group | Tile | Send | Arrival


class Forecast(TypedDict):
    """What a form would do as it stands."""

    blocks: list[Block]
    # By a button's label: its chance, and the mark on its die.
    chances: NotRequired[dict[str, str]]
    marks: NotRequired[dict[str, str]]
    # Inputs in the form's own spelling.
    values: NotRequired[Inputs]


def buttons(name: str, row: Iterable[Button], look: Look = "") -> Form:
    """A form with no inputs."""
    block = Form(type="form", name=name, fields=[], buttons=list(row), values={}, look=look)
    return trimmed(block, "look")


def group(name: str, title: str, blocks: Iterable[Block], summary: str = "") -> Group:
    block = Group(type="group", name=name, title=title, blocks=list(blocks), summary=summary)
    return trimmed(block, "summary")


def tile(
    name: str, title: str, summary: str, row: Iterable[Button], blocks: Iterable[Block] = ()
) -> Tile:
    form = buttons(f"{name}-actions", row)
    return Tile(type="tile", name=name, title=title, summary=summary, form=form, blocks=[*blocks])


def forms_in(blocks: Iterable[Block]) -> Iterable[Form]:
    for block in blocks:
        if block["type"] == "form":
            yield block
        elif block["type"] == "tile":
            yield block["form"]
            yield from forms_in(block["blocks"])
        elif block["type"] == "group" or block["type"] == "section" or block["type"] == "result":
            yield from forms_in(block["blocks"])
