"""Plays each roller's everyday rolls, and publishes what a page needs to show them by look-up.

The page's side is macros/scripts/play/everyday-rolls.js.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations_with_replacement, product
from math import comb
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias, TypedDict

from macros.mistakes import reported
from macros.project import digest, write
from rules import library
from rules.core.blocks import Block, Inputs, Json
from rules.core.dice import Dice
from rules.core.errors import RulebookError, RuleError
from rules.core.play.autoplay import roll_form_of
from rules.core.play.controls import every_block, result_in
from rules.core.play.tool import AnyEverydayRolls, AnyTurn, Tool

# Past either limit, a page shows the dice thrown so far and waits.
MOST_THROWS = 2
MOST_WAYS_TO_FALL = 500

Faces: TypeAlias = tuple[int, ...]
# By total.
Headlines: TypeAlias = dict[int, Json | None]


class Throw(NamedTuple):
    dice: int
    sides: int


class Table(TypedDict):
    """`rows` is nested one level for each input in `by`, and keyed by that input's value."""

    by: list[str]
    rows: Json


class Published(TypedDict):
    action: str
    # Inputs that must have exactly these values.
    fixed: Inputs
    # A row is {"throw": the first one}. A roll that the roller would refuse or question has none.
    throws: Table
    # A row is keyed by the faces so far, with each throw's sorted. It has either {"throw": the
    # next one}, or the total followed by places in `parts`: the row of dice, and then each die.
    dice: Table
    # A row has what its headlines have "shared", and by total a place in `parts` for the rest.
    # A roll that leaves a choice to be made before the next has no headline.
    headlines: Table
    parts: list[Json]
    # An empty row of dice, for faces that have no entry.
    dice_row: Json


class _WantsThrow(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class _GivenDice(Dice):
    """Falls as it is told to, without being real dice, and stops the roll when it runs out."""

    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self._left = list(faces)

    def throw(self, count: int, sides: int, about: str = "") -> list[int]:
        if len(self._left) < count:
            raise _WantsThrow(Throw(count, sides))
        thrown, self._left = self._left[:count], self._left[count:]
        return thrown


def _combinations(inputs: Mapping[str, Sequence[object]]) -> Iterator[Inputs]:
    for values in product(*inputs.values()):
        yield dict(zip(inputs, map(str, values), strict=True))


def _row(table: Table, inputs: Inputs) -> Json:
    """It is made if it is missing."""
    level = table["rows"]
    for name in table["by"]:
        level = level.setdefault(inputs[name], {})
    return level


def _key(faces: Faces) -> str:
    return " ".join(map(str, faces))


class _Walk:
    """One roller's everyday rolls, played by its own action."""

    def __init__(self, tool: Tool, everyday: AnyEverydayRolls) -> None:
        self.tool, self.everyday = tool, everyday
        form = roll_form_of(tool)
        button = form["buttons"][0]["action"]
        self.action = tool.action(button["type"])
        fields = {field["name"]: field["default"] or "" for field in form["fields"]}
        self.opening = {name: form["values"].get(name, usual) for name, usual in fields.items()}
        self.opening |= {name: button[name] for name in button.keys() - {"type", "seen"}}
        named = {*everyday.inputs, *everyday.dice_only, *everyday.ignored}
        if unknown := named - self.opening.keys():
            raise RulebookError(f"The roll form has no input {min(unknown)!r}.")
        if unknown := {*everyday.dice_by, *everyday.headline_by} - everyday.inputs.keys():
            raise RulebookError(f"{min(unknown)!r} is not among the everyday inputs.")
        self.fixed = {name: value for name, value in self.opening.items() if name not in named}
        self.parts: dict[str, int] = {}
        self.dice_row: Json = {"type": "dice", "dice": []}

    def _part(self, part: Mapping[str, object]) -> int:
        return self.parts.setdefault(json.dumps(part), len(self.parts))

    def _play(
        self, inputs: Inputs, faces: Faces, state: Mapping[str, object] | None = None
    ) -> AnyTurn | Throw | None:
        """The finished turn, or the throw that it takes next, or None if it is refused."""
        action = self.action.sending(values=self.opening | inputs)
        turn = self.tool.turn(state, action, _GivenDice(faces), {})
        try:
            self.action.apply(turn)
        except _WantsThrow as wanted:
            return wanted.throw
        except RuleError:
            return None
        self.tool.after(turn)
        return turn

    def _shown(self, turn: AnyTurn) -> list[Block]:
        blocks = list((self.everyday.outcome or self.tool.view)(turn))
        card = result_in(blocks)
        return list(every_block(card["blocks"] if card else blocks))

    def _falls(
        self, inputs: Inputs, throw: Throw, before: Faces = (), throws: int = 1
    ) -> Iterator[tuple[Faces, AnyTurn | Throw]]:
        """Each way that a throw can fall and what comes of it, then any throws that follow."""
        if comb(throw.sides + throw.dice - 1, throw.dice) > MOST_WAYS_TO_FALL:
            return
        for fallen in combinations_with_replacement(range(1, throw.sides + 1), throw.dice):
            faces = (*before, *fallen)
            played = self._play(inputs, faces)
            if isinstance(played, Throw) and throws < MOST_THROWS:
                yield faces, played
                yield from self._falls(inputs, played, faces, throws + 1)
            elif played and not isinstance(played, Throw):
                yield faces, played

    def _entry(self, played: AnyTurn) -> list[int]:
        entry = [self.everyday.total(played.roll)]
        if drawn := next((b for b in self._shown(played) if b["type"] == "dice"), None):
            self.dice_row = {**drawn, "dice": []}
            entry += map(self._part, [self.dice_row, *drawn["dice"]])
        return entry

    def _fill_dice(self, row: Json, inputs: Inputs, throw: Throw) -> dict[int, list[Faces]]:
        """Returns the ways to make each total."""
        ways = defaultdict(list)
        for faces, played in self._falls(inputs, throw):
            if isinstance(played, Throw):
                row[_key(faces)] = {"throw": played}
            else:
                row[_key(faces)] = entry = self._entry(played)
                ways[entry[0]].append(faces)
        return ways

    def _finished(self, inputs: Inputs, faces: Faces) -> AnyTurn:
        played = self._play(inputs, faces)
        if played is None or isinstance(played, Throw):
            raise RulebookError(f"`dice_by` does not decide the throws of {inputs}.")
        return played

    def _headline(self, inputs: Inputs, played: AnyTurn) -> Json | None:
        """None, too, if the roller would question the next roll."""
        if self._play(inputs, (), played.state) is None:
            return None
        return next((dict(b) for b in self._shown(played) if b["type"] == "headline"), None)

    def _spot_check(self, inputs: Inputs, faces: Faces, row: Json, by_total: Headlines) -> None:
        """Rows are shared on the declaration's word, and a wrong word would show wrong results."""
        played = self._finished(inputs, faces)
        entry = self._entry(played)
        if entry != row[_key(faces)]:
            raise RulebookError(f"`dice_by` does not decide the dice and total of {inputs}.")
        if self._headline(inputs, played) != by_total[entry[0]]:
            raise RulebookError(f"`headline_by` and `total` do not decide the result of {inputs}.")

    def _headline_row(self, by_total: Headlines) -> Json:
        headlines = {total: headline for total, headline in by_total.items() if headline}
        first = next(iter(headlines.values()), {})
        shared = {k: v for k, v in first.items() if all(h.get(k) == v for h in headlines.values())}
        return {"shared": shared} | {
            str(total): self._part({key: headline[key] for key in headline if key not in shared})
            for total, headline in sorted(headlines.items())
        }

    def _outcomes(self, rolls: list[tuple[Inputs, Throw]], dice: Table, headlines: Table) -> None:
        """Fills both tables. Each row is played once, by the first roll that needs it."""
        ways: dict[tuple[object, ...], dict[int, list[Faces]]] = {}
        found: dict[tuple[str, ...], Headlines] = defaultdict(dict)
        sampler = Random(0)
        for inputs, throw in rolls:
            row, alike = _row(dice, inputs), (throw, *(inputs[name] for name in dice["by"]))
            if alike not in ways:
                ways[alike] = self._fill_dice(row, inputs, throw)
            by_total = found[tuple(inputs[name] for name in headlines["by"])]
            for total, (faces, *_) in ways[alike].items():
                if total not in by_total:
                    by_total[total] = self._headline(inputs, self._finished(inputs, faces))
            if falls := list(chain(*ways[alike].values())):
                self._spot_check(inputs, sampler.choice(falls), row, by_total)
        for values, by_total in found.items():
            inputs = dict(zip(headlines["by"], values, strict=True))
            _row(headlines, inputs).update(self._headline_row(by_total))

    def published(self) -> Published:
        everyday = self.everyday
        usual = {name: self.opening[name] for name in everyday.dice_only}
        more = {name: [usual[name], *values] for name, values in everyday.dice_only.items()}
        throws, rolls = Table(by=[*everyday.inputs, *more], rows={}), []
        for inputs in _combinations({**everyday.inputs, **more}):
            throw = self._play(inputs, ())
            if isinstance(throw, Throw):
                _row(throws, inputs)["throw"] = throw
                if usual.items() <= inputs.items():
                    rolls.append((inputs, throw))
        if not rolls:
            raise RulebookError("None of them throws any dice.")
        # Only the usual value of a `dice_only` input has rows here, so any other finds none.
        dice = Table(by=[*usual, *everyday.dice_by], rows={})
        headlines = Table(by=[*usual, *everyday.headline_by], rows={})
        self._outcomes(rolls, dice, headlines)
        return Published(
            action=self.action.id,
            fixed=self.fixed,
            throws=throws,
            dice=dice,
            headlines=headlines,
            parts=[json.loads(part) for part in self.parts],
            dice_row=self.dice_row,
        )


def write_everyday_rolls(site: Path) -> dict[str, str]:
    """Returns each file's address, by its roller's id."""
    urls = {}
    for tool in library.tools.values():
        if tool.everyday:
            with reported(f"the everyday rolls of {tool.id!r}"):
                published = _Walk(tool, tool.everyday).published()
            text = json.dumps(published, ensure_ascii=False, separators=(",", ":"))
            urls[tool.id] = f"assets/moonrise/{tool.id}-{digest(text)}.json"
            write(site / urls[tool.id], text)
    return urls
