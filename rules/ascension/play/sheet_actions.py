"""Changes to a character between checks."""

from collections.abc import Callable
from functools import partial

from rules.ascension.die import Die, claimed_sacrifice, marked, voluntary_sacrifice
from rules.ascension.fields import CLAIMED_MARK, other_reading
from rules.ascension.lore import published_techne
from rules.ascension.numbers import Numbers
from rules.ascension.play import sheet_fields as forms
from rules.ascension.play.character import (
    change_arete,
    constellation_name,
    dice_of,
    element_name,
    set_die,
    techne_of,
)
from rules.ascension.play.check_actions import leave_check
from rules.ascension.techne import Techne
from rules.core.blocks import Json
from rules.core.errors import RuleError
from rules.core.inputs import Values
from rules.core.play import Turn

Change = Callable[[Numbers, Turn, Json], None]

_STALE = "The sheet has changed since that button."


def _replace_die(n: Numbers, turn: Turn, element: str, die: Die, how: str) -> None:
    character, roll = turn.state["character"], turn.state["roll"]
    if roll and roll["element"] == element:
        leave_check(n, turn)
    turn.log(f"{element_name(element)} {how}: {dice_of(n, character)[element]} to {die}.")
    set_die(character, element, die)


def _index(turn: Turn, entries: list[object]) -> int:
    """The entry that a button was drawn for, if the list is still as it was then."""
    index = turn.action.get("index")
    if type(index) is not int or not 0 <= index < len(entries):
        raise RuleError(_STALE)
    if turn.action.get("of", len(entries)) != len(entries):
        raise RuleError(_STALE)
    return index


def _gain(n: Numbers, turn: Turn, character: Json) -> None:
    change_arete(turn, turn.read((forms.GAIN,))["gain"], "from the Dragon")


def _boost_ally(n: Numbers, turn: Turn, character: Json) -> None:
    by = turn.read((forms.GIFT,))["gift"]
    change_arete(turn, -by * n.ally_boost_cost, f"on +{by} for an ally")


def _custom_techne(values: Values) -> Techne:
    needed = [forms.TECHNE_NAME, *([forms.TECHNE_AMOUNT] * (values["effect"] == "reduction"))]
    for field in needed:
        if values[field.name] is None:
            raise field.error(f"is needed: give {field.allowed()}.")
    techne = Techne("", values["techne_name"], values["effect"], values["text"] or "")
    if techne.effect != "reduction":
        return techne
    trigger = techne.text.removeprefix("when ").removeprefix("When ").rstrip(".")
    return techne._replace(text=trigger, element=values["element"], amount=values["amount"])


def _buy(n: Numbers, turn: Turn, character: Json) -> None:
    values = turn.read(forms.techne_fields(n, character))
    key = "" if values["techne"] == forms.CUSTOM else values["techne"]
    techne = published_techne(n)[key] if key else _custom_techne(values)
    if any(owned.name == techne.name for owned in techne_of(n, character)):
        raise RuleError("You already have a Techne of that name.", field="techne")
    change_arete(turn, -values["price"], "on a Techne")
    character["techne"].append(
        {**dict(zip(Techne._fields[:6], techne, strict=False)), "used": False}
    )
    turn.log(f"Learned {techne.name}.")


def _mark_use(used: bool, n: Numbers, turn: Turn, character: Json) -> None:
    index = _index(turn, character["techne"])
    entry, techne = character["techne"][index], techne_of(n, character)[index]
    if not techne.once_a_session or entry["used"] == used:
        raise RuleError(f"{techne.name} has no use to {'spend' if used else 'restore'}.")
    entry["used"] = used
    turn.log(f"{'Used' if used else 'Restored'} {techne.name}.")


def _remove_techne(n: Numbers, turn: Turn, character: Json) -> None:
    removed = character["techne"].pop(_index(turn, character["techne"]))
    turn.log(f"Removed {removed['name']}.")


def _new_session(n: Numbers, turn: Turn, character: Json) -> None:
    leave_check(n, turn)
    for entry in character["techne"]:
        entry["used"] = False
    character["claim"] = None
    turn.log("New session: every Techne is ready.")


def _voluntary(n: Numbers, turn: Turn, character: Json) -> None:
    values = turn.read(forms.voluntary_fields(n, character))
    if not values:
        raise RuleError(f"A voluntary sacrifice needs a d{n.top}.")
    die = voluntary_sacrifice(n, dice_of(n, character)[values["element"]])
    _replace_die(n, turn, values["element"], die, "is sacrificed")
    change_arete(turn, values["payout"], "for a sacrifice")


def _claimed(n: Numbers, turn: Turn, character: Json) -> None:
    values = turn.read(forms.claimed_fields(n, character))
    if not values:
        raise RuleError(f"The Dragon can claim only a die above d{n.ranks[0]}.")
    element, sides, reading = values["element"], values["to"], values["claimed_mark"]
    before = dice_of(n, character)[element]
    if sides >= before.sides:
        raise forms.falls_to(n).error(f"must be a rank below d{before.sides}, not d{sides}.")
    after = claimed_sacrifice(n, before, sides, reading)
    other = claimed_sacrifice(n, before, sides, other_reading(CLAIMED_MARK, reading))
    _replace_die(n, turn, element, after, "is claimed by the Dragon")
    character["claim"] = {"element": element, "other_mark": other.unto}
    if other != after:
        turn.log(f"By the other reading it would be a {other}.")
    change_arete(turn, values["payout"], "for a sacrifice")


def _add_truth(n: Numbers, turn: Turn, character: Json) -> None:
    truth = turn.read((forms.NEW_TRUTH,))["truth"]
    if truth in character["truths"]:
        raise forms.NEW_TRUTH.error("is already on the sheet.")
    character["truths"].append(truth)
    turn.log(f"Spoke a truth: {truth}")


def _remove_truth(n: Numbers, turn: Turn, character: Json) -> None:
    turn.log(f"Removed a truth: {character['truths'].pop(_index(turn, character['truths']))}")


def _correct(n: Numbers, turn: Turn, character: Json) -> None:
    values = turn.read(forms.detail_fields(character))
    if values["constellation"] == "none":
        values["constellation"] = ""
    for key, value in values.items():
        if value != character[key]:
            show = constellation_name if key == "constellation" else str
            turn.log(f"{key.title()} set by hand: {show(character[key])} to {show(value)}.")
            character[key] = value


def _correct_dice(n: Numbers, turn: Turn, character: Json) -> None:
    for element, (size, mark) in forms.dice_fields(n, character).items():
        sides, unto = turn.read((size, mark)).values()
        before = dice_of(n, character)[element]
        # Raising a die past its old mark erases it, but a new mark must be able to hold.
        if 0 < unto < sides and unto != before.unto:
            raise mark.error(f"must be none, or d{sides} or higher, not d{unto}.")
        if marked(sides, unto) != before:
            _replace_die(n, turn, element, marked(sides, unto), "set by hand")


def _on_sheet(n: Numbers, change: Change, turn: Turn) -> None:
    character = turn.state["character"]
    if character is None:
        raise RuleError("That needs a character: create or choose one first.")
    if turn.action.get("arete_seen", character["arete"]) != character["arete"]:
        raise RuleError(_STALE)
    change(n, turn, character)
    roll = turn.state["roll"]
    # Once a failure's Arete is spent it cannot be given back, so the failure stands.
    if roll and character["arete"] < roll["earned"]:
        leave_check(n, turn)


def sheet_actions(n: Numbers) -> dict[str, Callable[[Turn], None]]:
    changes: dict[str, Change] = {
        "gain-arete": _gain,
        "boost-ally": _boost_ally,
        "buy-techne": _buy,
        "use-techne": partial(_mark_use, True),
        "restore-techne": partial(_mark_use, False),
        "remove-techne": _remove_techne,
        "new-session": _new_session,
        "voluntary-sacrifice": _voluntary,
        "claimed-sacrifice": _claimed,
        "add-truth": _add_truth,
        "remove-truth": _remove_truth,
        "correct": _correct,
        "correct-dice": _correct_dice,
    }
    return {name: partial(_on_sheet, n, change) for name, change in changes.items()}
