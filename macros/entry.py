"""This file is installed as `moonrise`, the way in for MkDocs and for a project's own tests.

`python -m` puts the working folder first on the path, where an author's `rules.py` or `macros.py`
would hide Moonrise's packages. So this module has a name of its own, and moves that folder last.
"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.core.library import Library

sys.path.sort(
    key=lambda path: any(Path(path, name).is_file() for name in ("rules.py", "macros.py"))
)

from macros.plugin import MoonrisePlugin

__all__ = ["MoonrisePlugin", "load_games"]


def load_games(folder: str | Path = ".") -> "Library":
    """Opens the project that a folder is in, and returns its games."""
    from macros.opening import open_project
    from macros.project import find_project

    open_project(find_project(Path(folder).resolve()))
    from rules import library

    return library
