"""The form that starts a check, and the terms that it sets."""

from rules.ascension import fields
from rules.ascension.die import Die, marked
from rules.ascension.fields import HIGHEST_DC, MORE, STARLIGHT_ON, Sides, Tiers, write_tiers
from rules.ascension.lore import CONSTELLATIONS, ELEMENTS, published_reductions
from rules.ascension.numbers import Numbers
from rules.ascension.play.character import dice_of, element_name, techne_of
from rules.ascension.play.state import stored
from rules.ascension.techne import Techne
from rules.core import blocks
from rules.core.blocks import Block, Json
from rules.core.inputs import Choice, Field, Number, Option, Toggle, Values
from rules.core.play import Turn
from rules.core.play.controls import button, form

_OVERRULE = "The Dragon allows it"

_THIS_ROLL = "Techne and Starlight"
_STARLIGHT_DC = Number(
    "starlight_dc",
    "Starlight lowers it by",
    "",
    "Ask the Dragon.",
    _THIS_ROLL,
    ("starlight", ("dc",)),
    low=1,
    high=HIGHEST_DC,
)


def _reductions(n: Numbers, character: Json | None) -> dict[str, Techne]:
    """The Techne that can lower a DC, by the name of each one's toggle."""
    if character is None:
        return published_reductions(n)
    owned = enumerate(zip(character["techne"], techne_of(n, character), strict=True))
    return {
        entry["id"] if entry["id"] in published_reductions(n) else f"techne_{index}": techne
        for index, (entry, techne) in owned
        if techne.effect == "reduction"
    }


def _starlight(n: Numbers, character: Json | None) -> Choice:
    sign = CONSTELLATIONS.get(character["constellation"]) if character else None
    trigger = (
        f"{sign.name}: {sign.trigger}." if sign else "While your constellation’s trigger holds."
    )
    options = (
        Option("off", "Off"),
        Option("on", "Extra dice", hint=f"Throw {n.starlight_dice} for one, and keep the best."),
        Option("dc", "Lower DC"),
        Option("stakes", "Higher stakes", hint="A success is worth much more."),
    )
    return Choice(
        "starlight", "Starlight", "off", trigger, _THIS_ROLL, options=options, buttons=True
    )


def roll_fields(n: Numbers, character: Json | None) -> list[Field]:
    elements = (Option("none", "Not named"), *fields.element_options())
    return [
        Tiers("dc", "DC", "", "Optional. Tiers: 4/8"),
        *([] if character else [Choice("element", "Element", "none", options=elements)]),
        *(fields.techne_toggle(key, t, _THIS_ROLL) for key, t in _reductions(n, character).items()),
        _starlight(n, character),
        _STARLIGHT_DC,
        *([] if character else [fields.unto_field(n)]),
        fields.DC_REDUCTION,
        Toggle("planned", "Planned", hint="Take half, with no roll, if that passes.", panel=MORE),
        STARLIGHT_ON,
    ]


def _element_button(element: str, die: Die) -> Json:
    colour = element if element in ELEMENTS else ""
    return button(
        element_name(element),
        {"type": "roll", "element": element},
        die=blocks.die(die.sides, colour=colour),
        hint=f"[redacted] unto d{die.unto}" if die.redacted else "",
    )


def roll_form(n: Numbers, state: Json) -> Block:
    character, roll = state["character"], state["roll"]
    # Only the DC stays: a mark left in a closed panel would change the next die unseen.
    values = {"dc": write_tiers(roll["dc"])} if roll else {}
    if character:
        buttons = [_element_button(*each) for each in dice_of(n, character).items()]
    else:
        buttons = [
            button(f"d{sides}", {"type": "roll", "die": f"d{sides}"}, die=blocks.die(sides))
            for sides in n.ranks
        ]
    return form("roll", roll_fields(n, character), buttons, values=values, linked=True)


def chosen_element(n: Numbers, character: Json, typed: object) -> str:
    options = tuple(Option(key, element_name(key)) for key in dice_of(n, character))
    if any(option.value == typed for option in options):
        return str(typed)
    return str(Choice("element", "Element", options=options).read(typed))


def _chosen_die(n: Numbers, turn: Turn, values: Values) -> tuple[str, Die]:
    character, tapped = turn.state["character"], {**turn.action.get("values", {}), **turn.action}
    if character:
        element = chosen_element(n, character, tapped.get("element"))
        return element, dice_of(n, character)[element]
    sides = Sides("die", "Die", options=fields.die_options(n.ranks)).read(tapped.get("die"))
    return "" if values["element"] == "none" else values["element"], marked(sides, values["unto"])


def new_roll(n: Numbers, turn: Turn) -> tuple[Json, bool]:
    """A check with no throws yet, and whether it is planned."""
    character, previous = turn.state["character"], turn.state["roll"]
    values = turn.read(roll_fields(n, character))
    element, die = _chosen_die(n, turn, values)
    used = [techne for key, techne in _reductions(n, character).items() if values[key]]
    for techne in used:
        # A Techne tells which element an unnamed die is.
        element = element or techne.element
        if techne.element != element:
            helped = element_name(techne.element)
            reason = f"{techne.name} lowers {helped} DCs, not {element_name(element)} ones."
            turn.refuse(reason, _OVERRULE)
    benefit = values["starlight"]
    reduction = values["dc_reduction"] + sum(techne.amount for techne in used)
    if benefit == "dc":
        if values["dc"] and values["starlight_dc"] is None:
            raise _STARLIGHT_DC.error(f"is needed: give {_STARLIGHT_DC.allowed()}.")
        reduction += values["starlight_dc"] or 0
    roll = {
        "step": previous["step"] if previous else 0,
        "element": element,
        "die": stored(die),
        "dc": list(values["dc"] or ()),
        "reduction": reduction,
        "techne": [techne.name for techne in used],
        "starlight": {"off": "", "on": values["starlight_on"]}.get(benefit, benefit),
        "throws": [],
        "real": False,
        "ascension": "",
        "half": 0,
        "rerolled": None,
        "choice": "",
        "earned": 0,
        "closed": False,
    }
    return roll, values["planned"]
