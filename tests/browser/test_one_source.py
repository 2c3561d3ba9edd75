"""One edit changes the prose, the tables and the browser's answers together."""

from dataclasses import replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from rules.core.wording import percent
from rules.relics.numbers import NUMBERS
from rules.relics.records import Band
from tests.relics import brute
from tests.support.host import Host
from tests.support.project import eventually, fetch, free_port

BANDS = (Band(-2, -1, "botch"), Band(2, 0), Band(4, 1, "success"), Band(8, 4, "triumph"))
QUESTION = {"goal": "power-3", "dice": "4", "agony": "3"}


def brute_chance(numbers, needed):
    totals = brute.distribution(numbers, 4, [numbers.ranks[2]], False)
    return sum((chance for total, chance in totals.items() if total >= needed), Fraction(0))


@pytest.mark.release
def test_a_requirement_the_success_table_and_a_techne(project, visit):
    project.require("power-3", 7)
    project.edit("rules/relics/numbers.py", r"(?s)bands=\(.*?\n    \),", f"bands={BANDS!r},")
    project.edit("rules/ascension/numbers.py", r'("blue",\s+amount=)\d+', r"\g<1>9")
    chance = brute_chance(replace(NUMBERS, bands=BANDS), 7)
    assert chance != brute_chance(NUMBERS, 7)

    with Host({"/edited/": project.build(project.root / "site")}) as host:
        reader = visit(host.url)
        page = reader.page
        expect(reader.go("relics/goals/").page.locator("#power-3")).to_contain_text("7")
        assert "7 successes" in fetch(f"{host.url}r/power-3/")
        reader.go("relics/dice/")
        expect(page.locator("[data-figure=successes-by-result]")).to_contain_text("4 to 7")
        expect(page.locator("[data-figure=successes-by-result]")).to_contain_text("triumph")
        cell = reader.go("relics/odds-tables/").page.locator(
            "[href*='goal=power-3&dice=4&agony=3']"
        )
        expect(cell.first).to_have_text(percent(chance))
        host.holding = ".wasm"
        reader.go("relics/growth-odds/", **QUESTION)
        expect(reader.settled("loading").widget).to_have_attribute("data-chance", str(chance))
        host.released.set()
        reader.shows(str(chance))

        expect(reader.go("r/academic/").page.locator("#academic")).to_contain_text("9 lower")
        reader.go("ascension/check-odds/", die="d20", dc="20", academic="on").shows("1/2")
        reader.go("ascension/roll/").with_real_dice().press("d20", 11, dc="20", academic="on")
        assert reader.chat_line.endswith("11 vs DC 11 (20 lowered by 9), pass")


def test_saving_a_rule_updates_the_served_site_and_a_mistake_does_not_stop_it(project, visit):
    project.require("power-3", 3)
    with project.serving(free_port()) as (url, log):
        reader = visit(url, expected="Failed to load").go("relics/growth-odds/", **QUESTION)
        reader.shows(str(brute_chance(NUMBERS, 3)))

        project.edit("rules/relics/numbers.py", r'(Goal\("power-3", "[^"]*", )3', r"\1two")
        expect(reader.page.locator("body")).to_contain_text("in 'power-3'")
        assert "in 'power-3'" in log.read_text()
        project.edit("rules/relics/numbers.py", ", two,", ", 2,")
        reader.shows(str(brute_chance(NUMBERS, 2)))
        assert "2 successes" in fetch(f"{url}r/power-3/")

        project.edit("docs/index.md", r"\Z", "{{ no_such_macro() }}")
        eventually(lambda: "did not build" in fetch(url))
        project.edit("docs/index.md", r"\{\{ no_such_macro\(\) \}\}", "Mended")
        eventually(lambda: "Mended" in fetch(url))
        reader.page.close()
