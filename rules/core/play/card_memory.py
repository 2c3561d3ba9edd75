"""How a character takes each card only once, without keeping every card's id for ever.

An id starts with the time at which its card was made. A character that has dropped its oldest ids
knows the time of the newest among them, and so which cards it can no longer be sure of.
"""

import re
from collections.abc import Container

from rules.core.card_codec import new_id
from rules.core.play.state import Character, Sent

# In a card's `awaits`, this stands for a character whom its sender does not know.
ANYONE = ""
_MOST_REMEMBERED = 200
_LATEST_CARRIED = 12
_MOST_RECALLED = 1000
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


def has_taken(character: Character, card_id: str) -> bool:
    return card_id in character["cards"] or may_have_forgotten(character, card_id)


def is_waiting(card: Sent, character_id: str, character: Character) -> bool:
    """Says whether the card was sent to this character, whose sheet does not show it as taken."""
    return character_id in card.get("awaits", ()) and not has_taken(character, card["id"])


def carry_cards(character: Character, asked_about: Container[str]) -> None:
    """Leaves a sheet that is to be published its latest cards, and any that are `asked_about`."""
    older = [each for each in character["cards"][:-_LATEST_CARRIED] if each not in asked_about]
    if older:
        character["forgotten"] = max(character.get("forgotten", 0), *map(made_at, older))
        character["cards"] = [each for each in character["cards"] if each not in older]


def recall_cards(published: Character, copy: Character | None) -> None:
    """Gives a published sheet back the older cards that this phone's `copy` was seen to take.

    So a card that was never seen to be taken stays waiting, however old it is. If it was taken,
    its being published makes the sheet carry its id. Undo removes only a sheet's latest cards.
    """
    carried, known = published["cards"], copy["cards"] if copy else []
    last = max((at for at, each in enumerate(known) if each in carried), default=0)
    older = [c for c in known[:last] if c not in carried and may_have_forgotten(published, c)]
    published["cards"] = [*older, *carried][-_MOST_RECALLED:]
    published.pop("forgotten", None)
    if copy and "forgotten" in copy:
        published["forgotten"] = copy["forgotten"]
