"""The state of play, which is also the save format.

It names no number or goal of today's game, and a roll holds all that its card shows, so that a
save outlives any change to the rules.
"""

from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from rules.core import play
from rules.core.play.state import Amount, Character, Entry, Inputs, Words
from rules.core.shape import LARGEST, Signed, Within
from rules.relics.numbers import Numbers

GAME = "relics"

Tech: TypeAlias = Literal["ethertech", "solartech", "companion"]
Store: TypeAlias = Literal["resources", "relics", "items"]
TECHS: dict[Tech, str] = {
    "ethertech": "Ethertech",
    "solartech": "Solartech",
    "companion": "Bonded Companion",
}


class Ranked(Entry):
    rank: Annotated[int, Within(1, LARGEST)]


class Item(Ranked):
    tech: Tech
    ethos: str


class Power(Ranked):
    tech: Tech
    stunts: list[str]


class Member(Entry):
    agony: int


class Failure(TypedDict):
    """A growth that has failed in this downtime."""

    goal: str
    # The name of what it was for, and its id if it was on a sheet.
    subject: str
    entry: str


class Holder(Character):
    resources: list[Ranked]
    relics: list[Ranked]
    items: list[Item]
    failed: list[Failure]


class Membership(TypedDict):
    # The Cohort's id among characters, or "" if its sheet has never been seen here.
    id: str
    # What this PC has spent from a read-only copy, which may list it still.
    spent: list[str]


class PC(Holder):
    kind: Literal["pc"]
    pool: int
    agony: int
    motto: str
    ethos: list[str]
    traits: list[Entry]
    factions: list[Ranked]
    powers: list[Power]
    cohort: Membership | None
    # Format 1 kept a Cohort test's refund open until the table picked who took it.
    refund_open: bool


class Cohort(Holder):
    kind: Literal["cohort"]
    members: list[Member]
    cry: str
    tactics: list[Entry]


class Share(TypedDict):
    name: Words
    stake: Amount
    refund: Amount


class CohortTest(TypedDict):
    """What a Cohort test asks of each sheet. It is also a card's content."""

    goal: Words
    title: Words
    # Of the new Tactic, or the new Rallying Cry.
    words: Words
    passed: bool
    shares: Annotated[list[Share], Within(1, 100)]


class Together(TypedDict):
    card: str
    test: CohortTest
    # Dice that wait for the table to pick who takes them.
    refund: int
    # Whether a sheet that it concerns is on another phone.
    elsewhere: bool


class RolledDie(TypedDict):
    face: int
    bonuses: list[int]
    successes: Signed


class Roll(TypedDict):
    title: str
    needed: int
    sides: int
    dice: list[RolledDie]
    # The modifiers, and what it cost and gave, as they were told under the rules of its day.
    modifiers: str
    effects: list[str]
    real: bool
    # The table's switches that were not at their defaults.
    switches: Inputs
    together: Together | None


class Growth(NamedTuple):
    """A passed test, as its kind needs it to change a sheet."""

    name: str
    new_id: str
    rank: int = 1
    tech: Tech = "ethertech"
    # The Faction or Power that it was for, or the place of the Ethos.
    entry: str = ""
    slot: int = 0


PCOrCohort: TypeAlias = PC | Cohort
Scene: TypeAlias = play.Scene[Numbers, PCOrCohort, Roll]
Turn: TypeAlias = play.Turn[Numbers, PCOrCohort, Roll]
Action = play.Action[Numbers, PCOrCohort, Roll]
