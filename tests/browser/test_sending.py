"""A character's card, by link and by QR code."""

import base64

from playwright.sync_api import expect

from rules.core.card_codec import pack, unpack
from tests.ascension import session
from tests.ascension.table import Player, hero
from tests.support.project import ROOT

DECODE = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height)?.data;
}"""


def scanned(reader):
    """From a picture of the whole screen."""
    expect(reader.page.locator(".mr-qr")).to_be_in_viewport(ratio=1)
    picture = base64.b64encode(reader.page.screenshot()).decode()
    reader.page.add_script_tag(path=ROOT / "node_modules/jsqr/dist/jsQR.js")
    return reader.page.evaluate(DECODE, picture)


def test_a_well_worn_character_and_a_boost_scan_from_a_phones_screen(visit, host):
    ilsa, reader = Player(), visit(host.url, device_scale_factor=2, color_scheme="dark")
    ilsa.steps = session.play_sessions()[0]
    (boost,) = reader.plays(ilsa).card_links()
    assert scanned(reader.tap("QR code")) == boost

    reader.tap("Hide QR code").page.reload()
    expect(reader.settled().page.locator(".mr-send")).to_have_count(0)
    reader.tap("Send this one").copied_link()
    reader.page.get_by_role("button", name="QR code").last.click()
    other = visit(host.url).opens(scanned(reader))
    assert other.records() == []
    other.tap("Play it on this phone").page.get_by_role("link", name="Open the sheet").click()
    assert other.has(arete=ilsa.arete).sheet == ilsa.sheet


def test_a_newer_card_refreshes_a_copy_and_an_older_one_asks(reader, visit, host):
    older, _ = reader.plays(hero()).edit(arete="1").tap("Send this one").card_links()
    newer, _ = reader.tap("Done").edit(arete="2").tap("Send this one").card_links()
    gm = visit(host.url).opens(older).tap("Keep a read-only copy")
    gm.opens(newer).tap("Refresh my copy")
    expect(gm.opens(older).widget).to_contain_text("The card is older than your copy")
    expect(gm.page.locator("moonrise-arrival .mr-answers > *").first).to_have_text("See the party")

    def arete():
        return [r["state"]["character"]["arete"] for r in gm.records() if not r.get("deleted")]

    assert arete() == [2]
    gm.tap("Replace my copy anyway")
    assert arete() == [1]
    gm.tap("Undo")
    assert arete() == [2]
    expect(gm.follow("ascension/roll/").settled().names).to_have_count(0)


def test_the_share_button_sends_the_line_with_its_link(reader):
    reader.page.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    (link,) = reader.plays(hero(9)).press("Boost an ally").tap("Share").card_links()
    assert reader.page.evaluate("shared") == f"Ilsa boosts an ally’s check by +1.\n{link}"


def test_an_installed_app_with_no_characters_says_how_to_bring_them_over(reader):
    advice = reader.go("ascension/roll/").settled().page.get_by_text("This app may not see")
    expect(advice).to_have_count(0)
    reader.page.add_init_script("navigator.standalone = true")
    reader.go("ascension/roll/").tap("Import one")
    expect(advice).to_be_visible()
    expect(reader.page.locator("[name=pasted]")).to_be_in_viewport()


def test_what_is_copied_is_what_the_screen_shows_at_that_tap(reader):
    reader.plays(hero(1)).tap("Send this one").copied_link()
    reader.set(arete="7").button("Copy card").click()
    assert unpack(reader.copied_link()).content["state"]["character"]["arete"] == 7

    reader.follow("ascension/table/").settled().tap("Copy a card of these rules").copied_link()
    expect(reader.set(price_academic="4").page.locator(".mr-send")).to_have_count(0)
    link = reader.tap("Copy a card of these rules").copied_link()
    assert unpack(link).content["values"] == {"price_academic": "4"}


def test_the_next_card_in_a_tab_goes_to_the_character_that_has_just_arrived(reader, visit, host):
    moved = visit(host.url).plays(hero(name="Tam")).tap("Send this one").card_links()[1]
    reader.plays(hero()).opens(moved).tap("Play it on this phone")
    award = host.url + Player(tool="party").press("send-arete", motes="2").sent
    reader.page.evaluate("(to) => location.assign(to)", award)
    expect(reader.widget).to_contain_text("For Tam: Arete 0 → 2")


def test_a_long_word_on_a_card_does_not_widen_the_page(reader):
    content = {"change": 1, "reason": "https://example.org/" + "w" * 450}
    reader.plays(hero()).opens(
        f"{reader.root}ascension/card/#{pack('ascension', 'arete', 'a', content)}"
    )
    for _ in range(2):
        assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        reader.tap("Put it on the sheet" if not reader.stored()["logged"] else "Undo")
