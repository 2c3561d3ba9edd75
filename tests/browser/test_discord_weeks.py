"""Three weekly evenings of a GM and six players, whose phones, characters and webhook change."""

import re

import pytest
from playwright.sync_api import expect

from rules.ascension.numbers import NUMBERS
from tests.ascension.table import hero
from tests.support import channel
from tests.support.channel import comes_to_show, open_waiting, posted, record, turn_to
from tests.support.discord import SILENT
from tests.support.project import eventually

GAME, DAY_MS = "ascension", 24 * 3600 * 1000
NAMES = ("Ilsa", "Tam", "Wren", "Bo", "Cy", "Dee")


def move_clock(reader, days):
    """The clock stays moved only until the page is loaded anew."""
    shift = f"{{ const now = Date.now; Date.now = () => now() + {days * DAY_MS}; }}"
    for place in (reader.page, *reader.page.workers):
        place.evaluate(shift)
    return reader


def a_week_passes(discord, *readers):
    discord.let_a_week_pass()
    for reader in readers:
        move_clock(reader, 7)


def gives(gm, motes, reason):
    everyone = turn_to(gm, GAME, "party").page.locator("[data-section=everyone]")
    give = gm.unfold_to(everyone.get_by_role("button", name="Give it", include_hidden=True))
    gm.set(give.locator("xpath=ancestor::form[1]"), motes=motes, reason=reason)
    give.click()
    return gm.idle()


def takes(words, *players):
    for player in players:
        turn_to(open_waiting(player, words).tap("Put it on the sheet"), GAME, "roll")


def is_told(reader, words):
    comes_to_show(reader, reader.page.locator("moonrise-channel-inbox"), words)
    return reader


def board_lists(gm, names):
    def listed():
        return channel.look_again(gm).page.locator(".mr-row > summary > b").all_inner_texts()

    eventually(lambda: gm.page.wait_for_timeout(1000) or listed() == sorted(names), 60)


@pytest.mark.release
@pytest.mark.own_python
def test_three_evenings(phone, discord):
    sheets = [hero(0, name=name, red_die=f"d{NUMBERS.top}") for name in NAMES]
    webhook, old_gm, *players = channel.gather(phone, discord, GAME, *sheets, thread="77")
    ilsa, old_tam, wren, bo, cy, dee = players
    invitation = turn_to(old_gm, GAME, "table").edit(price_academic="4").card_links()[0]
    backup = cy.download()

    # On the first evening, Dee takes no award, and nobody but Ilsa answers a check.
    gives(old_gm, "2", "the seal").edit(dc="3", purpose="listen").tap("Ask everyone")
    takes("the seal", ilsa, old_tam, wren, bo, cy)
    turn_to(posted(open_waiting(ilsa, "listen").press("Blue", 3)), GAME, "roll")
    comes_to_show(old_gm, old_gm.row("Dee"), "Waiting: +2 Arete")

    # On the second, the GM has a laptop whose clock is a year behind, and the thread is archived.
    a_week_passes(discord, old_gm, *players)
    old_gm.page.context.set_offline(True)
    gm = move_clock(phone("Laptop").opens(invitation), -365).tap("Connect").tap("I am the GM")
    gm.is_asked("Take over as the GM").tap("Take over")
    board_lists(turn_to(gm, GAME, "party"), NAMES)
    assert record(webhook)[-1].startswith("The GM has moved to another device")
    assert gm.documents()[GAME]["state"]["values"] == {"price_academic": "4"}
    old_gm.page.context.set_offline(False)
    is_told(old_gm, "Another device has taken over").page.close()
    takes("the seal", dee)
    comes_to_show(dee, dee.page.locator(".mr-waiting"), "listen", shown=False)

    # Ilsa's player makes Oru, and a check on Oru's page is Oru's.
    ilsa.tap("New character").set(ilsa.page.locator("[data-form=new-character]"), name="Oru")
    ilsa.tap("Create").tap("Share with the table")
    oru = ilsa.stored()["id"]
    board_lists(gm, (*NAMES, "Oru"))
    gm.edit(dc="2", purpose="climb").tap("Ask everyone")
    posted(open_waiting(ilsa, "climb").press("Blue", 2))
    assert record(webhook)[-1].startswith("Oru · climb")
    turn_to(posted(ilsa.tap("Play as Ilsa").press("Blue", 2)), GAME, "roll")

    # Tam has a new phone, which is offered the rules, and an award from before it joined.
    gives(gm, "3", "the bridge")
    sheets[1].steps = [{"state": old_tam.stored()["state"]}]
    tam = channel.join(move_clock(phone("Tam again").plays(sheets[1]), 400), invitation)
    eventually(lambda: sum("table: Tam" in m["content"] for m in [*webhook.messages.values()]) > 1)
    channel.accept(turn_to(gm, GAME, "table"), webhook, "Tam")
    expect(gm.page.locator(".mr-channel li", has_text="Tam")).to_have_count(1)
    is_told(old_tam, "The GM has removed this phone").page.close()
    is_told(tam, "rules differ").page.get_by_role("link", name="rules differ").click()
    turn_to(tam.tap("Adopt these rules"), GAME, "roll")
    expect(is_told(tam, "the bridge").widget).not_to_contain_text("rules differ")
    takes("the bridge", ilsa, wren, bo, cy, dee)

    # The GM undoes an award that Bo has taken, and that is open on Wren's page.
    gives(gm, "9", "a mistake")
    takes("a mistake", bo)
    open_waiting(wren, "a mistake")
    gm.tap("Undo").tap("Undo anyway")
    eventually(lambda: channel.card_in(channel.own_message(webhook, "The GM"))["withdrawn"], 30)
    wren.tap("Put it on the sheet").is_warned("has taken it back")
    is_told(gm, "Too late to undo: Bo")
    is_told(bo, "a card that Bo had taken").tap("Undo")
    turn_to(wren, GAME, "roll").press("Sacrifice it", voluntary_payout="4")
    eventually(lambda: re.match("Wren · Red .* sacrificed", record(webhook)[-1]), 30)

    # Before the third, the webhook is replaced. Bo is not asked back, and Cy restores a backup.
    players = {"Ilsa": ilsa, "Tam": tam, "Wren": wren, "Cy": cy, "Dee": dee}
    turn_to(bo, GAME, "table").tap("Leave").tap("Yes, leave").page.close()
    board_lists(gm, (*players, "Oru"))
    a_week_passes(discord, gm, *players.values())
    first, webhook = webhook, discord.new_webhook()
    first.deleted = True
    is_told(turn_to(gm, GAME, "table"), "webhook has been deleted")
    invitation = gm.press("Connect", webhook=webhook.address).tap("Join").card_links()[0]
    for name, player in players.items():
        turn_to(channel.join(player, invitation), GAME, "roll")
        channel.accept(gm, webhook, name)
    takes("the bridge", tam)
    turn_to(gm, GAME, "party")
    gm.unfold_to(
        gm.row("Oru").get_by_role("button", name="Remove copy", include_hidden=True)
    ).click()
    cy.upload(backup).tap("Replace mine").tap("Done")
    comes_to_show(gm, gm.row("Cy"), "Arete 0")
    takes("the seal", cy)
    takes("the bridge", cy)
    gives(gm, "1", "the end")
    takes("the end", *players.values())

    expected = {"Ilsa": 6, "Tam": 6, "Wren": 10, "Cy": 6, "Dee": 6}
    assert {name: player.sheet["arete"] for name, player in players.items()} == expected
    board_lists(gm, players)
    # By a clock that had gone back to the first evening, that evening's check would still wait.
    assert gm.page.evaluate("new Date() - Date.now()") > 300 * DAY_MS, "The GM's page was reloaded."
    for name, player in players.items():
        row = gm.row(name).locator("> summary")
        comes_to_show(gm, row, re.compile(rf"Arete {expected[name]}\b"))
        comes_to_show(gm, row, "Waiting", shown=False)
        copy = gm.stored(player.stored()["id"])["state"]["character"]
        assert (copy["dice"], copy["arete"]) == (player.sheet["dice"], player.sheet["arete"])
    assert ilsa.stored(oru)["state"]["character"]["arete"] == 3
    rang = [m["content"] for m in first.messages.values() if not m["flags"] & SILENT]
    assert [text[:14] for text in rang] == ["The Dragon ask", "The GM has mov", "The Dragon ask"]


def test_the_board_follows_a_character_who_is_imported_moved_and_deleted(phone, discord):
    ilsa, oru, ash = (hero(0, name=name) for name in ("Ilsa", "Oru", "Ash"))
    _, gm, player = channel.gather(phone, discord, GAME, ilsa)
    player.upload(player.save_of(oru)).tap("Share with the table")
    board_lists(gm, ("Ilsa", "Oru"))

    turn_to(player, GAME, "table").tap("Start another table")
    player.page.locator("[name=table_name]").fill("Friday")
    turn_to(player.tap("Start it"), GAME, "roll").upload(player.save_of(ash))
    player.set(character=oru.id).settled().tap("Move to “Friday”")
    board_lists(gm, ("Ilsa",))
    player.settled().set(character=ash.id)
    player.settled().tap("Move to “First table”").tap("Share with the table")
    board_lists(gm, ("Ash", "Ilsa"))

    player.tap("Delete").tap("Yes, delete")
    board_lists(gm, ("Ilsa",))
    gives(gm, "2", "the seal")
    expect(gm.page.locator(".mr-row__waiting")).to_have_count(1)
    takes("the seal", player.set(character=ilsa.id).settled())
    arete = [player.stored(each.id)["state"]["character"]["arete"] for each in (ilsa, oru)]
    assert arete == [2, 0]
    board_lists(gm, ("Ilsa",))
