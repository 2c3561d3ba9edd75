"""Refusing numbers that would make a rule false."""

from collections.abc import Iterable

from rules.core.errors import RulebookError


class Unsound(RulebookError):
    """`names` are the numbers, or the ids of the rows, whose lines an author should look at."""

    def __init__(self, rule: str, lack: str, names: Iterable[str]) -> None:
        super().__init__(f"Rule {rule!r} needs {lack}.")
        self.rule = rule
        self.lack = lack
        self.names = tuple(names)


def need(sound: object, rule: str, lack: str, *names: str) -> None:
    if not sound:
        raise Unsound(rule, lack, names)


def is_whole(value: object, least: int | None = None) -> bool:
    return type(value) is int and (least is None or value >= least)


def need_whole(numbers: object, rule: str, **least: int | None) -> None:
    """Each keyword is a number, with the least that it may be."""
    for name, low in least.items():
        lack = f"{name} to be a whole number" + ("" if low is None else f", {low} or more")
        need(is_whole(getattr(numbers, name), low), rule, lack, name)


def need_rows(numbers: object, rule: str, name: str, row: type) -> None:
    rows = getattr(numbers, name)
    sound = type(rows) is tuple and rows and all(type(each) is row for each in rows)
    what = {int: "whole number", str: "name"}.get(row, row.__name__)
    need(sound, rule, f"{name} to list at least one {what}, with a comma after each", name)


def rises(values: Iterable[int]) -> bool:
    given = list(values)
    return given == sorted(set(given))
