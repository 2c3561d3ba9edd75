"""What the what-if page and the list of house rules tell their script."""

from collections.abc import Sequence
from typing import TypedDict

from macros.rulebook import needs_python
from rules import library
from rules.core.addresses import page_address
from rules.core.game import Game
from rules.core.house_rules import adjustable_numbers
from rules.core.inputs import FieldSpec


class HouseRulesSpec(TypedDict):
    game: str
    title: str
    # The addresses of the what-if page, the list of house rules, and “Our table”.
    page: str
    list: str
    table: str | None
    fields: Sequence[FieldSpec]


def what_if_page(game: Game) -> str | None:
    """A what-if runs in Python, which a site ships only for rolls and calculators."""
    return page_address(game.id, "what-if") if needs_python() and adjustable_numbers(game) else None


def house_rules_spec(game: Game, *, with_form: bool) -> HouseRulesSpec:
    numbers = adjustable_numbers(game).values() if with_form else ()
    tables = (library.page_of(tool) for tool in game.tools if tool.page == "table")
    return HouseRulesSpec(
        game=game.id,
        title=game.title,
        page=page_address(game.id, "what-if"),
        list=page_address(game.id, "house-rules"),
        table=next(tables, None),
        fields=[number.field.describe() for number in numbers],
    )
