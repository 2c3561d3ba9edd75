"""A tool is a view, and the actions that its buttons send."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
from zlib import crc32

from rules.core import chat
from rules.core.blocks import Block
from rules.core.card_codec import new_id
from rules.core.dice import Dice
from rules.core.errors import RuleError, quoted
from rules.core.inputs import match_names
from rules.core.play.action import Action
from rules.core.play.controls import forms_in, result_in
from rules.core.play.everyday_rolls import EverydayRolls
from rules.core.play.request import OPEN, read_request
from rules.core.play.state import (
    AnyState,
    C,
    Context,
    Event,
    R,
    RollTag,
    Sent,
    TableLabel,
    TableRules,
)
from rules.core.play.turn import N, Scene, Turn
from rules.core.wording import listed

STALE = "The sheet has changed since that button was shown. Check it and tap again."

# A tool is used without knowing its game, so it forgets its game's types once it is made.
AnyTurn: TypeAlias = Turn[Any, Any, Any]
AnyAction: TypeAlias = Action[Any, Any, Any]
AnyEverydayRolls: TypeAlias = EverydayRolls[Any, Any, Any]


class View(TypedDict):
    blocks: list[Block]
    # `seen` is the checksum of the state that the view shows.
    seen: str


class Change(TypedDict):
    state: AnyState
    events: list[Event]


class RollReport(TypedDict):
    """A roll as it stands after a step that made or changed it."""

    id: str
    chat: str
    # `threw` says whether dice were thrown in this step.
    threw: bool


class StepResult(Change):
    view: View
    roll: NotRequired[RollReport]
    cards: NotRequired[list[Sent]]
    # The other characters that the step changed are stored with its own, or not at all.
    others: NotRequired[dict[str, Change]]
    table: NotRequired[TableRules]
    announcement: NotRequired[str]
    joined: NotRequired[TableLabel]


def _checksum(state: AnyState) -> str:
    return f"{crc32(json.dumps(state, sort_keys=True).encode()):x}"


def _tag_roll(turn: Turn[N, C, R], before: R | None) -> str:
    """Marks the step's events as its roll's, and gives that roll's id; "" if it concerns none."""
    tag, events = turn.state["roll_tag"], turn.own.events
    if turn.roll is None or not any(each["kind"] == "roll" or each["roll"] for each in events):
        return ""
    if tag is None or turn.roll is not before:
        tag = turn.state["roll_tag"] = RollTag(id=turn.context.get("roll_id") or new_id())
        if turn.opened_card:
            tag["card"] = turn.opened_card
        if turn.house_rules:
            tag["house"] = True
    if turn.dice.were_thrown and turn.context.get("after_undo"):
        tag["again"] = True
    for draft in (turn.own, *turn.others):
        for event in draft.events:
            event["roll"] = tag["id"]
            if tag.get("house") and event["kind"] == "roll":
                event["text"] = _with_asides(event["text"], RollTag(id=tag["id"], house=True))
    return tag["id"]


def _with_asides(line: str, tag: RollTag | None) -> str:
    """A game words its own roll. What the table should know of any roll follows that."""
    asides = []
    if tag and tag.get("again"):
        asides.append("Rolled again after Undo.")
    if tag and tag.get("house"):
        asides.append("House rules applied.")
    if asides:
        line = " ".join([line.removesuffix(".") + ".", *asides])
    return chat.without_smileys(line)


class Tool:
    """A roller, a sheet or a board: `view` draws a scene, and `actions` are what its buttons send.

    A game lists its tools, and a page shows one with the `tool` macro. Its page is
    `<game>/<page>/`; with no `page` it is only embedded.
    """

    def __init__(
        self,
        *,
        id: str,
        page: str,
        title: str,
        summary: str,
        actions: Iterable[Action[N, C, R]],
        view: Callable[[Scene[N, C, R]], Sequence[Block]],
        numbers: object = None,
        after: Callable[[Turn[N, C, R]], None] = lambda turn: None,
        plays: Literal["character", "card", "table", "party"] = "character",
        everyday: EverydayRolls[N, C, R] | Sequence[EverydayRolls[N, C, R]] = (),
    ) -> None:
        self.id = id
        self.page = page
        self.title = title
        self.summary = summary
        self.actions: dict[str, AnyAction] = {each.id: each for each in actions}
        self.view: Callable[[AnyTurn], Sequence[Block]] = view
        self.numbers = numbers
        # `after` restores whatever must hold after any action.
        self.after: Callable[[AnyTurn], None] = after
        # A tool acts for the current character, for the same with a card open, or for neither.
        self.plays = plays
        self.everyday: Sequence[AnyEverydayRolls] = (
            [everyday] if isinstance(everyday, EverydayRolls) else everyday
        )

    def action(self, kind: str) -> AnyAction:
        if kind not in self.actions:
            known = listed(self.actions)
            raise RuleError(f"There is no action {quoted(kind)}; the actions are {known}.")
        return self.actions[kind]

    def turn(
        self, state: Mapping[str, object] | None, action: object, dice: Dice, context: Context
    ) -> AnyTurn:
        return Turn(self.numbers, state, context, read_request(action), dice)

    def step(self, turn: AnyTurn) -> StepResult:
        """Applies the turn's action, and draws the result. The action "open" only draws."""
        request = turn.request
        if request.seen not in (None, _checksum(turn.state)):
            raise RuleError(STALE, code="stale")
        table, roll = json.dumps(turn.table), turn.roll
        earlier = {card["id"] for card in turn.state["sent"]}
        if request.type != OPEN:
            action = self.action(request.type)
            if turn.inputs:
                turn.inputs = match_names(action.input_names(turn), turn.inputs)
            action.apply(turn)
            self.after(turn)
            # A board keeps its cards, to tell who has taken them.
            if self.plays != "party":
                turn.state["sent"] = [
                    c for c in turn.state["sent"] if c["id"] not in turn.delivered
                ]
        roll_id = _tag_roll(turn, roll)
        result = StepResult(state=turn.state, events=turn.own.events, view=self._drawn(turn))
        if roll_id and (shown := result_in(result["view"]["blocks"])):
            line = shown.get("chat", "")
            result["roll"] = RollReport(id=roll_id, chat=line, threw=turn.dice.were_thrown)
        if made := [card for card in turn.state["sent"] if card["id"] not in earlier]:
            result["cards"] = made
        if changed := [draft for draft in turn.others if draft.events]:
            result["others"] = {s.id: Change(state=s.state, events=s.events) for s in changed}
        if json.dumps(turn.table) != table:
            result["table"] = turn.table
        if turn.announcement:
            result["announcement"] = turn.announcement
        if turn.joined:
            result["joined"] = turn.joined
        return result

    def _drawn(self, turn: AnyTurn) -> View:
        """Each button works only on the state that it was drawn for, so a double tap acts once."""
        blocks, seen = list(self.view(turn)), _checksum(turn.state)
        for form in forms_in(blocks):
            for button in form["buttons"]:
                if "action" in button:
                    button["action"]["seen"] = seen
                # The published answers are for the published numbers.
                if turn.house_rules:
                    button.pop("odds", None)
        if (shown := result_in(blocks)) and "chat" in shown:
            shown["chat"] = _with_asides(shown["chat"], turn.state["roll_tag"])
        return View(blocks=blocks, seen=seen)
