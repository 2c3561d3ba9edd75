"""The Ascension dice system of Strange Paths."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules.ascension import soundness
from rules.ascension.calculators import calculators, typical_questions
from rules.ascension.fields import CLAIMED_MARK, STARLIGHT_ON
from rules.ascension.numbers import NUMBERS, Numbers
from rules.ascension.text.sources import ORIGINAL
from rules.core.game import Diagrams, Figures, Game
from rules.core.records import Rule

if TYPE_CHECKING:
    from rules.core.lesson import Step
    from rules.core.play import Sheet, Tool


def build_game(n: Numbers) -> Game:
    """Each part is imported when it is first used, so that a calculator loads no text or sheets."""
    soundness.check(n)

    def rules() -> tuple[Rule, ...]:
        from rules.ascension.text.rulebook import build_rules

        return build_rules(n)

    def figures() -> Figures:
        from rules.ascension.book.figures import build_figures

        return build_figures(n)

    def diagrams() -> Diagrams:
        from rules.ascension.book.diagrams import build_diagrams

        return build_diagrams(n)

    def lesson() -> "tuple[Step, ...]":
        from rules.ascension.book.lesson import build_lesson

        return build_lesson(n)

    def faq() -> tuple[str, ...]:
        from rules.ascension.text.player_questions import FAQ

        return FAQ

    def page_asks() -> Mapping[str, str]:
        from rules.ascension.text.player_questions import PAGES

        return PAGES

    def tools() -> "tuple[Tool, ...]":
        from rules.ascension.play import build_tools

        return build_tools(game, n)

    def sheet() -> "Sheet":
        from rules.ascension.play import build_sheet

        return build_sheet(n)

    game = Game(
        id="ascension",
        title="Ascension",
        tagline="A die for each element. They explode, and they grow.",
        original=ORIGINAL,
        hue=68,
        rules=rules,
        figures=figures,
        calculators=calculators(n),
        diagrams=diagrams,
        lesson=lesson,
        faq=faq,
        page_asks=page_asks,
        tools=tools,
        switches=(CLAIMED_MARK, STARLIGHT_ON),
        sheet=sheet,
        essentials={
            "Checks": ("check", "elements-brief", "taking-half", "tiered-dc", "odds-brief"),
            "Dice": ("die-ranks", "explosion", "ascending", "declining"),
            "Arete": ("gaining-arete", "boosting", "boosted-maximum"),
            "Techne": tuple(each.id for each in n.techne),
            "Sacrifice": ("redacted", "sacrifice-table"),
            "Starlight": ("starlight", "constellations-brief"),
        },
        typical=typical_questions(n),
        numbers=n,
        rebuild=build_game,
    )
    return game


GAME = build_game(NUMBERS)
