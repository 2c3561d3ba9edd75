"""A checksum of a roll's function, by which a stored roll knows that its rules have changed."""

import sys
from collections.abc import Iterator, Mapping
from types import CodeType, FunctionType
from zlib import crc32

from rules.author.rolls import Roll
from rules.core.adjustable import parts


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _described(value: object, seen: list[object]) -> object:
    """Follows a function to the functions and tables that it names, and ignores line numbers."""
    if isinstance(value, int | float | str | bytes | range | None):
        return value
    if isinstance(value, set | frozenset):
        return sorted(repr(_described(each, seen)) for each in value)
    if any(value is each for each in seen):
        return None
    seen = [*seen, value]
    if isinstance(value, Roll):
        held: list[object] = [value.function, value.outcomes]
    elif isinstance(value, CodeType):
        held = [value.co_code, value.co_names, value.co_consts]
    elif isinstance(value, FunctionType) and value.__module__ not in sys.stdlib_module_names:
        named = [value.__globals__.get(name) for name in _names(value.__code__)]
        enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
        held = [value.__code__, value.__defaults__, value.__kwdefaults__, *named, *enclosed]
    elif isinstance(value, list | tuple):
        held = list(value)
    else:
        held = list((value if isinstance(value, Mapping) else parts(value)).items())
    return [_described(each, seen) for each in held]


def version_of(roll: Roll, n: object) -> str:
    return f"{crc32(ascii(_described((roll, n), [])).encode()):x}"
