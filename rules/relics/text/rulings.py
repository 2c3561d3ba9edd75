"""Our readings, where the game's text is silent or can be read two ways."""

from functools import partial

from rules.core.records import Rule
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import cohort_question, example_goal, odds_question
from rules.relics.text.phrases import botch_costs, dice_count

# Other pages of the game give these limits. No test uses them; a ruling only quotes them.
_OTHER_LIMITS = (
    "The game’s Tactics page says 1 to 3 each, in words unchanged since v0.1.4, and Challenges "
    "cap a pool at 3 per PC."
)

ruling = partial(Rule, kind="ruling")


def switch_rulings(n: Numbers) -> tuple[Rule, ...]:
    hard = example_goal(n.personal_goals, "swap-ethos")
    highest = f"Results end at {n.highest_result}, a d{n.sides} plus the largest single modifier."
    if n.highest_result != n.sides + n.stack_limit:
        highest = f"No single modifier adds more than +{n.stack_limit} to a die."
    return (
        ruling(
            id="agony-as",
            title="How Agony counts",
            text="By default your [[agony|Agony]] is the Rank of one "
            f"[[ranked-modifier|Ranked modifier]], and Agony above {n.top_rank} counts as "
            f"{n.top_rank}, where the Rank table ends. Read as points, each point, without limit, "
            "is its own Rank 1 modifier.",
            why="The Growth page speaks of a single modifier that accumulating Agony builds, and "
            "other ranked things give one modifier at their Rank. Its “every point” also bears "
            "the second reading, and in v0.1.4 each point added a die.",
            figure="modifiers-by-rank",
            aliases=("Agony rank or points", "Agony cap", "maximum Agony"),
            questions=(odds_question(n, hard, agony=n.top_agony),),
        ),
        ruling(
            id="stacking",
            title="Stacking modifiers",
            text="By default a die takes at most one [[reading-modifiers|modifier]]. With stacking "
            f"on, different modifiers may share a die, up to +{n.stack_limit} on it. A bonus is "
            "never split or partly applied.",
            why=f"{highest} The game’s own stacking rule could not be checked.",
            aliases=("do bonuses stack", "two bonuses on the same die"),
            questions=(cohort_question(n, n.cohort_goals[-1], stacking="on"),),
        ),
    )


def growth_rulings(n: Numbers) -> tuple[Rule, ...]:
    return (
        ruling(
            id="rank-table",
            title="Which Rank table",
            text="The table given for traded resources is the general one for "
            "[[ranked-modifier|Ranked modifiers]].",
            why="It is the only full table found, and its Rank 1 matches that of Powers.",
            related=("agony",),
        ),
        ruling(
            id="bonus-placement",
            title="Placing bonuses",
            text="You place bonuses after seeing the roll, and all odds assume the best placement. "
            "Bonuses with no die to go on are lost.",
            why="Modifiers follow the roll and are applied by their owner.",
            related=("modifier-order",),
            aliases=("assign bonuses", "which die gets the bonus"),
        ),
        ruling(
            id="growth-botches",
            title="Botches in a Growth test",
            text="[[botch|Botches]] subtract in a Growth test too."
            if botch_costs(n)
            else "No [[botch|botch]] that can be rolled takes a success away.",
            why="A Test is a one-round Challenge, and no exception is stated.",
            related=("counting-successes",),
            aliases=("do ones subtract",),
        ),
        ruling(
            id="retry-limit",
            title="When the retry limit applies",
            text="Check the [[growth-retry|limit]] after the refund, and only for a repeat of the "
            f"same growth in the same scene. A first attempt needs only {dice_count(n.min_stake)}.",
            why="The page states the limit under failure, for attempting again.",
            related=("growth-failure",),
            aliases=("first attempt",),
        ),
        ruling(
            id="same-growth",
            title="What counts as the same growth",
            text="A growth is one goal for one thing. The same goal for another Power, Faction, "
            "item, Ethos, trait or Tactic is a different growth, with its own first attempt.",
            why="The page limits retrying a failed growth and allows different ones in a scene, "
            "without saying where one ends and the next begins.",
            related=("growth-retry",),
        ),
        ruling(
            id="different-ethos",
            title="A different Ethos",
            text="A found item’s [[ethos|Ethos]] is different when it matches none of the PC’s "
            f"{n.ethos_count}.",
            why="The page says that it differs from “either”. That could also mean differing from "
            "just one, but then every item would differ.",
            related=("found-items",),
            aliases=("Ethos mismatch",),
        ),
        ruling(
            id="narrative-requirement",
            title="Narrative requirements",
            text="Some goals need something to happen in the story first. The GM and the player "
            "settle what that is, and the tools only ask you to confirm it.",
            why="The Growth page gives some goals a narrative requirement, and does not define "
            "one.",
            related=("growth-goals",),
            aliases=("story requirement",),
        ),
        ruling(
            id="removing-agony",
            title="Removing Agony",
            text="You need at least 1 [[agony|Agony]] to test for removing one. That point counts "
            "on this test, and after a pass it is gone for later ones.",
            why="The growth follows the test.",
            related=("downtime",),
        ),
        ruling(
            id="relic-on-pass",
            title="The Relic on a pass",
            text="A passed test uses up the [[moon-relic|Moon Relic]].",
            why="It becomes the Power.",
            related=("relic-powers",),
        ),
        ruling(
            id="spotlight-stunts",
            title="Spotlight Stunts and traits",
            text="Enter a Spotlight Stunt or a trait by hand, as extra dice, one extra "
            "[[ranked-modifier|Ranked modifier]], or both.",
            why="Their effects are not on the Growth page.",
            related=("growth-modifiers",),
            aliases=("extra dice", "extra modifier"),
        ),
        ruling(
            id="pace-assumptions",
            title="What campaign odds assume",
            text="Each session adds its Growth dice, up to the [[growth-pool|pool’s]] cap, and "
            "then has one [[downtime|downtime]], in which you make any tests or none. The "
            "[[growth-retry|retry limit]] starts afresh each downtime. [[agony|Agony]] changes "
            "only by being removed. Resources and Relics that a session leaves unused are not "
            "carried over. The odds assume the best play; among equal chances, that burns the "
            "fewest resources, then the fewest dice.",
            why="The game asks for a steady supply of dice and sets no schedule, so odds over many "
            "sessions need one.",
            related=("growth-pace",),
            aliases=("campaign odds",),
        ),
    )


def cohort_rulings(n: Numbers) -> tuple[Rule, ...]:
    return (
        ruling(
            id="cohort-size",
            title="Who counts as a member",
            text="Members count toward a [[cohort-surcharge|large Cohort’s extra successes]] "
            "whether or not they contribute.",
            why="The page counts the Cohort’s members.",
            related=("cohort-growth",),
            aliases=("absent player",),
        ),
        ruling(
            id="cohort-agony",
            title="Agony in a Cohort test",
            text="Each contributor brings the modifier, or modifiers, of their own "
            "[[agony|Agony]].",
            why="Agony belongs to a PC.",
            related=("cohort-growth",),
        ),
        ruling(
            id="cohort-dice",
            title="Dice in a Cohort test",
            text=f"Each contributor gives {n.min_stake} to {n.max_stake} dice, with no overall "
            "cap.",
            why=f"{_OTHER_LIMITS} We follow the Growth page, which is the more specific; which is "
            "newer is not known.",
            related=("cohort-growth",),
        ),
        ruling(
            id="cohort-failure",
            title="Failing a Cohort test",
            text=f"The refund is {dice_count(n.refund)} in all, to a contributor whom the table "
            "picks. The [[growth-retry|retry limit]] counts the contributors’ pools together.",
            why=f"The page gives back {dice_count(n.refund)} per failed test.",
            related=("cohort-growth",),
            aliases=("who gets the refund",),
        ),
    )
