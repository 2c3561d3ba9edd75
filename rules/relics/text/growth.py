"""The Growth test, alone and as a Cohort."""

from rules.core.records import Rule
from rules.core.wording import listed
from rules.relics.growth import may_retry, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import (
    cohort_question,
    example_goal,
    odds_question,
    pace_question,
    plan_question,
)
from rules.relics.records import Goal
from rules.relics.text.phrases import dice_count, success_count
from rules.relics.text.sources import STRESS_PAGE, published


def _retry_example(n: Numbers, goal: Goal) -> str:
    pool = min(n.pool_cap, n.max_stake + 1)
    stake = min(pool, n.max_stake)
    left = pool - stake + n.refund
    verdict = "you may try again" if may_retry(goal.successes, left) else "you cannot retry it now"
    return (
        f"You have {dice_count(pool)}, stake {stake} on a goal that requires "
        f"{success_count(goal.successes)}, and fail. With the refund you have {left}, so {verdict}."
    )


def growth_rules(n: Numbers) -> tuple[Rule, ...]:
    goal = example_goal(n.personal_goals, "bioform-trait")
    agony = min(2, n.top_rank)
    modifier = n.ranks[agony - 1]
    return (
        published(
            id="growth-test",
            title="The Growth test",
            text="To improve your character, pick a [[growth-goals|goal]], stake dice from your "
            "[[growth-pool|Growth pool]] and roll them. If they score the "
            "[[counting-successes|successes]] that the goal requires, the growth happens.",
            more="Growth is a gamble by design, and tests often fail. That is what makes "
            "[[agony|Agony]] worth carrying, for the story and for the dice.",
            aliases=("level up", "advancement", "improve a character", "how to grow", "roll"),
            questions=(odds_question(n, goal),),
        ),
        published(
            id="growth-stake",
            title="Staking dice",
            text=f"Stake {n.min_stake} to {n.max_stake} dice from your "
            "[[growth-pool|Growth pool]]. They are the dice that you roll, and they are spent, "
            "pass or fail.",
            more="The game calls them the test’s Beneficial(+) [[add-dice|Add Dice]].",
            tip="Staking the most is not always best: a smaller stake can leave enough for a "
            "[[growth-retry|retry]].",
            aliases=("spend dice", "how many dice", "bet", "wager", "spend XP"),
            questions=(plan_question(n, goal), odds_question(n, goal)),
        ),
        published(
            id="agony",
            title="Agony",
            text="Points that your character builds up, and that make Growth easier. Every point "
            "counts as a bonus on your Growth tests: a Beneficial(+) "
            "[[ranked-modifier|Ranked modifier]]. [[agony-as|By default, your Agony is the Rank "
            "of one modifier]].",
            example=f"By that reading, Agony {agony} gives {modifier}: after you roll, add "
            f"{modifier.bonus} to each of {dice_count(modifier.dice)}.",
            tip="We did not find how Agony is gained, what it costs you, or how much you can "
            "have. Ask your GM, or read the game’s own page.",
            figure="modifiers-by-rank",
            further=STRESS_PAGE,
            related=("bonus-placement", "removing-agony"),
            aliases=("Agony bonus", "Agony points", "trauma"),
            questions=(odds_question(n, goal),),
        ),
        published(
            id="growth-modifiers",
            title="Other modifiers",
            text="Hardly any bonus but [[agony|Agony]] is allowed on a Growth test. The usual "
            "exception is a Stunt from a Relationship Spotlight.",
            tip="We found no definition of a Relationship Spotlight. In the tools, "
            "[[spotlight-stunts|enter such a Stunt as extra dice or an extra modifier]].",
            aliases=("Relationship Spotlight", "help", "assist"),
        ),
        published(
            id="growth-failure",
            title="Failing a test",
            text="When a Growth test fails, the growth does not happen, and your "
            f"[[growth-pool|pool]] gets back {dice_count(n.refund)}.",
            more="A failure can also cost the [[ranking-up|resource]] or the "
            "[[relic-powers|Moon Relic]] that the test called for.",
            aliases=("refund", "fail", "failure", "die back", "lose dice"),
            questions=(plan_question(n, goal),),
        ),
        published(
            id="growth-retry",
            title="Trying again",
            text="You may retry a failed growth only while your [[growth-pool|pool]] has at least "
            "one die for each success that it requires.",
            more="[[retry-limit|Count the pool after the refund. The limit lasts for the scene]].",
            example=_retry_example(n, goal),
            related=("same-growth",),
            aliases=("retry", "try again", "reroll", "second attempt"),
            questions=(plan_question(n, goal),),
        ),
        published(
            id="downtime",
            title="Downtime",
            text="One downtime scene may hold tests for several different growths, while your "
            "dice last.",
            tip="We found no definition of downtime, so ask your GM when it is.",
            aliases=("several goals", "multiple tests", "long rest", "between adventures"),
        ),
        published(
            id="growth-pace",
            title="The pace of Growth",
            text="The GM should hand out Growth dice steadily: enough for a test as often as "
            "each session.",
            related=("growth-pool",),
            aliases=("GM", "DM", "game master", "how often", "award XP"),
            questions=(pace_question(n, goal),),
        ),
        published(
            id="growth-goals",
            title="Goals",
            text=f"There are {len(n.goals)} things to grow, and each requires a number of "
            "[[counting-successes|successes]]. Some also need a [[resource|resource]], a "
            "[[moon-relic|Moon Relic]], or a narrative requirement, "
            "[[narrative-requirement|which you settle with the GM]].",
            tip="The game calls these types of growth, and we call them goals. They are not the "
            "[[story-goals|story goals]] for which the GM gives dice.",
            figure="growth-table-brief",
            aliases=("Growth table", "types of growth", "requirements", "costs", "difficulty"),
        ),
    )


def _surcharge_example(n: Numbers, goal: Goal) -> str:
    members = n.free_members + 2
    return (
        f"“{goal.title}” requires {success_count(goal.successes)}. For a Cohort of {members}, "
        f"it requires {successes_needed(n, goal, members=members)}."
    )


def cohort_rules(n: Numbers) -> tuple[Rule, ...]:
    goal, goals = n.cohort_goals[-1], listed(f"[[{each.id}]]" for each in n.cohort_goals)
    return (
        published(
            id="cohort-growth",
            title="Cohort Growth",
            text=f"To grow as a group, at least {n.min_contributors} members of the "
            f"[[cohort|Cohort]] each put {n.min_stake} to {n.max_stake} dice into one test. "
            "Contributors’ [[agony|Agony]] may be used.",
            more="[[cohort-agony|Each contributor brings their own modifier]]. "
            "[[cohort-failure|On a failure, the table picks who gets the refund]]."
            f"\n\nThe Cohort’s goals: {goals}. [[tactic|Tactics]] are among the easiest "
            "growth to get, and they help everyone.",
            related=("cohort-dice",),
            aliases=("group test", "party test", "team roll", "contribute", "pool dice together"),
            questions=(cohort_question(n, goal),),
        ),
        published(
            id="cohort-surcharge",
            title="Large Cohorts",
            text=f"A Cohort test requires {success_count(n.member_surcharge)} more for each "
            f"member beyond the first {n.free_members}.",
            more="[[cohort-size|Members count whether or not they contribute]].",
            example=_surcharge_example(n, goal),
            aliases=("party size", "big group", "extra members", "surcharge"),
            questions=(cohort_question(n, goal, members=n.most_members),),
        ),
    )
