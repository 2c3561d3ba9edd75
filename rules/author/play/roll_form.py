"""The one form that starts any of a game's rolls, and what it asks for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.author.fields import SheetNumber
from rules.author.play.state import PC, Scene, Turn, amount_of
from rules.author.rolls import PURPOSE, TYPED, WHICH_ROLL, Roll, name_in_form, rating_pick
from rules.author.words import terms_of
from rules.core.inputs import Choice, Field, Option, Text
from rules.core.odds import OUTCOME
from rules.core.play.action import DRAWER
from rules.core.wording import number

WHAT_FOR = Text(PURPOSE, "What for", "", panel=DRAWER)
_MOST_BUTTONS = 4


class Asked(NamedTuple):
    roll: Roll
    given: dict[str, object]
    # The inputs in words, such as “Wits 3”.
    terms: list[str]
    aim: int | None


def rating_options(ratings: Sequence[SheetNumber], character: PC) -> tuple[Option, ...]:
    return tuple(Option(r.name, f"{r.label} {number(amount_of(character, r))}") for r in ratings)


def _choice(name: str, label: str, options: tuple[Option, ...]) -> Choice:
    return Choice(
        name, label, options[0].value, options=options, buttons=len(options) <= _MOST_BUTTONS
    )


class RollForm:
    def __init__(self, rolls: Sequence[Roll]) -> None:
        self._rolls = rolls
        self._which = _choice(WHICH_ROLL, "Roll", tuple(Option(r.id, r.title) for r in rolls))

    def _in_form(self, roll: Roll, field: Field) -> Field:
        return replace(field, name=name_in_form(self._rolls, roll, field.name))

    def _pick(self, roll: Roll, field: Field, character: PC) -> Choice:
        options = (*rating_options(roll.ratings[field.name], character), Option(TYPED, "Other"))
        return _choice(rating_pick(self._in_form(roll, field).name), field.label, options)

    def fields(self, scene: Scene) -> list[Field]:
        fields: list[Field] = [self._which] if self._rolls[1:] else []
        for roll in self._rolls:
            when = (WHICH_ROLL, (roll.id,)) if self._rolls[1:] else None
            for field in roll.inputs:
                shown = replace(self._in_form(roll, field), when=when or field.when)
                if scene.character and field.name in roll.ratings:
                    pick = replace(self._pick(roll, field, scene.character), when=when)
                    fields += [pick, replace(shown, when=(pick.name, (TYPED,)))]
                elif not (scene.character and isinstance(field, SheetNumber)):
                    fields.append(shown)
            aim = self._in_form(roll, roll.aim)
            fields.append(replace(aim, label="Show my chance of at least", panel=DRAWER, when=when))
        return [*fields, WHAT_FOR]

    def _as_sent(self, turn: Turn, roll: Roll, field: Field) -> Field:
        """A bot or the command may call an input by its own name, without the form's prefix."""
        in_form = self._in_form(roll, field)
        return in_form if in_form.name in turn.inputs else field

    def _source(self, turn: Turn, roll: Roll, field: Field) -> Field:
        """Gives the rating that is picked for an input, or else the input itself."""
        if not turn.character or field.name not in roll.ratings:
            return field
        pick = self._pick(roll, field, turn.character)
        if pick.name not in turn.inputs and self._as_sent(turn, roll, field).name in turn.inputs:
            return field
        return next((r for r in roll.ratings[field.name] if r.name == turn.read(pick)), field)

    def read(self, turn: Turn) -> Asked:
        roll = next(each for each in self._rolls if each.id == turn.read(self._which))
        given, terms = dict[str, object](), list[str]()
        for field in roll.inputs:
            source = self._source(turn, roll, field)
            if turn.character and isinstance(source, SheetNumber):
                given[field.name] = amount_of(turn.character, source)
            else:
                given[field.name] = turn.read_optional(self._as_sent(turn, roll, field))
            terms += terms_of({source: given[field.name]})
        aim = turn.read_optional(self._as_sent(turn, roll, roll.aim))
        return Asked(roll, given, terms, roll.aimed_at(aim))

    def everyday_inputs(self, roll: Roll) -> tuple[dict[str, list[str]], list[str]]:
        """Gives a roll's everyday values, and the form's inputs that have no bearing on it."""
        named = partial(name_in_form, self._rolls)
        values = {WHICH_ROLL: [roll.id]} if self._rolls[1:] else {}
        values |= {named(roll, name): each for name, each in roll.everyday_inputs().items()}
        others = [
            named(r, f.name) for r in self._rolls if r is not roll for f in (*r.inputs, r.aim)
        ]
        return values, [PURPOSE, *others, *([named(roll, OUTCOME)] if roll.outcomes else [])]

    def keep(self, turn: Turn, roll: Roll) -> None:
        """The form goes back to this roll, with its inputs but not its purpose."""
        own = [self._in_form(roll, field).name for field in (*roll.inputs, roll.aim)]
        names = {WHICH_ROLL, *own, *map(rating_pick, own)} & turn.inputs.keys() & turn.names_read
        turn.keep(*(field for field in self.fields(turn) if field.name in names))
