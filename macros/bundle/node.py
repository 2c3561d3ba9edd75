"""Node, and the pinned npm packages that a build needs."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from macros.project import OWN_PROJECT, BuildError, cached, digest, progress

_OLDEST_NODE = 20
_NEED_NODE = f"Moonrise needs Node.js {_OLDEST_NODE} or later"
_GET_NODE = "Install the LTS version from https://nodejs.org, and then open a new terminal."


@cache
def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{_NEED_NODE}, but `{name}` is not on the PATH. {_GET_NODE}")
    return path


def _run(*command: str, **options: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def check_node() -> None:
    version = _run(_program("node"), "--version").stdout.strip()
    if int(version.lstrip("v").partition(".")[0] or 0) < _OLDEST_NODE:
        raise BuildError(f"{_NEED_NODE}, not {version}. {_GET_NODE}")


def _install(folder: Path) -> None:
    check_node()
    progress("downloading Pyodide and the browser libraries (first run only)…")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(OWN_PROJECT / name, folder)
    # npm checks each download against the SHA-512 in the lock file.
    flags = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    done = _run(_program("npm"), "ci", *flags, cwd=folder)
    if done.returncode:
        code = re.search(r"(?:error|ERR!) code (\S+)", done.stderr)
        cause = code[1] if code else f"exit status {done.returncode}"
        trouble = "did not match its checksum" if cause == "EINTEGRITY" else "failed"
        raise BuildError(
            f"The download of Pyodide and the browser libraries {trouble} (npm: {cause}); "
            "check the connection and run the command again."
        )


def packages() -> Path:
    """The `node_modules` folder, installed on first use."""
    lock = (OWN_PROJECT / "package-lock.json").read_bytes()
    return cached(f"npm-{digest(lock)}", _install) / "node_modules"


def run_plain_script(script: Path, task: object) -> Any:
    """Runs a script that takes a JSON task and prints a JSON result."""
    done = _run(_program("node"), str(script), input=json.dumps(task, default=str))
    if done.returncode:
        raise BuildError(f"{script.name} failed:\n{done.stderr.strip()[-2000:]}")
    return json.loads(done.stdout)


def run_script(name: str, **task: object) -> Any:
    """Runs one of this folder's scripts, whose task also says where the npm packages are."""
    return run_plain_script(Path(__file__).with_name(name), {"packages": packages(), **task})
