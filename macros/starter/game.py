"""The game's numbers, its roll and its sheet. Its words are in docs/."""

from dataclasses import dataclass
from typing import Annotated

from rules.author import Adjustable, Game, List, OneOf, Rating, Text, Track, roll


# A page shows one of these as {{ n.light }}. Readers can try other values, within the limits.
@dataclass(frozen=True)
class Numbers:
    light: Annotated[int, Adjustable("Lowest face that is a light", 2, 6)] = 5
    clear: Annotated[int, Adjustable("Lights for a clear path", 2, 4)] = 2
    flare_cost: Annotated[int, Adjustable("Oil for a flare", 1, 3)] = 1
    flare_dice: Annotated[int, Adjustable("Dice from a flare", 1, 3)] = 2


GRIT = Rating("grit", "Grit", low=1, high=4, start=2)
WITS = Rating("wits", "Wits", low=1, high=4, start=2)
HEART = Rating("heart", "Heart", low=1, high=4, start=2)
OIL = Track("oil", "Oil", high=6, start=6)


# This one function is the roller, the odds and the advice on when to flare.
@roll("Venture", OneOf("pool", "Dice", GRIT, WITS, HEART), OIL, outcomes=("Lost", "Muddy", "Clear"))
def venture(n, dice, pool, oil):
    """Your chance of getting through, with and without a flare."""
    bright = range(n.light, 7)
    lights = dice.pool(pool, 6).count(*bright)
    could_flare = lights < n.clear and oil >= n.flare_cost
    if could_flare and dice.choose("Flare your lamp?", "Keep it", "Flare") == "Flare":
        dice.change(OIL, -n.flare_cost)
        lights += dice.pool(n.flare_dice, 6).count(*bright)
    return "Clear" if lights >= n.clear else "Muddy" if lights else "Lost"


GAME = Game(
    # Players' characters are stored under the id, so keep it once you have published.
    id="starter-game",
    title="Starter Game",
    tagline="Carry the night post across the marsh, before your lamp runs dry.",
    # The site's colour, in degrees: 30 is red, 90 gold, 150 green and 260 blue.
    hue=165,
    numbers=Numbers(),
    rolls=(venture,),
    sheet=(GRIT, WITS, HEART, OIL, Text("promise", "Promise"), List("satchel", "Satchel")),
)
