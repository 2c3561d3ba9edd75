"""Worked examples and lessons are played through a game's own roller, with chosen faces."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.blocks import Block, Json
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.play import Sheet, Tool
from rules.core.play.acting import take_step


class Played(NamedTuple):
    """A moment of play, stored nowhere. `then` gives the next moment."""

    tool: Tool
    sheet: Sheet
    state: Json | None = None
    view: Sequence[Block] = ()

    @classmethod
    def by_someone_new(cls, tool: Tool, sheet: Sheet, **values: int) -> "Played":
        """Begins with a character that exists only for the lesson."""
        begun = cls(tool, sheet, {"character": sheet.create({}), "roll": None})
        return begun.then({"type": "correct", "values": {k: str(v) for k, v in values.items()}})

    def then(self, action: Json, faces: Sequence[int] = ()) -> "Played":
        try:
            step = take_step(self.tool, self.sheet, self.state, action, Dice(faces or None), {})
        except Refusal as refusal:
            # Edited numbers can leave an example no chance. It is rolled all the same.
            overruled = [*action.get("overruled", ()), str(refusal)]
            return self.then({**action, "overruled": overruled}, faces)
        return Played(self.tool, self.sheet, dict(step["state"]), step["view"]["blocks"])

    def held(self, name: str) -> int:
        """Returns one of the numbers on the character's sheet."""
        amount: int = (self.state or {})["character"][name]
        return amount

    @property
    def outcome(self) -> list[Block]:
        """Returns the headline and the dice of the roll in hand, without its buttons."""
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
