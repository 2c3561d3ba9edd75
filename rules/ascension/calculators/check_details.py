"""More about a check: what to expect of it, each Arete budget, Ascending, and Starlight."""

from fractions import Fraction
from functools import partial

from rules.ascension.calculators.check_inputs import asked
from rules.ascension.die import risen
from rules.ascension.fields import MOST_ARETE, STARLIGHT, STARLIGHT_ON, die_of, starlight_of
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import best_play, hardest_dc, pass_chance
from rules.ascension.odds.outcomes import outcomes_of
from rules.core.blocks import Block, chance_cell, chart, facts, note, table
from rules.core.calculator import Detail
from rules.core.inputs import Values
from rules.core.readings import other_readings
from rules.core.wording import decimal, one_in, percent
from rules.core.work import Work

_FEWEST_BUDGETS = 10
_MOST_BARS = 26
_REDUCTIONS_SHOWN = 10


def _odds(chance: Fraction) -> str:
    return f"{percent(chance)} ({one_in(chance)})"


def _expectations(n: Numbers, values: Values) -> Work[list[Block]]:
    terms = asked(n, values).terms
    play = yield from best_play(n, terms)
    outcomes = yield from outcomes_of(play)
    pairs = [("Mean total", decimal(outcomes.mean, 2))]
    if risen(n, terms.die) is None:
        pairs.append(("The [redacted] Sacrifice is offered", _odds(outcomes.offered)))
    else:
        pairs.append(("The die Ascends", _odds(outcomes.ascended)))
        if outcomes.offered != outcomes.ascended:
            pairs.append(("An Ascension is offered", _odds(outcomes.offered)))
    whose = ", yours first and then your ally’s" if terms.ally_arete else ""
    pairs.append((f"Mean Arete spent{whose}", decimal(play.arete_spent(), 2)))
    verdict = "enough, if the action is planned" if terms.dc <= terms.die.half else "not enough"
    pairs.append(("Taking half", f"{terms.die.half}: {verdict}"))
    assumed = (
        f"These assume that you roll, play for DC {terms.dc}, and spend no Arete that does not "
        "improve that chance."
    )
    return [facts(*pairs), note(assumed, "odds-assumptions", "ascending", "taking-half")]


def _budgets(n: Numbers, values: Values) -> Work[list[Block]]:
    terms = asked(n, values).terms
    most = min(max(terms.arete + 3, _FEWEST_BUDGETS), MOST_ARETE)
    play = yield from best_play(n, terms._replace(arete=most))
    from_ally = terms.ally_arete // n.ally_boost_cost
    chances = [play.chance(arete // n.own_boost_cost + from_ally) for arete in range(most + 1)]
    text = f"With none of your own Arete, a roll passes {percent(chances[0])}; "
    if 1 in chances:
        text += f"{chances.index(Fraction(1))} makes it certain."
    else:
        text += f"with {most}, {percent(chances[-1])}."
    blocks: list[Block] = [
        note(text if chances[0] < 1 else "It needs none of your own Arete.", "boosting")
    ]
    for start in range(0, most + 1, _MOST_BARS):
        shown = range(start, min(start + _MOST_BARS, most + 1))
        series = {"Chance": [chances[arete] for arete in shown]}
        mark = (terms.arete, "Yours") if terms.arete in shown else None
        title = f"Passing DC {terms.dc} with {shown[0]} to {shown[-1]} Arete"
        blocks.append(chart(title, "Arete", shown, series, mark=mark))
    return blocks


def _ascending(n: Numbers, values: Values) -> Work[list[Block]]:
    terms = asked(n, values).terms
    labels = {"always": "Always Ascend", "never": "Always decline", "best": "Choose each time"}
    found = {}
    for ascend, label in labels.items():
        play = yield from best_play(n, terms._replace(ascend=ascend))
        found[label] = (play.chance(), (yield from outcomes_of(play)).ascended)
    best = max(chance for chance, _ in found.values())
    rows = [
        (label, chance_cell(chance, best=chance == best), one_in(chance), chance_cell(ascended))
        for label, (chance, ascended) in found.items()
    ]
    text = "A smaller die explodes more often, so declining can pass more often. It costs the rank."
    return [
        table(f"Against DC {terms.dc}", ("Plan", "Passes", "That is", "Ascends"), rows),
        note(text, "declining"),
    ]


def _can_ascend_short_of_dc(n: Numbers, values: Values) -> bool:
    die = die_of(values)
    return risen(n, die) is not None and asked(n, values).terms.dc > 2 * die.sides


def break_even(n: Numbers, values: Values) -> Work[tuple[Fraction, int]]:
    """Returns the chance with Starlight's extra dice, and the least reduction that does as well."""
    terms = asked(n, values).terms
    starlit = terms._replace(starlight=starlight_of(values.having(STARLIGHT, True)))
    with_dice = yield from pass_chance(n, starlit)
    plain = terms._replace(starlight="")
    dc = yield from hardest_dc(n, plain, with_dice, terms.dc)
    return with_dice, max(terms.dc - dc, 0)


def _starlight(n: Numbers, values: Values) -> Work[list[Block]]:
    plain = asked(n, values).terms._replace(starlight="")
    with_dice, even = yield from break_even(n, values)
    if not even:
        text = "Extra dice add nothing to this check, so Starlight is free for higher stakes."
        return [note(text, "starlight", tone="advice")]
    text = (
        f"Extra dice pass {percent(with_dice)}. A DC lowered by {even} or more does at least as "
        "well; if the Dragon offers less, take the dice."
    )
    blocks: list[Block] = [note(text, "starlight", "lowered-dcs", tone="advice")]
    blocks += yield from other_readings(
        [STARLIGHT_ON],
        values,
        (with_dice, even),
        partial(break_even, n),
        lambda other: f"{percent(other[0])}, matched by a DC lowered by {other[1]}",
    )
    last = min(even + 2, plain.dc - 1)
    shown, lowered = range(max(last - _REDUCTIONS_SHOWN, 0), last + 1), []
    for reduction in shown:
        terms = plain._replace(dc=plain.dc - reduction)
        lowered.append((yield from pass_chance(n, terms)))
    series = {"Lower DC": lowered, "Extra dice": [with_dice] * len(shown)}
    title = "A lower DC against extra dice"
    return [*blocks, chart(title, "DC lowered by", shown, series, mark=(even, "Break-even"))]


def check_details(n: Numbers) -> tuple[Detail, ...]:
    return (
        Detail("expect", "Ascension, mean total and Arete spent", partial(_expectations, n)),
        Detail("budgets", "The chance for each Arete budget", partial(_budgets, n)),
        Detail(
            "ascend",
            "Ascend or decline?",
            partial(_ascending, n),
            partial(_can_ascend_short_of_dc, n),
        ),
        Detail("starlight", "Starlight: extra dice or a lower DC?", partial(_starlight, n)),
    )
