"""Doing what a page of the guide says, in a copy of the project."""

import re
import shlex

from rules.core.adjustable import parts
from tests.ascension import pinned as ascension
from tests.relics import pinned as relics
from tests.support.project import ROOT


def pin_numbers(project):
    """The guide's commands are written for the published figures, whatever they are now."""
    for game, pinned in (("relics", relics.PINNED), ("ascension", ascension.PINNED)):
        path = project.root / f"rules/{game}/numbers.py"
        head, start, text = path.read_text("utf-8").partition("\nNUMBERS = ")
        for name, value in parts(pinned).items():
            if name not in ("goals", "techne"):
                whole = rf"(?ms)^    {name}=(\(\n.*?^    \)|[^\n]*),$"
                text = re.sub(whole, f"    {name}={value!r},", text, count=1)
        path.write_text(head + start + text, "utf-8")


def fenced(page):
    """Each block of code, after its language."""
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def blocks(page, language):
    found = [code for kind, code in fenced(page) if kind == language]
    assert found
    return found


def follow(project, commands):
    """Returns what each printed."""
    printed = []
    for line in commands.splitlines():
        command, _, target = line.partition(" > ")
        program, *words = shlex.split(command, comments=True)
        runner = {"moonrise": project.moonrise, "python": project.python}[program]
        printed.append(runner(*words).stdout)
        if target:
            (project.root / target.split()[0]).write_text(printed[-1], "utf-8")
    return printed


def _patch(project, diff):
    for hunk in re.split(r"(?m)^--- ", diff)[1:]:
        name, *lines = hunk.splitlines(keepends=True)
        path = project.root / name.strip()
        old, new = ("\n" + "".join(s[1:] for s in lines if s[0] != sign) for sign in "+-")
        text = path.read_text("utf-8")
        # An author may have followed the recipe already.
        if new not in text:
            assert text.count(old) == 1, f"{name} does not have this once:{old}"
            path.write_text(text.replace(old, new), "utf-8")


def write_block(project, language, code):
    """Applies a diff, or writes the file that a block's first line names."""
    if language == "diff":
        _patch(project, code)
    else:
        heading, _, body = code.partition("\n")
        path = project.root / re.search(r"[\w/-]+\.(py|md)", heading)[0]
        path.parent.mkdir(exist_ok=True)
        path.write_text(body, "utf-8")


def follow_page(project, page):
    """Writes its files, applies its changes and runs its commands. Returns what those printed."""
    printed = []
    for language, code in fenced(page):
        if language == "sh":
            printed += follow(project, code)
        else:
            write_block(project, language, code)
    return printed
