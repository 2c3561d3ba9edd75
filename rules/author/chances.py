"""A roll's odds under one set of numbers, and the words for them that its screens share."""

from fractions import Fraction
from functools import partial

from rules.author.rolls import Given, Roll
from rules.core.blocks import Block, Headline, chance_headline, headline, note
from rules.core.odds import Odds
from rules.core.walker import MOST_WORK, TooMuchWork, walk
from rules.core.wording import decimal, percent
from rules.core.work import Work

NOT_EXACT = "These dice can go on for ever, so less than 1 in a million is left out."
_MOST_REMEMBERED = 256


class Chances:
    """Remembers its answers, since one walk serves every outcome."""

    def __init__(self, roll: Roll, n: object) -> None:
        self.roll = roll
        self._n = n
        # For a question that was refused, the work that proved too little.
        self._found: dict[tuple[object, ...], Odds | int] = {}

    def odds(self, given: Given, most_work: int = MOST_WORK) -> Work[Odds]:
        """`given` may hold more than the roll's inputs."""
        given = {field.name: given[field.name] for field in self.roll.inputs}
        key = tuple(given.values())
        found = self._found.get(key, 0)
        if isinstance(found, int) and found < most_work:
            try:
                found = yield from walk(partial(self.roll.result, self._n, given), most_work)
            except TooMuchWork:
                found = most_work
            if len(self._found) >= _MOST_REMEMBERED:
                self._found.clear()
            self._found[key] = found
        if isinstance(found, int):
            raise TooMuchWork
        return found


def chance_of(roll: Roll, odds: Odds, result: int, *, best: bool = True) -> Fraction:
    """Gives the chance of a result or better, with the best choices or else the first options."""
    # The worst outcome is certain, however much was left unfollowed.
    if roll.outcomes and result == 0:
        return Fraction(1)
    return (odds.best if best else odds.first).at_least(result)


def in_percent(odds: Odds, chance: Fraction) -> str:
    """What was never reached is not impossible, unless every branch was followed."""
    return percent(chance if odds.is_exact else chance or Fraction(1, 10**6))


def first_play(odds: Odds) -> str:
    only, *others = odds.first_options
    return "the first option" if others else f"“{only}”"


def odds_headline(roll: Roll, odds: Odds, aim: int | None) -> Headline:
    terms = ", with the best choices" if odds.first_options else ""
    terms += "" if odds.is_exact else " (not exact)"
    if aim is None:
        return headline(decimal(odds.best.average, 2), f"on average{terms}")
    chance, label = chance_of(roll, odds, aim), f"for {roll.or_better(aim)}{terms}"
    return (
        chance_headline(chance, label)
        if odds.is_exact
        else headline(in_percent(odds, chance), label)
    )


def first_play_note(roll: Roll, odds: Odds, aim: int | None) -> list[Block]:
    if not odds.first_options:
        return []
    if aim is None:
        shown = decimal(odds.first.average, 2)
    else:
        shown = in_percent(odds, chance_of(roll, odds, aim, best=False))
    return [note(f"It is {shown} if you always pick {first_play(odds)}.")]
