"""What is applied is what the screen showed, and nothing that was typed is lost."""

from playwright.sync_api import expect

from tests.ascension.table import hero
from tests.relics.table import held, pc, power
from tests.support.channel import connect


def test_real_dice_answer_the_test_as_it_now_stands(reader):
    reader.plays(pc()).with_real_dice().press("Roll", goal="bioform-trait", dice="3")
    prompt = reader.page.locator(".mr-prompt")
    expect(prompt).to_contain_text("Bioform trait")
    reader.button("Face 6").click()
    reader.set(goal="faction-1")
    expect(prompt).to_contain_text("Faction")
    reader.tap("Face 6").tap("Face 6")
    assert (reader.sheet["traits"], len(reader.sheet["factions"])) == ([], 1)

    # Fewer dice must not finish a roll on the faces tapped so far.
    reader.press("Roll", goal="swap-motto", dice="3").tap("Face 5").tap("Face 5").set(dice="2")
    expect(prompt).to_contain_text("throw 2d6")
    expect(prompt.get_by_role("textbox")).to_have_value("")
    assert reader.stored()["logged"] == 1

    reader.plays(hero()).press("Red", dc="8").set(dc="3")
    expect(prompt).to_contain_text("Red d4 vs DC 3")
    assert reader.tap("Face 3").chat_line.endswith("3 vs DC 3, pass")


def test_a_refusal_can_be_overruled_only_while_it_is_true_of_the_form(reader):
    reader.plays(pc()).press("Roll", goal="power-3")
    allow = reader.page.get_by_role("button", name="The GM allows it")
    expect(allow).to_be_in_viewport()
    reader.set(goal="infuse-relic")
    expect(allow).to_have_count(0)
    assert "Relic" in reader.press("Roll").tap("The GM allows it").chat_line


def test_a_choice_holds_when_the_entries_above_it_go(reader):
    shards = held(("Moonshards", 3), ("Moonshards", 4), ("Moonshards", 5))
    powers = [power(2, name=name) for name in ("First", "Second", "Third")]
    reader.plays(pc(powers=powers, resources=shards))
    reader.set(goal="power-3:Second", resource="Moonshards1")
    for editable in ("power", "resource"):
        first = reader.page.locator(f"[data-group={editable}] .mr-tile").first
        reader.unfold_to(first.get_by_role("button", name="Remove", include_hidden=True)).click()
        reader.idle()
    expect(reader.page.locator("[name=goal] :checked")).to_contain_text("Second")
    expect(reader.page.locator("[name=resource] :checked")).to_contain_text("Rank 4")
    assert "Second" in reader.press("Roll").chat_line
    assert [each["rank"] for each in reader.sheet["resources"]] == [5]


def test_what_is_typed_is_used_by_a_roll_and_outlasts_another_tab_and_a_reload(reader):
    reader.plays(pc(agony=0)).set(goal="swap-motto", motto="Burn bright", agony="3")
    reader.tap("Roll")
    expect(reader.page.locator(".mr-result")).to_contain_text("Agony 3")
    assert (reader.sheet["agony"], reader.sheet["motto"]) == (3, "Burn bright")

    other, adding = reader.new_tab().go("relics/roll/").settled(), "[data-form=add-power]"
    reader.set(reader.page.locator(adding), name="Half typed").set(motto="Still typing")
    other.edit(agony="1")
    reader.has(agony=1).page.reload()
    expect(reader.settled().page.locator("[name=motto]")).to_have_value("Still typing")
    expect(other.page.locator("[name=motto]")).to_have_value("Still typing")
    expect(reader.page.locator(f"{adding} [name=name]")).to_have_value("Half typed")


def test_an_emptied_number_is_not_saved_and_holds_up_a_roll(reader):
    reader.plays(pc(pool=7)).edit(pool="")
    expect(reader.page.locator(".mr-fault")).to_contain_text("Pool is needed")
    assert reader.tap("Roll").stored()["logged"] == 0
    reader.tap("Cancel").has(pool=7)


def test_a_tab_that_is_still_starting_changes_only_what_it_was_told_to(reader, host):
    reader.plays(hero(3)).edit(constellation="golden-lion")
    reader.loses_python(host)
    late = reader.new_tab().go("ascension/roll/").set(red_die="d8")
    late.button("Raise Arete").click()
    reader.edit(blue_die="d10", arete="7")
    host.released.set()
    sheet = late.settled().has(arete=8).sheet
    assert [sheet["dice"][element]["sides"] for element in ("red", "blue")] == [8, 10]


def test_each_change_is_told_beside_its_place_and_undo_says_what_it_undid(reader):
    reader.plays(pc(pool=9)).press("Add dice for a story goal", award="500")
    notice = reader.page.locator("[data-section=income] .mr-notice")
    expect(notice).to_contain_text("The pool is full")
    expect(notice).to_be_in_viewport()
    notice.get_by_role("button", name="Undo").click()
    expect(notice).to_contain_text("Undone: Pool 9 →")
    reader.has(pool=9)
    notice.get_by_role("button", name="Redo").click()
    expect(notice).to_contain_text("Redone: Pool 9 →")

    reader.plays(hero(red_die="d10")).press("The Dragon claims it", to="d6", claimed_payout="4")
    expect(reader.page.locator(".mr-notice")).to_contain_text("Red d10 → d6 [redacted]")
    expect(reader.page.locator(".mr-notice")).to_be_in_viewport()


def test_a_change_is_shown_where_it_was_made_though_the_inbox_has_a_notice(phone, discord):
    reader = phone("GM")
    connect(reader, "ascension", discord.new_webhook().address)
    expect(reader.plays(hero()).page.locator(".mr-waiting")).to_contain_text("Share with the table")
    reader.press("Add truth", truth="I sold the lighthouse")
    expect(reader.page.locator(".mr-view .mr-notice")).to_be_in_viewport()
