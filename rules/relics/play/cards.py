"""The cards of this game: Growth dice, a Cohort's test, and a cost for the Cohort to pay."""

from typing import TypedDict

from rules.core.blocks import Block, note
from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.core.inputs import Number, fold
from rules.core.play.cards import APPLY, CardKind
from rules.core.play.controls import Button, buttons
from rules.core.play.state import Amount, Words
from rules.relics.play.character import is_moonshards, need_cohort, need_pc, pc_of
from rules.relics.play.effects import apply_growth
from rules.relics.play.sheet_moves import gain_dice, give_dice, record_outcome
from rules.relics.play.state import (
    GAME,
    PC,
    Cohort,
    CohortTest,
    Failure,
    Growth,
    Ranked,
    Scene,
    Share,
    Store,
    Turn,
)
from rules.relics.text.phrases import dice_count


class Award(TypedDict):
    dice: Amount
    # Where they came from, as it follows “3 dice”.
    source: Words


def _award(turn: Turn, award: Award) -> None:
    gain_dice(turn, need_pc(turn), award["dice"], award["source"])


AWARD = CardKind(
    GAME,
    "dice",
    Award,
    line=lambda award: f"Growth for every PC: {dice_count(award['dice'])} {award['source']}.",
    label="Add the dice",
    apply=_award,
)


class Cost(TypedDict):
    store: Store
    # Its id on the Cohort's sheet, if the PC had a copy. Otherwise `rank` is the least that does.
    entry: Words
    name: Words
    rank: Amount
    spender: Words
    growth: Words


def _fits(cost: Cost, entry: Ranked) -> bool:
    names = (cost["name"], entry["name"])
    named = fold(names[0]) == fold(names[1]) or all(map(is_moonshards, names))
    any_relic = cost["store"] == "relics" and fold(names[0]) == fold("Moon Relic")
    return (named or any_relic) and entry["rank"] >= cost["rank"]


def _pay(turn: Turn, cost: Cost) -> None:
    store: list[Ranked] = need_cohort(turn)[cost["store"]]  # type: ignore[assignment]
    fitting = [e for e in store if e["id"] == cost["entry"]] or [e for e in store if _fits(cost, e)]
    if not fitting:
        turn.refuse(f"The Cohort holds no {cost['name']} of Rank {cost['rank']} or more.")
        return
    spent = min(fitting, key=lambda entry: entry["rank"])
    store.remove(spent)
    turn.log(f"Spent: {spent['name']} (Rank {spent['rank']}).")


COST = CardKind(
    GAME,
    "cost",
    Cost,
    line=lambda cost: (
        f"{cost['spender']} spent the Cohort’s {cost['name']} (Rank {cost['rank']}) on "
        f"“{cost['growth']}”."
    ),
    label="Take it off the Cohort’s sheet",
    apply=_pay,
)


def grow_cohort(turn: Turn, cohort: Cohort, test: CohortTest) -> str:
    goal = next((goal for goal in turn.n.cohort_goals if goal.id == test["goal"]), None)
    subject = test["words"] if goal and goal.kind.writes == "new" else ""
    record_outcome(cohort, Failure(goal=test["goal"], subject=subject, entry=""), test["passed"])
    if not test["passed"]:
        return f"“{test['title']}” failed this downtime."
    if goal is None:
        return f"“{test['title']}” passed: write it on the sheet."
    return apply_growth(cohort, goal, Growth(test["words"], new_id()))


def _own_shares(pc: PC, test: CohortTest) -> list[Share]:
    return [share for share in test["shares"] if fold(share["name"]) == fold(pc["name"])]


def _take_part(turn: Turn, test: CohortTest) -> None:
    sheet = turn.need_character()
    if sheet["kind"] == "cohort":
        turn.log(grow_cohort(turn, sheet, test))
        return
    row = turn.read(Number("row", "Row", "", low=1, high=len(test["shares"])))
    share = test["shares"][row - 1] if row else next(iter(_own_shares(sheet, test)), None)
    if share is None:
        raise RuleError(f"{sheet['name']} is not among the contributors.")
    if share["stake"] > sheet["pool"]:
        turn.refuse(f"Your pool has {dice_count(sheet['pool'])}, too few to give {share['stake']}.")
    give_dice(turn, sheet, share["stake"], test["title"])
    if share["refund"]:
        gain_dice(turn, sheet, share["refund"], "back for the failure")


def _which_row(scene: Scene, test: CohortTest) -> list[Block]:
    """A PC whom the roller knew by another name says which contributor they are."""
    pc = pc_of(scene)
    if pc is None or len(_own_shares(pc, test)) == 1:
        return []
    rows = [
        Button(
            label=f"I am {share['name']}", hint=_terms(share), action={"type": APPLY, "row": row}
        )
        for row, share in enumerate(test["shares"], 1)
    ]
    text = f"No contributor is called {pc['name']}. If you gave no dice, there is nothing to do."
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
    label="Settle it on this sheet",
    apply=_take_part,
    offer=_which_row,
)
CARDS = (AWARD, COST, COHORT_TEST)
