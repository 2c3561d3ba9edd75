"""The Growth rules of Relics of the Moon."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules.core.game import Datasets, Diagrams, Figures, Game
from rules.core.records import Rule
from rules.relics import soundness
from rules.relics.calculators import build_calculators
from rules.relics.fields import SWITCHES
from rules.relics.numbers import NUMBERS, Numbers
from rules.relics.odds.typical_questions import campaign_questions
from rules.relics.text.sources import ORIGINAL

if TYPE_CHECKING:
    from rules.core.lesson import Step
    from rules.core.play import Sheet, Tool

_ESSENTIALS = {
    "The test": ("growth-pool", "growth-test", "growth-stake", "growth-failure", "growth-retry"),
    "Dice": (
        "successes-by-result",
        "growth-botches",
        "agony-as",
        "modifiers-by-rank",
        "reading-modifiers",
    ),
    "Goals": ("growth-table-brief",),
    "Powers": ("ranking-up", "relic-powers", "found-items"),
    "Cohorts": ("cohort-growth", "cohort-surcharge", "cohort-failure"),
}


def build_game(n: Numbers) -> Game:
    """Each part is imported when it is first used, so that a calculator loads no text or sheets."""
    soundness.check(n)

    def rules() -> tuple[Rule, ...]:
        from rules.relics.text.rulebook import build_rules

        return build_rules(n)

    def figures() -> Figures:
        from rules.relics.book.figures import build_figures

        return build_figures(n)

    def datasets() -> Datasets:
        from rules.relics.book.figures import growth_dataset

        return {"growth-table": lambda: growth_dataset(n)}

    def diagrams() -> Diagrams:
        from rules.relics.book.diagrams import build_diagrams

        return build_diagrams(n)

    def lesson() -> "tuple[Step, ...]":
        from rules.relics.book.lesson import build_lesson

        return build_lesson(n)

    def faq() -> tuple[str, ...]:
        from rules.relics.text.player_questions import FAQ

        return FAQ

    def page_asks() -> Mapping[str, str]:
        from rules.relics.text.player_questions import PAGES

        return PAGES

    def tools() -> "tuple[Tool, ...]":
        from rules.relics.play import build_tools

        return build_tools(game, n)

    def sheet() -> "Sheet":
        from rules.relics.play import build_sheet

        return build_sheet(n)

    game = Game(
        id="relics",
        title=ORIGINAL.title,
        tagline="Stake your Growth dice and change for good.",
        original=ORIGINAL,
        hue=265,
        rules=rules,
        calculators=build_calculators(n),
        figures=figures,
        datasets=datasets,
        diagrams=diagrams,
        lesson=lesson,
        faq=faq,
        page_asks=page_asks,
        tools=tools,
        switches=SWITCHES,
        sheet=sheet,
        essentials=_ESSENTIALS,
        typical=campaign_questions(n),
        numbers=n,
        rebuild=build_game,
    )
    return game


GAME = build_game(NUMBERS)
