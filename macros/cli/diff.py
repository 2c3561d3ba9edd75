"""`moonrise diff`: what an edit does to the rules and to the odds, before players see it."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import rules
from macros import game_numbers, rulebook
from macros.finish.open_data import FORMAT, VERSION, export
from rules import RuleError
from rules.core.blocks import Json
from rules.core.errors import RulebookError
from rules.core.game import Game
from rules.core.library import Library
from rules.core.moved_odds import movements, summary
from rules.core.records import Question
from rules.core.wording import percent, points
from rules.core.work import finish

_COMPARED = ("title", "text", "more", "example", "tip", "why", "facts", "standing", "source")


class _Earlier(NamedTuple):
    rules: dict[str, Json]
    titles: dict[str, str]
    odds: dict[str, list[tuple[Question, Fraction]]]
    figures: dict[str, object]


def _by_name(value: Any, path: str = "") -> dict[str, object]:
    """Each figure of the numbers, under the name that `--set` knows it by."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = {row.get("id", place): row for place, row in enumerate(value, 1)}
    if not isinstance(value, dict):
        return {path.removeprefix("."): value}
    inner = (_by_name(part, f"{path}.{name}") for name, part in value.items())
    return {name: figure for each in inner for name, figure in each.items()}


def _earlier(data: Json) -> _Earlier:
    if (data["format"], data["version"]) != (FORMAT, VERSION):
        raise ValueError("another format")
    by_id = {str(rule["id"]): rule for rule in data["rules"]}
    odds = {
        rule_id: [
            (Question(each["calculator"], dict(each["inputs"])), Fraction(each["chance"]))
            for each in rule["odds"]
        ]
        for rule_id, rule in by_id.items()
    }
    titles = {rule_id: rule["title"] for rule_id, rule in by_id.items()}
    return _Earlier(by_id, titles, odds, _by_name(data.get("numbers", {})))


def _read(path: Path) -> _Earlier:
    try:
        return _earlier(json.loads(path.read_bytes()))
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise RuleError(f"{path} is not a rules.json from this site.") from None


def _moved_odds(library: Library, odds: list[tuple[Question, Fraction]]) -> Iterator[str]:
    """The earlier questions, asked again."""
    for (calculator, inputs), before in odds:
        question = " ".join([str(calculator), *(f"{name}={text}" for name, text in inputs.items())])
        try:
            now = Fraction(library.ask(calculator, inputs)["chance"])
        except RuleError as error:
            yield f"  {question}: was {percent(before)}, and can no longer be asked. {error}"
            continue
        if now != before:
            change = f"{'up' if now > before else 'down'} {points(now - before)}"
            yield f"  {question}: {percent(before)} -> {percent(now)}, {change}"


def _new_odds(old: list[tuple[Question, Fraction]], new: Json) -> Iterator[str]:
    """Typical questions follow the numbers, so these show what a higher limit allows."""
    asked = [question for question, _ in old]
    for odds in new["odds"]:
        if (odds["calculator"], odds["inputs"]) not in asked:
            inputs = " ".join(f"{name}={text}" for name, text in odds["inputs"].items())
            yield f"  {odds['calculator']} {inputs}: now {percent(Fraction(odds['chance']))}"


def _reworded(old: Json, new: Json) -> Iterator[str]:
    for part in _COMPARED:
        if part in old and part in new and old[part] != new[part]:
            yield f"  {part} was: {old[part]}"
            yield f"  {part} now: {new[part]}"


def _report(old: _Earlier, new: Json, library: Library) -> Iterator[str]:
    figures = _by_name(new["numbers"])
    yield "\n".join(
        f"{name}: {was} -> {figures[name]}"
        for name, was in old.figures.items()
        if figures.get(name, was) != was
    )
    for rule in new["rules"]:
        rule_id, heading = rule["id"], f"{rule['id']}: {rule['title']}"
        if rule_id not in old.rules:
            yield f"Added {heading}"
            continue
        odds = old.odds[rule_id]
        if changes := [*_reworded(old.rules[rule_id], rule), *_moved_odds(library, odds)]:
            yield "\n".join([f"Changed {heading}", *changes, *_new_odds(odds, rule)])
    for rule_id in sorted(old.rules.keys() - library.rules.keys()):
        successor = new["retired"].get(rule_id)
        fate = f", retired to {successor}" if successor else ""
        yield f"Removed {rule_id}: {old.titles[rule_id]}{fate}"


def _summary(published: Game, changed: Game) -> str:
    """As the what-if page opens: one sentence, then the questions that move most."""
    moved = finish(movements(published, changed))
    lines = [
        f"  {each.words}: {' -> '.join(c['text'] for c in each.cells)} {each.instead}".rstrip()
        for each in moved[1:]
    ]
    return "\n".join([summary(moved), *lines])


def run(path: Path | None, assignments: Sequence[str]) -> str:
    if not (path or assignments):
        raise RuleError("Give an earlier rules.json, or a what-if as --set game.figure=value.")
    try:
        what_if = game_numbers.what_if(assignments)
        library = game_numbers.library_with(what_if)
    except RulebookError as error:
        raise RuleError(f"Those numbers are refused. {error}") from None
    rulebook.check_text(library)
    for game in what_if:
        rulebook.check_examples(library, library.games[game])
    old = _read(path) if path else _earlier(export())
    report = list(filter(None, _report(old, export(what_if=what_if), library)))
    if not report:
        return "No rule differs."
    summaries = [_summary(rules.library.games[game], library.games[game]) for game in what_if]
    return "\n\n".join([*summaries, *report])
