"""Opening a project: importing its games, and making `rules` answer for them.

A module that imports `rules.library` keeps the one that it got, so open the project first.
"""

import sys
from importlib import import_module
from importlib.util import find_spec

from macros.mistakes import reported
from macros.project import BuildError, Project, use_project


def _put_on_path(project: Project) -> None:
    """An author's folder goes last, so that a `rules.py` or `numbers.py` there hides nothing."""
    root = str(project.root)
    others = [path for path in sys.path if path != root]
    sys.path[:] = [root, *others] if project.holds_moonrise else [*others, root]


def open_project(project: Project) -> None:
    use_project(project)
    _put_on_path(project)
    if not project.holds_moonrise:
        # Cached bytecode can outlive an edit that keeps a file's size, within the same second.
        sys.dont_write_bytecode = True
    name = project.options.games
    with reported():
        import rules
        from rules.core.game import Game

        if not find_spec(name):
            raise BuildError(f"{project.root} has no {name}.py: add one that sets GAME.")
        module = import_module(name)
        if isinstance(game := getattr(module, "GAME", None), Game):
            rules.use_games({game.id: name}, root_game=game.id)
            from macros.book.opening import open_book
            from macros.pages.macros import PageMacros
            from macros.pages.standard_pages import standard_pages

            open_book(game, PageMacros(str).by_name(), dict(standard_pages()))
        elif hasattr(module, "GAMES"):
            rules.use_games({each: f"{name}.{each}" for each in module.GAMES})
        else:
            raise BuildError(f'{name}.py must set GAME = Game(id="…", title="…").')
