"""Our readings, where the published rules leave a case open."""

from functools import partial

from rules.ascension.numbers import Numbers
from rules.ascension.text.sources import odds_of
from rules.core.records import Rule

ruling = partial(Rule, kind="ruling")


def _dice(n: Numbers) -> tuple[Rule, ...]:
    top, die = f"d{n.top}", n.rank(2)
    return (
        ruling(
            id="claimed-mark",
            title="The mark of a claimed die",
            text="A [[claimed-sacrifice|claimed sacrifice]] marks the die unto the rank below the "
            "one it had. A table may switch to that former rank itself. From "
            f"{top} it is d{n.claimed_top_mark} either way.",
            why="The rules disagree with themselves. Their definition and worked example give the "
            "rank below. Their paragraph on claimed sacrifices gives the former rank. Versions of "
            "the game’s own online roller have done each.",
            aliases=("claimed_mark", "below or former"),
        ),
        ruling(
            id="starlight-on",
            title="Starlight after an explosion",
            text="[[starlight|Starlight’s]] extra dice apply to the opening throw. A table may "
            "switch them to every throw of the check.",
            why="[[redacted]] is said to double every die; Starlight is not.",
            aliases=("starlight_on", "first or every throw"),
            questions=(odds_of(die, die + 2, starlight="on", starlight_on="every"),),
        ),
        ruling(
            id="unto",
            title="“Unto”",
            text="A die is [[redacted]] while its rank is at or below its mark. The mark is erased "
            "once the die rises above it; until then a new mark never lowers it.",
            why=f"The worked example includes the marked rank, and the {top} mark is permanent.",
            aliases=("unto", "mark", "lose redacted"),
        ),
        ruling(
            id="boosted-maximum",
            title="When and how far to boost",
            text="[[boosting|Arete]], yours or an ally’s, is spent after seeing a throw, on the "
            "kept die, up to its maximum. A boosted maximum counts for [[ascending|Ascension]] "
            "too.",
            why="The rules say that a boosted maximum [[explosion|explodes]], and Ascension asks "
            "only for the maximum again.",
            aliases=("boost after rolling",),
        ),
        ruling(
            id="after-ascending",
            title="After Ascending",
            text="You may stop, or go on with the new die. It explodes on its own maximum, and is "
            "[[redacted]] or not by its new rank. The odds here assume going on.",
            why="Going on is allowed, and never lowers the total.",
            aliases=("keep rolling", "new die"),
        ),
        ruling(
            id="sacrifice-ends-check",
            title=f"The {top}’s sacrifice",
            text="The [[redacted-sacrifice]] and its [[truth|truth]] are one act. It ends the "
            "check at the total so far.",
            why="The body of the rules joins them, though their summary says “or”. They contrast "
            f"the sacrifice with throwing on past {2 * n.top}.",
            aliases=("sacrifice or truth",),
        ),
    )


def _checks(n: Numbers) -> tuple[Rule, ...]:
    half, small = n.rank(2) // 2, n.rank(0)
    reroll = next(f"[[{each.id}]]" for each in n.techne if each.effect == "reroll")
    return (
        ruling(
            id="meeting-the-dc",
            title="Meeting the DC",
            text="A total equal to the [[check-dc|DC]] passes.",
            why=f"[[taking-half|Taking {half}]] passes DC {half}.",
            aliases=("tie", "equal to the DC", "meets it beats it"),
        ),
        ruling(
            id="lowered-dcs",
            title="Lowered DCs",
            text="[[techne]] and [[starlight]] reductions add up, lower every "
            "[[tiered-dc|tier]], and count for [[taking-half|taking half]].",
            why="Each simply lowers the DC.",
            aliases=("DC reduction", "do reductions stack"),
        ),
        ruling(
            id="tier-arete",
            title="Arete from a tiered DC",
            text="Missing the lower [[tiered-dc|tier]] is an ordinary failure. Choosing to fail "
            f"the higher gives {n.aim_high_arete} [[arete]], unless the Dragon gives more.",
            why="No other amount is stated.",
        ),
        ruling(
            id="more-tiers",
            title="Between tiers",
            text="With any number of [[tiered-dc|tiers]], the pick is between the highest that "
            "you met and failing the next. A failure that you pick is a failed check, so "
            f"{reroll} can reroll it.",
            why="The rules show only two tiers, and call the higher pick a failure.",
            aliases=("three tiers",),
        ),
        ruling(
            id="half-after-a-roll",
            title="Taking half after a roll",
            text="[[taking-half|Taking half]] is a pass, so it earns no [[arete]]. Arete already "
            "spent stays spent.",
            why="Arete comes from failure.",
        ),
        ruling(
            id="second-wind-reroll",
            title="Rerolling a check",
            text=f"The reroll of {reroll} is a fresh check on the same terms, "
            "[[starlight]] included. Spent Arete and any [[ascending|Ascension]] stand, and the "
            "die may Ascend again. Only the final result can earn Arete.",
            why="Ascension is permanent.",
        ),
        ruling(
            id="failure-arete",
            title="When a failure pays",
            text="The [[gaining-arete|Arete from a failure]] cannot be spent on that same check, "
            "and is given back if the check is rescued. Spending it on anything else accepts the "
            "failure.",
            why="Arete comes from failure, and a check that can still be rescued has not finally "
            "failed.",
            aliases=("spend Arete from the same roll",),
        ),
        ruling(
            id="dragon-decides",
            title="The Dragon decides",
            text="[[dragon|The Dragon]] sets each [[payout|payout]], the price of each "
            "[[techne]], and how far a [[claimed-sacrifice|claimed]] die falls.",
            why="No number is published, and the Dragon runs the game.",
        ),
        ruling(
            id="odds-assumptions",
            title="What the odds assume",
            text="The odds assume the best use of the stated [[arete]], yours before an ally’s, "
            f"and none spent for nothing. Below d{n.top} you choose whether they always "
            "[[ascending|Ascend]], never do, or take whichever passes more often when it is "
            f"offered. At d{n.top} they assume throwing on.",
            why="[[declining]] is at times better, since a smaller die explodes more often.",
            aliases=("probability", "best play", "optimal"),
            questions=(odds_of(small, 3 * small + 2, ascend="best"),),
        ),
    )


def rulings(n: Numbers) -> tuple[Rule, ...]:
    return (*_dice(n), *_checks(n))
