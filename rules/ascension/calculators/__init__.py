"""The calculators of Ascension."""

from rules.ascension.calculators.check_odds import check_odds
from rules.ascension.calculators.dragon_dc import dragon_dc
from rules.ascension.calculators.pace_odds import ascension_pace
from rules.ascension.calculators.sacrifice_odds import sacrifice_odds
from rules.ascension.numbers import Numbers
from rules.core.calculator import Calculator
from rules.core.records import Question

_SOME_ARETE = "2"


def calculators(n: Numbers) -> tuple[Calculator, ...]:
    return (check_odds(n), dragon_dc(n), ascension_pace(n), sacrifice_odds(n))


def typical_questions(n: Numbers) -> tuple[Question, ...]:
    """For a what-if: a new character's die, alone and with a little Arete."""
    die, easy, hard = f"d{n.starting_die}", str(n.rank(0)), str(n.rank(2))
    return (
        Question("ascension-pace", {"die": die, "arete": _SOME_ARETE}),
        Question("check-odds", {"die": die, "dc": easy}),
        Question("check-odds", {"die": die, "dc": hard, "arete": _SOME_ARETE}),
    )
