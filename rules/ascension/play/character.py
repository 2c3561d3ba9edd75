"""A character: making one, reading it, and the changes that rolls and the sheet both make."""

from collections.abc import Mapping

from rules.ascension.die import Die
from rules.ascension.fields import MOST_ARETE
from rules.ascension.lore import CONSTELLATIONS, ELEMENTS, published_techne
from rules.ascension.numbers import Numbers
from rules.ascension.play.state import restored, stored
from rules.ascension.techne import Techne
from rules.core.blocks import Json
from rules.core.errors import RuleError, quoted
from rules.core.inputs import Text
from rules.core.play import Turn

NAME = Text("name", "Name")


def create(n: Numbers, kind: str, name: str) -> Json:
    if kind != "character":
        raise RuleError(f"Ascension keeps characters only, not {quoted(kind)}.", field="kind")
    return {
        "kind": kind,
        "name": NAME.read(name),
        "dice": {key: stored(Die(n.ranks[0])) for key in ELEMENTS},
        "arete": 0,
        "constellation": "",
        "techne": [],
        "truths": [],
        "last_element": "",
        "claim": None,
    }


def element_name(key: str) -> str:
    return ELEMENTS[key].name if key in ELEMENTS else key.title()


def constellation_name(key: str) -> str:
    return CONSTELLATIONS[key].name if key in CONSTELLATIONS else key or "None"


def dice_of(n: Numbers, character: Json) -> dict[str, Die]:
    """Today's elements in order, then any others that an older save holds."""
    kept = {key: restored(die) for key, die in sorted(character["dice"].items())}
    return dict.fromkeys(ELEMENTS, Die(n.ranks[0])) | kept


def techne_of(n: Numbers, character: Json) -> list[Techne]:
    published = published_techne(n)
    return [
        published.get(entry["id"]) or Techne(*(entry[key] for key in Techne._fields[:6]))
        for entry in character["techne"]
    ]


def ready_reroll(n: Numbers, character: Json) -> Json | None:
    """The stored entry of a Second Wind that is still unused."""
    owned = zip(character["techne"], techne_of(n, character), strict=True)
    return next((e for e, techne in owned if techne.effect == "reroll" and not e["used"]), None)


def set_die(character: Json, element: str, die: Die) -> None:
    character["dice"][element] = stored(die)
    if character["claim"] and character["claim"]["element"] == element:
        character["claim"] = None


def change_arete(turn: Turn, change: int, reason: str) -> None:
    character = turn.state["character"]
    if character["arete"] + change < 0:
        raise RuleError(f"That takes {-change} Arete, and you have {character['arete']}.")
    if change:
        character["arete"] += change
        verb = "Gained" if change > 0 else "Spent"
        turn.log(f"{verb} {abs(change)} Arete {reason}; now {character['arete']}.")


def calculator_inputs(n: Numbers, character: Json, calculator: str) -> Mapping[str, str]:
    dice = dice_of(n, character)
    die = dice.get(character["last_element"]) or next(iter(dice.values()))
    if calculator == "sacrifice-odds" and die.sides <= n.ranks[0]:
        die = max(dice.values())
    if die.sides not in n.ranks or (die.redacted and die.unto not in n.ranks):
        return {}
    inputs = {"die": f"d{die.sides}", "unto": f"d{die.unto}" if die.redacted else "none"}
    if calculator == "sacrifice-odds":
        lower = [rank for rank in n.ranks if rank < die.sides]
        return {**inputs, "to": f"d{lower[-1]}"} if lower else {}
    if calculator == "check-odds":
        inputs["arete"] = str(min(character["arete"], MOST_ARETE))
        inputs["second_wind"] = "on" if ready_reroll(n, character) else "off"
    return inputs
