"""A double tap acts once, whatever slides under the thumb. Steppers and faces count every tap."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.ascension.table import Player, hero
from tests.relics.table import pc, power
from tests.support.marks import in_release
from tests.support.reader import DESKTOP

THUMBS = {
    "short": {"viewport": {"width": 375, "height": 667}},
    "tall": {"viewport": {"width": 412, "height": 915}},
    "mouse": DESKTOP | {"has_touch": False},
}


class Thumb:
    def __init__(self, reader, touch):
        self.reader, self.touch, self.gaps = reader, touch, cycle([100, 350, 220])

    def twice(self, target):
        self.reader.double_tap(target, next(self.gaps), self.touch).idle()

    def acts_once(self, target):
        target = self.reader.button(target) if isinstance(target, str) else target
        logged = self.reader.stored()["logged"]
        self.twice(target)
        assert self.reader.stored()["logged"] == logged + 1, target
        expect(self.reader.page.locator(".mr-fault")).to_have_count(0)


@pytest.fixture(params=["short", in_release("tall"), in_release("mouse")])
def thumb(request, visit, host):
    return Thumb(visit(host.url, **THUMBS[request.param]), request.param != "mouse")


@pytest.mark.release
def test_on_a_growth_sheet(thumb):
    names = ["Echo", "Lamp", "Tide"]
    reader = thumb.reader.plays(pc(pool=8, powers=[power(1, name=name) for name in names]))
    reader.set(goal="swap-motto", dice="2")
    for label in ("Roll", "Add dice for a story goal", "Undo", "Redo"):
        thumb.acts_once(label)
    thumb.acts_once(reader.tile("Echo").get_by_role("button", name="Remove", include_hidden=True))
    assert [each["name"] for each in reader.sheet["powers"]] == names[1:]
    thumb.acts_once(reader.page.locator(".mr-notice").get_by_role("button", name="Undo"))
    assert [each["name"] for each in reader.sheet["powers"]] == names

    plus = reader.button("Raise Agony")
    spot = reader.spot_of(plus)
    reader.taps([spot] * 4, 100, thumb.touch).has(agony=9)
    assert (reader.sheet["agony"], reader.spot_of(plus)) == (9, spot)

    # The last face is a roll's end, so the tap after it must not reach what takes its place.
    reader.with_real_dice().press("Roll", goal="swap-motto", dice="3")
    logged = reader.stored()["logged"]
    reader.taps([reader.spot_of(reader.button("Face 5"))] * 4, 200, thumb.touch)
    expect(reader.page.locator(".mr-result .mr-die")).to_have_text(["5"] * 3)
    assert reader.stored()["logged"] == logged + 1
    expect(reader.page.locator(".mr-prompt, .mr-fault, .mr-preview:visible")).to_have_count(0)


def test_on_an_ascension_sheet(thumb):
    ilsa = hero(30, red_die="d20").press("add-truth", truth="One").press("add-truth", truth="Two")
    reader = thumb.reader.plays(ilsa).set(dc="200")
    thumb.acts_once("Red")
    assert reader.stored()["state"]["roll"]["spent"] == 0
    reader.tap("Undo")
    thumb.acts_once("Boost an ally")
    thumb.acts_once(reader.tile("One").get_by_role("button", name="Remove", include_hidden=True))
    assert [truth["name"] for truth in reader.sheet["truths"]] == ["Two"]

    # A maximum asks for another throw, and a second tap on its face is that throw.
    reader.with_real_dice().press("Blue", dc="20")
    thumb.twice(reader.button("Face 4"))
    assert "4! + 4!" in reader.chat_line
    reader.press("Ascend, and stop")

    reader.opens(reader.root + Player(tool="party").press("send-arete", motes="2").sent)
    thumb.acts_once("Put it on the sheet")


def test_on_a_pin(thumb):
    pins, page = ["agony", "cohort", "downtime"], thumb.reader.go().page
    page.evaluate("pins => localStorage['moonrise:/moon/:pins'] = JSON.stringify(pins)", pins)
    thumb.twice(thumb.reader.go("relics/screen/").button("Share or unpin"))
    thumb.twice(thumb.reader.button("Unpin"))
    expect(page.locator("moonrise-pins [data-entry=agony]")).to_have_count(0)
    expect(page.locator("moonrise-pins [data-entry]")).to_have_count(2)
