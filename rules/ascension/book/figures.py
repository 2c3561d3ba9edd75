"""The generated tables."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from rules.ascension.book import examples
from rules.ascension.calculators.pace_odds import pace_table
from rules.ascension.die import Die, ExtraDice, redacted_sacrifice, voluntary_sacrifice
from rules.ascension.fields import STARLIGHT_ON
from rules.ascension.lore import CONSTELLATIONS, ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms, pass_chance
from rules.ascension.text.sources import odds_of
from rules.core.blocks import Block, Cell, cell, chance_cell, dice, die, note, table
from rules.core.wording import percent
from rules.core.work import finish

_DCS = (*range(2, 13), 14, 16, 18, 20, 25, 30, 40)
_FEW_DCS = (4, 6, 8, 12)


def _chance(n: Numbers, terms: Terms) -> Fraction:
    return finish(pass_chance(n, terms))


def _odds_cell(n: Numbers, sides: int, dc: int, unto: int = 0, starlight: ExtraDice = "") -> Cell:
    inputs = {"unto": f"d{unto}"} if unto else {}
    inputs |= {"starlight": "on"} if starlight else {}
    chance = _chance(n, Terms(Die(sides, unto), dc, starlight))
    return chance_cell(chance, question=odds_of(sides, dc, **inputs))


def _odds(
    n: Numbers, title: str, assumed: Block, unto: int = 0, starlight: ExtraDice = ""
) -> list[Block]:
    rows = [
        (cell(str(dc)), *(_odds_cell(n, s, dc, unto, starlight) for s in n.ranks)) for dc in _DCS
    ]
    return [table(title, ("DC", *(f"d{sides}" for sides in n.ranks)), rows), assumed]


def _odds_tables(n: Numbers) -> dict[str, Callable[[], list[Block]]]:
    rolled = "The die is rolled with no Arete, and always Ascends."
    plain = note(rolled, "odds-assumptions")
    marked = note(f"{rolled} It stays [redacted] when it does.", "odds-assumptions", "redacted")
    starlit = note(f"{rolled} Starlight is on the first throw only.", STARLIGHT_ON.ruling)
    return {
        "odds-plain": partial(_odds, n, "The chance of passing, die by DC", plain),
        "odds-redacted": partial(_odds, n, f"With dice [redacted] unto d{n.top}", marked, n.top),
        "odds-starlight": partial(_odds, n, "With Starlight’s extra dice", starlit, 0, "first"),
    }


def _brief_odds(n: Numbers) -> list[Block]:
    rows = [
        (cell(f"d{sides}"), *(_odds_cell(n, sides, dc) for dc in _FEW_DCS)) for sides in n.ranks
    ]
    rows.append((cell("The die always Ascends", rule="odds-assumptions"),))
    return [table("Passing a roll, with no Arete", ("Die", *(f"DC {dc}" for dc in _FEW_DCS)), rows)]


def _brief_constellations() -> list[Block]:
    rows = ((cell(each.name, rule=key), each.trigger) for key, each in CONSTELLATIONS.items())
    return [table("Starlight triggers", ("Constellation", "When"), rows)]


def _brief_elements() -> list[Block]:
    rows = [(cell(each.name, rule=key), each.keywords) for key, each in ELEMENTS.items()]
    return [table("Which element?", ("Element", "Governs"), rows)]


def _sacrifices(n: Numbers) -> list[Block]:
    top = Die(n.top)
    given, fallen = voluntary_sacrifice(n, top), redacted_sacrifice(n, top)
    rows = [
        (
            cell("Voluntary", rule="voluntary-sacrifice"),
            f"a {top}, any time",
            f"d{given.sides} unto d{n.voluntary_mark}",
        ),
        (
            cell("[redacted]", rule="redacted-sacrifice"),
            f"a {top} would Ascend",
            f"d{fallen.sides} unto d{fallen.unto}, and a truth",
        ),
        (cell("Claimed", rule="claimed-sacrifice"), "as a price", "smaller, and marked"),
    ]
    return [table("The three sacrifices", ("Sacrifice", "When", "Die becomes"), rows)]


def _halves(n: Numbers) -> list[Block]:
    halves = (die(sides, Die(sides).half, caption=f"d{sides}") for sides in n.ranks)
    return [dice(halves, "What each die takes")]


def _half_table(n: Numbers) -> list[Block]:
    halves = ("Takes", *(str(Die(sides).half) for sides in n.ranks))
    return [table("What each die takes", ("Die", *(f"d{sides}" for sides in n.ranks)), [halves])]


def _pace(n: Numbers) -> list[Block]:
    assumed = note("No Arete is spent, and every Ascension is taken.", "odds-assumptions")
    return [pace_table(n, Die(n.starting_die)), assumed]


def _declining_odds(n: Numbers) -> list[Block]:
    terms = Terms(Die(n.rank(0)), 3 * n.rank(0) + 2)
    taken, declined = (_chance(n, terms._replace(ascend=plan)) for plan in ("always", "never"))
    text = (
        f"Against DC {terms.dc}, a {terms.die} passes {percent(declined)} of the time if you "
        f"decline, and {percent(taken)} if you Ascend."
    )
    return [
        note(text, "odds-assumptions", question=odds_of(terms.die.sides, terms.dc, ascend="best"))
    ]


def build_figures(n: Numbers) -> dict[str, Callable[[], list[Block]]]:
    return {
        "example-explosion": partial(examples.explosion, n),
        "example-ascension": partial(examples.ascension, n),
        "example-declining": partial(examples.declining, n),
        "example-tiers": partial(examples.tiers, n),
        "example-half": partial(examples.half, n),
        "example-boost": partial(examples.boost, n),
        "example-redacted": partial(examples.redacted, n),
        **_odds_tables(n),
        "odds-brief": partial(_brief_odds, n),
        "odds-declining": partial(_declining_odds, n),
        "elements-brief": _brief_elements,
        "constellations-brief": _brief_constellations,
        "sacrifice-table": partial(_sacrifices, n),
        "rank-dice": lambda: [dice(map(die, n.ranks), "The ranks")],
        "half-dice": partial(_halves, n),
        "half-table": partial(_half_table, n),
        "pace-table": partial(_pace, n),
    }
