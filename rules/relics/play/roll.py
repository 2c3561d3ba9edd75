"""Rolling a Growth test, and telling what came of it."""

from rules.core.blocks import Json
from rules.core.play import Turn
from rules.core.wording import listed
from rules.relics.fields import SWITCHES, reading_of
from rules.relics.growth import modifiers_for, ranked
from rules.relics.numbers import Numbers
from rules.relics.phrases import success_count
from rules.relics.placement import place_bonuses
from rules.relics.play.attempt import Attempt, objections, read_attempt
from rules.relics.play.outcome import settle


def total_of(rolled: Json) -> int:
    return sum(die["successes"] for die in rolled["dice"])


def has_passed(rolled: Json) -> bool:
    return bool(total_of(rolled) >= rolled["needed"])


def readings_used(rolled: Json) -> dict[str, str]:
    """Each switch that was not at its default, as a clause, by the id of its ruling."""
    return {
        switch.ruling: reading_of(switch, option.value)
        for switch in SWITCHES
        for option in switch.options
        if rolled["switches"].get(switch.name) == option.value
    }


def roll_line(rolled: Json) -> str:
    """The whole roll on one line, for the log and for chat."""
    dice = ", ".join("+".join(map(str, (die["face"], *die["bonuses"]))) for die in rolled["dice"])
    asides = [*(["real dice"] if rolled["real"] else []), *readings_used(rolled).values()]
    aside = f" ({'; '.join(asides)})" if asides else ""
    verdict = "pass" if has_passed(rolled) else "fail"
    count = f"{success_count(total_of(rolled))} vs {rolled['needed']}"
    return " ".join([f"{rolled['title']}{aside}: {dice} = {count}, {verdict}.", *rolled["effects"]])


def _modifiers_in_words(n: Numbers, attempt: Attempt) -> str:
    agonies = [agony for agony in attempt.agonies if agony]
    if attempt.readings.agony_as == "points":
        gives = f"{n.ranks[0]} for each point"
    else:
        gives = listed(modifier for agony in agonies for modifier in ranked(n, agony))
    parts = [f"Agony {listed(agonies)}: {gives}"] if agonies else []
    parts += [f"Extra modifier: {extra}" for extra in ranked(n, attempt.values["extra_rank"])]
    return ". ".join(parts)


def roll(n: Numbers, turn: Turn) -> None:
    character = turn.state["character"]
    attempt = read_attempt(n, turn)
    if reasons := objections(n, character, attempt):
        turn.refuse(" ".join(reasons))
    values, readings = attempt.values, attempt.readings
    faces = turn.dice.throw(sum(attempt.stakes) + values["extra_dice"], n.sides)
    modifiers = modifiers_for(n, len(faces), attempt.agonies, readings, values["extra_rank"])
    placed = place_bonuses(n, faces, modifiers, readings.stacks)
    passed = sum(die.successes for die in placed) >= attempt.needed
    form = dict(attempt.form)
    if passed:
        form["goal"] = attempt.offer.goal.id
        form.pop("name", None)
    turn.state["roll"] = {
        "title": attempt.offer.title,
        "needed": attempt.needed,
        "sides": n.sides,
        "dice": [{**die._asdict(), "bonuses": list(die.bonuses)} for die in placed],
        "modifiers": _modifiers_in_words(n, attempt),
        "effects": settle(n, character, attempt, passed),
        "real": turn.dice.real,
        "switches": {s.name: values[s.name] for s in SWITCHES if values[s.name] != s.default},
        "form": form,
    }
    turn.log(roll_line(turn.state["roll"]), "roll")
