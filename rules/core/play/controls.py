"""Blocks that take taps."""

from collections.abc import Iterable, Mapping
from typing import Literal, NotRequired, TypeAlias, TypedDict

from rules.core.blocks import DrawnDie, Json, trimmed
from rules.core.inputs import Field


class Form(TypedDict):
    type: Literal["form"]
    name: str
    fields: list[Json]
    buttons: list[Json]
    values: dict[str, str]
    title: NotRequired[str]
    linked: NotRequired[bool]


Control: TypeAlias = Form


def button(
    label: str,
    action: Json,
    *,
    primary: bool = False,
    hint: str = "",
    die: DrawnDie | None = None,
    key: str = "",
) -> Json:
    """Sends `action`, with its form's inputs as `values`. `key` is its name in a tool's advice."""
    extras = {"primary": primary, "hint": hint, "die": die, "key": key}
    return {"label": label, "action": action, **trimmed(extras, *extras)}


def form(
    name: str,
    fields: Iterable[Field] = (),
    buttons: Iterable[Json] = (),
    *,
    values: Mapping[str, str] | None = None,
    title: str = "",
    linked: bool = False,
) -> Form:
    described = [field.describe() for field in fields]
    block = Form(
        type="form",
        name=name,
        fields=described,
        buttons=list(buttons),
        values=dict(values or {}),
        title=title,
        linked=linked,
    )
    return trimmed(block, "title", "linked")
