"""A check in words, for the result card, the log and the table's chat."""

from collections.abc import Callable

from rules.ascension.die import risen
from rules.ascension.fields import write_tiers
from rules.ascension.play.character import element_name
from rules.ascension.play.roll import Check
from rules.ascension.play.state import Starlight, Throw, shown_face
from rules.core import chat

_STARLIGHT: dict[Starlight, str] = {
    "first": "Starlight",
    "every": "Starlight on every throw",
    "dc": "Starlight: lower DC",
    "stakes": "Starlight: higher stakes",
}

Escape = Callable[[str], str]


def _throw(check: Check, throw: Throw) -> str:
    text = str(max(throw["faces"]))
    if len(throw["faces"]) > 1:
        text += f" (best of {', '.join(map(str, throw['faces']))})"
    if boosts := throw["own"]:
        first_try = check.roll["first_try"]["throws"] if "first_try" in check.roll else []
        in_all = sum(each["own"] for each in (*first_try, *check.roll["throws"]))
        cost = boosts * check.roll["spent"] // in_all
        text += f" + {boosts} Arete" if cost == boosts else f" + {boosts} (for {cost} Arete)"
    if throw["ally"]:
        text += f" + {throw['ally']} from an ally"
    return text + ("!" if shown_face(throw) == throw["sides"] else "")


def _first_try(check: Check, escape: Escape) -> str:
    """Every face stays on record, though a reroll replaced it."""
    total, first = str(check.roll["rerolled"]), check.roll.get("first_try")
    if first is None:
        return f"rerolled after {total}"
    thrown = " + ".join(_throw(check, each) for each in first["throws"])
    return f"{escape(first['techne'])} after {thrown if thrown == total else f'{thrown} = {total}'}"


def heading(check: Check, escape: Escape = str, *, how: bool = True) -> str:
    """Words the die and the terms. `escape` is applied to anything that a player may have typed."""
    roll, die = check.roll, check.opening_die
    throws = roll["throws"]
    # An Ascension may since have erased the mark, or a sacrifice made one.
    plain_count = check.n.starlight_dice if check.extra_dice else 1
    redacted = len(throws[0]["faces"]) > plain_count if throws else die.redacted
    terms = [escape(name) for name in roll["techne"]]
    terms += [_STARLIGHT[roll["starlight"]]] if roll["starlight"] else []
    terms += [] if roll["rerolled"] is None else [_first_try(check, escape)]
    terms += ["real dice"] if roll["real"] and how else []
    words = (
        escape(element_name(roll["element"])),
        f"d{die.sides}",
        "[redacted]" if redacted else "",
        f"({', '.join(terms)})" if terms else "",
    )
    return " ".join(filter(None, words))


def arithmetic(check: Check) -> str:
    thrown = " + ".join(_throw(check, each) for each in check.roll["throws"])
    if check.roll["half"]:
        return f"{thrown}{', then ' if thrown else ''}takes half = {check.total}"
    return thrown if thrown == str(check.total) else f"{thrown} = {check.total}"


def against(check: Check) -> str:
    if not check.tiers:
        return ""
    lowered = f" ({write_tiers(check.roll['dc'])} lowered by {check.roll['reduction']})"
    return f"vs DC {write_tiers(check.tiers)}{lowered if check.roll['reduction'] else ''}"


def verdict(check: Check) -> str:
    status = check.status
    if check.roll["closed"] and status in ("ascension", "tier"):
        return "left unfinished"
    if status == "ascension":
        return "may Ascend" if risen(check.n, check.die) else "may make the [redacted] Sacrifice"
    if status == "tier":
        return f"pass at {check.met} or fail at {check.next_tier}"
    if status == "unjudged" or (status == "pass" and not check.tiers):
        return ""
    if len(check.tiers) < 2 or check.met is None:
        return status
    return f"pass at {check.met}" if status == "pass" else f"fail at {check.next_tier} by choice"


def fate_of_die(check: Check) -> str:
    return {
        "taken": f"Ascends to d{check.die.sides}",
        "declined": "declines to Ascend",
        "sacrificed": f"makes the [redacted] Sacrifice, now {check.die}",
    }.get(check.roll["ascension"], "")


def line(check: Check, escape: Escape = str) -> str:
    """Words a check as in “Blue d6: 6! + 3 + 1 Arete = 10 vs DC 8, pass”, after what it was for."""
    total = f"{arithmetic(check)} {against(check)}".strip()
    outcome = ", ".join(filter(None, (total, verdict(check), fate_of_die(check))))
    purpose = check.roll["purpose"] and f"{escape(check.roll['purpose'])} · "
    return f"{purpose}{heading(check, escape)}: {outcome}"


def chat_line(check: Check) -> str:
    """Tells who rolled, what for, the dice, and what it cost or earned."""
    who = f"{chat.plain(check.character['name'])} · " if check.character else ""
    spent, earned = check.roll["spent"], check.roll["earned"]
    if check.character is None and check.status == "fail":
        earned = check.failure_pays
    amounts = (("Spent", spent), ("Earned", earned + check.roll.get("payout", 0)))
    tally = [f"{verb} {amount} Arete." for verb, amount in amounts if amount]
    return f"{who}{line(check, chat.plain)}" + (f". {' '.join(tally)}" if tally else "")
