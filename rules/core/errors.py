"""The one error family. Every message is a sentence that a player can act on."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

_QUOTED_LENGTH = 40

# A code tells programs the kind of error. "newer" means that updating the site would help, and
# "stale" that a button was drawn for an earlier state.
Code: TypeAlias = Literal["invalid", "newer", "stale", "refused", "faces-needed"]


class DiceWanted(TypedDict):
    count: int
    sides: int
    given: list[int]


class Fault(TypedDict):
    """An error, as a page is told of it."""

    message: str
    field: NotRequired[str]
    code: NotRequired[str]
    overrule: NotRequired[str]
    remedy: NotRequired[Mapping[str, Any]]
    needs: NotRequired[DiceWanted]


class RuleError(ValueError):
    """Input that the rules cannot take. `field` names the input at fault, if one is.

    Where the message also names an input as a command does, `on_page` has only the form's words.
    """

    def __init__(
        self, message: str, *, field: str = "", code: Code = "invalid", on_page: str = ""
    ) -> None:
        super().__init__(message)
        self.field = field
        self.code = code
        self.on_page = on_page or message

    def describe(self) -> Fault:
        return {"message": self.on_page, "field": self.field, "code": self.code}


class Refusal(RuleError):
    """A move that the rules forbid, but that the table may overrule.

    `overrule` labels the button that does so, and `remedy` is one that would lift the refusal.
    """

    def __init__(
        self, message: str, *, overrule: str, remedy: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(message, code="refused")
        self.overrule = overrule
        self.remedy = remedy

    def describe(self) -> Fault:
        fault: Fault = {**super().describe(), "overrule": self.overrule}
        return {**fault, "remedy": self.remedy} if self.remedy else fault


class FacesNeeded(RuleError):
    """The real dice given so far do not finish the action: repeat it with more faces."""

    def __init__(self, count: int, sides: int, given: tuple[int, ...], about: str = "") -> None:
        what = "its face" if count == 1 else "their faces"
        lead = f"{about}: throw" if about else "Throw"
        message = f"{lead} {count}d{sides} and enter {what}."
        super().__init__(message, field="faces", code="faces-needed")
        self.count = count
        self.sides = sides
        self.given = given

    def describe(self) -> Fault:
        needs = DiceWanted(count=self.count, sides=self.sides, given=list(self.given))
        return {**super().describe(), "needs": needs}


class RulebookError(Exception):
    """A mistake in the rules' own source. The message names the rule."""


def quoted(value: object) -> str:
    """Returns a user's input, short enough to repeat in a message."""
    text = " ".join(str(value)[: 4 * _QUOTED_LENGTH].split())
    return f"“{text[:_QUOTED_LENGTH]}…”" if len(text) > _QUOTED_LENGTH else f"“{text}”"
