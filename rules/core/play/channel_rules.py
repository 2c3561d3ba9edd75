"""A table's rules as the GM's message carries them, and how a phone tells that its own differ."""

import json
from typing import NamedTuple
from zlib import crc32

from rules.core.card_codec import unpack
from rules.core.game import Game
from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.cards import card_path
from rules.core.play.state import Context
from rules.core.play.table import SHARE


class Rules(NamedTuple):
    checksum: str
    # `path` is that of a card which adopts them.
    path: str


def rules_of(game: Game, context: Context) -> Rules:
    """Makes the card that “Our table” would. Both parts are "" for a game with no such page."""
    tool = next((tool for tool in game.tools if SHARE in tool.actions), None)
    if tool is None:
        return Rules("", "")
    _, working = acting.at_table(game, context)
    [sent] = acting.act(Library([game]), tool.id, None, {"type": SHARE}, None, working)["cards"]
    content = unpack(sent["path"]).content
    rules = [content["values"], content["rows"], content.get("numbers", {})]
    checksum = f"{crc32(json.dumps(rules, sort_keys=True).encode()):x}"
    return Rules(checksum, card_path(game.id, sent["kind"], checksum, content))
