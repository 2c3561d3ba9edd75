"""A generated book of 1,000 pages, against stock Material and against smaller books."""

import gzip
import sys
from statistics import median

from tests.benchmarks.generated_book import write_book
from tests.benchmarks.measure import report, seconds
from tests.support.authors import AuthorsProject
from tests.support.host import Host
from tests.support.project import run as run_command
from tests.support.reader import PHONE, Reader

PAGES = 1000
PAGE = "part-01/page-0005/"
GAME = 'from rules.author import Game\n\nGAME = Game(id="long", title="Long")\n'

# From each key's event to the frame after its results are drawn.
_TIME_KEYS = """() => {
  window.times = [];
  let pressed;
  document.addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), true);
  const note = () => requestAnimationFrame(() => times.push(performance.now() - pressed));
  const status = document.querySelector("dialog.mr-search [role=status]");
  new MutationObserver(note).observe(status, { subtree: true, characterData: true });
}"""


def _project(folder, pages):
    project = AuthorsProject.of(folder, GAME)
    return project, write_book(folder / "docs", pages)


def _build_seconds(project, config="mkdocs.yml", out="site"):
    command = (sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config, "-d", out)
    return seconds(lambda: run_command(*command, cwd=project.root))


def _page_bytes(browser, site):
    """All that a first visit fetches, gzipped, but for the copy that is saved for offline use."""
    with Host({"/book/": site}) as host, browser.new_context(**PHONE, service_workers="block") as c:
        Reader(c.new_page(), host.url).go(PAGE).page.wait_for_timeout(3000)
        return sum(len(gzip.compress(host.reply(path)[2])) for path in set(host.requests))


def _search_times(browser, site, headings):
    """The seconds until search first answers, and then each key's milliseconds."""
    with Host({"/book/": site}) as host, browser.new_context(**PHONE, service_workers="block") as c:
        reader = Reader(c.new_page(), host.url).go(PAGE)
        first = seconds(lambda: reader.search(headings[0]))
        reader.page.evaluate(_TIME_KEYS)
        for heading in headings[7::600]:
            reader.page.get_by_role("searchbox").select_text()
            reader.page.keyboard.type(f"how do I roll for {heading}", delay=150)
        return first, sorted(reader.page.evaluate("times"))


def run(bench):
    small, _ = _project(bench.scratch / "small", 10)
    tenth, _ = _project(bench.scratch / "tenth", PAGES // 10)
    whole, headings = _project(bench.scratch / "whole", PAGES)
    whole.write("stock.yml", "site_name: Long\ntheme: material\n")
    # The first build fills the cache of scripts.
    _build_seconds(small)
    short, ours = _build_seconds(tenth), _build_seconds(whole)
    stock = _build_seconds(whole, "stock.yml", "stock")
    what = f"Building a book of {PAGES:,} pages, against stock Material"
    report(
        what,
        f"{ours / stock:.2f}× ({ours:.0f} s against {stock:.0f} s)",
        "≤ 1.5×",
        ours <= 1.5 * stock,
    )
    found = f"{ours / short:.1f}× ({ours:.0f} s against {short:.1f} s)"
    report("The same, against a tenth of it", found, "≤ 12×", ours <= 12 * short)

    first, keys = _search_times(bench.browser, whole.root / "site", headings)
    slow = keys[len(keys) * 95 // 100]
    found = f"{slow:.0f} ms (median {median(keys):.0f} ms)"
    report("Search in it, from a key to its results, 95th percentile", found, "≤ 50 ms", slow <= 50)
    report("Its first search, which builds the index", f"{first:.1f} s")
    large, little = (_page_bytes(bench.browser, each.root / "site") for each in (whole, small))
    found = f"{large / little:.2f}× ({large / 1000:.0f} kB against {little / 1000:.0f} kB)"
    report(
        "Bytes to read one of its pages, against a small book’s",
        found,
        "≤ 1.2×",
        large <= 1.2 * little,
    )
