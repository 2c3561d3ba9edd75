"""A checksum of a roll's function, by which a stored roll knows that its rules have changed."""

import sys
from collections.abc import Iterator, Mapping
from types import CodeType, FunctionType, ModuleType
from zlib import crc32

from rules.author.rolls import Roll
from rules.core.adjustable import parts


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _is_authors(module: str) -> bool:
    is_ours = module.startswith(("rules.core", "rules.author"))
    return not is_ours and module.partition(".")[0] not in sys.stdlib_module_names


def _held_by(value: object) -> list[object]:
    """Lists what a value's behaviour rests on, leaving out line numbers."""
    value = getattr(value, "__wrapped__", value)
    if isinstance(value, Roll):
        return [value.function, value.outcomes]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, FunctionType) and _is_authors(str(value.__module__)):
        names = list(_names(value.__code__))
        named = [value.__globals__.get(name) for name in names]
        modules = [m for m in named if isinstance(m, ModuleType) and _is_authors(m.__name__)]
        named += [vars(module).get(name) for module in modules for name in names]
        enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, *named, *enclosed]
    if isinstance(value, type):
        members = vars(value).items() if _is_authors(value.__module__) else ()
        return [member for name, member in members if not name.startswith("__")]
    if isinstance(value, list | tuple):
        return list(value)
    return [type(value), *(value if isinstance(value, Mapping) else parts(value)).items()]


def _described(value: object, seen: dict[int, object]) -> object:
    if isinstance(value, int | float | str | bytes | range | None):
        return value
    if isinstance(value, set | frozenset):
        return sorted(repr(_described(each, {})) for each in value)
    if id(value) in seen:
        return None
    seen[id(value)] = value
    return [_described(each, seen) for each in _held_by(value)]


def version_of(roll: Roll, n: object) -> str:
    return f"{crc32(ascii(_described((roll, n), {})).encode()):x}"
