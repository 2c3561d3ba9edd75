"""On a poor signal: a link's figure against a bare JavaScript roller, and Python's first roll."""

from functools import partial
from statistics import median

import rules
from tests.benchmarks.measure import interleaved, report
from tests.support.project import ROOT
from tests.support.project import run as run_command

BITS_PER_SECOND = 1.6e6
QUESTION = {"goal": "power-3", "dice": "4", "agony": "5"}
_ODDS = "relics/growth-odds/"
_ROLLER = """import { DiceRoll } from "@dice-roller/rpg-dice-roller";
const shown = document.querySelector("p");
shown.dataset.chance = shown.textContent = new DiceRoll("4d6").output;"""
_PAGE = '<!doctype html><link rel="icon" href="data:,"><p></p>'
# When each of these first matches, and has been painted.
_WATCH = """const when = (selector) => new Promise((done) => {
  const watch = new MutationObserver(() => {
    const found = document.querySelector(selector);
    if (!found) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => done([performance.now(), found.dataset.chance])));
  });
  watch.observe(document, { subtree: true, childList: true, attributes: true });
});
window.seen = {
  figure: when("[data-chance]"), ready: when("[data-state=ready]"),
  // Only a result that Python has drawn has a line for chat.
  roll: when(".mr-result[data-chat]"),
};
when("button.has-die").then(() => document.querySelector("button.has-die").click());"""
_TRANSFER = """async (paths) => {
  const start = performance.now();
  await Promise.all(paths.map(async (path) => (await fetch(path)).arrayBuffer()));
  return performance.now() - start;
}"""


def peer_site(folder):
    folder.mkdir()
    (folder / "source.js").write_text(_ROLLER)
    bundling = ("--bundle", "--minify", "--format=esm", "--external:crypto")
    run_command(
        ROOT / "node_modules/.bin/esbuild",
        *(folder / "source.js", *bundling, f"--outfile={folder / 'roller.js'}"),
        NODE_PATH=str(ROOT / "node_modules"),
    )
    (folder / "index.html").write_text(f'{_PAGE}<script type="module" src="roller.js"></script>')
    (folder / "blank.html").write_text(_PAGE)
    return folder


def _open(reader, path, query):
    reader.page.goto(reader.address(path, **query), wait_until="commit")
    return lambda moment: reader.page.evaluate(f"seen.{moment}")


def _first_visit(bench, path, query, moment, chance=None):
    with bench.reader() as reader:
        reader.page.add_init_script(_WATCH)
        # The last run's downloads are still ending.
        reader.page.wait_for_timeout(1000)
        bench.host.requests.clear()
        elapsed, found = _open(reader, path, query)(moment)
    assert chance in (None, found)
    return elapsed / 1e3


def _link(bench):
    chance = rules.ask("growth-odds", QUESTION)["chance"]
    ours = partial(_first_visit, bench, _ODDS, QUESTION, "figure", chance)
    theirs = partial(_first_visit, bench, "roller/", {}, "figure")
    mine, peers = interleaved(7, ours, theirs)
    found = f"{mine / peers:.2f}× ({mine:.2f} s against {peers:.2f} s)"
    report("First visit, a shared link to its figure", found, "≤ 1.0×", mine <= peers)


def _whole_roll(bench):
    needed = []

    def roll():
        elapsed = _first_visit(bench, "ascension/roll/", {}, "roll")
        asked = bench.host.requests
        # Neither search nor the offline copy is needed for a roll.
        last = max(at for at, path in enumerate(asked) if "/python/" in path)
        needed[:] = {path for path in asked[: last + 1] if "lookup-" not in path}
        return elapsed

    def transfer():
        with bench.reader() as reader:
            return reader.go("roller/blank.html").page.evaluate(_TRANSFER, needed) / 1e3

    mine, bare = interleaved(3, roll, transfer)
    found = f"{mine / bare:.3f}× ({mine:.1f} s against {bare:.1f} s)"
    what = "First visit, a roll’s choices and chat line, against their bytes alone"
    report(what, found, "≤ 1.1×", mine <= 1.1 * bare)


def _return_visit(bench):
    with bench.reader() as reader:
        reader.go().ready_offline().page.add_init_script(_WATCH)
        times = []
        for _ in range(11):
            reader.page.goto("about:blank")
            reader.page.wait_for_timeout(500)
            moment = _open(reader, _ODDS, QUESTION)
            times.append((moment("figure")[0], moment("ready")[0]))
    ratio, (early, late) = median(a / b for a, b in times), map(median, zip(*times, strict=True))
    found = f"{ratio:.2f}× ({early:.0f} ms against {late:.0f} ms)"
    report("Return visit, that figure against Python’s answer", found, "≤ 0.3×", ratio <= 0.3)


def run(bench):
    bench.host.folders["/moon/roller/"] = peer_site(bench.scratch / "roller")
    # This also has the host compress each file, which it does on its first request.
    _return_visit(bench)
    _first_visit(bench, "roller/", {}, "figure")
    bench.host.bits_per_second = BITS_PER_SECOND
    _link(bench)
    _whole_roll(bench)
    bench.host.bits_per_second = 0
