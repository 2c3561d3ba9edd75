"""What more than one calculator shows."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeVar

from rules.core.blocks import Block, chance_cell, note, table
from rules.core.charts import totals_chart
from rules.core.inputs import Field, Values, write_values
from rules.core.wording import number
from rules.relics.fields import AGONY, DICE, ETHOS, GOAL, KEPT_POOL, SWITCHES
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import Spread
from rules.relics.records import Goal
from rules.relics.text.phrases import dice_count

P = TypeVar("P")

_MOST_BARS = 30
# A total that comes less than once in this many rolls would draw no visible bar.
_THIN = 5000


def _body(spread: Spread, needed: int) -> tuple[int, int]:
    """Returns the totals to draw. A long chart leaves out thin tails, but never the target."""
    low, high = min(needed, *spread.ways), max(needed, *spread.ways)
    if high - low < _MOST_BARS:
        return low, high
    thick = [total for total, ways in spread.ways.items() if ways * _THIN >= spread.rolls]
    return max(low, min(needed - 1, *thick)), max(needed, *thick)


def in_bars(chances: Mapping[int, Fraction], starts: range) -> tuple[list[str], list[Fraction]]:
    """Gives each bar's label and chance. A bar may take several totals; the ends take the tails."""
    step, bars = starts.step, [Fraction(0)] * len(starts)
    for total, chance in chances.items():
        bars[min(max(0, (total - starts[0]) // step), len(starts) - 1)] += chance
    labels = [number(s) if step == 1 else f"{number(s)}…{number(s + step - 1)}" for s in starts]
    if min(chances) < starts[0]:
        labels[0] = f"≤{number(starts[0] + step - 1)}"
    if max(chances) >= starts[-1] + step:
        labels[-1] = f"≥{number(starts[-1])}"
    return labels, bars


def spread_chart(spread: Spread, needed: int) -> Block:
    low, high = _body(spread, needed)
    step = 1 if high - low < _MOST_BARS else (high - low) // (_MOST_BARS - 2) + 1
    # The target starts a bar, so that no bar mixes passes with failures.
    starts = range(low - (low - needed) % step, high + 1, step)
    labels, chances = in_bars(spread.chances(), starts)
    # The first bar holds the whole lower tail.
    lowest = [starts[0] if starts[0] == needed else min(starts[0], *spread.ways), *starts[1:]]
    bars = list(zip(lowest, labels, chances, strict=True))
    return totals_chart("Successes rolled", "Successes", bars, (needed, f"{needed} needed"))


def steps_table(steps: Mapping[P, tuple[str, Fraction, P, P]], ending: Callable[[P], str]) -> Block:
    """A step is its stake in words, its chance, and the positions after a pass and a failure."""
    numbers = {position: str(place) for place, position in enumerate(steps, 1)}

    def onward(position: P) -> str:
        return f"Step {numbers[position]}" if position in steps else ending(position)

    rows = [
        (numbers[at], stake, chance_cell(chance), onward(won), onward(lost) if chance < 1 else "—")
        for at, (stake, chance, won, lost) in steps.items()
    ]
    return table("What to stake", ["Step", "Stake", "Chance", "Pass", "Fail"], rows)


def kept_pool_note(n: Numbers, values: Values) -> list[Block]:
    pool = values.read_optional(KEPT_POOL)
    if not pool:
        return []
    over = f", kept from before the cap was {n.pool_cap}" if pool > n.pool_cap else ""
    return [note(f"The pool holds {dice_count(pool)}{over}.", "growth-pool")]


def usual_phrases(values: Values) -> dict[str, str]:
    """Words the usual inputs for a what-if whose subject names the goal."""
    ethos = "a different Ethos" if values.read(ETHOS) == "different" else ""
    return {GOAL.name: "", AGONY.name: f"Agony {values.read(AGONY)}", ETHOS.name: ethos}


def roll_inputs(values: Values, *carried: Field) -> dict[str, str]:
    """Returns these inputs and the table's switches, as the roller's address takes them."""
    return write_values([*carried, *SWITCHES], values.by_name)


def first_test(values: Values, goal: Goal, stake: int) -> dict[str, str]:
    """Returns the roller's inputs for the test that a plan starts with."""
    return {GOAL.name: goal.id, DICE.name: str(stake), **roll_inputs(values, AGONY, ETHOS)}
