"""Builds that many tests read. Each is made once, and kept until one of its sources changes.

Run as a module, this prints the folder of the main one.
"""

import hashlib
import inspect
import os
import shutil
import sys
import time
from pathlib import Path

from filelock import FileLock

from tests.support.project import ROOT, Project, source_files

# Pages print this address but never fetch it, so a test's host may listen on any port.
SITE_URL = "https://rules.example/moon/"
# Each worker's stand-in for Discord has its own port, which `Host` writes over this one.
DISCORD_PLACEHOLDER = "http://127.0.0.1:0/api/v10"
_KEPT = ROOT / ".cache/test-sites"
_PEBBLES = ROOT / "tests/third_game/pebbles"
_HOUR = 60 * 60


def _checksum(make):
    """Covers the project, the Python that builds it, and the tests' recipe for the build."""
    recipes = [Path(inspect.getfile(each)) for each in (make, build, Project)]
    recipes += sorted([*_PEBBLES.rglob("*.py"), *_PEBBLES.rglob("*.md")])
    hashed = hashlib.sha256(f"{sys.version} {ROOT}".encode())
    for path in [*source_files(), ROOT / "requirements.txt", *recipes]:
        hashed.update(f"{path}\0".encode() + hashlib.sha256(path.read_bytes()).digest())
    return hashed.hexdigest()[:12]


def built_once(name, make):
    """The folder that `make(folder)` filled. Workers and later runs share it, so only read it."""
    folder = _KEPT / f"{name}-{_checksum(make)}"
    finished = folder / "finished"
    _KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(_KEPT / f"{name}.lock"):
        if not finished.exists():
            for earlier in _KEPT.glob(f"{name}-{'?' * 12}"):
                # Another run may still be reading a recent one.
                if earlier == folder or earlier.stat().st_mtime < time.time() - _HOUR:
                    shutil.rmtree(earlier)
            folder.mkdir()
            make(folder)
            finished.touch()
        os.utime(folder)
    return folder


def build(project, folder, site_url=SITE_URL):
    project.build(folder / "site", site_url, MOONRISE_DISCORD_API=DISCORD_PLACEHOLDER)


def main_site():
    return built_once("main", lambda folder: build(Project(), folder)) / "site"


def add_third_game(project):
    shutil.copytree(_PEBBLES / "package", project.root / "rules/pebbles")
    shutil.copytree(_PEBBLES / "pages", project.root / "docs/pebbles")
    project.edit("rules/__init__.py", r"GAMES = \[", 'GAMES = [\n    "pebbles",')
    return project


def site_without_url():
    """It also has a third game, so that one build serves the tests of both."""

    def make(folder):
        build(add_third_game(Project.copied_to(folder / "project")), folder, "")

    return built_once("no-url", make) / "site"


if __name__ == "__main__":
    print(main_site())
