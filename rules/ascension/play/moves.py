"""The buttons on a result. Each has its cost as a hint, and a key for its advice."""

from rules.ascension.die import redacted_sacrifice, risen
from rules.ascension.play.check import Check
from rules.core.blocks import Json
from rules.core.play.controls import button


def move(
    check: Check, label: str, kind: str, hint: str = "", *, primary: bool = False, **more: object
) -> Json:
    action = {"type": kind, "step": check.roll["step"], **more}
    key = "-".join((kind, *(name if value is True else str(value) for name, value in more.items())))
    return button(label, action, hint=hint, primary=primary, key=key)


def ascension_moves(check: Check) -> list[Json]:
    same, higher = f"d{check.die.sides}", risen(check.n, check.die)
    if higher is None:
        return [move(check, f"Throw the {same} again", "decline", f"It stays a {same}")]
    rank = f"d{higher.sides}"
    loss = ", no longer [redacted]" if check.die.redacted and not higher.redacted else ""
    return [
        move(check, f"Ascend to {rank}", "ascend", f"For good{loss}; throw it", primary=True),
        move(check, "Ascend and stop", "ascend", f"A {rank}; the total stands", stop=True),
        move(check, "Decline", "decline", f"Give up the rank; throw the {same}"),
    ]


def sacrifice_move(check: Check) -> Json:
    hint = f"It becomes a {redacted_sacrifice(check.n, check.die)}, and the check ends"
    return move(check, "Make the [redacted] Sacrifice", "redacted-sacrifice", hint)


def verdict_moves(check: Check) -> list[Json]:
    n = check.n
    if check.status == "tier":
        return [
            move(check, f"Pass at DC {check.met}", "pass", "No Arete", primary=True),
            move(check, f"Fail at DC {check.next_tier}", "fail", f"Gain {n.aim_high_arete} Arete"),
        ]
    if check.tiers or not check.character:
        return []
    if check.status == "fail":
        return [move(check, "It passed", "pass", f"Give back {check.roll['earned']} Arete")]
    return [move(check, "It failed", "fail", f"Gain {n.failure_arete} Arete")]


def boost_moves(check: Check) -> list[Json]:
    """One step at a time, or straight to the next tier or to the maximum."""
    n, room, spendable = check.n, check.room, check.spendable
    if not room:
        return []
    aims = {1: "", room: " to explode"}
    if check.next_tier is not None and check.next_tier - check.total <= room:
        short = check.next_tier - check.total
        aim = " to pass" if len(check.tiers) == 1 else f" to reach {check.next_tier}"
        aims[short] = aim + (" and explode" if short == room else "")
    own = [
        move(check, f"+{by}{aim}", "boost", f"{by * n.own_boost_cost} Arete", by=by)
        for by, aim in sorted(aims.items())
        if spendable is None or by * n.own_boost_cost <= spendable
    ]
    theirs = f"{n.ally_boost_cost} of their Arete"
    return [*own, move(check, "+1 from an ally", "boost", theirs, payer="ally")]


def rescue_moves(check: Check) -> list[Json]:
    moves = []
    if check.can_take_half:
        label = f"Take half: {check.opening_die.half}"
        moves.append(move(check, label, "take-half", "If the action was planned"))
    if check.can_reroll:
        hint = "Once a session" if check.character else "If you have it; once a session"
        moves.append(move(check, "Second Wind", "second-wind", hint))
    return moves
