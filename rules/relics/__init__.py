"""The Growth rules of Relics of the Moon."""

from rules.core.game import Game, later, named
from rules.relics.calculators import build_calculators
from rules.relics.fields import SWITCHES
from rules.relics.numbers import NUMBERS, Numbers
from rules.relics.sources import ORIGINAL

_ESSENTIALS = {
    "The test": ("growth-pool", "growth-test", "growth-stake", "growth-failure", "growth-retry"),
    "Dice": ("successes-by-result", "agony-as", "modifiers-by-rank", "reading-modifiers"),
    "Goals": ("growth-table-brief",),
    "Powers": ("ranking-up", "relic-powers", "found-items"),
    "Cohorts": ("cohort-growth", "cohort-surcharge", "cohort-failure"),
}


def build_game(n: Numbers) -> Game:
    return Game(
        id="relics",
        title=ORIGINAL.title,
        tagline="Stake your Growth dice and change for good.",
        original=ORIGINAL,
        hue=265,
        rules=later("rules.relics.text", "build_rules", n),
        calculators=build_calculators(n),
        figures=later("rules.relics.figures", "build_figures", n),
        datasets=later("rules.relics.figures", "build_datasets", n),
        diagrams=later("rules.relics.diagrams", "build_diagrams", n),
        lesson=later("rules.relics.lesson", "build_lesson", n),
        faq=named("rules.relics.text.asked", "FAQ"),
        page_asks=named("rules.relics.text.asked", "PAGES"),
        tools=later("rules.relics.play", "build_tools", n),
        switches=SWITCHES,
        sheet=later("rules.relics.play", "build_sheet", n),
        essentials=_ESSENTIALS,
    )


GAME = build_game(NUMBERS)
