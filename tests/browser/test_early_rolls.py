"""Everyday rolls land before Python arrives, no others do, and Python then plays the same faces."""

import re

import pytest
from playwright.sync_api import expect

import rules
from rules.core.play.controls import result_in

# The page's next faces. Python has randomness of its own, in its worker.
LOAD_DICE = """(faces) => {
  const fair = Crypto.prototype.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && faces.length ? array.fill(faces.shift() - 1) : fair(array);
}"""
RECORD_TUMBLES = "window.tumbles = 0; addEventListener('animationstart', (event) => " + (
    "tumbles += event.animationName === 'mr-tumble')"
)
SEEN = """(result) => [
  [...result.querySelector(".mr-headline").children].map((part) => part.textContent),
  [...result.querySelectorAll(".mr-throw > .mr-die")].map((die) => Number(die.textContent)),
]"""


@pytest.fixture
def host(host):
    host.holding = ".wasm"
    return host


def result(reader):
    return reader.page.locator(".mr-result")


def seen(reader):
    """The headline's three parts, and the faces."""
    return result(reader).evaluate(SEEN)


def rolled(reader, label, *faces, **values):
    reader.set(**values).page.evaluate(LOAD_DICE, list(faces))
    reader.button(label).click()
    dice = result(reader).locator(".mr-die")
    expect(dice).to_have_text(list(map(str, faces))) if faces else expect(
        dice.first
    ).to_be_visible()
    return seen(reader)


def by_python(game, faces, **inputs):
    step = rules.act(f"{game}-roll", None, {"type": "roll", **inputs}, faces)
    headline = result_in(step["view"]["blocks"])["blocks"][0]
    return [[headline.get(part, "") for part in ("value", "label", "detail")], faces]


def arrives(reader, host):
    host.released.set()
    return reader.settled()


@pytest.mark.parametrize(
    ("game", "label", "inputs", "browser"),
    [
        ("relics", "Roll", {"goal": "power-3", "dice": "4", "agony": "5"}, "chromium"),
        ("ascension", "d20", {"dc": "30"}, "chromium"),
        ("ascension", "d20", {"dc": "3"}, "firefox"),
    ],
)
def test_a_roll_lands_at_once_and_python_takes_over_unseen(
    visit, host, game, label, inputs, browser
):
    reader = visit(host.url, browser=browser)
    reader.page.add_init_script(RECORD_TUMBLES)
    reader.go(f"{game}/roll/", **inputs)
    # A first face of 7 cannot end in an Ascension. Relics' faces are left to chance.
    is_check = game == "ascension"
    early = rolled(reader, label, *([7] if is_check else []))
    assert early == by_python(game, early[1], **inputs, **({"die": label} if is_check else {}))
    reader.page.wait_for_function("document.getAnimations().every(a => a.playState !== 'running')")
    parts = result(reader).locator(".mr-headline strong, .mr-die").element_handles()
    places = [part.bounding_box() for part in parts]

    arrives(reader, host)
    expect(reader.page.locator(".is-stale")).to_have_count(0)
    assert seen(reader) == early
    assert [part.bounding_box() for part in parts] == [pytest.approx(at, abs=1) for at in places]
    assert reader.page.evaluate("tumbles") == len(early[1])
    assert "real dice" not in reader.chat_line


def test_shown_faces_outlast_more_rolls_a_reload_and_another_page(reader, host):
    reader.go("ascension/roll/")
    assert rolled(reader, "d6", 2) == by_python("ascension", [2], die="d6")
    last = rolled(reader, "d12", 12, 5, dc="20")
    assert last == by_python("ascension", [12, 5], die="d12", dc="20")
    reader.page.reload()
    assert seen(reader) == last
    reader.page.get_by_role("link", name="Rules", exact=True).first.click()
    expect(result(reader)).to_have_count(0)
    reader.page.go_back()
    assert seen(reader) == last

    arrives(reader.set(dc="9"), host)
    assert seen(reader) == last
    expect(reader.page.locator("[name=dc]")).to_have_value("9")
    reader.press("Spend 3 Arete: pass")
    assert reader.chat_line.startswith("d12: 12! + 5 + 3 Arete = 20 vs DC 20, pass")


def test_words_for_what_a_roll_is_for_do_not_hold_it_up(reader, host):
    reader.go("ascension/roll/")
    assert rolled(reader, "d6", 5, dc="4", purpose="Climb")[0][0] == "5: pass"
    assert arrives(reader, host).chat_line.startswith("Climb · d6: 5 vs DC 4, pass")


def test_a_double_tap_throws_once(reader):
    reader.go("ascension/roll/").page.evaluate(LOAD_DICE, [3, 4])
    reader.taps([reader.spot_of(reader.button("d8"))] * 2, gap_ms=150)
    assert seen(reader)[1] == [3]


def test_an_ascension_on_offer_shows_its_dice_and_holds_the_next_roll(reader, host):
    reader.go("ascension/roll/")
    assert rolled(reader, "d4", 4, 4, dc="6")[0][0] == "…"
    reader.button("d6").click()
    arrives(reader, host)
    assert seen(reader) == by_python("ascension", [4, 4], die="d4", dc="6")
    expect(reader.button("Ascend, and stop")).to_be_visible()


def test_a_tables_own_reading_shows_only_the_dice(reader, host):
    inputs = {"goal": "power-3", "dice": "3", "agony": "2", "agony_as": "points"}
    reader.go("relics/roll/")
    assert rolled(reader, "Roll", 3, 4, 4, **inputs)[0][0] == "…"
    expect(result(reader).locator(".mr-throw :is(b, small)")).to_have_count(0)
    assert seen(arrives(reader, host)) == by_python("relics", [3, 4, 4], **inputs)


def test_other_rolls_throw_nothing_until_python_has_spoken(reader, host):
    for game, label, inputs in (
        ("ascension", "d6", {"dc": "4/8"}),
        ("relics", "Roll", {"goal": "power-5", "dice": "2", "agony": "0"}),
        ("relics", "Roll", {"goal": "remove-agony", "agony": "0"}),
    ):
        with reader.page.expect_response(re.compile(f"{game}-roll-")) as file:
            reader.go(f"{game}/roll/", **inputs)
        file.value.finished()
        reader.button(label).click()
        reader.page.wait_for_timeout(200)
        expect(reader.page.locator(".mr-tool")).to_have_attribute("aria-busy", "true")
        expect(result(reader)).to_have_count(0)
    host.released.set()
    expect(reader.widget).to_contain_text("You have no Agony to remove.")
    expect(result(reader)).to_have_count(0)


def test_without_the_file_python_rolls(visit, host, site):
    (file,) = site.glob("assets/moonrise/relics-roll-*.json")
    host.replies[file.name] = (503, b"")
    reader = visit(host.url, expected="503").go("relics/roll/")
    reader.button("Roll").click()
    assert re.search("pass|fail", arrives(reader, host).chat_line)
