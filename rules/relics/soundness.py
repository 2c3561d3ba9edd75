"""What the numbers must satisfy for the rules' words to stay true."""

import re
from itertools import pairwise

from rules.core.soundness import is_whole, need, need_rows, need_whole, rises
from rules.relics import kinds
from rules.relics.numbers import Numbers
from rules.relics.records import Band, Goal, Modifier

# A goal of each of these kinds brings at least this Rank. Other kinds have no Rank.
_LOWEST_RANK: dict[kinds.Kind | kinds.CohortKind, int] = {
    kinds.RANK_UP: 2,
    **dict.fromkeys((kinds.FACTION, kinds.RELIC_POWER, kinds.BUILT_POWER, kinds.FOUND_POWER), 1),
}


def _dice(n: Numbers) -> None:
    need_rows(n, "ranked-modifier", "ranks", Modifier)
    sound = all(is_whole(number, 1) for modifier in n.ranks for number in modifier)
    need(sound, "ranked-modifier", "each bonus and its dice to be 1 or more", "ranks")
    rule = "counting-successes"
    need_whole(n, rule, sides=2, highest_result=1)
    need_whole(n, "disaster", disaster=None)
    need_rows(n, rule, "bands", Band)
    sound = all(is_whole(band.lowest) and is_whole(band.successes) for band in n.bands)
    need(sound, rule, "whole numbers in its bands", "bands")
    starts = {f"bands.{place}.lowest": band.lowest for place, band in enumerate(n.bands, 1)}
    for low, high in pairwise(starts):
        need(starts[low] < starts[high], rule, f"{high} to be above {low}", "bands", low, high)
    harmless_botch = any("botch" in band.name and not band.successes for band in n.bands[1:])
    for place, band in enumerate(n.bands, 1):
        name = f"bands.{place}.successes"
        if "botch" in band.name:
            need(band.successes <= 0, "botch", f"{name} to be 0 or less", "bands", name)
        elif band.name or harmless_botch:
            least = 1 if band.name else 0
            need(band.successes >= least, rule, f"{name} to be {least} or more", "bands", name)
    first, last = next(iter(starts)), next(reversed(starts))
    need(starts[first] <= 1, rule, f"{first} to be 1 or below, for a face of 1", "bands", first)
    reach = n.sides + n.stack_limit
    lack = f"highest_result to reach {reach}, a d{n.sides} plus the largest bonus"
    need(n.highest_result >= reach, rule, lack, "sides", "ranks", "highest_result")
    lack = f"{last} to be highest_result or below"
    need(n.highest_result >= n.bands[-1].lowest, rule, lack, "bands", "highest_result")


def _pool(n: Numbers) -> None:
    need_whole(n, "growth-stake", min_stake=1, max_stake=1)
    need_whole(n, "growth-failure", refund=0)
    need_whole(n, "growth-pool", pool_cap=1, stress_per_die=1)
    for low, high in pairwise(("refund", "min_stake", "max_stake", "pool_cap")):
        sound = getattr(n, low) <= getattr(n, high)
        need(sound, "growth-stake", f"{low} to be {high} or less", low, high)


def _in_table(n: Numbers, ranks: tuple[int, ...], rule: str, name: str, lowest: int = 1) -> None:
    sound = all(is_whole(rank, lowest) and rank <= n.top_rank for rank in ranks)
    lack = f"a Rank from {lowest} to {n.top_rank}, where the Rank table ends"
    need(sound, rule, lack, name, "ranks")


def _goals(n: Numbers) -> None:
    need_rows(n, "growth-goals", "goals", Goal)
    ids, titled = [goal.id for goal in n.goals], dict[str, str]()
    for goal in n.goals:
        rule = goal.id
        need(is_whole(goal.successes, 1), rule, "successes to be a whole number, 1 or more", rule)
        known = isinstance(goal.kind, kinds.Kind | kinds.CohortKind)
        need(known, rule, "a kind from kinds.py, or none", rule)
        _in_table(n, (goal.rank,), rule, rule, _LOWEST_RANK.get(goal.kind, 0))
        braces = re.search("[{}]", re.sub(r"\{(rank|below)\}", "", goal.name))
        need(not braces, rule, "a name with no braces but {rank} and {below}", rule)
        need(ids.count(rule) == 1, rule, "an id that no other goal has", rule)
        twin = titled.setdefault(goal.title, rule)
        need(twin == rule, rule, f"a name that {twin!r} does not have", rule, twin)
    need(n.personal_goals, "growth-test", "at least one goal for a PC", "goals")
    need(n.cohort_goals, "cohort-growth", "at least one goal for a Cohort", "goals")


def _powers(n: Numbers) -> None:
    for rule, name in (("stunt", "stunt_ranks"), ("legendary-ethertech", "volatile_shard_ranks")):
        need_rows(n, rule, name, int)
        _in_table(n, getattr(n, name), rule, name)
        need(rises(getattr(n, name)), rule, "its Ranks from the lowest up", name)
    _in_table(n, (n.ethos_from_rank,), "found-items", "ethos_from_rank")
    need_whole(n, "found-items", ethos_surcharge=0)
    need_rows(n, "ethos", "ethos_names", str)
    need_whole(n, "ethos", ethos_count=1)
    lack = "no fewer different names than ethos_count"
    need(n.ethos_count <= len(set(n.ethos_names)), "ethos", lack, "ethos_names", "ethos_count")


def _cohorts_and_limits(n: Numbers) -> None:
    need_whole(n, "cohort-growth", min_contributors=1)
    need_whole(n, "cohort-surcharge", free_members=1, member_surcharge=0)
    fewest = n.min_contributors
    lack = "min_contributors to be most_members or less"
    need_whole(n, "cohort-growth", most_members=1, most_stacked_dice=1)
    need(fewest <= n.most_members, "cohort-growth", lack, "min_contributors", "most_members")
    lack = "min_contributors times min_stake to be most_stacked_dice or less"
    sound = fewest * n.min_stake <= n.most_stacked_dice
    need(sound, "cohort-growth", lack, "min_contributors", "min_stake", "most_stacked_dice")
    need_whole(n, "agony", most_agony=1)
    need_whole(n, "growth-modifiers", most_extra_dice=0)
    need_whole(n, "downtime", most_supplies=1, most_goals=1)
    need_whole(n, "growth-pace", most_campaign_goals=1, most_income=1, most_sessions=1)


def check(n: Numbers) -> None:
    for part in (_dice, _pool, _goals, _powers, _cohorts_and_limits):
        part(n)
