"""Changes to a sheet that need no dice: its pool, its record of failures, its downtime."""

from rules.relics.play.character import need_pc
from rules.relics.play.offers import is_same
from rules.relics.play.situation import situation
from rules.relics.play.state import PC, Failure, PCOrCohort, Turn
from rules.relics.text.phrases import dice_count


def gain_dice(turn: Turn, pc: PC, dice: int, source: str) -> None:
    before = pc["pool"]
    pc["pool"] = max(before, min(before + dice, turn.n.pool_cap))
    excess = before + dice - pc["pool"]
    lost = f" The pool is full: {dice_count(excess)} lost." if excess else ""
    turn.log(f"Pool {before} → {pc['pool']}: {dice_count(dice)} {source}.{lost}", about=pc)


def give_dice(turn: Turn, pc: PC, dice: int, title: str) -> None:
    before, pc["pool"] = pc["pool"], max(0, pc["pool"] - dice)
    turn.log(f"Pool {before} → {pc['pool']}: {dice_count(dice)} given to “{title}”.", about=pc)


def record_outcome(sheet: PCOrCohort, failure: Failure, passed: bool) -> None:
    if passed:
        sheet["failed"] = [each for each in sheet["failed"] if not is_same(each, failure)]
    elif failure not in sheet["failed"]:
        sheet["failed"].append(failure)


def new_downtime(turn: Turn) -> None:
    own, cohort = turn.need_character(), situation(turn).cohort_here
    for sheet in [own, *([cohort] if cohort and cohort is not own and cohort["failed"] else [])]:
        sheet["failed"] = []
        turn.log("New downtime: every growth is a first attempt again.", about=sheet)


def close_refund(turn: Turn, *, taken: bool) -> None:
    pc = need_pc(turn)
    if not pc["refund_open"]:
        turn.refuse("No refund is open: it goes to a contributor, once for each failed test.")
    pc["refund_open"] = False
    if taken:
        gain_dice(turn, pc, turn.n.refund, "back from a failed Cohort test")
    else:
        turn.log("The Cohort test’s refund was not yours.")
