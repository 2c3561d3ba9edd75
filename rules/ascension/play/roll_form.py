"""The roller's inputs, and the check that they set up."""

from dataclasses import replace
from typing import cast

from rules.ascension import fields
from rules.ascension.die import Die, marked
from rules.ascension.fields import DC_REDUCTION, HIGHEST_DC, MORE, STARLIGHT_ON, Sides, Tiers
from rules.ascension.lore import CONSTELLATIONS
from rules.ascension.play.character import dice_of, element_name, techne_at_hand
from rules.ascension.play.state import Roll, Scene, Starlight, Turn, stored
from rules.ascension.techne import Techne
from rules.core.inputs import Choice, Field, Number, Option, Text, Toggle
from rules.core.shape import blank

NO_ELEMENT = "none"
DC = Tiers("dc", "DC, or tiers like 4/8", "")
PURPOSE = Text("purpose", "What for", "")
PLANNED = Toggle("planned", "Planned", hint="Take half, with no roll, if that passes.", panel=MORE)
STARLIGHT_DC = Number(
    "starlight_dc",
    "Starlight lowers the DC by",
    "",
    "Ask the Dragon.",
    MORE,
    ("starlight", ("dc",)),
    low=1,
    high=HIGHEST_DC,
)


def element_field(unnamed: str = "Not named") -> Choice:
    options = (Option(NO_ELEMENT, unnamed), *fields.element_options())
    return Choice("element", "Element", NO_ELEMENT, options=options)


def _reductions(scene: Scene) -> dict[Toggle, Techne]:
    lowering = (t for t in techne_at_hand(scene) if t.effect == "reduction")
    return {fields.techne_toggle(each.input_name, each, MORE): each for each in lowering}


def _starlight(scene: Scene) -> Choice:
    sign = CONSTELLATIONS.get(scene.character["constellation"]) if scene.character else None
    trigger = (
        f"{sign.name}: {sign.trigger}." if sign else "While your constellation’s trigger holds."
    )
    options = (
        Option("off", "Off"),
        Option(
            "on", "Extra dice", hint=f"Throw {scene.n.starlight_dice} for one, and keep the best."
        ),
        Option("dc", "Lower DC"),
        Option("stakes", "Higher stakes", hint="A success is worth much more."),
    )
    return Choice("starlight", "Starlight", "off", trigger, MORE, options=options, buttons=True)


def own_fields(scene: Scene) -> list[Field]:
    """Returns the inputs that the player brings to a check, whoever has set its DC."""
    mark = [] if scene.character else [fields.unto_field(scene.n)]
    starlight = (_starlight(scene), STARLIGHT_DC)
    return [*_reductions(scene), *starlight, *mark, DC_REDUCTION, PLANNED, STARLIGHT_ON]


def roll_fields(scene: Scene) -> list[Field]:
    element = [] if scene.character else [replace(element_field(), panel=MORE)]
    return [DC, PURPOSE, *element, *own_fields(scene)]


def _chosen_die(turn: Turn) -> tuple[str, Die]:
    if turn.character:
        dice = dice_of(turn.n, turn.character)
        options = tuple(Option(key, element_name(key)) for key in dice)
        element = turn.read(Choice("element", "Element", options=options))
        return element, dice[element]
    sides = turn.read(Sides("die", "Die", options=fields.die_options(turn.n.ranks)))
    element, unto = turn.read(element_field()), turn.read(fields.unto_field(turn.n))
    return "" if element == NO_ELEMENT else element, marked(int(sides), int(unto))


def read_roll(turn: Turn) -> Roll:
    """Reads a check with no throws. A Techne helps its own element, and names an unnamed die."""
    element, die = _chosen_die(turn)
    switched_on = [techne for toggle, techne in _reductions(turn).items() if turn.read(toggle)]
    element = element or next((each.element for each in switched_on), "")
    used = [each for each in switched_on if each.element == element]
    dc, benefit = list(turn.read_optional(DC) or ()), turn.read(_starlight(turn))
    reduction = turn.read(DC_REDUCTION) + sum(each.amount for each in used)
    if benefit == "dc":
        if dc and turn.read_optional(STARLIGHT_DC) is None:
            raise STARLIGHT_DC.error(f"is needed: give {STARLIGHT_DC.allowed()}.")
        reduction += turn.read(STARLIGHT_DC)
    starlight = {"off": "", "on": turn.read(STARLIGHT_ON)}.get(benefit, benefit)
    roll = blank(Roll)
    roll |= {"element": element, "purpose": turn.read(PURPOSE), "die": stored(die), "dc": dc}
    roll |= {"reduction": reduction, "techne": [each.name for each in used]}
    return roll | {"starlight": cast(Starlight, starlight)}


def confirm_techne(turn: Turn, roll: Roll) -> None:
    """A Techne that was switched on for another element would be dropped without a word."""
    for toggle, techne in _reductions(turn).items():
        if turn.read(toggle) and techne.element != roll["element"]:
            helps, rolled = element_name(techne.element), element_name(roll["element"])
            turn.confirm(
                f"{techne.name} helps only {helps}, and this is {rolled}.", "Roll without it"
            )


def lasting(scene: Scene) -> list[Field]:
    """Gives the inputs that stay for the next roll. With no sheet to hold a mark, the form does."""
    return [DC] if scene.character else [DC, element_field(), fields.unto_field(scene.n)]
