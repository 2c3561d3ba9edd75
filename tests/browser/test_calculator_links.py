"""The address is the question: a link shows its reader what its writer saw."""

import re
from collections import defaultdict
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import rules
from rules import library
from tests.support.calculating import chance, choose_reading, query_of, with_character

GROWTH, PLAN, CHECK = "relics/growth-odds/", "relics/growth-plan/", "ascension/check-odds/"
PAGES = [library.page_of(each) for each in library.calculators.values()]

# Each link to a calculator, with the percentages in it or, failing that, in its row or sentence.
_LINKS_IN = """(root, base, pages) => [...root.querySelectorAll("a[href*='?']")].flatMap((link) => {
  const url = new URL(link.getAttribute("href"), base);
  if (link.closest(".mr-switcher") || !pages.some((page) => url.pathname.endsWith(page))) return [];
  const figures = (part) => part?.textContent.match(/[<>]?[\\d.]+%/g);
  const inRow = figures(link.closest("tr"))?.slice(0, 1);
  return [[url.href, figures(link) ?? inRow ?? figures(link.closest("p")) ?? []]];
})"""
_BUILT_LINKS = f"""async ([urls, pages]) => (await Promise.all(urls.map(async (url) => {{
  const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
  return ({_LINKS_IN})(page, url, pages);
}}))).flat()"""
_DRAWN_LINKS = f"(pages) => ({_LINKS_IN})(document, location.href, pages)"
# Goes to each address as Back and Forward do, which spares a start of Python for each.
_OPEN_EACH = """async (urls) => {
  const widget = document.querySelector("moonrise-calculator"), shown = [];
  for (const url of urls) {
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
    while (widget.dataset.state === "loading")
      await new Promise((done) => {
        const watch = new MutationObserver(() => done(watch.disconnect()));
        watch.observe(widget, { attributes: true });
      });
    shown.push(widget.querySelector(".mr-headline, .mr-fault").textContent);
    if (widget.dataset.state !== "ready") throw new Error(`${url}: ${shown.at(-1)}`);
  }
  return shown;
}"""


def set_meter(reader, **values):
    reader.set(reader.page.locator("[data-form=meters]"), **values).page.keyboard.press("Enter")
    expect(reader.page.locator(".mr-notice")).to_contain_text(str(*values.values()))


def open_every_detail(reader):
    for fold in reader.widget.locator("[data-detail]").all():
        fold.locator("> summary").click()
        expect(fold.locator(":is(.mr-note, table, dl)").first).to_be_visible()


def crawl(reader, links):
    by_page = defaultdict(dict)
    for url, figures in links:
        by_page[urlsplit(url).path.removeprefix("/moon/")].setdefault(url, []).append(figures)
    for page, found in by_page.items():
        shown = (
            reader.follow("using/").follow(page).settled().page.evaluate(_OPEN_EACH, list(found))
        )
        for (url, besides), headline in zip(found.items(), shown, strict=True):
            opened_on = set(re.findall(r"[<>]?[\d.]+%", headline))
            assert all(opened_on & set(beside) for beside in besides if beside), (url, headline)


@pytest.mark.release
def test_every_link_to_a_calculator_gives_the_figure_beside_it(reader, site):
    built = (
        path.parent.relative_to(site)
        for game in library.games
        for path in (site / game).rglob("index.html")
    )
    urls = [f"{reader.root}{path.as_posix()}/" for path in built]
    links = reader.go().page.evaluate(_BUILT_LINKS, [urls, PAGES])
    assert sum(bool(figures) for _, figures in links) > 300

    def drawn_links():
        found = []
        for page in PAGES:
            open_every_detail(reader.follow(page).settled())
            found += reader.page.evaluate(_DRAWN_LINKS, PAGES)
        goals = reader.follow("relics/goals/").page
        expect(goals.locator("moonrise-table-inputs select").first).to_be_enabled()
        expect(goals.locator("#power-3")).to_contain_text("%")
        return found + reader.page.evaluate(_DRAWN_LINKS, PAGES)

    links += drawn_links()
    crawl(reader, links)

    # Their sheets differ from the defaults in all that a sheet gives.
    for saved in ("relics-1", "ascension-1"):
        links += with_character(reader, saved).page.evaluate(_DRAWN_LINKS, PAGES)
    crawl(reader, links)

    # A printed link opens under the table's readings, so only a drawn one keeps its figure.
    choose_reading(reader, "relics", "agony_as", "points")
    choose_reading(reader, "ascension", "starlight_on", "every")
    crawl(reader, drawn_links())


@pytest.mark.release
def test_the_address_spells_out_the_sheet_and_the_switches_yet_this_tab_follows_them(
    reader, visit, host
):
    with_character(reader, "relics-1", pool=3, agony=3)
    choose_reading(reader, "relics", "agony_as", "points")
    question = {"goal": "power-3", "dice": "3", "agony": "3", "agony_as": "points"}
    answer = rules.ask("growth-odds", question)
    reader.go(GROWTH, goal="power-3").shows(answer["chance"])
    assert query_of(reader.page.url) == answer["inputs"]
    friend = visit(host.url)
    friend.page.goto(reader.page.url)
    friend.shows(answer["chance"])

    reader.set(dice="4").settled().page.mouse.wheel(0, 300)
    reader.page.get_by_role("link", name="Rules", exact=True).first.click()
    expect(reader.page).to_have_url(f"{reader.root}relics/")
    other_tab = choose_reading(reader.new_tab(), "relics", "agony_as", "rank")
    set_meter(other_tab.go("relics/sheet/").settled(), agony=5)
    changed = rules.ask("growth-odds", {"goal": "power-3", "dice": "4", "agony": "5"})
    for move in (reader.page.go_back, reader.page.reload):
        move()
        reader.shows(changed["chance"])
        assert query_of(reader.page.url) == changed["inputs"]
    set_meter(other_tab, agony=2)
    reader.shows(chance("growth-odds", goal="power-3", dice="4", agony="2"))


def test_a_plan_uses_all_of_the_sheet_for_the_goal_in_hand(reader):
    shards = [{"name": "Moonshard", "rank": 3}] * 3
    powers = [{"name": "Tidecall", "rank": 2, "tech": "ethertech", "stunts": []}]
    with_character(reader, "relics-1", pool=10, agony=3, resources=shards, powers=powers)
    question = {"pool": "10", "agony": "3"}
    reader.follow(PLAN).settled().set(goal="power-3")
    reader.shows(chance("growth-plan", goal="power-3", resources="3", **question))
    # Of her two Ethos, only the second has failed.
    assert query_of(reader.set(goal="swap-ethos").settled().page.url)["failed"] == "off"
    reader.page.get_by_label("Which Ethos?").select_option("swap-ethos:1")
    expect(reader.page).to_have_url(re.compile("failed=on"))
    assert query_of(reader.set(goal="swap-motto").settled().page.url)["failed"] == "off"

    # What can I afford? is then the sheet's own list.
    growth = reader.page.locator("[data-group=growth]")
    reader.page.get_by_role("link", name="What can I afford?").last.click()
    expect(growth).to_contain_text("Tidecall")
    expect(reader.page.locator(".mr-calculator")).to_have_count(0)
    rows = growth.locator(".mr-tile summary")
    listed, shared = rows.all_text_contents(), reader.page.url
    assert len(listed) > 10
    reader.button("See the general list").click()
    reader.shows(chance("afford", **question)).button("See the list for").click()
    expect(growth).to_be_visible()
    reader.go("relics/roll/")
    expect(rows).to_have_text(listed)
    reader.page.goto(shared)
    reader.shows(chance("afford", **question))


def test_roll_this_fills_in_the_roller_and_never_rolls(reader):
    for page, inputs in (
        (
            GROWTH,
            {
                "goal": "found-3",
                "ethos": "different",
                "dice": "4",
                "agony": "5",
                "extra_dice": "1",
                "agony_as": "points",
            },
        ),
        (
            "relics/cohort-odds/",
            {"goal": "cohort-tactic", "members": "6", "dice": "4,2,3", "agony": "1,2,3"},
        ),
        (CHECK, {"die": "d8", "unto": "d10", "dc": "12", "starlight": "on", "academic": "on"}),
    ):
        figure = reader.follow(page, **inputs).settled().widget.locator("strong").first.inner_text()
        reader.page.get_by_role("link", name="Roll this").click()
        expect(reader.page.locator("[data-form=roll]")).to_contain_text(figure)
        expect(reader.settled().page.locator(".mr-result")).to_have_count(0)


def test_a_mark_stays_with_its_die_and_a_cap_is_said(reader):
    with_character(reader, "ascension-1", last_element="green", arete=73)
    reader.follow(CHECK, dc="90").settled()
    expect(reader.widget).to_contain_text("with a d6 [redacted] unto d8")
    expect(reader.widget.locator("[data-tone=warning]")).to_contain_text("73 for “Arete”")
    assert query_of(reader.page.url)["arete"] == "50"
    reader.set(arete="0", dc="7", second_wind="off", die="d8")
    reader.shows(chance("check-odds", die="d8", dc="7"))
    expect(reader.widget.locator("[data-tone=warning]")).to_have_count(0)
    # A mark that the reader has set is the reader's to clear.
    reader.set(unto="d20", die="d10").shows(chance("check-odds", die="d10", unto="d20", dc="7"))


def test_a_sheet_past_the_usual_limits_opens_every_calculator(reader):
    members = [{"name": f"Member {count}", "agony": 11 + count} for count in range(11)]
    relics = [page for page in PAGES if page.startswith("relics/")]
    with_character(reader, "relics-1", pool=12, agony=999)
    for page in relics:
        reader.follow(page).settled()
    reader.follow(PLAN, goal="swap-ethos").settled()
    assert query_of(reader.page.url)["agony"] == "999"
    expect(reader.widget).to_contain_text("The pool holds 12 dice")
    with_character(reader, "relics-2", members=members).follow("relics/cohort-odds/").settled()
    assert query_of(reader.page.url)["members"] == "11"


def test_the_switcher_carries_the_question_across(reader):
    def switch(words):
        reader.page.get_by_role("navigation", name="Odds").get_by_role("link", name=words).click()
        expect(reader.page.locator(".mr-switcher [aria-current]")).to_have_text(words)
        return query_of(reader.settled().page.url)

    question = {"goal": "found-3", "ethos": "different", "agony": "4", "agony_as": "points"}
    reader.go(GROWTH, **question, dice="3").settled()
    assert switch("Growth plan").items() >= question.items()
    reader.set(agony="5", pool="7", resources="3").button("Add goal").click()
    campaign = switch("Growth pace")
    assert (campaign["goal"], campaign["pool"]) == ("found-3,swap-motto", "7")
    assert campaign["resources"] == "1"
    assert switch("Growth odds").items() >= {**question, "agony": "5", "dice": "3"}.items()
    assert switch("Cohort odds")["agony_as"] == "points"
    reader.page.go_back()
    reader.shows(chance("growth-odds", **{**question, "agony": "5", "dice": "3"}))

    reader.follow(CHECK, die="d4", dc="4/8", arete="2").settled()
    assert switch("Set a DC").items() >= {"die": "d4", "arete": "2"}.items()
    switch("Sacrifice odds")
    assert switch("Check odds")["dc"]


def test_a_quick_pick_fills_in_the_goals(reader):
    (pick,) = library.calculator("growth-pace").picks
    chain = max(pick.options, key=lambda option: len(option.value))
    picker = reader.go("relics/growth-pace/").settled().page.get_by_label(pick.label, exact=True)
    reader.unfold_to(picker).select_option(chain.value)
    assert query_of(reader.settled().page.url)["goal"] == chain.value
    reader.button("Remove goal 2").click()
    expect(picker).not_to_have_value(chain.value)


def test_a_plan_shares_the_sheets_things_and_the_player_picks_the_power(reader):
    powers = [
        {"name": "Lamp", "rank": 2, "tech": "solartech", "stunts": []},
        {"name": "Tide", "rank": 2, "tech": "ethertech", "stunts": []},
    ]
    held = {
        "resources": [{"name": "Moonshards", "rank": 3}],
        "relics": [{"name": "Horn", "rank": 1}],
    }
    with_character(reader, "relics-1", pool=10, agony=3, failed=[], powers=powers, **held)
    reader.follow(PLAN, goal="infuse-relic,integrate-relic").shows("0")
    assert query_of(reader.page.url)["stock"] == "1/2"
    expect(reader.widget).to_contain_text("To spend: 1 Moon Relic for")
    reader.button("Set Resources by hand").click()
    reader.shows(chance("growth-plan", goal="infuse-relic,integrate-relic", pool=10, agony=3))

    reader.follow(PLAN, goal="power-3").shows(
        chance("growth-plan", goal="power-3", pool=10, agony=3)
    )
    picker = reader.page.get_by_label("Which Power?")
    picker.select_option(label=picker.locator("option", has_text="Lamp").inner_text().strip())
    reader.shows("0")
    assert query_of(reader.page.url)["resources"] == "0"


def test_roll_this_keeps_a_techne_that_the_character_lacks(reader):
    with_character(reader, "ascension-1", techne=[], arete=0)
    reader.follow(CHECK, die="d6", dc="8", protector="on").settled()
    reader.page.get_by_role("link", name=re.compile("^Roll (this|for)")).click()
    expect(reader.page.locator("[data-form=roll] [name=dc_reduction]")).to_have_value("3")


def test_tiers_step_together_however_they_are_typed(reader):
    box = reader.go(CHECK).settled().page.locator("[name=dc]")
    for typed in ("4,8", "4/8"):
        box.fill(typed)
        reader.button("Raise DC").click()
        expect(box).to_have_value(re.compile("5[,/]9"))


def test_the_wanted_chance_is_beside_the_gms_table_which_fits_a_phone(reader):
    fold = reader.go("relics/growth-pace/").settled().page.locator("[data-detail=income]")
    reader.set(within=fold, wanted="100")
    expect(fold.get_by_role("alert")).to_contain_text("Wanted chance")
    reader.set(within=fold, wanted="50")
    expect(fold).to_contain_text("the least income for 50%")
    assert fold.locator(".mr-table").evaluate("table => table.scrollWidth <= table.clientWidth")
