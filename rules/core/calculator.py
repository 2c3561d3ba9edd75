"""A calculator: typed inputs, and a function from their values to blocks."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from rules.core.blocks import Block, Json
from rules.core.errors import RuleError, quoted
from rules.core.inputs import Field, Values, read_strictly, write_values
from rules.core.wording import listed
from rules.core.work import Work, as_work


class Answer(NamedTuple):
    # The headline comes first.
    blocks: Sequence[Block]
    chance: Fraction | None = None
    # Further JSON-ready results for programs, such as `needed`.
    figures: Mapping[str, Any] = MappingProxyType({})


class Detail(NamedTuple):
    """More about an answer, computed only when it is opened."""

    id: str
    title: str
    blocks: Callable[[Values], Sequence[Block] | Work[Sequence[Block]]]
    applies: Callable[[Values], bool] = lambda values: True


class Calculator(NamedTuple):
    """Its page is `<game>/<id>/`."""

    id: str
    title: str
    summary: str
    fields: tuple[Field, ...]
    # The question that a page opens on.
    example: Mapping[str, str]
    answer: Callable[[Values], Answer | Work[Answer]]
    details: tuple[Detail, ...] = ()
    # Its name in the switcher on the Odds screen, worded as a question.
    asks: str = ""
    # Raises RuleError for values that do not go together, or returns them completed.
    reconcile: Callable[[Values], Values] = lambda values: values

    def read(self, inputs: Mapping[str, object]) -> Values:
        return self.reconcile(read_strictly(self.fields, inputs))

    def answering(self, inputs: Mapping[str, object]) -> Work[Json]:
        values = self.read(inputs)
        answer: Answer = yield from as_work(self.answer(values))
        return {
            "calculator": self.id,
            "inputs": write_values(self.fields, values),
            **({} if answer.chance is None else {"chance": str(answer.chance)}),
            **answer.figures,
            "blocks": list(answer.blocks),
            "details": [{"id": d.id, "title": d.title} for d in self.details if d.applies(values)],
        }

    def detailing(self, inputs: Mapping[str, object], detail: str) -> Work[Json]:
        values = self.read(inputs)
        offered = {each.id: each for each in self.details if each.applies(values)}
        if detail not in offered:
            known = listed(offered) or "none"
            raise RuleError(f"There is no detail {quoted(detail)}; this question has {known}.")
        blocks: Sequence[Block] = yield from as_work(offered[detail].blocks(values))
        return {"calculator": self.id, "detail": detail, "blocks": list(blocks)}
