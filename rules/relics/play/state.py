"""The state of play, which is also version 1 of the save format.

It names no number or goal of today's game, and a roll holds all that its card shows, so that a
save outlives any change to the rules.
"""

from typing import Any

from rules.core.blocks import Json
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Option, Text
from rules.core.play import Turn
from rules.core.play.controls import button
from rules.core.shape import Keyed, Maybe, check_shape, misshapen
from rules.relics.numbers import Numbers
from rules.relics.questions import commas

KINDS = (Option("pc", "Player character"), Option("cohort", "Cohort"))
TECHS = (
    Option("ethertech", "Ethertech"),
    Option("solartech", "Solartech"),
    Option("companion", "Bonded Companion"),
)
NAME = Text("name", "Name")
# A character's revision counts its changes, and starts again here.
REVISIONS = 10**9


def _signed(value: Any, place: str) -> None:
    check_shape(abs(value) if type(value) is int else value, int, place)


_TECH = {"ethertech", "solartech", "companion"}
_NAMED = {"name": str}
_RANKED = {"name": str, "rank": int}
_EVERY_KIND = {
    "name": str,
    "revision": int,
    "resources": [_RANKED],
    "relics": [_RANKED],
    "items": [{**_RANKED, "tech": _TECH, "ethos": str}],
    # The growths that have failed in this downtime.
    "failed": [{"goal": str, "subject": str}],
}
_CHARACTERS = {
    "pc": {
        **_EVERY_KIND,
        "pool": int,
        "agony": int,
        "motto": str,
        "ethos": [str],
        "traits": [_NAMED],
        "factions": [_RANKED],
        "powers": [{**_RANKED, "tech": _TECH, "stunts": [str]}],
        # Whether this PC gave dice to a Cohort test, and may yet be picked for its refund.
        "refund_open": bool,
    },
    "cohort": {
        **_EVERY_KIND,
        "members": [{"name": str, "agony": int}],
        "cry": str,
        "tactics": [_NAMED],
    },
}
_ROLL = {
    "title": str,
    "needed": int,
    "sides": int,
    "dice": [{"face": int, "bonuses": [int], "successes": _signed}],
    "modifiers": str,
    "effects": [str],
    "real": bool,
    # The table's switches that were not at their defaults.
    "switches": Keyed(str),
    # What the roll form goes back to.
    "form": Keyed(str),
}


def _character(value: Any, place: str) -> None:
    if not isinstance(value, dict):
        misshapen(place, "an object")
    check_shape(value, {"kind": set(_CHARACTERS)}, place)
    check_shape(value, _CHARACTERS[value["kind"]], place)


def validate(state: Any) -> None:
    check_shape(state, {"character": Maybe(_character), "roll": Maybe(_ROLL)}, "state")


def create(n: Numbers, kind: str, name: str) -> Json:
    """A new character."""
    kind = Choice("kind", "Kind", options=KINDS).read(kind)
    blank: Json = {
        key: [] if isinstance(shape, list) else shape()  # type: ignore[operator]
        for key, shape in _CHARACTERS[kind].items()
    }
    ethos = {"ethos": [""] * n.ethos_count} if kind == "pc" else {}
    return {"kind": kind, **blank, "name": NAME.read(name), **ethos}


def is_pc(character: Json | None) -> bool:
    return character is not None and character["kind"] == "pc"


def character_of(turn: Turn, *, pc: bool = False) -> Json:
    character: Json | None = turn.state["character"]
    if character is None:
        raise RuleError("That needs a character: choose or create one first.")
    if pc and not is_pc(character):
        raise RuleError("That needs a PC’s sheet: a Cohort has no Growth pool of its own.")
    return character


def press(character: Json | None, label: str, action: Json, *, primary: bool = False) -> Json:
    """A button for the character as it is now."""
    revision = {"revision": character["revision"]} if character else {}
    return button(label, {**action, **revision}, primary=primary)


def cohort_inputs(n: Numbers, cohort: Json) -> dict[str, str]:
    """Every member contributing the least. Nothing, until enough members are listed."""
    agonies = [member["agony"] for member in cohort["members"]]
    if len(agonies) < n.min_contributors:
        return {}
    stakes = [n.min_stake] * len(agonies)
    return {"members": str(len(agonies)), "dice": commas(stakes), "agony": commas(agonies)}


def calculator_inputs(n: Numbers, character: Json, calculator: str) -> dict[str, str]:
    if not is_pc(character):
        return cohort_inputs(n, character) if calculator == "cohort-odds" else {}
    pool, agony = character["pool"], str(character["agony"])
    if calculator == "growth-odds":
        return {"dice": str(max(n.min_stake, min(pool, n.max_stake))), "agony": agony}
    return {"pool": str(pool), "agony": agony} if calculator in ("growth-plan", "afford") else {}
