"""The state of play, which is also the save format.

It names no number or goal of today's game, and a roll holds all that its card shows, so that a
save outlives any change to the rules.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from rules.core import play
from rules.core.blocks import Inputs
from rules.core.play import turn
from rules.core.play.state import Amount, Character, Entry, Words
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


class ListedMember(Entry):
    """A name on a Cohort's list. The PC's own sheet, where it is in sight, knows better."""

    agony: int
    # `pc` is the PC's id among characters, once that is known.
    pc: NotRequired[str]


class Failure(TypedDict):
    """A growth that has failed in this downtime."""

    goal: str
    # `subject` names what the growth was for, and `entry` is its id if it was on a sheet.
    subject: str
    entry: str


class Holder(Character):
    resources: list[Ranked]
    relics: list[Ranked]
    items: list[Item]
    failed: list[Failure]


class Membership(TypedDict):
    # `id` is the Cohort's id among characters, or "" if its sheet has never been seen here.
    id: str
    # `spent` is what this PC has spent from a read-only copy, which may list it still.
    spent: list[str]


class Refund(TypedDict):
    """What the latest card of a failed Cohort test gave back to this PC, which may be nothing."""

    test: str
    card: str
    dice: int


class PC(Holder):
    kind: Literal["pc"]
    pool: int
    agony: int
    motto: str
    ethos: list[str]
    traits: list[Entry]
    factions: list[Ranked]
    powers: list[Power]
    # Read these two through `membership_of`. A PC who has chosen no Cohort has `left`.
    cohort: Membership | None
    left: NotRequired[bool]
    # Format 1 kept a Cohort test's refund open until the table picked who took it.
    refund_open: bool
    refunds: NotRequired[list[Refund]]
    # A Cohort's list, or a card, may still know the PC by one of these.
    former_names: NotRequired[list[str]]
    # `aim` is the growth that the PC is working toward, as the goal picker has it.
    aim: NotRequired[str]


class Cohort(Holder):
    kind: Literal["cohort"]
    members: list[ListedMember]
    cry: str
    tactics: list[Entry]


class Share(TypedDict):
    name: Words
    stake: Amount
    refund: Amount
    # `pc` is the PC's id among characters, if the roller knew it.
    pc: NotRequired[Words]


class CohortTest(TypedDict):
    """What a Cohort test asks of each sheet. It is also a card's content."""

    goal: Words
    title: Words
    # `words` are those of the new Tactic, or the new Rallying Cry.
    words: Words
    passed: bool
    shares: Annotated[list[Share], Within(1, 100)]
    # After an Undo one test can have several cards. Without this, the card's id is the test's.
    id: NotRequired[Annotated[str, Within(1, 32)]]
    # `cohort` is the Cohort's id among characters, if the roller knew it.
    cohort: NotRequired[Words]


class Together(TypedDict):
    # `card` is the test's id, which each sheet that has settled it remembers among its cards.
    card: str
    test: CohortTest
    # The dice of the `refund` wait for the table to pick who takes them.
    refund: int
    # `elsewhere` says whether a sheet that it concerns is on another phone.
    elsewhere: bool


class RolledDie(TypedDict):
    face: int
    bonuses: list[int]
    successes: Signed


class AppliedModifier(TypedDict):
    # "agony" is one PC's Agony as a Rank; "points" is the same, with this modifier for each point.
    source: Literal["agony", "points", "extra"]
    # `amount` is the Agony, or the extra modifier's Rank.
    amount: int
    bonus: int
    dice: int


class SupplyUsed(TypedDict):
    store: Store
    # `name` is empty when there is no sheet to name the supply.
    name: str
    rank: int
    cohorts: bool
    fate: Literal["spent", "used up", "destroyed", "kept"]


class Costs(TypedDict):
    staked: int
    refund: int
    # `pool` is a lone PC's pool, before and after.
    pool: Annotated[list[int], Within(2, 2)] | None
    supply: SupplyUsed | None
    by_cohort: bool


class Told(TypedDict):
    """Before format 3, a roll kept its modifiers and costs only as sentences."""

    modifiers: str
    effects: list[str]


class Roll(TypedDict):
    title: str
    needed: int
    sides: int
    dice: list[RolledDie]
    modifiers: list[AppliedModifier]
    costs: Costs | None
    # `growth` is what a pass wrote on the sheet.
    growth: str
    told: NotRequired[Told]
    real: bool
    # `switches` are the table's switches that were not at their defaults.
    switches: Inputs
    together: Together | None


PCOrCohort: TypeAlias = PC | Cohort
Scene: TypeAlias = play.Scene[Numbers, PCOrCohort, Roll]
Turn: TypeAlias = play.Turn[Numbers, PCOrCohort, Roll]
SheetDraft: TypeAlias = turn.SheetDraft[PCOrCohort, Roll]
Action = play.Action[Numbers, PCOrCohort, Roll]
