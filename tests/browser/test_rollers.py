"""Both rollers, with no character."""

from playwright.sync_api import expect

import rules
from rules.ascension.numbers import NUMBERS
from tests.support.reader import DESKTOP, PHONE

ASCENSION = "ascension/roll/"
RELICS = "relics/roll/"
PLUS_ONE = f"Spend {NUMBERS.own_boost_cost} Arete"


def test_a_tap_that_must_wait_for_python_is_honoured_once(reader, host):
    host.holding = ".wasm"
    reader.go(ASCENSION, dc_reduction="1").button("d20").dblclick()
    expect(reader.page.locator(".mr-result")).to_have_count(0)
    host.released.set()
    assert reader.chat_line.startswith("d20: ")
    expect(reader.page.locator(".mr-spoken")).to_have_text(reader.chat_line)


def test_real_dice_a_boost_and_the_line_for_chat(reader):
    reader.go(ASCENSION).with_real_dice().press("d6", 6, 3, element="blue", dc="10")
    expect(reader.page.locator(".mr-result")).to_contain_text("9: fail")
    expect(reader.page.locator(".mr-result .is-primary")).to_have_text(f"{PLUS_ONE}: pass")
    reader.press(f"{PLUS_ONE}: pass").button("Copy for chat").click()
    assert reader.clipboard() == (
        "Blue d6 (real dice): 6! + 3 + 1 Arete = 10 vs DC 10, pass. "
        f"Spent {NUMBERS.own_boost_cost} Arete."
    )


def test_faces_can_be_tapped_and_a_wrong_one_is_named(reader):
    reader.go(ASCENSION).with_real_dice().press("d4", 7)
    expect(reader.page.locator(".mr-fault")).to_contain_text("run from 1 to 4, not 7")
    reader.page.get_by_role("textbox", name="Faces").fill("")
    reader.button("Face 4").click()
    expect(reader.page.locator(".mr-prompt")).to_contain_text("So far: 4")
    reader.button("Face 2").click()
    assert reader.chat_line == "d4 (real dice): 4! + 2 = 6"


def test_it_stops_for_an_ascension_a_tier_and_the_sacrifice(reader):
    reader.go(ASCENSION).with_real_dice().press("d4", 4, 4, dc="14")
    declining = rules.ask("check-odds", {"die": "d4", "dc": "6", "ascend": "never"})
    expect(reader.button("Decline,")).to_contain_text(f"{declining['blocks'][0]['value']} to pass")
    reader.press("Ascend, and throw the d6", 5)
    assert "4! + 4! + 5 = 13 vs DC 14, fail, Ascends to d6" in reader.chat_line
    reader.press("Second Wind:", 1)
    assert "Second Wind after 4! + 4! + 5 = 13" in reader.chat_line

    reader.press("d8", 6, dc="4/8").press("Fail at DC 8")
    assert "fail at 8 by choice" in reader.chat_line
    reader.press("d8", 1, dc="4").press("Take half: pass")
    assert reader.chat_line.endswith("takes half = 4 vs DC 4, pass")
    reader.press("d20", 20, 20, dc="").press("Make the [redacted] Sacrifice")
    assert "makes the [redacted] Sacrifice" in reader.chat_line


def test_techne_and_starlight_show_their_trigger_and_reset(reader):
    reader.go(ASCENSION).with_real_dice().set(academic="on")
    expect(reader.page.locator(".mr-field", has_text="Academic")).to_contain_text("research")
    reader.press("d8", 2, 5, dc="20", starlight="on")
    assert f"best of 2, 5) = 5 vs DC {20 - NUMBERS.techne[1].amount}" in reader.chat_line
    expect(reader.page.locator("[name=academic]")).not_to_be_checked()
    reader.press("d8", 3)
    assert reader.chat_line.startswith("d8 (real dice): 3 vs DC 20, fail")


def test_with_no_character_a_mark_stays_like_the_dc_and_is_drawn(reader):
    reader.go(ASCENSION).with_real_dice().press("d6", 1, 2, dc="5", unto="d8")
    expect(reader.page.locator(".has-die [data-marked]")).to_have_text(["4", "6", "8"])
    assert reader.press("d6", 3, 4).chat_line.startswith(
        "d6 [redacted] (real dice): 4 (best of 3, 4) = 4 vs DC 5"
    )


def test_typing_after_roll_goes_to_the_faces(visit, host):
    for screen in (DESKTOP | {"has_touch": False}, PHONE):
        reader = visit(host.url, **screen).go(RELICS).with_real_dice().set(goal="swap-motto")
        for typed, faces in (("4,5", ["4", "5"]), ("561", ["5", "6", "1"])):
            reader.press("Roll", dice=len(faces)).page.keyboard.type(f"{typed}\n")
            expect(reader.page.locator(".mr-result .mr-die")).to_have_text(faces)


def test_the_chance_comes_before_the_roll_and_before_python(reader, host):
    def figure(calculator, **inputs):
        return rules.ask(calculator, inputs)["blocks"][0]["value"]

    host.holding = ".wasm"
    reader.go(ASCENSION).set(dc="9")
    sizes = [f"d{sides}" for sides in NUMBERS.ranks]
    chances = reader.page.locator(".has-die > b")
    expect(chances).to_have_text([figure("check-odds", die=die, dc=9) for die in sizes])
    reader.set(starlight="on")
    expect(chances.first).to_be_hidden()
    asked = {"goal": "swap-motto", "dice": "3", "agony": "2"}
    forecast = reader.go(RELICS, **asked).page.locator(".mr-forecast")
    expect(forecast).to_contain_text(figure("growth-odds", **asked))
    host.released.set()
    expect(forecast).to_contain_text("est stake")
    reader.go(ASCENSION, dc="9", starlight="on", die="d8").settled()
    expect(reader.page.locator("[data-asked] > b")).to_have_text(
        figure("check-odds", die="d8", dc=9, starlight="on")
    )


def test_a_test_that_cannot_pass_asks_first(reader):
    reader.go(RELICS).press("Roll", goal="swap-ethos", dice="2", agony="0")
    expect(reader.page.locator(".mr-result")).to_have_count(0)
    assert ", fail." in reader.tap("Roll anyway").chat_line


def test_the_growth_roller_shows_dice_bonuses_and_what_was_lost(reader):
    values = {"goal": "infuse-relic", "dice": "3", "agony": "1"}
    reader.go(RELICS).with_real_dice().press("Roll", 1, 1, 2, **values)
    step = rules.act("relics-roll", None, {"type": "roll", "values": values}, [1, 1, 2])
    card = reader.page.locator(".mr-result")
    assert reader.chat_line == step["view"]["blocks"][1]["chat"]
    expect(card.locator(".mr-die")).to_have_text(["1", "1", "2"])
    expect(card.locator(".mr-throw > b")).to_have_count(
        sum(bool(d["bonuses"]) for d in step["state"]["roll"]["dice"])
    )
    for words in ("Real dice", "Spent 3 dice", "back", "Relic is destroyed"):
        expect(card).to_contain_text(words)


def test_a_cohort_rolls_together(reader):
    reader.go(RELICS).set(goal="cohort-tactic").button("Add contributor").click()
    stakes = reader.page.locator("[name=stakes]").evaluate_all(
        "all => all.map(each => +each.value)"
    )
    reader.press("Roll", members="4")
    assert len(stakes) == 4
    expect(reader.page.locator(".mr-result .mr-die")).to_have_count(sum(stakes))


def test_a_link_fills_the_roller_in_and_never_rolls(reader):
    reader.go(RELICS).set(goal="swap-motto", dice="3").button("Copy link").click()
    other = reader.new_tab()
    other.page.goto(reader.clipboard())
    other.settled()
    expect(other.page.locator("[name=goal]")).to_have_value("swap-motto")
    expect(other.page.locator("[name=dice]")).to_have_value("3")
    expect(other.page.locator(".mr-result")).to_have_count(0)


def test_bad_input_is_named_and_rolls_nothing(reader):
    reader.go(ASCENSION).press("d6", dc="ten")
    expect(reader.page.locator(".mr-fault")).to_contain_text("must be a whole number")
    expect(reader.page.locator(".mr-result")).to_have_count(0)


def test_a_reload_keeps_the_dice_and_an_embedded_roller_has_its_own(reader):
    line = reader.go(ASCENSION).press("d20").chat_line
    reader.page.reload()
    assert reader.chat_line == line
    embedded = reader.go("ascension/checks/").page.locator("moonrise-tool")
    reader.unfold_to(embedded)
    expect(embedded).to_have_attribute("data-state", "ready")
    expect(embedded.locator(".mr-result")).to_have_count(0)
    assert reader.press("d8").chat_line.startswith("d8: ")
