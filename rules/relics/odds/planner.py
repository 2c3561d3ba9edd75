"""The best order and stakes for passing some goals in one downtime."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.growth import (
    Readings,
    may_retry,
    prerequisites,
    successes_needed,
    supply_lost_on_failure,
)
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance
from rules.relics.records import Goal


class Task(NamedTuple):
    """A goal that is still to be passed."""

    place: int
    failed: bool = False


class Position(NamedTuple):
    pool: int
    agony: int
    tasks: tuple[Task, ...]
    # `stock` is the resources and Relics held. Each has the bit of every task that it can pay for.
    stock: tuple[int, ...]

    def suiting(self, place: int) -> list[int]:
        """Returns the things that can pay for a task."""
        return [thing for thing in self.stock if thing >> place & 1]


class PlannedTest(NamedTuple):
    place: int
    stake: int
    # `chance` is that of this one test.
    chance: Fraction
    after_pass: Position
    after_failure: Position
    # `paid_with` is an entry of `Position.stock`, or 0.
    paid_with: int


class Plan(NamedTuple):
    # `chance` is that of passing every task.
    chance: Fraction
    dice_left: Fraction
    # There is no `move` when every task is passed, or when that can no longer happen.
    move: PlannedTest | None = None


def _without(stock: tuple[int, ...], thing: int) -> tuple[int, ...]:
    if not thing:
        return stock
    at = stock.index(thing)
    return stock[:at] + stock[at + 1 :]


def _once_passed(stock: tuple[int, ...], place: int) -> tuple[int, ...]:
    """Things that differed only in suiting this task are now alike."""
    others = ~(1 << place)
    return tuple(sorted([thing & others for thing in stock if thing & others]))


def _worth_spending(suiting: list[int]) -> list[int]:
    """A thing is never worth spending while there is one that suits only some of its tasks."""
    kinds = sorted(set(suiting))
    return [a for a in kinds if not any(b != a and a & b == b for b in kinds)]


class Planner:
    """Finds the `best` plan from a position, which `start` or `start_holding` makes.

    With `all_in`, it always stakes the most that it can, and only chooses the order. With
    `in_steps`, a goal waits for any other that gives it something to work on.
    """

    def __init__(
        self,
        n: Numbers,
        goals: Sequence[Goal],
        readings: Readings,
        ethos: str = "same",
        *,
        all_in: bool = False,
        in_steps: bool = False,
    ) -> None:
        self.n = n
        self.goals = goals
        self.readings = readings
        self.ethos = ethos
        self.all_in = all_in
        self.waits_for = prerequisites(n, goals) if in_steps else {}
        self._plans: dict[Position, Plan] = {}
        self._chances: dict[tuple[int, int, int], Fraction] = {}

    def start(self, pool: int, agony: int, supplies: int, failed: bool = False) -> Position:
        """Each goal that uses up resources or Relics has `supplies` of its own."""
        costly = [place for place, goal in enumerate(self.goals) if goal.uses_supply]
        held = [(place,) for place in costly for _ in range(supplies)]
        return self.start_holding(pool, agony, held, failed)

    def start_holding(
        self, pool: int, agony: int, held: Iterable[Iterable[int]], failed: bool = False
    ) -> Position:
        """Each thing `held` lists the places of the goals that it can pay for.

        With `failed`, the first goal has already failed in this downtime.
        """
        tasks = tuple(Task(place, failed and place == 0) for place in range(len(self.goals)))
        stock = sorted(sum(1 << place for place in set(places)) for places in held)
        return Position(pool, agony, tasks, tuple(filter(None, stock)))

    def unpaid(self, position: Position) -> list[int]:
        """Counts the tasks that need a further resource or Relic, for each to have one try."""

        def fewest(places: list[int], stock: tuple[int, ...]) -> list[int]:
            if not places:
                return []
            first, *rest = places
            suiting = _worth_spending(position._replace(stock=stock).suiting(first))
            ways = [fewest(rest, _without(stock, thing)) for thing in suiting]
            return min(ways, key=len) if ways else [first, *fewest(rest, stock)]

        costly = [task.place for task in position.tasks if self.goals[task.place].uses_supply]
        return fewest(costly, position.stock)

    def best(self, position: Position) -> Work[Plan]:
        """Returns the likeliest plan; among equals, the one that leaves most dice."""
        if position not in self._plans:
            stop = Plan(Fraction(not position.tasks), Fraction(position.pool))
            options = yield from self.options(position)
            self._plans[position] = max(options, key=lambda plan: plan[:2], default=stop)
            yield
        return self._plans[position]

    def options(self, position: Position) -> Work[list[Plan]]:
        """Returns the best plan behind each first move that leaves any hope."""
        plans = []
        for move in (yield from self._moves(position)):
            won = yield from self.best(move.after_pass)
            if not won.chance:
                continue
            # Where the refund covers the stake, a failure may change nothing: try until it passes.
            free = move.after_failure == position or move.chance == 1
            lost = won if free else (yield from self.best(move.after_failure))
            chance = lost.chance + move.chance * (won.chance - lost.chance)
            dice_left = lost.dice_left + move.chance * (won.dice_left - lost.dice_left)
            plans.append(Plan(chance, dice_left, move))
        return plans

    def steps(self, start: Position) -> Work[dict[Position, PlannedTest]]:
        """Returns the move at each position that the best plan can come to, earliest first."""
        steps: dict[Position, PlannedTest] = {}
        reached = [start]
        for position in reached:
            move = (yield from self.best(position)).move
            if move and position not in steps:
                steps[position] = move
                if move.chance < 1:
                    reached.append(move.after_failure)
                reached.append(move.after_pass)
        return steps

    def progress(self, start: Position, tests: int) -> Work[list[Fraction]]:
        """Returns the best plan's chance of being done after each test, up to `tests`."""
        steps = yield from self.steps(start)
        standing, done, progress = {start: Fraction(1)}, Fraction(0), []
        for _ in range(tests):
            before, standing = standing, defaultdict(Fraction)
            for position in before.keys() & steps.keys():
                move = steps[position]
                standing[move.after_pass] += before[position] * move.chance
                standing[move.after_failure] += before[position] * (1 - move.chance)
            done += sum(chance for position, chance in standing.items() if not position.tasks)
            progress.append(done)
        return progress

    def _is_open(self, task: Task, position: Position) -> bool:
        goal = self.goals[task.place]
        if goal.uses_supply and not position.suiting(task.place):
            return False
        needed = successes_needed(self.n, goal, self.ethos)
        return not task.failed or may_retry(needed, position.pool)

    def _moves(self, position: Position) -> Work[list[PlannedTest]]:
        n, (pool, agony, tasks, stock) = self.n, position
        # A pool never grows, so a task that is shut now stays shut.
        if pool < n.min_stake * len(tasks) or not all(self._is_open(t, position) for t in tasks):
            return []
        most = min(n.max_stake, pool)
        moves = []
        for task in tasks:
            place, goal = task.place, self.goals[task.place]
            if any(other.place == self.waits_for.get(place) for other in tasks):
                continue
            others = tuple(other for other in tasks if other != task)
            again = tuple(sorted((*others, Task(place, failed=True))))
            eased = agony - 1 if goal.kind.removes_agony else agony
            for thing in _worth_spending(position.suiting(place)) if goal.uses_supply else [0]:
                spent = _without(stock, thing)
                after_pass = _once_passed(spent, place)
                after_failure = spent if supply_lost_on_failure(goal, self.readings) else stock
                for stake in range(most if self.all_in else n.min_stake, most + 1):
                    key = (place, stake, agony)
                    if key not in self._chances:
                        test = pass_chance(n, goal, stake, agony, self.readings, self.ethos)
                        self._chances[key] = yield from test
                    if chance := self._chances[key]:
                        passed = Position(pool - stake, eased, others, after_pass)
                        failed = Position(pool - stake + n.refund, agony, again, after_failure)
                        moves.append(PlannedTest(place, stake, chance, passed, failed, thing))
        return moves
