"""The GM's board: each PC's pool and aim, Growth dice to hand out, and a Cohort test to set up."""

from collections.abc import Callable
from functools import partial

from rules.core import play
from rules.core.blocks import Block, Button, facts, note, section
from rules.core.errors import RuleError
from rules.core.play.controls import Forecast
from rules.core.play.editing import Part, live_form
from rules.core.play.party import PLAYER, RowParts, chosen_player, hand_out
from rules.core.wording import counted, percent
from rules.core.work import Work, finish
from rules.relics.growth import successes_needed
from rules.relics.odds.typical_questions import commas, example_goal
from rules.relics.play import offers
from rules.relics.play.aims import aim_of, aim_picker, set_aim
from rules.relics.play.award_card import AWARD as AWARD_CARD
from rules.relics.play.award_card import Award
from rules.relics.play.chances import cohort_stakes, offer_chance, prospect
from rules.relics.play.character import with_rank
from rules.relics.play.cohort_form import CohortForm
from rules.relics.play.party_pace import PACE
from rules.relics.play.roll_actions import PICK_REFUND
from rules.relics.play.roll_form import readings_of
from rules.relics.play.roll_moves import waiting_refund
from rules.relics.play.roll_view import result_card
from rules.relics.play.sheet_actions import AWARD, STRESS, from_goal, from_stress
from rules.relics.play.situation import pcs_in_sight, situation
from rules.relics.play.state import PC, Action, Cohort, PCOrCohort, Scene, SheetDraft, Turn


def _send(earned: Callable[[Turn], tuple[int, str]], turn: Turn) -> None:
    dice, source = earned(turn)
    if not dice:
        raise RuleError(
            f"It takes {turn.n.stress_per_die} Stress to give a die.", field=STRESS.name
        )
    pcs = [draft for draft, sheet in turn.characters() if sheet["kind"] == "pc"]
    hand_out(turn, AWARD_CARD, Award(dice=dice, source=source), pcs, at_once=True, dice=dice)


def _pick_aim(turn: Turn) -> None:
    draft = chosen_player(turn)
    pc = draft.state["character"] if draft else None
    if draft is None or pc is None or pc["kind"] != "pc":
        raise RuleError("Say which PC, by their id, in “player”.")
    set_aim(turn, draft, pc, turn.read(aim_picker(situation(turn.for_sheet(draft)), "")))


_giving = partial(Action, copies=True, carries=(PLAYER,))
_STRESS = _giving(
    "send-stress", "Give dice for this Stress", partial(_send, from_stress), fields=(STRESS,)
)
_GOAL = _giving("send-award", "Give dice for this goal", partial(_send, from_goal), fields=(AWARD,))
_AIM = Action("set-aim", "Say what a PC is working toward", _pick_aim, carries=("aim", PLAYER))


def _pc_row(scene: Scene, draft: SheetDraft, pc: PC) -> RowParts:
    now, readings = situation(scene.for_sheet(draft)), readings_of(scene)
    offer = aim_of(scene, draft, now, pc)
    picker = aim_picker(now, offer.value if offer else "")
    part = Part(picker, picker.default, lambda value: None)
    blocks: list[Block] = [live_form(scene, f"aim-{draft.id}", [part], _AIM, player=draft.id)]
    detail = "No goal yet: tap to pick one"
    if offer:
        if why := " ".join(offers.why_shut(now, offer)):
            detail = f"Not open now · {offer.title}"
            blocks.append(note(why, offer.goal.id))
        else:
            chance = percent(offer_chance(now, pc, offer, readings))
            detail = f"{chance} this downtime · {offer.title}"
            plan = prospect(now, pc, offer, readings).question(scene.house_rules)
            blocks.append(note(f"{chance} with the best stakes and retries.", question=plan))
    give = _GOAL.button("Give them", player=draft.id)
    if not draft.shared:
        del give["copies"]
    blocks.append(_GOAL.form(scene, [give], name=f"{_GOAL.id}-{draft.id}"))
    blocks.append(facts(("Powers", ", ".join(map(with_rank, pc["powers"])) or "None")))
    return RowParts(f"Pool {pc['pool']} · Agony {pc['agony']}", blocks, detail)


def _cohort_row(scene: Scene, draft: SheetDraft, cohort: Cohort) -> RowParts:
    members = [each.name for each in situation(scene.for_sheet(draft)).members]
    held = map(with_rank, (*cohort["resources"], *cohort["relics"], *cohort["items"]))
    told = facts(
        ("Members", ", ".join(members) or "None"),
        ("Tactics", ", ".join(each["name"] for each in cohort["tactics"]) or "None"),
        ("Holds", ", ".join(held) or "Nothing"),
    )
    return RowParts(f"Cohort of {counted(len(members), 'member')}", [told])


# A row shows these, or a chance rests on them.
PUBLIC = (
    *("resources", "relics", "items", "failed", "members", "tactics", "pool", "agony", "ethos"),
    *("factions", "powers", "cohort", "left", "former_names", "aim"),
)


def on_board(sheet: PCOrCohort) -> PCOrCohort:
    """Only the number of a Power's Stunts matters, for whether there is room for another."""
    if sheet["kind"] == "cohort":
        return sheet
    powers = [power | {"stunts": ["Stunt" for _ in power["stunts"]]} for power in sheet["powers"]]
    return sheet | {"powers": powers}


def row(scene: Scene, draft: SheetDraft, sheet: PCOrCohort) -> RowParts:
    if sheet["kind"] == "pc":
        return _pc_row(scene, draft, sheet)
    return _cohort_row(scene, draft, sheet)


def above(scene: Scene) -> list[Block]:
    stress = _STRESS.form(scene, values={STRESS.name: str(scene.n.stress_per_die)})
    forms = [stress, _GOAL.form(scene)]
    awards = section("award", "Hand out Growth dice", forms, summary="to every PC")
    # A Cohort test with no character waits here for its refund, and its line then says who got it.
    just_picked = isinstance(scene, play.Turn) and scene.request.type == PICK_REFUND.id
    return [*(result_card(scene) if waiting_refund(scene.roll) or just_picked else []), awards]


def _cohort_test(
    board: Scene, cohort: SheetDraft | None, label: str, *, solved: bool
) -> Work[list[Button]]:
    """A Cohort test is rolled from its sheet if that is played here, and else with no character."""
    now, n = situation(board.for_sheet(cohort) if cohort else board), board.n
    roller = board.for_sheet(cohort) if cohort and not cohort.shared else board
    everyone = now.members if now.cohort_size else (*now.members, *now.outsiders)
    people = everyone[: n.most_members]
    if len(people) < n.min_contributors:
        return []
    goal = example_goal(n.cohort_goals, "cohort-tactic")
    able = tuple((each.pool or 0, each.agony) for each in people)
    needed = successes_needed(n, goal, members=len(everyone))
    best = (yield from cohort_stakes(n, needed, able, readings_of(board))) if solved else None
    stakes = best.stakes if best else [n.min_stake] * len(people)
    fills = {
        "goal": goal.id,
        "members": str(len(everyone)),
        "names": ",".join(map(CohortForm(situation(roller)).spelling, people)),
        "stakes": ",".join(str(stake or "") for stake in stakes),
        "agonies": commas([each.agony for each in people]),
    }
    hint = f"{goal.title}: {percent(best.chance)} at the best stakes" if best else goal.title
    return [Button(label=label, hint=hint, fills=fills, chooses=roller.own.id)]


def _cohort_tests(board: Scene, *, solved: bool = True) -> Work[Forecast]:
    """The best stakes can take seconds to find, so the board is drawn before they are `solved`."""
    cohorts: list[SheetDraft | None] = [d for d, s in board.characters() if s["kind"] == "cohort"]
    row: list[Button] = []
    for each in cohorts or [None]:
        label = "Cohort test with these"
        if each and len(cohorts) > 1:
            label = f"Cohort test: {board.label(each)}"
        row += yield from _cohort_test(board, each, label, solved=solved)
    return Forecast(blocks=[], buttons=row)


_COHORT_TEST = Action(
    "cohort-test", "Set up a Cohort test", lambda turn: None, forecast=_cohort_tests
)
ACTIONS = (_STRESS, _GOAL, _AIM, PACE, PICK_REFUND, _COHORT_TEST)


def below(scene: Scene) -> list[Block]:
    if not pcs_in_sight(scene):
        return []
    pace = PACE.form(scene, [], values=scene.last_inputs(PACE.fields_in(scene)))
    pace["live"] = PACE.sending()
    summary = "how many dice to hand out a session"
    row = finish(_cohort_tests(scene, solved=False))["buttons"]
    tests = [_COHORT_TEST.form(scene, row)] if row else []
    return [*tests, section("pace", "The party’s pace", [pace], summary=summary)]
