"""A GM and three players, each with a browser of their own, pass nothing but links."""

import pytest
from playwright.sync_api import expect

from rules.ascension.numbers import NUMBERS as ASCENSION
from rules.core.card_codec import pack
from rules.relics.numbers import NUMBERS as RELICS
from tests.ascension.table import Player, hero
from tests.relics.table import Table, held, pc, power
from tests.support.marks import in_release


def board(gm, game):
    return gm.follow(f"{game}/party/").settled()


def card(reader, words):
    """As it reaches a chat: its line, then its link."""
    sent = reader.page.locator(".mr-send", has_text=words).first
    reader.unfold_to(sent.get_by_role("button", name="Copy card", include_hidden=True)).click()
    message = reader.clipboard()
    assert len(message) < 2000
    return message.split()[-1]


def shares_with(gm, player, game):
    link = player.follow(f"{game}/roll/").settled().tap("Send this one").copied_link()
    gm.opens(link).page.locator("moonrise-arrival").get_by_role("button", name="copy").click()
    return gm.idle()


def goes_offline(player):
    player.ready_offline().page.context.set_offline(True)


@pytest.mark.release
def test_a_scene_of_ascension(visit, host):
    gm, ilsa, tam = (visit(host.url) for _ in range(3))
    wren = visit(host.url, offline=True, expected="Failed to")
    ilsa.plays(hero(0, blue_die="d8")).with_real_dice()
    tam.plays(hero(2 * ASCENSION.ally_boost_cost, name="Tam"))
    goes_offline(wren.plays(hero(1, name="Wren", red_die="d10")))

    gm.follow("ascension/table/").settled().edit(price_academic="3", claimed_mark="former")
    rules = gm.tap("Copy a card of these rules").copied_link()
    expect(ilsa.opens(rules).widget).to_contain_text("Price of Academic: (blank) → 3")
    ilsa.tap("Adopt these rules")

    shares_with(gm, ilsa, "ascension")
    board(gm, "ascension").edit(dc="4/8", element="blue", purpose="decipher the seal")
    expect(gm.row("Ilsa")).to_contain_text("62.5%")
    expect(gm.page.locator("[data-group=party]")).to_contain_text("read-only copy, last changed")
    check = gm.tap("Ask everyone").copied_link()

    def for_everyone(label, **values):
        found = gm.page.locator("[data-section=everyone]").get_by_role(
            "button", name=label, include_hidden=True
        )
        gm.set(gm.unfold_to(found).locator("xpath=ancestor::form[1]"), **values)
        found.click()
        return gm.idle().copied_link()

    award, cost = for_everyone("Give it", motes="4"), for_everyone("Charge it", motes="5")
    techne = for_everyone("Offer it", techne="academic")
    claim = for_everyone("Claim it", element="red", to="d6", claimed_payout="2")
    expect(gm.row("Ilsa")).to_contain_text("Waiting: Blue DC 4/8, +4 Arete, −5 Arete")

    expect(ilsa.opens(check).widget).to_contain_text(
        "The Dragon asks: Blue, DC 4/8, decipher the seal."
    )
    expect(ilsa.page.locator(".has-die")).to_contain_text(["62.5%"])
    assert ilsa.stored()["logged"] == 0
    ilsa.press("Blue", 2)
    boost = tam.press("Boost an ally", gift="2").copied_link()
    ilsa.opens(boost).tap("Add it to my check").tap("Pass at DC 4")
    assert ilsa.chat_line.endswith("2 + 2 from an ally = 4 vs DC 4/8, pass at 4")
    ilsa.opens(award).tap("Put it on the sheet").opens(techne).tap("Buy it")
    expect(ilsa.opens(check).page.locator(".mr-result")).to_contain_text("pass at 4")
    for again in (award, techne):
        expect(ilsa.opens(again).widget).to_contain_text("Ilsa has had this card")
    assert (ilsa.sheet["arete"], ilsa.sheet["techne"][0]["name"]) == (1, "Academic")

    # With no signal, and out of order: the cost is refused, and is still there after the award.
    wren.opens(cost).tap("Put it on the sheet")
    expect(wren.button("The Dragon allows it")).to_be_visible()
    wren.opens(award).tap("Put it on the sheet").opens(cost).tap("Put it on the sheet")
    wren.opens(claim).tap("Make the sacrifice")
    assert (wren.sheet["arete"], wren.sheet["dice"]["red"]) == (2, {"sides": 6, "unto": 10})

    # Pasted, as from a chat app's own browser. Undo frees the card.
    tam.follow("ascension/card/").settled().paste(f"The Dragon gives 4 Arete.\n{award}")
    tam.tap("Put it on the sheet").tap("Undo").tap("Put it on the sheet")
    assert tam.sheet["arete"] == 4

    board(shares_with(gm, ilsa, "ascension"), "ascension")
    expect(gm.page.locator("[data-group=party]")).to_contain_text("Academic")
    expect(gm.tap("Remove copy").widget).to_contain_text("Each player joins by")
    expect(gm.tap("Undo").row("Ilsa")).to_be_visible()


@pytest.mark.release
def test_a_scene_of_relics(visit, host):
    gm, iria, tovesh = (visit(host.url) for _ in range(3))
    oru = visit(host.url, offline=True, expected="Failed to")
    members = [{"id": name, "name": name, "agony": 5} for name in ("Iria", "Tovesh", "Oru")]
    crew = Table("cohort", "Crew", members=members, resources=held(("Moonshards", 3)))
    gm.plays(crew).with_real_dice()
    iria.plays(pc(pool=4, powers=[power(2)])).with_real_dice().edit(cohort="away")
    tovesh.plays(pc("Tovesh", pool=0))
    goes_offline(oru.plays(pc("Oru", pool=3)))

    stress = str(2 * RELICS.stress_per_die)
    award = board(gm, "relics").press("Give dice for this Stress", stress=stress).copied_link()
    iria.opens(award).tap("Add the dice").follow("relics/roll/").settled()
    cost = card(iria.press("Roll", 6, 6, 6, goal="power-3:Tidecall", dice="3"), "spent")
    gm.opens(cost).tap("Take it off the Cohort’s sheet")
    assert (gm.sheet["resources"], iria.sheet["powers"][0]["rank"]) == ([], 3)

    gm.follow("relics/roll/").settled().press("Roll", *[1] * 6, goal="cohort-tactic")
    result = card(gm.tap("Oru"), "failed")
    tovesh.opens(result).tap("Settle it")
    expect(tovesh.page.locator(".mr-fault")).to_contain_text("too few")
    for player in (tovesh, oru):
        player.opens(award).tap("Add the dice")
    for player in (iria, tovesh, oru):
        player.opens(result).tap("Settle it")
        expect(player.opens(result).widget).to_contain_text("applies only once")
    assert [each.sheet["pool"] for each in (iria, tovesh, oru)] == [1, 0, 3 + RELICS.refund]


def test_a_step_on_two_sheets_is_undone_on_both_or_names_what_blocks_it(reader):
    crew = Table("cohort", "Crew", resources=held(("Moonshards", 3)))
    iria = pc(powers=[power(2)], cohort={"id": crew.id, "spent": []})
    reader.plays(iria, crew).press("Roll", goal="power-3:Tidecall", dice="3")
    assert reader.stored(crew.id)["state"]["character"]["resources"] == []
    reader.set(character=crew.id).settled().edit(cry="Onward").set(character=iria.id).settled()
    expect(reader.tap("Undo").page.locator(".mr-fault")).to_contain_text("also changed Crew")
    reader.set(character=crew.id).settled().tap("Undo").tap("Undo")
    assert [reader.stored(each.id)["state"] for each in (iria, crew)] == [iria.state, crew.state]


@pytest.mark.parametrize("browser", ["chromium", in_release("firefox")])
def test_a_card_is_text_and_a_bad_one_gets_a_sentence(visit, host, browser):
    reader, typed = visit(host.url, browser=browser), "<img src=x onerror=alert(1)>"
    link = host.url + Player(tool="party").press("send-arete", reason=typed).sent
    expect(reader.opens(link).page.locator(".mr-headline")).to_contain_text(typed)
    expect(reader.widget).to_contain_text("A chat app’s own browser does not hold your characters")
    assert all("MR1X" not in path for path in host.requests)
    page, _, code = link.partition("#")
    for fragment, words in (
        (code[:-12], "damaged or cut short"),
        (code.replace("MR1X", "MR9X", 1), "newer version"),
        (pack("ascension", "arete", "a", {"change": 10**6, "reason": ""}), "damaged"),
    ):
        reader.page.evaluate("(to) => location.assign(to)", f"{page}#{fragment}")
        expect(reader.page.locator(".mr-fault")).to_contain_text(words)
        reader.settled("error")
