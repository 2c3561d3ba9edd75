"""The chart block: bars of chances."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal, NotRequired, TypedDict

from rules.core.wording import percent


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
    """Bars of chances, in up to three named series.

    `mark` flags one label with a caption; with `onward`, the bars from there on are the passes.
    """
    drawn = [_series(name, list(chances)) for name, chances in series.items()]
    block = Chart(type="chart", title=title, axis=axis, labels=list(labels), series=drawn)
    if mark:
        block["mark"] = {"at": mark[0], "text": mark[1], "onward": onward}
    return block
