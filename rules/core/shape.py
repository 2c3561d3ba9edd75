"""Stored JSON, checked against its own type, so that a shape is declared once.

A shape is `str`, `int` (not negative), `bool`, `Any`, a `Literal`, `list[X]`, `dict[str, X]`,
`X | None`, a TypedDict, a union of TypedDicts told apart by `kind`, or any of these `Annotated`
with a `Within`.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NoReturn,
    NotRequired,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from rules.core.errors import RuleError, quoted
from rules.core.wording import listed

T = TypeVar("T")
_Check: TypeAlias = Callable[[Any, str], None]

# The largest whole number that a browser keeps exactly.
LARGEST = 2**53 - 1
_TYPE_NAMES = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


class Within(NamedTuple):
    """Bounds on a number, or on the length of a text or a list."""

    low: int
    high: int


Signed: TypeAlias = Annotated[int, Within(-LARGEST, LARGEST)]


def misshapen(place: str, expected: str) -> NoReturn:
    raise RuleError(f"{place} should be {expected}.")


def _of_type(kind: type) -> _Check:
    def check(value: Any, place: str) -> None:
        if type(value) is not kind:
            misshapen(place, _TYPE_NAMES[kind])

    return check


def _number(low: int, high: int) -> _Check:
    def check(value: Any, place: str) -> None:
        if type(value) is not int or not low <= value <= high:
            misshapen(place, "a whole number" + (f" from {low} to {high}" * (high < LARGEST)))

    return check


def _sized(inner: _Check, low: int, high: int) -> _Check:
    def check(value: Any, place: str) -> None:
        inner(value, place)
        if not low <= len(value) <= high:
            misshapen(place, f"{low} to {high} long")

    return check


def _one_of(allowed: tuple[Any, ...]) -> _Check:
    def check(value: Any, place: str) -> None:
        if not any(type(value) is type(each) and value == each for each in allowed):
            misshapen(place, listed(map(quoted, allowed), "or"))

    return check


def _each(kind: type, inner: _Check) -> _Check:
    whole = _of_type(kind)

    def check(value: Any, place: str) -> None:
        whole(value, place)
        for key, entry in value.items() if kind is dict else enumerate(value):
            inner(entry, f"{place}.{key}" if kind is dict else f"{place}[{key}]")

    return check


def _record(shape: Any) -> _Check:
    whole = _of_type(dict)
    parts = {key: _checker(inner) for key, inner in shape.__annotations__.items()}

    def check(value: Any, place: str) -> None:
        whole(value, place)
        for key, part in parts.items():
            if key in value:
                part(value[key], f"{place}.{key}")
            elif key in shape.__required_keys__:
                raise RuleError(f"{place} lacks {quoted(key)}.")

    return check


def _either(shapes: tuple[Any, ...]) -> _Check:
    if NoneType in shapes:
        rest = tuple(shape for shape in shapes if shape is not NoneType)
        given = _either(rest) if rest[1:] else _checker(rest[0])
        return lambda value, place: None if value is None else given(value, place)
    by_kind = {get_args(shape.__annotations__["kind"])[0]: _checker(shape) for shape in shapes}
    whole, known = _of_type(dict), _one_of(tuple(by_kind))

    def check(value: Any, place: str) -> None:
        whole(value, place)
        known(value.get("kind"), f"{place}.kind")
        by_kind[value["kind"]](value, place)

    return check


@cache
def _checker(shape: Any) -> _Check:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _number(*parts[1]) if parts[0] is int else _sized(_checker(parts[0]), *parts[1])
    if origin is NotRequired:
        return _checker(parts[0])
    if origin is Literal:
        return _one_of(parts)
    if origin in (list, dict):
        return _each(origin, _checker(parts[-1]))
    if origin in (Union, UnionType):
        return _either(parts)
    if is_typeddict(shape):
        return _record(shape)
    if shape is Any:
        return lambda value, place: None
    return _number(0, LARGEST) if shape is int else _of_type(shape)


def check_shape(value: object, shape: Any, place: str) -> None:
    """Raises RuleError, naming the place where the value does not fit."""
    _checker(shape)(value, place)


def _least(shape: Any) -> Any:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return max(parts[1].low, 0) if parts[0] is int else _least(parts[0])
    if origin is Literal:
        return parts[0]
    if origin in (Union, UnionType):
        return None
    if is_typeddict(shape):
        needed = shape.__required_keys__
        return {key: _least(part) for key, part in shape.__annotations__.items() if key in needed}
    return (origin or shape)()


def blank(shape: type[T]) -> T:
    """The emptiest value of a shape. A Literal starts as its first value."""
    return cast(T, _least(shape))
