"""A first roll on a poor signal against a bare JavaScript roller, and what it costs the build."""

import sys
from functools import partial
from statistics import median

from tests.benchmarks.early import BITS_PER_SECOND, peer_site
from tests.benchmarks.measure import interleaved, report
from tests.support.project import run as run_command

# Taps the first button that rolls as soon as it is there, and notes when a result is painted.
_WATCH = """const when = (selector) => new Promise((done) => {
  const watch = new MutationObserver(() => {
    const found = document.querySelector(selector);
    if (!found) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(found)));
  });
  watch.observe(document, { subtree: true, childList: true, attributes: true });
});
when("[data-rolls] > .mr-buttons > button").then((button) => button.click());
window.shown = when(".mr-result .mr-headline strong, body > p[data-chance]").then(
  (found) => [performance.now(), found.textContent],
);"""
_TIME_THE_WALK = """import sys, time
from pathlib import Path
from macros.finish.everyday_rolls import write_everyday_rolls
start = time.perf_counter()
write_everyday_rolls(Path(sys.argv[1]))
print(time.perf_counter() - start)"""


def _first_result(bench, path):
    while True:
        with bench.reader() as reader:
            reader.page.add_init_script(_WATCH)
            # The last run's downloads are still ending.
            reader.page.wait_for_timeout(1000)
            reader.page.goto(reader.address(path), wait_until="commit")
            elapsed, words = reader.page.evaluate("shown")
        # Two maximums in a row show only their dice, which is no result to time.
        if words != "…":
            return elapsed / 1e3


def first_rolls(bench, games):
    """`games` has the address of each one's roller, by its name."""
    if "/moon/roller/" not in bench.host.folders:
        bench.host.folders["/moon/roller/"] = peer_site(bench.scratch / "roller")
    paths = ("roller/", *games.values())
    visits = [partial(_first_result, bench, path) for path in paths]
    # The host compresses each file on its first request.
    interleaved(1, *visits)
    bench.host.bits_per_second = BITS_PER_SECOND
    peers, *ours = interleaved(7, *visits)
    bench.host.bits_per_second = 0
    for game, mine in zip(games, ours, strict=True):
        found = f"{mine / peers:.2f}× ({mine:.2f} s against {peers:.2f} s)"
        report(f"First visit, a first roll in {game}", found, "≤ 1.0×", mine <= peers)


def run(bench):
    first_rolls(bench, {game: f"{game}/roll/" for game in ("relics", "ascension")})
    walk = (sys.executable, "-c", _TIME_THE_WALK, bench.scratch / "rolls")
    added = median(float(run_command(*walk).stdout) for _ in range(3))
    report("Time that everyday rolls add to a build", f"{added:.1f} s", "≤ 10 s", added <= 10)
