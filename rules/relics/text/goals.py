"""Each goal as a rule of its own, worded from its line in the numbers."""

from rules.core.records import Rule
from rules.relics.growth import ethos_matters, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import goal_questions
from rules.relics.records import Goal
from rules.relics.text.phrases import rank_or_more, success_count
from rules.relics.text.sources import GROWTH_PAGE


def _conditions(n: Numbers, goal: Goal) -> list[str]:
    sentences = (
        (
            goal.kind.costs == "relics",
            "It takes a [[moon-relic|Moon Relic]] of any Rank, which a failure destroys "
            "unless the GM waives that.",
        ),
        (
            goal.kind.costs == "resources",
            f"It also costs a [[resource|resource]] of {rank_or_more(n, goal.rank)}, pass or fail.",
        ),
        (
            goal.kind.needs_stunt_room,
            f"The Power must be {rank_or_more(n, min(n.stunt_ranks))}.",
        ),
        (
            ethos_matters(n, goal),
            f"It takes {successes_needed(n, goal, 'different')} if the item’s [[ethos|Ethos]] is "
            "different, [[different-ethos|matching none of yours]].",
        ),
        (
            goal.for_cohort,
            f"Add {n.member_surcharge} for each [[cohort-surcharge|member]] beyond the first "
            f"{n.free_members}.",
        ),
        (
            goal.narrative,
            "It has a narrative requirement, [[narrative-requirement|which you settle with the "
            "GM]].",
        ),
    )
    return [sentence for applies, sentence in sentences if applies]


def _asks(goal: Goal) -> tuple[str, ...]:
    return (f"How many successes is {goal.title}?", f"What does {goal.title} cost or need?")


def _goal_rule(n: Numbers, goal: Goal) -> Rule:
    does = goal.text.rstrip(".") or goal.kind.does.format(rank=goal.rank, title=goal.title)
    opening = f"{does}: {success_count(goal.successes)}."
    return Rule(
        id=goal.id,
        kind="goal",
        title=goal.title,
        text=" ".join([opening, *_conditions(n, goal)]),
        source=None if goal.why else goal.source or GROWTH_PAGE,
        why=goal.why,
        related=(goal.kind.related,),
        aliases=goal.kind.aliases,
        asks=_asks(goal),
        questions=goal_questions(n, goal),
    )


def goal_rules(n: Numbers) -> tuple[Rule, ...]:
    return tuple(_goal_rule(n, goal) for goal in n.goals)
