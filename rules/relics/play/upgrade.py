"""From each save format to the next."""

from rules.core.blocks import Json
from rules.core.play.state import with_ids

_LISTS = ("resources", "relics", "items", "traits", "factions", "powers", "members", "tactics")


def _to_format_2(state: Json) -> Json:
    character, roll, kept = state["character"], state["roll"], {}
    if character:
        character = {key: value for key, value in character.items() if key != "revision"}
        character |= {key: with_ids(character[key]) for key in _LISTS if key in character}
        character |= {"cards": [], "failed": [{**f, "entry": ""} for f in character["failed"]]}
        character |= {"cohort": None} if character["kind"] == "pc" else {}
    if roll:
        roll = {**roll, "together": None}
        kept = roll.pop("form")
    return {**state, "character": character, "roll": roll, "kept": kept, "sent": []}


def _to_format_3(state: Json) -> Json:
    if roll := state["roll"]:
        told = {"modifiers": roll["modifiers"], "effects": roll.pop("effects")}
        roll |= {"modifiers": [], "costs": None, "growth": "", "told": told}
    return state


UPGRADES = {1: _to_format_2, 2: _to_format_3}
