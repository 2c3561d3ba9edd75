"""Every number in Ascension. Texts, tables, odds and rolls all follow this one record."""

from typing import Annotated, NamedTuple

from rules.ascension.techne import Techne
from rules.core.adjustable import Adjustable

_THROWS, _SACRIFICES = "Extra dice", "Sacrifices"


def _die(label: str, panel: str = "") -> Adjustable:
    return Adjustable(label, panel=panel, sizes="lower_ranks")


class Numbers(NamedTuple):
    """A number marked `Adjustable` can be changed in a what-if, or by a table's house rules."""

    # `ranks` are the sizes of the dice, rising.
    ranks: tuple[int, ...]
    # `starting_die` is the rank at which every element of a new character starts.
    starting_die: Annotated[int, _die("Starting die")]
    # This many dice are thrown in place of one, keeping the highest. The two multiply.
    redacted_dice: Annotated[int, Adjustable("Dice thrown for a [redacted] die", 2, 3, _THROWS)]
    starlight_dice: Annotated[int, Adjustable("Dice thrown with Starlight", 2, 3, _THROWS)]
    # An ordinary failure earns Arete, and so does choosing to fail a higher tier.
    failure_arete: Annotated[int, Adjustable("Arete for a failure", 1, 5)]
    aim_high_arete: Annotated[int, Adjustable("Arete for failing a higher tier", 1, 5)]
    # Each +1 costs this much Arete.
    own_boost_cost: Annotated[int, Adjustable("Arete for +1 to your roll", 1, 5)]
    ally_boost_cost: Annotated[int, Adjustable("Arete for +1 to an ally’s roll", 1, 5)]
    # Each sacrifice lowers the highest die to one size, and marks it unto another.
    voluntary_die: Annotated[int, _die("Die after a voluntary sacrifice", _SACRIFICES)]
    voluntary_mark: Annotated[int, _die("Mark after a voluntary sacrifice", _SACRIFICES)]
    redacted_sacrifice_die: Annotated[int, _die("Die after the [redacted] Sacrifice", _SACRIFICES)]
    claimed_top_mark: Annotated[int, _die("Mark after the top die is claimed", _SACRIFICES)]
    techne: tuple[Techne, ...]

    @property
    def top(self) -> int:
        return self.ranks[-1]

    @property
    def lower_ranks(self) -> tuple[int, ...]:
        """Returns the ranks from which a die can still Ascend."""
        return self.ranks[:-1]

    def rank(self, step: int) -> int:
        """Gives a rank for an example. It stops short of the top, so the die can always Ascend."""
        return self.ranks[min(step, len(self.ranks) - 2)]


NUMBERS = Numbers(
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
    # Each row is an id, a name, an effect and a text.
    techne=(
        Techne(
            "protector",
            "Protector",
            "reduction",
            "guarding someone to whom you owe a duty",
            element="white",
            amount=3,
            aliases=("bodyguard",),
        ),
        Techne(
            "academic",
            "Academic",
            "reduction",
            "researching, studying texts or recalling scholarship",
            element="blue",
            amount=3,
            aliases=("research", "scholar"),
        ),
        Techne(
            "always-prepared",
            "Always Prepared",
            "use",
            "you turn out to carry a handy ordinary item that fits your background",
            aliases=("equipment", "gear", "once a session"),
        ),
        Techne(
            "second-wind",
            "Second Wind",
            "reroll",
            "reroll a failed check",
            aliases=("reroll", "re-roll", "try again", "once a session"),
        ),
    ),
)
