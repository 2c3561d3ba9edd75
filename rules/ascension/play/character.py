"""Reading a character: their dice, their Techne and their constellation."""

from typing import cast

from rules.ascension.die import Die
from rules.ascension.fields import HIGHEST_DC
from rules.ascension.lore import CONSTELLATIONS, ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.play.state import Hero, Offered, Owned, Scene, restored
from rules.ascension.techne import Techne
from rules.core.blocks import DrawnDie, die
from rules.core.errors import RuleError, quoted
from rules.core.inputs import fold
from rules.core.play.sheet import NAME
from rules.core.play.turn import accepts


def element_name(key: str) -> str:
    return ELEMENTS[key].name if key in ELEMENTS else key.title()


def colour_of(element: str) -> str:
    return element if element in ELEMENTS else ""


def constellation_name(key: str) -> str:
    return CONSTELLATIONS[key].name if key in CONSTELLATIONS else key or "None"


def dice_of(n: Numbers, hero: Hero) -> dict[str, Die]:
    """Returns today's elements in order, then any others that an older save holds."""
    kept = {key: restored(each) for key, each in sorted(hero["dice"].items()) if key}
    return dict.fromkeys(ELEMENTS, Die(n.starting_die)) | kept


def mark_of(marked: Die) -> str:
    return f"unto d{marked.unto}" if marked.redacted else ""


def drawn(element: str, marked: Die, caption: str = "") -> DrawnDie:
    return die(marked.sides, colour=colour_of(element), mark=mark_of(marked), caption=caption)


def techne_of(n: Numbers, entry: Owned | Offered) -> Techne:
    """A published Techne follows today's rules. Any other is known by its entry's id."""
    own = (entry["name"], entry["effect"], entry["text"], entry["element"], entry["amount"])
    published = (each for each in n.techne if each.id == entry["published"])
    return next(published, None) or Techne(f"techne-{entry['id']}", *own)


def check_offered(n: Numbers, offered: Offered) -> None:
    """A card can hold any Techne at all. Only one that the site's forms could make is taken."""
    techne = techne_of(n, offered)
    if techne in n.techne:
        if fold(techne.name) != fold(offered["name"]):
            raise RuleError(
                f"This calls the Techne {techne.name} by another name, so ask for it again."
            )
        return
    lowers = techne.element in ELEMENTS and 1 <= techne.amount <= HIGHEST_DC
    is_named = techne.name.strip() and accepts(NAME, techne.name)
    if techne.effect == "reroll" or not is_named or (techne.effect == "reduction" and not lowers):
        raise RuleError(
            f"{quoted(techne.name)} is not a Techne that this game has, or a table can make."
        )


def known_techne(n: Numbers, hero: Hero | None) -> list[Techne]:
    """With no character, the player knows which they have."""
    return [techne_of(n, entry) for entry in hero["techne"]] if hero else list(n.techne)


def table_techne(scene: Scene) -> list[Techne]:
    return [techne_of(scene.n, cast(Offered, row)) for row in scene.table["rows"]]


def techne_at_hand(scene: Scene) -> list[Techne]:
    """Returns the character's Techne; or, with no character, all that the table has."""
    return known_techne(scene.n, scene.character) + ([] if scene.character else table_techne(scene))


def check_name_is_free(scene: Scene, entry: Owned | Offered) -> None:
    """A name that the game, the table or the character uses for another Techne is refused."""
    own = techne_of(scene.n, entry)
    others = (*scene.n.techne, *table_techne(scene), *techne_at_hand(scene))
    if any(each.id != own.id and fold(each.name) == fold(own.name) for each in others):
        raise RuleError(f"There is already a Techne called {own.name}.", field=NAME.name)


def ready_reroll(n: Numbers, hero: Hero | None) -> Techne | None:
    """Returns a Techne that rerolls a failure, and is still unused."""
    used = {techne_of(n, entry).id for entry in hero["techne"] if entry["used"]} if hero else ()
    ready = (each for each in known_techne(n, hero) if each.id not in used)
    return next((each for each in ready if each.effect == "reroll"), None)
