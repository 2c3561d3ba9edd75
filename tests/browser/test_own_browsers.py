"""Browsers as people set them up: translating, with large text or forced colours, and printing."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import rules
from rules import library
from tests.support.pages import without_python
from tests.support.reader import DESKTOP, HEADER, NARROW

# What translators do to the text in an element: Chrome's wraps it, and others rewrite or swap it.
TRANSLATE = """(element, way) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (way === "wrap")
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    else if (text.isConnected) {
      const parent = text.parentNode;
      const own = [...parent.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      own[0].data = own.map((node) => node.data).join("");
      own.slice(1).forEach((node) => node.remove());
    }
  }
}"""
SPLIT_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), split = [];
  const range = document.createRange();
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement;
    const seen = parent.checkVisibility({ visibilityProperty: true });
    if (!seen || parent.closest("code, .mr-exact, .mr-unseen")) continue;
    range.selectNode(text);
    if (range.getClientRects().length < 2) continue;
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]{2,}/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2))
        split.push(`${word} in ${parent.cloneNode().outerHTML}`);
    }
  }
  return split;
}"""
OFF_THE_SCREEN = """() => [...document.querySelectorAll("header *, .mr-bar *, article *")]
  .filter((each) => !each.closest("table, svg, .mr-unseen") && each.checkVisibility())
  .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
  .map((each) => `off the screen: ${each.cloneNode().outerHTML.slice(0, 100)}`).slice(0, 2)"""


def doubled(reader):
    devtools = reader.page.context.new_cdp_session(reader.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    return reader


def cramped(reader):
    page = reader.page
    return [f"{page.url}: {x}" for x in page.evaluate(SPLIT_WORDS) + page.evaluate(OFF_THE_SCREEN)]


def test_no_figure_freezes_in_a_translated_page(reader):
    reader.go("ascension/check-odds/", die="d8", dc="5").settled()
    for way, dc in (("wrap", "8"), ("merge", "3"), ("wrap", "6")):
        reader.widget.evaluate(TRANSLATE, way)
        answer = rules.ask("check-odds", {"die": "d8", "dc": dc})
        reader.set(dc=dc).shows(answer["chance"])
        headline = reader.widget.locator(".mr-headline").first
        expect(headline.locator("strong")).to_have_text(answer["blocks"][0]["value"])
        expect(headline).to_contain_text(answer["blocks"][0]["label"])
    translated = reader.widget.inner_text()
    reader.go("ascension/check-odds/", die="d8", dc="6").settled()
    expect(reader.widget).to_have_text(translated, use_inner_text=True)


def test_nor_on_a_translated_sheet(reader):
    reader.create("ascension", "Wren")
    for way, arete in (("wrap", "1"), ("merge", "2")):
        reader.widget.evaluate(TRANSLATE, way)
        reader.tap("Raise Arete")
        expect(reader.page.locator(".mr-notice")).to_contain_text(f"→ {arete}")
        expect(reader.page.locator("[data-form=meters] [name=arete]")).to_have_value(arete)


def test_a_stepper_moves_the_number_whatever_is_typed_around_it(reader):
    without_python(reader).go("relics/growth-odds/")
    box = reader.page.locator("[name=dice]")
    for typed, raised in (("2%", "3%"), ("+2", "+3"), ("2.0", "3"), ("２", "3"), ("2/1", "3/2")):
        box.fill(typed)
        reader.button("Raise Dice").click()
        expect(box).to_have_value(raised)


@pytest.mark.release
def test_text_twice_the_size_splits_no_word_and_stays_on_the_screen(visit, host, crawled):
    reader = doubled(without_python(visit(host.url)))
    assert (
        reader.go().page.evaluate("getComputedStyle(document.documentElement).fontSize") == "40px"
    )
    assert [fault for path in crawled for fault in cramped(reader.go(path))] == []


def test_at_large_text_a_sheets_title_starts_on_a_line_below_its_games_name(reader):
    title = doubled(without_python(reader)).go("ascension/sheet/").page.locator("h1")
    start = title.evaluate("""(title) => {
      const words = document.createRange();
      words.selectNode(title.firstChild);
      return words.getClientRects()[0].left;
    }""")
    assert start == title.bounding_box()["x"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_controls_show_in_forced_colours(visit, host, scheme):
    reader = without_python(visit(host.url, forced_colors="active", color_scheme=scheme))
    page = reader.go("ascension/check-odds/").page
    page.evaluate("document.querySelectorAll('article details').forEach((f) => (f.open = true))")
    paper = page.locator("body").evaluate("e => getComputedStyle(e).backgroundColor")
    inks = page.locator("[data-icon]").evaluate_all(
        "all => all.map(e => getComputedStyle(e, '::before').backgroundColor)"
    ) + page.locator("article summary, .mr-toggle").evaluate_all(
        "all => all.map(e => getComputedStyle(e, '::after').backgroundColor)"
    )
    assert len(set(inks)) == 1 and paper not in inks
    expect(page.locator("[data-chosen]").first).to_have_css("outline-style", "solid")
    expect(page.locator(".mr-choices label:not([data-chosen])").first).to_have_css(
        "outline-style", "none"
    )


def test_the_theme_button_keeps_the_place_and_is_remembered(reader):
    page = reader.go("relics/growth/").page
    page.evaluate("scrollTo(0, 900)")
    box = reader.button("Switch to the dark theme").bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert page.evaluate("scrollY") == 900
    expect(reader.go("ascension/").button("Switch to the light theme")).to_be_visible()


@pytest.mark.parametrize("large", [False, True], ids=["fitting", "scrolling sideways"])
def test_a_long_table_keeps_its_headings_in_view(visit, host, large):
    reader = visit(host.url, **(NARROW if large else DESKTOP))
    page = (doubled(reader) if large else reader).go("relics/goals/").page
    table = page.locator(".mr-table:visible").filter(has=page.locator("tr:nth-child(12)")).first
    table.locator("tbody tr").nth(6).evaluate("e => e.scrollIntoView()")
    page.wait_for_function(
        "([head, top]) => Math.abs(head.getBoundingClientRect().top - top) < 3",
        arg=[table.locator("thead").element_handle(), HEADER],
    )
    assert (table.get_attribute("data-fits") is None) == large


def test_the_dark_theme_prints_as_the_light_one_does(visit, host):
    def printed(scheme):
        page = visit(host.url, color_scheme=scheme).go("ascension/dice/").page
        page.evaluate("document.fonts.ready")
        sheet = PdfReader(io.BytesIO(page.pdf(print_background=True))).pages[0]
        return {tuple(values) for values, op in sheet.get_contents().operations if op == b"rg"}

    assert printed("dark") == printed("light") > {(1, 1, 1)}


@pytest.mark.own_python
def test_an_ipad_is_known_before_pyodide_starts(visit, host):
    reader = visit(host.url)
    reader.page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    # A Mac's name, and a note of each time that Pyodide tries the feature which crashes an iPad.
    watch = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    self.tried = 0;
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => (tried++, compile(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, a) => (tried++, new Module(...a)) });
    """
    reader.page.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=watch + route.fetch().text()
        ),
    )
    page = library.page_of(library.calculator("check-odds"))
    on_ipad = reader.go(page).settled().page.workers[0].evaluate("tried")
    on_mac = reader.new_tab().go(page).settled().page.workers[0].evaluate("tried")
    assert on_mac - on_ipad == 2
