"""Undo takes back the last thing that the player saw happen, and leaves the form as it was."""

from playwright.sync_api import expect

from tests.ascension.table import Player, hero
from tests.relics.table import pc


def box(reader, name):
    return reader.page.locator(f"[data-form=roll] [name={name}]")


def test_the_roll_form_goes_back_to_what_was_rolled(reader):
    reader.plays(hero(9)).with_real_dice().press("Red", 3, dc="3").press(
        "Blue", 1, dc="7", purpose="leap"
    )
    reader.page.reload()
    expect(reader.settled().page.locator("[data-way=undo]")).to_have_count(1)
    reader.tap("Undo")
    expect(box(reader, "dc")).to_have_value("7")
    expect(box(reader, "purpose")).to_have_value("leap")
    assert reader.press("Green", 2).chat_line.endswith("Rolled again after Undo.")
    assert "again" not in reader.press("Green", 2).chat_line

    reader.plays(pc()).press("Roll", 6, 6, goal="swap-motto", dice="2")
    reader.press("Roll", 1, 1, goal="bioform-trait", dice="2", name="Gills").tap("Undo")
    expect(box(reader, "goal")).to_have_value("bioform-trait")
    expect(box(reader, "name")).to_have_value("Gills")


def test_a_name_typed_for_one_goal_does_not_stay_for_another(reader):
    reader.plays(pc(motto="Old")).with_real_dice().press(
        "Roll", 1, 1, goal="bioform-trait", dice="2", name="Gills"
    )
    expect(box(reader.set(goal="swap-motto"), "name")).to_have_value("")
    expect(box(reader.set(goal="bioform-trait"), "name")).to_have_value("Gills")
    assert reader.press("Roll", 6, 6, goal="swap-motto").sheet["motto"] == "Old"


def test_what_was_just_typed_is_what_is_undone(reader):
    reader.plays(pc(pool=4)).edit(pool="9").set(
        reader.page.locator("[data-form=details]"), name="Ann"
    )
    reader.tap("Undo").has(pool=9)
    assert reader.sheet["name"] == "Iria"
    assert reader.tap("Redo").sheet["name"] == "Ann"
    assert reader.edit(pool="-3").sheet["pool"] == 6


def test_adopting_a_tables_rules_is_undone_and_no_unrelated_step(reader):
    link = (
        reader.root + Player(tool="table").do("settle", price_academic=4).press("share-rules").sent
    )
    reader.plays(hero()).edit(arete="5").opens(link)
    expect(reader.page.locator("[data-way]")).to_have_count(0)
    reader.tap("Adopt these rules").page.reload()
    assert reader.settled().tap("Undo").sheet["arete"] == 5
    expect(reader.button("Adopt these rules")).to_be_visible()
    reader.tap("Redo").go("ascension/table/").settled()
    expect(reader.page.locator("[name=price_academic]")).to_have_value("4")
    expect(
        reader.edit(price_academic="6").tap("Undo").page.locator("[name=price_academic]")
    ).to_have_value("4")


def test_a_card_that_has_left_is_named_first_and_in_the_log_and_one_that_has_not_is_withdrawn(
    reader,
):
    unsent = hero(9).press("boost-ally")
    reader.plays(unsent).press("Boost an ally", gift="2").copied_link()
    reader.tap("Undo").is_warned("Undo cannot call it back").has(arete=3)
    reader.tap("Undo anyway").has(arete=7).page.get_by_text("Log").click()
    expect(reader.page.locator(".mr-log [data-kind=undo]")).to_contain_text(
        "not recalled: Ilsa boosts"
    )

    reader.plays(
        pc(powers=[{"id": "p", "name": "P", "rank": 2, "tech": "ethertech", "stunts": []}])
    )
    reader.edit(cohort="away").press("Roll", goal="power-3:p")
    expect(reader.page.locator(".mr-send")).to_have_count(1)
    expect(reader.tap("Undo").page.locator(".mr-send")).to_have_count(0)


def test_a_step_that_was_not_applied_is_not_applied_with_the_next(reader):
    record = reader.plays(hero(3)).stored()
    reader.records({**record, "revision": "by another tab"})
    reader.tap("Raise Arete").is_warned("was not applied").has(arete=3)
    assert reader.tap("Raise Arete").sheet["arete"] == 4


def test_bringing_back_asks_before_it_replaces_a_live_character(reader):
    backup = reader.plays(hero(1)).download()
    reader.edit(arete="2").upload(backup).tap("Replace mine").tap("Done").tap("Bring back")
    reader.is_asked("would replace the Ilsa who is here now").has(arete=1)
    reader.tap("Replace them").has(arete=2)


def test_a_boost_and_an_undo_update_one_roll_in_the_log(reader):
    reader.plays(hero(5)).with_real_dice().press("Red", 1, dc="3").press("Spend 2 Arete: pass")
    reader.page.get_by_text("Log").click()
    rolls = reader.page.locator(".mr-log [data-kind=roll]:not(:has(s))")
    expect(rolls).to_have_count(1)
    expect(rolls).to_contain_text("= 3 vs DC 3, pass")
    reader.tap("Undo")
    expect(rolls).to_contain_text("1 vs DC 3, fail")
