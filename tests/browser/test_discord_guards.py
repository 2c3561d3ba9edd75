"""A connected phone when things go wrong, and what it must never send or keep."""

import json

import pytest
from playwright.sync_api import expect

from rules.core.card_codec import pack, unpack
from tests.ascension.table import hero
from tests.discord_smoke import smoke
from tests.support import channel
from tests.support.authors import AuthorsProject
from tests.support.channel import card_in, comes_to_show, look_again, own_message, record
from tests.support.discord import CHANNEL, GUILD, Refused
from tests.support.guide import follow_page
from tests.support.host import Host
from tests.support.project import eventually

GAME = "ascension"
_EVERYTHING_STORED = """async () => {
  const done = (asked) => new Promise((got) => (asked.onsuccess = () => got(asked.result)));
  const database = await done(indexedDB.open("moonrise:/moon/"));
  const all = (name) => done(database.transaction(name).objectStore(name).getAll());
  const stored = [database.version, await all("characters"), await all("log")];
  database.close();
  return JSON.stringify([...stored, { ...localStorage }, { ...sessionStorage }, history.state]);
}"""


def receipt(reader):
    return expect(reader.page.locator(".mr-result moonrise-channel-receipt"))


def alone(phone, discord, **options):
    """A GM who also plays a character, on the Play page."""
    webhook, reader = discord.new_webhook(**options), phone("Ilsa").plays(hero(5)).with_real_dice()
    reader.press("Green", 1, purpose="before joining")
    channel.connect(reader, GAME, f" <{webhook.address}> ")
    return webhook, reader.follow(f"{GAME}/roll/").settled()


@pytest.mark.release
def test_the_smoke_test_passes_against_the_stand_in(phone, discord):
    webhook, gm = discord.new_webhook(), phone("GM")
    channel.our_table(gm, GAME)
    assert len(list(smoke(gm, phone("Player", browser="firefox"), webhook.address))) == 5
    assert len(webhook.messages) == 4
    assert record(webhook)[1].startswith("~~Smoke @everyone ∗test∗ · Blue")


def test_nothing_is_sent_unasked_and_the_webhook_stays_secret(phone, discord, host):
    webhook, gm, player = discord.new_webhook("Dice <b>"), phone("GM"), phone("Ilsa")
    player.plays(hero()).press("Blue")
    config = json.loads(player.page.locator("meta[name=moonrise]").get_attribute("content"))
    assert not player.page.evaluate("Boolean(customElements.get('moonrise-channel-inbox'))")
    assert config["discord"] == discord.api

    channel.our_table(gm, GAME).press("Connect", webhook="not an address")
    gm.is_warned("not a Discord webhook’s address")
    assert discord.requests == []
    gm.press("Connect", webhook=webhook.address).is_asked("This is the webhook “Dice <b>”")
    link = gm.page.get_by_role("link", name="Open its channel")
    expect(link).to_have_attribute("href", f"https://discord.com/channels/{GUILD}/{CHANNEL}")
    assert [request.method for request in discord.requests] == ["GET"]
    invitation = gm.tap("Join").page.locator("[data-card]").get_attribute("data-card")

    # A card cannot say where requests go.
    with Host({"/": host.folders["/moon/"]}) as elsewhere:
        game, kind, card_id, content = unpack(invitation)
        content["api"] = content["webhook"]["url"] = elsewhere.url
        code = pack(game, kind, card_id, content)
        player.opens(player.address(f"{GAME}/card/#{code}")).is_asked("You are invited")
        assert all(request.sender.startswith("GM") for request in discord.requests)
        player.tap("Connect").tap("Join")
        own_message(webhook, "Ilsa")
        assert elsewhere.requests == []
    visited = player.page.context.new_cdp_session(player.page).send("Page.getNavigationHistory")
    assert not [entry for entry in visited["entries"] if "#" in entry["url"]]

    stored = player.page.evaluate(_EVERYTHING_STORED)
    assert (stored.count(webhook.token), code in stored, json.loads(stored)[0]) == (1, False, 1)
    assert webhook.token.encode() not in player.go(f"{GAME}/roll/").settled().download()
    channel.our_table(player, GAME).tap("Leave").tap("Yes, leave")
    assert webhook.token not in player.page.evaluate(_EVERYTHING_STORED)
    eventually(lambda: record(webhook) == ["A phone has left the table."], 10)


def test_private_rolls_two_tabs_and_a_rule_in_a_forum(phone, discord):
    webhook, reader = alone(phone, discord, thread="900000000000000003")
    receipt(reader).to_have_text("Not posted")
    reader.tap("Discord").press("Blue", 2, dc="3", purpose="secret").tap("Private").tap(
        "Spend 1 Arete: pass"
    )
    receipt(reader).to_have_text("Not posted")

    other = reader.new_tab().go(f"{GAME}/roll/").settled()
    discord.refuses = lambda request: Refused(502, 0, "Bad Gateway")
    for tab, face in ((reader, 1), (other, 2), (reader, 3)):
        tab.settled().press("Red", face, dc="1", purpose=f"roll {face}")
        expect(other.page.locator(".mr-result")).to_contain_text(f"roll {face}")
    receipt(reader).to_have_text("Not posted yet")
    expect(reader.widget).to_contain_text("tracker blocker")
    # A reload in mid-request would lose a reply, and so repeat a message.
    reader.page.reload()
    discord.refuses = lambda request: None
    for tab in (reader, other):
        receipt(look_again(tab)).to_have_text("Posted ✓")
    assert [text.split(" · ")[1] for text in record(webhook)] == ["roll 1", "roll 2", "roll 3"]

    written = [request.body for request in discord.requests if request.body]
    cards = [card_in(body) for body in written if body.get("embeds")]
    assert not any(word in f"{written}{cards}" for word in ("secret", "before joining"))

    eventually(lambda: "roll 3" in str(card_in(own_message(webhook, "The GM"))), 30)
    other.page.close()
    reader.go("r/die-ranks/").page.locator("moonrise-share[data-id=die-ranks] > button").click()
    reader.tap("Show the table")
    eventually(lambda: record(webhook)[-1].endswith("/r/die-ranks/>"), 30)
    assert record(webhook)[-1].startswith("Die ranks (Ascension): ")
    assert reader.page.workers == []


def test_a_third_games_roller_posts_with_no_work(tmp_path, discord, visit):
    project = AuthorsProject.of(tmp_path, "")
    follow_page(project, "docs/guide/extending.md")
    webhook = discord.new_webhook()
    with Host({"/": project.build(project.root / "site")}) as host:
        reader = visit(host.url, expected=discord.api).go("roll/").settled()
        assert channel.api_of(reader) == discord.api
        reader.press("Connect", webhook=webhook.address).tap("Join").press("Toss", coins="3")
        receipt(reader).to_have_text("Posted ✓")
        assert record(webhook) == [reader.chat_line]


def test_deleted_messages_and_a_deleted_webhook(phone, discord):
    webhook, gm = alone(phone, discord)
    invitation = channel.our_table(gm, GAME).card_links()[0]
    tam = phone("Tam").plays(hero(name="Tam")).with_real_dice()
    channel.join(tam, invitation)
    channel.accept(gm, webhook, "Tam")
    notes = gm.page.locator("moonrise-channel-inbox .mr-note")

    receipt(tam.follow(f"{GAME}/roll/").settled().press("Red", 2, dc="1")).to_have_text("Posted ✓")
    del webhook.messages[list(webhook.messages)[-1]]
    receipt(tam.tap("Undo").tap("Redo")).to_have_text("Deleted in Discord")
    assert record(webhook) == []

    del webhook.messages[own_message(webhook, "Tam")["id"]]
    comes_to_show(gm, notes, "Tam has left, or their message was deleted")
    look_again(tam)
    channel.accept(gm, webhook, "Tam")
    expect(gm.page.locator(".mr-channel li")).to_have_count(1)
    expect(notes).to_have_count(0)

    del webhook.messages[own_message(webhook, "The GM")["id"]]
    comes_to_show(tam, tam.page.locator(".mr-note"), "The GM has left, or their message")
    look_again(gm)
    channel.accept(tam, webhook, "The GM")
    expect(tam.widget).not_to_contain_text("The GM has left")

    webhook.deleted = True
    comes_to_show(gm, notes, "That webhook has been deleted")
    gm.follow(f"{GAME}/party/").settled()
    assert "/card/#" in look_again(gm).tap("Ask everyone").copied_link()
    mine = [request for request in discord.requests if request.sender.startswith("Ilsa")]
    assert mine[-1].status == 404
    count = len(mine)
    gm.follow(f"{GAME}/roll/").settled().press("Red", 2)
    expect(gm.page.get_by_role("link", name="Not posting")).to_be_visible()
    assert sum(request.sender.startswith("Ilsa") for request in discord.requests) == count


@pytest.mark.own_python
@pytest.mark.release
def test_reading_stops_when_hidden_or_idle_and_a_late_roll_gives_its_time(phone, discord):
    webhook, gm = discord.new_webhook(), phone("GM")
    invitation, player = channel.connect(gm, GAME, webhook.address), phone("Player")
    gm.page.close()
    player.page.clock.install()
    channel.join(player, invitation)
    own_message(webhook, "A player")
    player.follow(f"{GAME}/roll/").settled()
    expect(player.widget).to_contain_text("The GM has yet to accept you")

    def reads_within(seconds):
        player.page.wait_for_timeout(700)
        before = len(discord.requests)
        player.page.clock.fast_forward(seconds * 1000)
        player.page.wait_for_timeout(700)
        return any(request.method == "GET" for request in discord.requests[before:])

    def hides(is_hidden):
        player.page.evaluate(
            "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })",
            is_hidden,
        )
        look_again(player)

    assert reads_within(16)
    hides(True)
    assert not reads_within(60)
    hides(False)
    assert not reads_within(601)
    expect(player.widget).to_contain_text("ten quiet minutes")
    player.page.get_by_role("heading", level=1).click()
    assert reads_within(16)

    player.page.context.set_offline(True)
    receipt(player.with_real_dice().press("d6", 3)).to_have_text("Not posted yet")
    rolled_at = player.page.evaluate("Date.now()") / 1000
    player.page.clock.fast_forward(120_000)
    expect(player.widget).to_contain_text("their links in the channel still work")
    player.page.context.set_offline(False)
    receipt(player).to_have_text("Posted ✓")
    told = int(record(webhook)[0].partition("\n-# Rolled <t:")[2].removesuffix(":f>."))
    assert abs(told - rolled_at) < 30


def test_refusals_hold_up_only_their_own_message_and_a_failed_step_posts_nothing(phone, discord):
    webhook, reader = alone(phone, discord)

    def refuses(request):
        if "rude" in str(request.body.get("content")):
            return Refused(400, 200000, "Message was blocked by automatic moderation")
        return request.method == "PATCH" and discord.rate_limited(2, code=30046)

    discord.refuses = refuses
    reader.press("Red", 2, dc="1", purpose="rude").press("Red", 3, dc="1", purpose="polite")
    receipt(reader).to_have_text("Posted ✓")
    expect(reader.widget).to_contain_text("blocked by automatic moderation")
    discord.refuses = lambda request: None
    reader.tap("Try again")
    eventually(lambda: len(record(webhook)) == 2, 30)

    # Sending reads the store afresh, so it is left to finish before another tab changes the sheet.
    eventually(lambda: "polite" in str(card_in(own_message(webhook, "The GM"))), 30)
    reader.page.wait_for_timeout(3500)
    faces = reader.press("Red", dc="1", purpose="never stored").page.get_by_role(
        "textbox", name="Faces"
    )
    faces.fill("1")
    reader.records({"revision": "another tab's"})
    faces.press("Enter")
    reader.is_warned("changed in another tab")
    reader.go(f"{GAME}/party/").settled().tap("Ask everyone").tap("Undo").tap("Undo anyway")
    eventually(lambda: record(webhook)[-1] == "~~The Dragon asks: a check.~~ (undone)", 30)
    reader.tap("Redo")
    eventually(lambda: record(webhook)[-1].endswith("[Open the card]"), 30)
    assert len(record(webhook)) == 3


def test_a_copy_never_displaces_a_character_that_is_played_here(phone, discord):
    webhook, ilsa = discord.new_webhook(), hero(5)
    gm, player = phone("GM").plays(ilsa), phone("Ilsa").plays(ilsa).edit(arete="9")
    channel.join(player, channel.connect(gm, GAME, webhook.address))
    channel.accept(gm, webhook, "Ilsa")
    expect(gm.page.locator(".mr-channel li")).to_contain_text("Ilsa")
    assert [(each["state"], each.get("shared")) for each in gm.records()] == [(ilsa.state, None)]


def test_sending_goes_on_after_a_rejected_lock_a_suspended_tab_and_an_archived_thread(
    phone, discord
):
    webhook, reader = alone(phone, discord, thread="900000000000000003")
    # WebKit rejects the request of a page that it puts away.
    reader.page.evaluate(
        """() => {
          navigator.locks.request = () => {
            delete navigator.locks.request;
            return Promise.reject(new DOMException("Put away", "AbortError"));
          };
        }"""
    )
    receipt(reader.press("Red", 2, dc="1")).to_have_text("Posted ✓")
    reader.page.evaluate(
        """(name) => new Promise((held) => navigator.locks.request(name, () => new Promise(held))
          .catch(() => {})).then(() => {})""",
        f"{reader.root}channel:{GAME}",
    )
    receipt(reader.press("Red", 3, dc="1")).to_have_text("Posted ✓")

    def published_arete():
        return card_in(own_message(webhook, "The GM"))["sheets"][0]["card"]["state"]["character"][
            "arete"
        ]

    discord.let_a_week_pass()
    expect(reader.edit(arete="17").widget).to_contain_text("thread has archived itself")
    reader.press("Red", 2, dc="1")
    eventually(lambda: published_arete() == 17, 10)

    channel.turn_to(reader, GAME, "table").page.context.set_offline(True)
    reader.tap("Leave").tap("Yes, leave").is_asked("still in the channel")
    reader.page.context.set_offline(False)
    webhook.archived = True
    expect(reader.tap("Try again").button("Connect")).to_be_visible()
    assert not [message for message in webhook.messages.values() if message["embeds"]]
