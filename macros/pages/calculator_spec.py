"""What a page tells its script about a calculator."""

from functools import cache

from macros.mistakes import reported
from rules import library
from rules.core.blocks import Json


@cache
def calculator_spec(calculator_id: str, changes: tuple[tuple[str, str], ...]) -> Json:
    with reported(f"the calculator {calculator_id!r}"):
        calculator = library.calculator(calculator_id)
        opening = library.ask(calculator_id, {**calculator.example, **dict(changes)})
    game = library.game_of(calculator)
    return {
        "id": calculator.id,
        "game": game.id,
        "page": library.page_of(calculator),
        "fields": [field.describe() for field in calculator.fields],
        "titles": {rule.id: rule.title for rule in game.rules},
        "opening": opening,
    }
