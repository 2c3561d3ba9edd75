"""Whatever happens to a build, its folder holds a whole site."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from macros.cli.replacing import replace_site
from macros.project import BUILT_FILES, BuildError, files_in, write
from tests.support.project import ROOT


@pytest.fixture
def sites(tmp_path, monkeypatch):
    """Two builds that share most names, and a folder with the first and a file of the user's."""
    monkeypatch.setenv("MOONRISE_CACHE", str(tmp_path / "cache"))
    for build in ("a", "b"):
        names = [f"assets/{build}.js", f"only-{build}/index.html"]
        names += [f"page-{number}/index.html" for number in range(100)]
        for name in names:
            write(tmp_path / build / name, build)
        write(tmp_path / build / BUILT_FILES, "\n".join(names))
    replace_site(tmp_path / "a", tmp_path / "out")
    write(tmp_path / "out/CNAME", "mine")
    return tmp_path / "a", tmp_path / "b", tmp_path / "out"


def contents(site):
    return {name: (site / name).read_text() for name in files_in(site)}


def holds(out, build):
    return contents(out) == {**contents(build), "CNAME": "mine"}


def test_only_an_earlier_builds_files_are_replaced(sites):
    _, b, out = sites
    replace_site(b, out)
    assert holds(out, b)
    assert not (out / "only-a").exists()


def test_a_folder_that_is_not_a_build_is_left_alone(sites):
    a, b, out = sites
    (out / BUILT_FILES).unlink()
    with pytest.raises(BuildError, match="not an earlier build"):
        replace_site(b, out)
    assert contents(out).keys() == contents(a).keys() - {BUILT_FILES} | {"CNAME"}


def test_a_file_in_the_way_stops_it_before_any_change(sites):
    a, b, out = sites
    write(out / "only-b", "mine")
    with pytest.raises(BuildError, match="in the way"):
        replace_site(b, out)
    (out / "only-b").unlink()
    assert holds(out, a)


@pytest.mark.parametrize("trouble", [OSError("No space left"), KeyboardInterrupt()])
def test_trouble_while_copying_leaves_the_earlier_site(sites, monkeypatch, trouble):
    a, b, out = sites

    def copy_some(source, target):
        write(target / "page-0/index.html", "b")
        raise trouble

    monkeypatch.setattr(shutil, "copytree", copy_some)
    with pytest.raises(type(trouble)):
        replace_site(b, out)
    assert holds(out, a)


def lock(monkeypatch, file):
    """As Windows does while a program has it open."""
    move, unlink = Path.replace, Path.unlink

    def refuse(path):
        if path == file:
            raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", lambda path, to: refuse(to) or move(path, to))
    monkeypatch.setattr(Path, "unlink", lambda path: refuse(path) or unlink(path))


@pytest.mark.parametrize("name", ["page-50/index.html", BUILT_FILES])
def test_a_locked_file_leaves_the_earlier_site(sites, monkeypatch, name):
    a, b, out = sites
    lock(monkeypatch, out / name)
    with pytest.raises(BuildError, match=f"{name} could not be replaced"):
        replace_site(b, out)
    assert holds(out, a)


def test_a_locked_file_that_is_no_longer_needed_waits_for_the_next_build(sites, monkeypatch):
    _, b, out = sites
    with monkeypatch.context() as patching:
        lock(patching, out / "assets/a.js")
        replace_site(b, out)
    assert all((out / name).read_text() == "b" for name in files_in(b) if name != BUILT_FILES)
    replace_site(b, out)
    assert holds(out, b)


@pytest.mark.usefixtures("heeding_ctrl_c")
def test_ctrl_c_waits_for_the_files_to_change_places(sites, monkeypatch):
    _, b, out = sites
    move = Path.replace

    def move_and_interrupt(path, target):
        signal.raise_signal(signal.SIGINT)
        return move(path, target)

    monkeypatch.setattr(Path, "replace", move_and_interrupt)
    replace_site(b, out)
    assert holds(out, b)


def replacing(build, out, times, before=""):
    code = f"""
import os, pathlib
from macros.cli.replacing import replace_site
{before}
for _ in range({times}):
    replace_site(pathlib.Path({str(build)!r}), pathlib.Path({str(out)!r}))
"""
    return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, env=os.environ)


def test_builds_at_once_take_turns(sites):
    a, b, out = sites
    assert [each.wait() for each in [replacing(build, out, 15) for build in (a, b)]] == [0, 0]
    assert holds(out, a) or holds(out, b)


def test_a_build_that_dies_leaves_every_page_and_the_next_tidies_up(sites):
    a, b, out = sites
    die_midway = """
move = pathlib.Path.replace
pathlib.Path.replace = lambda path, to: os._exit(9) if "page-5" in str(to) else move(path, to)
"""
    assert replacing(b, out, 1, die_midway).wait() == 9
    assert contents(out).keys() >= contents(a).keys() | {"assets/b.js"}
    replace_site(a, out)
    assert holds(out, a)
