"""Making and finding blocks that take taps, or that belong to a sheet."""

from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict

from rules.core.blocks import Block, Button, Form, Group, Inputs, Look, Result, Tile, trimmed


class Forecast(TypedDict):
    """What a form would do as it stands."""

    blocks: list[Block]
    # These give each button's chance, and the mark on its die, by the button's label.
    chances: NotRequired[dict[str, str]]
    marks: NotRequired[dict[str, str]]
    # `values` are inputs in the form's own spelling.
    values: NotRequired[Inputs]
    # `buttons` take the place of the form's own, once what they need has been worked out.
    buttons: NotRequired[list[Button]]


def buttons(name: str, row: Iterable[Button], look: Look = "") -> Form:
    """Makes a form with no inputs."""
    block = Form(type="form", name=name, fields=[], buttons=list(row), values={}, look=look)
    return trimmed(block, "look")


def group(
    name: str, title: str, blocks: Iterable[Block], summary: str = "", look: Look = ""
) -> Group:
    block = Group(type="group", name=name, title=title, blocks=list(blocks))
    return trimmed(block | {"summary": summary, "look": look}, "summary", "look")


def tile(
    name: str, title: str, summary: str, row: Iterable[Button], blocks: Iterable[Block] = ()
) -> Tile:
    form = buttons(f"{name}-actions", row)
    return Tile(type="tile", name=name, title=title, summary=summary, form=form, blocks=[*blocks])


def every_block(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields each block, and then all that it holds."""
    for block in blocks:
        yield block
        if block["type"] == "tile":
            yield block["form"]
        if block["type"] in ("tile", "row", "group", "section", "result"):
            yield from every_block(block["blocks"])


def forms_in(blocks: Iterable[Block]) -> Iterator[Form]:
    return (block for block in every_block(blocks) if block["type"] == "form")


def result_in(blocks: Iterable[Block]) -> Result | None:
    return next((block for block in every_block(blocks) if block["type"] == "result"), None)
