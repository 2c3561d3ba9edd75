"""The guide's snippets and commands, followed in a copy of the project as an author would."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rules
from macros.pages.macros import PageMacros
from rules import saves
from tests.support.authors import AuthorsProject
from tests.support.guide import blocks, follow, follow_page, pin_numbers
from tests.support.host import Host
from tests.support.project import ROOT

QUESTION = rules.library.calculator("growth-odds").example


def test_changing_a_rule(tmp_path):
    project = AuthorsProject.new(tmp_path / "lantern")
    export, *later = blocks("docs/guide/changing.md", "sh")
    follow(project, export)
    project.edit("game.py", r"2, 6\)\] = 5", "2, 6)] = 4")
    assert "making-a-venture" in follow(project, "".join(later))[0]


def test_a_calculator_and_a_roller_of_ones_own(tmp_path, visit):
    project = AuthorsProject.of(tmp_path, "")
    odds, roll = follow_page(project, "docs/guide/extending.md")
    assert (odds.split()[0], roll) == ("87.5%", "tails, heads\n")
    with Host({"/": project.build(project.root / "site")}) as host:
        reader = visit(host.url).go("toss-odds/", coins="4").shows("15/16")
        reader.go("roll/").settled().set(coins="3").button("Toss").click()
        expect(reader.widget).to_contain_text(re.compile(r"((heads|tails), ){2}(heads|tails)"))


def test_every_macro_is_documented():
    guide = "".join(page.read_text("utf-8") for page in (ROOT / "docs/guide").glob("*.md"))
    names = [name for name in vars(PageMacros) if not name.startswith("_") and name != "by_name"]
    assert [name for name in names if f"`{name}(" not in guide] == []


@pytest.mark.release
def test_publishing_with_either_builder_gives_the_same_site(project, visit):
    material, zensical = blocks("docs/guide/publishing.md", "sh")[:2]
    follow(project, material)
    ours = (project.root / "site").rename(project.root / "by-material")
    follow(project, zensical)
    theirs = project.root / "site"

    def rule_texts(site):
        pages = {
            path.relative_to(site): path.read_text("utf-8") for path in site.rglob("index.html")
        }
        articles = {
            name: re.search(r"(?s)<(article|main)>?.*</\1>", text.split("md-content", 1)[-1])
            for name, text in pages.items()
        }
        return {
            name: re.sub(r"<[^>]*>", " ", found[0]).split()
            for name, found in articles.items()
            if name.parts[0] != "guide"
        }

    texts = rule_texts(theirs)
    assert texts == rule_texts(ours)
    stake = rules.library.plain(rules.library.rules["growth-stake"].text)
    assert "".join(stake.split()) in "".join(texts[Path("relics/growth/index.html")])
    with Host({"/moonrise/": theirs}) as host:
        reader = visit(host.url).go("relics/growth-odds/", **QUESTION)
        reader.shows(rules.ask("growth-odds", QUESTION)["chance"])
        assert reader.search("take half")[0] == "taking-half"


def test_the_save_example_loads():
    [example] = blocks("docs/guide/formats.md", "json")
    assert saves.load(example.encode()) == json.loads(example)


def test_the_readme_examples(project):
    pin_numbers(project)
    [commands] = (block for block in blocks("README.md", "sh") if block.startswith(".venv/bin/"))
    assert all(follow(project, commands.replace(".venv/bin/", "")))
