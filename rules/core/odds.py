"""The chances of a roll's results, as the walker finds them."""

from bisect import bisect_left
from fractions import Fraction
from typing import NamedTuple

# This input of a roll's calculator names the result that a chance is for.
OUTCOME = "outcome"


class Play(NamedTuple):
    """What comes of one way of choosing. Each number is out of `of`."""

    # The results that were found, worst first, and the ways to get each or better.
    results: list[int]
    or_better: list[int]
    # The sum of the results of all the ways.
    total: int
    of: int

    def at_least(self, result: int) -> Fraction:
        place = bisect_left(self.results, result)
        return Fraction(self.or_better[place] if place < len(self.results) else 0, self.of)

    @property
    def average(self) -> Fraction:
        return Fraction(self.total, self.of)


class Odds(NamedTuple):
    """Each figure in `best` has its own best choices, so their differences are not chances."""

    best: Play
    # With the first option always taken.
    first: Play
    # The first option of each choice that can come up.
    first_options: frozenset[str]
    # Otherwise dice went on without end, and each chance is short by less than one in a million.
    is_exact: bool

    def exactly(self, result: int) -> Fraction:
        """With the first option always taken."""
        return self.first.at_least(result) - self.first.at_least(result + 1)
