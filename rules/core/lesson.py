"""A lesson: a few steps that a reader plays. Its words are rule text, and may hold references."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.blocks import Block


class Move(NamedTuple):
    """A button in a step, and what the reader is shown on pressing it."""

    label: str
    # `told` says what came of it.
    told: str
    blocks: Sequence[Block] = ()
    # The story goes on from one move in each step. The others show what would have happened.
    aside: bool = False


class Step(NamedTuple):
    """One screen of a lesson. `Game.lesson` is a tuple of these, in order."""

    title: str
    text: str
    moves: Sequence[Move]
