"""Exact odds from an ordinary function, by replaying it for each answer that its dice can give.

A replay follows a path of answers. Past the end of that, it takes the likeliest answer to each new
question, and leaves the others as paths for later replays. A pool stays undecided but for what has
been asked of it.

A player who makes a choice has seen every face so far. So if a later question learns anything new
of those dice, the choice is dropped, and made again once for each answer to that question.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import accumulate, islice
from math import lcm
from operator import add
from typing import Any, NamedTuple, TypeAlias

from rules.core.errors import RulebookError, RuleError
from rules.core.odds import Odds, Play
from rules.core.pools import Counting, Pool, PoolAnswer, PoolQuestion, RollDice, Split, check_throw
from rules.core.work import Work

# Work is counted in steps of a replay, so that every machine refuses the same questions.
MOST_WORK = 3_000_000
# The build asks many questions, and leaves any that takes more than this to the browser.
QUICK_WORK = 100_000
_WORK_OF_A_REPLAY = 10
_REPLAYS_IN_A_SLICE = 200
# A roll with more throws than this is taken to have no end, and is followed only so far.
_MOST_THROWS = 32
_LEFT_UNFOLLOWED = 0.999e-6
_NEGLIGIBLE = 1e-15


class TooMuchWork(RuleError):
    def __init__(self) -> None:
        super().__init__("These odds would take too long to work out. Try fewer dice.")


class _Abandoned(BaseException):
    """Ends a replay. It is no Exception, so that a roll's function does not catch it."""


class _Ends:
    """What follows the start of the roll, or one option of a choice."""

    def __init__(self, choice: "_Choice | None") -> None:
        self.choice = choice
        # The ways to end with no further choice, by the result and by what they are out of.
        self.ways: defaultdict[tuple[int, int], int] = defaultdict(int)


class _Place(NamedTuple):
    """A point in a replay: after so many steps of a path, with a chance of `ways` in `of`."""

    path: list[Any]
    steps: int
    ways: int
    of: int
    ends: _Ends


class _Choice:
    """`seen` is what the player knows before the function asks: pools, questions and answers."""

    def __init__(
        self, place: _Place, options: int, seen: tuple[tuple[int, PoolQuestion, PoolAnswer], ...]
    ) -> None:
        self.place = place
        self.options = [_Ends(self) for _ in range(options)]
        self.seen = seen
        self.is_dropped = False


# A path to follow: its chance, negated for the heap; a number to break ties; the parts of its
# `_Place`, in a plain tuple for speed; and its last step.
_Branch: TypeAlias = tuple[float, int, list[Any], int, int, int, _Ends, Any]


def _is_dropped(ends: _Ends) -> bool:
    while ends.choice and not ends.choice.is_dropped:
        ends = ends.choice.place.ends
    return ends.choice is not None


class _Walker(RollDice):
    def __init__(self, most_work: int, *, is_endless: bool) -> None:
        self._work_left = most_work
        self._counting = Counting(self._spend)
        self._start = _Ends(None)
        self._choices: list[_Choice] = []
        self._first_options: set[str] = set()
        # The branches are a stack, until the roll proves endless. Then the likeliest goes first.
        self._branches: list[_Branch] = []
        self._is_endless = is_endless
        self._unfollowed = 0.0
        self._begin([], 1, 1, self._start)

    def _begin(self, path: list[Any], ways: int, of: int, ends: _Ends) -> None:
        self._path, self._ways, self._of, self._ends = path, ways, of, ends
        self._ahead = path[::-1]
        self._throws = 0
        self._pools: list[dict[PoolQuestion, PoolAnswer]] = []
        self._made: list[_Choice] = []

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise TooMuchWork

    def _leave(
        self, path: list[Any], steps: int, ways: int, of: int, ends: _Ends, step: Any
    ) -> None:
        """A branch is paid for as it is found, so that too many are refused early."""
        self._spend(steps + _WORK_OF_A_REPLAY)
        chance = ways / of
        self._unfollowed += chance
        branch = (-chance, self._work_left, path, steps, ways, of, ends, step)
        if self._is_endless:
            heappush(self._branches, branch)
        else:
            self._branches.append(branch)

    def _branch(self, split: Split) -> PoolAnswer:
        """Gives the likeliest answer, and leaves the others for later."""
        path, of, ends = self._path, self._of, self._ends
        each, steps = self._ways // sum([ways for _, ways in split]), len(path)
        if self._throws > _MOST_THROWS and not self._is_endless:
            self._is_endless = True
            heapify(self._branches)
        goes_on = not self._is_endless or self._ways / of > _NEGLIGIBLE
        for answer, ways in split[:-1] if goes_on else split:
            self._leave(path, steps, each * ways, of, ends, answer)
        if not goes_on:
            raise _Abandoned
        answer, ways = split[-1]
        self._ways = each * ways
        path.append(answer)
        return answer

    def _throw(self, count: int, sides: int) -> None:
        check_throw(count, sides)
        # The numbers grow with each throw, and so does the work of using them.
        self._spend(self._throws)
        self._ways *= sides**count
        self._of *= sides**count

    def roll(self, sides: int) -> int:
        self._throws += 1
        if self._ahead:
            face: int = self._ahead.pop()
        else:
            self._throw(1, sides)
            # A 1 goes first and the top face next, so that an exploding die is soon found out.
            face = self._branch([(each % sides + 1, 1) for each in range(1, sides + 1)])
        return face

    def pool(self, count: int, sides: int) -> Pool:
        self._throws += 1
        if not self._ahead:
            self._throw(count, sides)
        ask = partial(self._ask, len(self._pools), count, sides, len(self._made))
        self._pools.append({})
        return Pool(count, ask)

    def _ask(self, pool: int, count: int, sides: int, choices: int, question: PoolQuestion) -> Any:
        """`choices` is how many had been made when the pool was thrown."""
        known = self._pools[pool]
        if question in known:
            return known[question]
        if self._ahead:
            answer = self._ahead.pop()
        else:
            split = self._counting.split(count, sides, known, question)
            if choices < len(self._made) and len(split) > 1:
                self._choose_again(self._made[choices], pool, question, split)
            answer = self._branch(split)
        known[question] = answer
        return answer

    def _offer(self, choice: _Choice, options: range) -> None:
        self._choices.append(choice)
        path, steps, ways, of, _ = choice.place
        for option in options:
            self._leave(path, steps, ways, of, choice.options[option], (choice, option))

    def _choose_again(self, choice: _Choice, pool: int, asked: PoolQuestion, split: Split) -> None:
        choice.is_dropped, options = True, len(choice.options)
        each = choice.place.ways // sum([ways for _, ways in split])
        for answer, ways in split:
            place = choice.place._replace(ways=each * ways)
            self._offer(
                _Choice(place, options, (*choice.seen, (pool, asked, answer))), range(options)
            )
        raise _Abandoned

    def pick(self, question: str, options: Sequence[object]) -> int:
        if self._ahead:
            choice, option = self._ahead.pop()
            for pool, asked, answer in choice.seen:
                self._pools[pool][asked] = answer
        else:
            place = _Place(self._path, len(self._path), self._ways, self._of, self._ends)
            choice, option = _Choice(place, len(options), ()), 0
            self._offer(choice, range(1, len(options)))
            self._first_options.add(str(options[0]))
            self._path.append((choice, option))
            self._ends = choice.options[option]
        self._made.append(choice)
        return int(option)

    def _replay(self, function: Callable[[RollDice], int]) -> None:
        try:
            result = function(self)
        except _Abandoned:
            return
        if self._ahead:
            raise RulebookError("The roll went another way with the same dice and choices.")
        self._ends.ways[result, self._of] += self._ways

    def replays(self, function: Callable[[RollDice], int]) -> Iterator[None]:
        """Yields after each replay."""
        self._replay(function)
        branches = self._branches
        while branches and not (self._is_endless and self._unfollowed < _LEFT_UNFOLLOWED):
            yield
            branch = heappop(branches) if self._is_endless else branches.pop()
            negated_chance, _, path, steps, ways, of, ends, step = branch
            self._unfollowed += negated_chance
            if ends is self._start or not _is_dropped(ends):
                self._begin([*path[:steps], step], ways, of, ends)
                self._replay(function)

    def odds(self) -> Odds:
        choices = [choice for choice in self._choices if not _is_dropped(choice.options[0])]
        every = [self._start, *(ends for choice in choices for ends in choice.options)]
        results = sorted({result for ends in every for result, _ in ends.ways})
        common = lcm(*{of for ends in every for _, of in ends.ways})
        self._spend(len(every) * len(results) // 3)
        places = {result: place for place, result in enumerate(results)}

        def scores(ends: _Ends) -> list[int]:
            """Lists the ways to each result or better, best first, and then the results' sum."""
            exactly, total = [0] * len(results), 0
            for (result, of), ways in ends.ways.items():
                exactly[places[result]] += common // of * ways
                total += common // of * ways * result
            return [*accumulate(reversed(exactly)), total]

        best = {ends: scores(ends) for ends in every}
        first = dict(best)
        # A choice is always found after the one that leads to it.
        for choice in reversed(choices):
            before = choice.place.ends
            best[before] = list(map(add, best[before], map(max, *map(best.pop, choice.options))))
            first[before] = list(map(add, first[before], first.pop(choice.options[0])))
        plays = (
            Play(results, s[self._start][-2::-1], s[self._start][-1], common) for s in (best, first)
        )
        is_exact = all(_is_dropped(branch[6]) for branch in self._branches)
        return Odds(next(plays), next(plays), frozenset(self._first_options), is_exact)


def walk(function: Callable[[RollDice], int], most_work: int = MOST_WORK) -> Work[Odds]:
    """The odds of a function's results, of which higher is better. It may raise TooMuchWork."""
    walker = _Walker(most_work, is_endless=False)
    yield from islice(walker.replays(function), _REPLAYS_IN_A_SLICE, None, _REPLAYS_IN_A_SLICE)
    return walker.odds()


def replay_likeliest(function: Callable[[RollDice], int], most_replays: int) -> None:
    """Plays a function in the likeliest ways that it can go, as far as quick work allows."""
    with suppress(TooMuchWork):
        list(islice(_Walker(QUICK_WORK, is_endless=True).replays(function), most_replays))
