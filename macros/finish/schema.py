"""The JSON Schema of rules.json. Each game adds the `fields` of its own rows.

A row's `fields` property returns a TypedDict, whose types may be `Annotated` with a description.
"""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from macros import game_numbers
from macros.project import BuildError
from rules.core.blocks import Json

_JSON_TYPES: dict[object, str] = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}


def _described(name: str, hint: object) -> Json:
    if get_origin(hint) is Annotated:
        inner, description = get_args(hint)
        return {"description": description, **_described(name, inner)}
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    if all(choice in _JSON_TYPES for choice in choices):
        types = [_JSON_TYPES[choice] for choice in choices]
        return {"type": types if len(types) > 1 else types[0]}
    if all(get_origin(choice) is Literal or choice is NoneType for choice in choices):
        return {"enum": [value for choice in choices for value in get_args(choice) or [None]]}
    raise BuildError(f"The field {name!r} must be text, a number, a bool or a Literal, not {hint}.")


def _row_fields() -> dict[str, Json]:
    rows = (row for numbers in game_numbers.live().values() for row in game_numbers.rows(numbers))
    fields: dict[str, Json] = {}
    for row in {type(row): row for row in rows}.values():
        declared = get_type_hints(type(row).fields.fget).get("return", dict)
        for name, hint in get_type_hints(declared, include_extras=True).items():
            described = _described(name, hint)
            # Two games may use one name for different things.
            if fields.get(name, described) != described:
                described = {"anyOf": [fields[name], described]}
            fields[name] = described
    return fields


def schema() -> Json:
    shared: Json = json.loads(Path(__file__).with_name("rules.schema.json").read_bytes())
    shared["$defs"]["fields"]["properties"] = _row_fields()
    return shared
