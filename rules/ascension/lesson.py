"""Learn it in five minutes: two checks, played through the roller with chosen faces."""

from rules.ascension.examples import rolled
from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.core.lesson import Move, Step


def _which_die(sides: int) -> Step:
    # The story is a bold jump, so it follows the first element.
    (key, right), *others = list(ELEMENTS.items())[:3]
    return Step(
        "Pick a die",
        "The bridge is down, and you decide to jump the gap. You have one die for each "
        "[[elements|element]], or way of acting. Which is this?",
        [
            Move(
                right.name,
                f"A bold jump is [[{key}]]: {right.keywords}. Like every die of a new character, "
                f"yours is a d{sides}.",
            ),
            *(
                Move(each.name, f"[[{other}]] is for {each.actions}.", aside=True)
                for other, each in others
            ),
        ],
    )


def build_lesson(n: Numbers) -> tuple[Step, ...]:
    sides, bigger = n.ranks[:2]
    low, element = sides // 2, next(iter(ELEMENTS))
    name, hard = ELEMENTS[element].name, 2 * sides + low
    jump = rolled(n, sides, [low], dc=low + 1, element=element)
    climb = rolled(n, sides, [sides - 1], dc=hard, element=element)
    boosted = climb.then({"type": "boost"}, [sides])
    saved = "" if n.failure_arete >= n.own_boost_cost else " Say that you have saved up enough."
    return (
        _which_die(sides),
        Step(
            "Fail, and learn",
            "The GM, called [[dragon|the Dragon]], sets a number to reach: "
            f"[[check-dc|DC]] {low + 1}.",
            [
                Move(
                    f"Roll the d{sides}",
                    "You fall short, and land in the river. But failure teaches: you gain "
                    f"{n.failure_arete} [[arete]].",
                    jump.outcome,
                )
            ],
        ),
        Step(
            "Try the impossible",
            f"The only way out is up a sheer cliff. You throw yourself at it: {name} again, at DC "
            f"{hard}. That is more than a d{sides} can show.",
            [
                Move(
                    f"Roll the d{sides}",
                    "Nowhere near the DC. But it is just one short of the die’s maximum.",
                    climb.outcome,
                )
            ],
        ),
        Step(
            "Boost, and explode",
            f"{n.own_boost_cost} Arete [[boosting|buys +1]] on your die, "
            f"[[boosted-maximum|after you have seen it]].{saved}",
            [
                Move(
                    f"Spend {n.own_boost_cost} Arete",
                    "At its maximum a die [[explosion|explodes]]: you throw it again and add. "
                    f"And that throw is another {sides}!",
                    boosted.outcome,
                ),
                Move(
                    "Accept the failure",
                    f"You would slide back, and gain {n.failure_arete} more Arete for another day.",
                    aside=True,
                ),
            ],
        ),
        Step(
            "Ascend",
            "Two maximums in a row let a die [[ascending|Ascend]]: it grows one size, for good. "
            "[[boosted-maximum|A boosted maximum counts]].",
            [
                Move(
                    f"Ascend to a d{bigger}",
                    f"You throw on with the new die, and reach the top. Your {name} die is a "
                    f"d{bigger} from now on.",
                    boosted.then({"type": "ascend"}, [low]).outcome,
                ),
                Move(
                    f"Keep the d{sides}",
                    "You may [[declining|decline]], and throw on with the small die. You would "
                    "pass, but the die would not grow.",
                    boosted.then({"type": "decline"}, [low]).outcome,
                    aside=True,
                ),
            ],
        ),
    )
