"""The exact chance of a check under best play.

A check goes on only from a maximum, so few distances to the DC ever arise, and a check that has
met its DC needs no more throws to judge. That leaves a short chain of throws, each scored for
every budget at once.

A score is one integer. Its high part is the chance of passing and its low part the Arete expected
to be left, both over a common denominator. Comparing scores therefore prefers the better chance
and then the smaller spend, and no fraction is reduced until the end.
"""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from rules.ascension.die import Die, ExtraDice, Stage, dice_thrown, risen, ways_to_keep
from rules.ascension.numbers import Numbers
from rules.core.work import Work


class Terms(NamedTuple):
    """A check against one DC, already lowered."""

    die: Die
    dc: int
    starlight: ExtraDice = ""
    arete: int = 0
    ally_arete: int = 0
    second_wind: bool = False
    ascend: str = "always"
    planned: bool = False

    @property
    def takes_half(self) -> bool:
        return self.planned and self.dc <= self.die.half


class Throw(NamedTuple):
    """A throw about to be made, `needed` short of the DC."""

    die: Die
    stage: Stage
    needed: int
    second_wind: bool


class Prospects(NamedTuple):
    """The scores of the three ways that a throw can end, by the boosts left."""

    sides: int
    needed: int
    passed: list[int]
    failed: list[int]
    exploded: list[int]

    def best(self, face: int, budget: int) -> tuple[int, int]:
        """Returns the best score open to this face, and the face to boost it to."""
        if face == self.sides:
            return self.exploded[budget], face
        if face >= self.needed:
            return self.passed[budget], face
        # Any other boost either changes nothing or pays for more than a pass.
        goal = min(self.needed, self.sides)
        if goal - face <= budget:
            boosted = (self.exploded if goal == self.sides else self.passed)[budget - goal + face]
            if boosted > self.failed[budget]:
                return boosted, goal
        return self.failed[budget], face


class BestPlay:
    """The scores of a check's throws. A budget counts boosts of +1, whoever pays for them."""

    def __init__(self, n: Numbers, terms: Terms) -> None:
        self.n = n
        self.terms = terms
        self.opening = Throw(terms.die, Stage.OPENING, terms.dc, terms.second_wind)
        from_ally = terms.ally_arete // n.ally_boost_cost
        self.budget = terms.arete // n.own_boost_cost + from_ally
        # One's own Arete is spent first, so the last boosts left are the ally's.
        self._motes = [
            min(left, from_ally) * n.ally_boost_cost + max(left - from_ally, 0) * n.own_boost_cost
            for left in range(self.budget + 1)
        ]
        self._scale = self.denominator(terms.dc)
        self._high_part = self._scale * (self._motes[-1] + 1)
        self._failed = [self._scale * motes for motes in self._motes]
        self._passed = [self._scale * self._high_part + score for score in self._failed]
        self._scores: dict[Throw, list[int]] = {}

    def denominator(self, total: int) -> int:
        """Returns a multiple of the denominator of every run of throws up to this total."""
        die, tries = self.terms.die, 2 if self.terms.second_wind else 1
        dice = [die]
        for _ in range(tries):
            dice.append(risen(self.n, dice[-1]) or dice[-1])
        outcomes = lcm(*(sum(self.ways(self.opening._replace(die=each))) for each in dice))
        return int(outcomes ** (tries * (total // die.sides + Stage.LATER)))

    def ways(self, throw: Throw) -> tuple[int, ...]:
        count = dice_thrown(self.n, throw.die, throw.stage, self.terms.starlight)
        return ways_to_keep(throw.die.sides, count)

    def reroll(self, throw: Throw) -> Throw:
        return Throw(throw.die, Stage.OPENING, self.terms.dc, False)

    def sequels(self, throw: Throw) -> list[Throw]:
        """Returns the throws that may follow a maximum, an Ascension first."""
        needed = throw.needed - throw.die.sides
        same = Throw(throw.die, Stage.after(throw.stage + 1), needed, throw.second_wind)
        higher = risen(self.n, throw.die) if throw.stage is Stage.SECOND else None
        if higher is None or self.terms.ascend == "never":
            return [same]
        return [same._replace(die=higher), *([same] if self.terms.ascend == "best" else [])]

    def choose(self, sequels: list[Throw], budget: int) -> Throw:
        """Decline an Ascension only for a better chance."""
        if len(sequels) == 1:
            return sequels[0]
        return max(sequels, key=lambda throw: self.scores(throw)[budget] // self._high_part)

    def scores(self, throw: Throw) -> list[int]:
        return self._passed if throw.needed <= 0 else self._scores[throw]

    def prospects(self, throw: Throw) -> Prospects:
        sequels = self.sequels(throw)
        exploded = [self.scores(self.choose(sequels, b))[b] for b in range(self.budget + 1)]
        rerolls = throw.second_wind and throw.needed > 0
        failed = self.scores(self.reroll(throw)) if rerolls else self._failed
        return Prospects(throw.die.sides, throw.needed, self._passed, failed, exploded)

    def solve(self, start: Throw) -> Work[None]:
        """Score `start` and every throw that can follow it."""
        found, waiting = set(), [start]
        while waiting:
            throw = waiting.pop()
            if throw.needed > 0 and throw not in found and throw not in self._scores:
                found.add(throw)
                waiting += self.sequels(throw)
                if throw.second_wind:
                    waiting.append(self.reroll(throw))
        for throw in sorted(found, key=lambda each: (each.second_wind, each.needed)):
            best, ways = self.prospects(throw).best, self.ways(throw)
            outcomes = sum(ways)
            self._scores[throw] = [
                sum(count * best(face, budget)[0] for face, count in enumerate(ways, 1)) // outcomes
                for budget in range(self.budget + 1)
            ]
            yield

    def chance_in(self, score: int) -> Fraction:
        return Fraction(score // self._high_part, self._scale)

    def chance(self, budget: int | None = None) -> Fraction:
        """Returns the chance of the whole check, with all of its budget or a part."""
        return self.chance_in(self.scores(self.opening)[self.budget if budget is None else budget])

    def arete_spent(self) -> Fraction:
        """Returns the motes expected to be spent, one's own and the ally's together."""
        left = self.scores(self.opening)[self.budget] % self._high_part
        return self._motes[-1] - Fraction(left, self._scale)


def best_play(n: Numbers, terms: Terms) -> Work[BestPlay]:
    play = BestPlay(n, terms)
    yield from play.solve(play.opening)
    return play


def pass_chance(n: Numbers, terms: Terms) -> Work[Fraction]:
    if terms.takes_half:
        return Fraction(1)
    return (yield from best_play(n, terms)).chance()


def hardest_dc(n: Numbers, terms: Terms, wanted: Fraction, limit: int) -> Work[int]:
    """Returns the highest DC up to `limit` that passes at least as often as `wanted`."""
    # Any roll meets DC 1. Low DCs are the cheap ones to solve, so the search doubles upward.
    met, missed = 1, limit + 1
    while missed - met > 1:
        dc = min(2 * met, (met + missed) // 2)
        chance = yield from pass_chance(n, terms._replace(dc=dc))
        met, missed = (dc, missed) if chance >= wanted else (met, dc)
    return met
