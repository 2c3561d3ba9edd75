"""The rules of Ascension in words."""

from rules.ascension.numbers import Numbers
from rules.ascension.text.character import character_rules
from rules.ascension.text.checks import check_rules
from rules.ascension.text.rulings import rulings
from rules.ascension.text.sacrifice import sacrifice_rules
from rules.core.records import Rule


def build_rules(n: Numbers) -> tuple[Rule, ...]:
    return (*check_rules(n), *character_rules(n), *sacrifice_rules(n), *rulings(n))
