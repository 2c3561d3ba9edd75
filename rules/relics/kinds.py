"""The kinds of goal. Each is one record: its words, what it costs, and what a pass does."""

from typing import Literal, NamedTuple

_SELF, _POWER = "Bioform, Motto, Ethos and Agony", "Psionic Power"


class Kind(NamedTuple):
    # Its heading in the Growth table.
    group: str
    # Opens the goal's rule. `{rank}` stands for the goal's Rank, and `{title}` for its title.
    does: str
    # The rule that says more, and what players call it.
    related: str
    aliases: tuple[str, ...] = ()
    # The store that each try takes from.
    costs: Literal["", "resources", "relics"] = ""
    for_cohort: bool = False
    removes_agony: bool = False
    # Whether the item's Ethos can add required successes.
    ethos_counts: bool = False
    needs_stunt_room: bool = False


# It changes nothing that a sheet tracks, so a pass is only noted.
PLAIN = Kind("Other growth", "{title}", "growth-test")
TRAIT = Kind(_SELF, "Unlock a Bioform trait", "growth-test", ("new trait", "feat"))
MOTTO = Kind(_SELF, "Replace your [[motto|Motto]]", "motto", ("change Motto", "swap Motto"))
ETHOS = Kind(_SELF, "Replace one [[ethos|Ethos]]", "ethos", ("change Ethos", "swap Ethos"))
LESS_AGONY = Kind(
    _SELF, "Remove one [[agony|Agony]]", "removing-agony", ("heal Agony",), removes_agony=True
)
FACTION = Kind(
    "Faction", "Reach Rank {rank} with a [[faction|Faction]]", "faction", ("reputation",)
)
RELIC_POWER = Kind(
    _POWER, "Gain a new Rank {rank} [[power|Power]]", "relic-powers", ("new Power",), costs="relics"
)
BUILT_POWER = Kind(
    _POWER,
    "Gain a new Rank {rank} [[power|Power]] from a newly built [[solartech|Solartech]] item",
    "solartech",
    ("craft", "new Power"),
)
RANK_UP = Kind(
    _POWER,
    "Raise a [[power|Power]] to Rank {rank}",
    "ranking-up",
    ("upgrade Power",),
    costs="resources",
)
FOUND_POWER = Kind(
    _POWER,
    "Make a [[found-items|found item]] of Rank {rank} a permanent [[power|Power]]",
    "found-items",
    ("attune",),
    ethos_counts=True,
)
STUNT = Kind(
    _POWER, "Add a [[stunt|Stunt]] to a Power", "stunt", ("new Stunt",), needs_stunt_room=True
)
CRY = Kind(
    "Cohort",
    "Replace the [[cohort|Cohort]]’s Rallying Cry",
    "cohort-growth",
    ("battle cry",),
    for_cohort=True,
)
TACTIC = Kind(
    "Cohort",
    "Unlock a Tactic for the [[cohort|Cohort]]",
    "cohort-growth",
    ("Tactics",),
    for_cohort=True,
)
