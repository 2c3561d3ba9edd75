"""The calculators of Ascension."""

from rules.ascension.calculators.check_odds import check_odds
from rules.ascension.calculators.dragon_dc import dragon_dc
from rules.ascension.calculators.pace_odds import ascension_pace
from rules.ascension.calculators.sacrifice_odds import sacrifice_odds
from rules.ascension.numbers import Numbers
from rules.core.calculator import Calculator
from rules.core.records import Question

_SOME_ARETE = "2"
_ALLYS_ARETE = "4"


def calculators(n: Numbers) -> tuple[Calculator, ...]:
    return (check_odds(n), dragon_dc(n), ascension_pace(n), sacrifice_odds(n))


def typical_questions(n: Numbers) -> tuple[Question, ...]:
    """A what-if compares a small die, alone and with Arete, and the marks that sacrifices leave."""
    die, easy, hard = f"d{n.starting_die}", str(n.rank(0)), str(n.rank(2))
    far = str(n.top + n.rank(1))
    top_claimed = {"die": f"d{n.top}", "to": f"d{n.lower_ranks[-1]}"}
    return (
        Question("ascension-pace", {"die": die, "arete": _SOME_ARETE}),
        Question("check-odds", {"die": die, "dc": easy}),
        Question("check-odds", {"die": die, "dc": hard, "arete": _SOME_ARETE}),
        Question("check-odds", {"die": f"d{n.rank(1)}", "dc": hard, "ally_arete": _ALLYS_ARETE}),
        # A sacrifice's mark counts only against a DC that takes several explosions.
        Question("sacrifice-odds", {"sacrifice": "voluntary", "dc": far}),
        Question("sacrifice-odds", {"sacrifice": "claimed", "dc": far, **top_claimed}),
    )
