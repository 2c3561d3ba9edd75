"""A roll in words, for its card, the log and the table's chat."""

from rules.core.wording import listed
from rules.relics.fields import SWITCHES
from rules.relics.growth import ranked
from rules.relics.numbers import Numbers
from rules.relics.play.roll import Attempt, has_passed, total_of
from rules.relics.play.state import Roll
from rules.relics.text.phrases import success_count


def readings_used(roll: Roll) -> dict[str, str]:
    """Each switch that was not at its default, as a clause, by the id of its ruling."""
    return {
        switch.ruling: option.hint
        for switch in SWITCHES
        for option in switch.options
        if roll["switches"].get(switch.name) == option.value
    }


def modifiers_in_words(n: Numbers, attempt: Attempt) -> str:
    agonies = [agony for agony in attempt.agonies if agony]
    if attempt.readings.agony_as == "points":
        gives = f"{n.ranks[0]} for each point"
    else:
        gives = listed(modifier for agony in agonies for modifier in ranked(n, agony))
    parts = [f"Agony {listed(agonies)}: {gives}"] if agonies else []
    parts += [f"Extra modifier: {extra}" for extra in ranked(n, attempt.extra_rank)]
    return ". ".join(parts)


def line(roll: Roll) -> str:
    dice = ", ".join("+".join(map(str, (die["face"], *die["bonuses"]))) for die in roll["dice"])
    asides = [*(["real dice"] if roll["real"] else []), *readings_used(roll).values()]
    aside = f" ({'; '.join(asides)})" if asides else ""
    verdict = "pass" if has_passed(roll) else "fail"
    count = f"{success_count(total_of(roll))} vs {roll['needed']}"
    return " ".join([f"{roll['title']}{aside}: {dice} = {count}, {verdict}.", *roll["effects"]])
