"""What can be done to a sheet between rolls, and the parts of it that are changed by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.core.errors import RuleError
from rules.core.inputs import Choice, Number, Option, Text
from rules.core.play.editing import Part, amount, edit, editor
from rules.core.play.sheet import NAME
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.wording import listed
from rules.relics.play import members, sheet_moves
from rules.relics.play.aims import aim_picker
from rules.relics.play.character import need_pc, pc_of, repeated_ethos
from rules.relics.play.sheet_lists import LISTS, slots
from rules.relics.play.situation import membership_of, situation
from rules.relics.play.state import PC, Action, Scene, Turn

STRESS = Number("stress", "Stress the Cohort took this scene", high=LARGEST_AMOUNT)
AWARD = Number("award", "Dice for a story goal", "1", low=1, high=LARGEST_AMOUNT)
_NO_COHORT, _AWAY = "none", "away"
_LATER_NAMES_KEPT = 2
MOTTO = Text("motto", "Motto", "", longest=200)
CRY = Text("cry", "Rallying Cry", "", longest=200)


def from_stress(turn: Turn) -> tuple[int, str]:
    stress = turn.read(STRESS)
    return stress // turn.n.stress_per_die, f"from {stress} Stress"


def from_goal(turn: Turn) -> tuple[int, str]:
    return turn.read(AWARD), "for a story goal"


def _gain(earned: Callable[[Turn], tuple[int, str]], turn: Turn) -> None:
    sheet_moves.gain_dice(turn, need_pc(turn), *earned(turn))


def meters(scene: Scene) -> list[Part]:
    pc = pc_of(scene)
    if pc is None:
        return []
    pool = amount("pool", "Pool", pc["pool"], scene.n.pool_cap)
    agony = amount("agony", "Agony", pc["agony"], LARGEST_AMOUNT)
    return [Part.of(pc, pool), Part.of(pc, agony)]


def _membership(scene: Scene, pc: PC) -> Part:
    known = [
        Option(draft.id, f"{sheet['name']} (a copy)" if draft.shared else sheet["name"])
        for draft, sheet in scene.characters()
        if sheet["kind"] == "cohort"
    ]
    membership = membership_of(scene, scene.own.id, pc)
    joined = membership["id"] if membership else _NO_COHORT
    options = (Option(_NO_COHORT, "None"), *known, Option(_AWAY, "One kept on another phone"))
    now = joined if any(each.value == joined for each in options) else _AWAY

    def put(choice: str) -> None:
        members.set_cohort(pc, {_NO_COHORT: None, _AWAY: ""}.get(choice, choice))

    hint = "You spend its resources, Relics and items."
    return Part(Choice("cohort", "Cohort", hint=hint, options=options), now, put)


def _rename(pc: PC, name: str) -> None:
    former = [each for each in (*pc.get("former_names", ()), pc["name"]) if each != name]
    # A Cohort's list most likely has the first name of all.
    pc["former_names"] = former[:1] + former[1:][-_LATER_NAMES_KEPT:]
    pc["name"] = name


def details(scene: Scene) -> list[Part]:
    sheet, n = scene.character, scene.n
    if sheet is None:
        return []
    if sheet["kind"] == "cohort":
        return [Part.of(sheet, NAME), Part.of(sheet, CRY)]
    choices = f"{listed(n.ethos_names, 'or')}; or your own words."
    aim = aim_picker(situation(scene), sheet.get("aim", ""))
    return [
        Part(NAME, sheet["name"], partial(_rename, sheet)),
        Part.of(sheet, MOTTO),
        *slots("ethos", "Ethos", sheet["ethos"], n.ethos_count, choices),
        _membership(scene, sheet),
        Part(aim, aim.default, lambda value: sheet.update({"aim": value})),
    ]


def _correct(turn: Turn) -> None:
    pc = pc_of(turn)
    before = list(pc["ethos"]) if pc else []
    cohort, said = situation(turn).cohort_here, pc and (pc["cohort"], pc.get("left"))
    edit(turn, _every_part(turn))
    if pc and cohort and said != (pc["cohort"], pc.get("left")):
        members.strike_off(turn, cohort, pc)
    if pc and pc["ethos"] != before and (twice := repeated_ethos(pc["ethos"])):
        field = next(name for name in turn.inputs if name.startswith("ethos_"))
        raise RuleError(f"{pc['name']} already has the Ethos {twice}: choose another.", field=field)


def _every_part(scene: Scene) -> list[Part]:
    return meters(scene) + details(scene)


CORRECT = replace(editor("correct", "Change a value by hand", _every_part), apply=_correct)
ADD_STRESS = Action("stress", "Add dice from Stress", partial(_gain, from_stress), fields=(STRESS,))
ADD_AWARD = Action("award", "Add dice for a story goal", partial(_gain, from_goal), fields=(AWARD,))
DOWNTIME = Action("downtime", "New downtime", sheet_moves.new_downtime)
TAKE_REFUND = Action("refund", "Take the refund", partial(sheet_moves.close_refund, taken=True))
FORGO_REFUND = Action(
    "no-refund", "It was not mine", partial(sheet_moves.close_refund, taken=False)
)
ACTIONS = (
    *(CORRECT, ADD_STRESS, ADD_AWARD, DOWNTIME, TAKE_REFUND, FORGO_REFUND),
    *(action for editable in LISTS for action in editable.actions),
    *members.ACTIONS,
)


def tidy(turn: Turn) -> None:
    """An emptied Stunt frees its place, and a Cohort's list keeps up with its members."""
    if turn.character and turn.character["kind"] == "cohort" and turn.own.events:
        members.link_members(turn)
    if turn.character and turn.character["kind"] == "pc":
        for power in turn.character["powers"]:
            power["stunts"] = [stunt for stunt in power["stunts"] if stunt]
