"""The GM's desk: each sheet in brief, and Growth dice for the whole Cohort."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.blocks import Block, facts, section
from rules.core.errors import RuleError
from rules.core.play.cards import to_send
from rules.relics.play.cards import AWARD as AWARD_CARD
from rules.relics.play.cards import Award
from rules.relics.play.sheet_actions import AWARD, STRESS, from_goal, from_stress
from rules.relics.play.state import Action, PCOrCohort, Ranked, Scene, Turn


def _send(earned: Callable[[Turn], tuple[int, str]], turn: Turn) -> None:
    dice, source = earned(turn)
    if not dice:
        raise RuleError(
            f"It takes {turn.n.stress_per_die} Stress to give a die.", field=STRESS.name
        )
    AWARD_CARD.send(turn, Award(dice=dice, source=source))


_STRESS = Action(
    "send-stress", "Make a card for Stress", partial(_send, from_stress), fields=(STRESS,)
)
_GOAL = Action(
    "send-award", "Make a card for a story goal", partial(_send, from_goal), fields=(AWARD,)
)
ACTIONS = (_STRESS, _GOAL)


def _ranks(entries: Sequence[Ranked]) -> str:
    return ", ".join(f"{each['name']} (Rank {each['rank']})" for each in entries) or "None"


def member(scene: Scene, sheet: PCOrCohort) -> list[Block]:
    if sheet["kind"] == "pc":
        meters = (("Pool", str(sheet["pool"])), ("Agony", str(sheet["agony"])))
        return [facts(*meters, ("Powers", _ranks(sheet["powers"])))]
    tactics = ", ".join(each["name"] for each in sheet["tactics"]) or "None"
    held = _ranks([*sheet["resources"], *sheet["relics"], *sheet["items"]])
    return [facts(("Members", str(len(sheet["members"]))), ("Tactics", tactics), ("Holds", held))]


def desk(scene: Scene) -> list[Block]:
    stress = _STRESS.form(scene, values={STRESS.name: str(scene.n.stress_per_die)})
    blocks = [stress, _GOAL.form(scene), *to_send(scene)]
    return [section("award", "Hand out Growth dice", blocks, summary="one link for every PC")]
