"""The card that hands out Growth dice."""

from typing import TypedDict

from rules.core.play.cards import CardKind
from rules.core.play.state import Amount, Words
from rules.relics.play.character import need_pc
from rules.relics.play.sheet_moves import gain_dice
from rules.relics.play.situation import situation
from rules.relics.play.state import GAME, SheetDraft, Turn
from rules.relics.text.phrases import dice_count


class Award(TypedDict):
    dice: Amount
    # `source` says where the dice came from, in words that can follow “3 dice”.
    source: Words


def _award(turn: Turn, award: Award) -> None:
    gain_dice(turn, need_pc(turn), award["dice"], award["source"])


def _every_pc(turn: Turn, award: Award) -> list[SheetDraft]:
    """Returns the PCs who are played here, less any who belong to another Cohort."""
    now = situation(turn)
    if now.cohort is None and not (now.membership and now.membership["id"]):
        return [draft for draft, sheet in turn.played_here() if sheet["kind"] == "pc"]
    ours = {each.pc_id for each in (*now.members, *now.outsiders) if each.sheet}
    return [draft for draft, _ in turn.played_here() if draft.id in ours]


AWARD = CardKind(
    GAME,
    "dice",
    Award,
    line=lambda award: f"Growth for every PC: {dice_count(award['dice'])} {award['source']}.",
    line_for_one=lambda award: f"Growth: {dice_count(award['dice'])} {award['source']}.",
    brief=lambda award: f"+{dice_count(award['dice'])}",
    label="Add the dice",
    apply=_award,
    concerns=_every_pc,
)
