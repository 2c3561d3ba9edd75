"""The Python that a site ships: its games, and whatever they and the worker import."""

import ast
import re
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

import rules
from macros.book.opening import browser_source
from macros.mistakes import ONLY_STANDARD_LIBRARY, line_at
from macros.project import INSTALLED_IN, BuildError, project
from rules.core import addresses

# macros/scripts/python/worker.js imports this module before any other.
SITE_MODULE = "moonrise_site"
_OWN_GAMES = re.compile(rb"(?s)\nGAMES = \[.*?\]")


class Import(NamedTuple):
    file: Path
    line: int


class Sources(NamedTuple):
    # Each module's text, by its path in the bundle.
    files: dict[str, bytes]
    # The standard library's modules that those import, each with a place where one does.
    library: dict[str, Import]


def site_module() -> str:
    """The source of the module that tells `rules` which games the site has."""
    modules = {game: rules.game_module(game) for game in rules.GAMES}
    opening = f"import rules\nrules.use_games({modules!r}, {addresses.root_game!r})\n"
    return opening + browser_source(addresses.root_game)


def _folder_of(module: str) -> Path:
    return INSTALLED_IN if module.partition(".")[0] == "rules" else project().root


def _file_of(module: str) -> Path | None:
    """A module's file, or the folder of a package that has no `__init__.py`."""
    path = _folder_of(module).joinpath(*module.split("."))
    files = (path / "__init__.py", path.with_suffix(".py"), path)
    return next((file for file in files if file.exists()), None)


def _imports(source: bytes, package: str) -> Iterator[tuple[str, list[str], int]]:
    """Each module that is imported, with the names taken from it and the line."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, [], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module, [alias.name for alias in node.names], node.lineno


def _entry_modules() -> Iterator[str]:
    """The worker's and the games' modules are imported by name, not by `import` statements."""
    for name in ("rules.bridge", "rules.saves", *map(rules.game_module, rules.GAMES)):
        yield name
        if (file := _file_of(name)) and file.name == "__init__.py":
            for inner in file.parent.rglob("[!._]*.py"):
                yield ".".join(inner.relative_to(_folder_of(name)).with_suffix("").parts)


def shipped_sources() -> Sources:
    sources = Sources({}, {})
    seen: set[str] = set()

    def follow_imports(source: bytes, package: str, file: Path) -> None:
        for module, names, line in _imports(source, package):
            if module.partition(".")[0] in sys.stdlib_module_names:
                sources.library.setdefault(module, Import(file, line))
            elif _file_of(module) and module.partition(".")[0] != "macros":
                for each in (module, *(f"{module}.{name}" for name in names)):
                    ship(each)
            else:
                place = line_at(file, line)
                raise BuildError(f"{module} cannot be imported. {ONLY_STANDARD_LIBRARY}{place}")

    def ship(module: str) -> None:
        if not module or module in seen or not (file := _file_of(module)):
            return
        seen.add(module)
        parent = module.rpartition(".")[0]
        ship(parent)
        source = file.read_bytes() if file.is_file() else b""
        file = file if file.is_file() else file / "__init__.py"
        sources.files[file.relative_to(_folder_of(module)).as_posix()] = source
        follow_imports(source, module if file.name == "__init__.py" else parent, file)

    for module in sorted(_entry_modules()):
        ship(module)
    site = sources.files[f"{SITE_MODULE}.py"] = site_module().encode()
    follow_imports(site, "", project().config_file)
    # The site's module names its games, so Moonrise's own need no mention.
    top = "rules/__init__.py"
    sources.files[top] = _OWN_GAMES.sub(b"\nGAMES = []", sources.files[top])
    return Sources(dict(sorted(sources.files.items())), sources.library)
