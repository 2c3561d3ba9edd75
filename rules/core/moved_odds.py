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


class Movement(NamedTuple):
    """One typical question, in the published game and in the changed one."""

    # `words` are the published question, such as “Fly, with 5 dice”.
    words: str
    # `instead` is what the changed question has instead, such as “with 6 dice”; or "".
    instead: str
    before: Fraction
    after: Fraction
    # `question` is as the changed game asks it.
    question: Question
    # A question that has no chance is compared by its average.
    is_average: bool

    @property
    def cells(self) -> tuple[Cell, Cell]:
        """Gives the two figures as text, with the length of each one's bar."""
        if not self.is_average:
            return chance_cell(self.before), chance_cell(self.after)
        longest = max(abs(self.before), abs(self.after)) or 1
        before, after = (
            Cell(text=decimal(each, 2), share=float(abs(each) / longest))
            for each in (self.before, self.after)
        )
        return before, after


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
    return bool(_calculator(game, question).average) and not question.inputs.get(OUTCOME)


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
            text = decimal(value, 2) if _is_average(game, question) else percent(value)
            odds[_phrased(*_in_words(game, question))] = text, value
    return odds


class _Pair(NamedTuple):
    old: Question
    new: Question
    before: Fraction
    after: Fraction
    is_average: bool

    @property
    def size(self) -> Fraction:
        """An average's movement is a share of its size, so that it compares with a chance's."""
        scale = max(abs(self.before), abs(self.after), Fraction(1))
        return abs(self.after - self.before) / scale

    @property
    def is_visible(self) -> bool:
        shown = partial(decimal, places=2) if self.is_average else percent
        return shown(self.before) != shown(self.after)


def _worded(published: Game, changed_game: Game, pair: _Pair) -> Movement:
    subject, had = _in_words(published, pair.old)
    added = [phrase for phrase in _in_words(changed_game, pair.new)[1] if phrase not in had]
    instead = f"with {listed(added)}" if added else ""
    return Movement(
        _phrased(subject, had), instead, pair.before, pair.after, pair.new, pair.is_average
    )


def _worth_showing(pairs: list[_Pair], always: Question | None) -> list[_Pair]:
    """Returns each calculator's largest movement, then the next largest that look different."""
    distinct: dict[object, _Pair] = {}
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
            pairs.append(_Pair(old, new, before, after, _is_average(published, old)))
        yield
    shown = _worth_showing(pairs, next(iter(published.typical), None))
    return [_worded(published, changed_game, pair) for pair in shown]


def largest_change(words: str, before: str, after: str) -> str:
    comma = "," if ", with " in words else ""
    return f"The largest change: {words}{comma} goes from {before} to {after}."


def summary(moved: list[Movement]) -> str:
    """Words the result of `movements` as one sentence."""
    if not moved:
        return "No typical chance changes."
    (words, instead, *_), (before, after) = moved[0], moved[0].cells
    return largest_change(words, before["text"], f"{after['text']} {instead}".strip())
