"""The kinds of row that the game's tables are made of."""

from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from rules.core.records import Source
from rules.relics.kinds import PLAIN, CohortKind, Kind

# A limit keeps a campaign from a better chance. "income" is more dice a session than are offered.
Limit: TypeAlias = Literal["", "agony", "resources", "cap", "income"]


class GoalFields(TypedDict):
    """A goal in the open data, where a field may be added but never changed."""

    group: Annotated[str, "A goal's heading in its table."]
    successes: Annotated[int, "What a goal requires, before any surcharge."]
    rank: Annotated[int | None, "The Rank that a pass brings."]
    narrative: Annotated[bool, "It has a narrative requirement."]
    costs: Annotated[Literal["resources", "relics"] | None, "What each try takes besides dice."]
    for_cohort: Annotated[bool, "Add member_surcharge for each member over free_members."]
    removes_agony: bool
    ethos_counts: Annotated[
        bool, "From ethos_from_rank up, a different Ethos adds ethos_surcharge."
    ]
    needs_stunt_room: bool


class Goal(NamedTuple):
    id: str
    # `{rank}` stands for its Rank, and `{below}` for the one before.
    name: str
    successes: int
    kind: Kind | CohortKind = PLAIN
    # `rank` is the Rank that the Faction or Power has afterwards.
    rank: int = 0
    narrative: bool = False
    # `text` says what the goal does, in place of its kind's words.
    text: str = ""
    # A goal from outside the Growth page names another page, or gives our own reason.
    source: Source | None = None
    why: str = ""

    @property
    def title(self) -> str:
        return self.name.format(rank=self.rank, below=self.rank - 1)

    @property
    def for_cohort(self) -> bool:
        return isinstance(self.kind, CohortKind)

    @property
    def uses_supply(self) -> bool:
        """Says whether each try takes a resource or a Moon Relic."""
        return bool(self.kind.costs)

    @property
    def group(self) -> str:
        return self.kind.group

    @property
    def fields(self) -> GoalFields:
        return GoalFields(
            group=self.group,
            successes=self.successes,
            rank=self.rank or None,
            narrative=self.narrative,
            costs=self.kind.costs or None,
            for_cohort=self.for_cohort,
            removes_agony=self.kind.removes_agony,
            ethos_counts=self.kind.ethos_counts,
            needs_stunt_room=self.kind.needs_stunt_room,
        )


class Band(NamedTuple):
    """The results from `lowest` up to the next band."""

    lowest: int
    successes: int
    name: str = ""

    @property
    def title(self) -> str:
        return self.name.capitalize() or "Plain result"


class Modifier(NamedTuple):
    """Adds `bonus` to each of `dice` different dice."""

    bonus: int
    dice: int

    def __str__(self) -> str:
        return f"+{self.bonus} / {self.dice}d"
