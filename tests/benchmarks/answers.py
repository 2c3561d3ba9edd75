"""In the browser, with Python warm: from an input to its painted answer."""

from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.measure import report

# Sets an input, or opens a fold, and gives the milliseconds until an answer or a refusal shows.
TIME_TO_PAINT = """async ([selector, value]) => {
  const widget = document.querySelector(".mr-widget"), target = widget.querySelector(selector);
  const start = performance.now();
  if (value === null) target.click();
  else Object.assign(target, { value }).dispatchEvent(new Event("input"));
  const working = () => widget.querySelector("[data-detail][open] .mr-status");
  do await new Promise(requestAnimationFrame);
  while (widget.dataset.state === "loading" || working());
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""
# The same, where a refusal would be a fault.
_TIME = f"""async (change) => {{
  const elapsed = await ({TIME_TO_PAINT})(change), widget = document.querySelector(".mr-widget");
  if (widget.dataset.state !== "ready") throw new Error(widget.textContent);
  return elapsed;
}}"""
_CHECK, _COHORT, _PLAN = "ascension/check-odds/", "relics/cohort-odds/", "relics/growth-plan/"
_HARD = {"die": "d4", "unto": "d20", "arete": 50, "starlight": "on", "starlight_on": "every"}
WORST_CHECK = {**_HARD, "ally_arete": 50, "second_wind": "on", "ascend": "best", "dc": 1}
TIERS = "/".join(map(str, range(191, 201)))
_TEN = {"goal": "cohort-tactic", "members": 10, "wanted": 99}
THREE_GOALS = {"goal": "remove-agony,power-2,infuse-relic", "pool": 0, "agony": 10, "resources": 10}
_PACE = "relics/growth-pace/"
_CHAIN = {"goal": "power-2,power-3,power-4,power-5", "income": 3, "agony": 5}
CAMPAIGN = {
    "goal": "remove-agony,infuse-relic,remove-agony,power-2,remove-agony,power-5",
    "sessions": 1,
    "agony": 10,
    "resources": 10,
    "agony_as": "points",
    "stacking": "on",
}
_STACKED = {"stacking": "on", "dice": ",".join("3" * 10)}
# The slowest found for each calculator: its page, its inputs, and the input that sets it going.
_WORST = (
    (_CHECK, WORST_CHECK, "dc", TIERS),
    ("ascension/dragon-dc/", {**_HARD, "wanted": 99}, "wanted", "1"),
    (_COHORT, {**_TEN, **_STACKED, "agony": "0,1,1,1,1,1,1,1,2,2"}, "agony", "1"),
    (_COHORT, {**_TEN, **_STACKED, "agony": "0,1,2,2,2,3,3,4,4,5"}, "agony", "1"),
    (_COHORT, {**_TEN, "dice": ",".join("5" * 10), "agony": "0,1,2,2,3,3,4,4,5,5"}, "agony", "1"),
    (_PLAN, {**THREE_GOALS, "agony_as": "points", "stacking": "on"}, "pool", "10"),
    (_PACE, {**CAMPAIGN, "income": 10}, "sessions", "40"),
    (_PACE, {**CAMPAIGN, "income": 3}, "sessions", "40"),
)


def time_input(reader, name, value):
    return reader.page.evaluate(_TIME, [f"[name={name}]", str(value)])


def _everyday(reader):
    for what, path, inputs, name, values in (
        ("one PC’s test", "relics/growth-odds/", {"goal": "power-3"}, "agony", range(11)),
        ("a one-goal plan", _PLAN, {"goal": "bioform-trait", "pool": 10}, "agony", range(11)),
        ("a check to DC 40, 10 Arete", _CHECK, {"die": "d4", "arete": 10}, "dc", range(1, 41)),
    ):
        # Warm: the browser has finished optimising the WebAssembly that it has just started.
        reader.go(path, **inputs).settled().page.wait_for_timeout(2000)
        times = [time_input(reader, name, value) for value in [*values] * (80 // len(values))]
        slow = quantiles(times, n=20)[-1]
        report(f"Input to paint, 95th percentile: {what}", f"{slow:.0f} ms", "≤ 50 ms", slow <= 50)


def _cohort(reader, stakes, agonies):
    """Each run has a new Python, so that nothing is cached."""
    dice, agony = ",".join(map(str, stakes)), ",".join(map(str, [0, *agonies[1:]]))
    inputs = {"goal": "cohort-tactic", "members": len(stakes), "dice": dice, "agony": agony}
    return median(
        time_input(reader.go(_COHORT, **inputs).settled(), "agony", agonies[0]) for _ in range(3)
    )


def _chain(reader):
    """With a new Python, which has been asked only about another Agony."""
    reader.go(_PACE, **{**_CHAIN, "sessions": 20, "agony": 0}).settled()
    return time_input(reader, "agony", _CHAIN["agony"])


def peak_megabytes(bench):
    processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    tabs = (each["id"] for each in processes["processInfo"] if each["type"] == "renderer")
    status = (line for tab in tabs for line in Path(f"/proc/{tab}/status").read_text().splitlines())
    return max(int(line.split()[1]) for line in status if line.startswith("RssAnon")) / 1e3


def _worst(bench):
    times, memory = [], []
    for path, inputs, name, value in _WORST:
        with bench.reader() as reader:
            times.append(time_input(reader.go(path, **inputs).settled(), name, value))
            memory.append(peak_megabytes(bench))
            for fold in reader.page.locator("[data-detail]").all():
                selector = f"[data-detail={fold.get_attribute('data-detail')}] > summary"
                times.append(reader.page.evaluate(_TIME, [selector, None]))
                memory.append(peak_megabytes(bench))
    found = f"{max(times) / 1e3:.1f} s, {max(memory):.0f} MB"
    met = max(times) <= 10_000 and max(memory) <= 300
    report("The slowest input found, details included", found, "≤ 10 s, 300 MB", met)
    with bench.reader() as reader:
        reader.go(_CHECK, **WORST_CHECK).settled().set(dc=TIERS).page.wait_for_timeout(500)
        report("A newer question, asked during it", f"{time_input(reader, 'dc', 6):.0f} ms")


def _growth(reader):
    for stakes in ([2] * 5, [4] * 5, [5] * 6, [5] * 8, [5] * 10):
        time = _cohort(reader, stakes, [5, 4, 3, 2, 1, *[0] * (len(stakes) - 5)])
        report(f"Cohort of {sum(stakes)} dice, Agony 5, 4, 3, 2, 1", f"{time:.0f} ms")
    for arete in (0, 10, 50):
        reader.go(_CHECK, die="d4", dc=1, arete=arete, second_wind="on", ascend="best").settled()
        times = {
            dc: median(time_input(reader, "dc", dc) for _ in range(5)) for dc in (10, 50, 100, 200)
        }
        found = ", ".join(f"DC {dc}: {time:.0f} ms" for dc, time in times.items())
        report(f"d4 with Second Wind and {arete} Arete", found)


def run(bench):
    with bench.reader() as reader:
        reader.go().ready_offline()
        _everyday(reader)
        time = _cohort(reader, [5] * 5, [5, 4, 3, 2, 1])
        report("25 dice, Agony 5, 4, 3, 2, 1", f"{time:.0f} ms", "≤ 250 ms", time <= 250)
        time = median(_chain(reader) for _ in range(5))
        report("Power Rank 1 → 5 over 20 sessions", f"{time:.0f} ms", "≤ 250 ms", time <= 250)
        _growth(reader)
    _worst(bench)
