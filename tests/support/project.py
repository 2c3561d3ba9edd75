"""Copies of the project to edit, and builds of them."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

ROOT = Path(__file__).parents[2]
_BUILT_FROM = (
    "rules",
    "macros",
    "docs",
    "mkdocs.yml",
    "package.json",
    "package-lock.json",
    "published-ids.txt",
    "LICENSE",
)
_SOURCES = (*_BUILT_FROM, "pyproject.toml", "requirements.txt", "README.md")


def source_files():
    found = (path for name in _BUILT_FROM for path in (ROOT / name, *(ROOT / name).rglob("*")))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run(*command, cwd=ROOT, check=True, **env):
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={**os.environ, "NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1", **env},
        capture_output=True,
        encoding="utf-8",
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def fetch(url):
    with urlopen(url, timeout=60) as response:
        return response.read().decode()


def eventually(check, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := check():
                return result
        except (URLError, ConnectionError):
            pass
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@contextmanager
def running(command, cwd, url, log):
    """A server process, once `url` answers."""
    with log.open("w") as output:
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=output, stderr=output)
    try:
        eventually(lambda: process.poll() is not None or fetch(url), seconds=300)
        assert process.poll() is None, log.read_text()
        yield process
    finally:
        process.terminate()
        process.wait()


class Project:
    def __init__(self, root=ROOT):
        self.root = root

    @classmethod
    def copied_to(cls, root):
        root.mkdir(parents=True, exist_ok=True)
        for name in _SOURCES:
            if (ROOT / name).is_dir():
                # The bytecode comes too, and serves each file until an edit changes its date.
                shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("*.pyc.*"))
            else:
                shutil.copy(ROOT / name, root)
        return cls(root)

    def edit(self, name, pattern, replacement):
        path = self.root / name
        text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1)
        assert count, f"{pattern} is not in {name}"
        path.write_text(text, "utf-8")

    def require(self, goal, successes):
        self.edit(
            "rules/relics/numbers.py", rf'(Goal\("{goal}", "[^"]*", )\d+', rf"\g<1>{successes}"
        )

    def python(self, *words, check=True, **env):
        # A copy is edited faster than cached bytecode can tell.
        env["PYTHONDONTWRITEBYTECODE"] = "1"
        return run(sys.executable, *words, cwd=self.root, check=check, **env)

    def moonrise(self, *words, **options):
        return self.python("-m", "macros", *words, **options)

    def build(self, out, site_url="", **env):
        command = (sys.executable, "-m", "mkdocs", "build", "--strict", "-d", out)
        run(*command, cwd=self.root, **env, **({"SITE_URL": site_url} if site_url else {}))
        return out

    @contextmanager
    def serving(self, port):
        """Plain `mkdocs serve`. Yields the address and the file that holds what it prints."""
        url, log = f"http://127.0.0.1:{port}/", self.root / "serve.log"
        command = [sys.executable, "-m", "mkdocs", "serve", "-a", f"127.0.0.1:{port}"]
        with running(command, self.root, url, log):
            yield url, log
