"""The rules from the game's other pages that a Growth test rests on."""

from rules.core.records import Rule
from rules.core.wording import counted, number, signed
from rules.relics import sources
from rules.relics.numbers import Numbers
from rules.relics.questions import example_goal, odds_question, plan_question


def band_results(n: Numbers) -> list[str]:
    """The results that each band of the success table covers."""
    ends = [*(band.lowest - 1 for band in n.bands[1:]), n.highest_result]
    return [
        number(band.lowest) + (f" to {number(end)}" if end > band.lowest else "")
        for band, end in zip(n.bands, ends, strict=True)
    ]


def background_rules(n: Numbers) -> tuple[Rule, ...]:
    goal = example_goal(n.personal_goals, "bioform-trait")
    sample = n.ranks[max(0, n.top_rank - 2)]
    scoring = "; ".join(
        f"{results} counts {signed(band.successes)}"
        for results, band in zip(band_results(n), n.bands, strict=True)
    )
    ranks = "; ".join(f"Rank {rank} is {modifier}" for rank, modifier in enumerate(n.ranks, 1))
    return (
        Rule(
            id="growth-pool",
            title="The Growth pool",
            text=f"Gain one die for each full {n.stress_per_die} Stress that the "
            "[[cohort|Cohort]] as a whole took in a scene, plus the dice that the GM sets on "
            f"goals. Your pool holds {n.pool_cap}; any excess is lost.",
            source=sources.POOL_PAGE,
            related=("growth-pace",),
            aliases=("XP", "experience", "Growth dice", "Stress", "earn dice", "pool maximum"),
            questions=(plan_question(n, goal),),
        ),
        Rule(
            id="counting-successes",
            title="Counting successes",
            text=f"Dice are d{n.sides}. A die’s result is its face plus modifiers, and each "
            f"result counts toward your successes: {scoring}.",
            more="Add up all the dice. [[botch|Botches]] [[growth-botches|subtract]], so a roll "
            "can total less than nothing.",
            source=sources.DICE_PAGE,
            aliases=(
                "success table",
                f"d{n.sides}",
                "crit",
                "hits",
                *(band.name for band in n.bands if band.name and band.successes > 0),
            ),
            questions=(odds_question(n, goal, agony=0), odds_question(n, goal)),
        ),
        Rule(
            id="reading-modifiers",
            title="Reading a modifier",
            text=f"“{sample}” adds {sample.bonus} to each of "
            f"{counted(sample.dice, 'die', 'different dice')}.",
            source=sources.MODIFIERS_PAGE,
            related=("modifier-order", "stacking"),
            aliases=("modifier notation", "bonus", str(sample)),
        ),
        Rule(
            id="modifier-order",
            title="When modifiers apply",
            text="[[add-dice|Add Dice]] go in before the roll. Bonuses go on the dice after it.",
            more="So you see the faces first, and [[bonus-placement|put each bonus]] where it "
            "lifts a die to more successes.",
            source=sources.CHALLENGE_PAGE,
            aliases=("before or after the roll", "order of modifiers"),
        ),
        Rule(
            id="ranked-modifier",
            title="Ranked modifiers",
            text=f"A Rank gives one [[reading-modifiers|modifier]]: {ranks}.",
            source=sources.TRADING_PAGE,
            related=("rank-table", "agony"),
            aliases=("Rank table", "Rank bonus", "Beneficial"),
            questions=tuple(
                odds_question(n, goal, agony=agony)
                for agony in range(min(n.top_rank, n.most_agony), 0, -1)
            ),
        ),
    )
