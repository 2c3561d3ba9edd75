"""Rules as frozen records.

Rule text is plain. `[[id]]` or `[[id|words]]` refers to another rule, a blank line starts a
paragraph, and lines that begin with "- " are a list. A reference to a ruling is marked wherever
it is shown, so its words should be the whole claim that rests on the ruling.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.core.errors import RulebookError

ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
REFERENCE = re.compile(r"\[\[([^\[\]|]+)(?:\|((?:\[[^\[\]]*\]|[^\[\]])+))?\]\]")

RULING_MARK = " (our ruling)"


class Standing(StrEnum):
    """Whose words a rule is: from the game's page for it, from another of its pages, or ours."""

    PUBLISHED = "published"
    BACKGROUND = "background"
    RULING = "ruling"


class Source(NamedTuple):
    """A page of the original game."""

    title: str
    url: str
    standing: Standing = Standing.PUBLISHED
    version: str = ""


class Question(NamedTuple):
    """A calculator and the inputs to open it on."""

    calculator: str
    inputs: Mapping[str, str]


# Without comparison and repr, which nothing uses, the browser starts sooner.
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Rule:
    """Anything with a short link: a rule, a term, a ruling, or one of a game's own kinds."""

    id: str
    title: str
    # The text stands alone in a preview, a chat message or a quick reference, so it is brief.
    text: str
    # In a reference to someone else's game, a rule with no source is our ruling, and gives its
    # reason in `why`.
    source: Source | None = None
    # An official rule is the author's own word, so it is no ruling even with no source. A game
    # with no original sets this on all its rules.
    official: bool = False
    why: str = ""
    # The rest of what the rule says.
    more: str = ""
    # `example` and `tip` are our own teaching, labelled as ours whatever the rule's standing.
    example: str = ""
    tip: str = ""
    kind: str = "rule"
    # `within` holds the headings that the rule stands under in a book, outermost first.
    within: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    # `further` is a page of the original that has what we leave out.
    further: Source | None = None
    # `aliases` are what players might type to find the rule, including words from other games.
    aliases: tuple[str, ...] = ()
    # `asks` are players' questions that the rule answers. A game's FAQ shows the first.
    asks: tuple[str, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    # The tables of this `figure` go with the rule into previews, pins and copies.
    figure: str = ""
    colour: str = ""
    # `questions` are odds that rest on the rule. Pages link the first; a diff compares all.
    questions: tuple[Question, ...] = ()

    def __post_init__(self) -> None:
        if not ID.fullmatch(self.id):
            raise RulebookError(f"Rule {self.id!r}: an id is lower-case words joined by hyphens.")
        # A section of a book may be only a heading over a table or a picture.
        if not (self.title and (self.text or self.official)):
            raise RulebookError(f"Rule {self.id!r} needs a title and a text.")
        if self.kind == "ruling" and self.source:
            raise RulebookError(f"Ruling {self.id!r} cannot have a source: give its `why`.")
        for name in ("related", "aliases", "asks"):
            if isinstance(getattr(self, name), str):
                raise RulebookError(f"Rule {self.id!r}: `{name}` is a tuple; add a comma.")

    @property
    def standing(self) -> Standing:
        if self.source:
            return self.source.standing
        return Standing.PUBLISHED if self.official else Standing.RULING

    @property
    def mark(self) -> str:
        """What follows any words that refer to the rule."""
        return "" if self.source or self.official else RULING_MARK

    @property
    def prose(self) -> tuple[str, ...]:
        """Returns every passage that may hold references."""
        facts = (value for _, value in self.facts)
        return (self.text, self.more, self.example, self.tip, self.why, *facts)

    @property
    def links(self) -> tuple[str, ...]:
        """Returns the ids that the rule refers to or is related to."""
        referred = (found[1] for text in self.prose for found in REFERENCE.finditer(text))
        return tuple(dict.fromkeys((*referred, *self.related)))


def _with_mark(words: str, rule: Rule) -> str:
    return words + rule.mark


def bracketed(words: str, rule: Rule) -> str:
    """Plain text has no underline, so brackets show how far a ruling reaches."""
    return f"[{words}{rule.mark}]" if rule.mark else words


def plain(
    text: str, rules: Mapping[str, Rule], write: Callable[[str, Rule], str] = _with_mark
) -> str:
    """Writes each reference as its words. `write` marks those that rest on a ruling."""

    def words(found: re.Match[str]) -> str:
        rule = rules[found[1]]
        return write(found[2] or rule.title, rule)

    return REFERENCE.sub(words, text)
