"""An action as it arrives, from a button or a bot, checked and sorted into its parts."""

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, TypedDict

from rules.core.errors import RuleError, quoted
from rules.core.inputs import fold
from rules.core.shape import check_shape

# This action only draws the state.
OPEN = "open"


class _Envelope(TypedDict):
    seen: NotRequired[str]
    overruled: NotRequired[list[str]]
    stepped_from: NotRequired[dict[str, str]]


class Request(NamedTuple):
    type: str = OPEN
    inputs: Mapping[str, object] = {}
    # `seen` is the checksum of the state that the button was drawn for, if a button sent this.
    seen: str | None = None
    # `overruled` holds the messages of the refusals that the table has overruled.
    overruled: tuple[str, ...] = ()
    # `stepped_from` holds the value at which taps on an input's + and − began.
    stepped_from: Mapping[str, str] = {}


def read_request(action: object) -> Request:
    if not isinstance(action, Mapping):
        raise RuleError(f"An action is an object with a “type”, not {quoted(action)}.")
    given = {key: value for key, value in action.items() if value is not None}
    if isinstance(given.get("overruled"), tuple):
        given["overruled"] = list(given["overruled"])
    check_shape(given, _Envelope, "The action")
    values = given.pop("values", {})
    if not isinstance(values, Mapping):
        raise RuleError(f"An action’s values are an object, not {quoted(values)}.")
    kind, seen = str(given.pop("type", "")), given.pop("seen", None)
    overruled, stepped_from = tuple(given.pop("overruled", ())), given.pop("stepped_from", {})
    # A button's own inputs win over its form's. A bot may leave its real dice among them.
    inputs = {key: value for key, value in {**values, **given}.items() if fold(str(key)) != "faces"}
    return Request(kind, inputs, seen, overruled, stepped_from)
