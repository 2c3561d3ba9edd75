"""The macros that pages use. A page belongs to the game whose folder it is in."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from markupsafe import Markup

from macros import rulebook
from macros.changes.edition import edition_of
from macros.changes.releases import changes_after_each_release
from macros.finish.open_data import export
from macros.mistakes import reported
from macros.pages.calculator_spec import calculator_spec
from macros.pages.house_rules_spec import house_rules_spec, what_if_page
from macros.pages.markup import reference, render, rule_by_id
from macros.pages.tool_spec import tool_spec
from macros.project import BuildError
from rules import library
from rules.core.addresses import game_at
from rules.core.blocks import Json
from rules.core.game import Game
from rules.core.inputs import Number
from rules.core.records import Rule


def _alphabetical(rules: Iterable[Rule]) -> list[Rule]:
    return sorted(rules, key=lambda rule: rule.title.casefold().lstrip("[“").removeprefix("the "))


def _table_inputs(figure: Json, names: Sequence[str]) -> tuple[Json, list[Number]]:
    """The question behind a table's first chance, and those of its inputs that a reader sets."""
    cells = (cell for block in figure["blocks"] for row in block.get("rows", ()) for cell in row)
    asked = next((cell.get("question") for cell in cells if "share" in cell), None) or {}
    fields = library.calculator(asked["calculator"]).fields if asked else ()
    numbers = {field.name: field for field in fields if isinstance(field, Number)}
    if not numbers.keys() >= set(names):
        raise BuildError(f"A figure's `inputs` must be numbers that its chances rest on: {names}.")
    return asked, [numbers[name] for name in names]


class PageMacros:
    def __init__(self, page_url: Callable[[], str]) -> None:
        self._page_url = page_url

    def by_name(self) -> dict[str, Callable[..., str]]:
        names = (name for name in dir(self) if not name.startswith("_") and name != "by_name")
        return {name: getattr(self, name) for name in names}

    @property
    def _game(self) -> Game:
        folder = game_at(self._page_url())
        if folder not in library.games:
            raise BuildError(f"{self._page_url()} is in no game's folder, as this macro needs.")
        return library.games[folder]

    def _of_kind(self, kind: str) -> list[Rule]:
        return [rule for rule in self._game.rules if rule.kind == kind]

    def _render(self, template: str, **context: object) -> str:
        figure = partial(rulebook.figure, library, self._game.id)
        return render(template, game=self._game, figure=figure, **context)

    def rule(self, *ids: str, level: int = 2) -> str:
        return self._render("rules.html", rules=map(rule_by_id, ids), level=level)

    def catalogue(self, kind: str) -> str:
        return self._render("catalogue.html", rules=self._of_kind(kind))

    def ref(self, rule_id: str, words: str = "") -> str:
        # Character references keep Markdown from reading the brackets in a title.
        link = str(reference(rule_by_id(rule_id).id, words))
        return link.replace("[", "&#91;").replace("]", "&#93;")

    def brief(self, *ids: str) -> str:
        return self._render("brief.html", rules=map(rule_by_id, ids))

    def figure(self, name: str, home: bool = False, inputs: Sequence[str] = ()) -> str:
        if name not in self._game.figures:
            raise BuildError(f"A page shows the figure {name!r}, which {self._game.id} lacks.")
        asked, fields = _table_inputs(rulebook.figure(library, self._game.id, name), inputs)
        return self._render("figure.html", name=name, home=home, asked=asked, fields=fields)

    def diagram(self, name: str) -> str:
        game = self._game
        if name not in game.diagrams:
            raise BuildError(f"A page shows the diagram {name!r}, which {game.id} lacks.")
        with reported(f"the diagram {name!r}"):
            return self._render("diagram.html", name=name, it=game.diagrams[name]())

    def lesson(self) -> str:
        with reported(f"the lesson of {self._game.id}"):
            return self._render("lesson.html")

    def faq(self) -> str:
        rules = [rule_by_id(rule_id) for rule_id in self._game.faq]
        if unasked := [rule.id for rule in rules if not rule.asks]:
            raise BuildError(f"The FAQ lists {unasked[0]!r}, which has no question in `asks`.")
        return self._render("faq.html", rules=rules)

    def calculator(self, calculator_id: str, embedded: bool = False, **inputs: object) -> str:
        spec = calculator_spec(calculator_id, tuple((k, str(v)) for k, v in inputs.items()))
        shown = library.calculator(calculator_id)
        return render("widget.html", tag="calculator", shown=shown, spec=spec, embedded=embedded)

    def tool(self, tool_id: str, embedded: bool = False) -> str:
        spec, shown = tool_spec(tool_id), library.tool(tool_id)
        return render("widget.html", tag="tool", shown=shown, spec=spec, embedded=embedded)

    def _about_numbers(self, tag: str, summary: str) -> str:
        game = self._game
        if not what_if_page(game):
            raise BuildError(f"{self._page_url()} needs {game.id} to declare an Adjustable number.")
        spec = house_rules_spec(game, with_form=tag == "what-if")
        # The list is read from what is stored, so it does not start Python as a tool's page does.
        embedded = False if tag == "what-if" else "open"
        return render(
            "widget.html", tag=tag, shown={"summary": summary}, spec=spec, embedded=embedded
        )

    def what_if(self) -> str:
        summary = "Try other numbers. Nothing is kept unless you tap “Use at our table”."
        return self._about_numbers("what-if", summary)

    def house_rules(self) -> str:
        return self._about_numbers("house-rules", "")

    def changes(self) -> str:
        nothing = "No rule has changed since this browser first opened the site."
        return f"<div><moonrise-changes><p>{nothing}</p></moonrise-changes></div>"

    def releases(self) -> str:
        changes = changes_after_each_release(edition_of(export()))
        return render("releases.html", changes=changes)

    def games(self) -> str:
        return render("games.html")

    def game_home(self) -> str:
        return self._render("game_home.html")

    def tools(self) -> str:
        return self._render("tools.html")

    def quick_reference(self) -> str:
        return self._render("quick_reference.html")

    def screen(self) -> str:
        tools = self._game.tools
        party = [tool for tool in tools if tool.id == f"{self._game.id}-party"]
        shown = [tool for tool in party if not tool.page] if party else tools[:1]
        folded = "".join(self.tool(tool.id, embedded=True) for tool in shown)
        return self._render("screen.html", folded=Markup(folded))

    def glossary(self) -> str:
        others = (rule for rule in self._game.rules if rule.kind not in ("term", "ruling"))
        terms = _alphabetical(self._of_kind("term"))
        return self._render("glossary.html", terms=terms, others=_alphabetical(others))

    def rulings(self) -> str:
        elsewhere = [r for r in self._game.rules if r.mark and r.kind != "ruling"]
        return self._render("rulings.html", rules=self._of_kind("ruling"), elsewhere=elsewhere)

    def credit(self) -> str:
        sources = dict.fromkeys(rule.source for rule in self._game.rules if rule.source)
        return self._render("credit.html", sources=sources)
