"""How often a die Ascends when that, not the DC, is what the Arete is for."""

from fractions import Fraction

from rules.ascension.die import Die, ExtraDice, Stage, dice_thrown, risen, ways_to_keep
from rules.ascension.numbers import Numbers


def ascension_chance(
    n: Numbers, die: Die, boosts: int = 0, starlight: ExtraDice = "", stage: Stage = Stage.OPENING
) -> Fraction:
    """Returns the chance of the maximums still needed from `stage` on, with this many +1s."""
    if stage is Stage.LATER:
        return Fraction(1)
    ways = ways_to_keep(die.sides, dice_thrown(n, die, stage, starlight))
    following = Stage.after(stage + 1)
    reached = sum(
        count * ascension_chance(n, die, boosts - short, starlight, following)
        for short, count in enumerate(ways[::-1][: boosts + 1])
    )
    return Fraction(reached) / sum(ways)


def climb(n: Numbers, die: Die) -> list[Die]:
    """Returns the die at each rank from here to the top."""
    higher = risen(n, die)
    return [die, *(climb(n, higher) if higher else [])]
