"""The Ascension dice system of Strange Paths."""

from rules.ascension.calculators import calculators
from rules.ascension.fields import CLAIMED_MARK, STARLIGHT_ON
from rules.ascension.numbers import NUMBERS, Numbers
from rules.ascension.sources import ORIGINAL
from rules.core.game import Game, later


def build_game(n: Numbers) -> Game:
    n.check()
    return Game(
        id="ascension",
        title="Ascension",
        tagline="Six elements, and dice that explode and grow.",
        original=ORIGINAL,
        hue=68,
        rules=later("rules.ascension.text", "build_rules", n),
        figures=later("rules.ascension.figures", "build_figures", n),
        calculators=calculators(n),
        tools=later("rules.ascension.play", "build_tools", n),
        switches=(CLAIMED_MARK, STARLIGHT_ON),
        sheet=later("rules.ascension.play", "build_sheet", n),
        essentials={
            "Checks": ("check", "elements-brief", "taking-half", "tiered-dc", "odds-brief"),
            "Dice": ("die-ranks", "explosion", "ascending", "declining"),
            "Arete": ("gaining-arete", "boosting", "boosted-maximum"),
            "Techne": ("protector", "academic", "always-prepared", "second-wind"),
            "Sacrifice": ("redacted", "sacrifice-table"),
            "Starlight": ("starlight", "constellations-brief"),
        },
    )


GAME = build_game(NUMBERS)
