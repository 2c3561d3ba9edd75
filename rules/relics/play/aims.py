"""The growth that a PC is working toward. Its player sets it, and the GM's board may differ."""

from rules.core.inputs import Choice, Option
from rules.relics.play import offers
from rules.relics.play.offers import Offer
from rules.relics.play.situation import Situation
from rules.relics.play.state import PC, Scene, SheetDraft

_NO_AIM = "none"


def _candidates(now: Situation) -> list[Offer]:
    """Returns the personal growths that have something to work on."""
    every = offers.offers_for(now)
    return [each for each in every if not (each.goal.for_cohort or offers.lacks_target(now, each))]


def aim_picker(now: Situation, chosen: str) -> Choice:
    options = [Option(each.value, each.title, each.goal.group) for each in _candidates(now)]
    default = chosen if any(option.value == chosen for option in options) else _NO_AIM
    return Choice(
        "aim", "Working toward", default, options=(Option(_NO_AIM, "Not decided"), *options)
    )


def set_aim(board: Scene, draft: SheetDraft, pc: PC, aim: str) -> None:
    """The GM's pick stands until the player makes a new one of their own."""
    board.state["last_inputs"] |= {f"aim_{draft.id}": aim, f"over_{draft.id}": pc.get("aim", "")}


def aim_of(board: Scene, draft: SheetDraft, now: Situation, pc: PC) -> Offer | None:
    """Returns the GM's pick, the player's, a growth that just failed, or a Power's next Rank."""
    picks, candidates = board.state["last_inputs"], _candidates(now)
    is_current = picks.get(f"over_{draft.id}") == pc.get("aim", "")
    for value in (picks.get(f"aim_{draft.id}") if is_current else "", pc.get("aim")):
        if chosen := [each for each in candidates if each.value == value]:
            return chosen[0]
    failed = (each for each in candidates if offers.has_failed(now, each))
    rank_ups = (each for each in candidates if each.goal.kind.costs == "resources")
    return next(failed, None) or next(rank_ups, None)
