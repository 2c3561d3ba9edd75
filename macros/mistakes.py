"""Turn an exception raised inside `rules` into a sentence that names the rule."""

import linecache
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from macros.project import ROOT, BuildError

_ID = re.compile(r"""(?:\bid=|^\s*(?:\w+\()?)["']([a-z0-9-]+)["'][,:]""")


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
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        yield Path(frame.filename), frame.lineno or 1


def _shown(path: Path, number: int, line: str, rule: str = "") -> str:
    place = f"{path.relative_to(ROOT).as_posix()}, line {number}"
    return f"\n  {place}{f', in {rule!r}' if rule else ''}: {line.strip()}"


def lines_matching(pattern: str, *paths: Path) -> str:
    """The lines to show under a complaint."""
    return "".join(
        _shown(path, number, line)
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line)
    )


def _where(error: BaseException) -> str:
    package = ROOT / "rules"
    for path, number in _places(error):
        if not path.is_relative_to(package) or path.parent == package:
            continue
        game = package / path.relative_to(package).parts[0]
        if game.name == "core":
            continue
        # Unsound numbers are found far from where they are typed, so the error names them.
        if (names := getattr(error, "names", ())) and (game / "numbers.py").is_file():
            named = "|".join(map(re.escape, names))
            return lines_matching(rf'^\s*(({named})=|(\w+\()?"({named})",)', game / "numbers.py")
        linecache.checkcache(str(path))
        lines = linecache.getlines(str(path))
        if number <= len(lines):
            return _shown(path, number, lines[number - 1], _rule_at(lines, number))
    return ""


@contextmanager
def reported(subject: str = "the rules") -> Iterator[None]:
    try:
        yield
    except (BuildError, OSError):
        raise
    except Exception as error:
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
        told = f"A mistake in {subject}: {cause} ({type(error).__name__}){_where(error)}"
        raise BuildError(told) from error
