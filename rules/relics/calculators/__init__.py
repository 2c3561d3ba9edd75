"""The game's calculators, one to a module."""

from rules.core.calculator import Calculator
from rules.relics.calculators import afford, cohort_odds, growth_odds, growth_pace, growth_plan
from rules.relics.numbers import Numbers


def build_calculators(n: Numbers) -> tuple[Calculator, ...]:
    modules = (growth_odds, growth_plan, growth_pace, afford, cohort_odds)
    return tuple(module.build(n) for module in modules)
