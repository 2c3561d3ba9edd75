"""All the rules as versioned JSON, and each game's datasets as CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType

import rules
from macros import game_numbers, rulebook
from macros.changes.edition import Quantity
from macros.finish.schema import schema
from macros.mistakes import reported
from macros.project import write
from rules.core.blocks import Json, Table
from rules.core.changed_rules import words_of
from rules.core.game import Game
from rules.core.house_rules import adjustable_numbers
from rules.core.library import Library
from rules.core.moved_odds import typical_odds
from rules.core.records import Rule
from rules.core.work import finish

FORMAT = "moonrise-rules"
VERSION = 1
FOLDER = f"data/v{VERSION}"

_FORMULA = re.compile(r"[=+\-@\t\r](?!\d+$)")


def _rule(library: Library, rule: Rule, fields: Json, site_url: str) -> Json:
    with reported(f"a question of rule {rule.id!r}"):
        answers = [library.ask(*question) for question in rule.questions]
    game = library.game_of(rule)
    return {
        "id": rule.id,
        "game": game.id,
        "kind": rule.kind,
        **words_of(game, rule, library.rules),
        "fields": fields,
        "links": list(rule.links),
        "aliases": list(rule.aliases),
        "asks": list(rule.asks),
        "url": f"{site_url}r/{rule.id}/",
        "odds": [
            {"calculator": calculator, "inputs": dict(inputs), "chance": answer["chance"]}
            for (calculator, inputs), answer in zip(rule.questions, answers, strict=True)
            if "chance" in answer
        ],
    }


def _labelled_numbers(game: Game) -> Iterator[Quantity]:
    for number in adjustable_numbers(game).values():
        value = number.published
        yield Quantity(
            game=game.id, label=number.field.label, text=number.shown(value), value=value
        )


def _typical_odds(game: Game) -> Iterator[Quantity]:
    with reported(f"the typical questions of {game.id}"):
        for words, (text, value) in finish(typical_odds(game)).items():
            yield Quantity(game=game.id, label=words, text=text, value=round(float(value), 6))


def export(site_url: str = "", what_if: Mapping[str, object] = MappingProxyType({})) -> Json:
    """`what_if` gives some games other numbers."""
    numbers, library = game_numbers.live() | dict(what_if), game_numbers.library_with(what_if)
    fields = {row.id: row.fields for each in numbers.values() for row in game_numbers.rows(each)}
    return {
        "format": FORMAT,
        "version": VERSION,
        "games": [
            {"id": g.id, "title": g.title, "original": g.original.url if g.original else ""}
            for g in library.games.values()
        ],
        "numbers": {game: game_numbers.as_json(each) for game, each in numbers.items()},
        "rules": [
            _rule(library, rule, fields.get(rule.id, {}), site_url)
            for rule in library.rules.values()
        ],
        "labelled_numbers": [n for game in library.games.values() for n in _labelled_numbers(game)],
        "typical_odds": [each for game in library.games.values() for each in _typical_odds(game)],
        "retired": rulebook.retired(),
    }


def table_csv(table: Table) -> bytes:
    records = [table["columns"], *([cell["text"] for cell in row] for row in table["rows"])]
    lines = io.StringIO()
    # An apostrophe keeps a spreadsheet from running "+2 / 3d" as a formula.
    csv.writer(lines).writerows(
        [f"'{text}" if _FORMULA.match(text) else text for text in record] for record in records
    )
    return lines.getvalue().encode("utf-8-sig")


def write_open_data(site: Path, exported: Json) -> None:
    folder = site / FOLDER
    for name, data in (("rules.json", exported), ("rules.schema.json", schema())):
        write(folder / name, json.dumps(data, ensure_ascii=False, indent=1))
    for game in rules.library.games.values():
        for name, table in game.datasets.items():
            write(folder / game.id / f"{name}.csv", table_csv(table()))
