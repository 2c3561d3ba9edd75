"""A rule's words as a reader sees them, and which rules read differently under other numbers."""

import re
from collections.abc import Iterator, Mapping
from typing import TypedDict

from rules.core.blocks import Cell
from rules.core.game import Game
from rules.core.records import RULING_MARK, Rule, Standing, plain

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n+(?:- )?")


class TableWords(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[str]]


class RuleWords(TypedDict):
    """A rule as plain text. These are also its parts in rules.json."""

    title: str
    text: str
    more: str
    example: str
    tip: str
    why: str
    facts: dict[str, str]
    tables: list[TableWords]
    standing: str
    source: dict[str, str] | None


def words_of(game: Game, rule: Rule, rules: Mapping[str, Rule] | None) -> RuleWords:
    """Returns all that a reader sees of a rule. With no `rules`, references stay as written."""

    def write(text: str) -> str:
        return plain(text, rules) if rules else text

    def cell(entry: Cell) -> str:
        return entry["text"] + (rules[entry["rule"]].mark if rules and "rule" in entry else "")

    blocks, source = game.figures[rule.figure]() if rule.figure else (), rule.source
    return RuleWords(
        title=rule.title,
        text=write(rule.text),
        more=write(rule.more),
        example=write(rule.example),
        tip=write(rule.tip),
        why=write(rule.why),
        facts={label: write(value) for label, value in rule.facts},
        tables=[
            TableWords(
                title=block["title"],
                columns=block["columns"],
                rows=[list(map(cell, row)) for row in block["rows"]],
            )
            for block in blocks
            if block["type"] == "table"
        ],
        standing=str(rule.standing),
        source=source and {"title": source.title, "url": source.url, "version": source.version},
    )


def _rows(table: TableWords) -> Iterator[str]:
    columns = ", ".join(filter(None, table["columns"]))
    yield f"{table['title'] or 'A table'}: {columns}."
    for name, *rest in table["rows"]:
        # A number needs its column's name; a name does not.
        column = "" if name[:1].isalpha() else table["columns"][0]
        cells = ", ".join(filter(None, rest))
        yield ": ".join(filter(None, (f"{column} {name}".strip(), cells))).removesuffix(".") + "."


def _passages(words: RuleWords) -> dict[str, str]:
    standing = words["standing"]
    title = words["title"] + (RULING_MARK if standing == Standing.RULING else "")
    passages = {"title": title, "text": words["text"], "more": words["more"]}
    passages |= {f"fact {label}": f"{label}: {value}." for label, value in words["facts"].items()}
    for place, table in enumerate(words["tables"]):
        passages |= {f"row {place}.{at}": row for at, row in enumerate(_rows(table))}
    is_official = standing == Standing.PUBLISHED and not words["source"]
    example, note = ("Example", "Note") if is_official else ("Our example", "Our note")
    labels = {"example": example, "tip": note, "why": "Why"}
    asides = {"example": words["example"], "tip": words["tip"], "why": words["why"]}
    passages |= {part: f"{labels[part]}: {text}" for part, text in asides.items() if text}
    return passages | {"standing": "This is background." if standing == Standing.BACKGROUND else ""}


def lines_of(words: RuleWords) -> list[str]:
    """Returns a rule's title, and then each of its paragraphs, facts and table rows."""
    return [line for passage in _passages(words).values() for line in passage.split("\n") if line]


def reworded(published: Game, changed_game: Game) -> Iterator[tuple[str, RuleWords, RuleWords]]:
    """Yields the id of each rule that reads differently, with its words before and after."""
    old = {rule.id: rule for rule in published.rules}
    new = {rule.id: rule for rule in changed_game.rules}
    for id in (each for each in old if each in new):
        # Most rules are the same, and those need no reference looked up.
        if words_of(published, old[id], None) != words_of(changed_game, new[id], None):
            yield id, words_of(published, old[id], old), words_of(changed_game, new[id], new)


def table_notes(published: Game, changed_game: Game) -> dict[str, str]:
    """Returns, by rule id, what each changed rule says now that it did not say before."""
    notes: dict[str, list[str]] = {}
    for rule_id, published_words, changed_words in reworded(published, changed_game):
        before, after = _passages(published_words), _passages(changed_words)
        # A ruling's reason is about the published game, and so stays true.
        for part in (p for p in before | after if p != "why" and before.get(p) != after.get(p)):
            old, new = (_SENTENCE_BREAK.split(each.get(part, "")) for each in (before, after))
            # An example makes sense only as a whole.
            whole = part in ("example", "tip")
            added = [sentence for sentence in new if sentence and (whole or sentence not in old)]
            gone = [f"“{sentence}” does not apply." for sentence in old if sentence not in new]
            notes.setdefault(rule_id, []).extend(added or gone)
    return {rule_id: " ".join(sentences) for rule_id, sentences in notes.items()}
