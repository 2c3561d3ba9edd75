"""Plays each roller's everyday rolls, and publishes what a page needs to show them by look-up.

The page's side is macros/scripts/play/everyday-rolls.js.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias, TypedDict, TypeVar

from macros.bundle.assets import compact, write_hashed
from macros.finish.roll_branches import first_step, likeliest_branches
from macros.mistakes import reported
from rules import library
from rules.core.blocks import Block, Inputs, Json
from rules.core.dice import Dice
from rules.core.errors import RulebookError, RuleError
from rules.core.inputs import Choice, Text
from rules.core.play.autoplay import roll_form_of
from rules.core.play.controls import every_block, result_in
from rules.core.play.tool import AnyEverydayRolls, AnyTurn, Tool
from rules.core.pools import RollDice

# These limit the ways to fall that are published for one roll, and for all of them. After any
# other, a page shows the dice thrown so far and waits.
MOST_FALLS = 1000
MOST_FALLS_IN_ALL = 12_000
# A first roll waits for the file, so no more rows are added once they take this much, compressed.
MOST_BYTES = 12_000

T = TypeVar("T")
Throws: TypeAlias = list[list[int]]
# Headlines are kept by total.
Headlines: TypeAlias = dict[int, Mapping[str, object] | None]


class Table(TypedDict):
    """`rows` is nested one level for each input in `by`, and keyed by that input's value."""

    by: list[str]
    rows: Json


class PublishedRoll(TypedDict):
    action: str
    # These inputs must have one of some values, or be no longer than some length.
    one_of: dict[str, list[str]]
    longest: dict[str, int]
    # A row is the first `RollStep`. A roll that the roller would refuse or question has none.
    throws: Table
    # A row is keyed by the answers so far. It has either the next `RollStep`, or the total followed
    # by places in `parts`: the row of dice, and then each die unless they are all drawn plain.
    dice: Table
    # A row has what its headlines have "shared", and by total a place in `parts` for the rest.
    # A roll that leaves a choice to be made before the next has no headline.
    headlines: Table
    parts: list[Json]
    # Faces that have no entry are drawn in this empty row.
    dice_row: Json


class Published(TypedDict):
    rolls: list[PublishedRoll]


class _SuppliedDice(Dice):
    """Takes each throw from a function, without being real dice."""

    def __init__(self, supply: Callable[[int, int], list[int]]) -> None:
        super().__init__()
        self._supply = supply
        self.throws: Throws = []

    def throw(self, count: int, sides: int, about: str = "") -> list[int]:
        self.throws.append(self._supply(count, sides))
        return list(self.throws[-1])


class _Played(NamedTuple):
    turn: AnyTurn
    throws: Throws


def _combinations(inputs: Mapping[str, Sequence[object]]) -> Iterator[Inputs]:
    for values in product(*inputs.values()):
        yield dict(zip(inputs, map(str, values), strict=True))


def _row(table: Table, inputs: Inputs) -> Json:
    """Finds the row for these inputs, and makes it if it is missing."""
    level = table["rows"]
    for name in table["by"]:
        level = level.setdefault(inputs[name], {})
    return level


class _Publishing:
    """One declaration's rolls, played by the roller's own action."""

    def __init__(self, tool: Tool, everyday: AnyEverydayRolls) -> None:
        self.tool, self.everyday = tool, everyday
        self.total = everyday.total if everyday.in_any_order else None
        form = roll_form_of(tool)
        button = form["buttons"][0]["action"]
        self.action = tool.action(button["type"])
        fields = {field["name"]: field["default"] or "" for field in form["fields"]}
        self.opening = {name: form["values"].get(name, usual) for name, usual in fields.items()}
        self.opening |= {name: button[name] for name in button.keys() - {"type", "seen"}}
        self.named = {*everyday.inputs, *everyday.dice_only, *everyday.ignored}
        if unknown := self.named - self.opening.keys():
            raise RulebookError(f"The roll form has no input {min(unknown)!r}.")
        if unknown := {*everyday.dice_by, *everyday.headline_by} - everyday.inputs.keys():
            raise RulebookError(f"{min(unknown)!r} is not among the everyday inputs.")
        self.parts: dict[str, int] = {}
        self.dice_row: Json = {"type": "dice", "dice": []}
        self.falls_left = MOST_FALLS_IN_ALL
        self.sampler = Random(0)

    def _part(self, part: Mapping[str, object]) -> int:
        return self.parts.setdefault(json.dumps(part), len(self.parts))

    def _turn(self, inputs: Inputs, dice: Dice, state: Json | None = None) -> AnyTurn:
        return self.tool.turn(state, self.action.sending(values=self.opening | inputs), dice, {})

    def _play(
        self, inputs: Inputs, dice: _SuppliedDice, state: Json | None = None
    ) -> _Played | None:
        """Gives None if the roll is refused."""
        turn = self._turn(inputs, dice, state)
        try:
            self.action.apply(turn)
        except RuleError:
            return None
        self.tool.after(turn)
        return _Played(turn, dice.throws)

    def _walked(self, inputs: Inputs, state: Json | None, dice: RollDice) -> _Played | None:
        def supply(count: int, sides: int) -> list[int]:
            if self.everyday.in_any_order:
                return dice.pool(count, sides).faces
            # All of a throw's dice are shown, even if the page then has to wait.
            return [die.sum() for die in [dice.pool(1, sides) for _ in range(count)]]

        return self._play(inputs, _SuppliedDice(supply), state)

    def _replayed(self, inputs: Inputs, throws: Throws, promise: str) -> AnyTurn:
        left = list(throws)

        def supply(count: int, sides: int) -> list[int]:
            if not left or len(left[0]) != count:
                raise RuleError("These dice do not fit.")
            return left.pop(0)

        if (played := self._play(inputs, _SuppliedDice(supply))) is None or left:
            raise RulebookError(f"`{promise}` does not decide the throws of {inputs}.")
        return played.turn

    def _shown(self, turn: AnyTurn, kind: str) -> Json | None:
        blocks: list[Block] = list((self.everyday.outcome or self.tool.view)(turn))
        card = result_in(blocks)
        found = (b for b in every_block(card["blocks"] if card else blocks) if b["type"] == kind)
        return next(map(dict, found), None)

    def _drawn_dice(self, turn: AnyTurn) -> list[int]:
        if (drawn := self._shown(turn, "dice")) is None:
            return []
        self.dice_row = {**drawn, "dice": []}
        return [self._part(part) for part in (self.dice_row, *drawn["dice"])]

    def _headline(self, inputs: Inputs, turn: AnyTurn) -> Json | None:
        """Gives None, too, if the roller would question the next roll."""
        goes_on = first_step(partial(self._walked, inputs, dict(turn.state)))
        return self._shown(turn, "headline") if goes_on else None

    def _ends(self, row: Json, function: Callable[[RollDice], T | None]) -> dict[str, T]:
        """Puts a roll's steps in its row, and gives what each way to fall ends in."""
        steps, ends = likeliest_branches(function, max(0, min(MOST_FALLS, self.falls_left)))
        row |= steps
        self.falls_left -= len(ends)
        return {key: end for key in sorted(ends) if (end := ends[key])}

    def _check_order(self, inputs: Inputs, falls: list[Throws]) -> None:
        for throws in self.sampler.sample(falls, min(len(falls), 20)):
            orders = (
                throws,
                [t[::-1] for t in throws],
                [self.sampler.sample(t, len(t)) for t in throws],
            )
            turns = [self._replayed(inputs, each, "in_any_order") for each in orders]
            total = self.total or (lambda roll: 0)
            if len({repr((total(t.roll), self._shown(t, "headline"))) for t in turns}) > 1:
                raise RulebookError(f"The order of {throws} matters, so drop `in_any_order`.")

    def _played_falls(self, row: Json, inputs: Inputs) -> dict[str, _Played]:
        ends = self._ends(row, partial(self._walked, inputs, None))
        if self.everyday.in_any_order:
            self._check_order(inputs, [played.throws for played in ends.values()])
        return ends

    def _every_headline(self, row: Json, inputs: Inputs) -> Headlines:
        """With no `total` to go by, each different headline is given a number."""
        if function := self.everyday.function:
            found = self._ends(row, function(self._turn(inputs, Dice(()))))
            plain = [self._part(self.dice_row)]
            ends = {key: (json.dumps(headline), plain) for key, headline in found.items()}
        else:
            ends = {
                key: (json.dumps(self._headline(inputs, turn)), self._drawn_dice(turn))
                for key, (turn, _) in self._played_falls(row, inputs).items()
            }
        totals: dict[str, int] = {}
        for key, (headline, drawn) in ends.items():
            row[key] = [totals.setdefault(headline, len(totals)), *drawn]
        return {total: json.loads(headline) for headline, total in totals.items()}

    def _play_each(self, rolls: list[Inputs], file: PublishedRoll) -> None:
        packer, size = zlib.compressobj(), 0
        for inputs in rolls:
            row = _row(file["dice"], inputs)
            by_total = self._every_headline(row, inputs)
            _row(file["headlines"], inputs).update(self._headline_row(by_total))
            size += len(packer.compress(json.dumps(row).encode()) + packer.flush(zlib.Z_SYNC_FLUSH))
            if size > MOST_BYTES:
                break

    def _share_by_total(
        self, total: Callable[[object], int], rolls: list[Inputs], file: PublishedRoll
    ) -> None:
        """Each row is played by the first roll that needs it, and spot-checked by the rest."""
        falls: dict[str, dict[str, _Played]] = {}
        found: dict[tuple[str, ...], Headlines] = defaultdict(dict)
        for inputs in rolls:
            row, by = _row(file["dice"], inputs), file["dice"]["by"]
            alike = repr([_row(file["throws"], inputs), *(inputs[name] for name in by)])
            if alike not in falls:
                falls[alike] = self._played_falls(row, inputs)
                for key, (turn, _) in falls[alike].items():
                    row[key] = [total(turn.roll), *self._drawn_dice(turn)]
            by_total = found[tuple(inputs[name] for name in file["headlines"]["by"])]
            for key, (_, throws) in falls[alike].items():
                if row[key][0] not in by_total:
                    turn = self._replayed(inputs, throws, "dice_by")
                    by_total[row[key][0]] = self._headline(inputs, turn)
            for key in self.sampler.sample([*falls[alike]], min(1, len(falls[alike]))):
                turn = self._replayed(inputs, falls[alike][key].throws, "dice_by")
                if [total(turn.roll), *self._drawn_dice(turn)] != row[key]:
                    raise RulebookError(
                        f"`dice_by` does not decide the dice and total of {inputs}."
                    )
                if self._headline(inputs, turn) != by_total[row[key][0]]:
                    raise RulebookError(
                        f"`headline_by` and `total` do not decide the result of {inputs}."
                    )
        for values, by_total in found.items():
            inputs = dict(zip(file["headlines"]["by"], values, strict=True))
            _row(file["headlines"], inputs).update(self._headline_row(by_total))

    def _headline_row(self, by_total: Headlines) -> Json:
        headlines = {total: headline for total, headline in by_total.items() if headline}
        first = next(iter(headlines.values()), {})
        shared = {k: v for k, v in first.items() if all(h.get(k) == v for h in headlines.values())}
        return {"shared": shared} | {
            str(total): self._part({key: headline[key] for key in headline if key not in shared})
            for total, headline in sorted(headlines.items())
        }

    def _empty_file(self, usual: Inputs) -> PublishedRoll:
        everyday, varied = self.everyday, list(self.everyday.inputs)
        one_of = {name: [value] for name, value in self.opening.items() if name not in self.named}
        longest = {}
        # A value that the roller would refuse must not be shown dice first.
        for field in self.action.fields_in(self._turn({}, Dice(()))):
            if field.name in everyday.ignored and isinstance(field, Choice):
                one_of[field.name] = [self.opening[field.name], *(o.value for o in field.options)]
            elif field.name in everyday.ignored and isinstance(field, Text):
                longest[field.name] = field.longest
        # Only the usual value of a `dice_only` input has rows after the first throw.
        return PublishedRoll(
            action=self.action.id,
            one_of=one_of,
            longest=longest,
            throws=Table(by=[*varied, *usual], rows={}),
            dice=Table(by=[*usual, *(everyday.dice_by if self.total else varied)], rows={}),
            headlines=Table(
                by=[*usual, *(everyday.headline_by if self.total else varied)], rows={}
            ),
            parts=[],
            dice_row={},
        )

    def published(self) -> PublishedRoll:
        everyday = self.everyday
        usual = {name: self.opening[name] for name in everyday.dice_only}
        more = {name: [usual[name], *values] for name, values in everyday.dice_only.items()}
        file, rolls = self._empty_file(usual), []
        for inputs in _combinations({**everyday.inputs, **more}):
            function = everyday.function and everyday.function(self._turn(inputs, Dice(())))
            if step := first_step(function or partial(self._walked, inputs, None)):
                _row(file["throws"], inputs).update(step)
                rolls += [inputs] if usual.items() <= inputs.items() else []
        if not rolls and not everyday.function:
            raise RulebookError("None of them throws any dice.")
        if self.total:
            self._share_by_total(self.total, rolls, file)
        else:
            self._play_each(rolls, file)
        file["parts"], file["dice_row"] = list(map(json.loads, self.parts)), self.dice_row
        return file


def published(tool: Tool) -> Published:
    with reported(f"the everyday rolls of {tool.id!r}"):
        return Published(rolls=[_Publishing(tool, each).published() for each in tool.everyday])


def write_everyday_rolls(site: Path) -> dict[str, str]:
    """Returns each file's address, by its roller's id."""
    rollers = (tool for tool in library.tools.values() if tool.everyday)
    return {tool.id: write_hashed(site, tool.id, compact(published(tool))) for tool in rollers}
