"""The one place to play: Arete, the dice and their result, then the rest of the sheet."""

from rules.ascension.fields import CLAIMED_MARK
from rules.ascension.play import sheet_actions as actions
from rules.ascension.play.character import dice_of, element_name, techne_of
from rules.ascension.play.roll_view import result_card, roll_form
from rules.ascension.play.state import Hero, Owned, Scene
from rules.ascension.play.techne_form import sale_values
from rules.core.blocks import Block, Tile, note, section
from rules.core.play.cards import to_send
from rules.core.play.controls import buttons, group
from rules.core.play.editing import add_menu, details_group, live_form


def _techne_tile(scene: Scene, entry: Owned) -> Tile:
    techne = techne_of(scene.n, entry)
    own, by_hand = [], []
    if techne.once_a_session and entry["used"]:
        by_hand = [actions.RESTORE.button(entry=entry["id"])]
    elif techne.effect == "use":
        own = [actions.USE.button(entry=entry["id"])]
    elif techne.effect == "reroll":
        # A reroll is used from a result, so its tile can only tick it off.
        by_hand = [actions.USE.button("Mark as used", entry=entry["id"])]
    elif techne.effect == "reduction":
        own = [{"label": "For the next roll", "fills": {techne.input_name: "on"}}]
    return actions.TECHNE.tile(scene, entry, own, by_hand) | {"title": techne.name}


def _techne(scene: Scene, hero: Hero) -> list[Block]:
    blocks: list[Block] = [_techne_tile(scene, entry) for entry in hero["techne"]]
    if any(entry["used"] for entry in hero["techne"]):
        refresh = actions.NEW_SESSION.button(hint="Every Techne is ready again")
        blocks.append(buttons(actions.NEW_SESSION.id, [refresh]))
    return [group("techne", "Techne", blocks)] if blocks else []


def _claim_note(scene: Scene, hero: Hero) -> list[Block]:
    claim = hero["claim"]
    die = dice_of(scene.n, hero).get(claim["element"]) if claim else None
    if not claim or not die or die.unto == claim["other_mark"] or scene.settled(CLAIMED_MARK):
        return []
    other = die._replace(unto=claim["other_mark"])
    text = f"{element_name(claim['element'])} is now a {die}. By the other reading: {other}."
    return [note(text, CLAIMED_MARK.ruling, tone="switch")]


def _sacrifice(scene: Scene, hero: Hero) -> Block:
    n = scene.n
    text = (
        f"The Dragon may claim any die above d{n.ranks[0]}. You may give up a d{n.top} at any "
        "time, and a roll offers the [redacted] Sacrifice when one would Ascend."
    )
    told = note(text, "claimed-sacrifice", "voluntary-sacrifice", "redacted-sacrifice")
    kinds = {f"Give up a d{n.top}": actions.VOLUNTARY, "The Dragon claims a die": actions.CLAIMED}
    forms = [
        section(action.id, title, [action.form(scene)])
        for title, action in kinds.items()
        if action.fields_in(scene)
    ]
    return section("sacrifice", "Sacrifice", [told, *forms, *_claim_note(scene, hero)])


def _sheet(scene: Scene, hero: Hero) -> list[Block]:
    cost = f"{scene.n.ally_boost_cost} Arete for each +1"
    dice = live_form(scene, "dice", actions.dice_parts(scene), actions.CORRECT)
    buy = section("buy", "Buy a Techne", [actions.BUY.form(scene, values=sale_values(scene))])
    return [
        section("ally", "Boost an ally", [actions.BOOST_ALLY.form(scene)], summary=cost),
        *_techne(scene, hero),
        *actions.TRUTHS.drawn(scene),
        add_menu([buy, actions.TRUTHS.adder(scene)], "a Techne or a truth"),
        _sacrifice(scene, hero),
        section("dice", "Set dice and marks by hand", [dice]),
        details_group(scene, actions.details(scene), actions.CORRECT),
    ]


def play_view(scene: Scene) -> list[Block]:
    hero, roller = scene.character, [roll_form(scene), *result_card(scene), *to_send(scene)]
    if hero is None:
        return roller
    arete = live_form(scene, "meters", actions.meters(scene), actions.CORRECT, look="meters")
    return [arete, *roller, group("sheet", "", _sheet(scene, hero))]
