"""`moonrise diff`: what an edit does to the rules and to the odds, before players see it."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import rules
from macros import game_numbers, rulebook
from macros.changes.edition import Changes, Edition, Run, changes_between, edition_of
from macros.finish.open_data import FORMAT, VERSION, export
from rules import RuleError
from rules.core.blocks import Json
from rules.core.errors import RulebookError
from rules.core.game import Game
from rules.core.library import Library
from rules.core.moved_odds import largest_change, movements
from rules.core.records import Question
from rules.core.wording import percent, points
from rules.core.work import finish


class _Export(NamedTuple):
    edition: Edition
    numbers: dict[str, object]
    # The rules' own questions, as `_typed` spells them, with the chance that each had.
    odds: dict[str, tuple[Question, Fraction]]


def _by_name(value: Any, path: str = "") -> dict[str, object]:
    """Each of the numbers, under the name that `--set` knows it by."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = {row.get("id", place): row for place, row in enumerate(value, 1)}
    if not isinstance(value, dict):
        return {path.removeprefix("."): value}
    inner = (_by_name(part, f"{path}.{name}") for name, part in value.items())
    return {name: number for each in inner for name, number in each.items()}


def _typed(question: Question) -> str:
    return " ".join([question.calculator, *(f"{k}={v}" for k, v in question.inputs.items())])


def _parsed(data: Json) -> _Export:
    if (data["format"], data["version"]) != (FORMAT, VERSION):
        raise ValueError("another format")
    odds = {}
    for each in (each for rule in data["rules"] for each in rule["odds"]):
        question = Question(each["calculator"], dict(each["inputs"]))
        odds[_typed(question)] = question, Fraction(each["chance"])
    return _Export(edition_of(data), _by_name(data.get("numbers", {})), odds)


def _read(path: Path) -> _Export:
    try:
        return _parsed(json.loads(path.read_bytes()))
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise RuleError(f"{path} is not a rules.json from this site.") from None


def _passage(runs: list[Run]) -> Iterator[str]:
    """A terminal may have no colour, so a third line picks out the words that changed."""
    for label, left_out in (("was", "added"), ("now", "removed")):
        if words := "".join(text for kind, text in runs if kind != left_out).strip():
            yield f"  {label}: " + words.replace("\n", "\n       ")
    if any(not kind for kind, _ in runs):
        marks = {"removed": "[-{}-]", "added": "{{+{}+}}"}
        picked = (marks[kind].format(text.strip()) if kind else "…" for kind, text in runs)
        yield "  " + " ".join(picked)


def _rules_changed(changes: Changes, retired: Mapping[str, str]) -> Iterator[str]:
    for reworded in changes["reworded"]:
        names = (f"Changed {rule_id}: {title}" for rule_id, title in reworded["rules"])
        yield "\n".join([*names, *chain.from_iterable(map(_passage, reworded["passages"]))])
    yield "\n".join(f"Added {rule_id}: {title}" for rule_id, title in changes["added"])
    yield "\n".join(
        f"Removed {rule_id}: {title}"
        + (f", retired to {to}" if (to := retired.get(rule_id)) else "")
        for rule_id, title in changes["removed"]
    )


def _most_moved(changes: Changes, changed_games: Iterable[Game]) -> list[tuple[str, str, str]]:
    """A what-if has both games at hand, so it can also compare a question that a limit moves."""
    return [
        (each.words, each.cells[0]["text"], f"{each.cells[1]['text']} {each.instead}".strip())
        for game in changed_games
        for each in finish(movements(rules.library.games[game.id], game))
    ] or [(each["label"], each["was"], each["now"]) for each in changes["odds"]]


def _every_moved_chance(old: _Export, new: _Export, library: Library) -> Iterator[str]:
    for typed, (question, before) in old.odds.items():
        try:
            now = Fraction(library.ask(*question)["chance"])
        except RuleError as error:
            yield f"{typed}: was {percent(before)}, and can no longer be asked. {error}"
            continue
        if now != before:
            change = f"{'up' if now > before else 'down'} {points(now - before)}"
            yield f"{typed}: {percent(before)} -> {percent(now)}, {change}"
    # Typical questions follow the numbers, so the new ones show what a higher limit allows.
    for typed, (_, chance) in new.odds.items():
        if typed not in old.odds:
            yield f"{typed}: now {percent(chance)}"


def _under(heading: str, lines: Iterable[str]) -> str:
    listed = "".join(f"\n  {line}" for line in lines)
    return listed and f"{heading}:{listed}"


def run(path: Path | None, assignments: Sequence[str]) -> str:
    if not (path or assignments):
        raise RuleError("Give an earlier rules.json, or a what-if as --set game.number=value.")
    try:
        what_if = game_numbers.what_if(assignments)
        library = game_numbers.library_with(what_if)
    except RulebookError as error:
        raise RuleError(f"Those numbers are refused. {error}") from None
    rulebook.check_text(library)
    for game in what_if:
        rulebook.check_examples(library, library.games[game])
    old = _read(path) if path else _parsed(export())
    exported = export(what_if=what_if)
    new = _parsed(exported)
    [changes] = changes_between([old.edition, new.edition])
    moved = _most_moved(changes, () if path else (library.games[game] for game in what_if))
    numbers = ((name, was, new.numbers.get(name, was)) for name, was in old.numbers.items())
    parts = [
        _under("Numbers", (f"{name}: {was} -> {now}" for name, was, now in numbers if was != now)),
        *_rules_changed(changes, exported["retired"]),
        _under("The odds that move most", (f"{q}: {was} -> {now}" for q, was, now in moved)),
        _under("The rules’ own questions", _every_moved_chance(old, new, library)),
    ]
    if not any(parts):
        return "No rule differs."
    opening = [f"{changes['headline'] or 'No rule reads differently'}."]
    opening += [largest_change(*moved[0])] if moved else []
    return "\n\n".join(filter(None, ["\n".join(opening), *parts]))
