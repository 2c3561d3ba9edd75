"""The best play over many sessions, worked backward from the last.

A spot is worth the better of its best test and of saving the dice, and saving is worth the next
session's opening. With `left` sessions to play, every chance and mean is held as a whole number
over `parts ** left`: fractions of hundreds of digits would spend all their time being reduced.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.numbers import Numbers
from rules.relics.odds.downtime import DONE, Downtime, Terms, Test, map_downtime


class Campaign:
    """The chance for every deadline."""

    def __init__(self, downtime: Downtime, income: int) -> None:
        self.downtime = downtime
        self.n, self.terms = downtime.n, downtime.terms
        self.income = income
        self.start = downtime.opening(0, self.terms.pool, income)
        unfinished = downtime.spots[1:]
        # `saved` says where saving at each spot leads.
        self.saved = [DONE, *(downtime.opening(s.stage, s.pool, income) for s in unfinished)]
        # `_worth` holds each spot's chance, by the sessions left.
        self._worth = [[1] + [0] * len(unfinished)]

    def chance(self, sessions: int) -> Work[Fraction]:
        """Returns the chance of passing every goal in time, playing for this deadline."""
        parts = self.downtime.parts
        while len(self._worth) <= sessions:
            later = self._worth[-1]
            worth: list[int] = []
            for spot, saved in zip(self.downtime.spots, self.saved, strict=True):
                best = later[saved] * parts
                for _, ways, rolls, won, lost in spot.tests:
                    tested = worth[lost] + (worth[won] - worth[lost]) * ways // rolls
                    if tested > best:
                        best = tested
                worth.append(best)
            self._worth.append(worth)
            yield
        return Fraction(self._worth[sessions][self.start], parts**sessions)

    def likeliest(self, left: int, spot: int) -> list[Test | None]:
        """Gives the choices that give up no chance, once `chance` has come this far. None saves."""
        worth = self._worth[left]
        best = worth[spot]
        saves = best == self._worth[left - 1][self.saved[spot]] * self.downtime.parts
        choices: list[Test | None] = [None] if saves else []
        # Without hope, any test is a waste.
        for test in self.downtime.spots[spot].tests if best else ():
            gain = (worth[test.won] - worth[test.lost]) * test.ways
            if gain == (best - worth[test.lost]) * test.rolls:
                choices.append(test)
        return choices


def plan_campaign(n: Numbers, terms: Terms, income: int) -> Work[Campaign]:
    return Campaign((yield from map_downtime(n, terms)), income)


class Decision(NamedTuple):
    # These are what the decision and the rest of the campaign burn, on average.
    supplies: int = 0
    dice: int = 0
    # With no `test`, the dice are saved.
    test: Test | None = None


class Course(NamedTuple):
    """The best play for one deadline."""

    campaign: Campaign
    # `sessions` holds, from the first, the choice at every spot that a session can come to.
    sessions: list[dict[int, Decision]]

    def mean_burned(self) -> tuple[Fraction, Fraction]:
        """Returns the mean resources or Relics burned, then the mean dice."""
        whole = self.campaign.downtime.parts ** len(self.sessions)
        supplies, dice, _ = self.sessions[0][self.campaign.start]
        return Fraction(supplies, whole), Fraction(dice, whole)

    def supplies_burned(self) -> Work[dict[int, Fraction]]:
        """Returns the chance of each number of resources or Relics burned, from the fewest up."""
        campaign, downtime = self.campaign, self.campaign.downtime
        standing: dict[int, Counter[int]] = {campaign.start: Counter({0: 1})}
        for choices in self.sessions:
            here: defaultdict[int, Counter[int]] = defaultdict(Counter)
            for spot, by_burned in standing.items():
                here[spot].update({k: share * downtime.parts for k, share in by_burned.items()})
            standing = defaultdict(Counter)
            for spot in sorted(choices, reverse=True):
                test = choices[spot].test
                if test is None:
                    standing[campaign.saved[spot]].update(here[spot])
                    continue
                on_pass, on_failure = downtime.supplies_burned(downtime.spots[spot].stage)
                for burned, share in here[spot].items():
                    passing = share * test.ways // test.rolls
                    here[test.won][burned + on_pass] += passing
                    here[test.lost][burned + on_failure] += share - passing
                yield
        ends = sum(standing.values(), Counter[int]())
        whole, chances = downtime.parts ** len(self.sessions), {}
        for burned in sorted(ends):
            chances[burned] = Fraction(ends[burned], whole)
            yield
        return chances


def _in_reach(campaign: Campaign, sessions: int) -> Work[list[dict[int, list[Test | None]]]]:
    """Returns each session's likeliest choices, at each spot that such choices can lead to."""
    by_session, reached = [], [campaign.start]
    for left in range(sessions, 0, -1):
        choices: dict[int, list[Test | None]] = {}
        for spot in reached:
            if spot not in choices:
                choices[spot] = campaign.likeliest(left, spot)
                reached += [end for test in choices[spot] if test for end in (test.won, test.lost)]
        by_session.append(choices)
        reached = [campaign.saved[spot] for spot in choices if None in choices[spot]]
        yield
    return by_session


def _burned_by(
    downtime: Downtime, stage: int, test: Test, onward: dict[int, Decision], whole: int
) -> Decision:
    on_pass, on_failure = downtime.supplies_burned(stage)
    won, lost, failing = onward[test.won], onward[test.lost], test.rolls - test.ways

    def mean(passed: int, failed: int) -> int:
        return (passed * test.ways + failed * failing) // test.rolls

    return Decision(
        mean(won.supplies + on_pass * whole, lost.supplies + on_failure * whole),
        mean(won.dice, lost.dice - downtime.n.refund * whole) + test.stake * whole,
        test,
    )


def best_course(campaign: Campaign, sessions: int) -> Work[Course]:
    """Finds the likeliest way to play that burns fewest resources, and then fewest dice."""
    yield from campaign.chance(sessions)
    downtime, whole = campaign.downtime, 1
    course: list[dict[int, Decision]] = []
    later: dict[int, Decision] = defaultdict(Decision)
    for likeliest in reversed((yield from _in_reach(campaign, sessions))):
        whole *= downtime.parts
        chosen: dict[int, Decision] = {}
        for spot in sorted(likeliest):
            options = []
            for test in likeliest[spot]:
                if test:
                    stage = downtime.spots[spot].stage
                    options.append(_burned_by(downtime, stage, test, chosen, whole))
                else:
                    supplies, dice, _ = later[campaign.saved[spot]]
                    options.append(Decision(supplies * downtime.parts, dice * downtime.parts))
            chosen[spot] = min(options, key=lambda option: option[:2])
        course.insert(0, chosen)
        later = chosen
        yield
    return Course(campaign, course)
