"""Ten rolls written as functions: against Icepool, in the browser, and an author's first roll."""

import gc
import inspect
import os
from fractions import Fraction
from functools import partial
from statistics import geometric_mean, median
from time import process_time

import icepool

from rules.core.walker import walk
from rules.core.work import finish
from tests.author import lantern, ten
from tests.author.projects import build_game
from tests.author.ten_in_icepool import IN_ICEPOOL
from tests.benchmarks.answers import time_input
from tests.benchmarks.first_roll import first_rolls
from tests.benchmarks.measure import interleaved, report

# Each value of an input that the function ignores is a new question, so nothing is remembered.
_WITH_AN_INPUT = """
from rules.author import Game, Number

def asked_afresh(each):
    def function(n, dice, run):
        return each.function(n, dice)

    function.__name__ = each.function.__name__
    return roll(each.title, Number("run", "Run", "0", high=3), outcomes=each.outcomes)(function)

GAME = Game(id="ten", title="Ten", rolls=[asked_afresh(each) for each in ROLLS])
"""


def _ours(roll):
    return finish(walk(partial(roll.result, None, {})))


def _seconds_afresh(work):
    """Icepool remembers its dice, pools and sums, so each run is in a new copy of this process."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        gc.disable()
        _warm_up()
        start = process_time()
        work()
        os.write(writing, str(process_time() - start).encode())
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        taken = float(pipe.read())
    os.waitpid(child, 0)
    return taken


def _warm_up():
    """Both sides first run their code on dice that none of the ten has."""
    icepool.highest(icepool.d(3).explode(depth=2), icepool.d(5).highest(3, 2))
    3 @ icepool.d(5).map(lambda face: 1 + icepool.Again if face == 5 else 0, again_depth=2)
    finish(walk(lambda dice: dice.pool(3, 5).highest(2) + dice.pool(3, 5).count(dice.roll(3))))


def against_icepool():
    ratios = []
    for roll, theirs in IN_ICEPOOL.items():
        sides = (partial(_seconds_afresh, work) for work in (partial(_ours, roll), theirs))
        mine, peers = interleaved(5, *sides)
        ratios.append(mine / peers)
        found = f"{mine / peers:.2f}× ({mine * 1e3:.2f} ms against {peers * 1e3:.2f} ms)"
        report(f"{roll.title}, in CPython against Icepool", found)
    for roll, theirs in IN_ICEPOOL.items():
        odds, die = _ours(roll), theirs()
        gap = max(abs(odds.best.at_least(r) - die.probability(">=", r)) for r in die.outcomes())
        assert gap == 0 if odds.is_exact else gap < Fraction(1, 10**6)
    mean = geometric_mean(ratios)
    report("The ten against Icepool, geometric mean", f"{mean:.2f}×", "≤ 3×", mean <= 3)


def _in_the_browser(bench):
    source = inspect.getsource(ten) + _WITH_AN_INPUT
    site = build_game(bench.scratch / "ten", source, site_url=f"{bench.host.url}ten/")
    bench.host.folders["/moon/ten/"] = site
    with bench.reader() as reader:
        for roll in ten.ROLLS:
            # The browser is given time to finish optimising the WebAssembly that it has started.
            reader.go(f"ten/{roll.calculator_id}/").settled().page.wait_for_timeout(2000)
            time = median(time_input(reader, "run", run) for run in (1, 2, 3))
            most = 1000 if roll is ten.again else 250
            report(f"{roll.title}, input to paint", f"{time:.0f} ms", f"≤ {most} ms", time <= most)


def run(bench):
    against_icepool()
    _in_the_browser(bench)
    folder, url = bench.scratch / "authors-game", f"{bench.host.url}game/"
    bench.host.folders["/moon/game/"] = build_game(folder, inspect.getsource(lantern), site_url=url)
    first_rolls(bench, {"an author’s game": "game/roll/"})
