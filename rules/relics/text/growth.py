"""The Growth test, alone and as a Cohort."""

from rules.core.records import Rule
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count, success_count
from rules.relics.questions import cohort_question, example_goal, odds_question, plan_question
from rules.relics.sources import GROWTH_PAGE


def growth_rules(n: Numbers) -> tuple[Rule, ...]:
    goal = example_goal(n.personal_goals, "bioform-trait")
    return (
        Rule(
            id="growth-test",
            title="The Growth test",
            text="Pick a [[growth-goals|goal]], stake dice from your [[growth-pool|Growth pool]] "
            "and roll them. Place your [[agony|Agony]] bonuses, then "
            "[[counting-successes|count successes]]. If you have as many as the goal requires, "
            "the growth happens.",
            more="Growth is a gamble by design, and tests often fail. That is what makes Agony "
            "worth carrying, for the story and for the dice.",
            source=GROWTH_PAGE,
            related=("growth-stake", "growth-failure"),
            aliases=("level up", "advancement", "improve a character", "how to grow", "roll"),
            questions=(odds_question(n, goal),),
        ),
        Rule(
            id="growth-stake",
            title="Staking dice",
            text=f"Stake {n.min_stake} to {n.max_stake} dice from your "
            "[[growth-pool|Growth pool]]. Pass or fail, they are spent.",
            more="The dice that you stake are the test’s Beneficial(+) [[add-dice|Add Dice]]. "
            "Staking the most is not always best: a smaller stake can leave enough for a "
            "[[growth-retry|retry]].",
            source=GROWTH_PAGE,
            aliases=("spend dice", "how many dice", "bet", "wager", "spend XP"),
            questions=(plan_question(n, goal), odds_question(n, goal)),
        ),
        Rule(
            id="agony",
            title="Agony",
            text="Your Agony counts as a Beneficial(+) [[ranked-modifier|Ranked modifier]] on "
            "your Growth tests.",
            more="The game says this of each point, which can be [[agony-as|read two ways]]. By "
            "default we take your Agony as the Rank of one modifier. You "
            "[[bonus-placement|place its bonuses]] after you see the roll.",
            source=GROWTH_PAGE,
            related=("stacking", "removing-agony"),
            aliases=("Agony bonus", "Agony points", "trauma"),
            questions=(odds_question(n, goal),),
        ),
        Rule(
            id="growth-modifiers",
            title="Other modifiers",
            text="Hardly any modifier but [[agony|Agony]] is allowed on a Growth test. The usual "
            "exception is a Stunt from a Relationship Spotlight.",
            more="Some traits give [[add-dice|Add Dice]], so a test can roll more than the "
            f"{n.max_stake} staked. The tools take these as [[spotlight-stunts|extras]].",
            source=GROWTH_PAGE,
            aliases=("Relationship Spotlight", "help", "assist"),
        ),
        Rule(
            id="growth-failure",
            title="Failing a test",
            text="When a Growth test fails, your [[growth-pool|pool]] gets back "
            f"{dice_count(n.refund)}.",
            more="A failure can also cost the [[ranking-up|resource]] or the "
            "[[relic-powers|Moon Relic]] that the test called for.",
            source=GROWTH_PAGE,
            related=("cohort-failure",),
            aliases=("refund", "fail", "failure", "die back", "lose dice"),
            questions=(plan_question(n, goal),),
        ),
        Rule(
            id="growth-retry",
            title="Trying again",
            text="You may retry a failed growth only while your [[growth-pool|pool]] holds at "
            "least as many dice as the growth requires successes.",
            more="Count the pool [[retry-limit|after the refund]]. The limit lasts for the scene.",
            source=GROWTH_PAGE,
            related=("same-growth",),
            aliases=("retry", "try again", "reroll", "second attempt"),
            questions=(plan_question(n, goal),),
        ),
        Rule(
            id="downtime",
            title="Downtime",
            text="One downtime scene may hold tests for several different growths, while your "
            "dice last.",
            source=GROWTH_PAGE,
            aliases=("several goals", "multiple tests", "long rest", "between adventures"),
        ),
        Rule(
            id="growth-pace",
            title="The pace of Growth",
            text="The GM should hand out Growth dice steadily: enough for a test as often as "
            "each session.",
            source=GROWTH_PAGE,
            related=("growth-pool",),
            aliases=("GM", "DM", "game master", "how often", "award XP"),
        ),
        Rule(
            id="growth-goals",
            title="Goals",
            text=f"A Growth test is for one of {len(n.goals)} goals. Each requires a number of "
            "[[counting-successes|successes]]. Some also need a [[resource|resource]], a "
            "[[moon-relic|Moon Relic]] or a [[narrative-requirement|narrative requirement]].",
            source=GROWTH_PAGE,
            aliases=("Growth table", "requirements", "required successes", "costs", "difficulty"),
        ),
    )


def cohort_rules(n: Numbers) -> tuple[Rule, ...]:
    goal = example_goal(n.cohort_goals, "cohort-tactic")
    return (
        Rule(
            id="cohort-growth",
            title="Cohort Growth",
            text=f"At least {n.min_contributors} members of the [[cohort|Cohort]] each contribute "
            f"{n.min_stake} to {n.max_stake} dice to one test. Contributors’ [[agony|Agony]] may "
            "be used.",
            more="A Cohort grows by replacing its Rallying Cry or unlocking a Tactic. Tactics are "
            "among the easiest growth to get, and they help everyone.\n\n"
            "Each contributor [[cohort-agony|brings their own modifier]]. On a failure, the "
            "[[cohort-failure|table picks who gets the refund]].",
            source=GROWTH_PAGE,
            related=("cohort-dice",),
            aliases=("group test", "party test", "team roll", "contribute", "pool dice together"),
            questions=(cohort_question(n, goal),),
        ),
        Rule(
            id="cohort-surcharge",
            title="Large Cohorts",
            text=f"A Cohort test requires {success_count(n.member_surcharge)} more for each "
            f"member beyond the first {n.free_members}.",
            more="Members count [[cohort-size|whether or not they contribute]].",
            source=GROWTH_PAGE,
            aliases=("party size", "big group", "extra members", "surcharge"),
            questions=(cohort_question(n, goal, members=n.most_members),),
        ),
    )
