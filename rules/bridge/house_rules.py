"""The requests of the what-if page, and of whatever shows a table's house rules."""

from collections.abc import Mapping
from typing import TypedDict

from rules.bridge import library_of
from rules.core import changed_rules, moved_odds
from rules.core.blocks import Cell, Json, chance_cell
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.house_rules import ChangedNumbers, as_inputs, checked, described, game_under
from rules.core.inputs import Number, write_values
from rules.core.library import Library
from rules.core.records import Question
from rules.core.work import Work, within_time_limit


class MovedOdds(TypedDict):
    words: str
    instead: str
    page: str
    inputs: dict[str, str]
    before: Cell
    after: Cell


class WhatIf(TypedDict):
    changed_numbers: dict[str, str]
    summary: str
    odds: list[MovedOdds]
    # For the page to compare, `rules` has the lines of each rule that differs: before, and after.
    rules: tuple[dict[str, list[str]], dict[str, list[str]]]


class Review(TypedDict):
    # These are the house rules that still work, with a phrase for each.
    changed_numbers: dict[str, str]
    phrases: list[str]
    # Each house rule that no longer works has a sentence in `failures`.
    failures: list[str]
    # `notes` holds, by rule id, the rule's title and what it says at this table.
    notes: dict[str, tuple[str, str]]
    # `own` holds the name and summary of each of the table's own things, for search.
    own: list[tuple[str, str]]


class TableOfChances(TypedDict):
    # `inputs` holds each input's lowest value, its highest, and the one that was asked.
    inputs: dict[str, tuple[int, int, int]]
    cells: list[Cell]
    # `others` holds the text of each cell that is neither a row's name nor a chance.
    others: list[str]


def _moved(changed_game: Game, movement: moved_odds.Movement) -> MovedOdds:
    library, question = Library([changed_game]), movement.new
    calculator = library.calculator(question.calculator)
    asked = write_values(calculator.fields, calculator.read(question.inputs).by_name)
    return MovedOdds(
        words=movement.words,
        instead=movement.instead,
        page=library.page_of(calculator),
        inputs=asked | as_inputs(changed_game.changed_numbers),
        before=movement.cells[0],
        after=movement.cells[1],
    )


def what_if(game: str, changed_numbers: ChangedNumbers) -> Work[WhatIf]:
    published = library_of(game).game(game)
    changed_game = game_under(published, changed_numbers)
    if changed_game is published:
        # The page asks this as it opens. Doing the published half of the work now, and loading
        # the rules and their tables, leaves less to do at the first change.
        yield from moved_odds.published_chances(published)
        moved = []
    else:
        moved = yield from within_time_limit(moved_odds.movements(published, changed_game))
    rules = list(changed_rules.reworded(published, changed_game))
    return WhatIf(
        changed_numbers=dict(changed_game.changed_numbers),
        summary="" if changed_game is published else moved_odds.summary(moved),
        odds=[_moved(changed_game, movement) for movement in moved],
        rules=(
            {id: changed_rules.lines_of(words) for id, words, _ in rules},
            {id: changed_rules.lines_of(words) for id, _, words in rules},
        ),
    )


def _own_things(game: str, rows: list[Json]) -> list[tuple[str, str]]:
    """Reads them off "Our table", where each is a tile. Only a table that has some loads play."""
    from rules.core.play import acting, controls

    library = library_of(game)
    tool = next(each for each in library.tools.values() if each.plays == "table")
    step = acting.act(
        library, tool.id, None, {"type": "open"}, None, {"table": {"values": {}, "rows": rows}}
    )
    blocks = step["view"]["blocks"]
    return [(b["title"], b["summary"]) for b in controls.every_block(blocks) if b["type"] == "tile"]


def review(game: str, changed_numbers: ChangedNumbers, rows: list[Json]) -> Review:
    """Returns all that a page needs to show a table's house rules later, without Python."""
    published = library_of(game).game(game)
    sound, failures = checked(published, changed_numbers)
    notes = changed_rules.table_notes(published, game_under(published, sound))
    return Review(
        changed_numbers=sound,
        phrases=described(published, sound),
        failures=failures,
        notes={r.id: (r.title, notes[r.id]) for r in published.rules if r.id in notes},
        own=_own_things(game, rows) if rows else [],
    )


def table_of_chances(
    game: str,
    changed_numbers: ChangedNumbers,
    readings: Mapping[str, str],
    figure: str,
    wanted: Mapping[str, int | None],
) -> Work[TableOfChances]:
    """Returns a figure's chances at a table, with the inputs nearest to those `wanted`."""
    published = library_of(game).game(game)
    changed_game = game_under(published, checked(published, changed_numbers)[0])
    library = Library([changed_game])
    tables = [block for block in changed_game.figures[figure]() if block["type"] == "table"]
    rows = [row for table in tables for row in table["rows"]]
    links = [link for row in rows for c in row if "share" in c and (link := c.get("question"))]
    inputs = {}
    first = library.calculator(links[0]["calculator"])
    for field in first.fields:
        if field.name in wanted and isinstance(field, Number):
            offered, value = first.common_values(field), wanted[field.name]
            value = int(links[0]["inputs"][field.name]) if value is None else value
            inputs[field.name] = (offered[0], offered[-1], min(max(value, offered[0]), offered[-1]))
    answers = []
    for link in links:
        calculator = library.calculator(link["calculator"])
        asked = calculator.spelt_out(link["inputs"])
        for name, (_, _, value) in inputs.items():
            # An input that is a list has an entry for each person, and they all take the value.
            asked[name] = ",".join(str(value) for _ in asked[name].split(","))
        ours = {f.name: readings[f.name] for f in calculator.fields if f.name in readings}
        chance = yield from within_time_limit(calculator.chance(ours | asked))
        if chance is None:
            raise RuleError(f"{calculator.title} gives no chance for this table.")
        answers.append(chance_cell(chance, question=Question(calculator.id, asked)))
    others = [cell["text"] for row in rows for cell in row[1:] if "share" not in cell]
    return TableOfChances(inputs=inputs, cells=answers, others=others)
