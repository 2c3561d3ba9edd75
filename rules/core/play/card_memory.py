"""How a character takes each card only once, without keeping every card's id for ever.

An id starts with the time at which its card was made. A character that has dropped its oldest ids
knows the time of the newest among them, and so which cards it can no longer be sure of.
"""

import re

from rules.core.card_codec import new_id
from rules.core.play.state import Character, Sent

# In a card's `awaits`, this stands for a character whom its sender does not know.
ANYONE = ""
_MOST_REMEMBERED = 200
# A card that is no debt, and that nobody has taken in this long, is from another evening.
_LAPSES_MS = 6 * 24 * 3600 * 1000
_DATED = re.compile(r"([0-9a-f]{1,12})-[a-z2-7]+")


def new_card_id(now: int) -> str:
    return f"{now:x}-{new_id()[:4]}"


def made_at(card_id: str) -> int:
    """Gives a card's time in milliseconds since 1970, or 0 if it is from before they were dated."""
    dated = _DATED.fullmatch(card_id)
    return int(dated[1], 16) if dated else 0


def has_lapsed(card_id: str, now: int) -> bool:
    """`now` is by the clock that dated the card, which may since have been put back."""
    return abs(now - made_at(card_id)) > _LAPSES_MS


def forget_old_cards(character: Character, keep: int) -> None:
    dropped = set(sorted(character["cards"], key=made_at)[:-keep])
    if dropped:
        character["forgotten"] = max(character.get("forgotten", 0), *map(made_at, dropped))
        character["cards"] = [each for each in character["cards"] if each not in dropped]


def remember_card(character: Character, card_id: str) -> None:
    if card_id not in character["cards"]:
        # Room is made first, so that the card just taken is never the one forgotten.
        forget_old_cards(character, _MOST_REMEMBERED - 1)
        character["cards"].append(card_id)


def may_have_forgotten(character: Character, card_id: str) -> bool:
    return "forgotten" in character and made_at(card_id) <= character["forgotten"]


def is_waiting(card: Sent, character_id: str, character: Character) -> bool:
    """Says whether the card was sent to this character, whose sheet does not show it as taken."""
    is_taken = card["id"] in character["cards"] or may_have_forgotten(character, card["id"])
    return character_id in card.get("awaits", ()) and not is_taken
