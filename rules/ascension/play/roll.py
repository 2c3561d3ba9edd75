"""The check in hand: where it stands, and which moves are open."""

from typing import Literal, NamedTuple, TypeAlias, cast

from rules.ascension.die import Die, ExtraDice, Stage
from rules.ascension.numbers import Numbers
from rules.ascension.play.character import ready_reroll
from rules.ascension.play.state import Hero, Roll, RollNumbers, Scene, restored, shown_face
from rules.core.shape import known_parts

# "ascension" and "tier" wait for a choice; "unjudged" has no DC.
Status: TypeAlias = Literal["ascension", "tier", "pass", "fail", "unjudged"]


class Check(NamedTuple):
    """A reading of the state. It holds no values of its own, so it follows every change."""

    n: Numbers
    roll: Roll
    character: Hero | None

    @property
    def die(self) -> Die:
        return restored(self.roll["die"])

    @property
    def opening_die(self) -> Die:
        """Returns the die before any Ascension in this try."""
        throws = self.roll["throws"]
        return self.die._replace(sides=throws[0]["sides"]) if throws else self.die

    @property
    def extra_dice(self) -> ExtraDice:
        starlight = self.roll["starlight"]
        return starlight if starlight == "first" or starlight == "every" else ""

    @property
    def stage(self) -> Stage:
        """Returns the stage of the latest throw."""
        return Stage.after(len(self.roll["throws"]) - 1)

    @property
    def tiers(self) -> list[int]:
        return [max(tier - self.roll["reduction"], 0) for tier in self.roll["dc"]]

    @property
    def total(self) -> int:
        return self.roll["half"] or sum(map(shown_face, self.roll["throws"]))

    def met_by(self, total: int) -> int | None:
        """Returns the highest tier that a total meets."""
        return max((tier for tier in self.tiers if tier <= total), default=None)

    @property
    def met(self) -> int | None:
        return self.met_by(self.total)

    @property
    def next_tier(self) -> int | None:
        return min((tier for tier in self.tiers if tier > self.total), default=None)

    @property
    def status(self) -> Status:
        if self.roll["half"]:
            return "pass"
        if self.roll["ascension"] == "offered":
            return "ascension"
        if not self.tiers:
            return "fail" if self.roll["choice"] == "fail" else "unjudged"
        if self.met is None:
            return "fail"
        if self.next_tier is None or self.roll["choice"] == "pass":
            return "pass"
        return "fail" if self.roll["choice"] else "tier"

    @property
    def room(self) -> int:
        """Returns how far the latest throw can still be boosted."""
        if self.roll["closed"] or self.roll["ascension"] == "offered":
            return 0
        latest = self.roll["throws"][-1]
        return latest["sides"] - shown_face(latest)

    @property
    def spendable(self) -> int | None:
        """Returns the character's Arete, less what this very check has earned."""
        if self.character is None:
            return None
        return max(self.character["arete"] - self.roll["earned"], 0)

    @property
    def _rescuable(self) -> bool:
        return not self.roll["closed"] and self.status in ("fail", "tier", "unjudged")

    @property
    def can_take_half(self) -> bool:
        half = self.opening_die.half
        if not self._rescuable or half <= self.total:
            return False
        return not self.tiers or self.met_by(half) != self.met

    @property
    def holds_second_wind(self) -> bool:
        return ready_reroll(self.n, self.character) is not None and self.roll["rerolled"] is None

    @property
    def failure_pays(self) -> int:
        usual = self.n.failure_arete if self.met is None else self.n.aim_high_arete
        return usual + self.roll["award"]

    @property
    def can_reroll(self) -> bool:
        return self._rescuable and self.holds_second_wind


def numbers_to_keep(n: Numbers) -> RollNumbers:
    return cast(RollNumbers, {name: getattr(n, name) for name in RollNumbers.__annotations__})


def check_in(scene: Scene) -> Check | None:
    """A check goes on under the numbers that it began with, even if the house rules change."""
    roll = scene.roll
    if roll is None:
        return None
    kept = known_parts(roll.get("numbers") or numbers_to_keep(scene.n), RollNumbers)
    return Check(scene.n._replace(**kept), roll, scene.character)
