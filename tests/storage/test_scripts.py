"""The store, Undo and a tool's races, under Node: no browser, and no Python on the other side."""

import re
from pathlib import Path

import pytest

from tests.support.project import run


@pytest.mark.parametrize("name", ["progress_races", "two_tables", "upgrade"])
def test_under_node(name):
    script = Path(__file__).with_name(f"{name}.mjs")
    report = run("node", "--test-reporter=tap", script).stdout
    declared = len(re.findall(r"(?m)^ *(race|test)\(", script.read_text("utf-8")))
    assert int(re.search(r"# pass (\d+)", report)[1]) >= declared > 0
