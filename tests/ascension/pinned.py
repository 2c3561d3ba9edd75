"""Numbers of the tests' own, so that they hold when an author edits the game's."""

from rules.ascension import build_game
from rules.ascension.numbers import Numbers
from rules.ascension.techne import Techne
from rules.core.library import Library


def techne(protector, academic):
    return (
        Techne(
            "protector",
            "Protector",
            "reduction",
            "guarding someone to whom you owe a duty",
            element="white",
            amount=protector,
        ),
        Techne(
            "academic",
            "Academic",
            "reduction",
            "researching, studying texts or recalling scholarship",
            element="blue",
            amount=academic,
        ),
        Techne(
            "always-prepared",
            "Always Prepared",
            "use",
            "you turn out to carry a handy ordinary item that fits your background",
        ),
        Techne("second-wind", "Second Wind", "reroll", "reroll a failed check"),
    )


PINNED = Numbers(
    ranks=(4, 6, 8, 10, 12, 20),
    starting_die=4,
    redacted_dice=2,
    starlight_dice=2,
    failure_arete=1,
    aim_high_arete=1,
    own_boost_cost=1,
    ally_boost_cost=2,
    voluntary_die=10,
    voluntary_mark=10,
    redacted_sacrifice_die=4,
    claimed_top_mark=12,
    techne=techne(3, 3),
)

# Every figure differs, and the dice are small enough to enumerate.
ALTERED = Numbers(
    ranks=(2, 3, 5, 7),
    starting_die=2,
    redacted_dice=3,
    starlight_dice=1,
    failure_arete=2,
    aim_high_arete=4,
    own_boost_cost=2,
    ally_boost_cost=3,
    voluntary_die=3,
    voluntary_mark=5,
    redacted_sacrifice_die=2,
    claimed_top_mark=5,
    techne=techne(1, 5),
)

# Two ranks, so that one Ascension reaches the top.
SMALL = PINNED._replace(
    ranks=(2, 3),
    starting_die=2,
    voluntary_die=2,
    voluntary_mark=2,
    redacted_sacrifice_die=2,
    claimed_top_mark=2,
)

LIBRARIES = {n: Library([build_game(n)]) for n in (PINNED, ALTERED, SMALL)}
LIBRARY = LIBRARIES[PINNED]
GAME = LIBRARY.game("ascension")
