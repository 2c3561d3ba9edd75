"""How far a game's typical questions move when its numbers change."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from rules.core.blocks import Cell, chance_cell
from rules.core.calculator import Calculator, Wording
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.inputs import Choice, Field, Toggle, Values
from rules.core.odds import OUTCOME
from rules.core.records import Question
from rules.core.wording import decimal, listed, percent
from rules.core.work import Work

_MOST_SHOWN = 6


def _calculator(game: Game, question: Question) -> Calculator:
    return next(each for each in game.calculators if each.id == question.calculator)


def _typical(game: Game) -> Iterator[tuple[object, Question]]:
    """Yields each question, after a key by which to find it under other numbers."""
    own = {calculator.id for calculator in game.calculators}
    for home, questions in [*((r.id, r.questions) for r in game.rules), ("", game.typical)]:
        seen: Counter[object] = Counter()
        for question in questions:
            if question.calculator in own:
                kind = (home, question.calculator, *question.inputs)
                seen[kind] += 1
                yield (kind, seen[kind]), question


@lru_cache(maxsize=2)
def _remembered(published: Game) -> dict[object, Fraction | None]:
    """Keeps the published game's chances, which each what-if would otherwise work out again."""
    return {}


def _is_average(game: Game, question: Question) -> bool:
    """A question that has no chance is compared by its average."""
    return bool(_calculator(game, question).average) and not question.inputs.get(OUTCOME)


def _as_text(game: Game, question: Question, value: Fraction) -> str:
    return decimal(value, 2) if _is_average(game, question) else percent(value)


def _chance(game: Game, question: Question) -> Work[Fraction | None]:
    calculator = _calculator(game, question)
    try:
        if calculator.average and _is_average(game, question):
            return (yield from calculator.average(calculator.read(question.inputs)))
        return (yield from calculator.chance(question.inputs))
    except RuleError:
        return None


def published_chances(published: Game) -> Work[dict[object, Fraction | None]]:
    chances = _remembered(published)
    for key, question in _typical(published):
        if key not in chances:
            chances[key] = yield from _chance(published, question)
    return chances


def _input_in_words(field: Field, text: str) -> str:
    if isinstance(field, Toggle):
        return field.label if text == "on" else f"{field.label} off"
    if isinstance(field, Choice):
        text = next((option.label for option in field.options if option.value == text), text)
    return f"{field.label} {text}"


def _in_words(game: Game, question: Question) -> tuple[str, list[str]]:
    """Returns the question's subject, and a phrase for each input that is worded or unusual."""
    calculator = _calculator(game, question)
    values: Values = calculator.read(question.inputs)
    wording = calculator.wording(values) if calculator.wording else Wording(calculator.title, {})
    phrases = []
    for field in calculator.fields:
        value = values.read(field)
        if field.name in wording.inputs:
            phrases.append(wording.inputs[field.name])
        elif value is not None and field.write(value) != field.default:
            phrases.append(_input_in_words(field, field.write(value)))
    return wording.subject, [phrase for phrase in phrases if phrase]


def _phrased(subject: str, phrases: list[str]) -> str:
    return f"{subject}, with {listed(phrases)}" if phrases else subject


def typical_odds(game: Game) -> Work[dict[str, tuple[str, Fraction]]]:
    """Returns, for each typical question in words, its chance or average as text and as a value."""
    chances, odds = (yield from published_chances(game)), {}
    for key, question in _typical(game):
        if (value := chances[key]) is not None:
            odds[_phrased(*_in_words(game, question))] = _as_text(game, question, value), value
    return odds


class Movement(NamedTuple):
    """One typical question, in the published game and in the changed one."""

    published: Game
    changed_game: Game
    # `old` is as the published game asks the question, and `new` as the changed game does.
    old: Question
    new: Question
    before: Fraction
    after: Fraction

    @property
    def words(self) -> str:
        """Words the published question, such as “Fly, with 5 dice”."""
        return _phrased(*_in_words(self.published, self.old))

    @property
    def instead(self) -> str:
        """Says what the changed question has instead, such as “with 6 dice”; or nothing."""
        _, had = _in_words(self.published, self.old)
        added = [each for each in _in_words(self.changed_game, self.new)[1] if each not in had]
        return f"with {listed(added)}" if added else ""

    @property
    def cells(self) -> tuple[Cell, Cell]:
        """Gives the two figures as text, with the length of each one's bar."""
        if not _is_average(self.published, self.old):
            return chance_cell(self.before), chance_cell(self.after)
        longest = max(abs(self.before), abs(self.after)) or 1
        before, after = (
            Cell(text=decimal(each, 2), share=float(abs(each) / longest))
            for each in (self.before, self.after)
        )
        return before, after

    @property
    def size(self) -> Fraction:
        """An average's movement is a share of its size, so that it compares with a chance's."""
        scale = max(abs(self.before), abs(self.after), Fraction(1))
        return abs(self.after - self.before) / scale

    @property
    def is_visible(self) -> bool:
        shown = partial(_as_text, self.published, self.old)
        return shown(self.before) != shown(self.after)


def _worth_showing(pairs: list[Movement], always: Question | None) -> list[Movement]:
    """Returns each calculator's largest movement, then the next largest that look different."""
    distinct: dict[object, Movement] = {}
    for pair in sorted(pairs, key=lambda each: -each.size):
        if pair.is_visible:
            distinct.setdefault((pair.old.calculator, pair.before, pair.after), pair)
    moved = list(distinct.values())
    largest = {pair.old.calculator: pair for pair in reversed(moved)}
    if moved and always and always.calculator not in largest:
        moved += [pair for pair in pairs if pair.old == always][:1]
        largest[always.calculator] = moved[-1]
    others = [pair for pair in moved if pair not in largest.values()]
    left_out = others[max(0, _MOST_SHOWN - len(largest)) :]
    shown = [pair for pair in moved if pair not in left_out]
    # If one of a roll's outcomes moves, all of them are compared.
    rolls = {pair.old.calculator for pair in shown if pair.is_visible}
    outcomes = (p for p in pairs if OUTCOME in p.old.inputs and p.old.calculator in rolls)
    return [*shown, *(pair for pair in outcomes if pair not in shown)]


def _fair_question(
    published: Game, changed_game: Game, old: Question, new: Question
) -> Work[Question]:
    """Returns the published question, unless the change forbids it or allows a better one."""
    # A game's own typical questions follow its numbers on purpose, as a starting die does.
    if new == old or old in published.typical:
        return new
    kept = yield from _chance(changed_game, old)
    if kept is None:
        return new
    if (yield from _chance(published, new)) is not None:
        return old
    offered = yield from _chance(changed_game, new)
    return new if offered is not None and offered > kept else old


def movements(published: Game, changed_game: Game) -> Work[list[Movement]]:
    """Returns the questions that move by a visible amount, the largest movement first."""
    chances = yield from published_chances(published)
    counterparts, pairs = dict(_typical(changed_game)), []
    for key, old in _typical(published):
        new = yield from _fair_question(published, changed_game, old, counterparts.get(key, old))
        before, after = chances[key], (yield from _chance(changed_game, new))
        if before is not None and after is not None:
            pairs.append(Movement(published, changed_game, old, new, before, after))
        yield
    return _worth_showing(pairs, next(iter(published.typical), None))


def largest_change(words: str, before: str, after: str) -> str:
    comma = "," if ", with " in words else ""
    return f"The largest change: {words}{comma} goes from {before} to {after}."


def summary(moved: list[Movement]) -> str:
    """Words the result of `movements` as one sentence."""
    if not moved:
        return "No typical chance changes."
    largest, (before, after) = moved[0], moved[0].cells
    now = f"{after['text']} {largest.instead}".strip()
    return largest_change(largest.words, before["text"], now)
