"""The rules of Ascension in words."""

from rules.ascension.numbers import Numbers
from rules.ascension.text.character import character_rules
from rules.ascension.text.checks import check_rules
from rules.ascension.text.player_questions import ASKED
from rules.ascension.text.rulings import rulings
from rules.ascension.text.sacrifice import sacrifice_rules
from rules.core.player_questions import with_asks
from rules.core.records import Rule


def build_rules(n: Numbers) -> tuple[Rule, ...]:
    parts = (check_rules, character_rules, sacrifice_rules, rulings)
    return with_asks((rule for part in parts for rule in part(n)), ASKED)
