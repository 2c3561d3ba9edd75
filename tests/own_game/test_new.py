"""`moonrise new`, and the commands in the project that it makes."""

import json
from importlib import metadata
from zipfile import ZipFile

import pytest
import yaml

from macros.cli import main, pinning
from macros.project import files_in
from tests.support.authors import MOONRISE, AuthorsProject, lantern
from tests.support.project import run


def test_a_project_is_a_dozen_files_at_most(tmp_path):
    files = files_in(AuthorsProject.new(tmp_path / "lantern").root)
    assert len(files) <= 12
    assert {"mkdocs.yml", "game.py", "requirements.txt", ".github/workflows/pages.yml"} < {*files}


@pytest.mark.parametrize(
    ("folder", "title", "game"),
    [("night-post", "Night Post", "night-post"), ("Bo's #1 Café", "Bo's #1 Café", "bos-1-cafe")],
)
def test_the_game_is_named_after_its_folder(tmp_path, folder, title, game):
    project = AuthorsProject.new(tmp_path / folder)
    assert yaml.safe_load((project.root / "mkdocs.yml").read_bytes())["site_name"] == title
    exported = json.loads(project.moonrise("export").stdout)
    assert exported["games"] == [{"id": game, "title": title, "original": ""}]


@pytest.mark.parametrize("name", ["notes.txt", ".gitignore"])
def test_it_overwrites_nothing(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert files_in(tmp_path) == [name]


def test_a_missing_node_gets_a_sentence(tmp_path):
    made = run(MOONRISE, "new", tmp_path / "lantern", PATH="")
    # A build whose every step is in the cache needs no Node.
    empty = str(tmp_path / "cache")
    refusal = AuthorsProject(tmp_path / "lantern").refusal("build", PATH="", MOONRISE_CACHE=empty)
    for told in (made.stdout, refusal):
        assert "Install the LTS version from https://nodejs.org" in told


def test_commands_answer_for_the_project_that_they_are_run_in(tmp_path):
    inside = lantern().root / "docs"
    odds = run(MOONRISE, "ask", "venture-odds", "pool=2", "oil=0", "outcome=Clear", cwd=inside)
    assert "exactly 1/9" in odds.stdout
    assert "Clear" in run(MOONRISE, "roll", "lantern", "--faces", "5,6", cwd=inside).stdout
    assert "keeps your lamp alight" in run(MOONRISE, "rule", "oil", cwd=inside).stdout
    assert "lantern.light" in run(MOONRISE, "diff", "--set", "lantern.light=4", cwd=inside).stdout
    assert "growth-odds" not in run(MOONRISE, "ask", cwd=inside).stdout

    (tmp_path / "mkdocs.yml").write_text("site_name: Notes on moonrise\n")
    assert "growth-odds" in run(MOONRISE, "ask", cwd=tmp_path).stdout


def test_the_starters_own_tests_pass():
    assert "Ran 2 tests" in lantern().python("-m", "unittest").stderr


def installed_from(monkeypatch, origin):
    read_text = metadata.PathDistribution.read_text
    monkeypatch.setattr(
        metadata.PathDistribution,
        "read_text",
        lambda self, name: (
            json.dumps(origin) if name == "direct_url.json" else read_text(self, name)
        ),
    )


def test_only_an_address_that_any_machine_can_reach_is_pinned(tmp_path, monkeypatch):
    commit = {"vcs": "git", "commit_id": "abc123"}
    requirements = tmp_path / "requirements.txt"
    installed_from(monkeypatch, {"url": "file:///somewhere/moonrise", "vcs_info": commit})
    pinning.pin(tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    assert {f"./{wheel.name}", "mkdocs==1.6.1"} < {*requirements.read_text().splitlines()}
    assert "playwright" not in requirements.read_text()
    with ZipFile(wheel) as archive:
        assert {"moonrise.py", "macros/packaged/package-lock.json"} < {*archive.namelist()}

    requirements.write_text(requirements.read_text() + "mkdocs-glightbox\n")
    installed_from(monkeypatch, {"url": "https://git.example/moonrise", "vcs_info": commit})
    pinning.pin(tmp_path)
    lines = requirements.read_text().splitlines()
    assert lines[1] == "moonrise-rules @ git+https://git.example/moonrise@abc123"
    assert (lines[-1], lines.count("mkdocs==1.6.1")) == ("mkdocs-glightbox", 1)
    assert files_in(tmp_path) == ["requirements.txt"]
