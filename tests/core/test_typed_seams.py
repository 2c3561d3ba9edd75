"""Mistakes at the seams between the core and a game fail strict mypy."""

import ast
import re
import shutil
import sys

import pytest

from tests.support.project import ROOT, run

# A file, what it has, and a mistake to plant in its place.
MISTAKES = [
    ("core/play/card_page.py", 'character["cards"]', 'character["crds"]'),
    ("core/play/tool.py", "request.seen", 'request["sean"]'),
    ("relics/calculators/growth_odds.py", "values.read(DICE)", 'values["xdice"]'),
    ("relics/__init__.py", "import build_lesson", "import build_leson"),
    ("relics/kinds.py", '"add_tactic",\n    writes', '"add_trait",\n    writes'),
]
MOST_ANY = 60


@pytest.mark.release
def test_mypy_catches_each_planted_mistake(tmp_path):
    shutil.copytree(ROOT / "rules", tmp_path / "rules", ignore=shutil.ignore_patterns("__py*"))
    planted = set()
    for name, right, wrong in MISTAKES:
        path = tmp_path / "rules" / name
        before, found, after = path.read_text("utf-8").partition(right)
        assert found, f"{name} no longer has {right}"
        path.write_text(before + wrong + after, "utf-8")
        planted.add((f"rules/{name}", before.count("\n") + 1))
    checked = run(
        sys.executable, "-m", "mypy", "--strict", "-p", "rules", cwd=tmp_path, check=False
    )
    errors = re.findall(r"(?m)^(\S+):(\d+): error", checked.stdout)
    assert planted <= {(name, int(line)) for name, line in errors}
    assert {name for name, _ in errors} == {name for name, _ in planted}


def test_any_is_rare():
    trees = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "rules").rglob("*.py")]
    uses = [node for tree in trees for node in ast.walk(tree) if getattr(node, "id", "") == "Any"]
    assert 0 < len(uses) <= MOST_ANY
