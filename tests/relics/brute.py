"""The rules done the slow, plain way: every roll, and every placement on it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product


def modifiers(n, agonies, readings, extra_rank=0):
    each = [1] * sum(agonies) if readings.agony_as == "points" else list(agonies)
    return [n.ranks[min(rank, len(n.ranks)) - 1] for rank in [*each, extra_rank] if rank]


def placements(n, dice, mods, stacking):
    """Every list of what each die can receive in all."""
    limit = max(bonus for bonus, _ in n.ranks)
    found = {(0,) * dice}
    for bonus, most in mods:
        found = {
            tuple(load + bonus * (die in chosen) for die, load in enumerate(loads))
            for loads in found
            for count in range(most + 1)
            for chosen in combinations(range(dice), count)
            if all(loads[die] + bonus <= limit if stacking else not loads[die] for die in chosen)
        }
    return found


def best_total(n, faces, every):
    score = {result: n.successes(result) for result in range(1, 20)}
    return max(sum(score[f + b] for f, b in zip(faces, loads, strict=True)) for loads in every)


def distribution(n, dice, mods, stacking):
    every = placements(n, dice, mods, stacking)
    rolls = Counter(tuple(sorted(faces)) for faces in product(range(1, n.sides + 1), repeat=dice))
    totals = Counter()
    for faces, ways in rolls.items():
        totals[best_total(n, faces, every)] += Fraction(ways, n.sides**dice)
    return dict(totals)


@cache
def _one_pc(n, stake, agony, readings):
    return distribution(n, stake, modifiers(n, [agony], readings), readings.stacks)


def one_test(n, stake, agony, needed, readings):
    chances = _one_pc(n, stake, agony, readings)
    return sum(chance for total, chance in chances.items() if total >= needed)


def campaign(n, goal_ids, income, sessions, pool, agony, resources, readings):
    """Try every choice after every history. The best chance, less resources, less dice burned."""

    @cache
    def best(todo, sessions, pool, agony, supplies, failed):
        if not todo or not sessions:
            return (Fraction(not todo), 0, 0)
        filled = min(pool + income, n.pool_cap)
        outcomes = [best(todo, sessions - 1, filled, agony, resources, False)]
        needed, relic, removes = n.goal(todo[0]).successes, "relic" in todo[0], "agony" in todo[0]
        costs = relic or todo[0][:-1] == "power-"
        if (costs and not supplies) or (failed and needed > pool) or (removes and not agony):
            return outcomes[0]
        lost = costs and not (relic and readings.relic_on_failure == "kept")
        for stake in range(n.min_stake, min(n.max_stake, pool) + 1):
            p = one_test(n, stake, agony, needed, readings)
            won = best(todo[1:], sessions, pool - stake, agony - removes, supplies - costs, False)
            loss = best(todo, sessions, pool - stake + n.refund, agony, supplies - lost, True)
            outcomes.append(
                (
                    p * won[0] + (1 - p) * loss[0],
                    p * (won[1] - costs) + (1 - p) * (loss[1] - lost),
                    p * (won[2] - stake) + (1 - p) * (loss[2] - stake + n.refund),
                )
            )
        return max(outcomes)

    return best(tuple(goal_ids), sessions, min(pool + income, n.pool_cap), agony, resources, False)
