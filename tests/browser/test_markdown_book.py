"""A book in Markdown, imported with `moonrise new --from`, built and read on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.authors import MOONRISE, AuthorsProject, lantern
from tests.support.books import write_files
from tests.support.host import Host
from tests.support.project import run
from tests.support.sites import build

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>'
VAULT = {
    ".obsidian/app.json": '{"note": "SECRET"}',
    "README.md": "Beside an index, this is a page like any other.",
    "index.md": "# Tidewater\r\n\r\nFish, and keep your [[Stress|nerve]].\r\nThen go home.\r\n",
    "1. Règles/Le Stress.md": (
        "\ufeff## Stress\n\nThe sea wears you down. %%SECRET%%\n\n"
        "A gull may steal 2d6+1 sprats.\n\n"
        "![[Sea chart.svg]]\n\n<script>localStorage.stolen = 1</script>\n\n"
        '## </title>&lt;img src=x onerror="localStorage.stolen = 1"&gt;\n\n'
        "## Extra effort\n\nPushing yourself costs a fish."
    ),
    "party.md": (
        "---\ntitle: </title><script>localStorage.stolen = 1</script>\n---\n# The party\n\n"
        "## Catch\n\n| d66 | Catch |\n|-|-|\n| 11-26 | A boot |\n| 31-46 | Herring |\n"
        "| 51-66 | A lamprey |"
    ),
    "plans.md": "---\ndraft: true\n---\n# SECRET\n\n![](art/SECRET.svg)",
    "art/Sea chart.svg": PICTURE,
    "art/SECRET.svg": PICTURE,
}
STRESS = "1-regles/le-stress/"
# Every die shows the next of these faces.
LOADED = "(faces) => (crypto.getRandomValues = (values) => values.fill(faces.shift() - 1))"


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    original = write_files(folder / "vault", VAULT)
    told = run(MOONRISE, "new", folder / "tidewater", "--from", original).stderr
    build(AuthorsProject(folder / "tidewater"), folder, "https://games.example/tide/")
    return folder, told


@pytest.fixture
def host(imported):
    with Host({"/tide/": imported[0] / "site"}) as serving:
        yield serving


def test_an_import_lists_scripts_and_leaves_the_original_alone(imported):
    folder, told = imported
    assert "docs/1. Règles/Le Stress.md, line 9: This <script> is disabled" in told
    files = (file for file in (folder / "vault").rglob("*") if file.is_file())
    assert {
        f.relative_to(folder / "vault").as_posix(): f.read_bytes().decode() for f in files
    } == VAULT


def test_nothing_hidden_is_in_the_site_and_each_section_is_open_data(imported):
    site = imported[0] / "site"
    files = [file for file in site.rglob("*") if file.is_file()]
    assert [file for file in files if b"SECRET" in file.read_bytes() + file.name.encode()] == []
    rules = {
        rule["id"]: rule for rule in json.loads((site / "data/v1/rules.json").read_bytes())["rules"]
    }
    assert rules["stress"]["text"] == "The sea wears you down."
    assert rules["catch"]["tables"][0]["rows"][1] == ["31-46", "Herring"]


def test_a_dead_link_warns_and_fails_only_a_strict_build(tmp_path):
    game = 'from rules.author import Game\nGAME = Game(id="coins", title="Coins")'
    project = AuthorsProject.of(tmp_path, game, index="# Coins\n\nSee [[Edges]].")
    assert "docs/index.md, line 3: The link [[Edges]]" in project.moonrise("build").stderr
    assert "docs/index.md, line 3" in project.refusal("build", "--strict")
    assert project.moonrise("accept").stdout == "No new ids.\n"


def test_a_section_is_previewed_found_copied_and_pinned(reader):
    page = reader.go().page
    expect(page.locator("#tidewater br")).to_have_count(1)
    page.get_by_role("link", name="nerve").tap()
    expect(page.locator("#mr-preview")).to_contain_text("The sea wears you down.")

    assert reader.search("lamprey") == ["catch"]
    assert reader.search("can a gull steal") == ["stress"]
    expect(page.locator(".mr-entry__passage")).to_have_text("A gull may steal 2d6+1 sprats.")

    reader.go("r/stress/").landed_on("stress")
    page.locator("#stress moonrise-share button").tap()
    reader.button("Copy rule").tap()
    assert (
        reader.clipboard() == f"Stress (Le Stress): The sea wears you down.\n{reader.root}r/stress/"
    )
    page.locator("#stress moonrise-share button").tap()
    reader.button("Pin").tap()
    expect(page.locator(".mr-toast")).to_contain_text("Pinned")
    expect(reader.go("screen/").page.locator("moonrise-pins")).to_contain_text("wears you down")


def test_next_leads_through_the_book_and_no_script_of_its_own_runs(reader):
    page = reader.go().page
    for title in ("Règles", "Le Stress", "The party", "Tidewater"):
        page.locator(".mr-pager [rel=next]").tap()
        expect(page.locator("h1")).to_have_text(title)
    for address in ("party/", STRESS, "print/"):
        assert reader.go(address).page.evaluate("localStorage.stolen") is None
    assert page.locator("#stress img").evaluate("picture => picture.naturalWidth") == 40
    expect(page.locator("article")).to_contain_text(re.compile("Contents.*sprats.*lamprey", re.S))


def test_the_short_link_of_a_reworded_heading_opens_search(visit, host):
    page = visit(host.url, expected="404").go("r/pushing-yourself/").page
    expect(page.get_by_role("searchbox")).to_have_value("pushing yourself")
    expect(page.locator("dialog [data-entry]").first).to_have_attribute(
        "data-entry", "extra-effort"
    )


def test_dice_and_tables_give_what_their_faces_say_without_python(reader, host):
    page = reader.go(STRESS).page
    page.evaluate(LOADED, [6, 3])
    page.get_by_role("button", name="Roll 2d6+1").tap()
    reader.button("Copy for chat").tap()
    assert reader.clipboard() == "🎲 2d6+1: [6, 3] + 1 = 10"

    reader.go("party/").button("Chances").tap()
    chance = "cell => getComputedStyle(cell, '::after').content"
    assert page.locator("td").first.evaluate(chance) == '"33.3%"'
    for faces, row in (([2, 6], ["11-26", "A boot"]), ([3, 1], ["31-46", "Herring"])):
        page.evaluate(LOADED, faces)
        reader.button("Roll d66").tap()
        expect(page.locator(".is-rolled")).to_have_text(row)
    reader.button("Copy for chat").tap()
    assert reader.clipboard() == f"🎲 d66: [3, 1] = 31 · Catch\nHerring\n{reader.root}r/catch/"
    assert [path for path in host.requests if "python" in path] == []


def test_a_page_without_dice_loads_nothing_for_them(reader, host):
    reader.go().search("sea")
    bodies = [host.reply(path)[2] for path in host.requests]
    assert not any(b"mr-thrown" in body for body in bodies)


def test_a_house_rule_marks_the_sentence_that_holds_its_number(visit):
    with Host({"/lantern/": lantern().root / "site"}) as host:
        reader = visit(host.url).go("what-if/", **{"set.flare_cost": 2}).settled()
        expect(reader.widget.locator("ins").first).to_have_text("2")
        reader.button("Use at our table").click()
        expect(reader.widget).to_contain_text("your table’s house rules")
        reader.go("r/flaring-your-lamp/")
        note = reader.page.locator("#flaring-your-lamp moonrise-house-note")
        expect(note).to_contain_text("At our table: After you see your dice, you may spend 2 oil")
