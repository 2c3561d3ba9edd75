"""Under changed numbers, a question within every input's limits can still be far too large."""

from time import perf_counter
from typing import TypeVar

from rules.core.errors import RuleError
from rules.core.work import Work

T = TypeVar("T")

MOST_SECONDS = 6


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
