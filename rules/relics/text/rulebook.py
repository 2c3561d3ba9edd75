"""The rules in our own words, with every number taken from the numbers."""

from rules.core.player_questions import with_asks
from rules.core.records import Rule
from rules.relics.numbers import Numbers
from rules.relics.text.background import background_rules
from rules.relics.text.goals import goal_rules
from rules.relics.text.growth import cohort_rules, growth_rules
from rules.relics.text.player_questions import ASKED
from rules.relics.text.powers import power_rules
from rules.relics.text.rulings import cohort_rulings, growth_rulings, switch_rulings
from rules.relics.text.terms import terms


def build_rules(n: Numbers) -> tuple[Rule, ...]:
    parts = (
        growth_rules,
        background_rules,
        goal_rules,
        power_rules,
        cohort_rules,
        terms,
        switch_rulings,
        growth_rulings,
        cohort_rulings,
    )
    return with_asks((rule for part in parts for rule in part(n)), ASKED)
