"""A game that is only a few functions and fields plays in a browser."""

import inspect

import pytest
from playwright.sync_api import expect

from tests.author import lantern
from tests.author.projects import lantern_site
from tests.browser.test_early_rolls import result, rolled, seen
from tests.support import channel
from tests.support.host import Host
from tests.support.project import eventually


@pytest.fixture
def host():
    with Host({"/moon/": lantern_site()}) as serving:
        yield serving


def test_a_first_roll_and_its_odds_come_before_python_and_its_choice_after(reader, host):
    host.holding = ".wasm"
    reader.go("roll/").set(pool=3)
    expect(reader.page.locator(".mr-forecast")).to_contain_text("93.8%")
    early = rolled(reader, "Roll", 1, 2, 4, purpose="Climb")
    assert early[0] == ["Partial", "Action (Dice 3)", ""]
    host.released.set()
    expect(reader.settled().button("Push")).to_contain_text("16.7% for Success or better")
    assert seen(reader) == [["Partial", "Action (Dice 3)", "Climb"], [1, 2, 4]]


def test_a_character_pushes_undoes_and_follows_the_odds_to_the_same_roll(reader):
    assert len(inspect.getsource(lantern).splitlines()) < 60
    reader.create(".", "Ilsa", wits=3).set(pool_from="wits", real_dice="on")
    stress = reader.page.locator("[data-form=meters] [name=stress]")
    for button, faces in (("Roll", "1 2 3"), ("Push", "6")):
        reader.button(button).click()
        reader.set(faces=faces).button("Enter").click()
    expect(stress).to_have_value("2")
    reader.page.reload()
    assert reader.settled().chat_line.endswith("3d6 (1, 2, 3), Push, d6 (6) → Success. Stress +2.")
    result(reader).get_by_role("button", name="Undo").click()
    expect(stress).to_have_value("0")
    expect(reader.button("Push")).to_be_visible()

    reader.go().page.get_by_role("link", name="96.9%").click()
    reader.shows("31/32").page.get_by_role("link", name="Roll this").click()
    expect(reader.page.locator(".mr-forecast")).to_contain_text("96.9%")


@pytest.mark.release
def test_backups_the_board_and_the_channel_come_with_the_sheet(phone, discord):
    webhook, gm, ilsa = discord.new_webhook(), phone("GM"), phone("Ilsa")
    ilsa.create(".", "Ilsa", wits=3).edit(look="Branded").edit(stress="9")
    channel.join(ilsa, channel.connect(gm, ".", webhook.address))
    assert "Branded" not in str(channel.card_in(channel.own_message(webhook, "Ilsa")))
    channel.accept(gm, webhook, "Ilsa")
    expect(gm.follow("party/").widget).to_contain_text("Might 2 · Wits 3 · Grace 2")
    line = ilsa.follow("roll/").settled().tap("Roll").chat_line
    assert line.startswith("Ilsa · Action (Might 2, Stress 9): 2d6")
    eventually(lambda: line in channel.record(webhook), 30)

    backup = ilsa.download()
    restored = phone("New").go("sheet/").settled().upload(backup)
    expect(restored.page.locator("[name=look]")).to_have_value("Branded")
    assert restored.chat_line == line
