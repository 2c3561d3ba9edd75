"""Worked examples, played through the roller."""

from collections.abc import Sequence
from typing import get_args

from rules.ascension.die import ClaimedMark, Die, Stage, claimed_sacrifice, dice_thrown, risen
from rules.ascension.fields import CLAIMED_MARK
from rules.ascension.numbers import Numbers
from rules.ascension.odds.pace import climb
from rules.ascension.play import build_roller, build_sheet
from rules.core.blocks import Block, note, result, table
from rules.core.examples import Played


def rolled(n: Numbers, sides: int, faces: Sequence[int], **values: object) -> Played:
    action = {"type": "roll", "die": sides, "values": {k: str(v) for k, v in values.items()}}
    return Played(build_roller(n), build_sheet(n)).then(action, faces)


def _shown(story: str, scene: Played) -> list[Block]:
    return [note(f"Example: {story}"), result(scene.outcome)]


def explosion(n: Numbers) -> list[Block]:
    sides = n.rank(1)
    again = sides // 2
    scene = rolled(n, sides, (sides, again), dc=sides + again, element="blue")
    story = (
        f"you study a coded letter with a d{sides}, and throw a {sides}. It explodes, so you "
        f"throw again and add the {again}. A “!” marks a maximum."
    )
    return _shown(story, scene)


def ascension(n: Numbers) -> list[Block]:
    sides = n.rank(1)
    scene = rolled(n, sides, (sides, sides)).then({"type": "ascend", "stop": True})
    story = (
        f"a d{sides} throws its maximum twice. The total is {2 * sides} and the die is now a "
        f"{risen(n, Die(sides))}, which you could go on to throw."
    )
    return _shown(story, scene)


def declining(n: Numbers) -> list[Block]:
    sides = n.ranks[-2]
    scene = rolled(n, sides, (sides, sides)).then({"type": "decline"}, (sides // 2,))
    story = (
        f"a d{sides} throws its maximum twice, for {2 * sides}. You could take the d{n.top}, but "
        f"keep throwing the d{sides}."
    )
    return _shown(story, scene)


def tiers(n: Numbers) -> list[Block]:
    sides = n.rank(2)
    low, total = sides // 2, sides * 3 // 4
    story = (
        f"you bargain for passage at DC {low}/{sides}, and total {total}. Take a basic success at "
        f"{low}, or hold out for more: fail at {sides}, and gain Arete."
    )
    return _shown(story, rolled(n, sides, (total,), dc=f"{low}/{sides}"))


def half(n: Numbers) -> list[Block]:
    die = Die(n.rank(2))
    story = (
        f"you have all evening to plan a route, at DC {die.half}. A {die} takes {die.half}, and "
        "passes with no roll."
    )
    return _shown(story, rolled(n, die.sides, (), dc=die.half, planned="on"))


def boost(n: Numbers) -> list[Block]:
    sides = n.rank(1)
    again = sides // 2
    scene = rolled(n, sides, (sides - 1,), dc=sides + again).then({"type": "boost"}, (again,))
    story = (
        f"your d{sides} shows {sides - 1} as you leap for the far roof. Spending "
        f"{n.own_boost_cost} Arete raises it to its maximum, and it explodes."
    )
    return _shown(story, scene)


def claimed_example(n: Numbers) -> tuple[Die, int]:
    """Returns a die, and the size that the Dragon lowers it to."""
    return Die(n.ranks[min(3, len(n.ranks) - 1)]), n.rank(1)


def redacted(n: Numbers) -> list[Block]:
    before, sides = claimed_example(n)
    after, other = (claimed_sacrifice(n, before, sides, way) for way in get_args(ClaimedMark))
    rows = []
    for die in climb(n, after):
        count = dice_thrown(n, die, Stage.OPENING, "")
        throws = f"the best of {count}d{die.sides}" if die.redacted else "one ordinary die"
        rows.append((f"d{die.sides}", throws))
        if not die.redacted:
            break
    title = f"Example: a {before} is sacrificed at the Dragon’s word, and is a {after}"
    return [
        table(title, ("At", "It throws"), rows),
        note(f"By the other reading it is a {other}.", CLAIMED_MARK.ruling, tone="switch"),
    ]
