"""What can be done about a check: the best move first, and the player's own choices as equals."""

from rules.ascension.die import redacted_sacrifice, risen
from rules.ascension.play import roll_actions as actions
from rules.ascension.play.chances import Move, Worth, chance_to_ascend, worths
from rules.ascension.play.character import ready_reroll
from rules.ascension.play.roll import Check
from rules.ascension.play.state import Scene
from rules.core.blocks import Block, Button, section
from rules.core.play.controls import buttons
from rules.core.wording import percent


def _aim(check: Check, total: int) -> str:
    met = check.met_by(total)
    return "pass" if len(check.tiers) == 1 else f"reach DC {met}"


def _prospect(check: Check, worth: Worth | None) -> str:
    """Returns the chance after a move that leaves the outcome to the dice."""
    if worth is None:
        return ""
    aim = "pass" if len(check.tiers) == 1 else f"reach DC {check.next_tier}"
    helps = ["your Arete"] if check.spendable else []
    if check.character and check.holds_second_wind:
        helps.append("a reroll")
    counting = f", counting {' and '.join(helps)}" if helps and worth.chance else ""
    return f"{percent(worth.chance)} to {aim}{counting}"


def _hint(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def ascension_moves(check: Check) -> list[Move]:
    if risen(check.n, check.die):
        return [Move("ascend"), Move("stop"), Move("decline")]
    return [Move("decline"), Move("sacrifice")]


def _ascension(scene: Scene, check: Check) -> list[Block]:
    worth, same = worths(check, ascension_moves(check)), f"d{check.die.sides}"
    higher = risen(check.n, check.die)

    def told(what: str, move: Move) -> str:
        return _hint(what, _prospect(check, worth.get(move)))

    if higher is None:
        again = actions.DECLINE.button(
            f"Throw the {same} again", told(f"It stays a {same}", Move("decline"))
        )
        fate = f"It becomes a {redacted_sacrifice(check.n, check.die)}, and the check ends"
        sacrifice = actions.SACRIFICE.button(hint=told(fate, Move("sacrifice")))
        return [
            buttons("ascension", [again | {"likeliest": True}], "choices"),
            actions.SACRIFICE.form(scene, [sacrifice], look="choices"),
        ]
    rank = f"d{higher.sides}"
    loss = ", no longer [redacted]" if check.die.redacted and not higher.redacted else ""
    row = [
        actions.ASCEND.button(
            f"Ascend, and throw the {rank}", told(f"Yours for good{loss}", Move("ascend"))
        ),
        actions.ASCEND.button(
            "Ascend, and stop", told(f"The total stays {check.total}", Move("stop")), stop=True
        ),
        actions.DECLINE.button(
            f"Decline, and throw the {same}", told(f"No {rank}", Move("decline"))
        ),
    ]
    declines = worth and worth[Move("decline")].chance > worth[Move("ascend")].chance
    row[-1 if declines else 0]["likeliest"] = True
    return [buttons("ascension", row, "choices")]


def rescue_moves(check: Check) -> list[Move]:
    """Boosts go one step, straight to the next tier, or to the maximum."""
    short = (check.next_tier or 0) - check.total
    steps = {by for by in (1, short, check.room) if 0 < by <= check.room}
    most = check.room if check.spendable is None else check.spendable // check.n.own_boost_cost
    moves = [Move("half")] if check.can_take_half else []
    moves += [Move("boost", by) for by in sorted(steps, reverse=True) if by <= most]
    if check.can_reroll:
        moves.append(Move("reroll"))
    if check.room:
        moves.append(Move("ally", 1))
    return moves


def _reaches(check: Check, move: Move) -> bool:
    return check.met_by(check.total + move.by) != check.met


def _boost_button(check: Check, move: Move, worth: Worth | None) -> Button:
    n, explodes = check.n, move.by == check.room
    gains = [_aim(check, check.total + move.by)] if _reaches(check, move) else []
    if explodes:
        gains.append("explode")
    what = " and ".join(gains) or f"+{move.by}"
    onward = "" if _reaches(check, move) else _prospect(check, worth) if explodes else ""
    short = "Not enough by itself" if worth and not gains else ""
    rise = chance_to_ascend(check) if explodes and risen(n, check.die) else 0
    hint = _hint(onward, short, f"{percent(rise)} to Ascend" if rise else "")
    if move.kind == "ally":
        label = f"An ally spends {n.ally_boost_cost} Arete: {what}"
        return actions.BOOST.button(label, hint, payer="ally")
    label = f"Spend {move.by * n.own_boost_cost} Arete: {what}"
    return actions.BOOST.button(label, hint, by=move.by)


def _rescue_button(check: Check, move: Move, worth: Worth | None) -> Button:
    if move.kind == "half":
        half = check.opening_die.half
        outcome = _aim(check, half) if check.tiers else str(half)
        return actions.TAKE_HALF.button(f"Take half: {outcome}", "Only if the action was planned")
    if move.kind == "reroll":
        techne = ready_reroll(check.n, check.character)
        uses = "Once a session" if check.character else "If you have it"
        spent = check._replace(roll=check.roll | {"rerolled": check.total})
        label = f"{techne.name if techne else ''}: roll again"
        return actions.SECOND_WIND.button(label, _hint(uses, _prospect(spent, worth)))
    return _boost_button(check, move, worth)


def best_moves(check: Check, worth: dict[Move, Worth]) -> list[Move]:
    """Returns the moves that are likeliest to pass, and among those the cheapest.

    Only the player knows whether the action was planned, so taking half does not hide the best of
    the rest. An ally's help, or a Techne that no sheet vouches for, is never counted on.
    """

    def counts(move: Move) -> bool:
        if move.kind == "boost":
            return _reaches(check, move) or move.by == check.room
        return move.kind == "reroll" and check.character is not None

    hopeful = [move for move in worth if worth[move].chance]
    best = max(filter(counts, hopeful), key=worth.__getitem__, default=None)
    return [move for move in hopeful if move.kind == "half"] + ([best] if best else [])


def _verdicts(check: Check) -> tuple[list[Button], list[Button]]:
    """Returns the verdicts to show, and those to fold away."""
    gain = f"{'Keep' if check.roll['earned'] else 'Gain'} {check.failure_pays} Arete"
    if check.status == "tier":
        passing = actions.PASS.button(f"Pass at DC {check.met}", "A basic success")
        failing = actions.FAIL.button(f"Fail at DC {check.next_tier}", f"{gain} for aiming high")
        return [passing | {"likeliest": True}, failing], []
    if check.status == "unjudged":
        return [actions.FAIL.button("It failed", gain)] if check.character else [], []
    if check.status != "fail":
        return [], []
    if check.roll["choice"]:
        label = f"Pass at DC {check.met} after all" if check.tiers else "It passed after all"
        return [], [actions.PASS.button(label, "The failure’s Arete goes back")]
    return [actions.ACCEPT.button(hint=gain)], []


def choices(scene: Scene, check: Check) -> list[Block]:
    if check.status == "ascension" and not check.roll["closed"]:
        return _ascension(scene, check)
    notable = [actions.AWARD.form(scene)] if check.status == "fail" and check.character else []
    if check.roll["closed"]:
        return [section("other-moves", "A notable failure?", notable)] if notable else []
    moves = rescue_moves(check)
    worth = worths(check, moves)
    best = best_moves(check, worth) if check.status == "fail" and not check.roll["choice"] else []
    shown, folded = _verdicts(check)
    leading = [_rescue_button(check, move, worth[move]) for move in best]
    if leading:
        leading[0]["primary"] = True
    folded += [_rescue_button(check, move, worth.get(move)) for move in moves if move not in best]
    blocks: list[Block] = []
    if leading or shown:
        blocks.append(buttons("choice", leading + shown, "choices"))
    rest = [*([buttons("other-moves", folded, "choices")] if folded else []), *notable]
    title = (
        "Boost anyway" if check.status == "pass" else "Other moves" if blocks else "Boost or reroll"
    )
    return [*blocks, section("other-moves", title, rest)] if rest else blocks
