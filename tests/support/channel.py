"""How a table joins a Discord channel, and how that channel reads."""

import json
import re
from contextlib import suppress

from playwright.sync_api import expect

from rules.core.card_codec import unpack
from tests.support.project import eventually

_OWN = "At the table"


def api_of(reader):
    """Where the page that is open would send its requests."""
    config = reader.page.locator("meta[name=moonrise]").get_attribute("content")
    return json.loads(config)["discord"]


def our_table(reader, game):
    reader.follow(f"{game}/table/").settled()
    assert api_of(reader).startswith("http://127.0.0.1:")
    return reader


def connect(gm, game, address):
    """Gives the invitation's link."""
    our_table(gm, game).press("Connect", webhook=address).tap("Join")
    return gm.page.locator(".mr-channel [data-card]").get_attribute("data-card")


def join(player, invitation):
    # Pasting it saves starting Python again.
    (player.paste if player.page.locator("[name=pasted]").count() else player.opens)(invitation)
    assert api_of(player).startswith("http://127.0.0.1:")
    expect(player.page.locator(".mr-question")).to_contain_text("You are invited")
    return player.tap("Connect").tap("Join")


def own_message(webhook, name):
    """The newest that a phone keeps up to date, once it has its link."""

    def found():
        every = reversed(list(webhook.messages.values()))
        return next((m for m in every if f"{_OWN}: {name}" in m["content"] and m["embeds"]), None)

    return eventually(found, 30)


def link_in(message):
    """The link that a reader with link previews off can see."""
    return re.search(r"\]\(<(http[^>]+)", message["content"])[1]


def card_in(message):
    """What a phone's own message tells the other phones."""
    return unpack(message["embeds"][0]["description"]).content


def accept(reader, webhook, name):
    reader.paste(link_in(own_message(webhook, name)))
    expect(reader.page.locator(".mr-question")).to_be_visible()
    return reader.tap("Accept")


def record(webhook):
    """What the channel shows of play, without links' addresses or the invisible spaces."""
    texts = (message["content"] for message in list(webhook.messages.values()))
    return [
        re.sub(r"\(<http[^>]+>\)|\u200b", "", text) for text in texts if not text.startswith(_OWN)
    ]


def look_again(reader):
    """As when the page comes back into view, which saves waiting for its next reading."""
    reader.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return reader


def comes_to_show(reader, target, text, *, shown=True):
    def shows():
        look_again(reader)
        with suppress(AssertionError):
            check = expect(target.filter(has_text=text).first)
            (check.to_be_visible if shown else check.to_be_hidden)(timeout=1000)
            return True
        return False

    eventually(shows, 60)
    return reader


def open_waiting(reader, words):
    waiting = reader.page.locator(".mr-waiting a")
    comes_to_show(reader, waiting, words)
    waiting.filter(has_text=words).first.click()
    expect(reader.page.locator("[data-plays=card] .mr-headline").first).to_contain_text(words)
    return reader.settled()


def gather(phone, discord, game, *sheets, thread=""):
    """The GM connects, and each player joins and is accepted."""
    webhook, gm = discord.new_webhook(thread=thread), phone("GM")
    invitation = connect(gm, game, webhook.address)
    players = [phone(sheet.sheet["name"]).plays(sheet).with_real_dice() for sheet in sheets]
    for player, sheet in zip(players, sheets, strict=True):
        join(player, invitation)
        accept(gm, webhook, sheet.sheet["name"])
    for reader in (gm, *players):
        reader.page.evaluate("navigator.clipboard.writeText('untouched')")
        turn_to(reader, game, "party" if reader is gm else "roll")
    return webhook, gm, *players


def turn_to(reader, game, page):
    """It never reloads, which would start Python again and put a moved clock back."""
    if not reader.page.url.startswith(reader.address(f"{game}/{page}/")):
        reader.follow(f"{game}/{page}/")
    plays = "character" if page == "roll" else page
    expect(reader.page.locator(f".mr-tool[data-plays={plays}]")).to_be_visible()
    return reader.settled()


def posted(reader):
    expect(reader.page.locator(".mr-result moonrise-channel-receipt")).to_have_text("Posted ✓")
    return reader
