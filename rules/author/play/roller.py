"""The roller's two actions: to roll, and to choose."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache

from rules.author.chances import Chances, first_play_note, odds_headline
from rules.author.play.advice import Advice, advise, with_option
from rules.author.play.replay import CHANGED, AsItStands, Attempt, Recording, Waiting
from rules.author.play.roll_form import WHAT_FOR, RollForm
from rules.author.play.roll_view import line, result_card, result_headline
from rules.author.play.state import PC, Action, RollInHand, Scene, Turn
from rules.author.play.version import version_of
from rules.author.rolls import Roll
from rules.author.words import heading
from rules.core.blocks import Block, Headline, Link, Verdict, note
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.house_rules import game_under
from rules.core.inputs import Choice, Option
from rules.core.play.controls import Forecast, buttons
from rules.core.play.everyday_rolls import EverydayRolls
from rules.core.play.turn import ROLL_ANYWAY
from rules.core.pools import RollDice
from rules.core.shape import blank, check_shape
from rules.core.work import Work


def verdict(roll: Roll, result: int | None) -> tuple[str, Verdict]:
    """Gives a result's name and its tone. Only the worst outcome is drawn as a failure."""
    if result is None:
        return "", ""
    return roll.named(result), "" if not roll.outcomes else "pass" if result else "fail"


def _go_on(turn: Turn, attempt: Attempt, held: RollInHand) -> None:
    """Plays from the steps so far to the end, or to the next choice."""
    dice = Recording(turn.dice, turn.character, attempt.roll.title)
    result: int | None
    try:
        result = attempt.after(held["steps"])(dice)
        held["question"], held["options"] = "", []
    except Waiting as waiting:
        result, _ = attempt.tried([*held["steps"], *dice.steps])
        held["question"], held["options"] = waiting.question, waiting.options
    held["steps"] += dice.steps
    held["real"] |= turn.dice.real and turn.dice.were_thrown
    held["result"], held["tone"] = verdict(attempt.roll, result)
    turn.log(line(held), "roll")


def _in_hand(scene: Scene) -> RollInHand | None:
    """A game with no sheet checks nothing that it stores, and may once have had another roller."""
    with suppress(RuleError):
        check_shape(scene.roll, RollInHand, "state.roll")
        return scene.roll
    return None


def _option_field(held: RollInHand | None) -> Choice:
    """A bot may give an option by its label, or by its place, as in “#1”."""
    labels = held["options"] if held else []
    options = tuple(Option(f"#{place}", label) for place, label in enumerate(labels, 1))
    return Choice("option", "Option", options=options)


class Roller:
    def __init__(self, game: Game, chances: Mapping[str, Chances]) -> None:
        self._game = game
        self._chances = chances
        self._rolls = [each.roll for each in chances.values()]
        self._form = RollForm(self._rolls)
        # Every edit to the sheet draws the waiting choice again.
        self._advice = lru_cache(maxsize=1)(self._advise)
        self.roll = Action(
            "roll", "Roll", self._roll, fields=self._form.fields, forecast=self._foresee
        )
        self.choose = Action(
            "choose", "Choose", self._choose, fields=lambda scene: [_option_field(_in_hand(scene))]
        )
        self.actions = (self.roll, self.choose)

    def _resumed(self, held: RollInHand) -> Attempt:
        """A roll keeps the numbers that it was made under, and cannot go on under other rules."""
        roll = next((each for each in self._rolls if each.id == held["roll"]), None)
        with suppress(RuleError, Waiting):
            n = game_under(self._game.published, held["numbers"]).numbers
            if roll and version_of(roll, n) == held["version"]:
                return Attempt(roll, n, held["given"])
        raise RuleError(CHANGED)

    def _is_owed(self, held: RollInHand) -> bool:
        """A waiting choice can be left if its first option would throw nothing and cost nothing."""
        try:
            result, changes = self._resumed(held).tried(held["steps"])
        except RuleError:
            return False
        return result is None or bool(changes)

    def _roll(self, turn: Turn) -> None:
        roll, given, terms, aim = self._form.read(turn)
        if turn.character and turn.roll and turn.roll["options"] and self._is_owed(turn.roll):
            turn.confirm(f"The last roll still asks: {turn.roll['question']}", ROLL_ANYWAY)
        turn.state["roll"] = held = blank(RollInHand) | {
            "roll": roll.id,
            "title": roll.title,
            "purpose": turn.read(WHAT_FOR),
            "terms": terms,
            "given": given,
            "numbers": dict(self._game.changed_numbers),
            "aim": aim,
            "version": version_of(roll, turn.n),
        }
        _go_on(turn, Attempt(roll, turn.n, given), held)
        self._form.keep(turn, roll)

    def _choose(self, turn: Turn) -> None:
        held = _in_hand(turn)
        if not held or not held["options"]:
            raise RuleError("There is no choice to make: roll first.")
        attempt = self._resumed(held)
        held["steps"] = with_option(held, int(turn.read(_option_field(held))[1:]) - 1)
        _go_on(turn, attempt, held)

    def _foresee(self, turn: Turn) -> Work[Forecast]:
        roll, given, _, aim = self._form.read(turn)
        odds = yield from self._chances[roll.id].odds(given)
        blocks = [odds_headline(roll, odds, aim), *first_play_note(roll, odds, aim)]
        return Forecast(blocks=blocks)

    def _first_headline(self, turn: Turn) -> Callable[[RollDice], Headline]:
        roll, given, terms, _ = self._form.read(turn)

        def headline(dice: RollDice) -> Headline:
            result = None
            with suppress(Waiting):
                result = roll.result(turn.n, given, AsItStands(dice))
            return result_headline(*verdict(roll, result), heading(roll.title, terms))

        return headline

    def everyday(self) -> list[EverydayRolls[object, PC, RollInHand]]:
        return [
            EverydayRolls(inputs=values, ignored=ignored, function=self._first_headline)
            for values, ignored in map(self._form.everyday_inputs, self._rolls)
        ]

    def _advise(self, stored: str) -> Advice:
        held: RollInHand = json.loads(stored)
        return advise(self._resumed(held), held)

    def _choices(self, held: RollInHand) -> list[Block]:
        try:
            hints, best, is_clear = self._advice(json.dumps(held))
        except RuleError as error:
            return [note(str(error), tone="warning")]
        options = zip(_option_field(held).options, hints, strict=True)
        row = [self.choose.button(each.label, hint, option=each.value) for each, hint in options]
        row[best] |= {"likeliest": True, "primary": is_clear}
        return [note(held["question"]), buttons("choose", row, "choices")]

    def view(self, scene: Scene) -> list[Block]:
        button = self.roll.button(primary=True)
        if not scene.character:
            button["odds"] = Link(calculator=self._rolls[0].calculator_id, inputs={})
        form = self.roll.roll_form(scene, [button]) | {"beside": [WHAT_FOR.name]}
        if (held := _in_hand(scene)) is None:
            return [form]
        choices = self._choices(held) if held["options"] else []
        return [form, result_card(held, scene.character, choices)]
