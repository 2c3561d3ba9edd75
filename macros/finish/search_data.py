"""The one file behind search, previews, pins and copied rules."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict, cast

from justhtml import JustHTML

from macros import rulebook
from macros.book.elements import HEADINGS, children_of, inside, words_of
from macros.book.opening import opened_book
from macros.book.plain_text import paragraphs
from macros.finish.built_pages import Page
from macros.finish.page_words import KNOWN_PAGES, Words, description, name_of
from macros.finish.search_words import RELATED, SAME_AS, SMALL_WORDS, VAGUE_WORDS
from rules import library
from rules.core.blocks import Json, Table, trimmed
from rules.core.player_questions import questions_in
from rules.core.records import Rule, plain

# The whole book, for print, only repeats its pages.
_ARTICLE = re.compile(r'<article[^>]*>(?!\s*<div class="mr-whole-book)(.*)</article>', re.DOTALL)
_GENERATED = re.compile(r"moonrise-|mr-(?!lead|contents)")


class LookupEntry(TypedDict):
    """A rule or a page. An optional part that is empty is left out."""

    id: str
    url: str
    game: str
    kind: str
    title: str
    text: NotRequired[str]
    standing: NotRequired[str]
    facts: NotRequired[list[tuple[str, str]]]
    tables: NotRequired[list[Table]]
    more: NotRequired[str]
    # The search script adds the sentence that matched, where `text` does not show it.
    passage: NotRequired[str]
    within: NotRequired[Sequence[str]]
    aliases: NotRequired[Sequence[str]]
    asks: NotRequired[Sequence[str]]


class LookupGame(TypedDict):
    title: str
    hue: int


class LookupWording(TypedDict):
    small: Sequence[str]
    vague: Sequence[str]
    same: Mapping[str, str]
    related: Sequence[Sequence[str]]


class LookupIndex(TypedDict):
    games: dict[str, LookupGame]
    retired: Mapping[str, str]
    wording: LookupWording
    entries: list[LookupEntry]


def _marked(words: str, rule: Rule) -> str:
    """macros/scripts/lookup/entries.js underlines what is between these brackets."""
    return f"⟦{words}⟧" if rule.mark else words


def _readable(text: str) -> str:
    return re.sub(r"(?m)^- ", "• ", plain(text, library.rules, _marked))


def _tables_of(rule: Rule) -> list[Json]:
    """The tables that go with a rule, as words alone."""
    if not rule.figure:
        return []

    def words(cell: Json) -> Json:
        if "rule" in cell:
            return {"text": _marked(cell["text"], library.rules[cell["rule"]])}
        return {"text": cell["text"]}

    blocks = rulebook.figure(library, library.game_of(rule).id, rule.figure)["blocks"]
    tables = (block for block in blocks if block["type"] == "table")
    return [{**table, "rows": [list(map(words, row)) for row in table["rows"]]} for table in tables]


def _rule_entry(rule: Rule, home: str) -> LookupEntry:
    note = "Note: " if rule.official else "Our note: "
    further = {"": rule.more, "Why: ": rule.why, note: rule.tip}
    return {
        "id": rule.id,
        "url": home,
        "game": library.game_of(rule).id,
        "kind": rule.kind,
        "standing": rule.standing,
        "title": rule.title,
        "text": _readable(rule.text),
        "facts": [(label, _readable(value)) for label, value in rule.facts],
        "tables": cast(list[Table], _tables_of(rule)),
        "more": "\n\n".join(label + _readable(text) for label, text in further.items() if text),
        "within": rule.within,
        "aliases": rule.aliases,
        "asks": rule.asks,
    }


def _hand_written(page: Page) -> tuple[list[str], list[str]]:
    """A page's own headings and paragraphs, without what macros and the build have added."""
    found = _ARTICLE.search(page.html)
    article = JustHTML(found[1] if found else "", fragment=True, sanitize=False).root
    own = [
        block
        for block in children_of(article)
        if block.name != "h1" and not _GENERATED.match(block.attrs.get("class") or block.name)
    ]
    rows = [row for block in own for row in inside(block, "tr")]
    lines = [*paragraphs(own), *(words_of(row).replace("\n", " · ") for row in rows)]
    return [words_of(block) for block in own if block.name in HEADINGS], lines


def _page_entry(page: Page) -> LookupEntry:
    name, game = name_of(page), page.game
    known = KNOWN_PAGES.get(name, Words("", ""))
    is_guide, text = not game and page.url.startswith("guide/"), description(page)
    headings, lines = ([], []) if is_guide else _hand_written(page)
    return {
        "id": f"/{page.url}",
        "url": page.url,
        "game": game.id if game else "",
        "kind": "guide" if is_guide else "page",
        "title": page.title,
        "text": text,
        "more": "\n\n".join(line for line in lines if line != text),
        "aliases": (*known.aliases, *headings),
        "asks": questions_in(known.asks + (game.page_asks.get(name, "") if game else "")),
    }


def _is_searched(page: Page) -> bool:
    """Search leaves out the 404 page, a portal's front page, and pages that are rules."""
    return not page.own_rule and (page.url.endswith("/") or bool(page.game and not page.url))


def lookup_index(pages: Iterable[Page], homes: Mapping[str, str]) -> LookupIndex:
    entries = [_rule_entry(library.rules[rule_id], url) for rule_id, url in homes.items()]
    entries += [_page_entry(page) for page in pages if _is_searched(page)]
    return {
        "games": {
            game.id: {"title": game.title, "hue": game.hue} for game in library.games.values()
        },
        "retired": rulebook.retired(),
        "wording": {
            "small": SMALL_WORDS,
            "vague": VAGUE_WORDS,
            "same": SAME_AS,
            "related": RELATED if opened_book() else [],
        },
        "entries": [trimmed(entry, *entry.keys() - {"game"}) for entry in entries],
    }
