"""Changes to a character that need no dice."""

from rules.ascension.die import Die, claimed_sacrifice, voluntary_sacrifice
from rules.ascension.fields import CLAIMED_MARK
from rules.ascension.play.character import (
    check_offered,
    dice_of,
    element_name,
    known_techne,
    techne_of,
)
from rules.ascension.play.roll import check_in
from rules.ascension.play.state import DRAGON_ALLOWS, Claimed, Hero, Offered, Owned, Turn, stored
from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.core.inputs import fold


def change_arete(turn: Turn, change: int, reason: str, *, of_roll: bool = False) -> None:
    hero = turn.need_character()
    before = hero["arete"]
    if before + change < 0:
        turn.refuse(f"That takes {-change} Arete, and {hero['name']} has {before}.", DRAGON_ALLOWS)
    if change:
        hero["arete"] = max(before + change, 0)
        turn.log(f"Arete {before} → {hero['arete']}, {reason}.", of_roll=of_roll)


def set_die(hero: Hero, element: str, die: Die) -> None:
    hero["dice"][element] = stored(die)
    if hero["claim"] and hero["claim"]["element"] == element:
        hero["claim"] = None


def replace_die(turn: Turn, element: str, die: Die, how: str) -> None:
    hero = turn.need_character()
    turn.log(f"{element_name(element)} {dice_of(turn.n, hero)[element]} → {die}: {how}.")
    set_die(hero, element, die)


def leave_check(turn: Turn) -> None:
    """End the check in hand. One that still waits for a choice is dropped only on purpose."""
    check = check_in(turn)
    if check and not check.roll["closed"]:
        if check.status in ("ascension", "tier"):
            choice = "which tier to take" if check.status == "tier" else "whether to Ascend"
            turn.refuse(f"The last check still waits for you to choose {choice}.", "Abandon it")
        check.roll["closed"] = True


def tidy(turn: Turn) -> None:
    """A check cannot go on once its die has changed, or its failure's Arete has been spent."""
    check, hero = check_in(turn), turn.character
    if check and hero and not check.roll["closed"]:
        die = dice_of(turn.n, hero).get(check.roll["element"])
        if die != check.die or hero["arete"] < check.roll["earned"]:
            leave_check(turn)


def learn(turn: Turn, offered: Offered) -> None:
    check_offered(turn.n, offered)
    hero, techne = turn.need_character(), techne_of(turn.n, offered)
    if any(fold(each.name) == fold(techne.name) for each in known_techne(turn.n, hero)):
        raise RuleError(f"You already have a Techne called {techne.name}.", field="techne")
    change_arete(turn, -(offered["price"] or 0), f"for {techne.name}")
    hero["techne"].append(
        Owned(
            id=new_id(),
            name=techne.name,
            published=offered["published"],
            effect=techne.effect,
            text=techne.text,
            element=techne.element,
            amount=techne.amount,
            used=False,
        )
    )
    turn.log(f"New Techne: {techne.name}. {techne.summary}".strip())


def mark_use(turn: Turn, entry: Owned, *, used: bool) -> None:
    techne = techne_of(turn.n, entry)
    if not techne.once_a_session or entry["used"] == used:
        raise RuleError(f"{techne.name} has no use to {'spend' if used else 'restore'}.")
    entry["used"] = used
    turn.log(f"{'Used' if used else 'Restored'} {techne.name}.")


def new_session(turn: Turn) -> None:
    hero = turn.need_character()
    leave_check(turn)
    for entry in hero["techne"]:
        entry["used"] = False
    hero["claim"] = None
    turn.log("New session: every Techne is ready.")


def sacrifice(turn: Turn, element: str, payout: int) -> None:
    die = dice_of(turn.n, turn.need_character())[element]
    replace_die(turn, element, voluntary_sacrifice(turn.n, die), "sacrificed")
    change_arete(turn, payout, "for a sacrifice")


def be_claimed(turn: Turn, claim: Claimed) -> None:
    hero = turn.need_character()
    element, sides, reading = claim["element"], claim["to"], claim["reading"]
    before = dice_of(turn.n, hero).get(element)
    if sides not in turn.n.ranks:
        raise RuleError(f"This game has no d{sides} for a die to fall to.", field="to")
    if before is None or sides >= before.sides:
        held = f"is a d{before.sides}" if before else "is not on this sheet"
        raise RuleError(
            f"The {element_name(element)} die {held}, so it cannot fall to d{sides}.", field="to"
        )
    after = claimed_sacrifice(turn.n, before, sides, reading)
    other = claimed_sacrifice(turn.n, before, sides, "former" if reading == "below" else "below")
    replace_die(turn, element, after, "claimed by the Dragon")
    hero["claim"] = {"element": element, "other_mark": other.unto}
    if other != after and not turn.settled(CLAIMED_MARK):
        turn.log(f"By the other reading it would be a {other}.")
    change_arete(turn, claim["payout"], "for a sacrifice")
