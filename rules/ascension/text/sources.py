"""Where the rules were published, and links from them to their odds."""

from functools import partial

from rules.ascension.fields import HIGHEST_DC
from rules.core.records import Question, Rule, Source

ORIGINAL = Source(
    "The Ascension System", "https://strangepaths.aludel.xyz/content/the-ascension-system"
)

published = partial(Rule, source=ORIGINAL)


def odds_of(sides: int, dc: int | str, **inputs: object) -> Question:
    dc = min(dc, HIGHEST_DC) if isinstance(dc, int) else dc
    others = {name: str(value) for name, value in inputs.items()}
    return Question("check-odds", {"die": f"d{sides}", "dc": str(dc), **others})
