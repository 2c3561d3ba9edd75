"""Try a real webhook in a real browser: `python -m tests.discord_smoke`.

It asks for the webhook's address, or reads MOONRISE_WEBHOOK, and posts four messages.
"""

import os
import random
from getpass import getpass
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.ascension.table import hero
from tests.support.browsers import launch
from tests.support.channel import link_in, open_waiting
from tests.support.characters import UNHURRIED
from tests.support.host import Host
from tests.support.project import Project
from tests.support.reader import PHONE, Reader

GAME = "ascension"


def _long_sheet():
    """Its Techne have names that do not compress, and so nearly fill a message."""
    sheet, pick = hero(name="Smoke @everyone *test*"), random.Random(1)
    for _ in range(34):
        sheet.design(pick.randbytes(38).hex())
    return sheet


def smoke(gm, player, address):
    """Yields each thing that it has seen to work."""
    gm.go(f"{GAME}/table/").settled().press("Connect", webhook=address)
    expect(gm.page.locator(".mr-prompt-area").first).to_contain_text("This is the webhook")
    yield "A page can look the webhook up."

    invitation = gm.tap("Join").page.locator(".mr-channel [data-card]").get_attribute("data-card")
    yield "It can post a message, and edit it."

    player.plays(_long_sheet()).opens(invitation)
    with player.page.expect_response(lambda r: r.request.method == "PATCH" and r.ok) as edit:
        player.tap("Connect").tap("Join")
    gm.paste(link_in(edit.value.json())).tap("Accept").go(f"{GAME}/party/").settled()
    expect(gm.row("Smoke")).to_be_visible()
    length = len(edit.value.json()["embeds"][0]["description"])
    assert length > 3500
    yield f"A sheet comes back whole, in a link of {length:,} characters."

    gm.edit(dc="3", element="blue").tap("Ask everyone")
    open_waiting(player, "The Dragon asks").with_real_dice().press("Blue", 2)
    expect(player.page.locator(".mr-result")).to_contain_text("Posted ✓")
    yield "A card arrives, and its roll posts."

    def is_struck(reply):
        return reply.request.method == "PATCH" and reply.ok and "~~" in reply.json()["content"]

    with player.page.expect_response(is_struck):
        player.tap("Undo")
    yield "Undo strikes the roll through."


def main():
    address = os.environ.get("MOONRISE_WEBHOOK") or getpass("The webhook's address (not shown): ")
    print("Building the site…", flush=True)
    with (
        TemporaryDirectory() as folder,
        Host({"/": Project().build(Path(folder))}) as host,
        sync_playwright() as playwright,
    ):
        browser, readers = launch(playwright), []
        for _ in range(2):
            context = browser.new_context(**PHONE, service_workers="block")
            context.add_init_script(UNHURRIED)
            readers.append(Reader(context.new_page(), host.url))
        for passed in smoke(*readers, address):
            print(f"ok: {passed}", flush=True)
    print(
        "Now look at the channel. It should hold two “At the table” messages, whose links all show "
        "as a few words, then a check and a struck roll. Only the check should have notified you."
    )


if __name__ == "__main__":
    main()
