"""What each option of a waiting choice costs, and the chances that it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.author.chances import chance_of, in_percent
from rules.author.play.replay import Attempt
from rules.author.play.roll_view import changes_in_words
from rules.author.play.state import Chosen, RollInHand, Step
from rules.author.rolls import Roll
from rules.core.odds import Odds
from rules.core.walker import TooMuchWork, walk
from rules.core.wording import decimal
from rules.core.work import finish

_MOST_CHANCES = 3


class Advice(NamedTuple):
    hints: list[str]
    # The place of the best option for the player's aim. Of equals it is the first.
    best: int
    is_better_than_the_rest: bool


def with_option(held: RollInHand, place: int) -> list[Step]:
    return [*held["steps"], Chosen(kind="choice", place=place, label=held["options"][place])]


def _at_stake(roll: Roll, every: Sequence[Odds], aim: int | None) -> list[int]:
    """Gives the aim, unless it is already safe, and the outcomes on which the options differ."""
    differ = [
        result
        for result in range(len(roll.outcomes))
        if len({chance_of(roll, odds, result) for odds in every}) > 1
    ]
    is_safe = aim is None or (differ and all(chance_of(roll, odds, aim) == 1 for odds in every))
    aims = [] if aim is None or is_safe else [aim]
    return sorted(list(dict.fromkeys([*aims, *differ]))[:_MOST_CHANCES])


def advise(attempt: Attempt, held: RollInHand) -> Advice:
    roll, aim = attempt.roll, held["aim"]
    paths = [with_option(held, place) for place in range(len(held["options"]))]
    costs = [changes_in_words(attempt.tried(steps)[1]) for steps in paths]
    try:
        every = [finish(walk(attempt.after(steps))) for steps in paths]
    except TooMuchWork:
        return Advice(costs, 0, False)
    results = _at_stake(roll, every, aim)

    def hint(odds: Odds, cost: str) -> str:
        told = [
            f"{in_percent(odds, chance_of(roll, odds, r))} for {roll.or_better(r)}" for r in results
        ]
        average = "" if roll.outcomes else f"{decimal(odds.best.average, 2)} on average"
        return " · ".join(filter(None, (cost, *told, average)))

    worth = [odds.best.average if aim is None else chance_of(roll, odds, aim) for odds in every]
    most = max(worth)
    return Advice(list(map(hint, every, costs)), worth.index(most), worth.count(most) == 1)
