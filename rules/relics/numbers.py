"""Every number and table of the game. Edit `NUMBERS`, and the text, tables and odds follow."""

from dataclasses import dataclass
from typing import Annotated

from rules.core.adjustable import Adjustable
from rules.relics import kinds
from rules.relics.records import Band, Goal, Modifier

_GOALS, _BANDS, _RANKS = "What each goal needs", "The success table", "The Rank table"
_OTHERS = "Cohorts, found items and Stress"
LARGEST_CAP = 20


# Without comparison and repr, which nothing uses, the browser starts sooner.
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Numbers:
    """A number marked `Adjustable` can be changed in a what-if, or by a table's house rules."""

    goals: Annotated[
        tuple[Goal, ...], Adjustable("Successes for {row.title}", 1, 12, _GOALS, "successes")
    ]
    sides: int
    bands: Annotated[
        tuple[Band, ...],
        Adjustable("{row.title} starts at", -3, 9, _BANDS, "lowest"),
        Adjustable("{row.title} counts for", -3, 4, _BANDS, "successes"),
    ]
    highest_result: int
    disaster: int
    ranks: Annotated[
        tuple[Modifier, ...],
        Adjustable("Rank {place} bonus", 1, 3, _RANKS, "bonus"),
        Adjustable("Dice that Rank {place} helps", 1, 5, _RANKS, "dice"),
    ]
    min_stake: Annotated[int, Adjustable("Fewest dice in a stake", 1, 8)]
    max_stake: Annotated[int, Adjustable("Most dice in a stake", 1, 8)]
    refund: Annotated[int, Adjustable("Dice back after a failure", 0, 4)]
    pool_cap: Annotated[int, Adjustable("Most dice in a pool", 1, LARGEST_CAP)]
    stress_per_die: Annotated[int, Adjustable("Stress for each Growth die", 1, 50, _OTHERS)]
    ethos_names: tuple[str, ...]
    ethos_count: int
    ethos_from_rank: Annotated[int, Adjustable("Lowest Rank at which Ethos counts", 1, 5, _OTHERS)]
    ethos_surcharge: Annotated[int, Adjustable("Extra successes for another Ethos", 0, 5, _OTHERS)]
    stunt_ranks: tuple[int, ...]
    volatile_shard_ranks: tuple[int, ...]
    min_contributors: Annotated[int, Adjustable("Fewest Cohort contributors", 2, 5, _OTHERS)]
    free_members: Annotated[int, Adjustable("Members before a surcharge", 1, 10, _OTHERS)]
    member_surcharge: Annotated[
        int, Adjustable("Extra successes per further member", 0, 5, _OTHERS)
    ]
    most_agony: int
    most_members: int
    most_extra_dice: int
    most_supplies: int
    most_goals: int
    most_stacked_dice: int
    most_campaign_goals: int
    most_income: int
    most_sessions: int

    @property
    def top_rank(self) -> int:
        return len(self.ranks)

    @property
    def top_agony(self) -> int:
        """Returns the highest Agony that tables and examples show, read as one Rank."""
        return min(self.top_rank, self.most_agony)

    @property
    def stack_limit(self) -> int:
        """Returns the most that stacked bonuses may add to a die: the largest single one."""
        return max(modifier.bonus for modifier in self.ranks)

    @property
    def stakes(self) -> range:
        return range(self.min_stake, self.max_stake + 1)

    @property
    def personal_goals(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if not goal.for_cohort)

    @property
    def cohort_goals(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if goal.for_cohort)

    def goal(self, goal_id: str) -> Goal:
        return {goal.id: goal for goal in self.goals}[goal_id]

    def successes(self, result: int) -> int:
        """Returns what one die counts for. A result off the table counts as its nearest end."""
        for band in reversed(self.bands):
            if result >= band.lowest:
                return band.successes
        return self.bands[0].successes


NUMBERS = Numbers(
    # Each row is an id, a name, the required successes and a kind.
    goals=(
        Goal("bioform-trait", "Unlock a Bioform trait", 3, kinds.TRAIT),
        Goal("swap-motto", "Replace a Motto", 2, kinds.MOTTO),
        Goal("swap-ethos", "Replace an Ethos", 5, kinds.ETHOS),
        Goal("remove-agony", "Remove one Agony", 5, kinds.LESS_AGONY, narrative=True),
        Goal("faction-1", "Start a Faction association", 2, kinds.FACTION, rank=1),
        Goal("faction-2", "Faction Rank {below} → {rank}", 3, kinds.FACTION, 2, narrative=True),
        Goal("faction-3", "Faction Rank {below} → {rank}", 4, kinds.FACTION, 3),
        Goal("faction-4", "Faction Rank {below} → {rank}", 5, kinds.FACTION, 4, narrative=True),
        Goal("faction-5", "Faction Rank {below} → {rank}", 6, kinds.FACTION, 5, narrative=True),
        Goal("infuse-relic", "Infuse a Relic into a bioform", 2, kinds.RELIC_POWER, rank=1),
        Goal("integrate-relic", "Integrate a Relic into an item", 2, kinds.RELIC_POWER, rank=1),
        Goal("build-solartech", "Build a Solartech item", 4, kinds.BUILT_POWER, rank=1),
        Goal("power-2", "Power Rank {below} → {rank}", 3, kinds.RANK_UP, rank=2),
        Goal("power-3", "Power Rank {below} → {rank}", 4, kinds.RANK_UP, rank=3),
        Goal("power-4", "Power Rank {below} → {rank}", 5, kinds.RANK_UP, rank=4),
        Goal("power-5", "Power Rank {below} → {rank}", 6, kinds.RANK_UP, rank=5),
        Goal("found-1", "Power from a found Rank {rank} item", 2, kinds.FOUND_POWER, rank=1),
        Goal("found-2", "Power from a found Rank {rank} item", 3, kinds.FOUND_POWER, rank=2),
        Goal("found-3", "Power from a found Rank {rank} item", 4, kinds.FOUND_POWER, rank=3),
        Goal("found-4", "Power from a found Rank {rank} item", 5, kinds.FOUND_POWER, rank=4),
        Goal("found-5", "Power from a found Rank {rank} item", 6, kinds.FOUND_POWER, rank=5),
        Goal("power-stunt", "Add a Power Stunt", 4, kinds.STUNT),
        Goal("rallying-cry", "Replace a Rallying Cry", 3, kinds.CRY),
        Goal("cohort-tactic", "Unlock a Cohort Tactic", 5, kinds.TACTIC),
    ),
    sides=6,
    # Each row of the success table is a lowest result, its successes and a name.
    bands=(
        Band(-2, -2, "major botch"),
        Band(0, -1, "botch"),
        Band(2, 0),
        Band(5, 1, "success"),
        Band(7, 2, "critical success"),
        Band(9, 3, "overpowering success"),
    ),
    highest_result=9,
    disaster=-1,
    # The Rank table runs from Rank 1 up.
    ranks=(
        Modifier(bonus=1, dice=1),
        Modifier(bonus=1, dice=2),
        Modifier(bonus=2, dice=2),
        Modifier(bonus=2, dice=3),
        Modifier(bonus=3, dice=3),
    ),
    min_stake=2,
    max_stake=5,
    refund=1,
    pool_cap=10,
    stress_per_die=10,
    ethos_names=("Cunning", "Discipline", "Flair", "Luck", "Valor"),
    # A PC has this many Ethos.
    ethos_count=2,
    # A found item of this Rank or more needs extra successes if its Ethos is different.
    ethos_from_rank=3,
    ethos_surcharge=1,
    # A Power has room for one Stunt at each of these Ranks.
    stunt_ranks=(3, 4, 5),
    # Destroying these Moonshards to Power Up to the top Rank has that Rank's price.
    volatile_shard_ranks=(4, 5),
    min_contributors=3,
    # Each member of a Cohort beyond `free_members` adds required successes.
    free_members=5,
    member_surcharge=1,
    # The rest say how far the calculators' inputs and tables go. They are not rules of the game.
    most_agony=10,
    most_members=10,
    most_extra_dice=5,
    most_supplies=10,
    most_goals=3,
    most_stacked_dice=30,
    most_campaign_goals=6,
    most_income=10,
    most_sessions=40,
)
