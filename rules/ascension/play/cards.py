"""The cards of this game: a check, Arete, a Techne, a claimed sacrifice and an ally's boost."""

from typing import Annotated, NotRequired, TypedDict

from rules.ascension.fields import HIGHEST_DC, MOST_TIERS, write_tiers
from rules.ascension.play import roll_actions, roll_moves, sheet_moves
from rules.ascension.play.character import dice_of, element_name
from rules.ascension.play.roll_form import own_fields
from rules.ascension.play.roll_view import result_card
from rules.ascension.play.state import GAME, Claimed, Offered, Scene, SheetDraft, Turn
from rules.core.blocks import Block, note
from rules.core.play.action import form
from rules.core.play.cards import APPLY, CardKind
from rules.core.play.controls import Forecast
from rules.core.play.state import LARGEST_AMOUNT, Words
from rules.core.shape import Within
from rules.core.wording import signed
from rules.core.work import Work


class CheckRequest(TypedDict):
    # The element and the DC may each be left to the player and the Dragon.
    element: Words
    dc: Annotated[list[Annotated[int, Within(1, HIGHEST_DC)]], Within(0, MOST_TIERS)]
    purpose: Words


def _asks(check: CheckRequest) -> str:
    dc = check["dc"] and f"DC {write_tiers(check['dc'])}"
    terms = ", ".join(filter(None, (element_name(check["element"]), dc or "", check["purpose"])))
    return f"The Dragon asks: {terms.rstrip('.') or 'a check'}."


def _in_brief(check: CheckRequest) -> str:
    dc = f"DC {write_tiers(check['dc'])}" if check["dc"] else "check"
    return f"{element_name(check['element'])} {dc}".strip()


def _on_its_terms(turn: Turn, check: CheckRequest) -> Turn:
    terms = {"dc": write_tiers(check["dc"]), "purpose": check["purpose"]}
    turn.inputs = {
        **turn.inputs,
        **terms,
        **({"element": check["element"]} if check["element"] else {}),
    }
    return turn


def _forecast(turn: Turn, check: CheckRequest) -> Work[Forecast]:
    return roll_actions.forecast(_on_its_terms(turn, check))


def _pick_up(scene: Scene, check: CheckRequest) -> list[Block]:
    hero, element = scene.character, check["element"]
    if hero and element and element not in dice_of(scene.n, hero):
        return [note(f"{hero['name']} has no {element_name(element)} die.", tone="warning")]
    row = roll_actions.die_buttons(scene, lambda **inputs: {"type": APPLY, **inputs}, element)
    for odds in (button["odds"] for button in row if "odds" in button):
        odds["inputs"]["dc"] = write_tiers(check["dc"])
    whose = (
        f"{hero['name']}, tap your die to roll."
        if hero
        else (
            "Tap the die that you roll. No character is chosen here: if yours is in another "
            "browser, paste this card into Moonrise there."
        )
    )
    roller = form(scene, APPLY, own_fields(scene), row, look="dice")
    return [note(whose), roller | {"forecast": APPLY, "rolls": True, "beside": ["starlight_dc"]}]


def _its_result(turn: Turn, check: CheckRequest) -> list[Block]:
    tag = turn.state["roll_tag"]
    return result_card(turn) if tag and tag.get("card") == turn.opened_card else []


CHECK = CardKind(
    GAME,
    "check",
    CheckRequest,
    line=_asks,
    brief=_in_brief,
    shows_roll=True,
    label="Roll",
    apply=lambda turn, check: roll_actions.roll(_on_its_terms(turn, check)),
    needs_character=False,
    offer=_pick_up,
    inputs=lambda scene: (*roll_actions.die_names(scene), *(f.name for f in own_fields(scene))),
    forecast=_forecast,
    beside=_its_result,
)


class Arete(TypedDict):
    change: Annotated[int, Within(-LARGEST_AMOUNT, LARGEST_AMOUNT)]
    reason: Words
    # A card with neither `everyone` nor a character's name is for whoever opens it.
    everyone: NotRequired[bool]


def _arete_line(arete: Arete) -> str:
    verb, why = "gives" if arete["change"] > 0 else "takes", arete["reason"].rstrip(".")
    amount = f"{abs(arete['change'])} Arete" + (" each" if arete.get("everyone") else "")
    return f"The Dragon {verb} {amount}{why and f': {why}'}."


def _given_to(turn: Turn, arete: Arete) -> list[SheetDraft]:
    here = [draft for draft, _ in turn.played_here()]
    return [draft for draft in here if arete.get("everyone") or draft is turn.own]


def _arete(turn: Turn, arete: Arete) -> None:
    sheet_moves.change_arete(turn, arete["change"], "at the Dragon’s word")


ARETE = CardKind(
    GAME,
    "arete",
    Arete,
    line=_arete_line,
    brief=lambda arete: f"{signed(arete['change'])} Arete",
    label="Put it on the sheet",
    apply=_arete,
    concerns=_given_to,
)
TECHNE = CardKind(
    GAME,
    "techne",
    Offered,
    line=lambda row: f"The Dragon offers the Techne {row['name']}, for {row['price'] or 0} Arete.",
    brief=lambda row: row["name"],
    label="Buy it",
    apply=sheet_moves.learn,
)
CLAIM = CardKind(
    GAME,
    "claim",
    Claimed,
    line=lambda claim: (
        f"The Dragon claims your {element_name(claim['element'])} die: it falls to d{claim['to']}, "
        f"for {claim['payout']} Arete."
    ),
    brief=lambda claim: f"{element_name(claim['element'])} to d{claim['to']}",
    label="Make the sacrifice",
    apply=sheet_moves.be_claimed,
)


class Boost(TypedDict):
    by: Annotated[int, Within(1, LARGEST_AMOUNT)]
    giver: Words


def _be_boosted(turn: Turn, boost: Boost) -> None:
    room = roll_moves.open_check(turn).room
    if 0 < room < boost["by"]:
        turn.refuse(f"Only +{room} of the +{boost['by']} fits on this throw.", "Take what fits")
    roll_moves.boost(turn, min(boost["by"], room), "ally")


BOOST = CardKind(
    GAME,
    "boost",
    Boost,
    line=lambda boost: f"{boost['giver']} boosts an ally’s check by +{boost['by']}.",
    label="Add it to my check",
    apply=_be_boosted,
    shows_roll=True,
    beside=lambda scene, boost: result_card(scene),
)
CARDS = (CHECK, ARETE, TECHNE, CLAIM, BOOST)
