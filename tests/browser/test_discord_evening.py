"""An evening on four phones that have joined one channel, where nobody copies anything."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from rules.ascension.numbers import NUMBERS
from tests.ascension.table import hero
from tests.relics.table import Table, held, pc, power
from tests.support.channel import (
    comes_to_show,
    gather,
    look_again,
    open_waiting,
    posted,
    record,
    turn_to,
)
from tests.support.project import eventually

TRUTH = "I sold the lighthouse"
AGAIN = "Sent again"
EVENING = [
    "The Dragon asks: Blue, DC 4, read the seal. [Open the card]",
    "Ilsa · read the seal · Blue d8 (real dice): 5 vs DC 4, pass",
    "Tam · read the seal · Blue d4 (real dice): 1 vs DC 4, fail. Earned 1 Arete.",
    "Wren · read the seal · Blue d6 (real dice): 2 + 2 from an ally = 4 vs DC 4, pass",
    "For Wren: Tam boosts an ally’s check by +2. [Open the card]",
    "The Dragon gives 2 Arete each: the seal. [Open the card]",
    "~~Ilsa · Red d4 (real dice): 1 vs DC 3, fail. Earned 1 Arete.~~ (undone)",
    "Ilsa · Red d4 (real dice): 2 + 1 Arete = 3 vs DC 3, pass. Spent 1 Arete. "
    "Rolled again after Undo.",
    "Wren · Red d10 (real dice): 9 vs DC 5, pass",
    "Wren · Red d10 (real dice): 3 vs DC 5, fail. Earned 1 Arete.",
    "Tam · Green d4 (real dice): 4! + 4! = 8 vs DC 2, pass, Ascends to d6",
    "For Wren: The Dragon claims your Red die: it falls to d6, for 3 Arete. [Open the card]",
]


def opening(line):
    """Later edits leave a roll's line alone up to its first face, and all of a card's."""
    return re.match(r"~*(.*?dice\): \d|.*)", line)[1]


def without_repeats(texts):
    """A message that says it was sent again stands in for any copy above it, which had no reply.

    There is no such copy if the first try never arrived, as when its page was being reloaded.
    """
    kept = []
    for text in texts:
        line, _, notes = text.partition("\n-# ")
        if AGAIN in notes:
            kept = [each for each in kept if opening(each) != opening(line)]
        kept.append(line)
    return kept


@pytest.mark.parametrize("signal", ["good", "bad"])
@pytest.mark.release
@pytest.mark.own_python
def test_an_evening_of_ascension(phone, discord, signal):
    secretive = hero(0, blue_die="d8")
    secretive.sheet["truths"] = [{"id": "t", "name": TRUTH}]
    sheets = secretive, hero(2 * NUMBERS.ally_boost_cost, name="Tam")
    sheets += (hero(0, name="Wren", blue_die="d6", red_die="d10"),)
    webhook, gm, ilsa, tam, wren = gather(phone, discord, "ascension", *sheets)
    if signal == "bad":
        done, asked = {method: count(1) for method in ("GET", "POST", "PATCH")}, count(1)
        discord.loses = lambda request: next(done[request.method]) % 4 == 0
        discord.refuses = lambda request: next(asked) % 7 == 0 and discord.rate_limited(0.4)

    gm.edit(dc="4", element="blue", purpose="read the seal").tap("Ask everyone")
    for player, face in ((ilsa, 5), (tam, 1), (wren, 2)):
        posted(open_waiting(player, "The Dragon asks").press("Blue", face))
    # A failed or refused reading puts off Tam's first sight of Wren, by ten seconds each time.
    ally = turn_to(tam, "ascension", "roll").page.locator(f"option[value='{sheets[2].id}']")
    eventually(lambda: ally.count() or look_again(tam).page.wait_for_timeout(1000), 60)
    tam.press("Boost an ally", gift="2", player=sheets[2].id)
    posted(open_waiting(wren, "Tam boosts").tap("Add it to my check"))

    everyone = gm.page.locator("[data-section=everyone]")
    give = gm.unfold_to(everyone.get_by_role("button", name="Give it", include_hidden=True))
    gm.set(give.locator("xpath=ancestor::form[1]"), motes="2", reason="the seal")
    give.click()
    for player in (ilsa, tam, wren):
        turn_to(
            open_waiting(player, "gives 2 Arete").tap("Put it on the sheet"), "ascension", "roll"
        )
        expect(player.page.locator(".mr-waiting")).to_have_text([])

    posted(ilsa.press("Red", 1, dc="3", purpose="")).tap("Undo").press("Red", 2, dc="3")
    posted(ilsa.tap("Spend 1 Arete: pass"))
    wren.page.context.set_offline(signal == "bad")
    wren.press("Red", 9, dc="5", purpose="").press("Red", 3, dc="5")
    if signal == "bad":
        expect(wren.page.locator(".mr-result")).to_contain_text("Not posted yet")
        expect(wren.widget).to_contain_text("There is no signal")
        wren.page.context.set_offline(False)
        wren.page.reload()
    posted(wren)
    posted(posted(tam.press("Green", 4, 4, dc="2", purpose="")).tap("Ascend, and stop"))
    gm.press_for("Wren", "Claim it", element="red", to="d6", claimed_payout="3")
    open_waiting(wren, "claims your Red die").tap("Make the sacrifice")

    assert [player.sheet["arete"] for player in (ilsa, tam, wren)] == [1, 3, 6]
    for player, latest in ((ilsa, "= 3 vs DC 3"), (tam, "Ascends to d6"), (wren, "3 vs DC 5")):
        sheet = player.sheet
        row = gm.row(sheet["name"]).locator("> summary")
        comes_to_show(gm, row, re.compile(rf"Arete {sheet['arete']}\b.*{latest}", re.DOTALL))
        comes_to_show(gm, row, "Waiting", shown=False)
        copy = gm.stored(player.stored()["id"])["state"]["character"]
        assert (copy["dice"], copy["arete"], copy["truths"]) == (sheet["dice"], sheet["arete"], [])
    assert ilsa.sheet["truths"][0]["name"] == TRUTH
    assert (wren.sheet["dice"]["red"]["sides"], tam.sheet["dice"]["green"]["sides"]) == (6, 6)
    assert not [each for each in gm.records() if each.get("removed")]

    eventually(lambda: len(without_repeats(record(webhook))) == len(EVENING), 30)
    if signal == "bad":
        assert without_repeats(record(webhook)) == EVENING
        assert any(AGAIN in text for text in record(webhook))
        assert sum(request.status == 429 for request in discord.requests) > 5
    else:
        assert record(webhook) == EVENING
        assert len(webhook.messages) == len(EVENING) + 4
    for reader in (gm, ilsa, tam, wren):
        assert reader.page.evaluate("navigator.clipboard.readText()") == "untouched"


@pytest.mark.release
def test_a_downtime_of_relics(phone, discord):
    members = [{"id": name, "name": name, "agony": 5} for name in ("Iria", "Tovesh", "Oru")]
    crew = Table("cohort", "Crew", members=members, resources=held(("Moonshards", 3)))
    sheet = pc(pool=4, powers=[power(2)], cohort={"id": crew.id, "spent": []})
    webhook, gm, iria, keeper = gather(phone, discord, "relics", sheet, crew)

    gm.press("Give dice for this goal", award="2")
    turn_to(open_waiting(iria, "Growth for every PC").tap("Add the dice"), "relics", "roll")
    posted(iria.press("Roll", 6, 6, 6, goal="power-3:Tidecall", dice="3"))
    open_waiting(keeper, "Iria spent the Cohort’s").tap("Take it off the Cohort’s sheet")
    assert keeper.sheet["resources"] == []

    turn_to(keeper, "relics", "roll").press("Roll", *[6] * 6, goal="cohort-tactic")
    open_waiting(iria, "passed").tap("Settle it")
    assert iria.sheet["pool"] == 1
    comes_to_show(gm, gm.row("Iria").locator("> summary"), "Pool 1")
    assert [text.endswith("[Open the card]") for text in record(webhook)] == [1, 0, 1, 0, 1]
