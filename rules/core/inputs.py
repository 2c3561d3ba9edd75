"""Typed inputs. Each reads what people type, writes it back one way, and describes its control."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import (
    Any,
    Generic,
    Literal,
    NamedTuple,
    NoReturn,
    NotRequired,
    Protocol,
    TypedDict,
    TypeVar,
    cast,
)

from rules.core.errors import RuleError, quoted
from rules.core.wording import listed, number

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

LONGEST_INPUT = 2000
_MOST_LISTED = 7
_WHOLE_NUMBER = re.compile(r"\+?\s*(\d{1,9})(?:\.0{1,2})?")
_WORD_BREAKS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_TOGGLE_WORDS = {
    **dict.fromkeys(("on", "yes", "true", "1"), True),
    **dict.fromkeys(("off", "no", "false", "0"), False),
}


def fold(text: str) -> str:
    """Drop the differences that typing makes: case, spacing, kinds of dash and apostrophe."""
    return _WORD_BREAKS.sub("-", text.strip().casefold().replace("’", "'"))


def whole_number(text: str) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(text.strip())
    return int(found[1]) if found else None


class OptionSpec(TypedDict):
    value: str
    label: str
    group: NotRequired[str]
    hint: NotRequired[str]
    sides: NotRequired[int]
    colour: NotRequired[str]


class ControlSpec(TypedDict):
    """How a page draws a field. Each kind of control has its own further keys."""

    control: Literal["text", "number", "toggle", "buttons", "picker", "series"]
    low: NotRequired[int]
    high: NotRequired[int]
    free: NotRequired[bool]
    options: NotRequired[list[OptionSpec]]
    ruling: NotRequired[str]
    item: NotRequired["FieldSpec"]
    fewest: NotRequired[int]
    most: NotRequired[int]
    row: NotRequired[str]
    fresh: NotRequired[str]


class FieldSpec(ControlSpec):
    """A field, as a page is told of it."""

    name: str
    label: str
    default: str | None
    hint: NotRequired[str]
    panel: NotRequired[str]
    when: NotRequired[tuple[str, list[str]]]


class Typed(Protocol[T_co]):
    """A field, known by the type of its value, so that reading it gives that type."""

    @property
    def name(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def default(self) -> str | None: ...
    def allowed(self) -> str: ...
    def offered(self) -> str: ...
    def read(self, typed: object) -> object: ...
    def convert(self, text: str) -> T_co: ...
    def write(self, value: object) -> str: ...
    def describe(self) -> FieldSpec: ...


class Values:
    """A question's inputs, once they are read and checked. A calculator's functions take one.

    `values.read(DICE)` is the value of the field `DICE`, with that field's type.
    """

    def __init__(self, by_name: Mapping[str, object]) -> None:
        self.by_name = by_name

    def read(self, field: Typed[T]) -> T:
        return cast(T, self.by_name[field.name])

    def read_optional(self, field: Typed[T]) -> T | None:
        """Reads a field that may be left blank."""
        return self.read(field)

    def having(self, field: Typed[T], value: T) -> "Values":
        """Returns the same question with one input changed."""
        return Values({**self.by_name, field.name: value})


class Option(NamedTuple):
    """One entry of a `Choice`."""

    value: str
    label: str
    group: str = ""
    # A `hint` is shown while its option is chosen.
    hint: str = ""
    spellings: tuple[str, ...] = ()
    # With `sides`, the option is drawn as a die.
    sides: int = 0
    colour: str = ""


# Each generated method is compiled as the browser starts, so fields do without those they can.
@dataclass(frozen=True, eq=False, repr=False)
class Field:
    """One input of a calculator or a form. `read` turns what was typed into its value.

    Subclasses say what is `allowed`, `convert` it, and name the `control` that a page draws.
    """

    name: str
    label: str
    # A `default` is as typed. None makes the input required; "" lets it be blank, read as None.
    default: str | None = None
    hint: str = ""
    # `panel` is the title of the closed panel, or of the calculator's detail, that holds it.
    panel: str = ""
    # An input with `when` is shown only while that other input has one of those values.
    when: tuple[str, tuple[str, ...]] | None = None

    def allowed(self) -> str:
        raise NotImplementedError

    def offered(self) -> str:
        """Says what is allowed, in the words of its control."""
        return self.allowed()

    def convert(self, text: str) -> object:
        raise NotImplementedError

    def control(self) -> ControlSpec:
        return {"control": "text"}

    def write(self, value: object) -> str:
        return str(value)

    def refuse(self, text: object) -> NoReturn:
        given = f"not {quoted(text)}."
        raise self.error(f"must be {self.allowed()}, {given}", f"must be {self.offered()}, {given}")

    def error(self, complaint: str, on_page: str = "") -> RuleError:
        same = fold(self.label) == fold(self.name)
        title = self.label if same else f"{self.label} ({self.name})"
        shown = f"{self.label} {on_page or complaint}"
        return RuleError(f"{title} {complaint}", on_page=shown, field=self.name)

    def read(self, typed: object) -> Any:
        if typed is not None and not isinstance(typed, str | int):
            self.refuse(typed)
        text = "" if typed is None else str(typed).strip()
        if len(text) > LONGEST_INPUT:
            self.refuse(text)
        if not text and self.default is None:
            raise self.error(
                f"is needed: give {self.allowed()}.", f"is needed: give {self.offered()}."
            )
        text = text or self.default or ""
        return self.convert(text) if text else None

    def describe(self) -> FieldSpec:
        when = self.when and [self.when[0], list(self.when[1])]
        optional = {"hint": self.hint, "panel": self.panel, "when": when}
        given = {key: value for key, value in optional.items() if value}
        named = {"name": self.name, "label": self.label, "default": self.default}
        return cast(FieldSpec, {**named, **given, **self.control()})


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Number(Field):
    """A whole number within limits, drawn as a stepper."""

    low: int = 0
    high: int

    def allowed(self) -> str:
        return f"a whole number from {number(self.low)} to {number(self.high)}"

    def convert(self, text: str) -> int:
        digits = re.sub("^[-−–]", "", text.strip()) if self.low < 0 else text.strip()
        value = whole_number(digits)
        if value is not None and digits != text.strip():
            value = -value
        if value is None or not self.low <= value <= self.high:
            self.refuse(text)
        return value

    def control(self) -> ControlSpec:
        return {"control": "number", "low": self.low, "high": self.high}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Text(Field):
    """A player's own words, kept as typed."""

    longest: int = 80

    def allowed(self) -> str:
        return f"text of at most {self.longest} characters"

    def convert(self, text: str) -> str:
        if len(text) > self.longest:
            self.refuse(text)
        return text


@dataclass(frozen=True, eq=False, repr=False)
class Toggle(Field):
    """On or off, read as a bool."""

    default: str | None = "off"

    def allowed(self) -> str:
        return "on or off"

    def convert(self, text: str) -> bool:
        if fold(text) not in _TOGGLE_WORDS:
            self.refuse(text)
        return _TOGGLE_WORDS[fold(text)]

    def write(self, value: object) -> str:
        return "on" if value else "off"

    def control(self) -> ControlSpec:
        return {"control": "toggle"}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Choice(Field):
    """One of some `options`, typed as its value or its label, and read as its value."""

    options: tuple[Option, ...]
    # A row of buttons suits a few short options; otherwise it is a grouped picker.
    buttons: bool = False

    def allowed(self) -> str:
        return f"one of {listed((option.value for option in self.options), 'or')}"

    def offered(self) -> str:
        if len(self.options) > _MOST_LISTED:
            return "one of the choices in its list"
        return f"one of {listed((option.label for option in self.options), 'or')}"

    def convert(self, text: str) -> str:
        wanted = fold(text)
        exact = [option for option in self.options if option.value == text]
        matches = exact or [
            option
            for option in self.options
            if wanted in map(fold, (option.value, option.label, *option.spellings))
        ]
        if len(matches) != 1:
            self.refuse(text)
        return matches[0].value

    def control(self) -> ControlSpec:
        options = [
            {key: value for key, value in option._asdict().items() if value and key != "spellings"}
            for option in self.options
        ]
        described = cast(list[OptionSpec], options)
        return {"control": "buttons" if self.buttons else "picker", "options": described}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Switch(Choice):
    """The readings of a ruling. The first is the default, and a table's choice is remembered."""

    ruling: str
    panel: str = "How your table plays"
    buttons: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "default", self.options[0].value)

    def control(self) -> ControlSpec:
        return {**super().control(), "ruling": self.ruling}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Series(Field, Generic[T]):
    """A comma list of `item`s. A page draws neighbours with the same `row` as rows of controls."""

    item: Typed[T]
    fewest: int = 1
    most: int
    row: str
    # `fresh` is what a row starts with when it is added.
    fresh: str = ""

    def allowed(self) -> str:
        return f"a list of {self.fewest} to {self.most} entries, each {self.item.allowed()}"

    def offered(self) -> str:
        return self.allowed().removesuffix(self.item.allowed()) + self.item.offered()

    def convert(self, text: str) -> tuple[T, ...]:
        # Spaces separate numbers, but belong to names.
        spaced = isinstance(self.item, Number) and not re.search("[,;]", text)
        entries = text.split() if spaced else re.split("[,;]", text)
        if not self.fewest <= len(entries) <= self.most:
            self.refuse(text)
        try:
            return tuple(cast(T, self.item.read(entry)) for entry in entries)
        except RuleError:
            self.refuse(text)

    def write(self, value: object) -> str:
        entries = cast(Iterable[object], value)
        return ",".join("" if entry is None else self.item.write(entry) for entry in entries)

    def control(self) -> ControlSpec:
        return {
            "control": "series",
            "item": self.item.describe(),
            "fewest": self.fewest,
            "most": self.most,
            "row": self.row,
            "fresh": self.fresh or self.item.default or "",
        }


def read_values(fields: Iterable[Field], typed: Mapping[str, object]) -> dict[str, object]:
    """Returns the value of each field. Keys that are not theirs are left alone."""
    return {field.name: field.read(typed.get(field.name)) for field in fields}


def match_names(known_names: Iterable[str], typed: Mapping[str, object]) -> dict[str, object]:
    """Gives each key the known name that it means, in any letter case. Each must mean one, once."""
    names = {fold(name): name for name in known_names}
    named: dict[str, object] = {}
    for key, text in typed.items():
        name = names.get(fold(str(key)))
        if name is None:
            known = f"the inputs are {listed(names.values())}" if names else "this takes none"
            raise RuleError(f"There is no input {quoted(key)}; {known}.")
        if name in named:
            raise RuleError(f"The input {name} is given twice; give it once.", field=name)
        named[name] = text
    return named


def read_strictly(fields: Sequence[Field], typed: Mapping[str, object]) -> dict[str, object]:
    """Works as `read_values` does, but every key must name a field, once."""
    return read_values(fields, match_names((field.name for field in fields), typed))


def write_values(fields: Iterable[Field], values: Mapping[str, object]) -> dict[str, str]:
    """Writes values in their one spelling, for links and forms."""
    return {
        field.name: "" if values[field.name] is None else field.write(values[field.name])
        for field in fields
        if field.name in values
    }
