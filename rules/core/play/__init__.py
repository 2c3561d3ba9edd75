"""Play as a stateless step: a state and an action give a new state, events and a view.

`acting.act` checks what it is given and finds the `Tool`, which makes a `Turn`. `Tool.step` hands
that to the `Action` that was asked for, which reads its inputs and calls the game's moves. They
check the rules, throw dice and change the turn's copy of the state. The tool's view then draws it.
"""

from rules.core.play.action import Action
from rules.core.play.sheet import Sheet
from rules.core.play.tool import Tool
from rules.core.play.turn import Scene, Turn

__all__ = ["Action", "Scene", "Sheet", "Tool", "Turn"]
