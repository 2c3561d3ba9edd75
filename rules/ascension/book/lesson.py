"""Learn it in five minutes: two checks, played through the roller with chosen faces."""

from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.play import build_roller, build_sheet
from rules.core.blocks import Block, facts
from rules.core.examples import Played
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


def _with_arete(played: Played) -> list[Block]:
    return [*played.outcome, facts(("Your Arete", str(played.held("arete"))))]


def build_lesson(n: Numbers) -> tuple[Step, ...]:
    sides = n.starting_die
    bigger = n.ranks[n.ranks.index(sides) + 1]
    low, element = sides // 2, next(iter(ELEMENTS))
    name, hard = ELEMENTS[element].name, 2 * sides + low
    savings = max(0, n.own_boost_cost - n.failure_arete)
    start = Played.by_someone_new(build_roller(n), build_sheet(n), arete=savings)
    jump = start.then({"type": "roll", "values": {"element": element, "dc": f"{low + 1}"}}, [low])
    again = {"type": "roll", "values": {"element": element, "dc": f"{hard}"}}
    climb = jump.then(again, [sides - 1])
    boosted = climb.then({"type": "boost"}, [sides])
    saved = f" Say that you had {savings} saved up." if savings else ""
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
                    _with_arete(jump),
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
                    "Nowhere near the DC. But wait: it is just one short of the die’s maximum.",
                    climb.outcome,
                )
            ],
        ),
        Step(
            "Boost, and explode",
            f"The river taught you something. {n.own_boost_cost} Arete [[boosting|buys +1]] on "
            "your die, "
            f"[[boosted-maximum|after you have seen it]].{saved}",
            [
                Move(
                    f"Spend {n.own_boost_cost} Arete",
                    "At its maximum a die [[explosion|explodes]]: you throw it again and add. "
                    f"And that throw is another {sides}! In the sum, a “!” marks each maximum.",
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
                    _with_arete(boosted.then({"type": "ascend"}, [low])),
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
