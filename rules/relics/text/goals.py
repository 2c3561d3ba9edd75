"""Each goal as a rule of its own, worded from its line in the numbers."""

from rules.core.records import Rule
from rules.relics.growth import ethos_matters, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.phrases import rank_or_more, success_count
from rules.relics.questions import goal_questions
from rules.relics.records import Gives, Goal
from rules.relics.text.sources import GROWTH_PAGE

# For each kind of goal: what it does, the rule that says more, and what players call it.
_WORDING: dict[Gives, tuple[str, str, tuple[str, ...]]] = {
    Gives.TRAIT: ("Unlock a Bioform trait", "growth-test", ("new trait", "feat")),
    Gives.MOTTO: ("Replace your [[motto|Motto]]", "motto", ("change Motto", "swap Motto")),
    Gives.ETHOS: ("Replace one [[ethos|Ethos]]", "ethos", ("change Ethos", "swap Ethos")),
    Gives.LESS_AGONY: ("Remove one [[agony|Agony]]", "removing-agony", ("heal Agony",)),
    Gives.FACTION: ("Reach Rank {rank} with a [[faction|Faction]]", "faction", ("reputation",)),
    Gives.RELIC_POWER: ("Gain a new Rank {rank} [[power|Power]]", "relic-powers", ("new Power",)),
    Gives.BUILT_POWER: (
        "Gain a new Rank {rank} [[power|Power]] from a newly built [[solartech|Solartech]] item",
        "solartech",
        ("craft", "new Power"),
    ),
    Gives.RANK_UP: ("Raise a [[power|Power]] to Rank {rank}", "ranking-up", ("upgrade Power",)),
    Gives.FOUND_POWER: (
        "Make a [[found-items|found item]] of Rank {rank} a permanent [[power|Power]]",
        "found-items",
        ("attune",),
    ),
    Gives.STUNT: ("Add a [[stunt|Stunt]] to a Power", "stunt", ("new Stunt",)),
    Gives.CRY: ("Replace the [[cohort|Cohort]]’s Rallying Cry", "cohort-growth", ("battle cry",)),
    Gives.TACTIC: ("Unlock a Tactic for the [[cohort|Cohort]]", "cohort-growth", ("Tactics",)),
}


def _conditions(n: Numbers, goal: Goal) -> list[str]:
    sentences = (
        (
            goal.gives is Gives.RELIC_POWER,
            "It takes a [[moon-relic|Moon Relic]] of any Rank, which a failure destroys.",
        ),
        (
            goal.gives is Gives.RANK_UP,
            f"It also costs a [[resource|resource]] of {rank_or_more(n, goal.rank)}, pass or fail.",
        ),
        (goal.gives is Gives.STUNT, f"The Power must be {rank_or_more(n, min(n.stunt_ranks))}."),
        (
            ethos_matters(n, goal),
            "With a [[different-ethos|different Ethos]] it takes "
            f"{successes_needed(n, goal, 'different')}.",
        ),
        (
            goal.for_cohort,
            f"Add {n.member_surcharge} for each [[cohort-surcharge|member]] beyond the first "
            f"{n.free_members}.",
        ),
        (goal.narrative, "It has a [[narrative-requirement|narrative requirement]]."),
    )
    return [sentence for applies, sentence in sentences if applies]


def _goal_rule(n: Numbers, goal: Goal) -> Rule:
    does, related, aliases = _WORDING[goal.gives]
    opening = f"{does.format(rank=goal.rank)}: {success_count(goal.successes)}."
    return Rule(
        id=goal.id,
        kind="goal",
        title=goal.title,
        text=" ".join([opening, *_conditions(n, goal)]),
        source=GROWTH_PAGE,
        related=(related,),
        aliases=aliases,
        questions=goal_questions(n, goal),
    )


def goal_rules(n: Numbers) -> tuple[Rule, ...]:
    return tuple(_goal_rule(n, goal) for goal in n.goals)
