"""The Dragon's desk: each character in brief, everyone's chances, and cards to send."""

from fractions import Fraction

from rules.ascension import fields
from rules.ascension.die import Die
from rules.ascension.fields import CLAIMED_MARK, LARGEST_AMOUNT
from rules.ascension.lore import ELEMENTS
from rules.ascension.odds.best_play import Terms, pass_chance
from rules.ascension.play import cards, techne_form
from rules.ascension.play.character import dice_of, drawn, element_name, techne_of
from rules.ascension.play.roll_form import DC, NO_ELEMENT, PURPOSE, element_field
from rules.ascension.play.sheet_actions import CLAIMED_PAYOUT, claim_terms, falls_to
from rules.ascension.play.state import Action, Hero, Scene, Turn
from rules.core.blocks import Block, Cell, chance_cell, dice, facts, section, table
from rules.core.inputs import Choice, Number, Text, Toggle
from rules.core.play.cards import to_send
from rules.core.play.controls import Forecast
from rules.core.work import Work

_ASKED = element_field("Their pick")
_MOTES = Number("motes", "Arete", "1", low=1, high=LARGEST_AMOUNT)
_REASON = Text("reason", "What for", "")
_COST = Toggle("cost", "It is a cost")
_DIE = Choice("element", "Die", next(iter(ELEMENTS)), options=fields.element_options())


def _ask(turn: Turn) -> None:
    element = "" if turn.read(_ASKED) == NO_ELEMENT else turn.read(_ASKED)
    check = cards.CheckRequest(element=element, dc=list(turn.read(DC)), purpose=turn.read(PURPOSE))
    cards.CHECK.send(turn, check)
    turn.keep(DC, _ASKED)


def _everyones_chance(turn: Turn) -> Work[Forecast]:
    tiers, rows, known = turn.read(DC), [], dict[Die, Fraction]()
    for _, hero in (
        sorted(turn.cast(), key=lambda each: each[1]["name"].casefold()) if tiers else ()
    ):
        row: list[str | Cell] = [hero["name"]]
        for element in ELEMENTS:
            die = dice_of(turn.n, hero)[element]
            if die not in known:
                known[die] = yield from pass_chance(turn.n, Terms(die, tiers[0]))
            row.append(chance_cell(known[die]))
        rows.append(row)
    if not rows:
        return Forecast(blocks=[])
    title = f"Chance to reach DC {tiers[0]}, before Arete, Techne and Starlight"
    return Forecast(blocks=[table(title, ["", *map(element_name, ELEMENTS)], rows)])


def _send_arete(turn: Turn) -> None:
    change = turn.read(_MOTES) * (-1 if turn.read(_COST) else 1)
    cards.ARETE.send(turn, cards.Arete(change=change, reason=turn.read(_REASON)))


def _send_claim(turn: Turn) -> None:
    to, payout, reading = claim_terms(turn)
    cards.CLAIM.send(
        turn, cards.Claimed(element=turn.read(_DIE), to=to, payout=payout, reading=reading)
    )


_CHECK = Action(
    "send-check", "Send the check", _ask, fields=(DC, _ASKED, PURPOSE), forecast=_everyones_chance
)
_ARETE = Action("send-arete", "Give it", _send_arete, fields=(_MOTES, _REASON))
_TECHNE = Action(
    "send-techne",
    "Offer it",
    lambda turn: cards.TECHNE.send(turn, techne_form.read_sale(turn)),
    fields=techne_form.sale_fields,
)
_CLAIM = Action(
    "send-claim",
    "Claim it",
    _send_claim,
    fields=lambda scene: (_DIE, falls_to(scene.n), CLAIMED_PAYOUT, CLAIMED_MARK),
)
ACTIONS = (_CHECK, _ARETE, _TECHNE, _CLAIM)


def member(scene: Scene, hero: Hero) -> list[Block]:
    row = (drawn(key, die, element_name(key)) for key, die in dice_of(scene.n, hero).items())
    names = (techne_of(scene.n, each).name + " (used)" * each["used"] for each in hero["techne"])
    return [dice(row), facts(("Arete", str(hero["arete"])), ("Techne", ", ".join(names) or "None"))]


def desk(scene: Scene) -> list[Block]:
    arete = _ARETE.form(scene, [_ARETE.button(), _ARETE.button("Charge it", cost=True)])
    offer = _TECHNE.form(scene, values=techne_form.sale_values(scene))
    return [
        _CHECK.form(scene, [_CHECK.button(primary=True)], values=scene.kept((DC, _ASKED))),
        *to_send(scene, cards.CHECK.id),
        section("arete", "Give or charge Arete", [arete, *to_send(scene, cards.ARETE.id)]),
        section("techne", "Offer a Techne", [offer, *to_send(scene, cards.TECHNE.id)]),
        section(
            "claim", "Claim a sacrifice", [_CLAIM.form(scene), *to_send(scene, cards.CLAIM.id)]
        ),
    ]
