"""Stored JSON, checked against its own type, so that a shape is declared once.

A shape is `str`, `int` (not negative), `bool`, `object` (anything), a `Literal`, `list[X]`,
`dict[str, X]`, `X | None`, a TypedDict, a union of TypedDicts told apart by `kind`, or any of these
`Annotated` with a `Within`.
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
# Neither a type as a value nor JSON that has yet to be checked can be typed any further.
_Shape: TypeAlias = Any
_Unchecked: TypeAlias = Any
_Check: TypeAlias = Callable[[_Unchecked, str], None]

# A browser keeps whole numbers exactly up to this one.
LARGEST = 2**53 - 1
_TYPE_NAMES = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


class Within(NamedTuple):
    """Bounds on a number, or on the length of a text or a list."""

    low: int
    high: int


Signed: TypeAlias = Annotated[int, Within(-LARGEST, LARGEST)]


def _taken_apart(shape: _Shape) -> tuple[_Shape, tuple[_Shape, ...]]:
    return get_origin(shape), get_args(shape)


def misshapen(place: str, expected: str) -> NoReturn:
    raise RuleError(f"{place} should be {expected}.")


def _of_type(kind: type) -> _Check:
    def check(value: _Unchecked, place: str) -> None:
        if type(value) is not kind:
            misshapen(place, _TYPE_NAMES[kind])

    return check


def _number(low: int, high: int) -> _Check:
    def check(value: _Unchecked, place: str) -> None:
        if type(value) is not int or not low <= value <= high:
            misshapen(
                place,
                f"a whole number from {low} to {high}" if high < LARGEST else "a whole number",
            )

    return check


def _sized(inner: _Check, low: int, high: int) -> _Check:
    def check(value: _Unchecked, place: str) -> None:
        inner(value, place)
        if not low <= len(value) <= high:
            misshapen(place, f"{low} to {high} long")

    return check


def _one_of(allowed: tuple[object, ...]) -> _Check:
    def check(value: _Unchecked, place: str) -> None:
        if not any(type(value) is type(each) and value == each for each in allowed):
            misshapen(place, listed(map(quoted, allowed), "or"))

    return check


def _each(kind: type, inner: _Check) -> _Check:
    whole = _of_type(kind)

    def check(value: _Unchecked, place: str) -> None:
        whole(value, place)
        for key, entry in value.items() if kind is dict else enumerate(value):
            inner(entry, f"{place}.{key}" if kind is dict else f"{place}[{key}]")

    return check


def _record(shape: _Shape) -> _Check:
    whole = _of_type(dict)
    parts = {key: _checker(inner) for key, inner in shape.__annotations__.items()}

    def check(value: _Unchecked, place: str) -> None:
        whole(value, place)
        for key, part in parts.items():
            if key in value:
                part(value[key], f"{place}.{key}")
            elif key in shape.__required_keys__:
                raise RuleError(f"{place} lacks {quoted(key)}.")

    return check


def _either(shapes: tuple[_Shape, ...]) -> _Check:
    if NoneType in shapes:
        rest = tuple(shape for shape in shapes if shape is not NoneType)
        given = _either(rest) if rest[1:] else _checker(rest[0])
        return lambda value, place: None if value is None else given(value, place)
    by_kind = {get_args(shape.__annotations__["kind"])[0]: _checker(shape) for shape in shapes}
    whole, known = _of_type(dict), _one_of(tuple(by_kind))

    def check(value: _Unchecked, place: str) -> None:
        whole(value, place)
        known(value.get("kind"), f"{place}.kind")
        by_kind[value["kind"]](value, place)

    return check


@cache
def _checker(shape: _Shape) -> _Check:
    origin, parts = _taken_apart(shape)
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
    if shape in (object, Any):
        return lambda value, place: None
    return _number(0, LARGEST) if shape is int else _of_type(shape)


def check_shape(value: object, shape: _Shape, place: str) -> None:
    """Raises RuleError, naming the place where the value does not fit."""
    _checker(shape)(value, place)


def known_parts(value: T, shape: _Shape) -> T:
    """Returns a value that fits its shape, less any keys that the shape does not have."""
    origin, parts = _taken_apart(shape)
    if origin in (Annotated, NotRequired):
        return known_parts(value, parts[0])
    if isinstance(value, list) and origin is list:
        return cast(T, [known_parts(each, parts[0]) for each in value])
    if origin in (Union, UnionType):
        choices = [part for part in parts if part is not NoneType]
        if isinstance(value, dict) and len(choices) > 1:
            choices = [c for c in choices if value["kind"] in get_args(c.__annotations__["kind"])]
        return known_parts(value, choices[0])
    if isinstance(value, dict) and origin is dict:
        return cast(T, {key: known_parts(each, parts[1]) for key, each in value.items()})
    if isinstance(value, dict) and is_typeddict(shape):
        keys = shape.__annotations__.items()
        return cast(T, {key: known_parts(value[key], part) for key, part in keys if key in value})
    return value


def _least(shape: _Shape) -> object:
    origin, parts = _taken_apart(shape)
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
    """Returns the emptiest value of a shape. A Literal starts as its first value."""
    return cast(T, _least(shape))
