"""The chart block: bars of chances."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Literal, NotRequired, TypedDict

from rules.core.wording import number, percent


class ChartSeries(TypedDict):
    name: str
    shares: list[float]
    texts: list[str]


class ChartMark(TypedDict):
    at: int | str
    text: str
    onward: bool


class Chart(TypedDict):
    type: Literal["chart"]
    title: str
    axis: str
    labels: list[int | str]
    series: list[ChartSeries]
    mark: NotRequired[ChartMark]
    # `at_least` shows the same totals, as the chance of each one or more.
    at_least: NotRequired["Chart"]


def _series(name: str, chances: list[Fraction]) -> ChartSeries:
    shares = [float(f"{float(chance):.4g}") for chance in chances]
    return {"name": name, "shares": shares, "texts": list(map(percent, chances))}


def chart(
    title: str,
    axis: str,
    labels: Iterable[int | str],
    series: Mapping[str, Iterable[Fraction]],
    *,
    mark: tuple[int | str, str] | None = None,
    onward: bool = False,
) -> Chart:
    """Draws bars of chances, in up to three named series.

    `mark` flags one label with a caption; with `onward`, the bars from there on are the passes.
    """
    drawn = [_series(name, list(chances)) for name, chances in series.items()]
    block = Chart(type="chart", title=title, axis=axis, labels=list(labels), series=drawn)
    if mark:
        block["mark"] = {"at": mark[0], "text": mark[1], "onward": onward}
    return block


def totals_chart(
    title: str,
    axis: str,
    bars: Sequence[tuple[int, int | str, Fraction]],
    target: tuple[int, str],
) -> Chart:
    """Draws how a roll falls. A bar is its lowest total, its label and its chance.

    `target` is the total that passes, which must start a bar, and its caption.
    """
    lowest, labels, chances = zip(*bars, strict=True)
    at, caption = lowest.index(target[0]), target[1]

    def drawn(names: Sequence[int | str], shares: Iterable[Fraction]) -> Chart:
        return chart(title, axis, names, {"Chance": shares}, mark=(names[at], caption), onward=True)

    or_more = list(accumulate(reversed(chances)))[::-1]
    return {**drawn(labels, chances), "at_least": drawn(list(map(number, lowest)), or_more)}
