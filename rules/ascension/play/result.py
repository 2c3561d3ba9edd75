"""The result card: the outcome, the dice, and what can still be done."""

from rules.ascension.die import risen
from rules.ascension.fields import STARLIGHT_ON
from rules.ascension.lore import ELEMENTS
from rules.ascension.play import line, moves
from rules.ascension.play.check import Check, shown_face
from rules.ascension.play.check_actions import AWARD, PAYOUT, TRUTH
from rules.core import chat
from rules.core.blocks import Block, Json, dice, die, headline, note, result, section
from rules.core.play.controls import form


def _headline(check: Check) -> Block:
    verdict = line.verdict(check)
    return headline(
        f"{check.total}: {verdict}" if verdict else str(check.total),
        f"{line.heading(check)} {line.against(check)}".strip(),
        detail="" if line.arithmetic(check) == str(check.total) else line.arithmetic(check),
        tone="pass" if check.status == "pass" else "fail" if check.status == "fail" else "",
    )


def _faces(check: Check, throw: Json) -> list[Json]:
    colour = check.roll["element"] if check.roll["element"] in ELEMENTS else ""
    sides, kept = throw["sides"], throw["faces"].index(max(throw["faces"]))
    boost = throw["own"] + throw["ally"]
    drawn = [die(sides, face, colour=colour, dropped=True) for face in throw["faces"]]
    drawn[kept] = die(
        sides,
        throw["faces"][kept],
        colour=colour,
        badge=f"+{boost}" if boost else "",
        caption="maximum" if shown_face(throw) == sides else "",
        dropped=bool(check.roll["half"]),
    )
    return drawn


def thrown_dice(check: Check, title: str = "") -> Block:
    return dice((face for throw in check.roll["throws"] for face in _faces(check, throw)), title)


def _notes(check: Check) -> list[Block]:
    roll, notes = check.roll, []
    if roll["ascension"] == "taken":
        notes.append(note(f"The die has Ascended: it is now a {check.die}.", "ascending"))
    if roll["ascension"] == "sacrificed":
        text = f"The die is now a {check.die}. The Dragon sets the payout, and agrees your truth."
        notes.append(note(text, "redacted-sacrifice"))
    if roll["starlight"] == "every" and len(roll["throws"]) > 1:
        text = "This table puts Starlight’s extra dice on every throw."
        notes.append(note(text, STARLIGHT_ON.ruling, tone="switch"))
    if roll["starlight"] == "stakes" and check.status == "pass":
        notes.append(note("Starlight raises the stakes: ask the Dragon what you win.", "starlight"))
    if roll["reduction"] and not roll["dc"]:
        notes.append(note(f"Tell the Dragon: the DC is {roll['reduction']} lower.", "lowered-dcs"))
    if roll["earned"]:
        terms = "" if roll["closed"] else " It cannot boost this check, and a rescue takes it back."
        notes.append(note(f"You gained {roll['earned']} Arete.{terms}", "failure-arete"))
    elif check.status == "fail" and not check.character:
        arete = check.n.failure_arete if check.met is None else check.n.aim_high_arete
        notes.append(note(f"If the failure stands, gain {arete} Arete.", "gaining-arete"))
    return notes


def _choices(check: Check) -> list[Block]:
    if check.roll["closed"]:
        return []
    if check.status == "ascension":
        forms = [form("ascension", buttons=moves.ascension_moves(check))]
        if risen(check.n, check.die) is None:
            asks = (PAYOUT, TRUTH) if check.character else ()
            forms.append(form("redacted-sacrifice", asks, [moves.sacrifice_move(check)]))
        return forms
    groups = {
        "verdict": moves.verdict_moves(check),
        "rescue": moves.boost_moves(check) + moves.rescue_moves(check),
    }
    forms = [form(name, buttons=buttons) for name, buttons in groups.items() if buttons]
    if check.status == "pass" and forms:
        return [section("boost", "Boost anyway", forms)]
    if check.status == "fail" and check.character:
        award = form("award", (AWARD,), [moves.move(check, "Gain it", "award")])
        forms.append(section("notable", "A notable failure?", [award]))
    return forms


def result_card(check: Check) -> Block:
    thrown = [thrown_dice(check)] if check.roll["throws"] else []
    parts = [_headline(check), *thrown, *_choices(check), *_notes(check)]
    return result(parts, chat=line.line(check, chat.plain))
