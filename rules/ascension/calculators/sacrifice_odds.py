"""What a sacrifice does to a die's chances, and how long the climb back takes."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import cast

from rules.ascension import fields
from rules.ascension.calculators.pace_odds import checks, pace_table
from rules.ascension.die import (
    ClaimedMark,
    Die,
    claimed_sacrifice,
    marked,
    redacted_sacrifice,
    voluntary_sacrifice,
)
from rules.ascension.fields import CLAIMED_MARK, DIE, HIGHEST_DC, UNTO, Sides, die_of
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms, pass_chance
from rules.ascension.odds.pace import ascension_chance, climb
from rules.core.blocks import Block, chance_headline, chart, facts, note
from rules.core.calculator import Answer, Calculator, Detail, Wording
from rules.core.inputs import Choice, Field, Number, Option, Values
from rules.core.readings import other_readings
from rules.core.wording import percent
from rules.core.work import Work

_BARS = 24
_CLAIMED = ("sacrifice", ("claimed",))

SACRIFICE = Choice(
    "sacrifice",
    "Sacrifice",
    options=(
        Option("claimed", "Claimed"),
        Option("voluntary", "Voluntary"),
        Option("redacted", "[redacted]"),
    ),
    buttons=True,
)
FALLS_TO = Sides("to", "Falls to", when=_CLAIMED, options=(), buttons=True)
DC = Number("dc", "DC", low=1, high=HIGHEST_DC)


def _fields(n: Numbers) -> tuple[Field, ...]:
    return (
        SACRIFICE,
        replace(DIE, default=f"d{n.top}", when=_CLAIMED, options=fields.die_options(n.ranks[1:])),
        replace(FALLS_TO, default=f"d{n.ranks[0]}", options=fields.die_options(n.lower_ranks)),
        DC,
        fields.unto_field(n),
        CLAIMED_MARK,
    )


def _must_fall(values: Values) -> Values:
    sides, falls_to = values.read(DIE), values.read(FALLS_TO)
    if values.read(SACRIFICE) == "claimed" and falls_to >= sides:
        raise FALLS_TO.error(f"must be a rank below d{sides}, not d{falls_to}.")
    return values


def _change(n: Numbers, values: Values) -> tuple[Die, Die]:
    """Returns the die before and after. Only the Dragon can take a die below the top rank."""
    if values.read(SACRIFICE) == "claimed":
        before = die_of(values)
        reading = cast(ClaimedMark, values.read(CLAIMED_MARK))
        return before, claimed_sacrifice(n, before, values.read(FALLS_TO), reading)
    before = marked(n.top, values.read(UNTO))
    fall = voluntary_sacrifice if values.read(SACRIFICE) == "voluntary" else redacted_sacrifice
    return before, fall(n, before)


def _climb_back(n: Numbers, before: Die, after: Die) -> str:
    dice = (die for die in climb(n, after) if die.sides < before.sides)
    return checks(sum((1 / ascension_chance(n, die) for die in dice), Fraction(0)))


def _outlook(n: Numbers, values: Values) -> Work[str]:
    before, after = _change(n, values)
    now = yield from pass_chance(n, Terms(after, values.read(DC)))
    regained = yield from pass_chance(n, Terms(marked(before.sides, after.unto), values.read(DC)))
    return (
        f"a {after}, which passes {percent(now)} now, and {percent(regained)} once it is a "
        f"d{before.sides} again"
    )


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    dc, (before, after) = values.read(DC), _change(n, values)
    step = -(-dc // _BARS)
    dcs = range(dc % step or step, step * _BARS + 1, step)
    curves: dict[str, list[Fraction]] = {"Before": [], "After": []}
    for die, curve in zip((before, after), curves.values(), strict=True):
        for each in dcs:
            curve.append((yield from pass_chance(n, Terms(die, each))))
    was, chance = (curve[dcs.index(dc)] for curve in curves.values())
    blocks: list[Block] = [
        chance_headline(chance, f"to pass DC {dc} afterwards, with a {after}"),
        facts((f"Before, with the {before}", percent(was))),
    ]
    blocks += yield from other_readings(
        [CLAIMED_MARK] if values.read(SACRIFICE) == "claimed" else [],
        values,
        (yield from _outlook(n, values)),
        partial(_outlook, n),
        str,
    )
    text = (
        f"Weigh the payout against the climb back to d{before.sides}: "
        f"{_climb_back(n, before, after)} checks on average, with no Arete spent."
    )
    blocks.append(note(text, f"{values.read(SACRIFICE)}-sacrifice", "redacted", tone="advice"))
    blocks.append(chart("The chance of passing", "DC", dcs, curves, mark=(dc, f"DC {dc}")))
    return Answer(blocks, chance, {"before": str(was), "after": str(after)})


def _paces(n: Numbers, values: Values) -> list[Block]:
    before, after = _change(n, values)
    text = "A [redacted] die shows its maximum more often, so it Ascends sooner."
    return [pace_table(n, after), pace_table(n, before), note(text, "redacted", "ascending")]


def _wording(values: Values) -> Wording:
    kind = values.read(SACRIFICE).replace("redacted", "[redacted]")
    subject = f"Passing DC {values.read(DC)} after a {kind} sacrifice"
    return Wording(subject, {SACRIFICE.name: "", DC.name: ""})


def sacrifice_odds(n: Numbers) -> Calculator:
    die, to = n.ranks[min(3, len(n.ranks) - 1)], n.rank(1)
    return Calculator(
        id="sacrifice-odds",
        title="Sacrifice odds",
        summary="A die’s chance at each DC before and after a sacrifice, and the climb back.",
        fields=_fields(n),
        example={"sacrifice": "claimed", "die": f"d{die}", "to": f"d{to}", "dc": str(to)},
        answer=partial(_answer, n),
        wording=_wording,
        belongs=fields.MARK_OF_DIE,
        details=(Detail("pace", "The pace of Ascension, after and before", partial(_paces, n)),),
        reconcile=_must_fall,
    )
