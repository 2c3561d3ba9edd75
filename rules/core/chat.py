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


def plain(typed: str) -> str:
    """Typed text as one line that chat apps neither format nor act on."""
    line = " ".join(re.sub(_DIRECTION_MARKS, "", typed).split())
    return re.sub(_BREAKS, "\u200b", line.translate(_LOOK_ALIKES))
