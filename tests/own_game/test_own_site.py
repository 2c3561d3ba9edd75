"""The site of a designer's own game: whose it is, which pages it has, and that it plays."""

import gzip
import html
import json
import re
import struct

import jsonschema
import pytest
from playwright.sync_api import expect

from macros.project import files_in
from tests.support.authors import LANTERN_URL, AuthorsProject, lantern
from tests.support.host import Host

BARE = 'from rules.author import Game\nGAME = Game(id="coins", title="Coins")\n'
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1" fill="red"/></svg>'


@pytest.fixture(scope="module")
def built():
    return lantern().root / "site"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """A game with no rolls, with a logo, and with a Screen of the author's own."""
    screen = "# Behind the screen\n\nKeep your notes here.\n"
    project = AuthorsProject.of(tmp_path_factory.mktemp("book"), BARE, screen=screen)
    project.edit("mkdocs.yml", "plugins: .*", "plugins: [moonrise: {logo: art/logo.svg}]")
    project.write("docs/art/logo.svg", LOGO)
    project.moonrise("build", "--strict")
    return project.root / "site"


def words_of(page):
    text = re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", page.read_text("utf-8"))
    return " ".join(html.unescape(text).split())


def test_the_pages_that_every_game_has_appear_at_the_root(built):
    made = {"roll", "sheet", "party", "screen", "card", "table", "what-if", "house-rules"}
    assert {*made, "venture-odds"} < {page.parent.name for page in built.glob("*/index.html")}
    assert "mr-games" not in (built / "index.html").read_text("utf-8")
    assert not (built / "lantern").exists()


def test_nothing_of_our_games_or_our_guide_is_in_it(built):
    for name in files_in(built):
        content = (built / name).read_bytes()
        content = gzip.decompress(content) if name.endswith(".gzip") else content
        found = re.search(rb"(?i)relics|ascension|growth-odds|is the author..?.?s own'", content)
        assert not found, f"{name} has {found[0]}"
        assert not name.startswith("guide/")


def test_the_site_is_its_authors(built):
    for page in built.rglob("*.html"):
        words = words_of(page).replace("Made with Moonrise", "")
        assert not re.search(r"(?i)unofficial|ruling|moonrise", words), page
    footer = "Lantern, by The Lamp & Ladder Press. All rights reserved. Made with Moonrise"
    assert footer in words_of(built / "index.html")
    assert json.loads((built / "manifest.webmanifest").read_bytes())["name"] == "Lantern"
    preview = dict(
        re.findall(r'"og:(\w+)" content="(.*?)"', (built / "r/oil/index.html").read_text())
    )
    assert (preview["site_name"], preview["title"]) == ("Lantern", "Oil")
    picture = (built / preview["image"].removeprefix(LANTERN_URL)).read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (512, 512)


def test_its_open_data_follows_the_schema(built):
    data, schema = (built / f"data/v1/rules{kind}.json" for kind in ("", ".schema"))
    exported = json.loads(data.read_bytes())
    jsonschema.validate(exported, json.loads(schema.read_bytes()))
    assert {rule["standing"] for rule in exported["rules"]} == {"published"}


def test_an_authors_page_and_logo_win(book, built):
    assert "Keep your notes here." in words_of(book / "screen/index.html")
    assert 'src="./art/logo.svg"' in (book / "index.html").read_text("utf-8")
    icon = "assets/images/icon-192.png"
    assert (book / icon).read_bytes() != (built / icon).read_bytes()


def test_a_file_that_only_unpublished_words_use_is_left_out(tmp_path):
    shown = "![map.png](art/map.png) <!-- ![](commented.png) --> <p hidden><img src=hidden.png></p>"
    shown += "\n\n[map.png](art/map.png)\n\n{{ game_home() }}"
    plans = """---\ndraft: true\ncover: cover.png\n---
![](secret/map.png) ![[Le Repaire.PNG|200]] [Notes](gm%20notes.pdf) ![](<the\\_end.png>)
![](art/map.png) ![](logo.svg) ![](paper.png) ![](mark.svg)
[Handout](handout.html) ![](handout.png)"""
    project = AuthorsProject.of(tmp_path, BARE, index=f"# Coins\n\n{shown}", plans=plans)
    settings = "exclude_docs: later.md\nextra_css: [own.css]\nplugins: [moonrise: {logo: logo.svg}]"
    project.edit("mkdocs.yml", "plugins: .*", settings)
    secret = {"secret/map.png", "art/Le Repaire.png", "gm notes.pdf", "the_end.png", "cover.png"}
    secret |= {"commented.png", "hidden.png", "old.png", "later.png", "handout.html", "handout.png"}
    public = {"art/map.png", "logo.svg", "own.css", "paper.png", "CNAME", "sheet.pdf", "end.png"}
    public |= {"mark.svg"}
    texts = {
        "_drafts/old.md": "![](../old.png)",
        "later.md": "![](later.png)",
        "logo.svg": LOGO,
        "own.css": "body { background: url(paper.png) }",
        "handout.html": "<img src=handout.png>",
    }
    for name in secret | public | texts.keys():
        project.write(f"docs/{name}", texts.get(name, ""))
    told = project.moonrise("build", "--strict").stderr
    assert (secret | public) & set(files_in(tmp_path / "site")) == public
    assert set(re.findall("docs/(.*): No published page uses", told)) == secret


def test_several_games_get_a_folder_each_and_a_front_page(tmp_path):
    project = AuthorsProject(tmp_path)
    project.write("mkdocs.yml", "site_name: Both\nplugins: [moonrise: {games: games}]\n")
    project.write("games/__init__.py", 'GAMES = ["sun", "tide"]\n')
    for game in ("sun", "tide"):
        rule = f'Rule(id="{game}-rule", title="Rising", text="It rises.", why="It must.")'
        made = f'Game(id="{game}", title="{game.title()}", rules=({rule},))'
        project.write(f"games/{game}.py", f"from rules.author import Game, Rule\nGAME = {made}\n")
        project.write(f"docs/{game}/index.md", f'# {game}\n\n{{{{ rule("{game}-rule") }}}}\n')
    project.moonrise("build", "--strict")
    assert "Sun Rules Tide Rules" in words_of(tmp_path / "site/index.html")
    words = words_of(tmp_path / "site/tide/index.html")
    assert "It rises. Why It must." in words
    assert "ruling" not in words


def test_a_site_with_no_rolls_ships_no_python_and_works_offline(book, visit):
    assert not [name for name in files_in(book) if re.search("python|worker|what-if|roll", name)]
    with Host({"/coins/": book}) as host:
        reader = visit(host.url, offline=True).go().ready_offline()
        expect(reader.page.locator("moonrise-offline")).not_to_contain_text("calculator")
    expect(reader.go("screen/").page.locator("h1")).to_have_text("Behind the screen")


def test_a_character_is_played_and_sent_and_stays_on_its_own_site(built, visit):
    with Host({"/lantern/": built, "/lantern-two/": built}) as host:
        player = visit(host.url).create(".", "Wren")
        player.go("roll/").settled().with_real_dice().press("Roll", 1, 5).press("Flare", 6, 2)
        assert "Clear" in player.chat_line
        link, _ = player.go("sheet/").settled().tap("Send this one").card_links()
        assert link.startswith(f"{host.url}card/#")
        expect(visit(host.url).opens(link).page.locator("article")).to_contain_text("Wren")

        neighbour = player.new_tab(host.url.replace("/lantern/", "/lantern-two/"))
        expect(neighbour.go("sheet/").settled().names).to_have_count(0)
