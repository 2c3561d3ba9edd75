"""Rolling a Growth test: what it costs, and what it gives."""

from rules.core.errors import RuleError
from rules.core.play.card_memory import ANYONE, new_card_id, remember_card
from rules.core.play.cards import Addressee
from rules.relics.fields import SWITCHES
from rules.relics.growth import modifiers_for, ranked, supply_lost_on_failure
from rules.relics.placement import place_bonuses
from rules.relics.play.character import take_from, with_rank
from rules.relics.play.cohort_card import COHORT_TEST, grow_cohort, settle_refund, shares_here
from rules.relics.play.cost_card import ANY_ITEM, COST, Cost
from rules.relics.play.effects import write_on_pc
from rules.relics.play.line import line
from rules.relics.play.roll import Attempt, has_passed
from rules.relics.play.sheet_moves import give_dice, record_outcome
from rules.relics.play.situation import Supply
from rules.relics.play.state import (
    PC,
    AppliedModifier,
    CohortTest,
    Costs,
    Roll,
    RolledDie,
    Share,
    SupplyUsed,
    Together,
    Turn,
)


def _spend(turn: Turn, attempt: Attempt, pc: PC, supply: Supply) -> None:
    entry, cohort = supply.entry, attempt.now.cohort
    if supply.owner is not None:
        take_from(supply.owner, supply.store, entry["id"])
        if supply.cohorts:
            spent = f"{pc['name']} spent {with_rank(entry)} on “{attempt.title}”."
            turn.log(spent, about=supply.owner)
        return
    if cohort and entry["id"]:
        spent_before = pc["cohort"]["spent"] if pc["cohort"] else []
        pc["cohort"] = {"id": cohort.id, "spent": [*spent_before, entry["id"]]}
    cost = Cost(
        store=supply.store,
        entry=entry["id"],
        name=entry["name"],
        rank=entry["rank"],
        spender=pc["name"],
        growth=attempt.title,
    )
    card = COST.send(turn, cost, cohort and Addressee(id=cohort.id, name=cohort.sheet["name"]))
    card["awaits"], card["brief"] = [cohort.id if cohort else ANYONE], COST.brief(cost)


def _supply(attempt: Attempt) -> Supply | None:
    """Gives the resource, Moon Relic or found item that the test is made with."""
    offer = attempt.offer
    if offer.goal.kind.works_on != "items":
        return attempt.supply
    if offer.item is None and attempt.now.cohort_is_away:
        named = attempt.words or ANY_ITEM
        return Supply({"id": "", "name": named, "rank": offer.goal.rank}, "items", None, True)
    return offer.item


def _supply_used(attempt: Attempt, passed: bool) -> SupplyUsed | None:
    goal, supply = attempt.offer.goal, _supply(attempt)
    store = goal.kind.costs
    if not store and goal.kind.works_on != "items":
        return None
    name, rank = (supply.entry["name"], supply.entry["rank"]) if supply else ("", 0)
    cohorts = bool(supply and supply.cohorts)
    used = SupplyUsed(store=store or "items", name=name, rank=rank, cohorts=cohorts, fate="kept")
    if passed or supply_lost_on_failure(goal, attempt.readings):
        used["fate"] = "spent" if store == "resources" else "used up" if passed else "destroyed"
    return used


def _settle_alone(turn: Turn, attempt: Attempt, roll: Roll, costs: Costs) -> None:
    pc, passed = attempt.now.pc, has_passed(roll)
    costs["supply"] = _supply_used(attempt, passed)
    if pc is None:
        return
    before, pc["pool"] = pc["pool"], max(0, pc["pool"] - attempt.staked)
    # A pool that is over its cap gets its own die back too.
    pc["pool"] = min(pc["pool"] + costs["refund"], max(before, turn.n.pool_cap))
    costs["pool"] = [before, pc["pool"]]
    record_outcome(pc, attempt.offer.failure(attempt.words), passed)
    if passed:
        roll["growth"] = write_on_pc(pc, attempt)
        if pc.get("aim") == attempt.offer.value:
            del pc["aim"]


def _send_on(turn: Turn, together: Together) -> str:
    """Sends a complete test to any sheet that it has not settled, and returns the card's id."""
    if not together["elsewhere"] or together["refund"]:
        return ""
    test = together["test"]
    card = COHORT_TEST.send(turn, test | {"id": together["card"]})
    unsettled = [d.id for d, sheet in turn.characters() if together["card"] not in sheet["cards"]]
    shares = {key: share for key, share in shares_here(turn, test).items() if key in unsettled}
    awaits = [key for key in unsettled if key in shares or key == test.get("cohort")]
    if "cohort" not in test or len(shares_here(turn, test)) < len(test["shares"]):
        awaits.append(ANYONE)
    if awaits:
        card["awaits"], card["brief"] = awaits, COHORT_TEST.brief(test)
        card["dice"] = {key: share["refund"] - share["stake"] for key, share in shares.items()}
    return card["id"]


def _settle_cohort(turn: Turn, attempt: Attempt, roll: Roll, refund: int) -> None:
    """A Cohort that is played here grows at once. It remembers the test, so as to grow once."""
    now, passed, cohort = attempt.now, has_passed(roll), attempt.now.cohort_here
    if now.character is None and not attempt.is_named:
        return
    shares = []
    for person, stake, _ in attempt.contributors:
        share = Share(name=person.label, stake=stake, refund=0)
        shares.append(share | {"pc": person.pc_id} if person.pc_id else share)
    goal = attempt.offer.goal.id
    test = CohortTest(
        goal=goal, title=attempt.title, words=attempt.words, passed=passed, shares=shares
    )
    if now.cohort and now.cohort.id:
        test["cohort"] = now.cohort.id
    test_id = new_card_id(turn.now)
    elsewhere = not (cohort and all(each.pc for each in attempt.contributors))
    roll["together"] = Together(card=test_id, test=test, refund=refund, elsewhere=elsewhere)
    if cohort:
        remember_card(cohort, test_id)
        grown = grow_cohort(turn, cohort, test)
        if cohort is not turn.character:
            turn.log(grown, about=cohort)
        if passed:
            roll["growth"] = grown
    elif now.character:
        record_outcome(now.character, attempt.offer.failure(attempt.words), passed)


def _take_stakes(turn: Turn, attempt: Attempt, together: Together) -> None:
    """PCs who are played here pay at once. They remember the test, so that none pays twice."""
    for each in attempt.contributors:
        if each.pc:
            remember_card(each.pc, together["card"])
            give_dice(turn, each.pc, each.stake, attempt.title)
    _send_on(turn, together)


def _modifiers(attempt: Attempt) -> list[AppliedModifier]:
    n, by_points = attempt.now.n, attempt.readings.agony_as == "points"
    applied = [
        AppliedModifier(
            source="points" if by_points else "agony", amount=agony, bonus=bonus, dice=dice
        )
        for agony in attempt.agonies
        for bonus, dice in ranked(n, min(agony, 1) if by_points else agony)
    ]
    for bonus, dice in ranked(n, attempt.extra_rank):
        applied.append(
            AppliedModifier(source="extra", amount=attempt.extra_rank, bonus=bonus, dice=dice)
        )
    return applied


def roll(turn: Turn, attempt: Attempt) -> None:
    n, readings, by_cohort = turn.n, attempt.readings, attempt.offer.goal.for_cohort
    about = f"{attempt.title}, {attempt.needed} needed"
    faces = turn.dice.throw(attempt.dice, n.sides, about)
    modifiers = modifiers_for(n, len(faces), attempt.agonies, readings, attempt.extra_rank)
    placed = place_bonuses(n, faces, modifiers, readings.stacks)
    passed, chosen = sum(die.successes for die in placed) >= attempt.needed, readings._asdict()
    refund = 0 if passed else n.refund
    costs = Costs(staked=attempt.staked, refund=refund, pool=None, supply=None, by_cohort=by_cohort)
    rolled = turn.state["roll"] = Roll(
        title=attempt.title,
        needed=attempt.needed,
        sides=n.sides,
        dice=[RolledDie(face=d.face, bonuses=[*d.bonuses], successes=d.successes) for d in placed],
        modifiers=_modifiers(attempt),
        costs=costs,
        growth="",
        real=turn.dice.real,
        switches={s.name: chosen[s.name] for s in SWITCHES if chosen[s.name] != s.default},
        together=None,
    )
    if by_cohort:
        _settle_cohort(turn, attempt, rolled, refund)
    else:
        _settle_alone(turn, attempt, rolled, costs)
    turn.log(line(rolled), "roll")
    if rolled["together"]:
        _take_stakes(turn, attempt, rolled["together"])
    pc, supply, used = attempt.now.pc, _supply(attempt), costs["supply"]
    if pc and supply and used and used["fate"] != "kept":
        _spend(turn, attempt, pc, supply)
    if passed:
        turn.state["last_inputs"].pop("name", None)


def waiting_refund(roll: Roll | None) -> Together | None:
    together = roll["together"] if roll else None
    return together if together and together["refund"] else None


def pick_refund(turn: Turn, row: int) -> None:
    together = waiting_refund(turn.roll)
    if together is None or not 1 <= row <= len(together["test"]["shares"]):
        raise RuleError("No refund is waiting for that contributor.")
    share = together["test"]["shares"][row - 1]
    share["refund"], together["refund"] = together["refund"], 0
    turn.log(f"The refund goes to {share['name']}.", of_roll=True)
    card_id = _send_on(turn, together) or new_card_id(turn.now)
    shares = shares_here(turn, together["test"])
    for draft, pc in turn.played_here():
        has_paid = together["card"] in pc["cards"]
        if pc["kind"] == "pc" and has_paid and shares.get(draft.id) is share:
            settle_refund(turn, pc, together["card"], card_id, share["refund"])
