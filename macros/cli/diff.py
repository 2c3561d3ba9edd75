"""`moonrise diff`: what an edit does to the rules and to the odds, before players see it."""

import json
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from macros.finish.open_data import FORMAT, VERSION, export
from rules import RuleError, library
from rules.core.blocks import Json
from rules.core.shape import Keyed, check_shape
from rules.core.wording import percent, points

_COMPARED = ("title", "text", "more", "why", "facts", "standing", "source")
_ODDS = {"calculator": str, "inputs": Keyed(str), "chance": str}


def _read(path: Path) -> dict[str, Json]:
    try:
        old = json.loads(path.read_bytes())
        check_shape(old, {"format": {FORMAT}, "version": {VERSION}}, "export")
        check_shape(old, {"rules": [{"id": str, "title": str, "odds": [_ODDS]}]}, "export")
        for rule in old["rules"]:
            for odds in rule["odds"]:
                odds["chance"] = Fraction(odds["chance"])
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, ZeroDivisionError, RecursionError) as error:
        raise RuleError(f"{path} is not a rules.json from this site ({error}).") from None
    return {rule["id"]: rule for rule in old["rules"]}


def _moved_odds(rule: Json) -> Iterator[str]:
    """The old export's questions, asked again today."""
    for odds in rule["odds"]:
        inputs = (f"{name}={value}" for name, value in odds["inputs"].items())
        question, before = " ".join([odds["calculator"], *inputs]), odds["chance"]
        try:
            now = Fraction(library.ask(odds["calculator"], odds["inputs"])["chance"])
        except RuleError as error:
            yield f"  {question}: was {percent(before)}, and can no longer be asked. {error}"
            continue
        if now != before:
            change = f"{'up' if now > before else 'down'} {points(now - before)}"
            yield f"  {question}: {percent(before)} -> {percent(now)}, {change}"


def _changes(old: Json, new: Json) -> Iterator[str]:
    for part in _COMPARED:
        if old.get(part) != new[part]:
            yield f"  {part} was: {old.get(part)}"
            yield f"  {part} now: {new[part]}"
    yield from _moved_odds(old)


def run(path: Path) -> str:
    old, today = _read(path), export()
    new = {rule["id"]: rule for rule in today["rules"]}
    report = []
    for rule_id, rule in new.items():
        if rule_id not in old:
            report.append(f"Added {rule_id}: {rule['title']}")
        elif changes := list(_changes(old[rule_id], rule)):
            report.append("\n".join([f"Changed {rule_id}: {rule['title']}", *changes]))
    for rule_id in sorted(old.keys() - new.keys()):
        successor = today["retired"].get(rule_id)
        fate = f", retired to {successor}" if successor else ""
        report.append(f"Removed {rule_id}: {old[rule_id]['title']}{fate}")
    return "\n\n".join(report) or "No rule differs."
