"""A new character, from what matters most. All of it can be skipped."""

from rules.ascension.die import Die
from rules.ascension.lore import CONSTELLATIONS, ELEMENTS
from rules.ascension.play.character import constellation_name
from rules.ascension.play.state import Hero, Turn, stored
from rules.core.inputs import Choice, Option
from rules.core.shape import blank

KINDS = (Option("character", "Character"),)
NO_SIGN = "none"


def constellation_field(held: str = "") -> Choice:
    """The choices include the character's own constellation, even if the game has dropped it."""
    signs = [
        Option(key, sign.name, hint=f"Starlight when {sign.trigger}.")
        for key, sign in CONSTELLATIONS.items()
    ]
    if held not in ("", NO_SIGN, *CONSTELLATIONS):
        signs.append(Option(held, constellation_name(held)))
    options = (Option(NO_SIGN, "Not chosen yet"), *signs)
    return Choice("constellation", "Constellation", NO_SIGN, options=options)


def set_constellation(hero: Hero, sign: str) -> None:
    hero["constellation"] = "" if sign == NO_SIGN else sign


def create(turn: Turn, kind: str) -> Hero:
    hero = blank(Hero)
    hero["dice"] = {key: stored(Die(turn.n.starting_die)) for key in ELEMENTS}
    set_constellation(hero, turn.read(constellation_field()))
    return hero
