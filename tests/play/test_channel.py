"""What is said in a table's Discord channel, and what is believed of what comes back."""

import json

import pytest

from rules import RuleError
from rules.bridge import channel
from rules.bridge.saves import find_card
from rules.core.card_codec import pack
from rules.core.chat import length
from tests.ascension.table import Player, hero
from tests.relics.table import Table, pc, power
from tests.support.joined import Joined

SITE, API, AT = "https://moon.example/", "https://discord.com/api/v10", "2026-12-30T19:00:00.000Z"
ID, TOKEN = "123456789012345678", "aB_c-9" * 11
ADDRESS = f"https://discord.com/api/webhooks/{ID}/{TOKEN}"


@pytest.mark.parametrize(
    "pasted",
    [
        ADDRESS,
        f" Here: <{ADDRESS}>.\n",
        f"{ADDRESS}/github?wait=true",
        ADDRESS.replace("https://discord.com/api", "canary.discordapp.com/api/v9"),
    ],
)
def test_only_an_id_and_a_token_are_taken(pasted):
    assert channel.webhook(pasted, API) == {"id": ID, "token": TOKEN}


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        ADDRESS.replace("discord.com", "discord.com.example"),
        ADDRESS.replace("discord.com", "notdiscord.com"),
        ADDRESS.replace("discord.com", "discord.com@moon.example"),
        ADDRESS.replace(ID, ".."),
        ADDRESS + "x" * 5000,
    ],
)
def test_any_other_address_is_refused_without_being_repeated(pasted):
    with pytest.raises(RuleError, match="not a Discord webhook") as refusal:
        channel.webhook(pasted, API)
    assert TOKEN not in str(refusal.value)


def test_an_invitation_opens_on_our_table_and_cannot_steer_a_request():
    webhook = channel.webhook(f"{ADDRESS}?thread_id=77", API)
    path = channel.invitation("relics", webhook, "5", {"id": "t", "name": ""})
    assert find_card(f"Join us: {SITE}{path}") == path
    assert path.startswith("relics/table/#")
    opened = channel.open_card("relics", path)
    assert opened == {
        "invitation": {
            "webhook": webhook | {"thread": "77"},
            "gm": "5",
            "table": {"id": "t", "name": ""},
        }
    }
    for wrong in ({"token": "../../users"}, {"id": "1/2"}, {"thread": "1&x=2"}, {"id": 1}):
        code = pack("relics", "invitation", "1", {"webhook": webhook | wrong, "gm": "5"})
        with pytest.raises(RuleError, match="damaged"):
            channel.open_card("relics", code)


def worded(*versions, **more):
    return channel.message({"at": 1_700_000_000_000, "versions": list(versions), **more}, SITE)


def test_undo_strikes_out_every_thrown_face_and_nothing_else():
    first, boost = {"line": "2", "threw": True}, {"line": "2 + 1"}
    onward, undone = {"line": "2 + 2! + 1", "threw": True}, {"undone": True}
    assert worded(first, boost)["content"] == "2 + 1"
    assert worded(first, boost | undone)["content"] == "2"
    assert worded(first | undone, boost | undone)["content"] == "~~2~~ (undone)"
    assert worded(first, onward | undone, boost)["content"] == "~~2 + 2! + 1~~ (undone)\n2 + 1"
    path = Player(tool="party").do("send-arete").sent
    assert worded({"line": "A card"} | undone, path=path)["content"] == "~~A card~~ (undone)"


def test_a_late_repeat_says_both():
    content = worded({"line": "2"}, late=True, again=True)["content"]
    assert content.startswith("2\n-# Rolled <t:1700000000:f>. Sent again")


def test_a_games_own_line_cannot_ping_format_or_link():
    content = worded({"line": "# @everyone <@1> ~~**x**~~ [a](https://b.example)\n> c"})["content"]
    marks = ("@e", "<@", "~", "*", "](", "://", "b.e", "\n")
    assert not content.startswith("#")
    assert [mark for mark in marks if mark in content] == []


@pytest.mark.parametrize("size", [999, 1001, 2047, 9000])
def test_a_long_line_still_fits_a_message(size):
    message = worded({"line": "🎲" * size})
    texts = [embed["description"] for embed in message["embeds"]]
    assert message["content"].startswith("🎲")
    assert length(message["content"]) <= 2000
    assert all(length(text) <= 4096 for text in texts)
    assert ("".join(texts) + message["content"]).count("🎲") >= min(size, 1950)


def published(*players, posts=(), game="ascension"):
    phone = Joined(game, *players)
    phone.posts = list(posts)
    return channel.read(game, phone.text(), {"others": {}})


def test_a_phone_tells_only_what_the_board_shows():
    ilsa = hero(3).design("Lantern", text="a private note")
    ilsa.sheet["truths"] = [{"id": "t", "name": "a private truth"}]
    ilsa.do("roll", 3, element="red", dc=2, purpose="a private errand").do("boost-ally", gift=1)
    post = {"id": "r", "at": 0, "character": ilsa.id}
    posts = [
        post | {"versions": [{"line": "posted"}], "message": "1"},
        post | {"versions": [{"line": "undone", "undone": True}], "message": "2"},
        post | {"versions": [{"line": "not posted yet"}]},
    ]
    reading = published(ilsa, posts=posts)
    state = reading["sheets"][0]["state"]
    assert "private" not in json.dumps(reading)
    assert (state["roll"], state["sent"], state["character"]["last_element"]) == (None, [], "")
    assert reading["heard"]["rolls"] == {ilsa.id: "posted"}


@pytest.mark.parametrize("game", ["ascension", "relics"])
def test_the_board_is_the_same_from_what_is_published(game):
    if game == "relics":
        board, player = Table(tool="party"), pc(powers=[power(2) | {"stunts": ["Riptide"]}])
    else:
        board, player = Player(tool="party").do("set-check", dc=5), hero(3, "academic")
        player.sheet["truths"] = [{"id": "t", "name": "a private truth"}]
    copy = player.copy_to(board.phone)
    whole = board.blocks
    copy.steps = [{"state": published(player, game=game)["sheets"][0]["state"]}]
    assert copy.state != player.state
    assert board.blocks == whole


def test_a_damaged_sheet_is_refused_like_any_card():
    reading = published(hero())
    reading["sheets"][0]["state"]["character"]["arete"] = "lots"
    content = {"phone": "p", "message": "9", "names": "", "cards": []}
    content["sheets"] = [{"card": reading["sheets"][0], "roll": ""}]
    with pytest.raises(RuleError, match="cannot be opened"):
        channel.read("ascension", pack("ascension", "phone", "1", content), {"others": {}})
