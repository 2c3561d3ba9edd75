"""Typical questions, for examples and links. They stay within the limits of any numbers."""

from rules.core.records import Question
from rules.relics.growth import ethos_matters
from rules.relics.kinds import RANK_UP
from rules.relics.numbers import Numbers
from rules.relics.records import Goal

_TYPICAL_AGONY = 3
_TYPICAL_INCOME = 3
_TYPICAL_SESSIONS = 10
_FEW_SESSIONS = 5


def question(calculator: str, **inputs: object) -> Question:
    return Question(calculator, {name: str(value) for name, value in inputs.items()})


def commas(entries: list[int] | tuple[int, ...]) -> str:
    return ",".join(map(str, entries))


def typical_agony(n: Numbers) -> int:
    return min(_TYPICAL_AGONY, n.most_agony)


def typical_income(n: Numbers) -> int:
    return min(_TYPICAL_INCOME, n.most_income)


def example_goal(goals: tuple[Goal, ...], preferred: str) -> Goal:
    """Returns the goal that an example is written for, or another if that one has left the game."""
    return next((goal for goal in goals if goal.id == preferred), goals[0])


def odds_question(n: Numbers, goal: Goal, dice: int = 0, **inputs: object) -> Question:
    typical = {"dice": dice or n.max_stake, "agony": typical_agony(n)}
    return question("growth-odds", goal=goal.id, **(typical | inputs))


def plan_question(n: Numbers, goal: Goal, **inputs: object) -> Question:
    typical = {"pool": n.pool_cap, "agony": typical_agony(n)}
    return question("growth-plan", goal=goal.id, **(typical | inputs))


def pace_question(n: Numbers, *goals: Goal, **inputs: object) -> Question:
    typical = {
        "income": typical_income(n),
        "sessions": min(_TYPICAL_SESSIONS, n.most_sessions),
        "agony": typical_agony(n),
    }
    return question("growth-pace", goal=",".join(goal.id for goal in goals), **(typical | inputs))


def cohort_question(n: Numbers, goal: Goal, each: int = 0, **inputs: object) -> Question:
    """Asks about the fewest contributors, with less Agony for each after the first."""
    few = n.min_contributors
    typical = {
        "members": min(few + 1, n.most_members),
        "dice": commas([each or (n.min_stake + n.max_stake) // 2] * few),
        "agony": commas([max(0, typical_agony(n) - place) for place in range(few)]),
    }
    return question("cohort-odds", goal=goal.id, **(typical | inputs))


def goal_questions(n: Numbers, goal: Goal) -> tuple[Question, ...]:
    if goal.for_cohort:
        return (
            cohort_question(n, goal),
            cohort_question(n, goal, n.min_stake),
            cohort_question(n, goal, n.max_stake),
            cohort_question(n, goal, members=max(n.free_members + 1, n.min_contributors)),
        )
    return (
        odds_question(n, goal),
        odds_question(n, goal, agony=1),
        odds_question(n, goal, agony=n.top_agony),
        *([odds_question(n, goal, ethos="different")] if ethos_matters(n, goal) else []),
        plan_question(n, goal),
    )


def campaign_questions(n: Numbers) -> tuple[Question, ...]:
    """A what-if compares these. The deadlines are short, so that the chances have room to move."""
    climb = [goal for goal in n.personal_goals if goal.kind is RANK_UP][: n.most_campaign_goals]
    one = example_goal(n.personal_goals, "power-3")
    soon = pace_question(n, one, sessions=min(_FEW_SESSIONS, n.most_sessions))
    return (soon, pace_question(n, *climb)) if climb else (soon,)
