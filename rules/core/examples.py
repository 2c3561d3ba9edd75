"""Worked examples and lessons are played through a game's own roller, with chosen faces."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.core.blocks import Block, Json
from rules.core.play import Tool


class Scene(NamedTuple):
    """A moment of play. It is stored nowhere, and each action gives a new one."""

    tool: Tool
    state: Mapping[str, Any] | None = None
    view: Sequence[Block] = ()

    def then(self, action: Json, faces: Sequence[int] = ()) -> "Scene":
        step = self.tool.act(self.state, action, faces or None)
        return Scene(self.tool, step["state"], step["view"]["blocks"])

    @property
    def outcome(self) -> list[Block]:
        """The headline and the dice of the roll in hand, without its buttons."""
        parts = (part for each in self.view if each["type"] == "result" for part in each["blocks"])
        return [_untitled(part) for part in parts if part["type"] in ("headline", "dice")]

    @property
    def dice(self) -> list[Block]:
        return [block for block in self.outcome if block["type"] == "dice"]

    @property
    def passed(self) -> bool:
        return any(b["type"] == "headline" and b.get("tone") == "pass" for b in self.outcome)


def _untitled(block: Block) -> Block:
    # The roller would call chosen faces real dice.
    return {"type": "dice", "dice": block["dice"]} if block["type"] == "dice" else block
