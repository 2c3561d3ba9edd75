"""A Markdown book's sections, as plain words, and the rules that they become."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from rules.core.blocks import Table, table
from rules.core.game import Game
from rules.core.records import Rule
from rules.core.wording import number

# Two characters that no text may hold enclose the path of one of the game's numbers.
NUMBER = re.compile("\ufdd0(.*?)\ufdd1")


class Section(NamedTuple):
    """The parts of a `Rule`, with a place left for each number."""

    id: str
    title: str
    text: str = ""
    more: str = ""
    # Each table is its rows, with the headings first.
    tables: Sequence[Sequence[Sequence[str]]] = ()
    within: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()
    related: tuple[str, ...] = ()


def place_for(path: str) -> str:
    return f"\ufdd0{path}\ufdd1"


def number_at(numbers: object, path: str) -> str:
    """`number_at(n, "ranks.0.cost")` is `n.ranks[0].cost`, as a player reads it."""
    value: Any = numbers
    for step in path.split("."):
        value = value[int(step)] if step.isdigit() else getattr(value, step)
    if not isinstance(value, int | float | str):
        raise LookupError(path)
    return number(value) if isinstance(value, int) else str(value)


def with_numbers(text: str, numbers: object) -> str:
    return NUMBER.sub(lambda found: number_at(numbers, found[1]), text)


def _rule(section: Section, numbers: object) -> Rule:
    return Rule(
        id=section.id,
        title=with_numbers(section.title, numbers),
        text=with_numbers(section.text, numbers),
        more=with_numbers(section.more, numbers),
        figure=f"tables-of-{section.id}" if section.tables else "",
        within=tuple(with_numbers(title, numbers) for title in section.within),
        aliases=section.aliases,
        asks=section.asks,
        related=section.related,
        official=True,
    )


def _tables(section: Section, numbers: object) -> list[Table]:
    filled = ([[with_numbers(c, numbers) for c in row] for row in rows] for rows in section.tables)
    return [table("", columns, rows) for columns, *rows in filled]


def add_sections(game: Game, sections: Callable[[], Sequence[Section]]) -> Game:
    """Make each section a rule of the game, and of every game rebuilt from it for a what-if."""
    numbers, rebuild, rules, figures = game.numbers, game.rebuild, game.rules, game.figures
    game.rules = lambda: (*rules, *(_rule(section, numbers) for section in sections()))
    game.figures = lambda: {
        **figures,
        **{f"tables-of-{s.id}": partial(_tables, s, numbers) for s in sections() if s.tables},
    }
    if rebuild:
        game.rebuild = lambda changed: add_sections(rebuild(changed), sections)
    return game
