"""Dice that enter or leave a PC's pool without a roll on this sheet, and the end of a downtime."""

from rules.core.blocks import Block, Json, note, section
from rules.core.inputs import Number
from rules.core.play import Turn
from rules.core.play.controls import form
from rules.relics.fields import stake_field
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count
from rules.relics.play.lists import LARGEST_TYPED
from rules.relics.play.state import character_of, press

_STRESS = Number("stress", "Stress the Cohort took this scene", high=LARGEST_TYPED)
_AWARD = Number("award", "Dice from a goal", low=1, high=LARGEST_TYPED)


def fill(n: Numbers, character: Json, dice: int) -> int:
    """Add what the pool has room for, and give back the excess."""
    kept: int = min(dice, max(0, n.pool_cap - character["pool"]))
    character["pool"] += kept
    return dice - kept


def _gain(n: Numbers, turn: Turn, dice: int, source: str) -> None:
    character = character_of(turn, pc=True)
    excess = fill(n, character, dice)
    lost = f" It is full, so {dice_count(excess)} did not fit." if excess else ""
    turn.log(f"{source}: {dice_count(dice)}. The pool holds {character['pool']}.{lost}")


def add_from_stress(n: Numbers, turn: Turn) -> None:
    stress = turn.read([_STRESS])["stress"]
    _gain(n, turn, stress // n.stress_per_die, f"From {stress} Stress")


def add_from_goal(n: Numbers, turn: Turn) -> None:
    _gain(n, turn, turn.read([_AWARD])["award"], "From a goal")


def contribute(n: Numbers, turn: Turn) -> None:
    character = character_of(turn, pc=True)
    stake = turn.read([stake_field(n)])["dice"]
    if stake > character["pool"]:
        turn.refuse(f"Your pool has {dice_count(character['pool'])}, too few to give {stake}.")
    character["pool"] = max(0, character["pool"] - stake)
    character["refund_open"] = True
    turn.log(f"Gave {dice_count(stake)} to a Cohort test. The pool holds {character['pool']}.")


def take_refund(n: Numbers, turn: Turn) -> None:
    character = character_of(turn, pc=True)
    if not character["refund_open"]:
        turn.refuse("No refund is open: it goes to a contributor, once for each failed test.")
    character["refund_open"] = False
    _gain(n, turn, n.refund, "Refund from a failed Cohort test")


def new_downtime(n: Numbers, turn: Turn) -> None:
    character = character_of(turn)
    character["failed"] = []
    if "refund_open" in character:
        character["refund_open"] = False
    turn.log("New downtime: every growth is a first attempt again.")


def refund_button(n: Numbers, character: Json) -> Json:
    return press(character, f"Take the refund ({dice_count(n.refund)})", {"type": "refund"})


def downtime_form(character: Json) -> Block:
    return form("downtime", buttons=[press(character, "New downtime", {"type": "downtime"})])


def pool_section(n: Numbers, character: Json) -> Block:
    from_stress = press(character, "Add dice from Stress", {"type": "stress"})
    from_goal = press(character, "Add dice from a goal", {"type": "award"})
    blocks = [
        form("stress", [_STRESS], [from_stress], values={"stress": str(n.stress_per_die)}),
        form("award", [_AWARD], [from_goal], values={"award": "1"}),
        note(f"Each full {n.stress_per_die} Stress gives one die.", "growth-pool"),
    ]
    return section("pool", "Add dice", blocks, summary=f"{character['pool']} of {n.pool_cap}")


def contribution_section(n: Numbers, character: Json) -> Block:
    buttons = [press(character, "Contribute dice", {"type": "contribute"})]
    if character["refund_open"]:
        buttons.append(refund_button(n, character))
    text = (
        "For a test that someone else rolls: give your dice here, and tell them your Agony "
        f"({character['agony']}). If it fails, the table picks who takes the refund."
    )
    blocks = [
        note(text, "cohort-growth", "cohort-failure"),
        form("contribute", [stake_field(n)], buttons, values={"dice": str(n.min_stake)}),
    ]
    summary = "dice given" if character["refund_open"] else ""
    return section("contribute", "Join a Cohort test", blocks, summary=summary)
