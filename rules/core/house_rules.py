"""A game with some of its numbers changed, for a what-if or for a table's house rules.

`changed_numbers` maps a name to its value as typed: `{"goals.power-3.successes": "5"}`.
Among a calculator's inputs, each name follows `set.`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.core.adjustable import Adjustable, parts, with_number
from rules.core.errors import RuleError, quoted
from rules.core.game import Game
from rules.core.inputs import Choice, Field, Number, Option, fold
from rules.core.soundness import Unsound
from rules.core.wording import listed, number

ChangedNumbers: TypeAlias = Mapping[str, str]

PREFIX = "set."
_GAMES_REMEMBERED = 8


class AdjustableNumber(NamedTuple):
    """One number that can be set. Its `field` is named `set.<name>`, and reads what is typed."""

    name: str
    field: Field
    published: int

    def shown(self, value: int) -> str:
        return f"d{value}" if isinstance(self.field, Choice) else number(value)


def _adjustable(
    numbers: object, name: str, label: str, value: object, how: Adjustable
) -> AdjustableNumber:
    """The limits stretch to the published value, so that an author's edit needs no other."""
    published = int(str(value))
    named = (PREFIX + name, label, str(published), "", how.panel)
    if how.sizes:
        sizes = sorted({*getattr(numbers, how.sizes), published})
        options = tuple(Option(str(size), f"d{size}", spellings=(f"1d{size}",)) for size in sizes)
        return AdjustableNumber(name, Choice(*named, options=options, buttons=True), published)
    low, high = min(how.low, published), max(how.high, published)
    return AdjustableNumber(name, Number(*named, low=low, high=high), published)


def _declared(numbers: object) -> Iterator[AdjustableNumber]:
    for name, value in parts(numbers).items():
        annotations = getattr(type(numbers).__annotations__.get(name), "__metadata__", ())
        declared = [each for each in annotations if isinstance(each, Adjustable)]
        yield from (_adjustable(numbers, name, d.label, value, d) for d in declared if not d.column)
        for place, (key, row) in enumerate(parts(value).items(), 1):
            for how in (each for each in declared if each.column):
                label = how.label.format(row=row, place=place)
                path = f"{name}.{key}.{how.column}"
                yield _adjustable(numbers, path, label, getattr(row, how.column), how)


@lru_cache(maxsize=_GAMES_REMEMBERED)
def adjustable_numbers(game: Game) -> Mapping[str, AdjustableNumber]:
    """Returns every number that the game declares, by name, in the order of its numbers."""
    return {adjustable.name: adjustable for adjustable in _declared(game.numbers)}


def _named(game: Game, typed: str) -> AdjustableNumber | None:
    wanted = fold(str(typed))
    return next((a for a in adjustable_numbers(game).values() if fold(a.name) == wanted), None)


def _find(game: Game, typed: str) -> AdjustableNumber:
    if adjustable := _named(game, typed):
        return adjustable
    if not adjustable_numbers(game):
        raise RuleError(f"{game.title} has no number that can be set.", field=f"{PREFIX}{typed}")
    # A table has too many numbers to list, so its first stands for the rest.
    examples: dict[str, str] = {}
    for name in adjustable_numbers(game):
        examples.setdefault(re.sub(r"\..*\.", ".", name), name)
    raise RuleError(
        f"There is no number {quoted(typed)} that can be set; "
        f"try {listed(examples.values(), 'or')}.",
        field=f"{PREFIX}{typed}",
    )


def read_changed_numbers(game: Game, changed_numbers: ChangedNumbers) -> dict[str, int]:
    """Returns the values that differ from the published ones, each checked, in declared order."""
    values: dict[str, int] = {}
    for typed, text in changed_numbers.items():
        name, field, _ = _find(game, typed)
        if name in values:
            raise RuleError(f"{field.name} is given twice; give it once.", field=field.name)
        values[name] = int(str(field.read(text)))
    return {
        name: values[name]
        for name, adjustable in adjustable_numbers(game).items()
        if values.get(name, adjustable.published) != adjustable.published
    }


@lru_cache(maxsize=_GAMES_REMEMBERED)
def _rebuilt(game: Game, values: tuple[tuple[str, int], ...]) -> Game:
    if not values or game.rebuild is None:
        return game
    numbers = game.numbers
    for name, value in values:
        numbers = with_number(numbers, name, value)
    built = game.rebuild(numbers)
    built.published = game
    built.changed_numbers = {name: str(value) for name, value in values}
    return built


def _at_fault(game: Game, values: Mapping[str, int], unsound: Unsound) -> str:
    """Returns the latest change without which this complaint would not be made."""
    involved = [
        name for name in reversed(list(values)) if set(name.split(".")) & set(unsound.names)
    ]
    for suspect in involved:
        try:
            _rebuilt(game, tuple(each for each in values.items() if each[0] != suspect))
        except Unsound as other:
            if str(other) == str(unsound):
                continue
        return suspect
    return (involved or list(values))[0]


def _refusal(game: Game, values: Mapping[str, int], unsound: Unsound) -> RuleError:
    """Returns what the author would be told, in the form's words, for the change at fault."""
    declared = adjustable_numbers(game)

    def labelled(found: re.Match[str]) -> str:
        if found[0] not in declared:
            # A number that no reader can change is given as its value.
            return str(getattr(game.numbers, found[0], found[0])) if "_" in found[0] else found[0]
        adjustable = declared[found[0]]
        value = values.get(adjustable.name, adjustable.published)
        return f"“{adjustable.field.label}” ({adjustable.shown(value)})"

    at_fault = _at_fault(game, values, unsound)
    title = next((rule.title for rule in game.rules if rule.id == unsound.rule), unsound.rule)
    lack = re.sub(r"\w+(?:\.[\w-]+)*", labelled, unsound.lack)
    message = f"The rule “{title}” needs {lack}."
    others = [name for name in unsound.names if name in declared and name != at_fault]
    if others:
        labels = listed((f"“{declared[name].field.label}”" for name in others), "or")
        message += f" To keep this, change {labels} as well."
    return RuleError(message, field=PREFIX + at_fault)


def game_under(game: Game, changed_numbers: ChangedNumbers) -> Game:
    """Rebuilds the published game with these numbers. A bad or unsound set raises RuleError."""
    values = read_changed_numbers(game, changed_numbers)
    try:
        return _rebuilt(game, tuple(values.items()))
    except Unsound as unsound:
        as_given = (_find(game, typed).name for typed in changed_numbers)
        raise _refusal(game, {n: values[n] for n in as_given if n in values}, unsound) from None


def checked(game: Game, changed_numbers: ChangedNumbers) -> tuple[dict[str, str], list[str]]:
    """Gives the numbers that still change something, in their one spelling, and why others fail."""
    sound: dict[str, str] = {}
    failures = []

    def fails(typed: str, text: str, why: str) -> None:
        known = adjustable_numbers(game).get(typed)
        name = f"“{known.field.label}”" if known else quoted(typed)
        failures.append(f"The house rule {name}, set to {quoted(text)}, no longer works. {why}")

    for typed, text in changed_numbers.items():
        try:
            values = read_changed_numbers(game, {typed: text})
            sound |= {name: str(value) for name, value in values.items()}
        except RuleError as error:
            why = error.on_page if _named(game, typed) else "The game has no such number now."
            fails(typed, text, why)
    # Numbers may be sound only together, so they are dropped one at a time.
    while True:
        try:
            return dict(game_under(game, sound).changed_numbers), failures
        except RuleError as error:
            name = error.field.removeprefix(PREFIX)
            fails(name, sound.pop(name), str(error))


def described(game: Game, changed_numbers: ChangedNumbers) -> list[str]:
    """Returns a phrase for each change, such as “Most dice in a stake: 6 (published: 5)”."""
    phrases = []
    for name, value in read_changed_numbers(game, changed_numbers).items():
        adjustable = adjustable_numbers(game)[name]
        now, published = adjustable.shown(value), adjustable.shown(adjustable.published)
        phrases.append(f"{adjustable.field.label}: {now} (published: {published})")
    return phrases


def as_inputs(changed_numbers: ChangedNumbers) -> dict[str, str]:
    return {PREFIX + name: text for name, text in changed_numbers.items()}


def split_changed_numbers(inputs: Mapping[str, object]) -> tuple[dict[str, str], dict[str, object]]:
    """Returns the `set.<number>` inputs, by number; and the other inputs."""
    changed_numbers: dict[str, str] = {}
    others: dict[str, object] = {}
    for key, typed in inputs.items():
        name = str(key).strip()
        if not name.casefold().startswith(PREFIX):
            others[key] = typed
        elif name[len(PREFIX) :] in changed_numbers:
            raise RuleError(f"{quoted(name)} is given twice; give it once.", field=name)
        else:
            changed_numbers[name[len(PREFIX) :]] = "" if typed is None else str(typed)
    return changed_numbers, others
