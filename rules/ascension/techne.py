"""A Techne: one of the game's, as a row of its numbers, or one that a table has made."""

from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from rules.core.records import Source

# "reduction" lowers an element's DC; "use" and "reroll" are once a session; "text" is neither.
Effect: TypeAlias = Literal["reduction", "use", "reroll", "text"]


class TechneFields(TypedDict):
    """A Techne in the open data, where a field may be added but never changed."""

    effect: Annotated[Effect, "What a Techne does."]
    element: Annotated[str | None, "The id of the element whose DC it lowers."]
    amount: Annotated[int | None, "How far it lowers the DC."]
    once_a_session: bool


class Techne(NamedTuple):
    id: str
    name: str
    effect: Effect
    # `text` says when a reduction applies, or what any other Techne does.
    text: str
    element: str = ""
    amount: int = 0
    aliases: tuple[str, ...] = ()
    # A Techne from outside the published rules names another page, or gives our own reason.
    source: Source | None = None
    why: str = ""

    @property
    def input_name(self) -> str:
        """Returns the name of its toggle in links and commands."""
        return self.id.replace("-", "_")

    @property
    def once_a_session(self) -> bool:
        return self.effect in ("use", "reroll")

    @property
    def fields(self) -> TechneFields:
        return TechneFields(
            effect=self.effect,
            element=self.element or None,
            amount=self.amount or None,
            once_a_session=self.once_a_session,
        )

    @property
    def summary(self) -> str:
        if self.effect == "reduction":
            when = f" when {self.text}" if self.text else ""
            return f"{self.element.title()} DC is {self.amount} lower{when}."
        if self.once_a_session:
            return f"Once a session: {self.text.rstrip('.')}." if self.text else "Once a session."
        return self.text
