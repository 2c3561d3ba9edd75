"""JSON as saves and cards hold it: shallow, with whole numbers only, and written by anyone."""

import json
from itertools import accumulate

from rules.core.errors import RuleError, quoted

DEEPEST_NESTING = 40

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEPTH_CHANGE = {**dict.fromkeys(b"[{", 1), **dict.fromkeys(b"]}", -1)}


def _nests_too_deep(text: str) -> bool:
    """Deep enough nesting overflows the browser's stack before Python's own limit is reached."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode(errors="ignore")
    changes = map(_DEPTH_CHANGE.__getitem__, outside_strings.translate(None, _NOT_BRACKETS))
    return any(map(DEEPEST_NESTING.__lt__, accumulate(changes)))


def parse(text: str, *, holder: str, meant: str) -> object:
    """Returns the value, or raises a RuleError that says why `holder` is not what was `meant`."""

    def whole_number(written: str) -> int:
        # Some editors write 3 as 3.0.
        if not float(written).is_integer():
            raise RuleError(
                f"This {holder} holds the number {quoted(written)}; a {meant}'s are all whole."
            )
        return int(float(written))

    if _nests_too_deep(text):
        raise RuleError(
            f"This {holder} nests more than {DEEPEST_NESTING} deep, which no {meant} does."
        )
    try:
        return json.loads(text, parse_float=whole_number, parse_constant=whole_number)
    except json.JSONDecodeError as error:
        raise RuleError(
            f"This {holder} is not a {meant}, or is damaged or cut short: its JSON breaks at line "
            f"{error.lineno}, column {error.colno}."
        ) from None
    except RuleError:
        raise
    except ValueError:
        raise RuleError(f"This {holder} holds a number far longer than any in a {meant}.") from None
