"""The roller: its form, and the card of the check in hand."""

from rules.ascension.fields import STARLIGHT_ON
from rules.ascension.play import line
from rules.ascension.play.character import colour_of
from rules.ascension.play.choices import choices
from rules.ascension.play.roll import Check, check_in
from rules.ascension.play.roll_actions import ROLL, die_buttons
from rules.ascension.play.roll_form import PURPOSE, STARLIGHT_DC
from rules.ascension.play.state import Scene, Throw, shown_face
from rules.core.blocks import Block, DrawnDie, Form, dice, die, headline, note, result


def roll_form(scene: Scene) -> Form:
    form = ROLL.roll_form(scene, die_buttons(scene, ROLL.sending), look="dice")
    return form | {"beside": [PURPOSE.name, STARLIGHT_DC.name, "element"]}


def _headline(check: Check) -> Block:
    verdict, purpose = line.verdict(check), check.roll["purpose"]
    sums = "" if line.arithmetic(check) == str(check.total) else line.arithmetic(check)
    return headline(
        f"{check.total}: {verdict}" if verdict else str(check.total),
        f"{line.heading(check, how=False)} {line.against(check)}".strip(),
        detail=" · ".join(filter(None, (purpose, sums))),
        tone="pass" if check.status == "pass" else "fail" if check.status == "fail" else "",
    )


def _faces(check: Check, throw: Throw) -> list[DrawnDie]:
    colour, sides = colour_of(check.roll["element"]), throw["sides"]
    boost, at_maximum = throw["own"] + throw["ally"], shown_face(throw) == sides
    drawn = [die(sides, face, colour=colour, dropped=True) for face in throw["faces"]]
    drawn[throw["faces"].index(max(throw["faces"]))] = die(
        sides,
        max(throw["faces"]),
        colour=colour,
        badge=f"+{boost}" if boost else "",
        caption="explodes" if at_maximum else "",
        dropped=bool(check.roll["half"]),
        burst=at_maximum,
    )
    return drawn


def _events(check: Check) -> list[Block]:
    """Tells what has become of the die, which the whole table wants to hear."""
    ascension = check.roll["ascension"]
    if ascension == "taken":
        return [note(f"It has Ascended: the die is now a {check.die}.", "ascending", tone="event")]
    if ascension == "sacrificed":
        paid = f"You gained {check.roll['payout']} Arete for it." if "payout" in check.roll else ""
        owed = "The Dragon sets the payout, and agrees your truth."
        text = f"The die is now a {check.die}. {paid or owed}"
        return [note(text, "redacted-sacrifice", tone="event")]
    return []


def _notes(check: Check) -> list[Block]:
    roll, notes = check.roll, list[Block]()
    if roll["starlight"] == "every" and len(roll["throws"]) > 1:
        text = "This table puts Starlight’s extra dice on every throw."
        notes.append(note(text, STARLIGHT_ON.ruling, tone="switch"))
    if roll["starlight"] == "stakes" and check.status == "pass":
        notes.append(note("Starlight raises the stakes: ask the Dragon what you win.", "starlight"))
    if roll["reduction"] and not roll["dc"]:
        notes.append(note(f"Tell the Dragon: the DC is {roll['reduction']} lower.", "lowered-dcs"))
    if roll["earned"]:
        why = " for failing" if "payout" in roll else ""
        terms = "" if roll["closed"] else " It cannot boost this check, and goes back if you pass."
        notes.append(note(f"You gained {roll['earned']} Arete{why}.{terms}", "failure-arete"))
    elif check.status == "fail" and not check.character and (roll["closed"] or roll["choice"]):
        notes.append(note(f"Gain {check.failure_pays} Arete.", "gaining-arete"))
    return notes


def outcome(scene: Scene) -> list[Block]:
    """Draws the top of the result: its headline and its dice."""
    check = check_in(scene)
    if check is None:
        return []
    thrown = [face for throw in check.roll["throws"] for face in _faces(check, throw)]
    return [_headline(check), dice(thrown)] if thrown else [_headline(check)]


def result_card(scene: Scene) -> list[Block]:
    check = check_in(scene)
    if check is None:
        return []
    blocks = [*outcome(scene), *_events(check), *choices(scene, check), *_notes(check)]
    return [result(blocks, line.chat_line(check))]
