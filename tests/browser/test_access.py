"""Phones, keyboards, screen readers and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rules import library
from tests.ascension.table import Player
from tests.support.marks import in_release
from tests.support.pages import without_python
from tests.support.project import ROOT
from tests.support.reader import DESKTOP, HEADER, NARROW, PHONE

AXE = ROOT / "node_modules/axe-core/axe.min.js"
SERIOUS = """async (only) => (await axe.run({ resultTypes: ["violations"], ...only })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message}`)"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
  `.md-content :is(button, select, input:not([type=file]), summary, .mr-button),
  .mr-bar a, header button`)]
  .filter((each) => each.checkVisibility())
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 40)
  .map((each) => each.outerHTML.slice(0, 150))"""
UNFOLD = "document.querySelectorAll('.md-content details').forEach((fold) => (fold.open = true))"


def faults_of(reader):
    page = reader.page
    if not page.evaluate("Boolean(window.axe)"):
        page.add_script_tag(path=AXE)
    faults = page.evaluate(SERIOUS) + page.evaluate(SMALL_TARGETS)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("it scrolls sideways")
    return [f"{page.url}: {fault}" for fault in faults]


def faults_in_both_themes(reader):
    """The themes differ only in their colours."""
    faults, page = faults_of(reader), reader.page
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    in_the_dark = page.evaluate(SERIOUS, {"runOnly": ["color-contrast", "link-in-text-block"]})
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    return faults + [f"{page.url}, in the dark theme: {fault}" for fault in in_the_dark]


@pytest.mark.parametrize(
    ("scheme", "screen"),
    [("light", NARROW), in_release("dark", DESKTOP)],
)
def test_every_page(visit, host, crawled, scheme, screen):
    reader = without_python(visit(host.url, color_scheme=scheme, **screen))
    assert [fault for path in crawled for fault in faults_of(reader.go(path))] == []


@pytest.mark.release
def test_what_opens_on_a_page(visit, host):
    reader, faults = visit(host.url, reduced_motion="reduce"), []
    reader.go("ascension/sheet/").settled().upload((ROOT / "tests/saves/v1.json").read_bytes())
    for game, count in (("ascension", 3), ("relics", 2)):
        for number in range(1, count + 1):
            reader.follow(f"{game}/sheet/").set(
                character=f"{game}-{number}"
            ).settled().page.evaluate(UNFOLD)
            faults += faults_in_both_themes(reader)
    for game in library.games:
        reader.follow(f"{game}/table/").settled().page.evaluate(UNFOLD)
        faults += faults_in_both_themes(reader)
        reader.follow(f"{game}/party/").settled().page.evaluate(UNFOLD)
        faults += faults_in_both_themes(reader)
    check = Player(tool="party").press("send-check", dc="4/8").sent
    faults += faults_in_both_themes(reader.opens(host.url + check).tap("Red"))
    for calculator in library.calculators.values():
        reader.follow(library.page_of(calculator), **calculator.example).settled().page.evaluate(
            UNFOLD
        )
        expect(reader.page.locator("[data-detail] .mr-status")).to_have_count(0)
        faults += faults_in_both_themes(reader)
    reader.go("ascension/dice/").page.locator("[data-rule]").first.tap()
    expect(reader.page.locator(".mr-preview")).to_be_visible()
    faults += faults_in_both_themes(reader)
    reader.page.get_by_role("link", name="Menu").tap()
    faults += faults_in_both_themes(reader)
    reader.page.keyboard.press("Escape")
    reader.search("dice")
    assert faults + faults_in_both_themes(reader) == []


def test_a_roll_by_keyboard_alone_is_announced(visit, host):
    reader = visit(host.url, viewport=PHONE["viewport"], has_touch=False).go("ascension/")
    keys = reader.page.keyboard

    def tab_to(words):
        for _ in range(40):
            keys.press("Tab")
            focused = reader.page.locator(":focus")
            if words in focused.text_content():
                expect(focused).to_be_in_viewport()
                return keys.press("Enter")
        pytest.fail(f"The keyboard never reached {words}")

    tab_to("Menu")
    expect(reader.page.locator(".mr-drawer")).to_be_in_viewport(ratio=0.9)
    tab_to("Play")
    reader.settled()
    tab_to("d12")
    expect(reader.page.locator(".mr-spoken[role=status]")).to_contain_text("d12: ")


def test_a_new_chance_is_announced(reader):
    reader.go("ascension/check-odds/", die="d6", dc="3").settled().button("Raise DC").press("Enter")
    expect(reader.page.locator(".mr-spoken[role=status]")).to_contain_text("50.0%, to pass DC 4")


@pytest.mark.parametrize(("motion", "seconds"), [("no-preference", "0.35s"), ("reduce", "0s")])
def test_dice_tumble_only_where_motion_is_welcome(visit, host, motion, seconds):
    reader = visit(host.url, reduced_motion=motion).go("ascension/roll/").press("d8")
    expect(reader.page.locator(".mr-throw .mr-die").first).to_have_css(
        "animation-duration", seconds
    )


def test_each_game_has_its_accent_and_each_die_its_shape(reader):
    accents = {
        reader.go(f"{game}/").page.locator("h2").first.evaluate("e => getComputedStyle(e).color")
        for game in library.games
    }
    assert len(accents) == len(library.games)
    dice = reader.go("ascension/roll/").page.locator(".mr-die")
    shapes = dice.evaluate_all("all => all.map(e => getComputedStyle(e, '::after').clipPath)")
    assert len(set(shapes)) == len(shapes) > 1


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_quick_reference_prints_on_one_sheet(visit, host, paper):
    reader = visit(host.url, color_scheme="dark", **DESKTOP)
    for game in library.games.values():
        if game.essentials:
            pdf = reader.go(f"{game.id}/quick-reference/").page.pdf(format=paper)
            [sheet] = PdfReader(io.BytesIO(pdf)).pages
            printed = "".join(sheet.extract_text().split())
            assert all(heading.replace(" ", "") in printed for heading in game.essentials)


def test_the_dark_theme_prints_as_dark_ink_on_white(visit, host):
    reader = visit(host.url, color_scheme="dark").go("ascension/dice/")
    text = reader.page.locator(".mr-rule p").first
    expect(text).to_have_css("color", "rgb(232, 228, 217)")
    reader.page.emulate_media(media="print")
    expect(text).to_have_css("color", "rgb(35, 33, 43)")
    expect(reader.page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_desktop_has_one_bar_and_one_face_for_headings(visit, host):
    reader = without_python(visit(host.url, viewport={"width": 960, "height": 700}))
    faces = set()
    for path in ("relics/growth/", "relics/growth-odds/", "relics/glossary/", "relics/screen/"):
        page = reader.go(path).page
        bar, search = (page.locator(each).bounding_box() for each in (".mr-bar", "moonrise-search"))
        assert bar["y"] + bar["height"] <= HEADER
        assert bar["x"] + bar["width"] <= search["x"]
        headings = page.locator("article :is(h1, h2, h3)")
        faces |= set(headings.evaluate_all("all => all.map(e => getComputedStyle(e).fontFamily)"))
    assert len(faces) == 1
