"""A GM runs an evening from the board, on a phone."""

import pytest
from playwright.sync_api import expect

import rules
from tests.ascension.table import hero
from tests.relics.table import Table, held, pc, power

PHONE = {"viewport": {"width": 390, "height": 720}}
LONG = "Ilsa Varn-Oskarsdottir of the Northern Marches, Third of That Name"


def all_seen(gm, count):
    expect(gm.page.locator(".mr-row")).to_have_count(count)
    gm.page.evaluate("scrollTo(0, 0)")
    for row in gm.page.locator(".mr-row").all():
        expect(row).to_be_in_viewport(ratio=1)
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.release
def test_an_evening_of_ascension(visit, host):
    gm, player = visit(host.url, **PHONE), visit(host.url)
    tam = hero(1, name="Tam", red_die="d10")
    gm.imports(tam, hero(name=LONG), hero(name="Wren"), hero(name="Oru"), copies=True)
    gm.follow("ascension/party/").settled().set(dc="7")
    chance = rules.ask("check-odds", {"die": "d10", "dc": 7})["blocks"][0]["value"]
    expect(gm.row("Tam")).to_contain_text(chance)
    gm.tap("Ask everyone").copied_link()
    all_seen(gm, 4)

    award = gm.press_for("Tam", "Give it", motes="2").copied_link()
    claim = gm.press_for("Tam", "Claim it", to="d6", claimed_payout="3").copied_link()
    gm.page.reload()
    expect(gm.settled().row("Tam")).to_contain_text("Waiting: DC 7, +2 Arete, Red to d6")
    gm.tap("Undo").is_warned("cannot call it back").tap("Undo anyway")
    expect(gm.row("Tam").locator(".mr-row__waiting")).to_have_text("Waiting: DC 7, +2 Arete")
    expect(gm.page.locator("[data-section=log]")).to_contain_text("not recalled: For Tam")

    player.plays(tam).opens(award).tap("Put it on the sheet").opens(claim).follow("ascension/roll/")
    gm.opens(player.settled().tap("Send this one").copied_link()).tap("Refresh my copy")
    gm.page.get_by_role("link", name="See the party").click()
    expect(gm.row("Tam")).to_contain_text("Arete 3")
    expect(gm.row("Tam").locator(".mr-row__waiting")).to_have_text("Waiting: DC 7")


def test_a_downtime_for_four(visit, host):
    gm, crew = visit(host.url, **PHONE), Table("cohort", "Crew", resources=held(("Moonshards", 3)))
    joined = {"cohort": {"id": crew.id, "spent": []}, "pool": 5, "powers": [power(2)]}
    gm.imports(*(pc(name, agony=3, **joined) for name in (LONG, "Oru", "Wren")), copies=True)
    here = pc("Tovesh", agony=1, **joined)
    gm.imports(crew, here).follow("relics/party/").settled()
    all_seen(gm, 5)
    plan = rules.ask("growth-plan", {"goal": "power-3", "pool": 5, "agony": 3})
    expect(gm.row("Oru")).to_contain_text(f"{plan['blocks'][0]['value']} this downtime")

    gm.press("Give dice for this goal", award="2").copied_link()
    expect(gm.row("Tovesh")).to_contain_text("Pool 7")
    expect(gm.row("Oru")).to_contain_text("Waiting: +2 dice")
    gm.edit(gm.row("Oru"), aim="swap-motto").edit(sessions="3")
    link = gm.page.locator(".mr-forecast tr", has_text="Oru").get_by_role("link")
    expect(gm.page.locator(".mr-forecast caption")).to_contain_text("3 sessions")
    shown = link.inner_text()
    link.click()
    expect(gm.page.locator("moonrise-calculator .mr-headline strong").first).to_have_text(shown)

    gm.follow("relics/party/").settled().tap("Cohort test with these")
    expect(gm.page.locator("[name=character] :checked")).to_have_text("Crew")
    expect(gm.settled().page.locator("[name=members]")).to_have_value("4")
    gm.with_real_dice().press("Roll", *[6] * 20)
    assert (len(gm.sheet["tactics"]), gm.stored(here.id)["state"]["character"]["pool"]) == (1, 2)
    expect(gm.page.locator(".mr-send")).to_contain_text("Oru gives 5 dice")


def test_a_cohort_test_with_no_character_waits_on_the_board_in_any_tab(visit, host):
    gm = visit(host.url, **PHONE)
    gm.imports(*(pc(name, pool=2, agony=3) for name in ("Wren", "Wren", "Oru")), copies=True)
    gm.go("relics/party/").settled().tap("Cohort test with these")
    gm.page.wait_for_url("**/roll/**")
    gm.settled().with_real_dice().press("Roll", *[1] * 6).tap("Wren (2)")
    later = gm.new_tab().go("relics/party/").settled()
    expect(later.row("Wren (2)")).to_contain_text("Waiting: Cohort test")
    expect(later.page.locator(".mr-view > .mr-send")).to_contain_text(
        "Wren (2) gives 2 dice and takes 1"
    )
    gm.press("Roll").is_warned("Oru’s pool has 0 dice as far as this phone knows")


def test_undo_on_the_board_leaves_what_was_set_since(visit, host):
    gm = visit(host.url, **PHONE).imports(hero(name="Tam")).go("ascension/party/").settled()
    gm.edit(dc="7", purpose="leap").tap("Ask everyone").edit(dc="3").tap("Undo").tap("Undo anyway")
    expect(gm.page.locator("[name=purpose]")).to_have_value("leap")
    expect(gm.page.locator("[name=dc]")).to_have_value("3")
    gm.press_for("Tam", "Give it", motes="2")
    expect(gm.row("Tam")).to_contain_text("Arete 2")
    expect(gm.tap("Undo").row("Tam")).to_contain_text("Arete 0")
