"""An edition is the rules as a reader has them at one time, in the form that is compared.

Readers' browsers and a project's releases store editions, so their format may only be added to.
The comparison itself is macros/scripts/changes/compare.js, since a page needs it without Python.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from macros.bundle.node import run_plain_script
from macros.project import MACROS
from rules.core.blocks import Json
from rules.core.changed_rules import RuleWords, lines_of

# A run of words, with any space before it, is kept (""), removed or added.
Run: TypeAlias = tuple[Literal["", "removed", "added"], str]
# A rule is named by its id and its title.
Named: TypeAlias = tuple[str, str]


class Quantity(TypedDict):
    """One of a game's numbers, or one of its typical chances."""

    game: str
    label: str
    text: str
    value: float


class Edition(TypedDict):
    numbers: list[Quantity]
    # By id, `rules` holds each rule's title and then its other lines.
    rules: dict[str, list[str]]
    odds: list[Quantity]


class ChangedQuantity(TypedDict):
    label: str
    was: str
    now: str


class Reworded(TypedDict):
    # Rules that show the same table change in the same way, and are listed together.
    rules: list[Named]
    passages: list[list[Run]]


class Changes(TypedDict):
    # The headline is one line, or "" if nothing differs.
    headline: str
    numbers: list[ChangedQuantity]
    reworded: list[Reworded]
    added: list[Named]
    removed: list[Named]
    odds: list[ChangedQuantity]


# An earlier Moonrise wrote rules.json without these parts.
_LATER_PARTS: Json = {"example": "", "tip": "", "tables": []}


def edition_of(exported: Json) -> Edition:
    """Takes the contents of a rules.json."""
    rules = {each["id"]: cast(RuleWords, _LATER_PARTS | each) for each in exported["rules"]}
    return Edition(
        numbers=exported.get("labelled_numbers", []),
        rules={rule_id: lines_of(words) for rule_id, words in rules.items()},
        odds=exported.get("typical_odds", []),
    )


def changes_between(editions: Sequence[Edition]) -> list[Changes]:
    """Returns what changed from each edition to the next."""
    return list(run_plain_script(MACROS / "bundle/compare.mjs", editions))
