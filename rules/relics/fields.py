"""The inputs that the calculators and the roller share, and the table's switches."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.inputs import Choice, Number, Option, Series, Switch, Values
from rules.core.wording import counted
from rules.relics.growth import ethos_matters
from rules.relics.numbers import Numbers
from rules.relics.records import Goal
from rules.relics.text.phrases import requirement

MORE = "More options"
# As much as a sheet can hold, so that any sheet opens any calculator.
_LARGEST = 999

# Each hint is a clause that can follow “Here” or “If”.
AGONY_AS = Switch(
    "agony_as",
    "Agony counts as",
    ruling="agony-as",
    options=(
        Option("rank", "One Rank", hint="Agony is one Ranked modifier"),
        Option("points", "Points", hint="each Agony point is its own modifier"),
    ),
)
STACKING = Switch(
    "stacking",
    "Stacking",
    ruling="stacking",
    options=(
        Option("off", "Off", hint="a die takes one modifier at most", spellings=("no", "false")),
        Option("on", "On", hint="modifiers may share a die", spellings=("yes", "true")),
    ),
)
RELIC_ON_FAILURE = Switch(
    "relic_on_failure",
    "Relic on a failure",
    ruling="relic-on-failure",
    options=(
        Option("destroyed", "Destroyed", hint="a failure destroys the Relic"),
        Option("kept", "Kept", hint="a Relic survives a failure"),
    ),
)
DICE_SWITCHES = (AGONY_AS, STACKING)
SWITCHES = (*DICE_SWITCHES, RELIC_ON_FAILURE)


def reading_of(switch: Switch, value: str) -> str:
    return next(option.hint for option in switch.options if option.value == value)


def goal_field(n: Numbers, goals: Iterable[Goal]) -> Choice:
    options = (Option(goal.id, goal.title, goal.group, requirement(n, goal)) for goal in goals)
    return Choice("goal", "Goal", options=tuple(options))


def stake_field(n: Numbers) -> Number:
    return Number("dice", "Dice", low=n.min_stake, high=n.max_stake)


def agony_field(n: Numbers) -> Number:
    return Number("agony", "Agony", "0", high=_LARGEST)


def pool_field(n: Numbers) -> Number:
    return Number("pool", "Pool", high=n.pool_cap)


def supplies_field(n: Numbers) -> Number:
    hint = "Suitable resources or Relics at hand, for each goal that uses them up"
    return Number("resources", "Resources", "1", hint, MORE, high=n.most_supplies)


def ethos_field(n: Numbers, *, in_panel: bool = False) -> Choice:
    """Beside a single goal it shows only when it matters; otherwise it waits in a panel."""
    options = (Option("same", "Same as one of mine"), Option("different", "Different"))
    field = Choice("ethos", "Found item’s Ethos", "same", options=options, buttons=True)
    if in_panel:
        return replace(field, panel=MORE)
    return replace(field, when=("goal", tuple(g.id for g in n.goals if ethos_matters(n, g))))


def extra_fields(n: Numbers) -> tuple[Number, Number]:
    return (
        Number(
            "extra_dice", "Extra dice", "0", "From a trait or Stunt", MORE, high=n.most_extra_dice
        ),
        Number("extra_rank", "Extra modifier", "0", "Its Rank, if any", MORE, high=n.top_rank),
    )


def cohort_fields(
    n: Numbers, dice: str = "dice", agony: str = "agony"
) -> tuple[Number, Series, Series]:
    """The members, then each contributor's dice and Agony under the names given."""
    low, high, row = n.min_contributors, n.most_members, "Contributor"
    stake, fresh = stake_field(n), str(n.min_stake)
    return (
        Number("members", "Members", low=low, high=_LARGEST),
        Series(dice, "Dice", item=stake, fewest=low, most=high, row=row, fresh=fresh),
        Series(agony, "Agony", "", item=agony_field(n), fewest=low, most=high, row=row),
    )


def reconcile_cohort(fields: tuple[Number, Series, Series], values: Values) -> Values:
    """Check the contributors against each other and the Cohort. No Agony given means none."""
    _, dice, agony = fields
    contributors, members = len(values[dice.name]), values["members"]
    if contributors > members:
        raise dice.error(
            f"lists {contributors} contributors, but the Cohort has {counted(members, 'member')}: "
            f"list {members} at most, or raise Members."
        )
    agonies = values[agony.name] or (0,) * contributors
    if len(agonies) != contributors:
        raise agony.error(
            f"must have one entry for each of the {contributors} contributors, not {len(agonies)}."
        )
    return {**values, agony.name: agonies}
