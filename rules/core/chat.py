"""Lines for a table's chat, in which a player's own words must stay plain text."""

import re

# Only Discord takes a backslash as an escape, so each mark that formats text in it, Slack or
# WhatsApp gives way to one that looks the same.
_LOOK_ALIKES = str.maketrans("*_~`|\\", "∗ˍ∼ˋ∣∖")
# These would turn the rest of the line around.
_DIRECTION_MARKS = r"[\u202a-\u202e\u2066-\u2069]"
# An invisible space here breaks each of these without changing the look.
_BREAKS = "|".join(
    (
        r"^(?=[-/>#+]|\d+\. )",  # Commands, quotes, headings and lists.
        r"(?<=[@:#<])(?=[^\s\u200b])",  # Mentions, channels, emoji codes and addresses.
        r"(?<=\])(?=\()",  # A link behind other words.
        r"(?<=\w\.)(?=[^\W\d]{2})",  # A bare domain.
    )
)


# Slack draws a face for these.
_SMILEY = r"(?:(?<=\b8)|(?<=[;=]))(?=-?\))"
# A Discord message holds at most this many characters.
LONGEST_MESSAGE = 2000


def without_smileys(line: str) -> str:
    return re.sub(_SMILEY, "\u200b", line)


def in_parts(heading: str, lines: list[str]) -> list[str]:
    """Returns messages that each fit a chat, and each start with the heading."""
    room = LONGEST_MESSAGE - length(heading) - len(" (part 999 of 999)")
    parts = [""]
    # No character counts for more than two.
    step = room // 2 - 1
    for line in lines:
        cuts = range(0, len(line), step)
        for piece in [line] if length(line) < room else [line[at : at + step] for at in cuts]:
            if length(parts[-1] + piece) >= room:
                parts.append("")
            parts[-1] += f"\n{piece}"
    if len(parts) == 1:
        return [heading + parts[0]]
    return [f"{heading} (part {at} of {len(parts)}){part}" for at, part in enumerate(parts, 1)]


def length(text: str) -> int:
    """Counts as the strictest chat app does, where an emoji is two characters."""
    return len(text) + sum(ord(character) > 0xFFFF for character in text)


def plain(typed: str) -> str:
    """Returns typed text as one line that chat apps neither format nor act on."""
    line = " ".join(re.sub(_DIRECTION_MARKS, "", typed).split())
    return without_smileys(re.sub(_BREAKS, "\u200b", line.translate(_LOOK_ALIKES)))
