"""How a game says which of its numbers a reader may change, and how its numbers come apart."""

import dataclasses
from collections.abc import Mapping


# This is no NamedTuple: `Annotated` caches equal values, so a rebuild would get a stale class.
@dataclasses.dataclass(frozen=True)
class Adjustable:
    """A number's label and limits. It annotates the number in the game's record of numbers:

        refund: Annotated[int, Adjustable("Dice back after a failure", 0, 7, "Stakes")]

    On a table it names a `column`, and declares that number in every row. Its label can then
    use `{row}`, and `{place}`, which counts from 1.
    """

    label: str
    low: int = 0
    high: int = 0
    # `panel` titles the closed panel that holds it. Leave it out for the most changed numbers.
    panel: str = ""
    column: str = ""
    # A die's size has no limits. Instead, `sizes` names the attribute that lists those allowed.
    sizes: str = ""


def parts(value: object) -> dict[str, object]:
    """Returns a record's numbers by name; a table's rows by id, or else by place from 1."""
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, tuple):
        return {getattr(row, "id", str(place)): row for place, row in enumerate(value, 1)}
    return {}


def with_parts(value: object, changed: Mapping[str, object]) -> object:
    """Returns a copy of a record or a table, with some of its `parts` replaced."""
    whole = {**parts(value), **changed}
    return tuple(whole.values()) if type(value) is tuple else type(value)(**whole)


def with_number(value: object, path: str, number: object) -> object:
    """Returns a copy with one number replaced. A path is the names of parts, joined by dots."""
    name, _, rest = path.partition(".")
    part = with_number(parts(value)[name], rest, number) if rest else number
    return with_parts(value, {name: part})
