"""The card by which a PC spends something that a Cohort on another phone holds."""

from typing import TypedDict

from rules.core.blocks import Block, Button, note
from rules.core.errors import RuleError
from rules.core.inputs import Text, fold
from rules.core.play.cards import APPLY, CardKind
from rules.core.play.controls import buttons
from rules.core.play.state import Amount, Words, find
from rules.core.wording import listed
from rules.relics.play.character import is_moonshards, need_cohort, take_from, with_rank
from rules.relics.play.situation import situation
from rules.relics.play.state import GAME, Cohort, Ranked, SheetDraft, Store, Turn

# A player who cannot see the Cohort's sheet calls an unnamed thing by one of these.
ANY_MOONSHARDS, ANY_RELIC, ANY_ITEM = "Moonshards", "Moon Relic", "found item"
_ENTRY = Text("entry", "Which", "")
_NOTHING = "nothing"


class Cost(TypedDict):
    store: Store
    # `entry` is the thing's id, if the PC had a copy. Otherwise `rank` is the least that does.
    entry: Words
    name: Words
    rank: Amount
    spender: Words
    growth: Words


def _could_pay(cohort: Cohort, cost: Cost) -> list[Ranked]:
    """Returns whatever would have done for the test, the lowest Rank first."""
    held: list[Ranked] = [*cohort[cost["store"]]]
    if cost["store"] == "items":
        return [entry for entry in held if entry["rank"] == cost["rank"]]
    if cost["store"] == "resources":
        held = [e for e in held if is_moonshards(e["name"]) == is_moonshards(cost["name"])]
    return sorted((e for e in held if e["rank"] >= cost["rank"]), key=lambda entry: entry["rank"])


def _surely_meant(cohort: Cohort, cost: Cost) -> Ranked | None:
    if cost["entry"]:
        return find(cohort[cost["store"]], cost["entry"])
    fits = _could_pay(cohort, cost)
    if fold(cost["name"]) not in map(fold, (ANY_MOONSHARDS, ANY_RELIC, ANY_ITEM)):
        fits = [entry for entry in fits if fold(entry["name"]) == fold(cost["name"])]
    return fits[0] if len({(fold(e["name"]), e["rank"]) for e in fits}) == 1 else None


def _pay(turn: Turn, cost: Cost) -> None:
    cohort, picked = need_cohort(turn), turn.read(_ENTRY)
    choices = _could_pay(cohort, cost)
    if picked == _NOTHING:
        return turn.log("Nothing is taken off the sheet.")
    spent = find(choices, picked) if picked else _surely_meant(cohort, cost)
    if spent is None and choices:
        which = listed(map(with_rank, choices), "or")
        raise RuleError(f"Pick what was spent: {which}.", field=_ENTRY.name)
    if spent is None:
        return turn.refuse(f"The Cohort holds no {cost['name']} of Rank {cost['rank']} or more.")
    take_from(cohort, cost["store"], spent["id"])
    return turn.log(f"Spent: {with_rank(spent)}.")


def cohorts_concerned(turn: Turn) -> list[SheetDraft]:
    """A card that names no Cohort is for the one in use, or else the only one played here."""
    ours = situation(turn).cohort
    cohorts = [draft for draft, sheet in turn.played_here() if sheet["kind"] == "cohort"]
    if ours:
        return [draft for draft in cohorts if draft.id == ours.id]
    return cohorts if len(cohorts) == 1 else []


def _which(turn: Turn, cost: Cost) -> list[Block]:
    """Anything short of a sure match is asked."""
    cohort = need_cohort(turn) if turn.character and turn.character["kind"] == "cohort" else None
    if cohort is None or _surely_meant(cohort, cost) or not _could_pay(cohort, cost):
        return []
    row = [
        Button(label=with_rank(entry), action={"type": APPLY, _ENTRY.name: entry["id"]})
        for entry in _could_pay(cohort, cost)
    ]
    row.append(Button(label="None of these", action={"type": APPLY, _ENTRY.name: _NOTHING}))
    why = "no longer holds that one" if cost["entry"] else "has no sure match for it"
    return [note(f"{cohort['name']} {why}. Which was spent?"), buttons(APPLY, row, "choices")]


COST = CardKind(
    GAME,
    "cost",
    Cost,
    line=lambda cost: (
        f"{cost['spender']} spent the Cohort’s {cost['name']} (Rank {cost['rank']}) on "
        f"“{cost['growth']}”."
    ),
    brief=lambda cost: f"{cost['name']} spent",
    label="Take it off the Cohort’s sheet",
    apply=_pay,
    concerns=lambda turn, cost: cohorts_concerned(turn),
    offer=_which,
    inputs=lambda scene: (_ENTRY.name,),
)
