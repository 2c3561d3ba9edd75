"""Phrases that the rules, the calculators and the roller share."""

from rules.core.wording import counted
from rules.relics.growth import ethos_matters, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.records import Goal, Limit


def dice_count(amount: int) -> str:
    return counted(amount, "die", "dice")


def success_count(amount: int) -> str:
    return counted(amount, "success", "successes")


def supply_name(goal: Goal) -> str:
    """Names what each try at a goal uses up."""
    return "a Moon Relic" if goal.kind.costs == "relics" else "a resource"


def limit_phrase(n: Numbers, limit: Limit) -> str:
    """Returns a clause that says why a campaign's chance is no better."""
    return {
        "": "",
        "agony": "the limit is Agony, which gives the dice their bonuses",
        "resources": "the limit is resources or Relics, since the tries use them up",
        "cap": f"the limit is the pool’s cap of {dice_count(n.pool_cap)}",
        "income": f"it would take more than {dice_count(n.most_income)} a session",
    }[limit]


def botch_costs(n: Numbers) -> bool:
    """Says whether a botch that can be rolled takes successes away."""
    return any(n.successes(face) < 0 for face in range(1, n.sides + 1))


def rank_or_more(n: Numbers, rank: int) -> str:
    return f"Rank {rank}" if rank >= n.top_rank else f"Rank {rank}+"


def also_needs(n: Numbers, goal: Goal) -> str:
    """Words a goal's conditions besides its successes, as briefly as a table needs them."""
    conditions = (
        (goal.kind.costs == "relics", "Moon Relic of any Rank"),
        (goal.kind.costs == "resources", f"resource of {rank_or_more(n, goal.rank)}"),
        (goal.kind.needs_stunt_room, f"Power of {rank_or_more(n, min(n.stunt_ranks))}"),
        (
            ethos_matters(n, goal),
            f"{success_count(successes_needed(n, goal, 'different'))} with a different Ethos",
        ),
        (goal.for_cohort, f"+{n.member_surcharge} per member over {n.free_members}"),
        (goal.narrative, "narrative requirement"),
    )
    return "; ".join(words for applies, words in conditions if applies)


def requirement(n: Numbers, goal: Goal) -> str:
    return "; ".join(filter(None, (success_count(goal.successes), also_needs(n, goal))))
