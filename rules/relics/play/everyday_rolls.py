"""The Growth tests that a page can roll before Python has arrived: any personal goal and stake."""

from rules.core.play.everyday_rolls import EverydayRolls
from rules.relics import fields
from rules.relics.numbers import Numbers
from rules.relics.play.roll import total_of
from rules.relics.play.roll_view import result_card
from rules.relics.play.state import PCOrCohort, Roll


def everyday_rolls(n: Numbers) -> EverydayRolls[Numbers, PCOrCohort, Roll]:
    return EverydayRolls(
        inputs={
            "goal": [goal.id for goal in n.personal_goals],
            "ethos": [option.value for option in fields.ethos_field(n).options],
            "dice": n.stakes,
            "agony": range(n.top_rank + 1),
        },
        dice_by=("agony",),
        headline_by=("goal", "ethos"),
        total=total_of,
        in_any_order=True,
        ignored=("members", "names", "stakes", "agonies", fields.RELIC_ON_FAILURE.name),
        dice_only={
            switch.name: [option.value for option in switch.options[1:]]
            for switch in fields.DICE_SWITCHES
        },
        outcome=result_card,
    )
