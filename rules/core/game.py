"""Everything that one game gives to the site."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, cast

from rules.core.blocks import Block, Table
from rules.core.calculator import Calculator
from rules.core.errors import RulebookError
from rules.core.inputs import Switch
from rules.core.records import ID, Question, Rule, Source

if TYPE_CHECKING:
    from rules.core.lesson import Step
    from rules.core.play import Sheet, Tool

T = TypeVar("T")
# A part is given as itself, or as a function that makes it when it is first needed.
Later: TypeAlias = T | Callable[[], T]
Figures: TypeAlias = Mapping[str, Callable[[], Sequence[Block]]]
Datasets: TypeAlias = Mapping[str, Callable[[], Table]]
Diagrams: TypeAlias = Mapping[str, Callable[[], object]]


def made(part: Later[T]) -> T:
    return part() if callable(part) else part


class _Part(Generic[T]):
    """A part is made on first use, so that a calculator in the browser loads no text or sheets."""

    def __init__(self, default: Later[T]) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, game: "Game", given: Later[T]) -> None:
        vars(game)[self._name] = given

    def __get__(self, game: "Game | None", owner: type) -> T:
        # A dataclass reads a field's default from the class.
        if game is None:
            return cast(T, self._default)
        part: T = made(vars(game)[self._name])
        vars(game)[self._name] = part
        return part


@dataclass(eq=False, repr=False, kw_only=True)
class Game:
    """One game's rules, calculators and tools. Its module builds one, as `GAME`.

    A large part can be given as a function, which is called when the part is first read.
    """

    # Players' characters are stored under the id. On a site of several games, it also names the
    # game's package and its folder of pages.
    id: str
    title: str
    tagline: str = ""
    # Someone else's game has an original. A game without one is the site's author's own.
    original: Source | None = None
    # The hue of the game's accent colour, in degrees.
    hue: int = 265
    rules: _Part[tuple[Rule, ...]] = _Part(tuple)
    # `figures` are tables and worked examples, by name, made only when a page shows them.
    figures: _Part[Figures] = _Part(dict)
    # `datasets` are tables published as CSV, by file name.
    datasets: _Part[Datasets] = _Part(dict)
    # `diagrams` hold each drawing's numbers, by its file's name in the `art` folder.
    diagrams: _Part[Diagrams] = _Part(dict)
    lesson: "_Part[tuple[Step, ...]]" = _Part(tuple)
    # `faq` lists the ids of the rules whose first question is in the FAQ.
    faq: _Part[tuple[str, ...]] = _Part(tuple)
    # `page_asks` holds, by a page's name, the questions that search should answer with it.
    page_asks: _Part[Mapping[str, str]] = _Part(dict)
    calculators: tuple[Calculator, ...] = ()
    # The roller comes first.
    tools: "_Part[tuple[Tool, ...]]" = _Part(tuple)
    switches: tuple[Switch, ...] = ()
    sheet: "_Part[Sheet | None]" = _Part(None)
    # `essentials` fills the quick reference and the screen with rule ids and figures.
    essentials: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # `retired` maps ids that were once published, each with its successor.
    retired: Mapping[str, str] = field(default_factory=dict)
    # A what-if compares `typical` and the rules' own questions. It always shows the first.
    typical: tuple[Question, ...] = ()
    # The record that the game was built from, and the function that builds it from another.
    # With both, readers can change the numbers that the record declares `Adjustable`.
    numbers: object = None
    rebuild: "Callable[[Any], Game] | None" = None

    def __post_init__(self) -> None:
        if not ID.fullmatch(self.id.replace("_", "-")):
            raise RulebookError(
                f"The game’s id, {self.id!r}, must be lower-case words and hyphens."
            )
        if not self.original:
            # In a game with no original, every rule is the author's own word.
            given = vars(self)["rules"]
            self.rules = lambda: tuple(replace(rule, official=True) for rule in made(given))
        if not self.rebuild:
            self.numbers = None
        # `game_under` fills these in on a game that it has changed.
        self.published = self
        self.changed_numbers: Mapping[str, str] = {}
