"""Worked examples. Each is a real roll, made by the roller with chosen faces."""

from itertools import cycle, islice

from rules.core.blocks import Block, Json, note, result
from rules.core.dice import Dice
from rules.core.play import Turn
from rules.core.wording import listed
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count, rank_or_more, success_count
from rules.relics.play.roll import roll
from rules.relics.play.roll_view import roll_blocks
from rules.relics.play.state import create
from rules.relics.questions import commas, example_goal, typical_agony


def _faces(n: Numbers, pattern: tuple[int, ...], dice: int) -> list[int]:
    return [min(face, n.sides) for face in islice(cycle(pattern), dice)]


def _worked(n: Numbers, character: Json | None, faces: list[int], **values: object) -> Block:
    state: Json = {"character": character, "roll": None}
    roll(n, Turn(state, {"values": {"narrative": "on", **values}}, Dice(faces)))
    return result(roll_blocks({**state["roll"], "real": False}))


def growth_test(n: Numbers) -> list[Block]:
    goal, agony = example_goal(n.personal_goals, "bioform-trait"), typical_agony(n)
    faces = _faces(n, (5, 3, 1, 6), max(n.min_stake, n.max_stake - 1))
    story = (
        f"Example: a PC with Agony {agony} tries “{goal.title}”, which requires "
        f"{success_count(goal.successes)}. They stake {dice_count(len(faces))} and roll "
        f"{listed(faces)}."
    )
    return [note(story), _worked(n, None, faces, goal=goal.id, dice=len(faces), agony=agony)]


def ranking_up(n: Numbers) -> list[Block]:
    goal = example_goal(tuple(g for g in n.goals if g.kind.costs == "resources"), "power-3")
    power = {"name": "Ethertech", "rank": goal.rank - 1, "tech": "ethertech", "stunts": []}
    character = create(n, "pc", "Example") | {
        "pool": n.max_stake,
        "agony": 1,
        "powers": [power],
        "resources": [{"name": "Moonshards", "rank": goal.rank}],
    }
    faces = _faces(n, (6, 4, 2, 5, 1), n.max_stake)
    story = (
        f"Example: taking an Ethertech Power from Rank {goal.rank - 1} to {goal.rank} costs "
        f"Moonshards of {rank_or_more(n, goal.rank)} on top of the dice. A PC with Agony "
        f"{character['agony']} stakes their whole pool of {n.max_stake} and rolls {listed(faces)}."
    )
    return [note(story), _worked(n, character, faces, goal=goal.id, dice=n.max_stake)]


def cohort_test(n: Numbers) -> list[Block]:
    goal, few = example_goal(n.cohort_goals, "cohort-tactic"), n.min_contributors
    members = min(max(few, n.free_members + 1), n.most_members)
    agonies = [max(0, typical_agony(n) - place) for place in range(few)]
    faces = _faces(n, (6, 5, 4, 3, 4, 1), few * n.min_stake)
    story = (
        f"Example: a Cohort of {members} tries “{goal.title}”. {few} of them give "
        f"{dice_count(n.min_stake)} each, and bring Agony {listed(agonies)}."
    )
    contributors = {"stakes": commas([n.min_stake] * few), "agonies": commas(agonies)}
    return [note(story), _worked(n, None, faces, goal=goal.id, members=members, **contributors)]
