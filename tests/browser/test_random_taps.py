"""Whatever two tabs do to one character, its sheet agrees with its log."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.ascension.table import hero
from tests.relics.table import held, pc, power

MOVES = 50
# Scrolls to a control that shows, picked by a share of the way through them, and gives its middle.
AIM = """([selector, share]) => {
  const all = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const target = all[Math.floor(share * all.length)];
  target?.scrollIntoView({ block: "center" });
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
SEEDED_BYTES = """{
  let state = %d;
  crypto.getRandomValues = (bytes) =>
    (bytes.forEach((_, at) => (bytes[at] = state = (state * 48271) %% 2147483647)), bytes);
}"""
TAPPED = (
    "[data-form=meters] button",
    "[data-rolls] > .mr-buttons > button",
    ".mr-result .mr-form button, .mr-fault button, .mr-tile button, .mr-view summary",
    "[data-way]",
)
GAMES = {
    "ascension": (lambda: hero(9, "second-wind"), ("arete",), {"dc": "5"}),
    "relics": (
        lambda: pc(powers=[power(1)], resources=held(*[("Moonshards", 5)] * 3)),
        ("pool", "agony"),
        {"goal": "swap-motto", "dice": "2"},
    ),
}


def seed_the_dice(profile, seed):
    """Each Python that starts draws a different stream, so that its ids stay unique."""
    streams = random.Random(seed)

    def with_a_seed(route):
        script = SEEDED_BYTES % streams.randrange(1, 2**31 - 1) + route.fetch().text()
        route.fulfill(content_type="text/javascript", body=script)

    profile.page.context.route(re.compile(r"/worker[^/]*\.js$"), with_a_seed)
    return profile


def make_a_move(seeded, tab):
    move = seeded.choices(["tap", "double tap", "type", "reload"], [10, 8, 4, 1])[0]
    if move == "reload":
        tab.page.reload()
        tab.page.locator(".mr-character-bar").wait_for()
        return
    selector = "[data-form=meters] input" if move == "type" else seeded.choice(TAPPED)
    spot = tab.page.evaluate(AIM, [selector, seeded.random()])
    gap, typed = seeded.randrange(100, 350), str(seeded.randrange(10))
    if spot and move == "type":
        tab.page.mouse.click(*spot)
        tab.page.keyboard.type(typed)
    elif spot:
        tab.taps([spot] * (1 + (move == "double tap")), gap)


def replayed(log, meter, start):
    """Each change that stands must begin where the one before it ended."""
    undone = {entry.get("undoes") for entry in log}
    lines = " ".join(
        line for at, each in enumerate(log) if at not in undone for line in each["lines"]
    )
    for before, after in re.findall(rf"(?i)\b{meter}:? (\d+) → (\d+)", lines):
        assert int(before) == start, lines
        start = int(after)
    return start


@pytest.mark.release
@pytest.mark.own_python
def test_a_seed_fixes_the_dice(visit, host):
    def rolled(seed):
        reader = seed_the_dice(visit(host.url), seed).go("relics/roll/").settled()
        return [reader.press("Roll", goal="swap-motto", dice=5).chat_line for _ in range(2)]

    assert rolled(1) == rolled(1) != rolled(2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.release
@pytest.mark.own_python
def test_sheets_agree_with_their_logs(reader, game):
    make, meters, form = GAMES[game]
    player, seeded = make(), random.Random(game)
    seed_the_dice(reader, game)
    tabs = [reader.plays(player), reader.new_tab().go(f"{game}/roll/").settled()]
    for tab in tabs:
        tab.set(**form)
    for _ in range(MOVES):
        make_a_move(seeded, seeded.choice(tabs))
    for tab in tabs:
        tab.page.evaluate("document.activeElement.blur()")
        expect(tab.widget).not_to_have_attribute("data-state", "loading")

    [saved] = reader.new_tab().go(f"{game}/roll/").settled().exported().values()
    assert len(saved["log"]) > MOVES // 5
    sheet = saved["state"]["character"]
    for meter in meters:
        assert replayed(saved["log"], meter, player.sheet[meter]) == sheet[meter]
    shown = {meter: sheet[meter] for meter in meters}
    reader.new_tab().go(f"{game}/roll/").settled().has(**shown)
    for tab in tabs:
        if not tab.page.locator(".mr-fault").count():
            tab.has(**shown)
