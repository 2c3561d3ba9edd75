"""The calculators of Ascension."""

from rules.ascension.calculators.check_odds import check_odds
from rules.ascension.calculators.dragon_dc import dragon_dc
from rules.ascension.calculators.pace_odds import ascension_pace
from rules.ascension.calculators.sacrifice_odds import sacrifice_odds
from rules.ascension.numbers import Numbers
from rules.core.calculator import Calculator


def calculators(n: Numbers) -> tuple[Calculator, ...]:
    return (check_odds(n), dragon_dc(n), ascension_pace(n), sacrifice_odds(n))
