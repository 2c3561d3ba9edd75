"""Long computations, written as generators that yield wherever they can be put aside.

The browser's worker runs one a slice at a time, so that a roll or a newer question goes first.
"""

from collections.abc import Generator
from time import perf_counter
from typing import TypeAlias, TypeVar

from rules.core.errors import RuleError

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]

# Under changed numbers, a question within every input's limits can still be far too large.
MOST_SECONDS = 6


def as_work(result: T | Work[T]) -> Work[T]:
    """Let quick functions return their result, and slow ones yield on the way to it."""
    if isinstance(result, Generator):
        finished: T = yield from result
        return finished
    return result


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def within_time_limit(work: Work[T]) -> Work[T]:
    """Only its own slices count, so neither other work nor a sleeping tab uses its time."""
    spent = 0.0
    while spent < MOST_SECONDS:
        started = perf_counter()
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        spent += perf_counter() - started
        yield
    work.close()
    raise RuleError(
        "Under these numbers, this would take too long to work out exactly. Ask for less at once."
    )
