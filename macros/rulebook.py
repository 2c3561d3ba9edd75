"""Checks on the rules as a whole, and the record of ids that have been published."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import rules
from macros.book.opening import section_ids
from macros.mistakes import authors_lines, reported
from macros.project import BuildError, project, write
from macros.roll_checks import check_rolls
from rules.core.blocks import Json
from rules.core.game import Game
from rules.core.library import Library
from rules.core.records import REFERENCE


def needs_python() -> bool:
    """A site with no rolls, sheets or calculators ships no Python."""
    return any(game.calculators or game.tools for game in rules.library.games.values())


@cache
def figure(library: Library, game_id: str, name: str) -> Json:
    """A figure's `blocks`, with the titles and pages that they link to."""
    with reported(f"the figure {name!r}"):
        return library.linked({"blocks": list(library.games[game_id].figures[name]())})


def retired() -> dict[str, str]:
    games = rules.library.games.values()
    return {old: new for game in games for old, new in game.retired.items()}


def published_ids_file() -> Path:
    return project().root / "published-ids.txt"


def published_ids() -> set[str]:
    file = published_ids_file()
    return set(file.read_text("utf-8-sig").split()) if file.is_file() else set()


def accept_ids() -> list[str]:
    """Record today's ids as published, and return the new ones."""
    # A book's headings may be reworded freely, so their ids are not held to.
    before, today = published_ids(), set(rules.library.rules) - section_ids()
    write(published_ids_file(), "".join(f"{each}\n" for each in sorted(before | today)))
    return sorted(today - before)


def _mentions(name: str) -> str:
    return authors_lines(rf"""(\[\[|["']){re.escape(name)}["'|\]]""")


def _dead_references(library: Library, game: Game) -> Iterator[tuple[str, str]]:
    """Each name that leads nowhere, after what uses it."""
    for rule in game.rules:
        for link in set(rule.links) - library.rules.keys():
            yield f"Rule {rule.id!r} refers to", link
    for rule_id in set(game.faq) - library.rules.keys():
        yield f"The FAQ of {game.id} lists", rule_id
    for switch in game.switches:
        if switch.ruling not in library.rules:
            yield f"The switch {switch.name!r} rests on", switch.ruling
    for entries in game.essentials.values():
        for entry in set(entries) - library.rules.keys() - game.figures.keys():
            yield f"The essentials of {game.id} list", entry


def _game_faults(library: Library, game: Game) -> Iterator[str]:
    users: dict[str, list[str]] = {}
    for user, name in _dead_references(library, game):
        users.setdefault(name, []).append(f"{user} {name!r}, which is not a rule.")
    for name, complaints in sorted(users.items()):
        yield "\n".join(complaints) + _mentions(name)
    for rule in game.rules:
        if rule.mark and not rule.why:
            fault = f"Rule {rule.id!r} needs its `source`, or if it is a ruling, its `why`."
            yield fault + _mentions(rule.id)
        if any("[[" in REFERENCE.sub("", text) for text in rule.prose):
            yield f"Rule {rule.id!r} has a reference that is not [[id]] or [[id|words]]."
        if rule.figure and rule.figure not in game.figures:
            yield f"Rule {rule.id!r} has the figure {rule.figure!r}, which {game.id} lacks."
        if rule.id in game.faq and not rule.asks:
            yield f"The FAQ lists {rule.id!r}, which has no question in `asks`."
        with reported(f"a question of rule {rule.id!r}"):
            for question in rule.questions:
                library.calculator(question.calculator).read(question.inputs)
    for calculator in game.calculators:
        for name, count in Counter(field.name for field in calculator.fields).items():
            if count > 1:
                yield f"The calculator {calculator.id!r} has two inputs called {name!r}."


def _sheet_faults(game: Game) -> Iterator[str]:
    """A sheet's faults would otherwise show only when a player makes or sends a character."""
    if not (sheet := game.sheet):
        return
    if not any(tool.plays == "card" and tool.page == "card" for tool in game.tools):
        yield (
            f"{game.title} has a sheet, but no page on which a character that is sent can open. "
            "Add `card_tool(…)`, from rules.core.play.card_page, to its `tools`."
        ) + authors_lines(r"\b(sheet|tools)=")
    for kind in sheet.kinds:
        with reported(f"the sheet {sheet.tool!r}"):
            character = sheet.create({"kind": kind.value})
        needed = {"cards": '"cards": []', "kind": '"kind": kind'}
        if missing := [entry for key, entry in needed.items() if key not in character]:
            yield (
                f"The sheet of {game.title} makes a character that cannot be stored. "
                f"Add {' and '.join(missing)} to what its `create` returns."
            ) + authors_lines(r"\bdef _?create\b|\bcreate=")
            return


def _id_faults() -> Iterator[str]:
    library = rules.library
    for game in library.games.values():
        for old, new in game.retired.items():
            if old in library.rules:
                yield f"The id {old!r} is retired, but a rule still has it.{_mentions(old)}"
            if new not in library.rules:
                yield f"The id {old!r} is retired to {new!r}, which is not a rule."
    for lost in sorted(published_ids() - set(library.rules) - set(retired())):
        yield (
            f"The published id {lost!r} is gone, so its links would break. "
            f'Name its successor in the game\'s `retired`: {{"{lost}": "new-id"}}.'
        )


def _refuse(faults: list[str]) -> None:
    if faults:
        raise BuildError("\n".join(faults))


def _text_faults(library: Library) -> list[str]:
    with reported():
        return [fault for game in library.games.values() for fault in _game_faults(library, game)]


def check_text(library: Library) -> None:
    """Checks enough to read the rules: that every reference and question leads somewhere."""
    _refuse(_text_faults(library))


def check_examples(library: Library, game: Game) -> None:
    """Every figure, diagram and lesson can be worked out."""
    for name in game.figures:
        figure(library, game.id, name)
    for name, diagram in game.diagrams.items():
        with reported(f"the diagram {name!r}"):
            diagram()
    with reported(f"the lesson of {game.id}"):
        for step in game.lesson:
            for text in (step.text, *(move.told for move in step.moves)):
                library.plain(text)


def check_rulebook() -> None:
    """Checks enough to publish the rules."""
    _refuse([*_text_faults(rules.library), *_id_faults()])
    for game in rules.library.games.values():
        for warning in check_rolls(game):
            logging.getLogger("mkdocs.moonrise").warning(warning)
        _refuse(list(_sheet_faults(game)))
        check_examples(rules.library, game)
