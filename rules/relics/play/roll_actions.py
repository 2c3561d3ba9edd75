"""The roller's actions, and what it foretells."""

from fractions import Fraction

from rules.core.blocks import Block, Button, chance_headline, headline, note
from rules.core.errors import RuleError
from rules.core.inputs import Number
from rules.core.play.controls import Forecast, buttons
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.play.turn import ROLL_ANYWAY
from rules.core.wording import listed, percent
from rules.core.work import Work
from rules.relics.fields import DICE_SWITCHES, SWITCHES
from rules.relics.play import chances, roll_moves
from rules.relics.play.cohort_form import CALCULATORS_NAMES, CohortForm
from rules.relics.play.roll import Attempt, objections, waits_for_downtime
from rules.relics.play.roll_form import BELONG_TO_GOAL, RollForm
from rules.relics.play.sheet_actions import DOWNTIME
from rules.relics.play.situation import situation
from rules.relics.play.state import Action, Turn
from rules.relics.text.phrases import also_needs, dice_count, success_count

_ROW = Number("row", "Contributor", low=1, high=LARGEST_AMOUNT)


def _roll(turn: Turn) -> None:
    attempt = RollForm(situation(turn)).read(turn)
    if roll_moves.waiting_refund(turn.roll):
        raise RuleError("First pick who gets the last test’s refund, below.")
    turn.confirm_readings(SWITCHES if attempt.offer.goal.kind.costs == "relics" else DICE_SWITCHES)
    if reasons := objections(attempt):
        remedy = DOWNTIME.button() if waits_for_downtime(attempt) else None
        turn.refuse(" ".join(reasons), remedy=remedy)
    if not chances.can_pass(turn.n, attempt):
        dice, needed = dice_count(attempt.dice), success_count(attempt.needed)
        turn.confirm(f"No roll of {dice} can reach {needed}, and the dice are spent.", ROLL_ANYWAY)
    roll_moves.roll(turn, attempt)


def _best_stake(turn: Turn, attempt: Attempt) -> Work[tuple[int, str]]:
    """With a pool, the best stake begins the best plan; otherwise it is best for this one test."""
    n, pc = turn.n, attempt.now.pc
    if pc and not (attempt.extra_dice or attempt.extra_rank):
        at = chances.prospect(
            attempt.now, pc, attempt.offer, attempt.readings, attempt.ethos, attempt.words
        )
        chance, stake = chances.best_plan(at)
        return stake, f"{percent(chance)} this downtime, with retries"
    each: dict[int, Fraction] = {}
    for stake in (stake for stake in n.stakes if pc is None or stake <= pc["pool"]):
        each[stake] = yield from chances.test_chance(n, attempt, stake + attempt.extra_dice)
    stake = max(each, key=each.__getitem__, default=0)
    return (stake, percent(each[stake])) if stake and each[stake] else (0, "")


def _better_stakes(turn: Turn, attempt: Attempt) -> Work[list[Block]]:
    """Advises a Cohort whose contributors' pools are all known. Those who sit out still do."""
    pools = [each.person.pool for each in attempt.contributors if each.person.pool is not None]
    if len(pools) < len(attempt.contributors) or attempt.extra_dice or attempt.extra_rank:
        return []
    able = tuple(zip(pools, attempt.agonies, strict=True))
    best = yield from chances.cohort_stakes(turn.n, attempt.needed, able, attempt.readings)
    if best is None or sum(best.stakes) == attempt.staked:
        return []
    better, rows = iter(best.stakes), turn.read(CohortForm(attempt.now).stakes)
    stakes = ",".join(str((stake and next(better)) or "") for stake in rows)
    label = f"Best stakes: {', '.join(map(str, best.stakes))}"
    button = Button(label=label, hint=percent(best.chance), fills={"stakes": stakes})
    return [buttons("best-stake", [button])]


def _costs(turn: Turn, attempt: Attempt) -> str:
    if attempt.offer.goal.for_cohort:
        here = [each.person.label for each in attempt.contributors if each.pc]
        others = " The rest pay by card." if len(here) < len(attempt.contributors) else ""
        return f"The dice of {listed(here)} are taken at once.{others}" if here else ""
    if attempt.supply:
        return f"It takes {attempt.supply.name}."
    needs = "" if turn.character else also_needs(turn.n, attempt.offer.goal)
    return needs and f"Also: {needs}."


def _forecast(turn: Turn) -> Work[Forecast]:
    attempt = RollForm(situation(turn)).read(turn)
    label = f"to roll {success_count(attempt.needed)} or more"
    blocks: list[Block] = []
    if chances.is_too_slow(turn.n, attempt):
        blocks.append(
            headline(success_count(attempt.needed), "needed: too many stacked dice for odds")
        )
    else:
        chance = yield from chances.test_chance(turn.n, attempt, attempt.dice)
        blocks.append(chance_headline(chance, label))
    stake, gives = 0, ""
    if attempt.offer.goal.for_cohort:
        blocks += yield from _better_stakes(turn, attempt)
    else:
        stake, gives = yield from _best_stake(turn, attempt)
    if stake and stake != attempt.staked:
        better = Button(label=f"Best stake: {stake}", hint=gives, fills={"dice": str(stake)})
        blocks.append(buttons("best-stake", [better]))
    told = f"This is the best stake: {gives}." if stake == attempt.staked else ""
    if reasons := objections(attempt):
        blocks.append(note(" ".join(reasons), tone="warning"))
    elif text := " ".join(filter(None, (told, _costs(turn, attempt)))):
        blocks.append(note(text))
    if attempt.offer.goal.for_cohort and attempt.now.cohort and attempt.now.maybe_listed:
        names = listed(each.name for each in attempt.now.maybe_listed)
        text = f"If {names} is also on the Members list by another name, say so there first."
        blocks.append(note(text, tone="warning"))
    if waits_for_downtime(attempt):
        blocks.append(buttons("barred", [DOWNTIME.button()]))
    return Forecast(blocks=blocks, values={"goal": attempt.offer.value})


ROLL = Action(
    "roll",
    "Roll",
    _roll,
    fields=lambda scene: RollForm(situation(scene)).fields(),
    forecast=_forecast,
    carries=(*CALCULATORS_NAMES.values(), *BELONG_TO_GOAL),
)
PICK_REFUND = Action(
    "pick-refund",
    "Pick who gets a Cohort test’s refund",
    lambda turn: roll_moves.pick_refund(turn, turn.read(_ROW)),
    fields=(_ROW,),
)
ACTIONS = (ROLL, PICK_REFUND)
