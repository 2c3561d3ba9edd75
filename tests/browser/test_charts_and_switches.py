"""Advice, charts, and the readings that a table chooses."""

import pytest
from playwright.sync_api import expect

import rules
from tests.support.calculating import choose_reading
from tests.support.project import eventually

GROWTH = "relics/growth-odds/"
QUESTION = {"goal": "swap-ethos", "dice": "4", "agony": "5"}


def answer(**changes):
    return rules.ask("growth-odds", {**QUESTION, **changes})


def chart_of(found):
    return next(block for block in found["blocks"] if block["type"] == "chart")


def test_a_chart_reads_by_keyboard_by_touch_and_as_a_table(reader):
    chart = chart_of(answer())
    readouts = [
        f"{chart['axis']} {label}: {text}"
        for label, text in zip(chart["labels"], chart["series"][0]["texts"], strict=True)
    ]
    plot = reader.go(GROWTH, **QUESTION).settled().page.get_by_role("slider")
    expect(plot).to_contain_text(chart["mark"]["text"])
    plot.press("Home")
    plot.press("ArrowRight")
    expect(plot).to_have_attribute("aria-valuetext", readouts[1])
    plot.locator("> div").last.tap()
    expect(plot).to_have_attribute("aria-valuetext", readouts[-1])
    reader.page.get_by_text("The chart as a table").click()
    expect(reader.page.locator("moonrise-chart td")).to_have_text(chart["series"][0]["texts"])

    reader.button("At least").click()
    expect(plot).to_have_attribute(
        "aria-valuetext",
        f"Successes {answer()['needed']} or more: {answer()['blocks'][0]['value']}",
    )
    expect(plot.locator("> small")).to_have_text(["0%", "25%", "50%", "75%", "100%"])
    assert plot.locator("i").first.bounding_box()["height"] == pytest.approx(
        plot.bounding_box()["height"], abs=2
    )
    exact = reader.page.get_by_text(answer()["chance"])
    expect(exact).to_be_hidden()
    expect(reader.unfold_to(exact)).to_be_visible()


def test_a_held_result_stays_in_the_chart(reader):
    reader.go(GROWTH, **QUESTION).settled().button("Hold to compare").click()
    expect(reader.page.locator("[data-series=held]")).to_have_count(0)
    reader.set(agony="1").shows(answer(agony="1")["chance"])
    expect(reader.page.locator(".mr-held")).to_contain_text(answer()["blocks"][0]["value"])
    reader.page.get_by_text("The chart as a table").click()
    expect(reader.page.locator("moonrise-chart th", has_text="Held")).to_be_visible()
    held = map(str.strip, reader.page.locator("moonrise-chart td:last-child").all_text_contents())
    assert [text for text in held if text != "not charted"] == chart_of(answer())["series"][0][
        "texts"
    ]
    reader.button("Let go").click()
    expect(reader.page.locator("[data-series=held]")).to_have_count(0)


def test_advice_is_one_sentence_with_links_to_its_rules(reader):
    reader.go("relics/growth-plan/").settled()
    legend = reader.page.locator(".mr-chart__legend span")
    expect(legend).to_have_text(["This plan", "Always staking the most"])
    advice = reader.page.locator("[data-tone=advice]:visible")
    expect(advice).to_have_count(1)
    advice.locator("[data-rule=growth-stake]").tap()
    expect(reader.page.locator(".mr-preview")).to_contain_text(
        rules.library.rules["growth-stake"].title
    )


def test_the_other_reading_is_shown_until_the_table_has_picked_one(reader):
    note = reader.go(GROWTH, **QUESTION).settled().page.locator("[data-tone=switch]")
    expect(note).to_contain_text(answer(agony_as="points")["blocks"][0]["value"])
    expect(note.locator("[data-rule=agony-as]")).to_be_visible()

    # The same store holds a table's other values, which a calculator must leave alone.
    reader.imports_rules("relics", {"price": "4"}).follow(GROWTH, **QUESTION).settled()
    reader.set(agony_as="points").set(agony_as="rank").shows(answer()["chance"])
    expect(note).to_have_count(0)
    expected = {"price": "4", "agony_as": "rank"}
    eventually(lambda: reader.documents()["relics"]["state"]["values"] == expected, 10)
    reader.follow(GROWTH, **QUESTION, agony_as="points").settled()
    expect(note.filter(has_text=answer()["blocks"][0]["value"])).to_be_visible()


def test_a_switch_is_remembered_and_visible_and_a_link_does_not_change_it(reader):
    choose_reading(reader, "relics", "agony_as", "points")
    as_points = answer(agony_as="points")["chance"]
    reader.go(GROWTH, **QUESTION).shows(as_points)
    expect(reader.page.locator("summary", has_text="How your table plays")).to_contain_text(
        "Points"
    )

    reader.go(GROWTH, **QUESTION, agony_as="rank").shows(answer()["chance"])
    reader.set(dice="4").settled()
    reader.go(GROWTH, **QUESTION).shows(as_points)

    reader.go(GROWTH, **QUESTION, agony_as="rank").button("Use mine").click()
    reader.shows(as_points)
    reader.go("relics/roll/").press("Roll")
    assert "each Agony point is its own modifier" in reader.chat_line
