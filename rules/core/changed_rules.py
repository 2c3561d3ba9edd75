"""Which rules read differently when a game's numbers change, and how."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeAlias

from rules.core.blocks import Table
from rules.core.game import Game
from rules.core.records import Rule, plain

# A run of words is kept (""), removed or added.
Run: TypeAlias = tuple[Literal["", "removed", "added"], str]

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n+(?:- )?")
_WHY = "Why"
_WORD = re.compile(r"\w+|\W")


class Rewording(NamedTuple):
    """One passage of a rule, or one row of its table, before and after."""

    rule: Rule
    before: str
    after: str
    # `part` names the passage. Ours are named by their labels, such as "Why".
    part: str


def _rows(table: Table) -> Iterator[str]:
    for first, *rest in table["rows"]:
        # A number needs its column's name; a name does not.
        name = first["text"]
        if not name[:1].isalpha():
            name = f"{table['columns'][0]} {name}"
        yield f"{name}: {', '.join(cell['text'] for cell in rest if cell['text'])}."


def _passages(game: Game, rule: Rule) -> dict[str, str]:
    passages = {"text": rule.text, "more": rule.more}
    passages |= {f"fact {label}": f"{label}: {value}." for label, value in rule.facts}
    for place, block in enumerate(game.figures[rule.figure]() if rule.figure else ()):
        if block["type"] == "table":
            passages |= {f"row {place}.{at}": row for at, row in enumerate(_rows(block))}
    for label, text in (("Our example", rule.example), ("Our note", rule.tip), (_WHY, rule.why)):
        passages[label] = f"{label}: {text}" if text else ""
    return passages


def rewordings(published: Game, changed_game: Game) -> Iterator[Rewording]:
    """Yields every passage that differs, in the order of the rules."""
    old_rules = {rule.id: rule for rule in published.rules}
    new_rules = {rule.id: rule for rule in changed_game.rules}
    for rule in published.rules:
        if rule.id not in new_rules:
            continue
        old, new = _passages(published, rule), _passages(changed_game, new_rules[rule.id])
        for part in old | new:
            if old.get(part) != new.get(part):
                before = plain(old.get(part, ""), old_rules)
                after = plain(new.get(part, ""), new_rules)
                yield Rewording(rule, before, after, part)


def marked(rewording: Rewording) -> list[Run]:
    """Returns the passage, with the words that went and those that came."""
    old, new = _WORD.findall(rewording.before), _WORD.findall(rewording.after)
    runs: list[Run] = []
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        went, came = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        if kind == "equal":
            runs.append(("", went))
        else:
            runs += [("removed", went), ("added", came)]
    return [run for run in runs if run[1]]


def table_notes(published: Game, changed_game: Game) -> dict[str, str]:
    """Returns, by rule id, what each changed rule says now that it did not say before."""
    notes: dict[str, list[str]] = {}
    for rule, before, after, part in rewordings(published, changed_game):
        # A ruling's reason is about the published game, and so stays true.
        if part == _WHY:
            continue
        old, new = _SENTENCE_BREAK.split(before), _SENTENCE_BREAK.split(after)
        # An example makes sense only as a whole.
        whole = part.startswith("Our")
        added = [sentence for sentence in new if sentence and (whole or sentence not in old)]
        gone = [f"“{sentence}” does not apply." for sentence in old if sentence not in new]
        notes.setdefault(rule.id, []).extend(added or gone)
    return {rule_id: " ".join(sentences) for rule_id, sentences in notes.items()}
