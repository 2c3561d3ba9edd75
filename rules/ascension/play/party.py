"""The Dragon's board: everyone's dice and chances, and cards to send to one player or to all."""

from fractions import Fraction
from functools import lru_cache, partial

from rules.ascension.die import Die
from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import Terms, pass_chance
from rules.ascension.play import cards, techne_form
from rules.ascension.play.character import dice_of, drawn, element_name, techne_of
from rules.ascension.play.roll_form import DC, NO_ELEMENT, PURPOSE, element_field
from rules.ascension.play.sheet_actions import claim_fields, read_claim
from rules.ascension.play.state import Action, Hero, Scene, SheetDraft, Turn
from rules.core.blocks import Block, Button, Inputs, Json, facts, note, section
from rules.core.errors import RuleError
from rules.core.inputs import Number, Text, Toggle
from rules.core.play.controls import buttons
from rules.core.play.party import PLAYER, RowParts, chosen_player, hand_out
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.wording import percent
from rules.core.work import finish

_ASKED = element_field("Their pick")
_TERMS = (DC, _ASKED, PURPOSE)
_MOTES = Number("motes", "Arete", "1", low=1, high=LARGEST_AMOUNT)
_REASON = Text("reason", "What for", "")
_COST = Toggle("cost", "It is a cost")


def _everyone(turn: Turn) -> list[SheetDraft]:
    return [draft for draft, _ in turn.characters()]


def _for_player(turn: Turn) -> Turn:
    """Turns the scene to the chosen player's sheet, so that forms offer what that sheet has."""
    player = chosen_player(turn)
    return turn.for_sheet(player) if player else turn


def _set_terms(turn: Turn) -> None:
    turn.keep(*(field for field in _TERMS if field.name in turn.inputs))


def _ask(turn: Turn) -> None:
    turn.inputs = {**turn.last_inputs(_TERMS), **turn.inputs}
    element = "" if turn.read(_ASKED) == NO_ELEMENT else turn.read(_ASKED)
    dc = list(turn.read_optional(DC) or ())
    check = cards.CheckRequest(element=element, dc=dc, purpose=turn.read(PURPOSE))
    hand_out(turn, cards.CHECK, check, _everyone(turn))
    turn.keep(DC)
    turn.state["last_inputs"].pop(PURPOSE.name, None)


def _send_arete(turn: Turn) -> None:
    change = -turn.read(_MOTES) if turn.read(_COST) else turn.read(_MOTES)
    arete = cards.Arete(change=change, reason=turn.read(_REASON))
    if turn.characters() and not chosen_player(turn):
        arete["everyone"] = True
    hand_out(turn, cards.ARETE, arete, _everyone(turn), at_once=True)


def _send_techne(turn: Turn) -> None:
    # An offer to all is waited for from nobody, since any of them may turn it down.
    hand_out(turn, cards.TECHNE, techne_form.read_sale(_for_player(turn)))


def _send_claim(turn: Turn) -> None:
    theirs = _for_player(turn)
    claim = read_claim(theirs)
    die = theirs.character and dice_of(turn.n, theirs.character)[claim["element"]]
    if die and (to := claim["to"]) >= die.sides:
        raise RuleError(f"That die is a d{die.sides}, so it cannot fall to d{to}.", field="to")
    hand_out(turn, cards.CLAIM, claim, at_once=True)


_SET = Action("set-check", "Set the next check’s terms", _set_terms, fields=_TERMS)
_sending = partial(Action, copies=True, carries=(PLAYER,))
_CHECK = _sending("send-check", "Ask everyone", _ask, fields=_TERMS)
_ARETE = _sending(
    "send-arete", "Give it", _send_arete, fields=(_MOTES, _REASON), carries=(PLAYER, _COST.name)
)
_TECHNE = _sending("send-techne", "Offer it", _send_techne, fields=techne_form.sale_fields)
_CLAIM = _sending("send-claim", "Claim it", _send_claim, fields=claim_fields)
ACTIONS = (_SET, _CHECK, _ARETE, _TECHNE, _CLAIM)


@lru_cache(maxsize=256)
def _chance(n: Numbers, die: Die, dc: int) -> Fraction:
    return finish(pass_chance(n, Terms(die, dc)))


def _lowest_tier(scene: Scene) -> int:
    text = scene.last_inputs([DC]).get(DC.name)
    return DC.convert(text)[0] if text else 0


def _gifts(scene: Scene) -> list[Block]:
    """Draws the gifts of Arete, a Techne and a claim, for the character in use or anybody."""
    player: Json = {PLAYER: scene.own.id} if scene.character else {}

    def folded(title: str, action: Action, *more: Button, values: Inputs | None = None) -> Block:
        name = f"{action.id}-{scene.own.id}" if scene.character else action.id
        row = [action.button(**player), *more]
        if action is not _TECHNE and scene.character and not scene.own.shared:
            # A sheet that is played here takes it at once, so there is no card to copy.
            row = [button | {"copies": False} for button in row]
        return section(name, title, [action.form(scene, row, values=values, name=name)])

    blocks = [
        folded("Give or charge Arete", _ARETE, _ARETE.button("Charge it", cost=True, **player)),
        folded("Offer a Techne", _TECHNE, values=techne_form.sale_values(scene)),
    ]
    if claim_fields(scene):
        blocks.append(folded("Claim a die", _CLAIM))
    return blocks


# A truth is between a player and the Dragon, and the last element may be a private roll's.
PUBLIC = ("dice", "arete", "techne")


def on_board(hero: Hero) -> Hero:
    return hero | {"techne": [each | {"text": ""} for each in hero["techne"]]}


def row(scene: Scene, draft: SheetDraft, hero: Hero) -> RowParts:
    n, dc, shown, asks = scene.n, _lowest_tier(scene), [], []
    for key, die in dice_of(n, hero).items():
        chance = percent(_chance(n, die, dc)) if dc else ""
        shown.append(drawn(key, die, chance) | {"badge": element_name(key)})
        if key in ELEMENTS:
            asks.append(_CHECK.button(element_name(key), player=draft.id, element=key))
    asks.append(_CHECK.button("Their pick", player=draft.id, element=NO_ELEMENT))
    known = [(techne_of(n, each).name, each["used"]) for each in hero["techne"]]
    techne = ", ".join(f"{name} (used)" if used else name for name, used in known)
    blocks: list[Block] = [
        note(f"Ask {scene.label(draft)} to roll:"),
        buttons(f"ask-{draft.id}", asks),
        *_gifts(scene.for_sheet(draft)),
        facts(("Techne", techne or "None")),
    ]
    return RowParts(f"Arete {hero['arete']}", blocks, dice=shown)


def above(scene: Scene) -> list[Block]:
    check = _CHECK.form(scene, [_CHECK.button(primary=True)], values=scene.last_inputs(_TERMS))
    return [check | {"live": _SET.sending(), "look": "compact"}]


def below(scene: Scene) -> list[Block]:
    dc, blocks = _lowest_tier(scene), list[Block]()
    if dc and scene.characters():
        blocks.append(note(f"Each chance is to reach DC {dc}, before Arete, Techne and Starlight."))
    title = "For everyone" if scene.characters() else "Other cards"
    return [*blocks, section("everyone", title, _gifts(scene), summary="Arete, Techne, a claim")]
