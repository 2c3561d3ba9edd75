"""The inputs that the calculators and the roller share, and the table's switches."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias, cast

from rules.core.inputs import (
    Choice,
    Field,
    Number,
    Option,
    Series,
    Switch,
    Values,
    fold,
    whole_number,
)
from rules.relics.growth import Readings, ethos_matters
from rules.relics.numbers import LARGEST_CAP, Numbers
from rules.relics.records import Goal
from rules.relics.text.phrases import requirement

MORE = "More options"
# A calculator takes as much as a sheet can hold, so that any sheet opens any calculator.
_LARGEST = 999
# No pool allows more tries than this.
_MOST_ALIKE = 20

# A stock lists, for each thing held, the places (from 0) of the goals that it can pay for.
Stock: TypeAlias = tuple[tuple[int, ...], ...]

# Each hint is a clause that can follow “Here” or “If”.
AGONY_AS = Switch(
    "agony_as",
    "Agony counts as",
    ruling="agony-as",
    options=(
        Option("rank", "One Rank", hint="Agony is one Ranked modifier"),
        Option("points", "Points", hint="each Agony point is its own modifier"),
    ),
)
STACKING = Switch(
    "stacking",
    "Stacking",
    ruling="stacking",
    options=(
        Option("off", "Off", hint="a die takes one modifier at most", spellings=("no", "false")),
        Option("on", "On", hint="modifiers may share a die", spellings=("yes", "true")),
    ),
)
RELIC_ON_FAILURE = Switch(
    "relic_on_failure",
    "Relic on a failure",
    ruling="relic-on-failure",
    options=(
        Option("destroyed", "Destroyed", hint="a failure destroys the Relic"),
        Option("kept", "Kept", hint="a Relic survives a failure"),
    ),
)
DICE_SWITCHES = (AGONY_AS, STACKING)
SWITCHES = (*DICE_SWITCHES, RELIC_ON_FAILURE)


def write_stock(held: Iterable[Iterable[int]]) -> str:
    """Writes the input `stock`, from the places (from 0) of the goals that each thing suits."""
    alike = Counter(tuple(sorted(set(places))) for places in held)
    entries = []
    for places, count in sorted(alike.items()):
        if places:
            entries += ["/".join(str(place + 1) for place in places)] * min(count, _MOST_ALIKE)
    return ",".join(entries) or "none"


class StockField(Field):
    """What can pay for a plan's goals: `1/2,2` is a thing for either goal, and one for goal 2."""

    def allowed(self) -> str:
        return (
            "none, or an entry for each thing held, listing the goals that it can pay for, "
            f"like 1/2,2 (at most {_MOST_ALIKE} alike)"
        )

    def convert(self, text: str) -> Stock:
        if fold(text) == "none":
            return ()
        held = []
        for entry in re.split("[,;]", text):
            places = {(whole_number(part) or 0) - 1 for part in entry.split("/")}
            if min(places) < 0:
                self.refuse(text)
            held.append(tuple(sorted(places)))
        if max(Counter(held).values()) > _MOST_ALIKE:
            self.refuse(text)
        return tuple(sorted(held))

    def write(self, value: object) -> str:
        return write_stock(cast(Stock, value))


# `goal_field` and the like give these the options and limits that follow from the numbers.
GOAL = Choice("goal", "Goal", options=())
GOALS = Series("goal", "Goal", item=GOAL, most=1, row="Goal")
DICE = Number("dice", "Dice", high=_LARGEST)
AGONY = Number("agony", "Agony", "0", high=_LARGEST)
POOL = Number("pool", "Pool", high=_LARGEST)
# A sheet keeps a pool that is over the cap of a later house rule, and gives it here.
KEPT_POOL = Number("kept_pool", "Pool", "", high=_LARGEST)
POOL_IS_KEPT = {KEPT_POOL.name: POOL.name}
RESOURCES = Number(
    "resources",
    "Resources",
    "1",
    "Suitable resources or Relics at hand, for each goal that uses them up",
    MORE,
    high=_LARGEST,
)
STOCK = StockField("stock", "What you hold", "", panel=MORE)
ETHOS = Choice(
    "ethos",
    "Found item’s Ethos",
    "same",
    options=(Option("same", "Same as one of mine"), Option("different", "Different")),
    buttons=True,
)
EXTRA_DICE = Number("extra_dice", "Extra dice", "0", "From a trait or Stunt", MORE, high=_LARGEST)
EXTRA_RANK = Number("extra_rank", "Extra modifier", "0", "Its Rank, if any", MORE, high=_LARGEST)


def readings_of(values: Values) -> Readings:
    return Readings.of(values.by_name)


def goal_field(n: Numbers, goals: Iterable[Goal]) -> Choice:
    options = (Option(goal.id, goal.title, goal.group, requirement(n, goal)) for goal in goals)
    return replace(GOAL, options=tuple(options))


def goals_field(n: Numbers, most: int, fresh: Goal) -> Series[str]:
    return replace(GOALS, item=goal_field(n, n.personal_goals), most=most, fresh=fresh.id)


def stake_field(n: Numbers) -> Number:
    return replace(DICE, low=n.min_stake, high=n.max_stake)


def pool_field(n: Numbers) -> Number:
    return replace(POOL, high=n.pool_cap)


def largest_pool(n: Numbers) -> int:
    return max(n.pool_cap, LARGEST_CAP)


def kept_pool_field(n: Numbers) -> Number:
    return replace(KEPT_POOL, high=largest_pool(n))


def pool_of(values: Values) -> int:
    return values.read_optional(KEPT_POOL) or values.read(POOL)


def pool_inputs(n: Numbers, pool: int) -> dict[str, str]:
    kept = {KEPT_POOL.name: str(pool)} if pool > n.pool_cap else {}
    return {POOL.name: str(min(pool, n.pool_cap)), **kept}


def supplies_field(n: Numbers) -> Number:
    return replace(RESOURCES, high=n.most_supplies)


def ethos_field(n: Numbers, *, in_panel: bool = False) -> Choice:
    """Beside a single goal, the Ethos shows only when it matters; otherwise it waits in a panel."""
    if in_panel:
        return replace(ETHOS, panel=MORE)
    return replace(ETHOS, when=("goal", tuple(g.id for g in n.goals if ethos_matters(n, g))))


def extra_fields(n: Numbers) -> tuple[Number, Number]:
    return replace(EXTRA_DICE, high=n.most_extra_dice), replace(EXTRA_RANK, high=n.top_rank)
