"""Rolling a Growth test: what it costs, and what it gives."""

from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.relics.fields import SWITCHES
from rules.relics.growth import may_retry, modifiers_for, supply_lost_on_failure
from rules.relics.placement import place_bonuses
from rules.relics.play import offers
from rules.relics.play.cards import COHORT_TEST, COST, Cost, grow_cohort
from rules.relics.play.character import Held, cohort_here, cohort_is_away, pc_of, pcs_named
from rules.relics.play.effects import apply_growth
from rules.relics.play.line import line, modifiers_in_words
from rules.relics.play.roll import Attempt
from rules.relics.play.sheet_moves import fill, gain_dice, give_dice, record_outcome
from rules.relics.play.state import PC, CohortTest, Growth, Roll, RolledDie, Share, Together, Turn
from rules.relics.text.phrases import dice_count


def _spend(turn: Turn, pc: PC, held: Held, growth: str) -> None:
    entry = held.entry
    if held.owner is None:
        if pc["cohort"] and entry["id"]:
            pc["cohort"]["spent"].append(entry["id"])
        cost = Cost(
            store=held.store,
            entry=entry["id"],
            name=entry["name"],
            rank=entry["rank"],
            spender=pc["name"],
            growth=growth,
        )
        COST.send(turn, cost)
        return
    held.owner[held.store].remove(entry)  # type: ignore[arg-type]
    if held.cohorts:
        spent = f"{entry['name']} (Rank {entry['rank']})"
        turn.log(f"{pc['name']} spent {spent} on “{growth}”.", about=held.owner)


def _pay_supply(turn: Turn, attempt: Attempt, passed: bool) -> list[str]:
    goal, supply, pc = attempt.offer.goal, attempt.supply, pc_of(turn)
    if goal.kind.works_on == "items":
        item = attempt.offer.item
        if item is None and cohort_is_away(turn):
            named = attempt.words or "found item"
            item = Held({"id": "", "name": named, "rank": goal.rank}, "items", None, True)
        if passed and pc and item:
            _spend(turn, pc, item, attempt.title)
        return [] if passed else ["The item is kept."]
    if not goal.uses_supply:
        return []
    lost = passed or supply_lost_on_failure(goal, attempt.readings)
    if pc and supply and lost:
        _spend(turn, pc, supply, attempt.title)
    if goal.kind.costs == "resources":
        return [f"Spent {supply.name if supply else 'the resource'}."]
    fate = "used up" if passed else "destroyed" if lost else "kept"
    return [f"{supply.name if supply else 'The Moon Relic'} is {fate}."]


def _grow(turn: Turn, pc: PC, attempt: Attempt) -> str:
    offer, item = attempt.offer, offers.item_of(attempt.offer)
    growth = Growth(
        name=item["name"] if item else attempt.words,
        new_id=new_id(),
        rank=offer.goal.rank or offers.lowest_stunt_rank(turn.n),
        tech=item["tech"] if item else attempt.tech,
        entry="" if item else offer.key,
        slot=int(offer.key or 0) if offer.goal.kind.works_on == "ethos" else 0,
    )
    return apply_growth(pc, offer.goal, growth)


def _settle_alone(turn: Turn, attempt: Attempt, passed: bool) -> list[str]:
    pc, refund = pc_of(turn), 0 if passed else turn.n.refund
    back = f", and got {refund} back" if refund else ""
    paid, retry = f"Spent {dice_count(attempt.staked)}{back}", ""
    if pc:
        before, pc["pool"] = pc["pool"], max(0, pc["pool"] - attempt.staked)
        fill(turn, pc, refund)
        paid += f": pool {before} → {pc['pool']}"
        record_outcome(pc, attempt.offer.failure(attempt.words), passed)
        retry = "" if may_retry(attempt.needed, pc["pool"]) else ", so it waits for a new downtime"
    said = [f"{paid}.", *_pay_supply(turn, attempt, passed)]
    if not passed:
        return [*said, f"A retry needs {dice_count(attempt.needed)} in the pool{retry}."]
    return [_grow(turn, pc, attempt), *said] if pc else said


def _pass_on(turn: Turn, together: Together) -> None:
    if together["elsewhere"] and not together["refund"]:
        COHORT_TEST.send(turn, together["test"], together["card"])


def _settle_together(turn: Turn, attempt: Attempt, roll: Roll, passed: bool) -> list[str]:
    """Sheets kept here are settled at once. They take the card's id, so none pays twice."""
    goal, cohort, refund = attempt.offer.goal, cohort_here(turn), 0 if passed else turn.n.refund
    shares = [Share(name=each.name, stake=each.stake, refund=0) for each in attempt.contributors]
    test = CohortTest(
        goal=goal.id, title=attempt.title, words=attempt.words, passed=passed, shares=shares
    )
    said = [f"Spent {dice_count(attempt.staked)}."]
    if refund:
        said.append(f"A contributor whom the table picks gets {refund} back.")
    if not passed:
        said.append(
            f"A retry needs {dice_count(attempt.needed)} in the contributors’ pools together."
        )
    if turn.character is None and not attempt.is_named:
        return said
    card, elsewhere = new_id(), not (cohort and all(each.pc for each in attempt.contributors))
    together = roll["together"] = Together(card=card, test=test, refund=refund, elsewhere=elsewhere)
    for each in attempt.contributors:
        if each.pc:
            each.pc["cards"].append(card)
            give_dice(turn, each.pc, each.stake, attempt.title)
    if cohort:
        cohort["cards"].append(card)
        grown = grow_cohort(turn, cohort, test)
        if cohort is not turn.character:
            turn.log(grown, about=cohort)
        said = [grown, *said] if passed else said
    elif turn.character:
        record_outcome(turn.character, attempt.offer.failure(attempt.words), passed)
    _pass_on(turn, together)
    return said


def roll(turn: Turn, attempt: Attempt) -> None:
    n, readings = turn.n, attempt.readings
    about = f"{attempt.title}, {attempt.needed} needed"
    faces = turn.dice.throw(attempt.dice, n.sides, about)
    modifiers = modifiers_for(n, len(faces), attempt.agonies, readings, attempt.extra_rank)
    placed = place_bonuses(n, faces, modifiers, readings.stacks)
    passed, chosen = sum(die.successes for die in placed) >= attempt.needed, readings._asdict()
    rolled = turn.state["roll"] = Roll(
        title=attempt.title,
        needed=attempt.needed,
        sides=n.sides,
        dice=[RolledDie(face=d.face, bonuses=[*d.bonuses], successes=d.successes) for d in placed],
        modifiers=modifiers_in_words(n, attempt),
        effects=[],
        real=turn.dice.real,
        switches={s.name: chosen[s.name] for s in SWITCHES if chosen[s.name] != s.default},
        together=None,
    )
    told = len(turn.own.events)
    if attempt.offer.goal.for_cohort:
        rolled["effects"] = _settle_together(turn, attempt, rolled, passed)
    else:
        rolled["effects"] = _settle_alone(turn, attempt, passed)
    turn.own.events.insert(told, {"kind": "roll", "text": line(rolled)})
    if passed:
        turn.state["kept"].pop("name", None)


def waiting_refund(roll: Roll | None) -> Together | None:
    together = roll["together"] if roll else None
    return together if together and together["refund"] else None


def pick_refund(turn: Turn, row: int) -> None:
    together = waiting_refund(turn.roll)
    if together is None or not 1 <= row <= len(together["test"]["shares"]):
        raise RuleError("No refund is waiting for that contributor.")
    share = together["test"]["shares"][row - 1]
    share["refund"], together["refund"] = together["refund"], 0
    turn.log(f"The refund goes to {share['name']}.")
    for pc in pcs_named(turn, share["name"]):
        if together["card"] in pc["cards"]:
            gain_dice(turn, pc, share["refund"], "back for the failure")
    _pass_on(turn, together)
