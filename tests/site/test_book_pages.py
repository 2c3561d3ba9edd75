"""The built rulebook: whose words are whose, how its pages turn, and how they unfurl in chat."""

import html
import json
import re
from urllib.parse import urljoin

import pytest

from macros.cli.rule import run as look_up
from rules import library
from rules.core.records import REFERENCE

MARK = " (our ruling)"
OURS = {rule.id for rule in library.rules.values() if rule.standing == "ruling"}


@pytest.fixture(scope="module")
def pages(site):
    """By address, without the short links."""
    found = {
        file.relative_to(site).as_posix().removesuffix("index.html"): file.read_text("utf-8")
        for file in site.rglob("index.html")
    }
    return {url: text for url, text in found.items() if not url.startswith("r/")}


def article(text):
    return re.search(r"<article.*</article>", text, re.DOTALL)[0]


def nav(text, name):
    return re.search(rf'<nav class="{name}"(?! aria-label="Pages").*?</nav>', text, re.DOTALL)[0]


def menu(text):
    return re.findall(r"<a [^>]*>([^<]*)", nav(text, "mr-menu"))


def tags(text):
    return {k: html.unescape(v) for k, v in re.findall(r'"og:(\w+)" content="([^"]*)', text)}


def claims(*passages):
    """The words that rest on a ruling."""
    found = (each for text in passages for each in REFERENCE.findall(text))
    return [words or library.rules[to].title for to, words in found if to in OURS]


def test_on_every_page_a_link_is_marked_just_when_it_leads_to_a_ruling(pages):
    link = re.compile(
        r'<a [^>]*href="[^"]*(?:#|/r/)([a-z0-9-]+)/?"[^>]*>.*?</a>(<small.*?/small>)?'
    )
    marked = 0
    for url, text in pages.items():
        for rule_id, after in link.findall(article(text)):
            assert (MARK in after) == (rule_id in OURS), (url, rule_id)
            marked += rule_id in OURS
    assert marked > len(OURS)


def test_only_the_exceptions_are_labelled_where_they_live(pages):
    homes = re.compile(r'<section[^>]*home="([^"]+)".*?</section>', re.DOTALL)
    seen = set()
    for found in (each for text in pages.values() for each in homes.finditer(text)):
        label = re.search(r'class="mr-standing[^>]*>([\w ]+)', found[0])
        standing = {None: "published", "Background": "background", "Our ruling": "ruling"}
        assert standing[label and label[1]] == library.rules[found[1]].standing, found[1]
        seen.add(library.rules[found[1]].standing)
    assert len(seen) == 3


def test_rulings_are_marked_in_search_data_link_previews_and_open_data(site):
    (lookup,) = site.glob("assets/moonrise/lookup-*.json")
    entries = {entry["id"]: entry for entry in json.loads(lookup.read_bytes())["entries"]}
    exported = json.loads((site / "data/v1/rules.json").read_bytes())["rules"]
    assert any(claims(rule.text) for rule in library.rules.values())
    for rule, export in zip(library.rules.values(), exported, strict=True):
        entry = entries[rule.id]
        unfurled = tags((site / "r" / rule.id / "index.html").read_text("utf-8"))
        assert unfurled["title"] == (rule.title + MARK if rule.id in OURS else rule.title)
        assert entry["standing"] == export["standing"] == rule.standing
        for claim in claims(rule.text):
            assert f"⟦{claim}⟧" in entry["text"]
            assert claim + MARK in export["text"]
            assert f"[{claim}{MARK}]" in unfurled["description"]
        for claim in claims(rule.more, rule.why, rule.tip):
            assert f"⟦{claim}⟧" in entry["more"]


def test_every_page_unfurls_with_its_own_words_and_its_games_picture(site, site_url, pages):
    described = {url: tags(text) for url, text in pages.items()}
    for url, found in described.items():
        game = url.partition("/")[0]
        picture = f"{game}/mark.png" if game in library.games else "assets/images/icon-512.png"
        assert (found["url"], found["image"]) == (site_url + url, site_url + picture)
        assert (site / picture).read_bytes().startswith(b"\x89PNG")
        assert found["title"]
        assert len(found["description"]) > 20, url
    assert len({found["description"] for found in described.values()}) == len(pages)


@pytest.mark.parametrize("game", library.games)
def test_next_leads_through_every_rule_with_the_rules_tab_lit(pages, game):
    def turned(url, way):
        found = re.search(rf'<a rel="{way}" href="([^"]*)', article(pages[url]))
        return found and urljoin(f"/{url}", found[1])[1:]

    read = [f"{game}/"]
    while following := turned(read[-1], "next"):
        assert turned(following, "prev") == read[-1]
        read.append(following)
    assert read[1] == f"{game}/learn/"
    homes = {i for url in read for i in re.findall(r'home="([^"]+)"', pages[url])}
    assert homes == {rule.id for rule in library.games[game].rules}

    def lit(url):
        return re.findall(r'aria-current="\w+">(\w+)', nav(pages[url], "mr-bar"))

    assert all(lit(url) == ["Rules"] for url in read)
    assert all(lit(library.page_of(c)) == ["Odds"] for c in library.games[game].calculators)
    assert all(lit(f"{game}/{name}/") == ["Play"] for name in ("roll", "sheet"))


def test_every_diagram_is_shown_and_described(pages):
    drawn = re.compile(r'data-diagram="([^"]+)">\s*<svg[^>]*aria-label="[^"]{40}')
    for game in library.games.values():
        shown = "".join(text for url, text in pages.items() if url.startswith(game.id))
        assert sorted(drawn.findall(shown)) == sorted(game.diagrams)


def test_every_page_has_the_headings_face_and_its_licence_ships(site, pages):
    assert all("marcellus" in text for text in pages.values())
    assert "Marcellus" in (site / "licences.txt").read_text("utf-8")


@pytest.mark.parametrize("game", library.games.values(), ids=library.games)
def test_the_menu_has_the_pages_of_the_tab_in_use(pages, game):
    reading, playing = (menu(pages[f"{game.id}/{name}/"]) for name in ("faq", "roll"))
    odds = menu(pages[library.page_of(game.calculators[-1])])
    assert {"Glossary", "Odds tables"} <= set(reading) - set(playing)
    assert "Our table" in set(playing) - set(reading)
    assert set(odds) <= set(reading) & set(playing)
    assert odds.count("Odds") == 1
    assert "Architecture" in set(menu(pages["guide/"])) - {*reading, *menu(pages[""])}


def test_no_menu_lists_a_single_section(pages):
    counts = {nav(text, "mr-menu").count('href="#') for text in pages.values()}
    assert 1 not in counts
    assert max(counts) > 1


def test_a_definition_in_the_faq_has_its_term_and_a_brief_its_standing(pages):
    assert "<b>Botch:</b>" in pages["relics/faq/"]
    briefs = re.findall(r'<div class="mr-brief"><b>(.*?)</b>', pages["relics/"])
    assert ["The Growth pool" in each for each in briefs] == ["(background)" in b for b in briefs]


def test_wherever_a_rule_is_worded_there_is_a_slot_for_a_house_note(pages):
    for url, text in pages.items():
        # A row of the Growth table has no room for one: its cells follow the house rules.
        prose = re.sub(r"<tr [^>]*>", "", text)
        shown = re.findall(r'home="([^"]+)"|"mr-brief"><b><a [^>]*data-rule="([^"]+)"', prose)
        slots = re.findall(r'<moonrise-house-note data-rule="([^"]+)"></', text)
        assert {home or brief for home, brief in shown} <= set(slots), url


def test_the_key_tables_have_slots_for_their_house_notes(pages):
    owed = {
        "relics": ('rule="growth-goals"', 'rule="counting-successes"'),
        "ascension": ('rule="sacrifice"', 'published="ascension"'),
    }
    for game, slots in owed.items():
        for page in ("screen", "quick-reference"):
            for slot in slots:
                assert f"<moonrise-house-note data-{slot}>" in pages[f"{game}/{page}/"]


def test_the_lesson_puts_no_article_before_a_chance(pages):
    assert "your chance is " in pages["relics/learn/"]
    assert not re.search(r"\b[Aa] [\d.]+%", pages["relics/learn/"])


def test_the_what_if_says_what_it_is_for_before_its_form(pages):
    page = pages["relics/what-if/"]
    assert page.index("Nothing is kept unless") < page.index("<moonrise-what-if")


def test_a_table_or_a_drawing_carries_the_ruling_that_it_rests_on(site, pages):
    (lookup,) = site.glob("assets/moonrise/lookup-*.json")
    entries = {entry["id"]: entry for entry in json.loads(lookup.read_bytes())["entries"]}
    exported = {r["id"]: r for r in json.loads((site / "data/v1/rules.json").read_bytes())["rules"]}
    claim = "This table serves for every Ranked modifier"
    for rule_id in ("ranked-modifier", "agony", "agony-as"):
        assert entries[rule_id]["tables"][0]["rows"][-1] == [{"text": f"⟦{claim}⟧"}]
        assert exported[rule_id]["tables"][0]["rows"][-1] == [claim + MARK]
    assert f"[{claim}{MARK}]" in look_up("ranked-modifier")
    for page in ("dice", "faq", "quick-reference", "screen"):
        assert re.search(f'#rank-table">{claim}</a><small', pages[f"relics/{page}/"]), page
    assert f"unto d8{MARK}</text>" in pages["ascension/sacrifice/"]
    assert re.search(r"<figcaption><a [^>]*#growth-botches", pages["relics/growth/"])
    for game in library.games:
        assert "Key: words" in pages[f"{game}/quick-reference/"]


def test_every_figure_with_a_chance_names_a_ruling():
    drawn = {
        name: json.dumps(figure())
        for game in library.games.values()
        for name, figure in game.figures.items()
    }
    chances = {name: text for name, text in drawn.items() if '"share"' in text}
    assert len(chances) > 8
    assert [
        name for name, text in chances.items() if not any(f'"{id}"' in text for id in OURS)
    ] == []
