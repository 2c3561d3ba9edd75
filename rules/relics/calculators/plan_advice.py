"""A plan in words: what to stake, or what would make a hopeless plan possible."""

from collections import Counter
from fractions import Fraction
from itertools import takewhile

from rules.core.blocks import Block, note
from rules.core.records import Question
from rules.core.wording import counted, listed, percent, points
from rules.core.work import Work
from rules.relics.calculators.pace_advice import campaign_question, first_session
from rules.relics.odds.campaign import plan_campaign
from rules.relics.odds.downtime import Terms
from rules.relics.odds.planner import PlannedTest, Planner, Position
from rules.relics.odds.typical_questions import typical_income
from rules.relics.text.phrases import dice_count, supply_name

_ORDINALS = ("1st", "2nd", "3rd")


def goal_name(planner: Planner, place: int) -> str:
    """Returns a goal's title, told apart from the same goal elsewhere in the plan."""
    goal = planner.goals[place]
    if planner.goals.count(goal) == 1:
        return goal.title
    earlier = planner.goals[:place].count(goal)
    ordinal = _ORDINALS[earlier] if earlier < len(_ORDINALS) else f"{earlier + 1}th"
    return f"{goal.title} ({ordinal})"


def goals_suited(planner: Planner, thing: int) -> list[int]:
    return [place for place in range(len(planner.goals)) if thing >> place & 1]


def _names_suited(planner: Planner, thing: int) -> str:
    return listed(
        (f"“{goal_name(planner, place)}”" for place in goals_suited(planner, thing)), "or"
    )


def _noun(planner: Planner, place: int) -> str:
    return supply_name(planner.goals[place]).removeprefix("a ")


def stock_note(planner: Planner, start: Position) -> Block:
    """Puts the input `stock` into words."""
    held = []
    for thing, count in Counter(start.stock).items():
        things = counted(count, _noun(planner, goals_suited(planner, thing)[0]))
        held.append(
            f"{things} for {_names_suited(planner, thing)}" if planner.goals[1:] else things
        )
    return note(f"To spend: {'; and '.join(held) or 'no resource or Moon Relic'}.")


def payment(planner: Planner, position: Position, move: PlannedTest) -> str:
    """Says which thing to spend on a test, where there is a choice."""
    if len(set(position.suiting(move.place))) < 2:
        return ""
    also = move.paid_with & ~(1 << move.place)
    suits = (
        f"otherwise suits only {_names_suited(planner, also)}" if also else "suits no other goal"
    )
    return f"Pay with {supply_name(planner.goals[move.place])} that {suits}."


def _retries(stakes: list[int]) -> str:
    """Says what follows the first stake, for as long as the tests fail."""
    same = len(list(takewhile(stakes[0].__eq__, stakes)))
    later = listed(stakes[same:])
    if same == 1:
        return later and f", then {later} on {'a retry' if len(stakes) == 2 else 'the retries'}"
    return f" on each of the first {same} tries, then {later}" if later else " on every try"


def stakes_advice(planner: Planner, start: Position, all_in: Fraction) -> Work[Block]:
    moves = list((yield from planner.steps(start)).values())
    first = moves[0]
    text = f"Stake {dice_count(first.stake)}"
    if len(planner.goals) > 1:
        text += f" on “{goal_name(planner, first.place)}” first"
    else:
        text += _retries([move.stake for move in moves])
    gain = (yield from planner.best(start)).chance - all_in
    if gain:
        text += f": {points(gain)} better than always staking the most ({percent(all_in)})."
    else:
        text += ": no plan is likelier than simply staking the most."
    if paying := payment(planner, start, first):
        text += f" {paying}"
    return note(text, "growth-stake", "growth-failure", "growth-retry", tone="advice")


def _first_with_hope(planner: Planner, positions: list[Position]) -> Work[Position | None]:
    for position in positions:
        if (yield from planner.best(position)).chance:
            return position
    return None


def _more_dice_or_agony(planner: Planner, start: Position) -> Work[str]:
    """Finds the least rise that gives any chance, or nothing if none does."""
    n = planner.n
    pools = [start._replace(pool=pool) for pool in range(start.pool + 1, n.pool_cap + 1)]
    agonies = range(start.agony + 1, n.most_agony + 1)
    rises = []
    if found := (yield from _first_with_hope(planner, pools)):
        rises.append(f"a pool of {found.pool}")
    if found := (yield from _first_with_hope(planner, [start._replace(agony=a) for a in agonies])):
        rises.append(f"Agony {found.agony}")
    if rises:
        return listed(rises, "or")
    both = [position._replace(agony=agony) for agony in agonies for position in pools]
    found = yield from _first_with_hope(planner, both)
    return f"a pool of {found.pool} and Agony {found.agony}" if found else ""


def _over_a_campaign(planner: Planner, start: Position) -> Work[tuple[str, Question | None]]:
    """Says when a steady income would first give the plan a chance, if it ever would."""
    n, income = planner.n, typical_income(planner.n)
    # Agony helps the other goals, so it goes last.
    goals = sorted(planner.goals, key=lambda goal: goal.kind.removes_agony)
    if planner.waits_for:
        goals.sort(
            key=lambda goal: (goal.kind.removes_agony, goal.kind.needs_stunt_room, goal.rank)
        )
    if planner.unpaid(start):
        return "", None
    held = (len(start.suiting(at)) for at, goal in enumerate(planner.goals) if goal.uses_supply)
    supplies = min(min(held, default=1), n.most_supplies)
    terms = Terms(goals, start.agony, supplies, planner.readings, planner.ethos, start.pool)
    campaign = yield from plan_campaign(n, terms, income)
    sessions = yield from first_session(campaign)
    if not sessions or len(goals) > n.most_campaign_goals:
        return "", None
    chance = yield from campaign.chance(sessions)
    when = "next session" if sessions == 1 else f"in {sessions} sessions"
    text = f" On {dice_count(income)} a session, the first chance comes {when}: {percent(chance)}."
    return text, campaign_question(n, terms, income, sessions)


def _what_it_wants(planner: Planner, start: Position) -> Work[str]:
    unpaid = planner.unpaid(start)
    more = "more " if any(start.suiting(place) for place in unpaid) else ""
    lacking = [
        counted(count, more + noun) if more or count > 1 else f"a {noun}"
        for noun, count in Counter(_noun(planner, place) for place in unpaid).items()
    ]
    wants = [listed(lacking)] if lacking else []
    supplied = start._replace(stock=tuple(sorted([*start.stock, *(1 << at for at in unpaid)])))
    if not (yield from planner.best(supplied)).chance:
        rise = yield from _more_dice_or_agony(planner, supplied)
        if not rise:
            fewer = "plan fewer goals at once" if len(planner.goals) > 1 else "it takes extra dice"
            return f"no pool or Agony gives any chance in this downtime, so {fewer}"
        wants.append(rise)
    return f"this becomes possible with {', plus '.join(wants)}"


def hopeless_advice(planner: Planner, start: Position) -> Work[Block]:
    wants = yield from _what_it_wants(planner, start)
    later, asked = yield from _over_a_campaign(planner, start)
    rests_on = "pace-assumptions" if asked else "growth-goals"
    text = f"Keep your dice: {wants}.{later}"
    return note(text, "growth-stake", rests_on, tone="advice", question=asked)
