"""`moonrise new`: a project with a small, complete game to edit."""

import json
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from anyascii import anyascii

from macros.book.importing import Imported, import_book
from macros.book.parsing import Settings
from macros.bundle.node import check_node
from macros.cli.pinning import pin
from macros.project import MACROS, BuildError, files_in, progress, write

_STARTER = MACROS / "starter"
# The starter keeps these under other names, so that they do not act on Moonrise's own repository.
_RENAMED = {"gitignore": ".gitignore", "pages.yml": ".github/workflows/pages.yml"}
_BARE_GAME = '''"""The game's name. Its words are in docs/; its numbers and rolls can go here."""

from rules.author import Game

'''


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


def _write_project(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """A folder that holds only such things as `.git` and `.venv` counts as empty."""
    overwrites = any((folder / name).exists() for name in files)
    if folder.is_file() or overwrites or any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} is not empty: give `moonrise new` another name.")
    for name, text in files.items():
        write(folder / name, text)
    pin(folder)


def _with_book(starter: Mapping[str, str], book: Imported) -> dict[str, str | bytes]:
    """The starter's project, with the book for its chapters and a game that has only a name."""
    files = {name: text for name, text in starter.items() if not name.startswith("docs/")}
    names = "".join(
        re.findall(r"(?m)^    (?:# Players.*|id=.*|title=.*|.*colour.*|hue=.*)\n", files["game.py"])
    )
    files["game.py"] = f"{_BARE_GAME}GAME = Game(\n{names})\n"
    del files["test_game.py"]
    files["README.md"] = re.sub(r".*unittest.*\n", "", files["README.md"])
    if book.is_from_obsidian:
        files["mkdocs.yml"] += "      # Each line of a paragraph is kept, as in Obsidian.\n"
        files["mkdocs.yml"] += "      line_breaks: true\n"
    return files | {f"docs/{path}": content for path, content in book.files.items()}


def run(folder: Path, original: Path | None = None) -> str:
    starter = _starter_files(folder.resolve().name)
    book = original and import_book(original, Settings())
    _write_project(folder, _with_book(starter, book) if book else starter)
    for note in book.notes if book else ():
        progress(f"docs/{note}")
    commands = f"  cd {shlex.quote(str(folder))}\n  moonrise serve"
    told = f"Your game is in {folder}. To see it:\n\n{commands}"
    try:
        check_node()
    except BuildError as missing:
        return f"{told}\n\n{missing}"
    return told
