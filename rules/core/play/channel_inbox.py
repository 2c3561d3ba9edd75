"""Which of the cards that were read from a channel are waiting for a character."""

from typing import NamedTuple

from rules.core.blocks import Json
from rules.core.card_codec import Envelope, pack
from rules.core.errors import RuleError
from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.card_memory import made_at
from rules.core.play.cards import APPLY
from rules.core.play.controls import forms_in
from rules.core.play.request import OPEN
from rules.core.play.state import Context


class HeardCard(NamedTuple):
    envelope: Envelope
    # Whether it counts for someone whom it does not name: it was posted by another phone, after
    # this one joined.
    is_for_anyone: bool


def waiting_line(
    library: Library, card: HeardCard, state: Json | None, context: Context
) -> str | None:
    """The card's line, if it is waiting for the character in `state`.

    One that names the character waits until it is taken. Any other waits only while its own page
    would offer a way to use it, so the two cannot disagree.
    """
    game, _, card_id, content = card.envelope
    to, character = content.get("for"), state and state["character"]
    is_named = isinstance(to, dict) and to.get("id") == context.get("me")
    if not (is_named or (card.is_for_anyone and not to)):
        return None
    if character and (
        card_id in character["cards"] or made_at(card_id) <= character.get("forgotten", -1)
    ):
        return None
    try:
        opened: Context = {**context, "card": pack(*card.envelope)}
        blocks = acting.act(library, f"{game}-card", state, {"type": OPEN}, None, opened)["view"][
            "blocks"
        ]
    except RuleError:
        return None
    actions = (button.get("action", {}) for form in forms_in(blocks) for button in form["buttons"])
    if blocks[0]["type"] == "headline" and (
        is_named or any(action.get("type") == APPLY for action in actions)
    ):
        return str(blocks[0]["value"])
    return None
