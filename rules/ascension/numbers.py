"""Every figure in Ascension. Texts, tables, odds and rolls all follow this one record."""

from typing import NamedTuple

from rules.ascension.techne import Techne


class Numbers(NamedTuple):
    # The sizes of the dice, rising. Every element starts at the first.
    ranks: tuple[int, ...]
    # Dice thrown in place of one, keeping the highest. The two multiply.
    redacted_dice: int
    starlight_dice: int
    # Arete for an ordinary failure, and for choosing to fail a higher tier.
    failure_arete: int
    aim_high_arete: int
    # Arete for each +1.
    own_boost_cost: int
    ally_boost_cost: int
    # What the highest die becomes in each sacrifice, and the rank it is marked unto.
    voluntary_die: int
    voluntary_mark: int
    redacted_sacrifice_die: int
    claimed_top_mark: int
    techne: tuple[Techne, ...]

    @property
    def top(self) -> int:
        return self.ranks[-1]

    def rank(self, step: int) -> int:
        """A rank for an example. It stops short of the top, so the die can always Ascend."""
        return self.ranks[min(step, len(self.ranks) - 2)]


NUMBERS = Numbers(
    ranks=(4, 6, 8, 10, 12, 20),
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
    # Id, name, effect, text.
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
