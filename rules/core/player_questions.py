"""Players' questions, kept apart from the rules so that those stay easy to read."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.core.records import Rule


def questions_in(text: str) -> tuple[str, ...]:
    return tuple(" ".join(each.split()) for each in re.findall(r"[^?]+\?", text))


def with_asks(rules: Iterable[Rule], asked: Mapping[str, str]) -> tuple[Rule, ...]:
    """Returns each rule, with the run of questions that is listed under its id."""
    return tuple(replace(r, asks=r.asks + questions_in(asked.get(r.id, ""))) for r in rules)
