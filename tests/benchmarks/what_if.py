"""Changed numbers in the browser: a what-if's sentence, and the slowest links found."""

from tests.benchmarks.answers import (
    CAMPAIGN,
    THREE_GOALS,
    TIERS,
    TIME_TO_PAINT,
    WORST_CHECK,
    peak_megabytes,
)
from tests.benchmarks.measure import report

_ONE_FIGURE = (
    ("relics", "max_stake", 8),
    ("relics", "pool_cap", 20),
    ("relics", "goals.power-3.successes", 3),
    ("relics", "bands.4.lowest", 4),
    ("ascension", "own_boost_cost", 2),
)
_LARGE = {"set.pool_cap": 20, "set.max_stake": 8}
_PACE = {**CAMPAIGN, **_LARGE, "income": 10}
_UNEVEN = {"set.bands.3.lowest": 3, "set.bands.5.lowest": 6, "set.bands.5.successes": 4}
_COHORT = {"goal": "cohort-tactic", "members": 10, "dice": ",".join("8" * 10), **_LARGE, **_UNEVEN}
_SHARED = ",".join(["1/2", "1/3", "2/3", "1/2/3"] * 20)
_PLAN = {**THREE_GOALS, **_LARGE, "goal": "power-3,power-2,infuse-relic", "stock": _SHARED}
_THROWS = {"set.redacted_dice": 3, "set.starlight_dice": 3, "set.ally_boost_cost": 1}
# A page, its inputs, and the input that sets it going.
_WORST = (
    ("relics/growth-pace/", {**_PACE, "set.min_stake": 1}, "sessions", 40),
    ("relics/growth-pace/", {**_PACE, "set.min_stake": 4, "set.refund": 4}, "sessions", 40),
    ("relics/growth-plan/", {**_PLAN, "set.refund": 2}, "pool", 20),
    ("relics/cohort-odds/", {**_COHORT, "agony": "0,1,2,2,3,3,4,4,5,5"}, "agony", 1),
    ("ascension/check-odds/", {**WORST_CHECK, **_THROWS}, "dc", TIERS),
)


def _sentences(bench):
    """Each is the first change that its Python has seen."""
    with bench.reader() as reader:
        for game, figure, value in _ONE_FIGURE:
            page = reader.go(f"{game}/what-if/").settled().page
            yield page.evaluate(TIME_TO_PAINT, [f"[name='set.{figure}']", str(value)])
            assert page.locator(".mr-summary").inner_text().startswith("The largest change")


def _worst(bench):
    for path, inputs, name, value in _WORST:
        with bench.reader() as reader:
            page = reader.go(path, **inputs).page
            page.wait_for_selector(".mr-widget:not([data-state=loading])")
            yield (
                page.evaluate(TIME_TO_PAINT, [f"[name={name}]", str(value)]),
                peak_megabytes(bench),
            )
            for fold in page.locator("[data-detail]").all():
                selector = f"[data-detail={fold.get_attribute('data-detail')}] > summary"
                yield page.evaluate(TIME_TO_PAINT, [selector, None]), peak_megabytes(bench)


def run(bench):
    slowest = max(_sentences(bench))
    what = f"A one-figure what-if, from the change to its sentence: slowest of {len(_ONE_FIGURE)}"
    report(what, f"{slowest:.0f} ms", "≤ 500 ms", slowest <= 500)
    time, memory = map(max, zip(*_worst(bench), strict=True))
    report(
        "The slowest link found under changed numbers, to its answer or refusal",
        f"{time / 1e3:.1f} s, {memory:.0f} MB",
        "≤ 10 s, 300 MB",
        time <= 10_000 and memory <= 300,
    )
