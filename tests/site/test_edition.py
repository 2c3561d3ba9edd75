"""Which rules a returning reader is told have changed."""

import re

import pytest

from macros import game_numbers
from macros.cli import diff
from macros.finish.offline import edition_of
from macros.finish.open_data import export


@pytest.mark.parametrize(
    ("setting", "rule_id"),
    [("relics.bands.3.lowest=4", "power-3"), ("ascension.own_boost_cost=2", "boosting")],
)
def test_every_rule_that_the_diff_names_is_told(setting, rule_id):
    before = edition_of(export())
    after = edition_of(export("https://example.org/", game_numbers.what_if([setting])))
    told = {each for each in after if after[each] != before[each]}
    named = set(re.findall(r"(?m)^Changed ([\w-]+):", diff.run(None, [setting])))
    assert rule_id in named
    assert named <= told
    assert len(told) < len(after) / 2
