"""Bytes, layout shift and long tasks while reading, and a roll beside a long log."""

import json
from statistics import median

from rules import library, saves
from tests.benchmarks.measure import interleaved, report
from tests.support import budgets
from tests.support.project import ROOT

_WATCH = """window.shift = 0;
window.longest = 0;
const watch = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note))
    .observe({ type, buffered: true });
watch("layout-shift", (each) => (shift += each.hadRecentInput ? 0 : each.value));
watch("long-animation-frame", (frame) => {
  const ours = frame.scripts.filter((script) => script.sourceURL.includes("/moonrise/"));
  longest = Math.max(longest, ...ours.map((script) => script.duration));
});"""
_ROLL = """async () => {
  const tool = document.querySelector("moonrise-tool"), start = performance.now();
  tool.querySelector(".has-die").click();
  await new Promise((done) => new MutationObserver(() => tool.dataset.state === "loading" || done())
    .observe(tool, { attributes: true }));
  const elapsed = performance.now() - start;
  tool.querySelector("[data-way=undo]").click();
  await new Promise((done) => setTimeout(done, 150));
  return elapsed;
}"""


def _first_visit(bench, path):
    with bench.reader() as reader:
        reader.page.add_init_script(_WATCH)
        # On a slow link a page is painted before its script arrives, which is when things move.
        bench.host.bits_per_second = 1e6
        reader.go(path)
        bench.host.bits_per_second = 0
        if reader.page.locator(".mr-widget:visible").count():
            reader.settled()
        reader.search("dice")
        return reader.page.evaluate("[shift, longest]")


def _reading(bench):
    shifts, tasks = {}, {}
    paths = [
        "",
        *(
            library.page_of(each)
            for each in (*library.calculators.values(), *library.tools.values())
            if getattr(each, "page", True)
        ),
    ]
    paths += [f"{game}/{page}/" for game in library.games for page in ("screen", "rulings", "dice")]
    for path in paths:
        visits = [_first_visit(bench, path) for _ in range(3)]
        shifts[path], tasks[path] = map(median, zip(*visits, strict=True))
    worst, slowest = max(shifts, key=shifts.get), max(tasks, key=tasks.get)
    found = f"{shifts[worst]:.3f} ({worst or 'home'})"
    report(f"Layout shift, worst of {len(paths)} pages", found, "< 0.05", shifts[worst] < 0.05)
    found = f"{tasks[slowest]:.0f} ms ({slowest or 'home'})" if tasks[slowest] else "no long frame"
    report("Longest task of our own script", found, "≤ 50 ms", tasks[slowest] <= 50)


def _long_log(bench):
    save = json.loads((ROOT / "tests/saves/v1.json").read_bytes())
    saved = save["characters"][-1]
    with bench.reader() as short, bench.reader() as long:
        for reader, entries in ((short, 0), (long, 10_000)):
            save["characters"] = [{**saved, "undo": [], "log": saved["log"][:1] * entries}]
            reader.go("ascension/sheet/").ready_offline().upload(
                saves.dump(save).encode()
            ).settled()
        empty, full = interleaved(
            31, lambda: short.page.evaluate(_ROLL), lambda: long.page.evaluate(_ROLL)
        )
    found = f"{full / empty:.2f}× ({full:.0f} ms against {empty:.0f} ms)"
    report("A roll with 10,000 log entries, against none", found, "≤ 2×", full <= 2 * empty)


def _bytes(bench):
    with bench.reader(service_workers="block") as reader:
        bench.host.requests.clear()
        reader.go("relics/growth/").page.wait_for_load_state("networkidle")
    loaded = budgets.loaded_bytes(bench.site, bench.host.requests)
    for what, found, most in (
        ("Runtime and rules", budgets.python_bytes(bench.site), budgets.PYTHON_BYTES),
        ("Own scripts and styles", budgets.own_bytes(bench.site), budgets.OWN_BYTES),
        ("Those that a rules page loads", loaded, budgets.RULES_PAGE_BYTES),
    ):
        report(
            f"{what}, gzipped", f"{found / 1e3:,.1f} kB", f"≤ {most // 1000:,} kB", found <= most
        )


def run(bench):
    _bytes(bench)
    _reading(bench)
    _long_log(bench)
