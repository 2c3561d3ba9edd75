"""Safari's engine: one pass through each thing that a player does."""

import json

import pytest
from selenium.webdriver.common.keys import Keys

import rules
from tests.support import webkit
from tests.support.deployments import NEW_RULE, QUESTION
from tests.support.project import ROOT

ODDS = "relics/growth-odds/?" + "&".join(f"{name}={value}" for name, value in QUESTION.items())
SAVE = ROOT / "tests/saves/v1.json"
# Keeps what is exported, since this browser has nowhere to put a download.
CATCH_EXPORT = """const make = URL.createObjectURL;
URL.createObjectURL = (blob) => (blob.text().then((text) => (window.exported = text)), make(blob));
addEventListener("click", (event) => event.target.download && event.preventDefault());"""


@pytest.fixture(scope="module")
def display():
    with webkit.screen() as name:
        yield name


@pytest.fixture
def safari(display, host, tmp_path):
    with webkit.new_profile(display, host.url, tmp_path) as reader:
        yield reader


def chance(**changes):
    return rules.ask("growth-odds", {**QUESTION, **changes})["chance"]


def test_terms_previews_search_and_calculators(safari):
    term = safari.go("ascension/dice/").find("article p a.mr-ref[data-rule]")
    assert term.value_of_css_property("text-decoration-line") == "underline"
    assert term.value_of_css_property("text-decoration-style") == "dotted"
    safari.driver.execute_script(
        "arguments[0].dispatchEvent(new PointerEvent('pointerover', "
        "{ bubbles: true, pointerType: 'mouse' }))",
        term,
    )
    safari.find(f".mr-preview:not([hidden]) [data-entry='{term.get_attribute('data-rule')}']")

    safari.click("header button", "Search").type("[type=search]", "growth pool")
    safari.find("dialog [data-entry=growth-pool]")
    safari.click("dialog [data-entry=growth-pool] a")
    safari.until("document.querySelector('#growth-pool:target')?.getBoundingClientRect().top > 0")
    safari.driver.back()
    safari.until("document.querySelector('[data-home=declining]')")

    safari.go(ODDS).shows(chance()).press("Lower Dice").shows(chance(dice="3"))
    safari.until("location.search.includes('dice=3')")
    safari.type("[name=agony]", "4").shows(chance(dice="3", agony="4"))


@pytest.mark.release
def test_a_roll_a_save_and_a_card(safari, display, host, tmp_path):
    safari.go("ascension/roll/").settled().click("[role=switch]", "Real dice").press("d8")
    safari.type("[name=faces]", "5" + Keys.ENTER)
    assert "5" in safari.find(".mr-result[data-chat]").get_attribute("data-chat")

    safari.go("relics/sheet/").settled().find("[type=file]").send_keys(str(SAVE))
    saved = json.loads(SAVE.read_bytes())["characters"]
    names = {each["id"]: each["state"]["character"]["name"] for each in saved}
    safari.find("[name=character] option", names["relics-1"])
    safari.go("relics/sheet/").settled().click("[name=character] [value=relics-1]").settled()
    safari.type("[data-form=meters] [name=pool]", "7" + Keys.ENTER).find(".mr-notice", "7")
    safari.go("relics/sheet/").settled()
    assert safari.find("[data-form=meters] [name=pool]").get_property("value") == "7"
    safari.driver.execute_script(CATCH_EXPORT)
    exported = json.loads(safari.press("Export all").until("window.exported"))["characters"]
    assert {each["id"]: each["state"]["character"]["name"] for each in exported} == names

    whole = "moonrise-character-cards moonrise-send:nth-of-type(2) [data-card]"
    link = safari.press("Send this one").find(whole).get_attribute("data-card")
    safari.press("QR code").until("document.querySelector('.mr-qr')?.naturalWidth > 0")
    safari.driver.quit()
    with webkit.new_profile(display, host.url, tmp_path / "friend") as friend:
        friend.driver.get(link)
        friend.find(".mr-arrival__name", names["relics-1"])
        friend.click("moonrise-arrival button", "Play it").find("[role=status]", "Now kept")
        friend.click("moonrise-arrival a.mr-button")
        assert friend.find("[data-form=meters] [name=pool]").get_property("value") == "7"


@pytest.mark.release
def test_offline_use_and_an_update(safari, host, next_deployment):
    safari.go().find("moonrise-offline", "Ready offline")
    host.cut_off = "/"
    safari.go("r/taking-half/").find("#taking-half:target")
    safari.go(ODDS).shows(chance())
    safari.go(f"r/{NEW_RULE.id}/").find("[data-missing=no-signal]")
    host.folders["/moon/"], host.cut_off = next_deployment.site, ""
    safari.click("[data-reason] button", "Try again").find(f"#{NEW_RULE.id}:target")
    host.stop()
    safari.click(".mr-update a", "Replace a Motto").find("moonrise-changes a", NEW_RULE.title)
    safari.go(ODDS).shows(next_deployment.chance)
