"""A tool's races, under Node with fakes: no browser, and no Python on the other side."""

import re
from pathlib import Path

from tests.support.project import run

RACES = Path(__file__).with_name("progress_races.mjs")


def test_every_race_ends_as_it_should():
    report = run("node", "--test-reporter=tap", RACES).stdout
    assert f"# pass {len(re.findall(r'(?m)^race', RACES.read_text()))}\n" in report
