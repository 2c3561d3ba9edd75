"""Stored JSON, checked against its own type, so that a shape is declared once.

A shape is `str`, `int` (not negative), `bool`, `object` (anything), a `Literal`, `list[X]`,
`dict[str, X]`, `X | None`, a TypedDict, a union of TypedDicts told apart by `kind`, or any of these
`Annotated` with a `Within`.
"""

from collections.abc import Collection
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

# A browser keeps whole numbers exactly up to this one.
LARGEST = 2**53 - 1
_TYPE_NAMES = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


class Within(NamedTuple):
    """Bounds on a number, or on the length of a text or a list."""

    low: int
    high: int


Signed: TypeAlias = Annotated[int, Within(-LARGEST, LARGEST)]
_NOT_NEGATIVE = Within(0, LARGEST)


def _taken_apart(shape: _Shape) -> tuple[_Shape, tuple[_Shape, ...]]:
    return get_origin(shape), get_args(shape)


def misshapen(place: str, expected: str) -> NoReturn:
    raise RuleError(f"{place} should be {expected}.")


def _check_type(value: object, kind: type, place: str) -> None:
    if type(value) is not kind:
        misshapen(place, _TYPE_NAMES[kind])


def _check_number(value: object, bounds: Within, place: str) -> None:
    low, high = bounds
    if type(value) is not int or not low <= value <= high:
        misshapen(place, "a whole number" + (f" from {low} to {high}" if high < LARGEST else ""))


def _check_one_of(value: object, allowed: Collection[object], place: str) -> None:
    if not any(type(value) is type(each) and value == each for each in allowed):
        misshapen(place, listed(map(quoted, allowed), "or"))


def _member(value: _Unchecked, union: tuple[_Shape, ...], place: str) -> _Shape:
    """Returns the shape, of those in a union, that a value must have."""
    if value is None and NoneType in union:
        return object
    shapes = [shape for shape in union if shape is not NoneType]
    if len(shapes) == 1:
        return shapes[0]
    by_kind = {get_args(shape.__annotations__["kind"])[0]: shape for shape in shapes}
    _check_type(value, dict, place)
    _check_one_of(value.get("kind"), by_kind, f"{place}.kind")
    return by_kind[value["kind"]]


def _check_compound(value: _Unchecked, shape: _Shape, place: str) -> None:
    origin, parts = _taken_apart(shape)
    if origin is NotRequired:
        check_shape(value, parts[0], place)
    elif origin is Literal:
        _check_one_of(value, parts, place)
    elif origin in (list, dict):
        _check_type(value, origin, place)
        for key, entry in value.items() if origin is dict else enumerate(value):
            check_shape(entry, parts[-1], f"{place}.{key}" if origin is dict else f"{place}[{key}]")
    elif origin in (Union, UnionType):
        check_shape(value, _member(value, parts, place), place)
    elif origin is Annotated and parts[0] is int:
        _check_number(value, parts[1], place)
    elif origin is Annotated:
        check_shape(value, parts[0], place)
        if not parts[1].low <= len(value) <= parts[1].high:
            misshapen(place, f"{parts[1].low} to {parts[1].high} long")
    elif shape not in (object, Any):
        _check_type(value, shape, place)


def check_shape(value: _Unchecked, shape: _Shape, place: str) -> None:
    """Raises RuleError, naming the place where the value does not fit."""
    if shape is str or shape is bool:
        _check_type(value, shape, place)
    elif shape is int:
        _check_number(value, _NOT_NEGATIVE, place)
    elif is_typeddict(shape):
        _check_type(value, dict, place)
        for key, part in shape.__annotations__.items():
            if key in value:
                check_shape(value[key], part, f"{place}.{key}")
            elif key in shape.__required_keys__:
                raise RuleError(f"{place} lacks {quoted(key)}.")
    else:
        _check_compound(value, shape, place)


def known_parts(value: T, shape: _Shape) -> T:
    """Returns a value that fits its shape, less any keys that the shape does not have."""
    origin, parts = _taken_apart(shape)
    if origin in (Annotated, NotRequired):
        return known_parts(value, parts[0])
    if isinstance(value, list) and origin is list:
        return cast(T, [known_parts(each, parts[0]) for each in value])
    if origin in (Union, UnionType):
        return known_parts(value, _member(value, parts, "This"))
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
