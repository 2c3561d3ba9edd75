"""The moves of a check.

A failure pays its Arete at once, so walking away loses nothing. The check remembers the amount,
keeps it out of its own boosts, and takes it back if it is rescued.
"""

from typing import Literal

from rules.ascension.die import Die, Stage, dice_thrown, redacted_sacrifice, risen
from rules.ascension.play import line
from rules.ascension.play.character import ready_reroll, techne_of
from rules.ascension.play.roll import Check, check_in, numbers_to_keep
from rules.ascension.play.sheet_moves import change_arete, leave_check, mark_use, replace_die
from rules.ascension.play.state import Roll, Turn, shown_face, stored
from rules.core.card_codec import new_id
from rules.core.errors import RuleError


def _require(allowed: object, complaint: str) -> None:
    if not allowed:
        raise RuleError(complaint)


def open_check(turn: Turn) -> Check:
    check = check_in(turn)
    if check is None or check.roll["closed"]:
        raise RuleError("There is no open check: roll a die first.")
    return check


def _throw(turn: Turn, check: Check) -> None:
    roll, die = check.roll, check.die
    count = dice_thrown(check.n, die, Stage.after(len(roll["throws"])), check.extra_dice)
    about = f"{line.heading(check, how=False)} {line.against(check)}".strip()
    faces = turn.dice.throw(count, die.sides, about)
    roll["throws"].append({"sides": die.sides, "faces": faces, "own": 0, "ally": 0})
    roll["real"] = roll["real"] or turn.dice.real


def _throw_on(turn: Turn, check: Check, met_before: int | None = None) -> None:
    """Throws until a face is below its maximum, or an Ascension is offered."""
    throws = check.roll["throws"]
    while not throws or shown_face(throws[-1]) == throws[-1]["sides"]:
        if throws and check.stage is Stage.SECOND and not check.roll["ascension"]:
            check.roll["ascension"] = "offered"
            break
        _throw(turn, check)
    # A picked failure stands until another tier is met. With no DC, only the Dragon can undo it.
    if check.met != met_before:
        check.roll["choice"] = ""


def _credit(turn: Turn, check: Check, owed: int, reason: str) -> None:
    """Bring the Arete that this check has paid to what it now owes."""
    if check.character:
        change = max(owed - check.roll["earned"], -check.character["arete"])
        check.roll["earned"] = owed
        change_arete(turn, change, reason, of_roll=True)


def _report(turn: Turn, check: Check) -> None:
    turn.log(line.line(check), "roll")
    if check.status == "fail":
        _credit(turn, check, check.failure_pays, "for aiming high" if check.met else "for failing")
    elif check.status != "ascension" or (check.met is not None and not check.roll["choice"]):
        _credit(turn, check, 0, "as the failure no longer stands")


def _change_die(turn: Turn, check: Check, die: Die, how: str) -> None:
    if check.character:
        replace_die(turn, check.roll["element"], die, how)
    check.roll["die"] = stored(die)


def start(turn: Turn, roll: Roll, *, planned: bool) -> None:
    leave_check(turn)
    check = Check(turn.n, roll, turn.character)
    turn.state["roll"], roll["numbers"] = roll, numbers_to_keep(turn.n)
    if check.character:
        check.character["last_element"] = roll["element"]
    if planned and check.met_by(check.die.half) is not None:
        roll["half"], roll["closed"] = check.die.half, True
    else:
        _throw_on(turn, check)
    _report(turn, check)


def boost(turn: Turn, by: int, payer: Literal["own", "ally"]) -> None:
    check = open_check(turn)
    _require(check.room, "This throw cannot be boosted.")
    _require(by <= check.room, f"This throw has room for +{check.room} at most.")
    cost, met = by * check.n.own_boost_cost if payer == "own" else 0, check.met
    if check.spendable is not None:
        have = f"you have {check.spendable} to spend on this check"
        _require(cost <= check.spendable, f"That boost takes {cost} Arete, and {have}.")
        change_arete(turn, -cost, f"for +{by}")
    check.roll["spent"] += cost
    check.roll["throws"][-1][payer] += by
    _throw_on(turn, check, met)
    _report(turn, check)


def _on_offer(turn: Turn) -> Check:
    check = open_check(turn)
    _require(check.status == "ascension", "No Ascension is on offer.")
    return check


def ascend(turn: Turn, *, stop: bool) -> None:
    check = _on_offer(turn)
    higher = risen(check.n, check.die)
    if higher is None:
        raise RuleError(f"A d{check.die.sides} has no higher rank: throw on, or sacrifice it.")
    _change_die(turn, check, higher, "it Ascends")
    check.roll["ascension"] = "taken"
    if not stop:
        _throw_on(turn, check, check.met)
    _report(turn, check)


def decline(turn: Turn) -> None:
    check = _on_offer(turn)
    check.roll["ascension"] = "declined"
    _throw_on(turn, check, check.met)
    _report(turn, check)


def sacrifice(turn: Turn, payout: int, truth: str) -> None:
    check = _on_offer(turn)
    only = f"Only a d{check.n.top} can make the [redacted] Sacrifice."
    _require(risen(check.n, check.die) is None, only)
    _change_die(turn, check, redacted_sacrifice(check.n, check.die), "the [redacted] Sacrifice")
    check.roll["ascension"] = "sacrificed"
    if check.character:
        change_arete(turn, payout, "for the [redacted] Sacrifice")
        check.roll["payout"] = payout
        if truth:
            check.character["truths"].append({"id": new_id(), "name": truth})
            turn.log(f"New truth: {truth}")
    else:
        # With no sheet to hold the mark, the form does.
        turn.state["last_inputs"]["unto"] = f"d{check.die.unto}"
    _report(turn, check)


def take_half(turn: Turn) -> None:
    check = open_check(turn)
    _require(check.can_take_half, "Taking half would not help this check.")
    check.roll["half"], check.roll["closed"] = check.opening_die.half, True
    _report(turn, check)


def second_wind(turn: Turn) -> None:
    check = open_check(turn)
    techne = ready_reroll(check.n, check.character)
    if techne is None or not check.can_reroll:
        raise RuleError("A reroll needs a failed check, and a use left.")
    for entry in check.character["techne"] if check.character else ():
        if techne_of(check.n, entry) == techne:
            mark_use(turn, entry, used=True)
            break
    _credit(turn, check, 0, "as the failure no longer stands")
    check.roll["rerolled"] = check.total
    check.roll["first_try"] = {"techne": techne.name, "throws": check.roll["throws"]}
    check.roll.update({"throws": [], "real": False, "ascension": "", "choice": "", "award": 0})
    _throw_on(turn, check)
    _report(turn, check)


def choose_pass(turn: Turn) -> None:
    check = open_check(turn)
    picked = check.status == "fail" and check.roll["choice"] == "fail"
    _require(check.status == "tier" or picked, "There is no pass to choose.")
    check.roll["choice"], check.roll["closed"] = "pass", True
    _report(turn, check)


def choose_failure(turn: Turn) -> None:
    check = open_check(turn)
    _require(check.status in ("tier", "unjudged"), "There is no failure to choose.")
    check.roll["choice"] = "fail"
    _report(turn, check)


def accept_failure(turn: Turn) -> None:
    check = open_check(turn)
    _require(check.status == "fail", "There is no failure to accept.")
    check.roll["closed"] = True
    turn.log("The failure stands.", of_roll=True)


def award(turn: Turn, amount: int) -> None:
    check = check_in(turn)
    if check is None or check.character is None or check.status != "fail":
        raise RuleError("Only a character’s failure earns Arete.")
    check.roll["award"] += amount
    _credit(turn, check, check.roll["earned"] + amount, "for a notable failure")
