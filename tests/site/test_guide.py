"""The guide's snippets and commands, followed in a copy of the project as an author would."""

import json
import re
import shlex
from pathlib import Path

import rules
from macros.pages.macros import PageMacros
from rules import saves
from tests.support.host import Host
from tests.support.project import ROOT

QUESTION = {"goal": "swap-motto", "dice": "4", "agony": "2"}


def blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    found = re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)
    assert found
    return found


def follow(project, commands):
    """Returns what each printed."""
    printed = []
    for line in commands.splitlines():
        command, _, target = line.partition(" > ")
        program, *words = shlex.split(command, comments=True)
        runner = {"moonrise": project.moonrise, "python": project.python}[program]
        printed.append(runner(*words).stdout)
        if target:
            (project.root / target.split()[0]).write_text(printed[-1], "utf-8")
    return printed


def test_changing_a_rule(project):
    export, *later = blocks("docs/guide/index.md", "sh")
    follow(project, export)
    project.require("power-3", 9)
    assert "Changed power-3" in follow(project, "".join(later))[0]


def test_adding_a_game(project, visit):
    page = "docs/guide/extending.md"
    for snippet in blocks(page, "python") + blocks(page, "markdown"):
        heading, _, body = snippet.partition("\n")
        path = project.root / re.search(r"[\w/-]+\.(py|md)", heading)[0]
        path.parent.mkdir(exist_ok=True)
        path.write_text(body, "utf-8")
    project.edit("rules/__init__.py", r"GAMES = \[", 'GAMES = [\n    "coins",')
    assert follow(project, blocks(page, "sh")[0])[0].startswith("87.5%")
    with Host({"/": project.build(project.root / "site")}) as host:
        visit(host.url).go("coins/toss-odds/", coins="4").shows("15/16")


def test_every_macro_is_documented():
    guide = (ROOT / "docs/guide/extending.md").read_text("utf-8")
    names = [name for name in vars(PageMacros) if not name.startswith("_") and name != "register"]
    assert [name for name in names if f"`{name}(" not in guide] == []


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
    [commands] = (block for block in blocks("README.md", "sh") if block.startswith(".venv/bin/"))
    assert all(follow(project, commands.replace(".venv/bin/", "")))
