"""What a roll's function may ask of its dice, and how many ways there are to get each answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, Literal, TypeAlias, TypeVar

from rules.core.errors import RulebookError
from rules.core.inputs import Number

T = TypeVar("T")
# A question's kind, and the faces to count or the number of dice to add up.
PoolQuestion: TypeAlias = tuple[Literal["count", "highest", "lowest", "faces"], tuple[int, ...]]
# The answer to `FACES` is a tuple of them, and any other is a whole number.
PoolAnswer: TypeAlias = Any
Known: TypeAlias = Mapping[PoolQuestion, PoolAnswer]
# Each answer with its number of ways, the likeliest last.
Split: TypeAlias = Sequence[tuple[PoolAnswer, int]]
_Ways: TypeAlias = dict[tuple[PoolAnswer, ...], int]

FACES: PoolQuestion = ("faces", ())
MOST_DICE = 200
MOST_SIDES = 1000


class Pool:
    """Alike dice that were thrown together, in no order. `dice.pool` makes one."""

    __slots__ = ("ask", "size")

    def __init__(self, size: int, ask: Callable[[PoolQuestion], PoolAnswer]) -> None:
        self.size = size
        self.ask = ask

    def count(self, *faces: int) -> int:
        """How many dice show any of these faces: `thrown.count(5, 6)`."""
        found: int = self.ask(("count", faces))
        return found

    def highest(self, k: int = 1) -> int:
        """The sum of the highest `k` dice."""
        found: int = self.ask(("highest", (k,)))
        return found

    def lowest(self, k: int = 1) -> int:
        """The sum of the lowest `k` dice."""
        found: int = self.ask(("lowest", (k,)))
        return found

    def sum(self) -> int:
        return self.highest(self.size)

    @property
    def faces(self) -> list[int]:
        """Every face, the lowest first. Its odds take far more work than any other question's."""
        return list(self.ask(FACES))


class RollDice:
    """The dice that a roll's function is given. The roller and the odds each have their own."""

    def pool(self, count: int, sides: int) -> Pool:
        """Throw some alike dice."""
        raise NotImplementedError

    def roll(self, sides: int) -> int:
        """Throw one die, and give its face."""
        return self.pool(1, sides).sum()

    def choose(self, question: str, *options: T) -> T:
        """The option that the player picks. The first should spend nothing."""
        if not options:
            raise RulebookError(f"The choice {question!r} has no options.")
        return options[self.pick(question, options) if options[1:] else 0]

    def pick(self, question: str, options: Sequence[object]) -> int:
        """The place of the option that is chosen, where there are several."""
        raise NotImplementedError

    def change(self, field: Number, by: int) -> None:
        """Add to a track or a rating on the sheet, within its limits."""
        if not (isinstance(field, Number) and isinstance(by, int)):
            raise RulebookError("`dice.change` takes a Track or a Rating, and a whole number.")


def check_throw(count: int, sides: int) -> None:
    if not (isinstance(count, int) and 0 <= count <= MOST_DICE):
        raise RulebookError(f"A pool has 0 to {MOST_DICE} dice, not {count!r}.")
    if not (isinstance(sides, int) and 1 <= sides <= MOST_SIDES):
        raise RulebookError(f"A die has 1 to {MOST_SIDES} sides, not {sides!r}.")


def _check_question(question: PoolQuestion) -> None:
    kind, given = question
    if not all(isinstance(each, int) and (kind == "count" or each >= 0) for each in given):
        wanted = "faces, as in count(5, 6)" if kind == "count" else "a number of dice"
        raise RulebookError(f"`{kind}` takes {wanted}, not {', '.join(map(repr, given))}.")


def answer_to(faces: Sequence[int], question: PoolQuestion) -> PoolAnswer:
    """The faces must be sorted, the lowest first."""
    _check_question(question)
    kind, given = question
    if kind == "count":
        return sum(face in given for face in faces)
    if kind == "faces":
        return tuple(faces)
    return sum((faces if kind == "lowest" else faces[::-1])[: given[0]])


def _counted_among(question: PoolQuestion, count: int, best: int) -> int:
    """How many of a pool's `best` dice a question looks at."""
    kind, given = question
    if kind == "count":
        return best
    kept = min(given[0], count)
    return min(best, kept) if kind == "highest" else max(0, best - (count - kept))


class Counting:
    """Counts the ways for a pool to answer a question, given its earlier answers.

    `spend` is told of the work as it is done, and may raise to stop it.
    """

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._tables: dict[object, dict[tuple[PoolAnswer, ...], list[tuple[PoolAnswer, int]]]] = {}

    def split(self, count: int, sides: int, known: Known, question: PoolQuestion) -> Split:
        if FACES in known:
            return [(answer_to(known[FACES], question), 1)]
        # A known count rules most falls out at once. A known sum does not, so one table is made
        # for all the values that it may have.
        counts = {q: known[q] for q in known if q[0] == "count" and question is not FACES}
        asked = [q for q in known if q not in counts]
        key = (count, sides, question, *asked, *counts.items())
        if key not in self._tables:
            _check_question(question)
            if question is FACES:
                found = self._every_fall(count, sides, asked)
            else:
                found = self._joint(count, sides, [*asked, question], counts)
            table = self._tables[key] = defaultdict(list)
            for answers in sorted(found, key=found.__getitem__):
                table[answers[:-1]].append((answers[-1], found[answers]))
        return self._tables[key][tuple([known[q] for q in asked])]

    def _every_fall(self, count: int, sides: int, asked: list[PoolQuestion]) -> _Ways:
        self._spend(comb(count + sides - 1, count) * (8 + 4 * len(asked)))
        return {
            (*(answer_to(faces, q) for q in asked), faces): factorial(count)
            // prod([factorial(faces.count(face)) for face in set(faces)])
            for faces in combinations_with_replacement(range(1, sides + 1), count)
        }

    def _joint(self, count: int, sides: int, asked: list[PoolQuestion], counts: Known) -> _Ways:
        """Deals the dice out to the faces, the highest first, and keeps each question's total.

        The totals are packed into one integer, with `bits` for each.
        """
        bits = (count * sides).bit_length()
        # Faces that no question tells apart are dealt to together. If any dice are added up, each
        # face stands alone; otherwise their order does not matter.
        has_sums = any(kind != "count" for kind, _ in asked)
        alike = Counter(
            (
                face * has_sums,
                tuple([face in given for _, given in counts]),
                tuple([face in given if kind == "count" else face for kind, given in asked]),
            )
            for face in range(1, sides + 1)
        )
        runs = sorted(alike.items(), reverse=True)
        last_run = {
            at: run for run, (key, _) in enumerate(runs) for at, on in enumerate(key[1]) if on
        }
        looks = [[_counted_among(q, count, best) for best in range(count + 1)] for q in asked]
        # By the dice dealt and what each known count still needs: the ways to each packed total.
        layer = {(0, tuple(counts.values())): {0: 1}}
        for run, ((_, is_counted, scores), faces) in enumerate(runs):
            worth = [0] * (count + 1)
            for at, score in enumerate(scores):
                worth = [
                    w + (score * k << at * bits) for w, k in zip(worth, looks[at], strict=True)
                ]
            counted = [at for at, on in enumerate(is_counted) if on]
            before, layer = layer, defaultdict(dict)
            for (dealt, needs), totals in before.items():
                most = left = count - dealt
                fewest = left if run == len(runs) - 1 else 0
                for at in counted:
                    most = min(most, needs[at])
                    fewest = max(fewest, needs[at] if last_run[at] == run else 0)
                self._spend(2 + max(0, most + 1 - fewest) * (4 + len(totals)) // 3)
                for here in range(fewest, most + 1):
                    still = needs and tuple(
                        [need - here * is_counted[at] for at, need in enumerate(needs)]
                    )
                    after, gain = layer[dealt + here, still], worth[dealt + here] - worth[dealt]
                    factor = comb(left, here) * faces**here
                    for total, ways in totals.items():
                        after[total + gain] = after.get(total + gain, 0) + ways * factor
        (totals,), mask = layer.values(), (1 << bits) - 1
        places = range(len(asked))
        return {tuple([t >> at * bits & mask for at in places]): w for t, w in totals.items()}
