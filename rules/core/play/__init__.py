"""Play as a pure step: a state and an action give a new state, events and a view.

A step runs one way. `Tool.act` checks that the tap was meant for this state; an `Action` reads its
inputs; a game's moves check the rules, roll and apply; and a view describes the state that is left.
"""

from rules.core.play.action import Action
from rules.core.play.sheet import Sheet
from rules.core.play.tool import Tool
from rules.core.play.turn import Scene, Turn

__all__ = ["Action", "Scene", "Sheet", "Tool", "Turn"]
