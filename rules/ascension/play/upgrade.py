"""From each save format to the next."""

from rules.core.blocks import Json
from rules.core.play.state import with_ids

# While format 1 was written, a failure paid this much and a +1 cost as much.
_FAILURE_ARETE = _BOOST_COST = 1


def _to_format_2(state: Json) -> Json:
    character, roll, kept = state["character"], state["roll"], {}
    if character:
        techne = with_ids([{**each, "published": each["id"]} for each in character["techne"]])
        truths = with_ids([{"name": truth} for truth in character["truths"]])
        character = {**character, "cards": [], "techne": techne, "truths": truths}
    if roll:
        roll = {key: value for key, value in roll.items() if key != "step"}
        spent = _BOOST_COST * sum(throw["own"] for throw in roll["throws"])
        roll |= {"purpose": "", "spent": spent, "award": max(roll["earned"] - _FAILURE_ARETE, 0)}
        kept = {"dc": "/".join(map(str, roll["dc"]))}
    return {**state, "character": character, "roll": roll, "kept": kept, "sent": []}


UPGRADES = {1: _to_format_2}
