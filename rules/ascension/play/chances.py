"""The odds that a sheet shows. They come from the same functions as the calculators'.

After a throw, a chance assumes best play from then on, with the character's own Arete and Second
Wind. With no character neither is known, so it assumes none.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.ascension.die import Stage, redacted_sacrifice
from rules.ascension.fields import HIGHEST_DC
from rules.ascension.odds.best_play import BestPlay, Terms, Throw, pass_chance
from rules.ascension.odds.pace import ascension_chance
from rules.ascension.play.roll import Check
from rules.ascension.play.state import shown_face
from rules.core.work import Work, finish


class Move(NamedTuple):
    kind: Literal["boost", "ally", "half", "reroll", "ascend", "stop", "decline", "sacrifice"]
    by: int = 0


class Worth(NamedTuple):
    """The better of two compares higher: likelier to pass, and then cheaper in Arete."""

    chance: Fraction
    thrift: int


def chance_before(check: Check, *, planned: bool) -> Work[Fraction]:
    """Returns the chance that the die alone meets the lowest tier, before any Arete or reroll."""
    terms = Terms(check.die, check.tiers[0], check.extra_dice, planned=planned)
    return pass_chance(check.n, terms)


def chance_to_ascend(check: Check) -> Fraction:
    """Returns the chance to Ascend once the latest throw is at its maximum, with no more Arete."""
    if check.stage is Stage.LATER:
        return Fraction(0)
    return ascension_chance(check.n, check.die, 0, check.extra_dice, Stage.after(check.stage + 1))


def _score(check: Check, move: Move, play: BestPlay, throw: Throw) -> int:
    budget = max(play.budget - (move.by if move.kind == "boost" else 0), 0)
    if move.kind == "reroll":
        return play.scores(play.reroll(throw))[budget]
    if move.kind in ("boost", "ally"):
        face = shown_face(check.roll["throws"][-1]) + move.by
        return play.prospects(throw).best(face, budget)[0]
    sequel = play.sequels(throw)[-1 if move.kind == "decline" else 0]
    if move.kind == "stop":
        return play.scores(play.reroll(sequel))[budget] if throw.second_wind else 0
    return play.scores(sequel)[budget]


def worths(check: Check, moves: Iterable[Move]) -> dict[Move, Worth]:
    """Returns each move's worth toward the next tier, or nothing if there is none to reach."""
    n, dc = check.n, check.next_tier
    if dc is None or dc > HIGHEST_DC:
        return {}
    second_wind = check.character is not None and check.holds_second_wind
    # Neither try can use more boosts than the DC, whatever the first move takes.
    arete = min(check.spendable or 0, (2 * dc + check.room) * n.own_boost_cost)
    terms = Terms(check.die, dc, check.extra_dice, arete, 0, second_wind, "best")
    needed = dc - check.total + shown_face(check.roll["throws"][-1])
    play, throw = BestPlay(n, terms), Throw(check.die, check.stage, needed, second_wind)
    finish(play.solve(throw))
    finish(play.solve(play.reroll(throw)))

    def worth(move: Move) -> Worth:
        if move.kind == "half":
            # Taking half costs nothing, so among sure passes it is the cheapest.
            return Worth(
                Fraction(check.opening_die.half >= dc),
                play.scores(throw._replace(needed=0))[-1] + 1,
            )
        if move.kind == "sacrifice":
            # Only Second Wind can then pass, with the fallen die and before any payout.
            fallen = terms._replace(die=redacted_sacrifice(n, check.die), second_wind=False)
            return Worth(finish(pass_chance(n, fallen)) if second_wind else Fraction(0), 0)
        score = _score(check, move, play, throw)
        return Worth(play.chance_in(score), score if check.character else -move.by)

    return {move: worth(move) for move in moves}
