"""Run these with `python -m unittest`."""

import unittest
from fractions import Fraction

from moonrise import load_games

games = load_games()


def chance(**inputs):
    return Fraction(games.ask("venture-odds", inputs)["chance"])


class Venture(unittest.TestCase):
    def test_one_die_is_never_clear_without_oil(self):
        self.assertEqual(chance(pool=1, oil=0, outcome="Clear"), 0)

    def test_every_extra_die_helps(self):
        for pool in (1, 2, 3):
            self.assertLess(
                chance(pool=pool, oil=0, outcome="Muddy"),
                chance(pool=pool + 1, oil=0, outcome="Muddy"),
            )
