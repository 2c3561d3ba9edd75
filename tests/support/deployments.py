"""The site as it is after an author's next edit."""

import json
from pathlib import Path
from typing import NamedTuple

import rules
from tests.support.project import Project
from tests.support.sites import build

QUESTION = {"goal": "swap-motto", "dice": "4", "agony": "2"}
STRAY = "old notes.html"


class NewRule(NamedTuple):
    id: str
    title: str


NEW_RULE = NewRule("gain-contact", "Gain a Contact")


class Deployment(NamedTuple):
    site: Path

    @property
    def chance(self):
        """Its answer to `QUESTION`."""
        return (self.site.parent / "chance").read_text()


def build_next(folder):
    """One goal is harder, another is new, and a page of plain HTML has been dropped in."""
    project = Project.copied_to(folder / "project")
    before = rules.ask("growth-odds", QUESTION)
    project.require("swap-motto", before["needed"] + 1)
    added = f'Goal("{NEW_RULE.id}", "{NEW_RULE.title}", 2, text="You meet someone useful."),'
    project.edit("rules/relics/numbers.py", r'Goal\("swap-motto"', rf"{added} \g<0>")
    (project.root / "docs" / STRAY).write_text(
        '<link rel="icon" href="data:,"><h1>A stray page</h1>'
    )
    words = [f"{name}={value}" for name, value in QUESTION.items()]
    chance = json.loads(project.moonrise("ask", "growth-odds", *words, "--json").stdout)["chance"]
    assert chance != before["chance"]
    (folder / "chance").write_text(chance)
    build(project, folder)
