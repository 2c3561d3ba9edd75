"""A whole game: a pool of dice, a push that costs stress, three ratings and a track."""

from dataclasses import dataclass
from typing import Annotated

from rules.author import Adjustable, Game, List, OneOf, Rating, Text, Track, roll


@dataclass(frozen=True)
class Numbers:
    partial: Annotated[int, Adjustable("Lowest partial success", 2, 6)] = 4
    push_cost: Annotated[int, Adjustable("Stress for a push", 1, 4)] = 2


MIGHT = Rating("might", "Might", low=1, high=6, start=2)
WITS = Rating("wits", "Wits", low=1, high=6, start=2)
GRACE = Rating("grace", "Grace", low=1, high=6, start=2)
STRESS = Track("stress", "Stress", high=9)
OUTCOMES = ("Failure", "Partial", "Success", "Critical")


@roll("Action", OneOf("pool", "Dice", MIGHT, WITS, GRACE), STRESS, outcomes=OUTCOMES)
def action(n, dice, pool, stress):
    """Roll a rating's dice, and keep the highest."""
    thrown = dice.pool(pool, 6)
    sixes, best = thrown.count(6), thrown.highest()
    can_push = sixes < 2 and stress + n.push_cost <= STRESS.high
    if can_push and dice.choose("Push for one more die?", "Keep it", "Push") == "Push":
        dice.change(STRESS, n.push_cost)
        extra = dice.roll(6)
        sixes, best = sixes + (extra == 6), max(best, extra)
    if sixes > 1:
        return "Critical"
    return "Success" if best == 6 else "Partial" if best >= n.partial else "Failure"


@roll("Recover", WITS)
def recover(n, dice, wits):
    cleared = dice.pool(wits, 6).highest()
    dice.change(STRESS, -cleared)
    return cleared


SHEET = (MIGHT, WITS, GRACE, STRESS, Text("look", "Look"), List("gear", "Gear", noun="item"))
GAME = Game(id="lantern", title="Lantern", numbers=Numbers(), rolls=(action, recover), sheet=SHEET)
