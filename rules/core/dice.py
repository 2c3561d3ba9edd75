"""Where faces come from: the system's randomness, dice thrown at the table, or a page's own."""

import re
from collections.abc import Sequence
from random import SystemRandom
from typing import TypeAlias, TypedDict

from rules.core.errors import FacesNeeded, RuleError, quoted
from rules.core.inputs import LONGEST_INPUT, whole_number
from rules.core.wording import counted

Faces: TypeAlias = str | Sequence[int]


def _read_faces(faces: Faces) -> list[int]:
    if not isinstance(faces, str | Sequence):
        raise RuleError(f"Faces must be text or a list, not {quoted(faces)}.", field="faces")
    if len(faces) > LONGEST_INPUT:
        raise RuleError("Faces: that is more dice than any roll takes.", field="faces")
    entries = re.findall(r"[^\s,;+]+", faces) if isinstance(faces, str) else faces
    read = []
    for entry in entries:
        # A run of digits may be many faces, and so longer than any number that an input takes.
        face = int(entry) if re.fullmatch(r"\d+", str(entry)) else whole_number(str(entry))
        if face is None:
            complaint = f"Faces must be whole numbers with spaces between, not {quoted(entry)}."
            raise RuleError(complaint, field="faces")
        read.append(face)
    return read


class Dice:
    """The dice of one action: `Dice()` throws them, and `Dice("3 5")` takes real ones in order."""

    def __init__(self, faces: Faces | None = None) -> None:
        self.real = faces is not None
        self._faces = [] if faces is None else _read_faces(faces)
        self._typed = isinstance(faces, str)
        self._used = 0
        self.were_thrown = False

    def _split_digits(self, count: int, sides: int) -> None:
        """Where every face is one digit, “561” can only be three faces."""
        for place in range(self._used, self._used + count):
            digits = [int(digit) for face in self._faces[place : place + 1] for digit in str(face)]
            if all(1 <= digit <= sides for digit in digits):
                self._faces[place : place + 1] = digits

    def throw(self, count: int, sides: int, about: str = "") -> list[int]:
        """`about` names the roll, for a player who is asked to throw real dice."""
        self.were_thrown = True
        if not self.real:
            return [SystemRandom().randint(1, sides) for _ in range(count)]
        if self._typed and len(str(sides)) == 1:
            self._split_digits(count, sides)
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if not 1 <= face <= sides:
                complaint = f"Faces of a d{sides} run from 1 to {sides}, not {quoted(face)[1:-1]}."
                raise RuleError(complaint, field="faces")
        if len(faces) < count:
            raise FacesNeeded(count - len(faces), sides, tuple(self._faces), about)
        self._used += count
        return faces

    def check_all_used(self) -> None:
        if self._used < len(self._faces):
            takes, given = counted(self._used, "face"), len(self._faces)
            raise RuleError(f"Faces: this roll takes {takes}, not {given}.", field="faces")


class ShownDie(TypedDict):
    sides: int
    face: int


class ShownDice(Dice):
    """Dice that a page threw and showed before Python arrived. They are not real dice.

    They are used first, and any more that the roll takes are thrown. If they are not the dice that
    it takes, as after a change to the rules, it is refused rather than thrown afresh.
    """

    _DO_NOT_FIT = "The dice that were shown are not the ones that this roll now takes."

    def __init__(self, shown: Sequence[ShownDie]) -> None:
        super().__init__()
        self._left = list(shown)

    def throw(self, count: int, sides: int, about: str = "") -> list[int]:
        shown, self._left = self._left[:count], self._left[count:]
        if any(die["sides"] != sides or not 1 <= die["face"] <= sides for die in shown):
            raise RuleError(self._DO_NOT_FIT)
        return [die["face"] for die in shown] + super().throw(count - len(shown), sides, about)

    def check_all_used(self) -> None:
        if self._left:
            raise RuleError(self._DO_NOT_FIT)
