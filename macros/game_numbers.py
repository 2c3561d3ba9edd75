"""Each game's numbers: as open data, and with some changed for a what-if."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import rules
from rules.core.adjustable import parts, with_parts
from rules.core.errors import RuleError, quoted
from rules.core.inputs import Toggle, fold
from rules.core.library import Library
from rules.core.wording import listed

_WHOLE = re.compile(r"[+-]?\d{1,3}")


def live() -> dict[str, object]:
    return {game.id: game.numbers for game in rules.library.games.values() if game.numbers}


def library_with(what_if: Mapping[str, object]) -> Library:
    if not what_if:
        return rules.library
    return Library(
        game.rebuild(what_if[game.id]) if game.rebuild and game.id in what_if else game
        for game in rules.library.games.values()
    )


def rows(value: object) -> Iterator[Any]:
    """The rows that are rules too, and so have an `id` and typed `fields`."""
    if hasattr(value, "fields"):
        yield value
    else:
        for part in parts(value).values():
            yield from rows(part)


def as_json(value: Any) -> Any:
    if hasattr(value, "fields"):
        return {"id": value.id, **value.fields}
    if type(value) is tuple:
        return list(map(as_json, value))
    return {name: as_json(part) for name, part in parts(value).items()} or value


def _read(text: str, like: object, path: str) -> object:
    """What was typed, as the same sort of thing as the number that it replaces."""
    if isinstance(like, bool):
        return Toggle(path, path).read(text)
    if isinstance(like, str):
        return text.strip()
    if isinstance(like, int):
        if not _WHOLE.fullmatch(typed := text.strip().replace("−", "-")):
            raise RuleError(f"{path} must be a whole number below 1000, not {quoted(text)}.")
        return int(typed)
    if type(like) is tuple and like and not parts(like[0]):
        entries = text.strip("()[] ").split(",")
        return tuple(_read(entry, like[0], path) for entry in entries if entry.strip())
    raise RuleError(
        f"{path} is not one number: add one of {listed(parts(like), 'or')}, after a dot."
    )


def _named(choices: Iterable[str], typed: str, within: str) -> str:
    names = {fold(name): name for name in choices}
    if fold(typed) not in names:
        known = f"; try {listed(names.values(), 'or')}" if names else ""
        raise RuleError(f"There is no {quoted(typed)} in {within}{known}.")
    return names[fold(typed)]


def _set(value: object, steps: list[str], text: str, path: str) -> object:
    if not steps:
        return _read(text, value, path)
    name = _named(parts(value), steps[0], path)
    return with_parts(value, {name: _set(parts(value)[name], steps[1:], text, f"{path}.{name}")})


def what_if(assignments: Iterable[str]) -> dict[str, object]:
    """The numbers of each game that assignments like `game.number=6` change."""
    today = live()
    changed: dict[str, dict[str, object]] = {}
    for assignment in assignments:
        path, equals, text = assignment.partition("=")
        if not equals or "." not in path:
            raise RuleError(f"Give each change as game.number=value, not {quoted(assignment)}.")
        game, name, *steps = path.split(".")
        game = _named(today, game, "the games")
        # Numbers may be sound only together, so the record is made once, at the end.
        numbers = changed.setdefault(game, parts(today[game]))
        name = _named(numbers, name, game)
        numbers[name] = _set(numbers[name], steps, text, f"{game}.{name}")
    return {game: type(today[game])(**numbers) for game, numbers in changed.items()}
