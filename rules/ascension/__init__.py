"""The Ascension dice system of Strange Paths."""

from rules.ascension.calculators import calculators
from rules.ascension.fields import CLAIMED_MARK, STARLIGHT_ON
from rules.ascension.numbers import NUMBERS, Numbers
from rules.ascension.sources import ORIGINAL
from rules.core.game import Game, later, named


def build_game(n: Numbers) -> Game:
    n.check()
    return Game(
        id="ascension",
        title="Ascension",
        tagline="A die for each element. They explode, and they grow.",
        original=ORIGINAL,
        hue=68,
        rules=later("rules.ascension.text", "build_rules", n),
        figures=later("rules.ascension.figures", "build_figures", n),
        calculators=calculators(n),
        diagrams=later("rules.ascension.diagrams", "build_diagrams", n),
        lesson=later("rules.ascension.lesson", "build_lesson", n),
        faq=named("rules.ascension.text.asked", "FAQ"),
        page_asks=named("rules.ascension.text.asked", "PAGES"),
        tools=later("rules.ascension.play", "build_tools", n),
        switches=(CLAIMED_MARK, STARLIGHT_ON),
        sheet=later("rules.ascension.play", "build_sheet", n),
        essentials={
            "Checks": ("check", "elements-brief", "taking-half", "tiered-dc", "odds-brief"),
            "Dice": ("die-ranks", "explosion", "ascending", "declining"),
            "Arete": ("gaining-arete", "boosting", "boosted-maximum"),
            "Techne": tuple(each.id for each in n.techne) or ("techne",),
            "Sacrifice": ("redacted", "sacrifice-table"),
            "Starlight": ("starlight", "constellations-brief"),
        },
    )


GAME = build_game(NUMBERS)
