"""The package, installed into clean environments, and the tutorial followed as it is written."""

import os
import shlex
import sys

import pytest
import yaml
from playwright.sync_api import expect

import rules
from tests.support.guide import fenced, write_block
from tests.support.host import Host
from tests.support.project import Project, eventually, fetch, free_port, run, running

pytestmark = pytest.mark.release

PYTHONS = os.environ.get("MOONRISE_PYTHONS", sys.executable).split(os.pathsep)
QUESTION = {"goal": "swap-motto", "dice": "4", "agony": "2"}
GIT_USER = {
    f"GIT_{role}_{part}": text
    for role in ("AUTHOR", "COMMITTER")
    for part, text in (("NAME", "Test"), ("EMAIL", "test@example.org"))
}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    root = Project.copied_to(tmp_path_factory.mktemp("source")).root
    run("bash", "-ec", "git init -q; git add .; git commit -qm.", cwd=root, **GIT_USER)
    run(sys.executable, "-m", "build", "--wheel", cwd=root)
    return {"wheel": next(root.glob("dist/*.whl")), "git": f"git+{root.as_uri()}"}


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


class Terminal:
    """Runs one line at a time in bash, and keeps the folder and the environment between them."""

    def __init__(self, folder, python, **blanks):
        self.folder, self.blanks = folder, {"python3": python, **blanks}
        self.activation = ""

    def script(self, line):
        for blank, value in self.blanks.items():
            line = line.replace(blank, shlex.quote(str(value)))
        return ["bash", "-ec", f"{self.activation}\n{line}"]

    def type(self, line, **env):
        if line.startswith("cd "):
            self.folder /= line.removeprefix("cd ")
        elif line.startswith(". "):
            self.activation = f". {shlex.quote(str(self.folder / line.removeprefix('. ')))}"
        else:
            return run(*self.script(line), cwd=self.folder, **GIT_USER, **env)
        return None


def follow_tutorial(terminal):
    """Returns what each command printed. `serve` is tried afterwards, since it never ends."""
    printed = {}
    for language, code in fenced("docs/guide/index.md"):
        if language == "sh":
            lines = (line for line in code.splitlines() if line != "moonrise serve")
            printed |= {line: terminal.type(line) for line in lines}
        else:
            write_block(Project(terminal.folder), language, code)
    return printed


def run_workflow(repository, python, folder, site_url):
    """Runs the commands of the project's workflow in a clean clone, and a clean environment."""
    terminal = Terminal(folder, python)
    for line in (
        "python3 -m venv ci",
        ". ci/bin/activate",
        f"git clone -b main {repository} clone",
    ):
        terminal.type(line)
    terminal.type("cd clone")
    workflow = yaml.safe_load((terminal.folder / ".github/workflows/pages.yml").read_bytes())
    told = ""
    for step in workflow["jobs"]["publish"]["steps"]:
        if "run" in step:
            env = dict.fromkeys(step.get("env", ()), site_url)
            told += terminal.type(step["run"], PIP_NO_COMPILE="0", **env).stderr
    return told


def plays_the_published_game(reader, host):
    reader.go("r/making-camp/").landed_on("making-camp")
    expect(reader.page.locator("article")).to_contain_text("regain 1 oil")
    reader.ready_offline()
    host.stop()
    assert reader.go().search("sleep on dry ground")[0] == "making-camp"
    reader.go("venture-odds/", pool="2", oil="0", outcome="Clear").shows("1/4")
    reader.go("roll/").settled().with_real_dice().press("Roll", 4, 4)
    assert "Clear" in reader.chat_line


def follows_an_edit(terminal, visit, log):
    port, project = free_port(), Project(terminal.folder)
    url = f"http://127.0.0.1:{port}/"
    with running(terminal.script(f"exec moonrise serve --port {port}"), project.root, url, log):
        project.edit("game.py", r"2, 6\)\] = 4", "2, 6)] = 6")
        eventually(lambda: "shows 6 or more" in fetch(f"{url}ventures/"))
        reader = visit(url).go("venture-odds/", pool="2", oil="0", outcome="Clear")
        reader.shows("1/36").page.close()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_the_tutorial_leads_from_an_installation_to_a_published_site(
    sources, way, python, tmp_path, visit, monkeypatch
):
    home, repository = tmp_path / "some folder", tmp_path / "lantern.git"
    home.mkdir()
    run("git", "init", "--bare", repository)
    monkeypatch.setenv("MOONRISE_CACHE", str(tmp_path / "cache"))
    terminal = Terminal(home, python, MOONRISE=sources[way], REPOSITORY=repository)
    printed = follow_tutorial(terminal)
    installed = snapshot(home / "moonrise-env")
    [odds] = (done.stdout for line, done in printed.items() if " ask " in line)
    assert "exactly 1/4" in odds

    with Host({"/lantern/": tmp_path / "clone/site"}) as host:
        told = run_workflow(repository, python, tmp_path, host.url)
        plays_the_published_game(visit(host.url, offline=True), host)
    native = "3.13." in run(python, "--version").stdout
    assert f"compiling it with {'pyodide-build' if native else 'Pyodide'}" in told
    follows_an_edit(terminal, visit, tmp_path / "log")

    # Outside any project, the same installation builds and serves our own two games.
    terminal.folder, chance = home, rules.ask("growth-odds", QUESTION)["chance"]
    with Host({"/rules/": home / "out"}) as host:
        terminal.type(f"moonrise build --out out --site-url {host.url}")
        visit(host.url).go("relics/growth-odds/", **QUESTION).shows(chance).page.close()
    port = free_port()
    url, command = f"http://127.0.0.1:{port}/", f"exec moonrise serve --port {port}"
    with running(terminal.script(command), home, url, tmp_path / "log"):
        visit(url).go("relics/growth-odds/", **QUESTION).shows(chance).page.close()
    assert snapshot(home / "moonrise-env") == installed
