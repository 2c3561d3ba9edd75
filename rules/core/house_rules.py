"""A game with some of its figures changed, for a what-if or for a table's house rules.

`settings` maps a figure's name to its value as typed, such as `{"goals.power-3.successes": "5"}`.
Among a calculator's inputs, each name follows `set.`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.core.adjustable import Adjustable, parts, with_figure
from rules.core.errors import RuleError, quoted
from rules.core.game import Game
from rules.core.inputs import Choice, Field, Number, Option, fold
from rules.core.soundness import Unsound
from rules.core.wording import listed, number

Settings: TypeAlias = Mapping[str, str]

PREFIX = "set."
_GAMES_REMEMBERED = 8


class Settable(NamedTuple):
    """One figure that can be set. Its `field` is named `set.<name>`, and reads what is typed."""

    name: str
    field: Field
    published: int

    def shown(self, value: int) -> str:
        return f"d{value}" if isinstance(self.field, Choice) else number(value)


def _setting(numbers: object, name: str, label: str, value: object, how: Adjustable) -> Settable:
    """The limits stretch to the published value, so that an author's edit needs no other."""
    published = int(str(value))
    named = (PREFIX + name, label, str(published), "", how.panel)
    if how.sizes:
        sizes = sorted({*getattr(numbers, how.sizes), published})
        options = tuple(Option(str(size), f"d{size}", spellings=(f"1d{size}",)) for size in sizes)
        return Settable(name, Choice(*named, options=options, buttons=True), published)
    low, high = min(how.low, published), max(how.high, published)
    return Settable(name, Number(*named, low=low, high=high), published)


def _declared(numbers: object) -> Iterator[Settable]:
    for name, value in parts(numbers).items():
        annotations = getattr(type(numbers).__annotations__.get(name), "__metadata__", ())
        declared = [each for each in annotations if isinstance(each, Adjustable)]
        yield from (_setting(numbers, name, d.label, value, d) for d in declared if not d.column)
        for place, (key, row) in enumerate(parts(value).items(), 1):
            for how in (each for each in declared if each.column):
                label = how.label.format(row=row, place=place)
                path = f"{name}.{key}.{how.column}"
                yield _setting(numbers, path, label, getattr(row, how.column), how)


@lru_cache(maxsize=_GAMES_REMEMBERED)
def settable(game: Game) -> Mapping[str, Settable]:
    """Every figure that the game declares, by name, in the order of its numbers."""
    return {setting.name: setting for setting in _declared(game.numbers)}


def _find(game: Game, typed: str) -> Settable:
    wanted = fold(str(typed))
    for setting in settable(game).values():
        if fold(setting.name) == wanted:
            return setting
    if not settable(game):
        raise RuleError(f"{game.title} has no figure that can be set.", field=f"{PREFIX}{typed}")
    # A table has too many figures to list, so its first stands for the rest.
    examples: dict[str, str] = {}
    for name in settable(game):
        examples.setdefault(re.sub(r"\..*\.", ".", name), name)
    raise RuleError(
        f"There is no figure {quoted(typed)} that can be set; "
        f"try {listed(examples.values(), 'or')}.",
        field=f"{PREFIX}{typed}",
    )


def changed_figures(game: Game, settings: Settings) -> dict[str, int]:
    """The values that differ from the published ones, each within its limits, in declared order."""
    values: dict[str, int] = {}
    for typed, text in settings.items():
        name, field, _ = _find(game, typed)
        if name in values:
            raise RuleError(f"{field.name} is given twice; give it once.", field=field.name)
        values[name] = int(str(field.read(text)))
    return {
        name: values[name]
        for name, setting in settable(game).items()
        if values.get(name, setting.published) != setting.published
    }


def _build(game: Game, changed: Mapping[str, int]) -> Game:
    if not changed or game.rebuild is None:
        return game
    numbers = game.numbers
    for name, value in changed.items():
        numbers = with_figure(numbers, name, value)
    return game.rebuild(numbers)


def _at_fault(game: Game, changed: Mapping[str, int], unsound: Unsound) -> str:
    """A change without which this complaint would not be made."""
    involved = [name for name in changed if set(name.split(".")) & set(unsound.names)]
    for suspect in involved:
        try:
            _build(game, {name: value for name, value in changed.items() if name != suspect})
        except Unsound as other:
            if str(other) == str(unsound):
                continue
        return suspect
    return (involved or list(changed))[0]


def _refusal(game: Game, changed: Mapping[str, int], unsound: Unsound) -> RuleError:
    """What the author would be told, in the form's words, for the change that is at fault."""
    figures = settable(game)

    def labelled(found: re.Match[str]) -> str:
        if found[0] not in figures:
            return found[0]
        setting = figures[found[0]]
        value = changed.get(setting.name, setting.published)
        return f"“{setting.field.label}” ({setting.shown(value)})"

    at_fault = _at_fault(game, changed, unsound)
    title = next((rule.title for rule in game.rules if rule.id == unsound.rule), unsound.rule)
    lack = re.sub(r"\w+(?:\.[\w-]+)*", labelled, unsound.lack)
    message = f"The rule “{title}” needs {lack}."
    others = [name for name in unsound.names if name in figures and name != at_fault]
    if others:
        labels = listed((f"“{figures[name].field.label}”" for name in others), "or")
        message += f" To keep this, change {labels} as well."
    return RuleError(message, field=PREFIX + at_fault)


@lru_cache(maxsize=_GAMES_REMEMBERED)
def _rebuilt(game: Game, changed: tuple[tuple[str, int], ...]) -> Game:
    try:
        built = _build(game, dict(changed))
    except Unsound as unsound:
        raise _refusal(game, dict(changed), unsound) from None
    if built is not game:
        built.published = game
        built.settings = {name: str(value) for name, value in changed}
    return built


def game_under(game: Game, settings: Settings) -> Game:
    """The published game with these figures changed. A bad or unsound set raises RuleError."""
    return _rebuilt(game, tuple(changed_figures(game, settings).items()))


def checked(game: Game, settings: Settings) -> tuple[dict[str, str], list[str]]:
    """The settings that still change something, in their one spelling; and why any others fail."""
    working: dict[str, str] = {}
    failures = []

    def fails(typed: str, text: str, why: str) -> None:
        known = settable(game).get(typed)
        name = f"“{known.field.label}”" if known else quoted(typed)
        failures.append(f"The house rule {name}, set to {quoted(text)}, no longer works. {why}")

    for typed, text in settings.items():
        try:
            _find(game, typed)
        except RuleError:
            fails(typed, text, "The game has no such figure now.")
            continue
        try:
            changed = changed_figures(game, {typed: text})
        except RuleError as error:
            fails(typed, text, str(error.describe()["message"]))
            continue
        working |= {name: str(value) for name, value in changed.items()}
    # Figures may be sound only together, so they are dropped one at a time.
    while True:
        try:
            game_under(game, working)
        except RuleError as error:
            name = error.field.removeprefix(PREFIX)
            fails(name, working.pop(name), str(error))
        else:
            return {name: working[name] for name in settable(game) if name in working}, failures


def described(game: Game, settings: Settings) -> list[str]:
    """A phrase for each change, such as “Most dice in a stake: 6 (published: 5)”."""
    phrases = []
    for name, value in changed_figures(game, settings).items():
        setting = settable(game)[name]
        now, published = setting.shown(value), setting.shown(setting.published)
        phrases.append(f"{setting.field.label}: {now} (published: {published})")
    return phrases


def as_inputs(settings: Settings) -> dict[str, str]:
    return {PREFIX + name: text for name, text in settings.items()}


def split_settings(inputs: Mapping[str, object]) -> tuple[dict[str, str], dict[str, object]]:
    """The `set.<figure>` inputs, by figure; and the other inputs."""
    settings: dict[str, str] = {}
    others: dict[str, object] = {}
    for key, typed in inputs.items():
        name = str(key).strip()
        if not name.casefold().startswith(PREFIX):
            others[key] = typed
        elif name[len(PREFIX) :] in settings:
            raise RuleError(f"{quoted(name)} is given twice; give it once.", field=name)
        else:
            settings[name[len(PREFIX) :]] = "" if typed is None else str(typed)
    return settings, others
