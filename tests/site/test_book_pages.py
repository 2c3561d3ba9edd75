"""The built rulebook: whose words are whose, how its pages turn, and how they unfurl in chat."""

import html
import json
import re
from urllib.parse import urljoin

import pytest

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


def tags(text):
    return {k: html.unescape(v) for k, v in re.findall(r'"og:(\w+)" content="([^"]*)', text)}


def claims(*passages):
    """The words that rest on a ruling, each as it must be shown."""
    found = (each for text in passages for each in REFERENCE.findall(text))
    return [(words or library.rules[to].title) + MARK for to, words in found if to in OURS]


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
        assert unfurled["title"] == rule.title + MARK * (rule.id in OURS)
        assert entry["standing"] == export["standing"] == rule.standing
        for claim in claims(rule.text):
            assert all(claim in each for each in (entry["text"], export["text"]))
            assert claim in unfurled["description"]
        for claim in claims(rule.more, rule.why, rule.tip):
            assert claim in entry["more"]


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
        return re.findall(r'aria-current="\w+">(\w+)', pages[url])

    assert all(lit(url) == ["Rules"] for url in read)
    assert all(lit(library.page_of(c)) == ["Odds"] for c in library.games[game].calculators)
    assert all(lit(f"{game}/{name}/") == ["Play"] for name in ("roll", "sheet"))


def test_every_diagram_is_shown_and_described(pages):
    drawn = re.compile(r'data-diagram="([^"]+)">\s*<svg[^>]*aria-label="[^"]{40}')
    for game in library.games.values():
        shown = "".join(text for url, text in pages.items() if url.startswith(game.id))
        assert sorted(drawn.findall(shown)) == sorted(game.diagrams)


def test_the_display_face_stays_off_calculators_and_ships_its_licence(site, pages):
    assert "woff2" in pages[""]
    assert not any("woff2" in pages[library.page_of(c)] for c in library.calculators.values())
    assert "Marcellus" in (site / "licences.txt").read_text("utf-8")
