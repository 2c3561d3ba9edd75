"""The rules from the game's other pages that a Growth test rests on."""

from rules.core.records import Rule
from rules.core.wording import counted, number
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import example_goal, odds_question, plan_question
from rules.relics.text import sources
from rules.relics.text.phrases import botch_costs


def band_results(n: Numbers) -> list[str]:
    """Returns the results that each band of the success table covers."""
    ends = [*(band.lowest - 1 for band in n.bands[1:]), n.highest_result]
    return [
        number(band.lowest) + (f" to {number(end)}" if end > band.lowest else "")
        for band, end in zip(n.bands, ends, strict=True)
    ]


def background_rules(n: Numbers) -> tuple[Rule, ...]:
    goal = example_goal(n.personal_goals, "bioform-trait")
    sample = n.ranks[max(0, n.top_rank - 2)]
    stress = 2 * n.stress_per_die + n.stress_per_die // 2
    face = max(1, n.sides - 2)
    return (
        Rule(
            id="growth-pool",
            title="The Growth pool",
            text="Your store of dice for Growth. Gain one for each full "
            f"{n.stress_per_die} [[stress|Stress]] that the whole [[cohort|Cohort]] took in a "
            "scene, plus those for [[story-goals|story goals]] achieved. It holds "
            f"{n.pool_cap}; any excess is lost.",
            more="Besides in [[downtime|downtime]], Growth may be tested when a scenario ends. "
            "Some traits give [[add-dice|Add Dice]], so a test can roll more than you staked.",
            example=f"A hard scene leaves the Cohort with {stress} new Stress between them. That "
            f"is {counted(stress // n.stress_per_die, 'die', 'dice')} for your pool.",
            source=sources.POOL_PAGE,
            related=("growth-pace",),
            aliases=("XP", "experience", "Growth dice", "earn dice", "pool maximum"),
            questions=(plan_question(n, goal),),
        ),
        Rule(
            id="counting-successes",
            title="Counting successes",
            text=f"Roll d{n.sides}s. Each die’s result, its face plus any bonus, scores "
            "successes by the table. Add up the scores: a high result adds"
            + (", and a [[botch|botch]] takes away." if botch_costs(n) else "."),
            more="[[growth-botches|Botches subtract in a Growth test too]], so a roll can total "
            "less than nothing."
            if botch_costs(n)
            else "",
            figure="successes-by-result",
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
            text=f"A modifier is a bonus for some of your dice. “{sample}” adds {sample.bonus} "
            f"to each of {counted(sample.dice, 'die', 'different dice')}.",
            example=f"Give one of those bonuses to a die that shows {face}. Its result is "
            f"{face + sample.bonus}, which scores {number(n.successes(face + sample.bonus))}.",
            source=sources.MODIFIERS_PAGE,
            related=("modifier-order", "stacking"),
            aliases=("modifier notation", "bonus", str(sample)),
        ),
        Rule(
            id="modifier-order",
            title="When modifiers apply",
            text="[[add-dice|Add Dice]] go in before the roll. Bonuses go on the dice after it.",
            more="[[bonus-placement|You see the faces first, and put each bonus where you like]].",
            source=sources.CHALLENGE_PAGE,
            aliases=("before or after the roll", "order of modifiers"),
        ),
        Rule(
            id="ranked-modifier",
            title="Ranked modifiers",
            text=f"A Rank, from 1 to {n.top_rank}, says how strong something is. Each Rank gives "
            "one [[reading-modifiers|modifier]], a bonus for some of your dice.",
            more="The game gives this table for traded resources. "
            "[[rank-table|It serves for every Ranked modifier]].",
            figure="modifiers-by-rank",
            source=sources.TRADING_PAGE,
            related=("agony",),
            aliases=("Rank table", "Rank bonus", "Beneficial"),
            questions=tuple(
                odds_question(n, goal, agony=agony) for agony in range(n.top_agony, 0, -1)
            ),
        ),
    )
