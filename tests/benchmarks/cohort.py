"""The distribution of successes against Icepool's, in CPython, with caches cold."""

from functools import partial

from rules.core.work import finish
from rules.relics.growth import USUAL
from rules.relics.numbers import NUMBERS
from rules.relics.odds import distribution
from tests.benchmarks import peer
from tests.benchmarks.measure import interleaved, peer_arguments, report, seconds

AGONIES = (3, 2, 1)


def _ours(dice):
    distribution._remembered.clear()
    return finish(distribution.spreading(NUMBERS, dice, AGONIES, USUAL)).chances()


def run(_bench):
    for dice, target in ((5, 10), (15, 500)):
        theirs = partial(peer.distribution, *peer_arguments(dice, AGONIES))
        die = theirs()
        assert _ours(dice) == {total: die.probability(total) for total in die.outcomes()}
        # A run this short is repeated, so that the timer does not decide it.
        ours, peers = interleaved(
            9,
            lambda dice=dice: seconds(lambda: [_ours(dice) for _ in range(20)]) / 20,
            partial(seconds, theirs),
        )
        found = f"{peers / ours:,.0f}× ({ours * 1e3:.2f} ms against {peers * 1e3:,.1f} ms)"
        report(f"Cohort distribution, {dice} dice", found, f"≥ {target}×", peers / ours >= target)
