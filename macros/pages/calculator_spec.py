"""What a page tells its script about a calculator."""

from functools import cache
from typing import NotRequired, TypedDict, cast

from macros.mistakes import reported
from macros.pages.house_rules_spec import what_if_page
from macros.pages.tool_spec import ToolSpec, tool_spec
from rules import library
from rules.core.blocks import Inputs, Json, View, note
from rules.core.calculator import Calculator
from rules.core.inputs import Choice, Field, FieldSpec, Number, Series, Typed
from rules.core.walker import TooMuchWork


class Carry(TypedDict):
    """How much of an input another calculator takes: so many entries, of these values."""

    most: int
    only: NotRequired[list[str]]
    between: NotRequired[tuple[int, int]]


class Sibling(TypedDict):
    id: str
    asks: str
    page: str
    takes: dict[str, Carry]


class DetailOffered(TypedDict):
    id: str
    title: str


class Answer(View):
    """The parts of a calculator's answer that a page uses. A game may add others, for programs."""

    inputs: Inputs
    chance: NotRequired[str]
    roll: NotRequired[Inputs]
    # `roll_differs` says how the sheet in use makes the roll another than the one asked about.
    roll_differs: NotRequired[str]
    tabs: NotRequired[dict[str, Inputs]]
    details: list[DetailOffered]


class CalculatorSpec(TypedDict):
    id: str
    game: str
    page: str
    roller: str | None
    what_if: str | None
    fields: list[FieldSpec]
    picks: list[FieldSpec]
    belongs: dict[str, str]
    replaces: dict[str, str]
    fixed: list[str]
    siblings: list[Sibling]
    stand_in: ToolSpec | None
    titles: dict[str, str]
    opening: Answer


def _entries(field: Field) -> tuple[Typed[object], int, int]:
    """One entry, and the fewest and the most that there may be."""
    return (field.item, field.fewest, field.most) if isinstance(field, Series) else (field, 1, 1)


def _carry(source: Field, target: Field) -> Carry | None:
    (ours, fewest, _), (theirs, their_fewest, most) = _entries(source), _entries(target)
    # An amount with another name and another explanation is another thing, such as a rate.
    our, their = ours.describe(), theirs.describe()
    renamed = our["label"] != their["label"] and our.get("hint") != their.get("hint")
    unlike = isinstance(theirs, Number) and renamed
    if unlike or fewest != their_fewest:
        return None
    if ours.allowed() == theirs.allowed():
        return Carry(most=most)
    if isinstance(theirs, Choice):
        return Carry(most=most, only=[option.value for option in theirs.options])
    if isinstance(theirs, Number):
        return Carry(most=most, between=(theirs.low, theirs.high))
    return Carry(most=most) if our["control"] == their["control"] else None


def _sibling(calculator: Calculator, other: Calculator) -> Sibling:
    ours = {field.name: field for field in calculator.fields}
    shared = (field for field in other.fields if field.name in ours)
    takes = {field.name: carry for field in shared if (carry := _carry(ours[field.name], field))}
    asks = other.asks or other.title
    return Sibling(id=other.id, asks=asks, page=library.page_of(other), takes=takes)


def _opening(calculator: Calculator, inputs: dict[str, str]) -> Json:
    """A roll whose odds are too much work can still be rolled, so it does not stop the build."""
    try:
        return library.ask(calculator.id, inputs)
    except TooMuchWork as refusal:
        answer = {"calculator": calculator.id, "inputs": inputs, "details": []}
        return library.linked({**answer, "blocks": [note(str(refusal))]})


@cache
def calculator_spec(calculator_id: str, changes: tuple[tuple[str, str], ...]) -> CalculatorSpec:
    with reported(f"the calculator {calculator_id!r}"):
        calculator = library.calculator(calculator_id)
        opening = _opening(calculator, {**calculator.example, **dict(changes)})
    game = library.game_of(calculator)
    return {
        "id": calculator.id,
        "game": game.id,
        "page": library.page_of(calculator),
        "roller": library.page_of(game.tools[0]) if game.tools else None,
        "what_if": what_if_page(game),
        "fields": [field.describe() for field in calculator.fields],
        "picks": [pick.describe() for pick in calculator.picks],
        "belongs": dict(calculator.belongs),
        "replaces": dict(calculator.replaces),
        # These inputs are what the page is about, so no sheet changes them.
        "fixed": [name for name, _ in changes],
        "siblings": [_sibling(calculator, other) for other in game.calculators],
        "stand_in": tool_spec(calculator.stand_in) if calculator.stand_in else None,
        "titles": {rule.id: rule.title for rule in game.rules},
        "opening": cast(Answer, opening),
    }
