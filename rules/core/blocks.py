"""The plain, JSON-ready pieces of an answer or a figure. Pages, scripts and terminals draw them.

All text in a block is shown as it is: it carries no markup. A part that is empty is left out.
The functions that make blocks which take taps are in `rules.core.play.controls`.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, TypeVar, cast

from rules.core.charts import Chart
from rules.core.charts import chart as chart
from rules.core.inputs import FieldSpec
from rules.core.records import Question
from rules.core.wording import one_in, percent

Json: TypeAlias = dict[str, Any]
Verdict: TypeAlias = Literal["", "pass", "fail"]
Tone: TypeAlias = Literal["", "advice", "switch", "warning", "event"]
Inputs: TypeAlias = dict[str, str]
# "meters" are large steppers; "dice" are a row to tap; "choices" are stacked, with room for words;
# "compact" has its inputs side by side; and "list" is a group of tiles set close together.
Look: TypeAlias = Literal["", "meters", "dice", "choices", "compact", "list"]
Part = TypeVar("Part", bound=Mapping[str, object])


class Link(TypedDict):
    calculator: str
    inputs: dict[str, str]


class Headline(TypedDict):
    type: Literal["headline"]
    value: str
    label: NotRequired[str]
    detail: NotRequired[str]
    tone: NotRequired[Verdict]
    exact: NotRequired[str]


class Note(TypedDict):
    type: Literal["note"]
    text: str
    rules: NotRequired[list[str]]
    tone: NotRequired[Tone]
    question: NotRequired[Link | None]
    # `picked` says which of the sheet's things the question is about.
    picked: NotRequired[Inputs]
    # A page leaves the note out once the reader's table has picked a reading of this `switch`.
    switch: NotRequired[str]


class Facts(TypedDict):
    type: Literal["facts"]
    facts: list[list[str]]
    title: NotRequired[str]


class Cell(TypedDict):
    text: str
    rule: NotRequired[str]
    question: NotRequired[Link | None]
    best: NotRequired[bool]
    share: NotRequired[float]


class Table(TypedDict):
    type: Literal["table"]
    title: str
    columns: list[str]
    rows: list[list[Cell]]


class DrawnDie(TypedDict):
    sides: int
    face: NotRequired[int | None]
    colour: NotRequired[str]
    badge: NotRequired[str]
    caption: NotRequired[str]
    dropped: NotRequired[bool]
    # A `mark` lasts, and is drawn on the die itself.
    mark: NotRequired[str]
    # A die bursts when it does something that the table cheers.
    burst: NotRequired[bool]


class DiceRow(TypedDict):
    type: Literal["dice"]
    dice: list[DrawnDie]
    title: NotRequired[str]


class Section(TypedDict):
    type: Literal["section"]
    name: str
    title: str
    blocks: list["Block"]
    summary: NotRequired[str]
    opened: NotRequired[bool]


class Result(TypedDict):
    type: Literal["result"]
    blocks: list["Block"]
    chat: NotRequired[str]
    # Someone has yet to pay for an `owed` roll, so with no character it waits on the board.
    owed: NotRequired[bool]


class Button(TypedDict):
    label: str
    # A button sends its `action`, with its form's inputs as `values`, or fills in the roll form.
    action: NotRequired[Json]
    fills: NotRequired[Inputs]
    # A tap first turns to the character whose id is `chooses`, or to none if that is empty.
    chooses: NotRequired[str]
    # A button that `copies` makes a card, which the same tap copies.
    copies: NotRequired[bool]
    hint: NotRequired[str]
    primary: NotRequired[bool]
    die: NotRequired[DrawnDie]
    # A link with these inputs asks for this button.
    suits: NotRequired[Inputs]
    # The button's chance is the published answer to `odds`, asked with its form's inputs.
    odds: NotRequired[Link]
    # Of a choice that must be made, the move likeliest to pass is marked.
    likeliest: NotRequired[bool]


class Form(TypedDict):
    type: Literal["form"]
    # A form's `name` is unique in its view.
    name: str
    fields: list[FieldSpec]
    buttons: list[Button]
    values: Inputs
    look: NotRequired[Look]
    # `live` is the action that saves each change as it is made.
    live: NotRequired[Json]
    # An input that `belongs` to another starts afresh when that other one changes.
    belongs: NotRequired[Inputs]
    # `known` holds, for a row of lists that starts with this entry, what a sheet says of the rest.
    known: NotRequired[dict[str, Inputs]]
    # The `forecast` action follows the inputs. Those listed in `beside` have no bearing on `odds`.
    forecast: NotRequired[str]
    beside: NotRequired[list[str]]
    # A form that `rolls` throws dice. The `linked` one is the roll form, which an address fills in.
    rolls: NotRequired[bool]
    linked: NotRequired[bool]


class Group(TypedDict):
    """A heading and what belongs under it."""

    type: Literal["group"]
    name: str
    title: str
    blocks: list["Block"]
    summary: NotRequired[str]
    look: NotRequired[Look]


class Tile(TypedDict):
    """One thing on a sheet, with its own buttons. It opens to show `blocks`."""

    type: Literal["tile"]
    name: str
    title: str
    summary: str
    form: Form
    blocks: list["Block"]


class PartyRow(TypedDict):
    """One character on the GM's board. It opens to show `blocks`, which act for that character."""

    type: Literal["row"]
    name: str
    character: str
    title: str
    summary: str
    blocks: list["Block"]
    # Under its name, the closed row shows a line of words, or dice with their captions.
    detail: NotRequired[str]
    dice: NotRequired[list[DrawnDie]]
    # `waiting` lists the cards that were sent to the character, and not yet taken.
    waiting: NotRequired[list[str]]
    # A row with `at` shows a read-only copy, which was made at that time.
    at: NotRequired[str]


class Send(TypedDict):
    """A card to copy, share or show."""

    type: Literal["send"]
    name: str
    id: str
    line: str
    path: str
    # A card that `opens_here` concerns a sheet on this phone too.
    opens_here: NotRequired[bool]


class Arrival(TypedDict):
    """A card that holds a whole character, which only the browser's storage can weigh."""

    type: Literal["arrival"]
    code: str


Display: TypeAlias = Headline | Note | Facts | Table | Chart | DiceRow | Section | Result
Control: TypeAlias = Form | Group | Tile | PartyRow | Send | Arrival
Block: TypeAlias = Display | Control


class View(TypedDict):
    """Blocks, with the titles of the rules and the pages of the calculators that they name."""

    blocks: list[Block]
    titles: dict[str, str]
    pages: dict[str, str]


def trimmed(part: Part, *optional: str) -> Part:
    """Returns the block without those of these keys that hold nothing."""
    return cast(Part, {key: value for key, value in part.items() if value or key not in optional})


def link(question: Question | None) -> Link | None:
    return Link(calculator=question.calculator, inputs=dict(question.inputs)) if question else None


def headline(value: str, label: str = "", *, detail: str = "", tone: Verdict = "") -> Headline:
    """Makes the one thing to see first: a number or an outcome."""
    block = Headline(type="headline", value=value, label=label, detail=detail, tone=tone)
    return trimmed(block, "label", "detail", "tone")


def chance_headline(chance: Fraction, label: str) -> Headline:
    return {**headline(percent(chance), label, detail=one_in(chance)), "exact": str(chance)}


def note(text: str, *rules: str, tone: Tone = "", question: Question | None = None) -> Note:
    """Makes a sentence, with the ids of the rules that it rests on and a question to go on to."""
    block = Note(type="note", text=text, rules=list(rules), tone=tone, question=link(question))
    return trimmed(block, "rules", "tone", "question")


def facts(*pairs: tuple[str, str], title: str = "") -> Facts:
    return trimmed(Facts(type="facts", facts=list(map(list, pairs)), title=title), "title")


def cell(
    text: str, *, rule: str = "", question: Question | None = None, best: bool = False
) -> Cell:
    """Makes a table cell that links to a rule or opens a calculator."""
    whole = Cell(text=text, rule=rule, question=link(question), best=best)
    return trimmed(whole, "rule", "question", "best")


def chance_cell(chance: Fraction, *, question: Question | None = None, best: bool = False) -> Cell:
    """Makes a percentage, shaded by its size."""
    return {**cell(percent(chance), question=question, best=best), "share": round(float(chance), 3)}


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str | Cell]]) -> Table:
    """Each row's first cell heads it. A row of one cell heads the rows below it.

    A last row of one cell is a footnote. It goes wherever the table does, so it suits a ruling.
    """
    cells = [[cell(entry) if isinstance(entry, str) else entry for entry in row] for row in rows]
    return {"type": "table", "title": title, "columns": list(columns), "rows": cells}


def die(
    sides: int,
    face: int | None = None,
    *,
    colour: str = "",
    badge: str = "",
    caption: str = "",
    dropped: bool = False,
    mark: str = "",
    burst: bool = False,
) -> DrawnDie:
    """Makes one die, with a short `badge` on its corner. Without a face it shows its size."""
    drawn = DrawnDie(sides=sides, face=face, colour=colour, badge=badge, caption=caption)
    drawn |= {"dropped": dropped, "mark": mark, "burst": burst}
    return trimmed(drawn, *drawn)


def dice(thrown: Iterable[DrawnDie], title: str = "") -> DiceRow:
    return trimmed(DiceRow(type="dice", dice=list(thrown), title=title), "title")


def section(
    name: str, title: str, blocks: Iterable[Block], *, summary: str = "", opened: bool = False
) -> Section:
    """Makes blocks that fold away under a title. `name` is unique in its view."""
    block = Section(type="section", name=name, title=title, blocks=list(blocks))
    block |= {"summary": summary, "opened": opened}
    return trimmed(block, "summary", "opened")


def result(blocks: Iterable[Block], chat: str = "") -> Result:
    """Shows the roll in hand as one card, with its line for chat. A view has at most one."""
    return trimmed(Result(type="result", blocks=list(blocks), chat=chat), "chat")
