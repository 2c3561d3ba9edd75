"""Worked examples. Each is a real roll, made by the roller with chosen faces."""

from collections.abc import Sequence
from itertools import cycle, islice

from rules.core.blocks import Block, note, result
from rules.core.examples import Played
from rules.core.wording import listed
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import commas, example_goal, typical_agony
from rules.relics.play import build_roller, build_sheet
from rules.relics.text.phrases import dice_count, rank_or_more, success_count


def faces_like(n: Numbers, pattern: Sequence[int], dice: int) -> list[int]:
    return [min(face, n.sides) for face in islice(cycle(pattern), dice)]


def rolled(n: Numbers, faces: Sequence[int], **values: object) -> Played:
    texts = {name: str(value) for name, value in {"narrative": "on", **values}.items()}
    return Played(build_roller(n), build_sheet(n)).then({"type": "roll", "values": texts}, faces)


def _shown(story: str, scene: Played) -> list[Block]:
    placed = note("Each bonus goes on the die where it helps most.", "bonus-placement")
    return [note(f"Example: {story}"), result(scene.outcome), placed]


def growth_test(n: Numbers) -> list[Block]:
    goal, agony = example_goal(n.personal_goals, "bioform-trait"), typical_agony(n)
    faces = faces_like(n, (5, 3, 1, 6), max(n.min_stake, n.max_stake - 1))
    story = (
        f"with Agony {agony}, you try “{goal.title}”, which requires "
        f"{success_count(goal.successes)}. You stake {dice_count(len(faces))} and roll "
        f"{listed(faces)}."
    )
    return _shown(story, rolled(n, faces, goal=goal.id, dice=len(faces), agony=agony))


def ranking_up(n: Numbers) -> list[Block]:
    goals = tuple(goal for goal in n.goals if goal.kind.costs == "resources")
    if not goals:
        return []
    goal, faces = example_goal(goals, "power-3"), faces_like(n, (6, 4, 2, 5, 1), n.max_stake)
    story = (
        f"taking an Ethertech Power from Rank {goal.rank - 1} to {goal.rank} costs Moonshards of "
        f"{rank_or_more(n, goal.rank)} on top of the dice, pass or fail. With Agony 1, you stake "
        f"{dice_count(n.max_stake)} and roll {listed(faces)}."
    )
    return _shown(story, rolled(n, faces, goal=goal.id, dice=n.max_stake, agony=1))


def cohort_test(n: Numbers) -> list[Block]:
    goal, few = example_goal(n.cohort_goals, "cohort-tactic"), n.min_contributors
    members = min(max(few, n.free_members + 1), n.most_members)
    agonies = [max(0, typical_agony(n) - place) for place in range(few)]
    faces = faces_like(n, (6, 5, 4, 3, 4, 1), few * n.min_stake)
    story = (
        f"a Cohort of {members} tries “{goal.title}”. {few} of them give "
        f"{dice_count(n.min_stake)} each, and bring Agony {listed(agonies)}."
    )
    contributors = {"stakes": commas([n.min_stake] * few), "agonies": commas(agonies)}
    return _shown(story, rolled(n, faces, goal=goal.id, members=members, **contributors))
