"""A roll as its author declares it: a function, its inputs and its outcomes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any, TypeAlias

from rules.author.fields import OneOf
from rules.core.errors import RulebookError, RuleError
from rules.core.inputs import Choice, ControlSpec, Field, Number, Option, Toggle
from rules.core.odds import OUTCOME
from rules.core.pools import RollDice
from rules.core.wording import listed, number

# The value of each input, by name.
Given: TypeAlias = Mapping[str, Any]

WHICH_ROLL, PURPOSE = "roll", "purpose"
# This is picked in place of a rating, so as to type a number.
TYPED = "other"
_RESERVED = (OUTCOME, WHICH_ROLL, PURPOSE, "type", "values", "seen", "faces", "overruled")
_LARGEST_RESULT = 10**9 - 1
_MOST_EVERYDAY = 120


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class _Target(Number):
    """A result may be negative, but its stepper should start at 0."""

    def allowed(self) -> str:
        return "a whole number"

    def control(self) -> ControlSpec:
        return {**super().control(), "low": 0, "free": True}


def _with_default(field: Field) -> Field:
    """Every input opens on a value that it takes, in the form's own spelling."""
    if not isinstance(field, Number | Toggle | Choice):
        raise RulebookError(
            "A roll’s inputs are each a Number, Toggle, Choice, Track, Rating or OneOf, "
            f"and not a {type(field).__name__}."
        )
    if field.name in _RESERVED:
        raise RulebookError(f"The roller has its own use for {field.name!r}: rename that input.")
    if field.default == "":
        return field
    default = str(field.default)
    if field.default is None:
        default = (
            field.options[0].value if isinstance(field, Choice) else str(getattr(field, "low", 0))
        )
    try:
        return replace(field, default=field.write(field.read(default)))
    except RuleError as error:
        raise RulebookError(f"The default of {error}") from None


def _values(field: Field) -> list[str]:
    """Lists what an input takes, starting with its default and those nearest to it."""
    if isinstance(field, Number):
        usual = int(field.default or field.low)
        near = range(
            max(field.low, usual - _MOST_EVERYDAY), min(field.high, usual + _MOST_EVERYDAY) + 1
        )
        values = [str(each) for each in sorted(near, key=lambda each: abs(each - usual))]
    else:
        values = [o.value for o in field.options] if isinstance(field, Choice) else ["off", "on"]
    return list(dict.fromkeys([field.default or "", *values]))


class Roll:
    """`roll` makes one. Inside, each result is a number: an outcome's is its place in the list."""

    def __init__(
        self,
        function: Callable[..., object],
        title: str,
        inputs: Sequence[Field | OneOf],
        outcomes: Sequence[str],
    ) -> None:
        self.function = function
        self.id = function.__name__.strip("_").replace("_", "-").lower()
        self.title = title
        self.inputs = tuple(_with_default(i.field if isinstance(i, OneOf) else i) for i in inputs)
        self.ratings = {each.field.name: each.ratings for each in inputs if isinstance(each, OneOf)}
        self.outcomes = tuple(outcomes)
        self._results = {outcome: place for place, outcome in enumerate(outcomes)}
        is_named = all(isinstance(each, str) and each for each in outcomes)
        if (outcomes and not (is_named and 1 < len(outcomes) == len(self._results))) or isinstance(
            outcomes, str
        ):
            raise RulebookError(f"The outcomes of {title} must be two or more different names.")
        names = [field.name for field in self.inputs]
        if len(set(names)) < len(names):
            raise RulebookError(f"Two inputs of {title} have the same name.")
        try:
            inspect.signature(function).bind(None, None, **dict.fromkeys(names))
        except TypeError:
            wanted = ", ".join(["n", "dice", *names])
            raise RulebookError(f"Write it as `def {function.__name__}({wanted})`.") from None
        self.aim = self._aim_field()

    def __call__(self, n: object, dice: RollDice, *inputs: object, **named: object) -> Any:
        """One roll's function may call another's."""
        return self.function(n, dice, *inputs, **named)

    def _aim_field(self) -> Field:
        if not self.outcomes:
            return _Target(OUTCOME, "At least", "", low=-_LARGEST_RESULT, high=_LARGEST_RESULT)
        options = tuple(Option(outcome, outcome) for outcome in self.outcomes)
        fits_a_row = len("".join(self.outcomes)) <= 30
        return Choice(OUTCOME, "At least", self.outcomes[1], options=options, buttons=fits_a_row)

    @property
    def calculator_id(self) -> str:
        return f"{self.id}-odds"

    def result(self, n: object, given: Given, dice: RollDice) -> int:
        returned: Any = self.function(n, dice, **given)
        if not self.outcomes and type(returned) is int:
            return returned
        if isinstance(returned, str) and returned in self._results:
            return self._results[returned]
        wanted = listed(map(repr, self.outcomes), "or") or "a whole number, as it has no `outcomes`"
        raise RulebookError(f"{self.title} returned {returned!r}, and must return {wanted}.")

    def aimed_at(self, value: Any) -> int | None:
        """Gives the result that a value of the `aim` input stands for."""
        aim: int | None = self._results[value] if self.outcomes else value
        return aim

    def named(self, result: int) -> str:
        return self.outcomes[result] if self.outcomes else number(result)

    def or_better(self, result: int) -> str:
        if not self.outcomes:
            return f"{number(result)} or more"
        return self.outcomes[result] + ("" if result == len(self.outcomes) - 1 else " or better")

    def everyday_inputs(self) -> dict[str, list[str]]:
        """Gives the values nearest to the defaults, as many as the build can try together."""
        values = {field.name: _values(field) for field in self.inputs}
        while prod(map(len, values.values())) > _MOST_EVERYDAY:
            max(reversed(values.values()), key=len).pop()
        return values


def roll(
    title: str, *inputs: Field | OneOf, outcomes: Sequence[str] = ()
) -> Callable[[Callable[..., object]], Roll]:
    """Declares a roll. Its function takes the game's numbers, the dice, and each input by name.

    It returns one of `outcomes`, which are listed worst first, or with none a whole number.

        @roll("Attack", Number("skill", "Skill", "2", high=5), outcomes=("Miss", "Hit"))
        def attack(n, dice, skill):
            return "Hit" if dice.roll(20) + skill >= 15 else "Miss"
    """
    if not isinstance(title, str):
        raise RulebookError('A roll needs a title, as in @roll("Attack").')
    return lambda function: Roll(function, title, inputs, outcomes)


def name_in_form(rolls: Sequence[Roll], own: Roll, name: str) -> str:
    """A game's rolls share one form, so a name that an earlier roll has taken gains a prefix."""
    earlier = rolls[: rolls.index(own)]
    taken = {field.name for each in earlier for field in (*each.inputs, each.aim)}
    return f"{own.id}_{name}" if name in taken else name


def rating_pick(name: str) -> str:
    """Names the input that says which rating a `OneOf` takes."""
    return f"{name}_from"
