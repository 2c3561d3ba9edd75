"""The best order and stakes for passing some goals in one downtime."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.work import Work
from rules.relics.growth import Readings, may_retry, successes_needed, supply_lost_on_failure
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance
from rules.relics.records import Goal


class Task(NamedTuple):
    """A goal that is still to be passed."""

    # Its place among the plan's goals.
    place: int
    # The resources or Relics left for it. A goal that takes none always has one.
    supplies: int
    failed: bool = False


class Position(NamedTuple):
    pool: int
    agony: int
    tasks: tuple[Task, ...]


class Move(NamedTuple):
    place: int
    stake: int
    # Of this one test.
    chance: Fraction
    after_pass: Position
    after_failure: Position


class Plan(NamedTuple):
    # Of passing every task.
    chance: Fraction
    dice_left: Fraction
    # None when every task is passed, or when that can no longer happen.
    move: Move | None = None


class Planner:
    """With `all_in`, it always stakes the most that it can, and only chooses the order."""

    def __init__(
        self,
        n: Numbers,
        goals: Sequence[Goal],
        readings: Readings,
        ethos: str = "same",
        *,
        all_in: bool = False,
    ) -> None:
        self.n = n
        self.goals = goals
        self.readings = readings
        self.ethos = ethos
        self.all_in = all_in
        self._plans: dict[Position, Plan] = {}
        self._chances: dict[tuple[int, int, int], Fraction] = {}

    def start(self, pool: int, agony: int, supplies: int, failed: bool = False) -> Position:
        """With `failed`, the first goal has already failed in this downtime."""
        tasks = (
            Task(place, supplies if goal.uses_supply else 1, failed and place == 0)
            for place, goal in enumerate(self.goals)
        )
        return Position(pool, agony, tuple(tasks))

    def best(self, position: Position) -> Work[Plan]:
        """The likeliest plan; among equals, the one that leaves most dice."""
        if position not in self._plans:
            stop = Plan(Fraction(not position.tasks), Fraction(position.pool))
            options = yield from self.options(position)
            self._plans[position] = max(options, key=lambda plan: plan[:2], default=stop)
            yield
        return self._plans[position]

    def options(self, position: Position) -> Work[list[Plan]]:
        """The best plan behind each first move that leaves any hope."""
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

    def steps(self, start: Position) -> Work[dict[Position, Move]]:
        """The move at each position that the best plan can come to, earliest first."""
        steps: dict[Position, Move] = {}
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
        """The chance that the best plan has passed everything after each test, up to `tests`."""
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

    def _is_open(self, task: Task, pool: int) -> bool:
        needed = successes_needed(self.n, self.goals[task.place], self.ethos)
        return task.supplies > 0 and (not task.failed or may_retry(needed, pool))

    def _moves(self, position: Position) -> Work[list[Move]]:
        n, (pool, agony, tasks) = self.n, position
        # A pool never grows, so a task that is shut now stays shut.
        if pool < n.min_stake * len(tasks) or not all(self._is_open(t, pool) for t in tasks):
            return []
        most = min(n.max_stake, pool)
        moves = []
        for task in tasks:
            goal = self.goals[task.place]
            others = tuple(other for other in tasks if other != task)
            supplies = task.supplies - supply_lost_on_failure(goal, self.readings)
            again = tuple(sorted((*others, Task(task.place, supplies, failed=True))))
            eased = agony - (goal.kind.removes_agony)
            for stake in range(most if self.all_in else n.min_stake, most + 1):
                key = (task.place, stake, agony)
                if key not in self._chances:
                    test = pass_chance(n, goal, stake, agony, self.readings, self.ethos)
                    self._chances[key] = yield from test
                if self._chances[key]:
                    passed = Position(pool - stake, eased, others)
                    failed = Position(pool - stake + n.refund, agony, again)
                    moves.append(Move(task.place, stake, self._chances[key], passed, failed))
        return moves
