"""What a build leaves on disk."""

import csv
import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

import jsonschema

import rules
from macros import rulebook
from macros.finish.open_data import table_csv
from macros.pages.markup import prose
from macros.project import digest
from rules import library
from rules.core.blocks import table
from rules.core.records import bracketed, plain
from rules.relics.numbers import NUMBERS
from tests.support import budgets


def pages(site):
    return {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.html")}


def test_every_link_leads_somewhere(site):
    texts, dead = pages(site), []
    for name, text in texts.items():
        for link in set(re.findall(r'(?:href|src)="([^"]*)"', text)):
            target = urlsplit(urljoin(f"/moon/{name}", html.unescape(link)))
            path = unquote(target.path).removeprefix("/moon/")
            if not path or path.endswith("/"):
                path += "index.html"
            if target.scheme not in ("http", "https") and not (
                (site / path).is_file()
                and (not target.fragment or f'id="{target.fragment}"' in texts[path])
            ):
                dead.append((name, link))
    assert dead == []


def test_every_chance_in_a_table_opens_on_that_chance(site):
    cells = {
        found
        for text in pages(site).values()
        for found in re.findall(r'<td style="--share[^>]*><a href="([^"]*)">([^<]*)', text)
    }
    assert len(cells) > 100
    readings = {switch.name for game in library.games.values() for switch in game.switches}
    for link, shown in cells:
        url = urlsplit(html.unescape(link))
        inputs = dict(parse_qsl(url.query, keep_blank_values=True))
        inputs.pop("set", None)
        answer = rules.ask(url.path.split("/")[-2], inputs)
        assert answer["blocks"][0]["value"] == html.unescape(shown)
        assert inputs.items() <= answer["inputs"].items()
        assert answer["inputs"].keys() - inputs <= readings


def test_short_links_carry_their_rule_for_chat_apps(site):
    for rule in library.rules.values():
        page = (site / "r" / rule.id / "index.html").read_text("utf-8")
        tags = {
            key: html.unescape(text)
            for key, text in re.findall(r'"og:(\w+)" content="([^"]*)', page)
        }
        assert tags["title"] == rule.title + rule.mark
        assert tags["description"].startswith(
            plain(rule.text, library.rules, bracketed).splitlines()[0]
        )
        assert tags["url"].endswith(f"/moon/r/{rule.id}/")


def test_every_published_anchor_is_still_on_its_page(site):
    """If a heading or a rule moves, leave its id behind: `## New words <span id="old"></span>`."""
    texts, gone = pages(site), []
    for address in Path(__file__).with_name("published-anchors.txt").read_text("utf-8").split():
        page, anchor = address.split("#")
        if f'id="{anchor}"' not in texts[f"{page}index.html"] and anchor not in rulebook.retired():
            gone.append(address)
    assert gone == []


def test_none_of_the_themes_scripts_are_published(site):
    assert [*site.glob("assets/javascripts/**/*.js"), *site.rglob("*.map")] == []


def test_pythons_files_are_named_by_their_content(site):
    files = list(site.glob("assets/python/*/*"))
    assert len(files) == 4
    assert all(file.parent.name == digest(file.read_bytes()) for file in files)


def test_todays_ids_are_recorded_as_published():
    assert set(library.rules) <= rulebook.published_ids(), "run `moonrise accept`"


def test_the_open_data_fits_its_schema_and_holds_every_rule(site):
    data, schema = (
        json.loads((site / f"data/v1/rules{kind}.json").read_bytes()) for kind in ("", ".schema")
    )
    jsonschema.validate(data, schema)
    assert [rule["id"] for rule in data["rules"]] == list(library.rules)
    assert all(
        set(rule["links"]) <= set(library.rules) and "[[" not in rule["text"]
        for rule in data["rules"]
    )


def test_the_growth_table_is_published_as_csv(site):
    with (site / "data/v1/relics/growth-table.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["id"]: (row["Group"], int(row["Successes"])) for row in rows} == {
        goal.id: (goal.group, goal.successes) for goal in NUMBERS.goals
    }


def test_a_spreadsheet_never_reads_a_cell_as_a_formula():
    block = table("", ["a", "b", "c"], [["=1+1", "+2 / 3d", "-2"]])
    assert table_csv(block).decode("utf-8-sig").splitlines()[1] == "'=1+1,'+2 / 3d,-2"


def test_rule_text_is_escaped_and_its_references_linked():
    rule = next(iter(library.rules))
    made = prose(f"<b> [[{rule}|[x] & y]]\n\n- one\n- two")
    assert re.sub(r"<a [^>]*>", "<a>", made) == (
        "<p>&lt;b&gt; <a>[x] &amp; y</a></p><ul><li>one</li><li>two</li></ul>"
    )


def test_byte_budgets(site):
    assert 2_000_000 < budgets.python_bytes(site) <= budgets.PYTHON_BYTES
    assert 10_000 < budgets.own_bytes(site) <= budgets.OWN_BYTES


def test_the_licences_of_what_is_shipped_are_shipped(site):
    notices = (site / "licences.txt").read_text("utf-8")
    assert all(
        name in notices for name in ("Mozilla Public License", "PYTHON SOFTWARE", "lit-html")
    )
