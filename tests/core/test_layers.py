"""Imports run one way, and only `rules/__init__.py` names the games."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest

import rules
from tests.support.project import ROOT, run

SOURCES = (".py", ".js", ".ts", ".html", ".css", ".mjs")


def names_in(text):
    """Words and the parts of identifiers: `coin_toss`, `coinToss` and `coin-toss` name "coin"."""
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)}


def imports_in(path):
    package = path.relative_to(ROOT).parent.parts
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = (*base, *filter(None, (node.module or "").split(".")))
            yield from ((*module, alias.name) for alias in node.names)


def test_a_name_is_matched_whole():
    assert "art" in names_in("ART_DIR") & names_in("drawArt()") & names_in(".mr-art")
    assert "art" not in names_in("start the chart, article")


def test_shared_code_names_no_game():
    folders = ("rules/core", "rules/bridge", "macros")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*.*"))
    assert [
        f"{path.name}: {line}"
        for path in files
        if path.suffix in SOURCES
        for line in path.read_text("utf-8").splitlines()
        if any(names_in(game) <= names_in(line) for game in rules.GAMES)
    ] == []


@pytest.mark.parametrize("package", ["core", "author", *rules.GAMES])
def test_a_package_imports_only_itself_the_core_and_the_standard_library(package):
    allowed = {("rules", "core"), ("rules", package)}
    assert [
        f"{path.name}: {'.'.join(name)}"
        for path in (ROOT / "rules" / package).rglob("*.py")
        for name in imports_in(path)
        if name[0] not in sys.stdlib_module_names and name[:2] not in allowed
    ] == []


def import_graph(*packages):
    """For each module, those that it imports anywhere, for types and inside functions too."""
    paths = {
        path.relative_to(ROOT).with_suffix("").parts: path
        for package in packages
        for path in (ROOT / package).rglob("*.py")
    }
    paths = {name[:-1] if name[-1] == "__init__" else name: path for name, path in paths.items()}
    return {
        name: {each if each in paths else each[:-1] for each in imports_in(path)} & paths.keys()
        for name, path in paths.items()
    }


def test_no_imports_run_in_a_circle():
    graph = import_graph("rules", "macros")
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph) > 200


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_games_numbers_do_not_depend_on_its_sheets(game):
    graph, reached = import_graph("rules"), [("rules", game, "numbers")]
    for module in reached:
        reached += graph[module] - set(reached)
    assert [module for module in reached if "play" in module] == []


def test_both_games_have_the_same_folders():
    folders = [
        {path.parent.name for path in (ROOT / "rules" / game).glob("*/__init__.py")}
        for game in ("relics", "ascension")
    ]
    assert folders == [{"book", "calculators", "odds", "play", "text"}] * 2


def test_the_public_names_follow_a_plain_import():
    run(
        sys.executable,
        "-c",
        "import rules; rules.ask, rules.act, rules.RuleError, rules.saves.load",
    )
