"""A game made from rolls and a sheet's fields."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from rules.author.calculator import calculator, odds_table, typical_questions
from rules.author.chances import Chances
from rules.author.fields import SheetField, SheetNumber
from rules.author.rolls import Roll
from rules.core import game
from rules.core.errors import RulebookError

if TYPE_CHECKING:
    from rules.core.play import Sheet, Tool


def _check_unique(names: Iterable[str], things: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise RulebookError(f"Two {things} are called {name!r}: rename one.")


def _check(rolls: Sequence[Roll], sheet: Sequence[SheetField]) -> None:
    if not (isinstance(rolls, Sequence) and all(isinstance(each, Roll) for each in rolls)):
        raise RulebookError(
            "`rolls` is a tuple of functions that have @roll, as in rolls=(action,)."
        )
    if not (isinstance(sheet, Sequence) and all(isinstance(each, SheetField) for each in sheet)):
        raise RulebookError("`sheet` is a tuple, each of which is a Track, Rating, Text or List.")
    _check_unique((each.id for each in rolls), "rolls")
    _check_unique((each.name for each in sheet), "fields of the sheet")
    if any(each.name == "name" for each in sheet):
        raise RulebookError("Every character has a name already, so take 'name' out of `sheet`.")
    on_sheet = {each.name for each in sheet if isinstance(each, SheetNumber)}
    for roll in rolls:
        picked = (rating for ratings in roll.ratings.values() for rating in ratings)
        for field in (*roll.inputs, *picked):
            if sheet and isinstance(field, SheetNumber) and field.name not in on_sheet:
                raise RulebookError(f"{roll.title} takes {field.label}, so add that to `sheet`.")


class Game(game.Game):
    """`Game(id="lantern", title="Lantern", numbers=Numbers(), rolls=(action,), sheet=(STRESS,))`.

    It needs only an id and a title. Any other part of a core game may be given too, and the
    calculators, figures and tools among them follow those that the rolls make.
    """

    def __init__(
        self,
        *,
        id: str,
        title: str,
        numbers: object = None,
        rolls: Sequence[Roll] = (),
        sheet: Sequence[SheetField] = (),
        **parts: Any,
    ) -> None:
        _check(rolls, sheet)
        self.rolls = tuple(rolls)
        self.chances = chances = {roll.id: Chances(roll, numbers) for roll in rolls}

        def rebuild(changed: object) -> Game:
            return Game(id=id, title=title, numbers=changed, rolls=rolls, sheet=sheet, **parts)

        # A calculator in the browser does without all of play.
        def tools() -> "tuple[Tool, ...]":
            from rules.author.play import build_tools

            made = build_tools(self, chances, sheet) if rolls or sheet else ()
            return (*made, *game.made(parts.get("tools", ())))

        def characters() -> "Sheet":
            from rules.author.play.sheet import build_sheet

            return build_sheet(self, rolls, sheet)

        tables = {c.roll.calculator_id: partial(odds_table, c) for c in chances.values()}
        calculators = [calculator(rolls, each) for each in chances.values()]
        typical = [question for roll in rolls for question in typical_questions(roll)]
        made: dict[str, Any] = {
            "calculators": (*calculators, *parts.get("calculators", ())),
            "figures": lambda: {**tables, **game.made(parts.get("figures", {}))},
            "typical": (*typical, *parts.get("typical", ())),
            "tools": tools,
            "sheet": characters if sheet else None,
        }
        super().__init__(id=id, title=title, numbers=numbers, rebuild=rebuild, **parts | made)
