"""Two groups on one phone: each has its own rules, characters, board and channel."""

import pytest
from playwright.sync_api import expect

from rules import saves
from tests.ascension.table import hero
from tests.relics.table import pc
from tests.support import channel

FILL_WEB_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; key++)
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
}"""


def house_rules(reader):
    return reader.settled().widget.get_by_role("link", name="house rules")


def start_table(reader, game, name):
    reader.go(f"{game}/table/").settled().tap("Start another table")
    reader.page.locator("[name=table_name]").fill(name)
    reader.tap("Start it")
    expect(reader.page.locator("[name=table] :checked")).to_have_text(f"Table: {name}")
    return reader.settled()


@pytest.mark.release
def test_a_character_brings_its_table_and_can_be_moved_exported_and_imported(reader, visit):
    iria = pc()
    reader.imports_rules("relics", numbers={"max_stake": "6"})
    reader.upload(reader.save_of(iria)).has(pool=10)
    expect(house_rules(reader)).to_have_count(1)
    expect(reader.page.locator("[name=table]")).to_have_count(0)

    start_table(reader, "relics", "Friday").edit(agony_as="points")
    reader.create("relics", "Oru").upload(reader.save_of(pc("Tam")))
    expect(house_rules(reader)).to_have_count(0)
    expect(reader.names).to_have_text(["Iria · First table", "Oru · Friday", "Tam · Friday"])
    expect(house_rules(reader.set(character=iria.id))).to_have_count(1)
    expect(house_rules(reader.tap("Move to “Friday”"))).to_have_count(0)
    expect(house_rules(reader.tap("Undo"))).to_have_count(1)

    one, whole = reader.download("Export this one"), reader.download()
    assert [each["numbers"] for each in saves.load(one)["tables"].values()] == [{"max_stake": "6"}]
    other = visit(reader.root).go("relics/sheet/").settled().upload(whole)
    other.is_asked("Most dice in a stake: 6").tap("Done")
    assert saves.load(other.download()) == saves.load(whole)
    expect(other.tap("Take back the import").page.locator("[name=character]")).to_have_count(0)
    expect(house_rules(other)).to_have_count(0)
    expect(other.page.locator("[name=table]")).to_have_count(0)


def test_house_rules_are_kept_when_web_storage_is_full_or_site_data_is_cleared(reader):
    reader.go("ascension/checks/").pins("taking-half")
    reader.go("relics/what-if/", **{"set.max_stake": "6"}).settled().page.evaluate(FILL_WEB_STORAGE)
    reader.tap("Use at our table")
    expect(reader.button("Undo house rules")).to_be_visible()
    expect(house_rules(reader.go("relics/roll/"))).to_have_count(1)

    reader.clears_site_data().press("Roll", dice="6")
    reader.page.reload()
    expect(house_rules(reader)).to_have_count(1)
    assert reader.documents()["pins"]["state"] == ["taking-half"]


def test_a_refund_waits_on_the_board_after_its_tab_is_closed(reader):
    reader.imports(*(pc(name, agony=0) for name in ("Iria", "Oru", "Tam")), copies=True)
    reader.with_real_dice().go("relics/party/").settled().tap("Cohort test with these")
    expect(reader.page.locator("[name=members]")).to_have_value("3")
    stakes = [int(box.input_value()) for box in reader.page.locator("[name=stakes]").all()]
    reader.settled().press("Roll", *[1] * sum(stakes))
    board = reader.new_tab()
    reader.page.close()

    result = board.go("relics/party/").settled().page.locator(".mr-result")
    result.get_by_role("button", name="Oru").click()
    expect(board.page.locator(".mr-row__waiting")).to_have_text(["Waiting: Cohort test"] * 3)
    expect(board.tap("Undo").page.locator(".mr-row__waiting")).to_have_count(0)
    expect(result).to_contain_text("Who gets")


def test_a_second_groups_invitation_makes_a_new_table(phone, discord):
    first, second = discord.new_webhook("Monday"), discord.new_webhook("Friday")
    gm, player = phone("GM"), phone("Ilsa").plays(hero())
    channel.join(player, channel.connect(gm, "ascension", first.address)).edit(price_academic="3")
    start_table(gm, "ascension", "Friday").press("Connect", webhook=second.address).tap("Join")
    player.paste(gm.page.locator(".mr-channel [data-card]").get_attribute("data-card"))
    player.tap("Join as a new table").tap("Join")

    expect(player.page.locator("[name=table] :checked")).to_have_text("Table: Friday")
    expect(player.page.locator("[name=price_academic]")).to_have_value("")
    expect(player.page.locator(".mr-channel summary")).to_contain_text("Friday")
    player.settled().tap("Leave").tap("Yes, leave").set(table="ascension")
    expect(player.page.locator("[name=price_academic]")).to_have_value("3")
    held = str(player.documents())
    assert (held.count(first.token), held.count(second.token)) == (1, 0)


def test_a_first_visit_can_set_a_price_before_python_and_a_later_one_waits_for_its_own(
    reader, host
):
    price = reader.page.locator("[name=price_academic]")
    host.holding = ".wasm"
    reader.go("ascension/table/").set(price_academic="3")
    price.blur()
    host.released.set()
    expect(reader.settled().button("Undo")).to_be_enabled()
    expect(price).to_have_value("3")

    host.released.clear()
    reader.go("ascension/table/").page.wait_for_timeout(500)
    expect(price).to_have_count(0)
    host.released.set()
    expect(price).to_have_value("3")
