"""What the browser is sent: how much of it, and that the trimmed Python is enough."""

import gzip
import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from macros.bundle.node import run_script
from rules import library
from tests.support import budgets

USE_EVERYTHING = """
import json, sys
sys.path.insert(0, "/host/rules.zip")
for name in {modules}:
    __import__(name)
import rules
games = rules.library.games.values()
opened = [rules.act(tool, None, {{"type": "open"}}) for tool in rules.library.tools]
json.dumps([len(rules.library.rules), sum(len(game.figures) for game in games), len(opened)])
"""


def test_the_trimmed_library_serves_the_parts_that_load_late(site, tmp_path):
    for packed in site.glob("assets/python/*/*.gzip"):
        (tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    with ZipFile(tmp_path / "rules.zip") as shipped:
        paths = [Path(name).with_suffix("") for name in shipped.namelist()]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    counts = run_script(
        "in_pyodide.mjs",
        source=USE_EVERYTHING.format(modules=modules),
        folder=tmp_path,
        options={"stdLibURL": tmp_path / "python_stdlib.zip"},
    )
    figures = sum(len(game.figures) for game in library.games.values())
    assert json.loads(counts) == [len(library.rules), figures, len(library.tools)]


@pytest.mark.parametrize("page", ["relics/growth/", "ascension/dice/"])
def test_a_rules_page_loads_little(visit, host, site, page):
    visit(host.url).go(page).page.wait_for_load_state("networkidle")
    assert 10_000 < budgets.loaded_bytes(site, host.requests) <= budgets.RULES_PAGE_BYTES
    assert not any("/python/" in path or "/javascripts/" in path for path in host.requests)


@pytest.mark.parametrize("page", ["relics/growth-odds/", "ascension/roll/"])
def test_a_page_names_every_script_that_it_needs_at_once(visit, host, site, page):
    visit(host.url).go(page).settled()
    text = (site / page / "index.html").read_text("utf-8")
    named = set(re.findall(r'(?:href=|Worker\()"[./]*(assets/moonrise/[\w-]+\.js)"', text))
    fetched = {path.removeprefix("/moon/") for path in host.requests if path.endswith(".js")}
    assert {path for path in fetched if "/python/" not in path} == named
