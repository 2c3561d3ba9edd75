"""A tool is a view, and the actions that its buttons send."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict
from zlib import crc32

from rules.core.blocks import Block, Json
from rules.core.dice import Dice, Faces
from rules.core.errors import RuleError, quoted
from rules.core.play.action import Action
from rules.core.play.controls import Forecast, forms_in
from rules.core.play.state import C, Event, R, Setting, State, TableRules
from rules.core.play.turn import N, Scene, Turn
from rules.core.wording import listed
from rules.core.work import Work, as_work

STALE = "The sheet has changed since that button was shown. Check it and tap again."


class Change(TypedDict):
    state: State[Any, Any]
    events: list[Event]


class StepResult(Change):
    # Its `blocks`, and the stamp of the state that they show.
    view: Json
    # The other characters that it changed, by id. They are stored together or not at all.
    others: NotRequired[dict[str, Change]]
    table: NotRequired[TableRules]


def _stamp(state: State[Any, Any]) -> str:
    return f"{crc32(json.dumps(state, sort_keys=True).encode()):x}"


class Tool:
    """A roller or a sheet. Its page is `<game>/<page>/`; with no `page` it is only embedded."""

    def __init__(
        self,
        *,
        id: str,
        page: str,
        title: str,
        summary: str,
        actions: Iterable[Action[N, C, R]],
        view: Callable[[Scene[N, C, R]], Sequence[Block]],
        numbers: Any = None,
        after: Callable[[Turn[N, C, R]], None] = lambda turn: None,
        plays: Literal["character", "card", "table"] = "character",
    ) -> None:
        self.id = id
        self.page = page
        self.title = title
        self.summary = summary
        self.actions: dict[str, Action[Any, Any, Any]] = {each.id: each for each in actions}
        self.view: Callable[[Any], Sequence[Block]] = view
        self.numbers = numbers
        # Restores whatever must hold after any action.
        self.after: Callable[[Any], None] = after
        # What it acts for: the current character, the same with a card open, or nobody.
        self.plays = plays

    def action(self, kind: object) -> Action[Any, Any, Any]:
        if not isinstance(kind, str) or kind not in self.actions:
            known = listed(self.actions)
            raise RuleError(f"There is no action {quoted(kind)}; the actions are {known}.")
        return self.actions[kind]

    def act(
        self,
        state: Mapping[str, Any] | None,
        action: Mapping[str, Any],
        faces: Faces | None = None,
        setting: Setting | None = None,
    ) -> StepResult:
        """The action "open" only draws the state."""
        dice = Dice(faces)
        step = self.step(state, action, dice, setting or {})
        dice.check_all_used()
        return step

    def step(
        self,
        state: Mapping[str, Any] | None,
        action: Mapping[str, Any],
        dice: Dice,
        setting: Setting,
    ) -> StepResult:
        turn: Turn[Any, Any, Any] = Turn(self.numbers, state, setting, action, dice)
        table = json.dumps(turn.table)
        if "seen" in action and action["seen"] != _stamp(turn.state):
            raise RuleError(STALE)
        if action.get("type") != "open":
            self.action(action.get("type")).apply(turn)
            self.after(turn)
        step = StepResult(state=turn.state, events=turn.own.events, view=self._drawn(turn))
        if changed := [draft for draft in turn.others if draft.events]:
            step["others"] = {s.id: Change(state=s.state, events=s.events) for s in changed}
        if json.dumps(turn.table) != table:
            step["table"] = turn.table
        return step

    def _drawn(self, scene: Scene[Any, Any, Any]) -> Json:
        """Each button works only on the state that it was drawn for, so a double tap acts once."""
        blocks, seen = list(self.view(scene)), _stamp(scene.state)
        for form in forms_in(blocks):
            for button in form["buttons"]:
                if "action" in button:
                    button["action"]["seen"] = seen
        return {"blocks": blocks, "seen": seen}

    def forecasting(
        self, state: Mapping[str, Any] | None, action: Mapping[str, Any], setting: Setting
    ) -> Work[Forecast]:
        """What a form would do with these inputs. It rolls nothing and changes nothing."""
        forecast = self.action(action.get("type")).forecast
        if forecast is None:
            return Forecast(blocks=[])
        turn: Turn[Any, Any, Any] = Turn(self.numbers, state, setting, action, Dice(()))
        foreseen: Forecast = yield from as_work(forecast(turn))
        return foreseen
