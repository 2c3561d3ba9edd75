"""A game in playtest, half in Python and half in Markdown, published three times."""

import random
from pathlib import Path
from typing import NamedTuple

from tests.support.authors import AuthorsProject
from tests.support.sites import build, built_once

KINDS = [
    f"{home}-{part}" for home in ("python", "markdown") for part in ("number", "words", "table")
]
IDS = [f"{kind}-{place}" for kind in KINDS for place in (1, 2, 3)]
NOTE = "Bigger <stakes> & {{ braces }}"

_GAME = """from dataclasses import dataclass
from typing import Annotated

from rules.author import Adjustable, Game, Rule
from rules.core.blocks import table


@dataclass(frozen=True)
class Numbers:
    {numbers}


n = Numbers()
GAME = Game(id="tides", title="Tides", numbers=n, rules=({rules}), figures={{{figures}}})
"""


def title(rule_id):
    return rule_id.replace("-", " ").capitalize()


def seeded_edits(seed):
    """One rule of each kind."""
    pick = random.Random(seed)
    return {f"{kind}-{pick.randint(1, 3)}" for kind in KINDS}


def write_game(project, edited=(), extra="Fog"):
    """An edited rule has 7 and "ebbs" where the others have 3 and "rises"."""
    numbers, rules, figures, sections = [], [], [], []
    for rule_id in IDS:
        value, verb = (7, "ebbs") if rule_id in edited else (3, "rises")
        name, text, is_python = rule_id.replace("-", "_"), "Read the table.", "python" in rule_id
        rows = [["Calm", "1"], [title(rule_id), str(value)]] if "table" in rule_id else []
        if "number" in rule_id:
            numbers.append(f"{name}: Annotated[int, Adjustable('Toll of {name}', 1, 9)] = {value}")
            text = f"Pay {f'{{n.{name}}}' if is_python else f'{{{{ n.{name} }}}}'} at {name}."
        elif "words" in rule_id:
            text = f"At dusk the water {verb} past {name}."
        if is_python:
            figure = rule_id if rows else ""
            rules.append(
                f"Rule(id={rule_id!r}, title={title(rule_id)!r}, text=f{text!r}, {figure=}),"
            )
            figures += [f"{figure!r}: lambda: [table('Seas', ['Sea', 'Dice'], {rows})],"] * bool(
                rows
            )
            sections.append(f'{{{{ rule("{rule_id}") }}}}')
        else:
            lines = ["Sea | Dice", "--- | ---", *map(" | ".join, rows)] if rows else []
            sections.append(f"## {title(rule_id)}\n\n{text}\n\n" + "\n".join(lines))
    parts = {
        "numbers": "\n    ".join(numbers),
        "rules": "".join(rules),
        "figures": "".join(figures),
    }
    project.write("game.py", _GAME.format(**parts))
    chapter = ["# At sea", "Sail on.", *sections, f"## {extra}", "It hides the shore."]
    project.write("docs/sea.md", "\n\n".join(chapter))


class Playtests(NamedTuple):
    """The first two editions are releases. The third has one more edit, and is not."""

    sites: list[Path]
    project: AuthorsProject
    edited: set[str]
    edited_last: str


def playtests():
    edited = seeded_edits("playtest")
    last = next(each for each in IDS if "markdown-words" in each and each not in edited)

    def make(folder):
        project = AuthorsProject.of(folder / "project", "")
        for number, edits in enumerate([(), edited, {*edited, last}]):
            write_game(project, edits, "Squalls" if number else "Fog")
            if number < 2:
                project.moonrise("release", f"Playtest {number + 1}", "--note", NOTE * number)
            build(project, folder / str(number))

    folder = built_once("playtests", make)
    sites = [folder / str(number) / "site" for number in range(3)]
    return Playtests(sites, AuthorsProject(folder / "project"), edited, last)
