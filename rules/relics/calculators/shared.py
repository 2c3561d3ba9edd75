"""Blocks that more than one calculator shows."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from rules.core.blocks import Block, chart, note
from rules.core.inputs import Switch, Values
from rules.core.wording import number, percent
from rules.core.work import Work
from rules.relics.fields import reading_of
from rules.relics.odds import Spread

_MOST_BARS = 30
# A total that comes less than once in this many rolls would draw no visible bar.
_THIN = 5000


def _body(spread: Spread, needed: int) -> tuple[int, int]:
    """The totals to draw. A long chart leaves out thin tails, but never the target."""
    low, high = min(needed, *spread.ways), max(needed, *spread.ways)
    if high - low < _MOST_BARS:
        return low, high
    thick = [total for total, ways in spread.ways.items() if ways * _THIN >= spread.rolls]
    return max(low, min(needed - 1, *thick)), max(needed, *thick)


def spread_chart(spread: Spread, needed: int) -> Block:
    """The chance of each total. A bar takes several if it must, and the end bars take the tails."""
    low, high = _body(spread, needed)
    step = 1 if high - low < _MOST_BARS else (high - low) // (_MOST_BARS - 2) + 1
    # The target starts a bar, so that no bar mixes passes with failures.
    starts = range(low - (low - needed) % step, high + 1, step)
    chances = [Fraction(0)] * len(starts)
    for total, chance in spread.chances().items():
        chances[min(max(0, (total - starts[0]) // step), len(starts) - 1)] += chance
    labels = [number(s) if step == 1 else f"{number(s)}…{number(s + step - 1)}" for s in starts]
    if min(spread.ways) < starts[0]:
        labels[0] = f"≤{number(starts[0] + step - 1)}"
    if max(spread.ways) >= starts[-1] + step:
        labels[-1] = f"≥{number(starts[-1])}"
    mark = (labels[starts.index(needed)], f"{needed} needed")
    return chart(
        "Successes rolled", "Successes", labels, {"Chance": chances}, mark=mark, onward=True
    )


def _other_value(switch: Switch, values: Values) -> str:
    return next(option.value for option in switch.options if option.value != values[switch.name])


def _here(switch: Switch, values: Values) -> str:
    return f"Here {reading_of(switch, values[switch.name])}."


def switches_in_use(switches: Sequence[Switch], values: Values) -> list[Block]:
    return [
        note(_here(switch, values), switch.ruling, tone="switch")
        for switch in switches
        if values[switch.name] != switch.default
    ]


def other_readings(
    switches: Sequence[Switch],
    values: Values,
    chance: Fraction,
    chance_for: Callable[[Values], Work[Fraction]],
) -> Work[list[Block]]:
    """A note for each switch that is not at its default, or whose other reading would matter."""
    notes: list[Block] = []
    for switch in switches:
        flipped = _other_value(switch, values)
        other = yield from chance_for({**values, switch.name: flipped})
        sentences = [_here(switch, values)] if values[switch.name] != switch.default else []
        if other != chance:
            sentences.append(f"If {reading_of(switch, flipped)}: {percent(other)}.")
        if sentences:
            notes.append(note(" ".join(sentences), switch.ruling, tone="switch"))
    return notes
