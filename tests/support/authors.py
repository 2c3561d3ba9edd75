"""A designer's own project, as `moonrise new` makes it."""

import sys
from pathlib import Path

from tests.support.project import Project, run
from tests.support.sites import build, built_once

MOONRISE = Path(sys.executable).with_name("moonrise")
LANTERN_URL = "https://games.example/lantern/"


class AuthorsProject(Project):
    @classmethod
    def new(cls, root):
        run(MOONRISE, "new", root)
        return cls(root)

    @classmethod
    def of(cls, root, game, **pages):
        """The least that makes a project: a name, a `game.py` and a page."""
        project = cls(root)
        project.write("mkdocs.yml", "site_name: Coins\nplugins: [moonrise]\n")
        project.write("game.py", game)
        for name, text in {"index": "# Coins\n\nCall it.\n", **pages}.items():
            project.write(f"docs/{name}.md", text)
        return project

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def moonrise(self, *words, check=True, **env):
        return run(MOONRISE, *words, cwd=self.root, check=check, **env)

    def refusal(self, *words, **env):
        done = self.moonrise(*words, check=False, **env)
        assert done.returncode == 1, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr


def lantern():
    """The starter, built by plain `mkdocs`, beside modules that share names with Moonrise's."""

    def make(folder):
        project = AuthorsProject.new(folder / "lantern")
        project.edit("mkdocs.yml", "site_author: .*", "site_author: The Lamp & Ladder Press")
        for name in ("rules", "macros", "main"):
            project.write(f"{name}.py", f"raise SystemExit('{name}.py is the author’s own')\n")
        build(project, project.root, LANTERN_URL)

    return AuthorsProject(built_once("lantern", make) / "lantern")
