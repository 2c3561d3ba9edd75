"""What best play leads to: the final total, and whether the die Ascends."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rules.ascension.die import Stage
from rules.ascension.odds.best_play import BestPlay, Throw
from rules.core.work import Work

# A flow weighs the boosts left, for each throw and whether an Ascension was offered before it.
Flow: TypeAlias = defaultdict[tuple[Throw, bool], Counter[int]]


class Outcomes(NamedTuple):
    # `totals` holds the chance of each final total below the ceiling that was asked for.
    totals: dict[int, Fraction]
    mean: Fraction
    # `offered` is the chance of at least one offer to Ascend, or at the top rank to sacrifice.
    offered: Fraction
    ascended: Fraction


class _Tally:
    def __init__(self, play: BestPlay) -> None:
        self.play = play
        self.totals: Counter[int] = Counter()
        self.rerolls: Flow = defaultdict(Counter)
        self.offered = self.ascended = 0

    def throw(self, throw: Throw, offered: bool, weights: Counter[int], onward: Flow) -> None:
        play = self.play
        best, ways, sequels = play.prospects(throw).best, play.ways(throw), play.sequels(throw)
        outcomes, so_far = sum(ways), play.terms.dc - throw.needed
        maximums: Counter[int] = Counter()
        failures: Counter[int] = Counter()
        for budget, weight in weights.items():
            share = weight // outcomes
            for face, count in enumerate(ways, 1):
                kept = best(face, budget)[1]
                if kept == throw.die.sides:
                    maximums[budget - kept + face] += share * count
                elif kept < throw.needed and throw.second_wind:
                    failures[budget] += share * count
                else:
                    self.totals[so_far + kept] += share * count
        if failures:
            self.rerolls[play.reroll(throw), offered].update(failures)
        offers = throw.stage is Stage.SECOND
        if offers and not offered:
            self.offered += maximums.total()
        for budget, weight in maximums.items():
            sequel = play.choose(sequels, budget)
            if throw.die == play.terms.die != sequel.die:
                self.ascended += weight
            onward[sequel, offered or offers][budget] += weight


def _endless_mean(ways: tuple[int, ...]) -> Fraction:
    """Returns the mean of a die that explodes without end: a geometric series, summed."""
    return Fraction(sum(face * count for face, count in enumerate(ways, 1)), sum(ways[:-1]))


def outcomes_of(play: BestPlay, ceiling: int = 0) -> Work[Outcomes]:
    """Follow a solved check forward. Nothing is spent once it has passed."""
    horizon = max(ceiling, play.terms.dc)
    scale = play.denominator(horizon)
    tally, beyond = _Tally(play), Fraction(0)
    flow: Flow = defaultdict(Counter, {(play.opening, False): Counter({play.budget: scale})})
    while flow:
        onward: Flow = defaultdict(Counter)
        for (throw, offered), weights in flow.items():
            so_far = play.terms.dc - throw.needed
            if throw.stage is Stage.LATER and so_far >= horizon:
                beyond += weights.total() * (so_far + _endless_mean(play.ways(throw)))
            else:
                tally.throw(throw, offered, weights, onward)
                yield
        flow = onward
        if not flow:
            flow, tally.rerolls = tally.rerolls, defaultdict(Counter)
    return Outcomes(
        totals={total: Fraction(tally.totals[total], scale) for total in range(1, ceiling)},
        mean=(beyond + sum(total * weight for total, weight in tally.totals.items())) / scale,
        offered=Fraction(tally.offered, scale),
        ascended=Fraction(tally.ascended, scale),
    )
