"""A card's envelope: what it says, as letters and digits that survive any chat app.

The text is `MR<format>X`, then Base32 of a CRC-32 and the deflated JSON that it checks. Base32
has no punctuation for a chat to trim or format, and a QR code stores its capitals densely.
"""

import json
import os
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from rules.core.errors import RuleError
from rules.core.stored_json import parse

FORMAT = 1
LONGEST_TEXT = 100_000
LARGEST_CONTENT = 50_000

_START = re.compile(r"MR([1-9][0-9]{0,2})X(?=[A-Z2-7])", re.IGNORECASE)
# Mail and chat may break a line anywhere, and add quoting, spaces and soft breaks there.
_BREAKS = re.compile(r"[\s>|+=\\\u00ad\u200b-\u200f\u2060\ufeff]")
_HTML = re.compile(r"</?(?:w?br|p|div|span|blockquote) ?/?>|&(?:amp;)*#?\w{1,8};", re.IGNORECASE)
# A link inside a link is percent-encoded twice.
_PERCENT_ESCAPES = re.compile(r"%(?:25)*([0-9A-F]{2})", re.IGNORECASE)
# Mail and its link filters spell a break with "=", "*" or "-" in place of "%".
_OTHER_ESCAPES = re.compile(r"[=*-](?:25)*(0A|0D|20|3D|3E)", re.IGNORECASE)
_MOST_STARTS = 20
_CHECKSUM_BYTES = 4
_RAW_DEFLATE = -15
_DAMAGED = "This card is damaged or cut short. Ask for it again, and copy the whole link."


class Envelope(NamedTuple):
    """What `unpack` finds in a link: the arguments that `pack` was given."""

    game: str
    kind: str
    id: str
    # Anyone can write a card, so whoever reads this checks its shape.
    content: dict[str, object]


def new_id() -> str:
    """Returns forty random bits: few, as a character carries the id of every card it used."""
    return b32encode(os.urandom(5)).decode().lower()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def pack(game: str, kind: str, card_id: str, content: Mapping[str, object]) -> str:
    """Returns the text that follows `#` in a card's link."""
    written = json.dumps(
        [game, kind, card_id, dict(content)], ensure_ascii=False, separators=(",", ":")
    )
    # Half of an emoji, left by a text box, becomes a question mark.
    data = written.encode(errors="replace")
    if len(data) > LARGEST_CONTENT:
        raise RuleError(f"This is too much for a card, which holds {LARGEST_CONTENT // 1000} kB.")
    packed = _checksum(data) + zlib.compress(data, 9, _RAW_DEFLATE)
    return f"MR{FORMAT}X{b32encode(packed).decode().rstrip('=')}"


def _inflate(text: str) -> bytes:
    """Deflate marks its own end, so line breaks and whatever follows the link do no harm."""
    letters = re.sub("[^A-Za-z2-7]", "", text)
    packed = b32decode(letters + "A" * (-len(letters) % 8), casefold=True)
    stream = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = stream.decompress(packed[_CHECKSUM_BYTES:], LARGEST_CONTENT + 1)
    except zlib.error:
        raise RuleError(_DAMAGED) from None
    if len(data) > LARGEST_CONTENT:
        raise RuleError(f"This link unpacks to over {LARGEST_CONTENT // 1000} kB; no card does.")
    if not stream.eof or _checksum(data) != packed[:_CHECKSUM_BYTES]:
        raise RuleError(_DAMAGED)
    return data


def _open(version: int, text: str) -> Envelope:
    if version > FORMAT:
        raise RuleError(
            "This card is from a newer version of the site. Update the site, then open it again.",
            code="newer",
        )
    try:
        value = parse(_inflate(text).decode(), holder="link", meant="card")
        # JSON can spell half of a character, which could be neither shown nor stored.
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeError:
        raise RuleError(_DAMAGED) from None
    match value:
        case [str(game), str(kind), str(card_id), dict(content)] if 0 < len(card_id) <= 32:
            return Envelope(game, kind, card_id, content)
    raise RuleError(_DAMAGED)


def _readings(text: str) -> Iterator[str]:
    """Yields the text with ever more mangling undone. The checksum tells which is right."""
    text = _HTML.sub(" ", text)
    for unescaped in (text, _OTHER_ESCAPES.sub(" ", text)):
        # A break can split an escape, and an escape can spell a break.
        joined = _BREAKS.sub("", unescaped)
        decoded = _PERCENT_ESCAPES.sub(lambda code: chr(int(code[1], 16)), joined)
        yield _BREAKS.sub("", decoded.encode("ascii", "ignore").decode())


def _only_card(text: str) -> Envelope | RuleError:
    cards: list[Envelope] = []
    fault = RuleError("There is no card in this. A card is a link with a long code after its #.")
    # A name in the message, or the code itself, may happen to look like the start of a code.
    for start in reversed(list(islice(_START.finditer(text), _MOST_STARTS))):
        try:
            cards.append(_open(int(start[1]), text[start.end() :]))
        except RuleError as error:
            fault = error
    if any(card != cards[0] for card in cards):
        raise RuleError("This holds more than one card. Paste them one at a time.")
    return cards[0] if cards else fault


def unpack(text: str) -> Envelope:
    """Gives the card in a fragment, a link or a pasted message. Anything else raises RuleError."""
    if len(text) > LONGEST_TEXT:
        raise RuleError(f"This is over {LONGEST_TEXT:,} characters long; no card is.")
    faults = []
    for reading in dict.fromkeys(_readings(text)):
        found = _only_card(reading)
        if isinstance(found, Envelope):
            return found
        faults.append(found)
    raise faults[0]
