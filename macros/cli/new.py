"""`moonrise new`: a project with a small, complete game to edit."""

import json
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from anyascii import anyascii

from macros.bundle.node import check_node
from macros.cli.pinning import pin
from macros.project import MACROS, BuildError, files_in, write

_STARTER = MACROS / "starter"
# The starter keeps these under other names, so that they do not act on Moonrise's own repository.
_RENAMED = {"gitignore": ".gitignore", "pages.yml": ".github/workflows/pages.yml"}


def _authors_name() -> str:
    git = shutil.which("git")
    done = git and subprocess.run([git, "config", "user.name"], capture_output=True, check=False)
    return done.stdout.decode(errors="replace").strip() if done else ""


def _starter_files(folder_name: str) -> dict[str, str]:
    """The starter's files, under the name of the author's game."""
    words = re.sub(r"[-_\s]+", " ", folder_name).strip()
    title = words if words != words.lower() else " ".join(map(str.capitalize, words.split()))
    game_id = "-".join(re.findall("[a-z0-9]+", anyascii(words).lower().replace("'", "")))
    if not game_id:
        raise BuildError("Name the folder after your game, as in `moonrise new lantern`.")
    # JSON's strings are also Python's and YAML's.
    theirs = {
        '"Starter Game"': json.dumps(title, ensure_ascii=False),
        '"Your Name"': json.dumps(_authors_name(), ensure_ascii=False),
        "Starter Game": title,
        "starter-game": game_id,
    }
    names = (name for name in files_in(_STARTER) if "__pycache__" not in name)
    return {
        _RENAMED.get(name, name): re.sub(
            "|".join(theirs), lambda found: theirs[found[0]], (_STARTER / name).read_text("utf-8")
        )
        for name in names
    }


def _write_project(folder: Path, files: Mapping[str, str]) -> None:
    """A folder that holds only such things as `.git` and `.venv` counts as empty."""
    overwrites = any((folder / name).exists() for name in files)
    if folder.is_file() or overwrites or any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} is not empty: give `moonrise new` another name.")
    for name, text in files.items():
        write(folder / name, text)
    pin(folder)


def run(folder: Path) -> str:
    _write_project(folder, _starter_files(folder.resolve().name))
    commands = f"  cd {shlex.quote(str(folder))}\n  moonrise serve"
    told = f"Your game is in {folder}. To see it:\n\n{commands}"
    try:
        check_node()
    except BuildError as missing:
        return f"{told}\n\n{missing}"
    return told
