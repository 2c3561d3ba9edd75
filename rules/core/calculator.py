"""A calculator: typed inputs, and a function from their values to blocks."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from rules.core.blocks import Block, Json
from rules.core.errors import RuleError, quoted
from rules.core.inputs import (
    Choice,
    Field,
    Number,
    Series,
    Switch,
    Values,
    fold,
    read_strictly,
    write_values,
)
from rules.core.wording import listed
from rules.core.work import Work, as_work


class Answer(NamedTuple):
    """What a calculator's `answer` function returns."""

    # The headline comes first.
    blocks: Sequence[Block]
    chance: Fraction | None = None
    # `extras` are further JSON-ready results for programs, such as `needed`.
    extras: Mapping[str, object] = MappingProxyType({})
    # `roll` is what "Roll this" fills in on the game's roller, if there is a roll to make.
    roll: Mapping[str, str] | None = None
    # By another calculator's id, `tabs` has inputs that its tab needs to keep this question.
    tabs: Mapping[str, Mapping[str, str]] = MappingProxyType({})


class Detail(NamedTuple):
    """More about an answer, computed only when it is opened."""

    id: str
    title: str
    blocks: Callable[[Values], Sequence[Block] | Work[Sequence[Block]]]
    applies: Callable[[Values], bool] = lambda values: True


class Everyday(NamedTuple):
    """The questions whose headlines are published, for a page to show before Python is up."""

    # Every combination of `inputs` is published. The other inputs keep their defaults.
    inputs: Mapping[str, Sequence[object]]
    # `headline_only` is a quicker way than the whole answer to its headline and chance.
    headline_only: Callable[[Values], Answer | Work[Answer]] | None = None
    # `from_sheet` names, for an input, the number on a character at which a printed table starts.
    from_sheet: Mapping[str, str] = MappingProxyType({})


class Wording(NamedTuple):
    """A question in words, for a what-if, which writes “subject, with this and that”."""

    subject: str
    # `inputs` has phrases by name, with "" for an input that the subject covers. Any other input is
    # given by its label, unless it has its default.
    inputs: Mapping[str, str]


class Calculator(NamedTuple):
    """A question that a game can answer. List it in the `Game`; its page is `<game>/<id>/`."""

    id: str
    title: str
    summary: str
    fields: tuple[Field, ...]
    # `example` is the question that a page opens on.
    example: Mapping[str, str]
    answer: Callable[[Values], Answer | Work[Answer]]
    details: tuple[Detail, ...] = ()
    # `asks` is its name in the switcher on the Odds screen, if that is not its title.
    asks: str = ""
    # `reconcile` raises RuleError for values that do not go together, or returns them completed.
    reconcile: Callable[[Values], Values] = lambda values: values
    everyday: Everyday | None = None
    # Each of the `picks` fills the input of its name in one tap. They are drawn first.
    picks: tuple[Choice, ...] = ()
    # An input that `belongs` to another does not stay when that other one changes.
    belongs: Mapping[str, str] = MappingProxyType({})
    # The tool named `stand_in` answers from the whole sheet, and shows until an input is chosen.
    stand_in: str = ""
    # `replaces` lists optional inputs that a sheet or a link fills in, each with the input that it
    # then replaces. A page draws no control for one, so the answer should put it in words.
    replaces: Mapping[str, str] = MappingProxyType({})
    # A what-if words its question with `wording`, and takes its chance from `chance_only`.
    wording: Callable[[Values], Wording] | None = None
    chance_only: Callable[[Values], Work[Fraction | None]] | None = None
    # A what-if compares the `average` of a question that has no chance.
    average: Callable[[Values], Work[Fraction]] | None = None

    def read(self, inputs: Mapping[str, object]) -> Values:
        return self.reconcile(Values(read_strictly(self.fields, inputs)))

    def headline(self, values: Values) -> Work[Answer]:
        """Returns an answer with at least its headline and its chance, by the quickest way."""
        quickest = self.everyday and self.everyday.headline_only
        answer: Answer = yield from as_work((quickest or self.answer)(values))
        return answer

    def chance(self, inputs: Mapping[str, object]) -> Work[Fraction | None]:
        values = self.read(inputs)
        if self.chance_only:
            return (yield from self.chance_only(values))
        return (yield from self.headline(values)).chance

    def common_values(self, field: Number) -> list[int]:
        """Returns the values that have published headlines, or else all that the field takes."""
        if self.everyday and field.name in self.everyday.inputs:
            return sorted(field.convert(str(each)) for each in self.everyday.inputs[field.name])
        return list(range(field.low, field.high + 1))

    def renewed(
        self, inputs: Mapping[str, object], retired: Mapping[str, str]
    ) -> Mapping[str, object]:
        """Gives an old link's inputs, with each retired id among their choices as its successor."""
        lists = {f.name: f.item if isinstance(f, Series) else f for f in self.fields}
        renewed = dict(inputs)
        for name, typed in inputs.items():
            field = lists.get(name)
            if isinstance(field, Choice) and isinstance(typed, str):
                live = {option.value for option in field.options}
                heirs = {
                    old: new for old, new in retired.items() if new in live and old not in live
                }
                renewed[name] = ",".join(heirs.get(fold(id), id) for id in typed.split(","))
        return renewed

    def spelt_out(self, inputs: Mapping[str, str]) -> dict[str, str]:
        """Adds the defaults to a link, so that no sheet changes it. The table gives the readings.

        A link that leaves out a required input promises no chance, and stays open to the sheet.
        """
        fixed = (field for field in self.fields if not isinstance(field, Switch))
        whole = {field.name: field.default for field in fixed} | {**inputs}
        spelt = {name: text for name, text in whole.items() if text is not None}
        return spelt if len(spelt) == len(whole) else dict(inputs)

    def answering(self, inputs: Mapping[str, object]) -> Work[Json]:
        values = self.read(inputs)
        answer: Answer = yield from as_work(self.answer(values))
        return {
            "calculator": self.id,
            "inputs": write_values(self.fields, values.by_name),
            **({} if answer.chance is None else {"chance": str(answer.chance)}),
            **answer.extras,
            **({"roll": dict(answer.roll)} if answer.roll else {}),
            **({"tabs": dict(answer.tabs)} if answer.tabs else {}),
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
