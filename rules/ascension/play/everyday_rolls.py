"""The checks that a page can roll before Python has arrived: any die, with or without a DC."""

from rules.ascension.fields import STARLIGHT_ON, element_options
from rules.ascension.numbers import Numbers
from rules.ascension.play.roll_form import DC, PURPOSE, STARLIGHT_DC
from rules.ascension.play.roll_view import outcome
from rules.ascension.play.state import Hero, Roll, shown_face
from rules.core.play.everyday_rolls import EverydayRolls

_HIGHEST_EVERYDAY_DC = 30


def everyday_rolls(n: Numbers) -> EverydayRolls[Numbers, Hero, Roll]:
    return EverydayRolls(
        inputs={
            "die": [f"d{sides}" for sides in n.ranks],
            DC.name: ["", *range(1, _HIGHEST_EVERYDAY_DC + 1)],
        },
        in_any_order=True,
        dice_by=("die",),
        headline_by=("die", DC.name),
        total=lambda roll: sum(map(shown_face, roll["throws"])),
        ignored=(STARLIGHT_ON.name, STARLIGHT_DC.name, PURPOSE.name),
        dice_only={"element": [option.value for option in element_options()]},
        outcome=outcome,
    )
