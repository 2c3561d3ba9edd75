"""How a roll or a card reads in a table's Discord channel."""

from typing import NotRequired, TypedDict

from rules.core import chat
from rules.core.play.channel_words import WORDS

LONGEST_EMBED, LONGEST_EMBEDS = 4096, 6000
_OPENING_LENGTH = 200


class Version(TypedDict):
    """A roll's line after one step, or a card's line."""

    line: str
    threw: NotRequired[bool]
    undone: NotRequired[bool]


class Post(TypedDict):
    """All that has happened to one roll or card, which one message tells."""

    id: str
    # When the roll or card was made, in milliseconds since 1970.
    at: int
    versions: list[Version]
    # The id that Discord gave the post.
    message: NotRequired[str]
    # A card's path, from the site's root.
    path: NotRequired[str]
    # The post reached the channel well after it was made.
    late: NotRequired[bool]
    # An earlier try may have reached the channel too.
    again: NotRequired[bool]
    # A roll's post has the id of the `character` who made it.
    character: NotRequired[str]
    deleted: NotRequired[bool]


class Embed(TypedDict):
    description: str


class Message(TypedDict):
    content: str
    embeds: list[Embed]
    # Any other message is posted silently.
    notifies: NotRequired[bool]


def small(text: str) -> str:
    return f"-# {text}"


def standing_line(post: Post) -> str:
    """Returns a post's line, if it is in the channel and has not been undone."""
    lines = [version["line"] for version in post["versions"] if not version.get("undone")]
    return lines[-1] if lines and post.get("message") and not post.get("deleted") else ""


def _lines(versions: list[Version]) -> list[str]:
    """The line that stands, below each one that was undone with its faces."""
    struck = [
        f"~~{chat.plain(version['line'])}~~ (undone)"
        for place, version in enumerate(versions)
        if version.get("undone") and (version.get("threw") or place == 0)
    ]
    standing = [chat.plain(version["line"]) for version in versions if not version.get("undone")]
    return [*struck, *standing[-1:]]


def message_of(post: Post, site: str, pointer: str = "") -> Message:
    """`site` is the address of the site's root, and `pointer` a short path to a card's own post.

    What is too long goes in an embed. Link previews can be off, so the content still opens it.
    """
    lines = _lines(post["versions"])
    opening = lines[-1] if len(lines[-1]) <= _OPENING_LENGTH else f"{lines[-1][:_OPENING_LENGTH]}…"
    if "path" in post and not post["versions"][-1].get("undone"):
        opening += f" [Open the card](<{site}{pointer}>)" if pointer else ""
        lines[-1] += f" [Open the card](<{site}{post['path']}>)"
    notes = []
    if post.get("late"):
        # Discord shows this in each reader's own time zone.
        notes.append(f"{'Made' if 'path' in post else 'Rolled'} <t:{post['at'] // 1000}:f>.")
    if post.get("again"):
        notes.append(WORDS["again"])
    if notes:
        lines.append(small(" ".join(notes)))
    text = "\n".join(lines)
    if chat.length(text) <= chat.LONGEST_MESSAGE:
        return Message(content=text, embeds=[])
    if chat.length(text) > LONGEST_EMBED:
        ending = "…\nThe rest is too long for Discord, and is in its player’s log."
        while chat.length(text) + chat.length(ending) > LONGEST_EMBED:
            text = text[:-50]
        text += ending
    return Message(content=opening, embeds=[Embed(description=text)])
