"""The card that settles a Cohort test on the sheets of other phones."""

from rules.core.blocks import Block, Button, note
from rules.core.errors import RuleError
from rules.core.inputs import Number
from rules.core.play.card_memory import made_at, remember_card
from rules.core.play.cards import APPLY, CardKind
from rules.core.play.controls import buttons
from rules.core.wording import listed
from rules.relics.play.character import pc_of, same_name
from rules.relics.play.cost_card import cohorts_concerned
from rules.relics.play.effects import write_on_cohort
from rules.relics.play.sheet_moves import gain_dice, give_dice, record_outcome
from rules.relics.play.situation import called, pcs_in_sight
from rules.relics.play.state import (
    GAME,
    PC,
    Cohort,
    CohortTest,
    Failure,
    Refund,
    Share,
    SheetDraft,
    Turn,
)
from rules.relics.text.phrases import dice_count

_REFUNDS_REMEMBERED = 12


def grow_cohort(turn: Turn, cohort: Cohort, test: CohortTest) -> str:
    goal = next((goal for goal in turn.n.cohort_goals if goal.id == test["goal"]), None)
    subject = test["words"] if goal and goal.kind.writes == "new" else ""
    record_outcome(cohort, Failure(goal=test["goal"], subject=subject, entry=""), test["passed"])
    if not test["passed"]:
        return f"“{test['title']}” failed this downtime."
    if goal is None:
        return f"“{test['title']}” passed: write it on the sheet."
    return write_on_cohort(cohort, goal, test["words"])


def shares_here(turn: Turn, test: CohortTest) -> dict[str, Share]:
    """Returns the shares by the id of each PC on this phone whom one surely means."""
    pcs = pcs_in_sight(turn)
    mine = next((each.cohort_id for each in pcs if each.sheet is turn.character), turn.own.id)
    ours = ("", test.get("cohort", ""), mine)
    named = {share["pc"] for share in test["shares"] if "pc" in share}
    free = [p for p in pcs if p.cohort_id in ours and p.pc_id not in named]
    found = {}
    for share in test["shares"]:
        if "pc" in share:
            fits = [each for each in pcs if each.pc_id == share["pc"]]
        else:
            twice = sum(same_name(share["name"], each["name"]) for each in test["shares"]) > 1
            fits = [] if twice else called(free, share["name"])
        if len(fits) == 1:
            found[fits[0].pc_id] = share
    return found


def _row(turn: Turn, test: CohortTest) -> int:
    """Returns the contributor whom the PC in use says that they are, counted from 1; or 0."""
    return turn.read(Number("row", "Row", "", low=1, high=len(test["shares"])))


def _concerned(turn: Turn, test: CohortTest) -> list[SheetDraft]:
    shares, says_who = shares_here(turn, test), bool(_row(turn, test) and pc_of(turn))
    pcs = [d for d, _ in turn.played_here() if d.id in shares or (says_who and d is turn.own)]
    if "cohort" not in test:
        return [*pcs, *cohorts_concerned(turn)]
    return [*pcs, *(draft for draft, _ in turn.played_here() if draft.id == test["cohort"])]


def _refund_had(pc: PC, test_id: str) -> Refund | None:
    return next((each for each in pc.get("refunds", ()) if each["test"] == test_id), None)


def settle_refund(turn: Turn, pc: PC, test_id: str, card_id: str, dice: int) -> None:
    """After an Undo, a later card can move the refund. Only the difference is then applied."""
    earlier = _refund_had(pc, test_id)
    had, before = earlier["dice"] if earlier else 0, pc["pool"]
    if dice and not had:
        gain_dice(turn, pc, dice, "back for the failure")
    elif had and not dice:
        pc["pool"] = max(0, before - had)
        turn.log(f"Pool {before} → {pc['pool']}: the refund went to someone else.", about=pc)
    elif earlier:
        turn.log("The pool is already right.", about=pc)
    record = Refund(test=test_id, card=card_id, dice=(had or pc["pool"] - before) if dice else 0)
    others = [each for each in pc.get("refunds", ()) if each is not earlier]
    pc["refunds"] = [*others, record][-_REFUNDS_REMEMBERED:]


def _is_settled(turn: Turn, test: CohortTest) -> bool:
    sheet, test_id = turn.need_character(), test.get("id", turn.opened_card)
    if test_id not in sheet["cards"]:
        return False
    if sheet["kind"] == "cohort" or test["passed"] or "id" not in test:
        return True
    if earlier := _refund_had(sheet, test_id):
        return made_at(earlier["card"]) >= made_at(turn.opened_card)
    # The stake was paid on the roller's own phone, before the refund was picked.
    share = shares_here(turn, test).get(turn.own.id)
    return not (share and share["refund"])


def _take_part(turn: Turn, test: CohortTest) -> None:
    sheet, test_id = turn.need_character(), test.get("id", turn.opened_card)
    if sheet["kind"] == "cohort":
        turn.log(grow_cohort(turn, sheet, test))
        return remember_card(sheet, test_id)
    share, row = shares_here(turn, test).get(turn.own.id), _row(turn, test)
    if share is None and not row:
        raise RuleError(f"{sheet['name']} is not among the contributors.")
    share = share or test["shares"][row - 1]
    if test_id not in sheet["cards"]:
        if share["stake"] > sheet["pool"]:
            pool = dice_count(sheet["pool"])
            turn.refuse(f"{sheet['name']}’s pool has {pool}, too few to give {share['stake']}.")
        give_dice(turn, sheet, share["stake"], test["title"])
    if not test["passed"]:
        settle_refund(turn, sheet, test_id, turn.opened_card, share["refund"])
    return remember_card(sheet, test_id)


def _which_row(turn: Turn, test: CohortTest) -> list[Block]:
    """A PC whom no share surely means says which contributor they are, if any."""
    pc, sure = pc_of(turn), shares_here(turn, test)
    if pc is None or turn.own.id in sure or turn.opened_card in pc["cards"]:
        return []
    rows = [
        Button(
            label=f"I am {share['name']}", hint=_terms(share), action={"type": APPLY, "row": row}
        )
        for row, share in enumerate(test["shares"], 1)
        if not any(share is each for each in sure.values())
    ]
    if not rows:
        return []
    waiting = [d for d in _concerned(turn, test) if not _is_settled(turn.for_sheet(d), test)]
    if names := listed(sheet["name"] for d in waiting if (sheet := d.state["character"])):
        label = f"{pc['name']} gave no dice"
        rows.append(Button(label=label, hint=f"Settle it for {names}", action={"type": APPLY}))
    text = f"Did {pc['name']} give dice? No contributor is surely them."
    return [note(text), buttons(APPLY, rows, "choices")]


def _terms(share: Share) -> str:
    back = f" and takes {share['refund']} back" if share["refund"] else ""
    return f"gives {dice_count(share['stake'])}{back}"


def _told(test: CohortTest) -> str:
    shares = "; ".join(f"{share['name']} {_terms(share)}" for share in test["shares"])
    return f"“{test['title']}” {'passed' if test['passed'] else 'failed'}. {shares}."


COHORT_TEST = CardKind(
    GAME,
    "cohort-test",
    CohortTest,
    line=_told,
    brief=lambda test: "Cohort test",
    label="Settle it",
    apply=_take_part,
    concerns=_concerned,
    is_settled=_is_settled,
    offer=_which_row,
    inputs=lambda scene: ("row",),
    asks_its_sheet=False,
)
