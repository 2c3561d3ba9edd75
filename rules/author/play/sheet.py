"""A sheet made from a list of fields: new characters, the view, and what others are told."""

from collections.abc import Sequence
from functools import partial

from rules.author.fields import List, Rating, SheetField, SheetNumber, Text, Track
from rules.author.play.roll_form import rating_options
from rules.author.play.state import PC, Action, RollInHand, Scene, Thing, Turn, amount_of
from rules.author.rolls import Roll, name_in_form, rating_pick
from rules.core import inputs, play
from rules.core.blocks import Block, Json, facts, section
from rules.core.game import Game
from rules.core.play import Sheet
from rules.core.play.controls import group
from rules.core.play.editing import EditableList, Part, amount, details_group, editor, live_form
from rules.core.play.party import RowParts
from rules.core.play.sheet import NAME, RollLink, SheetOffer
from rules.core.play.state import LONGEST_WORDS
from rules.core.wording import listed, number

_KIND = inputs.Option("character", "Character")
_NOTE = inputs.Text("note", "Note", "", longest=LONGEST_WORDS)


def _part(character: PC, field: SheetNumber | Text) -> Part:
    if isinstance(field, Text):
        box = inputs.Text(field.name, field.label, "", longest=LONGEST_WORDS)
        texts = character["texts"]
        return Part(box, texts.get(field.name, ""), partial(texts.__setitem__, field.name))
    now = amount_of(character, field)
    stepper = amount(field.name, field.label, now, field.high, field.low)
    return Part(stepper, now, partial(character["amounts"].__setitem__, field.name))


def _thing_parts(n: object, thing: Thing) -> list[Part]:
    return [Part.of(thing, NAME), Part.of(thing, _NOTE)]


def _editable(field: List) -> EditableList[object, PC, RollInHand, Thing]:
    def entries(scene: Scene) -> list[Thing]:
        lists = scene.need_character()["lists"]
        # Only adding makes a list, so that drawing a sheet changes nothing.
        is_adding = isinstance(scene, play.Turn) and scene.request.type == editable.add.id
        return lists.setdefault(field.name, []) if is_adding else lists.get(field.name, [])

    editable = EditableList(
        field.name, field.label, field.noun, Thing, entries, _thing_parts, lambda n, t: t["note"]
    )
    return editable


def _values_in_words(character: PC) -> dict[tuple[type, str], str]:
    """Gives all that a character holds, by its field's kind and name."""
    things = {
        name: ", ".join(f"{t['name']} ({t['note']})" if t["note"] else t["name"] for t in held)
        for name, held in character["lists"].items()
    }
    amounts = {name: number(value) for name, value in character["amounts"].items()}
    kinds = {SheetNumber: amounts, Text: character["texts"], List: things}
    return {
        (kind, name): told for kind, held in kinds.items() for name, told in held.items() if told
    }


class SheetView:
    """Draws a character's fields, and has the actions that edit them."""

    def __init__(self, fields: Sequence[SheetField]) -> None:
        self._fields = fields
        self._lists = [_editable(field) for field in fields if isinstance(field, List)]
        self._edit: Action = editor("edit", "Change the sheet", self._every_part)
        self.actions = [self._edit, *(action for each in self._lists for action in each.actions)]

    def _parts(self, character: PC, kind: type[SheetNumber | Text]) -> list[Part]:
        parts = [_part(character, field) for field in self._fields if isinstance(field, kind)]
        return [Part.of(character, NAME), *parts] if kind is Text else parts

    def _every_part(self, scene: Scene) -> list[Part]:
        character = scene.need_character()
        return [*self._parts(character, SheetNumber), *self._parts(character, Text)]

    def tracks(self, scene: Scene, character: PC) -> list[Block]:
        parts = self._parts(character, Track)
        return [live_form(scene, "meters", parts, self._edit, look="meters")] if parts else []

    def _no_longer_shown(self, character: PC) -> list[Block]:
        left = [
            (name.replace("_", " ").capitalize(), told)
            for (kind, name), told in _values_in_words(character).items()
            if not any(isinstance(field, kind) and field.name == name for field in self._fields)
        ]
        title = "From an earlier version of the game"
        return [section("earlier", title, [facts(*left)])] if left else []

    def rest(self, scene: Scene, character: PC) -> Block:
        blocks: list[Block] = []
        if ratings := self._parts(character, Rating):
            blocks.append(
                group("ratings", "Ratings", [live_form(scene, "ratings", ratings, self._edit)])
            )
        for each in self._lists:
            tiles = [each.tile(scene, entry) for entry in each.entries(scene)]
            blocks.append(group(f"list-{each.id}", each.title, [*tiles, each.adder(scene)]))
        blocks.append(details_group(scene, self._parts(character, Text), self._edit))
        return group("sheet", "", [*blocks, *self._no_longer_shown(character)])

    def board_row(self, scene: Scene, draft: object, character: PC) -> RowParts:
        shared, held = [each for each in self._fields if each.shared], _values_in_words(character)

        def amounts(kind: type[SheetNumber]) -> str:
            shown = (field for field in shared if isinstance(field, kind))
            return " · ".join(f"{f.label} {number(amount_of(character, f))}" for f in shown)

        words = [(f.label, held[type(f), f.name]) for f in shared if (type(f), f.name) in held]
        return RowParts(amounts(Track), [facts(*words)] if words else [], amounts(Rating))


def _offer(rolls: Sequence[Roll], turn: Turn, calculator: str) -> SheetOffer:
    character = turn.character
    roll = next((each for each in rolls if each.calculator_id == calculator), None)
    if not (character and roll):
        return SheetOffer({})
    sources = {field.name: field for field in roll.inputs if isinstance(field, SheetNumber)}
    picks = []
    for name, ratings in roll.ratings.items():
        options = rating_options(ratings, character)
        picks.append(inputs.Choice(rating_pick(name), "Rating", options[0].value, options=options))
        sources[name] = next(each for each in ratings if each.name == turn.read(picks[-1]))
    given = {name: str(amount_of(character, field)) for name, field in sources.items()}

    def link(answer: Json) -> RollLink:
        """The roller can be given any number for a rating, but takes the rest from the sheet."""
        filled, others = dict(answer["roll"]), []
        for name, field in sources.items():
            is_as_asked = answer["inputs"][name] == given[name]
            if name in roll.ratings and is_as_asked:
                filled[rating_pick(name_in_form(rolls, roll, name))] = field.name
            elif name not in roll.ratings and not is_as_asked:
                others.append(f"{field.label} {given[name]}")
        return RollLink(filled, f"The roll uses the sheet’s {listed(others)}." if others else "")

    return SheetOffer(given, picks=picks, roll=link)


def build_sheet(game: Game, rolls: Sequence[Roll], fields: Sequence[SheetField]) -> Sheet:
    numbers = [field for field in fields if isinstance(field, SheetNumber)]
    asked_at_first = [field for field in numbers if isinstance(field, Rating)]
    shared = {field.name for field in fields if field.shared}

    def create(turn: Turn, kind: str) -> PC:
        amounts = {field.name: turn.read(field) for field in numbers}
        return PC(name="", cards=[], kind=kind, amounts=amounts, texts={}, lists={})

    def on_board(character: PC) -> PC:
        return character | {
            "amounts": {k: value for k, value in character["amounts"].items() if k in shared},
            "texts": {k: value for k, value in character["texts"].items() if k in shared},
            "lists": {k: value for k, value in character["lists"].items() if k in shared},
        }

    return Sheet(
        tool=f"{game.id}-sheet",
        numbers=game.numbers,
        kinds=(_KIND,),
        character=PC,
        roll=RollInHand,
        create=create,
        fields=asked_at_first,
        inputs=partial(_offer, rolls),
        public=("amounts", "texts", "lists"),
        on_board=on_board,
    )
