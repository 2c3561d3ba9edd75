"""The registered games, and the questions that reach them by id."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from rules.core.addresses import page_address
from rules.core.blocks import Json, note
from rules.core.calculator import Calculator
from rules.core.errors import RulebookError, RuleError, quoted
from rules.core.game import Game
from rules.core.house_rules import as_inputs, described, game_under, split_changed_numbers
from rules.core.inputs import fold
from rules.core.records import Rule, plain
from rules.core.wording import listed
from rules.core.work import Work, finish, within_time_limit

if TYPE_CHECKING:
    from rules.core.play import Tool

T = TypeVar("T", Game, Rule, Calculator, "Tool")


def _by_id(items: Iterable[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for item in items:
        if item.id in found:
            raise RulebookError(f"The id {item.id!r} is used twice.")
        found[item.id] = item
    return found


def _pick(items: Mapping[str, T], wanted: str, noun: str) -> T:
    key = fold(str(wanted))
    # A game's id may have an underscore, which folds to a hyphen.
    key = key if key in items else next((id for id in items if fold(id) == key), key)
    if key not in items:
        raise RuleError(f"There is no {noun} {quoted(wanted)}; try {listed(items, 'or')}.")
    return items[key]


def _objects(value: object) -> Iterator[Json]:
    """Yields every object in a tree of blocks, leaving out the forms' contents."""
    if isinstance(value, list):
        for entry in value:
            yield from _objects(entry)
    elif isinstance(value, dict):
        yield value
        yield from _objects(value.get("blocks") or value.get("rows"))


def _with_changed_numbers(answer: Json, game: Game) -> Json:
    """An answer under changed numbers says so, straight after its headline."""
    phrases = described(game.published, game.changed_numbers)
    text = f"This is not the published game. {'; '.join(phrases)}."
    # A page says it in its own way, and leaves this one out.
    warning = {**note(text, tone="warning"), "changed_numbers": True}
    first, *rest = answer["blocks"]
    blocks = [first, warning, *rest] if first["type"] == "headline" else [warning, first, *rest]
    if "inputs" not in answer:
        return {**answer, "blocks": blocks}
    inputs = answer["inputs"] | as_inputs(game.changed_numbers)
    roll = {"roll": answer["roll"] | as_inputs(game.changed_numbers)} if "roll" in answer else {}
    return {**answer, **roll, "inputs": inputs, "blocks": blocks}


class Library:
    """Finds a game's parts by id, and asks its calculators: `Library([game]).ask(id, inputs)`.

    Rules and tools are gathered on first use, so a calculator in the browser loads neither.
    """

    def __init__(self, games: Iterable[Game]) -> None:
        self.games = _by_id(games)
        self.calculators = _by_id(each for game in self.games.values() for each in game.calculators)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return _by_id(rule for game in self.games.values() for rule in game.rules)

    @cached_property
    def tools(self) -> "dict[str, Tool]":
        return _by_id(tool for game in self.games.values() for tool in game.tools)

    @cached_property
    def _homes(self) -> dict[str, Game]:
        return {rule.id: game for game in self.games.values() for rule in game.rules}

    def game(self, game_id: str) -> Game:
        return _pick(self.games, game_id, "game")

    def calculator(self, calculator_id: str) -> Calculator:
        return _pick(self.calculators, calculator_id, "calculator")

    def tool(self, tool_id: str) -> "Tool":
        return _pick(self.tools, tool_id, "tool")

    def game_of(self, item: "Rule | Calculator | Tool") -> Game:
        if isinstance(item, Rule):
            return self._homes[item.id]
        return next(
            game
            for game in self.games.values()
            for each in (game.calculators if isinstance(item, Calculator) else game.tools)
            if each is item
        )

    def page_of(self, item: "Calculator | Tool") -> str:
        """The address of a calculator or a tool, from the site's root."""
        page = item.id if isinstance(item, Calculator) else item.page
        return page_address(self.game_of(item).id, page)

    def plain(self, text: str) -> str:
        """Returns rule text with each reference as its words, marked if it is to a ruling."""
        return plain(text, self.rules)

    def _with_pages(self, holder: Json) -> Json:
        pages = {}
        for part in _objects(holder):
            if question := part.get("question"):
                asked = self.calculators[question["calculator"]]
                pages[asked.id] = self.page_of(asked)
                changed_numbers = as_inputs(self.game_of(asked).changed_numbers)
                question["inputs"] = asked.spelt_out(question["inputs"]) | changed_numbers
        return {**holder, "pages": pages}

    def _with_titles(self, holder: Json) -> Json:
        titles = {}
        for part in _objects(holder):
            for rule_id in filter(None, (part.get("rule"), *part.get("rules", ()))):
                if rule_id not in self.rules:
                    raise RulebookError(f"A block refers to {rule_id!r}, which is not a rule.")
                titles[rule_id] = self.rules[rule_id].title
        return {**holder, "titles": titles}

    def linked(self, holder: Json) -> Json:
        """Add the `titles` of the rules, and the `pages` of the calculators, that blocks name."""
        return self._with_titles(self._with_pages(holder))

    def asking(self, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Work[Json]:
        """Returns an answer without the rules' `titles`, which a page already has."""
        asked = self.calculator(calculator)
        game = self.game_of(asked)
        changed_numbers, inputs = split_changed_numbers(inputs)
        if changed_numbers:
            changed = Library([game_under(game.published, changed_numbers)])
            return (yield from changed.asking(calculator, inputs, detail))
        inputs = asked.renewed(inputs, game.retired)
        work = asked.detailing(inputs, detail) if detail else asked.answering(inputs)
        if not game.changed_numbers:
            return self._with_pages((yield from work))
        return self._with_pages(_with_changed_numbers((yield from within_time_limit(work)), game))

    def ask(self, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Json:
        """Returns a calculator's answer, or one of its details. Bad input raises RuleError."""
        return self._with_titles(finish(self.asking(calculator, inputs, detail)))
