"""Everything that one game gives to the site."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, Never, TypeAlias, TypeVar, cast

from rules.core.blocks import Block, Table
from rules.core.calculator import Calculator
from rules.core.errors import RulebookError
from rules.core.inputs import Switch
from rules.core.records import ID, Question, Rule, Source

if TYPE_CHECKING:
    from rules.core.lesson import Step
    from rules.core.play import Sheet, Tool

T = TypeVar("T")
Numbers = TypeVar("Numbers")
# A part is given as itself, or as a function that makes it when it is first needed.
Later: TypeAlias = T | Callable[[], T]
Figures: TypeAlias = Mapping[str, Callable[[], Sequence[Block]]]
Datasets: TypeAlias = Mapping[str, Callable[[], Table]]
Diagrams: TypeAlias = Mapping[str, Callable[[], object]]

_NONE: Mapping[str, Never] = MappingProxyType({})


class _Part(Generic[T]):
    """A part is made on first use, so that a calculator in the browser loads no text or sheets."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, game: "Game", given: Later[T]) -> None:
        vars(game)[self._name] = given

    def __get__(self, game: "Game", owner: type) -> T:
        if callable(vars(game)[self._name]):
            vars(game)[self._name] = vars(game)[self._name]()
        made: T = vars(game)[self._name]
        return made


class _Rules(_Part[tuple[Rule, ...]]):
    """In a game with no original, every rule is the author's own word."""

    def __set__(self, game: "Game", given: Later[tuple[Rule, ...]]) -> None:
        def made() -> tuple[Rule, ...]:
            rules = given() if callable(given) else given
            return rules if game.original else tuple(replace(r, official=True) for r in rules)

        super().__set__(game, made)


class Game:
    """One game's rules, calculators and tools. Its module builds one, as `GAME`.

    A large part can be given as a function, which is called when the part is first read.
    """

    rules = _Rules()
    # `figures` are tables and worked examples, by name, made only when a page shows them.
    figures = _Part[Figures]()
    # `datasets` are tables published as CSV, by file name.
    datasets = _Part[Datasets]()
    # `diagrams` hold each drawing's numbers, by its file's name in the `art` folder.
    diagrams = _Part[Diagrams]()
    lesson = _Part["tuple[Step, ...]"]()
    # `faq` lists the ids of the rules whose first question is in the FAQ.
    faq = _Part[tuple[str, ...]]()
    # `page_asks` holds, by a page's name, the questions that search should answer with it.
    page_asks = _Part[Mapping[str, str]]()
    # The roller comes first.
    tools = _Part["tuple[Tool, ...]"]()
    sheet = _Part["Sheet | None"]()

    def __init__(
        self,
        *,
        id: str,
        title: str,
        tagline: str = "",
        original: Source | None = None,
        hue: int = 265,
        rules: Later[tuple[Rule, ...]] = (),
        figures: Later[Figures] = _NONE,
        datasets: Later[Datasets] = _NONE,
        diagrams: Later[Diagrams] = _NONE,
        lesson: "Later[tuple[Step, ...]]" = (),
        faq: Later[tuple[str, ...]] = (),
        page_asks: Later[Mapping[str, str]] = _NONE,
        calculators: tuple[Calculator, ...] = (),
        tools: "Later[tuple[Tool, ...]]" = (),
        switches: tuple[Switch, ...] = (),
        sheet: "Later[Sheet | None]" = None,
        essentials: Mapping[str, tuple[str, ...]] = _NONE,
        retired: Mapping[str, str] = _NONE,
        typical: tuple[Question, ...] = (),
        numbers: Numbers | None = None,
        rebuild: "Callable[[Numbers], Game] | None" = None,
    ) -> None:
        if not ID.fullmatch(id.replace("_", "-")):
            raise RulebookError(f"The game’s id, {id!r}, must be lower-case words and hyphens.")
        # Players' characters are stored under the id. On a site of several games, it also names
        # the game's package and its folder of pages.
        self.id = id
        self.title = title
        self.tagline = tagline
        # Someone else's game has an original. A game without one is the site's author's own.
        self.original = original
        # The hue of the game's accent colour, in degrees.
        self.hue = hue
        self.rules = rules
        self.figures = figures
        self.datasets = datasets
        self.diagrams = diagrams
        self.lesson = lesson
        self.faq = faq
        self.page_asks = page_asks
        self.calculators = calculators
        self.tools = tools
        self.switches = switches
        self.sheet = sheet
        # `essentials` fills the quick reference and the screen with rule ids and figures.
        self.essentials = essentials
        # `retired` maps ids that were once published, each with its successor.
        self.retired = retired
        # A what-if compares `typical` and the rules' own questions. It always shows the first.
        self.typical = typical
        # The record that the game was built from, and the function that builds it from another.
        # With both, readers can change the numbers that the record declares `Adjustable`.
        self.numbers: object = numbers if rebuild else None
        self.rebuild = cast("Callable[[object], Game] | None", rebuild)
        # `game_under` fills these in on a game that it has changed.
        self.published = self
        self.changed_numbers: Mapping[str, str] = _NONE
