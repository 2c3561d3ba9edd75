"""How a game keeps characters."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from types import MappingProxyType
from typing import Any, NamedTuple, TypedDict

from rules.core.blocks import Inputs, Json
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Option, Text
from rules.core.play.request import Request
from rules.core.play.state import C, Context, R, RollTag, Sent, new_state
from rules.core.play.tool import AnyTurn
from rules.core.play.turn import N, Turn
from rules.core.shape import check_shape, known_parts, misshapen

NAME = Text("name", "Name")
_NEW_NAME = Text("name", "Name", "")
# Up to this version, every game's state shared the number of the save format.
_FIRST_OWN_VERSION = 3
_CARD_PATH = re.compile(r"([\w-]+/)?card/#\w+")


class RollLink(NamedTuple):
    """What "Roll this" fills in on the roller of the character in use."""

    inputs: Inputs
    # `differs` says how the sheet makes this roll another than the one that was asked about.
    differs: str = ""


class SheetOffer(NamedTuple):
    """What a character gives to a calculator."""

    inputs: Inputs
    # `notes` say what was assumed, and `picks` are the choices that the reader can make otherwise.
    notes: Sequence[str] = ()
    picks: Sequence[Choice] = ()
    # `counted` names, by input, what the headline must say that it counts if the sheet gave it.
    counted: Mapping[str, str] = MappingProxyType({})
    # `fields` are drawn in place of the calculator's own of the same names.
    fields: Sequence[Field] = ()
    # `roll` turns an answer's roll into this character's, or into None if they cannot make it.
    roll: Callable[[Json], RollLink | None] = lambda answer: RollLink(answer["roll"])


class _InEveryGame(TypedDict):
    roll_tag: RollTag | None
    last_inputs: Inputs
    sent: list[Sent]


def with_format_3_keys(state: Json) -> Json:
    """Does the part of the way up from format 2 that is the same in every game."""
    rest = {key: value for key, value in state.items() if key != "kept"}
    return {**rest, "roll_tag": None, "last_inputs": state["kept"]}


def validate_state(state: Mapping[str, object], character: object, roll: object) -> None:
    """`character` and `roll` are the game's types for those parts."""
    check_shape(state, _InEveryGame, "state")
    for key, shape in (("character", character), ("roll", roll)):
        if key not in state:
            misshapen("state", f"an object with “{key}”")
        if state[key] is not None:
            check_shape(state[key], shape, f"state.{key}")


class Sheet:
    """A game's characters: how one is made, checked and upgraded, and what calculators take.

    A game that keeps characters gives one of these to `Game.sheet`. Bots use `create` and
    `validate`.
    """

    def __init__(
        self,
        *,
        tool: str,
        numbers: N,
        kinds: tuple[Option, ...],
        character: object,
        roll: object,
        create: Callable[[Turn[N, C, R], str], C],
        inputs: Callable[[Turn[N, C, R], str], Inputs | SheetOffer],
        fields: Sequence[Field] = (),
        check_roll: Callable[[R, str], None] = lambda roll, place: None,
        row: object = object,
        public: Sequence[str] = (),
        on_board: Callable[[C], C] = lambda character: character,
        upgrades: Mapping[int, Callable[[Json], Json]] = MappingProxyType({}),
    ) -> None:
        # `tool` is the id of the tool that shows the sheet.
        self.tool = tool
        self._numbers = numbers
        self.kinds = kinds
        # The types of a character, a roll and a table's own row are also the check on a save.
        self._character, self._roll, self._row = character, roll, row
        # `check_roll` checks what a sound roll must satisfy beyond its type.
        self._check_roll: Callable[[Any, str], None] = check_roll
        # `create` makes a character from a kind and the answers to `fields`, which can be skipped.
        self._create: Callable[[AnyTurn, str], Mapping[str, object]] = create
        self.fields = (_NEW_NAME, *fields)
        # `inputs` gives a calculator a character's values. The turn's inputs are the calculator's.
        self._inputs: Callable[[AnyTurn, str], Inputs | SheetOffer] = inputs
        # Others may see only the `public` keys of a character, less what `on_board` blanks in them.
        self.public = public
        self._on_board: Callable[[Any], Mapping[str, object]] = on_board
        # Each upgrade turns a state of its version into one of the next.
        self._upgrades = upgrades
        self.version = max([_FIRST_OWN_VERSION, *(old + 1 for old in upgrades)])

    def _turn(self, character: object, values: Mapping[str, object], at: Context) -> AnyTurn:
        return Turn(self._numbers, new_state(character), at, Request(inputs=values), Dice(()))

    def create(self, values: Mapping[str, object]) -> Json:
        turn = self._turn(None, values, {})
        kind = turn.read(Choice("kind", "Kind", self.kinds[0].value, options=self.kinds))
        return {**self._create(turn, kind), "name": turn.read(_NEW_NAME) or "Unnamed"}

    def offer(
        self, character: object, calculator: str, asked: Mapping[str, object], context: Context
    ) -> SheetOffer:
        """Returns the sheet's true values, which may be beyond the calculator's limits."""
        given = self._inputs(self._turn(character, asked, context), calculator)
        return given if isinstance(given, SheetOffer) else SheetOffer(given)

    def public_state(self, character: Json) -> Json:
        """Returns all that other phones are told. Any other key is as on a new character."""
        shown = self._on_board(deepcopy(character))
        keys = ("name", "cards", "forgotten", *self.public)
        told = {key: shown[key] for key in keys if key in shown}
        return new_state(self.create({"kind": character["kind"]}) | told)

    def upgraded(self, state: Json, version: int) -> Json:
        """Turns a state of that version into one of the next."""
        upgrade = self._upgrades.get(version, dict)
        # An upgrade is written for sound states, so it may trip over a damaged one.
        try:
            state = upgrade(json.loads(json.dumps(state)))
            return with_format_3_keys(state) if version == 2 else state
        except RuleError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError):
            raise RuleError(f"Part of it is not as version {version} had it.") from None

    def validate(self, state: Any) -> None:
        """Raises RuleError unless a stored state is sound. It ignores today's game numbers."""
        validate_state(state, self._character, self._roll)
        if state["roll"]:
            self._check_roll(state["roll"], "state.roll")
        if not all(_CARD_PATH.fullmatch(card["path"]) for card in state["sent"]):
            misshapen("state.sent", "cards of this site")
        for key, entries in (state["character"] or {}).items():
            listed = entries if isinstance(entries, list) else ()
            ids = [str(each["id"]) for each in listed if isinstance(each, dict) and "id" in each]
            if len(set(ids)) < len(ids):
                misshapen(f"state.character.{key}", "entries that each have their own id")

    def validate_rows(self, rows: Sequence[object]) -> None:
        for place, row in enumerate(rows):
            check_shape(row, self._row, f"The table’s rows[{place}]")

    def known_parts(self, state: Json) -> Json:
        """Returns a sound state, less any keys that its types do not have."""
        return {
            **known_parts(state, _InEveryGame),
            "character": state["character"] and known_parts(state["character"], self._character),
            "roll": state["roll"] and known_parts(state["roll"], self._roll),
        }
