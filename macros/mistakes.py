"""Turns an exception in a project's Python into a sentence, with the author's file and line."""

import linecache
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import TracebackException, extract_tb

from macros.project import BuildError, project

_ID = re.compile(r"""(?:\bid=|^\s*(?:\w+\()?)["']([a-z0-9-]+)["'][,:]""")
# In a checkout, these files are Moonrise's own, and not a game's.
_ENGINE = re.compile(r"(macros|tests)/.*|rules/((author|bridge|core)/.*|\w+\.py)")
_MOST_LINES = 6
ONLY_STANDARD_LIBRARY = (
    "A game runs in the browser, so it may import the standard library only, "
    "besides `rules` and the project’s own modules."
)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _rule_at(lines: list[str], number: int) -> str:
    """The id given in the call that a line belongs to."""
    here = lines[number - 1]
    if here.rstrip().endswith("("):
        nearby = [here, *lines[number : number + 1]]
    elif _ID.search(here):
        nearby = [here]
    else:
        nearby = []
        for line in reversed(lines[: number - 1]):
            if _indent(line) < _indent(here) and not re.search(r"[=(\[]\s*[(\[]?$", line):
                break
            nearby.append(line)
    return next((found[1] for found in map(_ID.search, nearby) if found), "")


def _places(error: BaseException) -> Iterator[tuple[Path, int]]:
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        yield Path(error.filename), error.lineno
    for frame in reversed(extract_tb(error.__traceback__)):
        yield Path(frame.filename), frame.lineno or 1


def is_authors(path: Path) -> bool:
    """Whether a file is the project's own Python. Its environment may be in its folder too."""
    root = project().root
    if not path.is_relative_to(root) or "site-packages" in path.parts or path.suffix != ".py":
        return False
    if not path.is_file() or path.name.startswith("test_"):
        return False
    return not (project().holds_moonrise and _ENGINE.fullmatch(path.relative_to(root).as_posix()))


def _shown(path: Path, number: int, line: str, rule: str = "") -> str:
    place = f"{path.relative_to(project().root).as_posix()}, line {number}"
    return f"\n  {place}{f', in {rule!r}' if rule else ''}: {line.strip()}"


def lines_matching(pattern: str, *paths: Path) -> str:
    """The lines to show under a complaint."""
    return "".join(
        _shown(path, number, line)
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line)
    )


def authors_lines(pattern: str) -> str:
    """The first lines of the project's own Python that match, to show under a complaint."""
    found = (each.rglob("*.py") if each.is_dir() else [each] for each in project().python_files())
    paths = sorted(path for paths in found for path in paths if is_authors(path))
    return "\n".join(lines_matching(pattern, *paths).split("\n")[: _MOST_LINES + 1])


def line_at(path: Path, number: int) -> str:
    """One line to show under a complaint."""
    linecache.checkcache(str(path))
    lines = linecache.getlines(str(path))
    if number > len(lines):
        return _shown(path, number, "")
    return _shown(path, number, lines[number - 1], _rule_at(lines, number))


def _where(error: BaseException, told: str) -> str:
    for path, number in _places(error):
        if not is_authors(path):
            continue
        # Unsound numbers are found far from where they are typed, so the error names them.
        numbers = (folder / "numbers.py" for folder in path.parents)
        typed_in = next((each for each in numbers if is_authors(each)), None)
        if (names := getattr(error, "names", ())) and typed_in:
            named = "|".join(map(re.escape, names))
            return lines_matching(rf'^\s*(({named})=|(\w+\()?"({named})",)', typed_in)
        return line_at(path, number)
    # Moonrise found the mistake by itself, so the lines to show are those with the ids it names.
    ids = "|".join(re.findall(r"'([a-z0-9-]+)'", told))
    return authors_lines(rf"""["']({ids})["']""") if ids else ""


def _cause(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return error.msg
    if isinstance(error, ModuleNotFoundError):
        return f"{error}. {ONLY_STANDARD_LIBRARY}"
    # From Python 3.12, this adds "Did you mean…" to a misspelt name.
    return str(TracebackException.from_exception(error))


@contextmanager
def reported(subject: str = "the rules") -> Iterator[None]:
    try:
        yield
    except BuildError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and not any(is_authors(path) for path, _ in _places(error)):
            raise
        told = f"A mistake in {subject}: {_cause(error)} ({type(error).__name__})"
        raise BuildError(told + _where(error, told)) from error
