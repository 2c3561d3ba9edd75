"""The kinds of goal. Each is one record: its words, what it costs, and what a pass does."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

# An effect is what a pass writes on a sheet. Each has a case in `play/effects.py`.
PCEffect: TypeAlias = Literal[
    "note_it",
    "add_trait",
    "replace_motto",
    "replace_ethos",
    "remove_agony",
    "raise_faction",
    "add_power",
    "build_power",
    "raise_power",
    "add_stunt",
]
CohortEffect: TypeAlias = Literal["note_it", "add_tactic", "replace_cry"]

_SELF, _POWER = "Bioform, Motto, Ethos and Agony", "Psionic Power"


# Without comparison and repr, which nothing uses, the browser starts sooner.
@dataclass(frozen=True, eq=False, repr=False)
class _Kind:
    # `group` is the kind's heading in the Growth table.
    group: str
    # `does` opens the goal's rule. `{rank}` stands for its Rank, and `{title}` for its title.
    does: str
    # `related` is the rule that says more, and `aliases` are what players call the goal.
    related: str
    aliases: tuple[str, ...] = ()
    # `works_on` is the sheet's list that holds what the goal is for, and its button there.
    works_on: Literal["", "factions", "powers", "items", "ethos"] = ""
    verb: str = ""
    # The player `writes` the name of a "new" thing, which tells two such growths apart, or the
    # "words" that change one that they have.
    writes: Literal["", "new", "words"] = ""
    # `costs` is the store that each try takes from.
    costs: Literal["", "resources", "relics"] = ""
    removes_agony: bool = False
    # `ethos_counts` says whether the item's Ethos can add required successes.
    ethos_counts: bool = False
    needs_stunt_room: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Kind(_Kind):
    """A kind of goal that one PC tests for. A `Goal` in `numbers.py` names its kind."""

    on_pass: PCEffect = "note_it"


@dataclass(frozen=True, eq=False, repr=False)
class CohortKind(_Kind):
    """A kind of goal that a Cohort tests for together."""

    on_pass: CohortEffect = "note_it"


# A plain goal changes nothing that a sheet tracks, so a pass is only noted.
PLAIN = Kind("Other growth", "{title}", "growth-test")
TRAIT = Kind(
    _SELF,
    "Unlock a [[bioform|Bioform]] trait",
    "bioform",
    ("new trait", "feat"),
    on_pass="add_trait",
    writes="new",
)
MOTTO = Kind(
    _SELF,
    "Replace your [[motto|Motto]]",
    "motto",
    ("change Motto", "swap Motto"),
    on_pass="replace_motto",
    writes="words",
)
ETHOS = Kind(
    _SELF,
    "Replace one [[ethos|Ethos]]",
    "ethos",
    ("change Ethos", "swap Ethos"),
    on_pass="replace_ethos",
    works_on="ethos",
    writes="words",
)
LESS_AGONY = Kind(
    _SELF,
    "Remove one [[agony|Agony]]",
    "removing-agony",
    ("heal Agony",),
    on_pass="remove_agony",
    removes_agony=True,
)
FACTION = Kind(
    "Faction",
    "Reach Rank {rank} with a [[faction|Faction]]",
    "faction",
    ("reputation",),
    on_pass="raise_faction",
    works_on="factions",
    verb="Rank up",
    writes="new",
)
RELIC_POWER = Kind(
    _POWER,
    "Gain a new Rank {rank} [[power|Power]]",
    "relic-powers",
    ("new Power",),
    on_pass="add_power",
    writes="new",
    costs="relics",
)
BUILT_POWER = Kind(
    _POWER,
    "Gain a new Rank {rank} [[power|Power]] from a newly built [[solartech|Solartech]] item",
    "solartech",
    ("craft", "new Power"),
    on_pass="build_power",
    writes="new",
)
RANK_UP = Kind(
    _POWER,
    "Raise a [[power|Power]] to Rank {rank}",
    "ranking-up",
    ("upgrade Power",),
    on_pass="raise_power",
    works_on="powers",
    verb="Rank up",
    writes="new",
    costs="resources",
)
FOUND_POWER = Kind(
    _POWER,
    "Make a [[found-items|found item]] of Rank {rank} a permanent [[power|Power]]",
    "found-items",
    ("attune",),
    on_pass="add_power",
    works_on="items",
    verb="Make it a Power",
    writes="new",
    ethos_counts=True,
)
STUNT = Kind(
    _POWER,
    "Add a [[stunt|Stunt]] to a Power",
    "stunt",
    ("new Stunt",),
    on_pass="add_stunt",
    works_on="powers",
    verb="Add a Stunt",
    writes="words",
    needs_stunt_room=True,
)
CRY = CohortKind(
    "Cohort",
    "Replace the Cohort’s [[cohort-cry|Rallying Cry]]",
    "cohort-growth",
    ("battle cry",),
    on_pass="replace_cry",
    writes="words",
)
TACTIC = CohortKind(
    "Cohort",
    "Unlock a [[tactic|Tactic]] for the [[cohort|Cohort]]",
    "cohort-growth",
    ("Tactics",),
    on_pass="add_tactic",
    writes="new",
)
