"""Learn it in five minutes: a failed test and its retry, played through the roller."""

from rules.core.blocks import Block, facts
from rules.core.examples import Played
from rules.core.lesson import Move, Step
from rules.core.wording import listed, percent, signed
from rules.core.work import finish
from rules.relics.book.examples import faces_like, rolled
from rules.relics.growth import USUAL, may_retry
from rules.relics.numbers import Numbers
from rules.relics.odds.distribution import pass_chance
from rules.relics.odds.typical_questions import example_goal
from rules.relics.play import build_roller, build_sheet
from rules.relics.records import Goal
from rules.relics.text.phrases import dice_count, success_count

_AGONY = 1


def _testing(played: Played, goal: Goal, faces: list[int]) -> Played:
    values = {"goal": goal.id, "dice": str(len(faces)), "narrative": "on"}
    return played.then({"type": "roll", "values": values}, faces)


def _pool(played: Played) -> Block:
    return facts(("Your pool", dice_count(played.held("pool"))))


def _staking(n: Numbers, goal: Goal, pool: int, stake: int) -> Step:
    def move(dice: int) -> Move:
        chance = percent(finish(pass_chance(n, goal, dice, _AGONY, USUAL)))
        told = (
            f"[[bonus-placement|With your bonus placed at best]], your chance is {chance}, and "
            f"it leaves {pool - dice} in your pool."
        )
        gamble = " Growth is a gamble, so you keep some back." if pool > dice == stake else ""
        return Move(dice_count(dice), told + gamble, aside=dice != stake)

    return Step(
        "Stake your dice",
        f"Hard scenes have put {dice_count(pool)} in your [[growth-pool|Growth pool]], and you "
        f"carry {_AGONY} [[agony|Agony]]. You want to grow: [[{goal.id}]], which requires "
        f"{success_count(goal.successes)}. What you [[growth-stake|stake]] is spent, pass or "
        f"fail. Try {stake}, or see what another stake would give.",
        [move(dice) for dice in n.stakes if dice <= pool],
    )


def _counting(n: Numbers, faces: list[int], bare: Played) -> Step:
    scores = listed(
        f"each {face} scores {signed(n.successes(face))}" for face in dict.fromkeys(faces)
    )
    told = f"Here {scores}."
    if min(map(n.successes, faces)) < 0:
        told += " [[growth-botches|A botch takes successes away]]."
    return Step(
        "Roll, and count",
        "Each die [[counting-successes|scores successes]] by itself, and you add them up.",
        [Move(f"Roll {dice_count(len(faces))}", told, bare.dice)],
    )


def _placing(n: Numbers, faces: list[int], placed: Played) -> Step:
    modifier = n.ranks[_AGONY - 1]
    gains = {face: n.successes(face + modifier.bonus) - n.successes(face) for face in faces}
    best = max(gains, key=gains.__getitem__)

    def move(face: int) -> Move:
        gain = f"gains {success_count(gains[face])}" if gains[face] else "scores just the same"
        told = f"The {face} becomes {face + modifier.bonus}, which {gain}."
        return Move(f"The {face}", told, placed.outcome if face == best else (), face != best)

    return Step(
        "Place your Agony",
        f"Agony helps you grow. [[agony-as|Agony {_AGONY} gives {modifier}]]: add "
        f"{modifier.bonus} to {dice_count(modifier.dice)}. "
        "[[bonus-placement|You choose which, after the roll]]. Where does it help most?",
        [move(face) for face in gains],
    )


def _failing(n: Numbers, goal: Goal, failed: Played) -> Step:
    left = failed.held("pool")
    verdict = "so you may" if may_retry(goal.successes, left) else "so you cannot, for now"
    return Step(
        "Fail, and take the refund",
        "Not enough, so the growth does not happen. A [[growth-failure|failure]] gives a little "
        "back.",
        [
            Move(
                f"Take back {dice_count(n.refund)}",
                "To [[growth-retry|try again]] you need a die in your pool for each required "
                f"success. [[retry-limit|With the refund]] you have {left}, and it requires "
                f"{goal.successes}, {verdict}.",
                [_pool(failed)],
            )
        ],
    )


def _retrying(n: Numbers, goal: Goal, failed: Played) -> Step:
    faces = faces_like(n, (5, 4, 2, 5, 3), min(failed.held("pool"), n.max_stake))
    retry = _testing(failed, goal, faces)
    told = "You have grown, for good." if retry.passed else "Not this time either."
    return Step(
        "Try again",
        "Your Agony helps on this test too.",
        [
            Move(
                f"Stake {dice_count(len(faces))}, and roll",
                f"{told} Now play on, and fill your pool again.",
                [*retry.outcome, _pool(retry)],
            )
        ],
    )


def build_lesson(n: Numbers) -> tuple[Step, ...]:
    goal = example_goal(n.personal_goals, "bioform-trait")
    stake = max(n.min_stake, n.max_stake - 1)
    pool = min(n.pool_cap, 2 * stake)
    faces = faces_like(n, (5, 3, 1, 5), stake)
    start = Played.by_someone_new(build_roller(n), build_sheet(n), pool=pool, agony=_AGONY)
    bare, placed = rolled(n, faces, goal=goal.id, dice=stake, agony=0), _testing(start, goal, faces)
    steps = [_staking(n, goal, pool, stake), _counting(n, faces, bare), _placing(n, faces, placed)]
    if not placed.passed:
        left = placed.held("pool")
        steps.append(_failing(n, goal, placed))
        if may_retry(goal.successes, left) and left >= n.min_stake:
            steps.append(_retrying(n, goal, placed))
    return tuple(steps)
