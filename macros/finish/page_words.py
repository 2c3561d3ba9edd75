"""How the pages that any game may have are described, and what players ask that they answer."""

import re
from typing import NamedTuple

from markupsafe import Markup

from macros.finish.built_pages import Page
from rules import library
from rules.core.addresses import page_address

_PARAGRAPH = re.compile(r"<article.*?<p\b[^>]*>(.*?)</p>", re.DOTALL)


class Words(NamedTuple):
    # A page with no description here is described by its opening paragraph.
    description: str
    asks: str
    aliases: tuple[str, ...] = ()


def name_of(page: Page) -> str:
    """A page's address within its game, or `/address` outside one."""
    within = page.url.removeprefix(page_address(page.game.id)) if page.game else f"/{page.url}"
    return within.removesuffix("/")


def description(page: Page) -> str:
    """A calculator's summary, our words for a page that every game has, or its opening words."""
    if rule := page.own_rule:
        return " ".join(rule.text.split()) or rule.title
    game = page.game
    summaries = {library.page_of(each): each.summary for each in game.calculators} if game else {}
    known = KNOWN_PAGES.get(name_of(page))
    if page.url in summaries:
        return summaries[page.url]
    if known and known.description:
        return known.description.format(game=game.title if game else "")
    opening = _PARAGRAPH.search(page.html)
    return Markup(opening[1]).striptags() if opening else page.title


KNOWN_PAGES = {
    "": Words("", "Where are the rules? What is this game?", ("contents", "overview")),
    "learn": Words(
        "",
        "I am new, where do I start? How do I play? Can you teach me the basics?",
        ("tutorial", "beginner", "getting started", "quickstart", "walkthrough", "example of play"),
    ),
    "faq": Words("Short answers to what players ask about {game}.", "", ("FAQ",)),
    "quick-reference": Words(
        "The key rules of {game}, to print on one sheet.",
        "Is there a one page summary of the rules? Can I print the rules?",
        ("cheat sheet", "cheatsheet", "print", "printable", "handout", "PDF", "summary"),
    ),
    "screen": Words(
        "Your pinned rules and the key tables of {game}, on one page.",
        "Where are my pinned rules?",
        ("GM screen", "DM screen", "pins", "bookmarks", "favourites"),
    ),
    "party": Words(
        "The GM’s board for {game}: every character, with their chances, on one page.",
        "How does the GM see everyone’s characters? How do I run the evening as GM?",
        ("party overview", "party board", "GM board", "dashboard"),
    ),
    "what-if": Words(
        "Change a number of {game}, and see what it does to the rules and the odds.",
        "What if a number were different? How do I test a change to the rules?",
        ("playtest", "change numbers", "balance", "house rules"),
    ),
    "house-rules": Words(
        "Where your table’s numbers differ from those of {game}.",
        "Which rules has our table changed?",
        ("changed numbers", "at our table"),
    ),
    "glossary": Words(
        "What the words of {game} mean, and an index of its rules.",
        "Where is the list of terms?",
        ("definitions", "dictionary", "index", "jargon"),
    ),
    "rulings": Words(
        "",
        "Which rules are official, and which are your interpretation? What is unclear?",
        ("errata", "clarifications", "rules as written", "RAW"),
    ),
    "roll": Words(
        "Roll for {game} with your chance in view, and keep a character up to date.",
        "Can I roll dice online? Can I enter my real, physical dice? How do I undo a roll?",
        ("dice roller", "roll dice", "play"),
    ),
    "sheet": Words(
        "A character sheet for {game} that keeps itself up to date, stored on your own phone.",
        "How do I make or create a new character? Where do I track my character? "
        "How do I save, delete or print my character?",
        ("character sheet", "character creation", "import", "export", "backup"),
    ),
    "table": Words(
        "The readings, prices and house rules that your table uses for {game}.",
        "How do I set our house rules? Where do I change the switches? Can we use our own prices?",
        ("settings", "options", "house rules", "homebrew", "variants"),
    ),
    "card": Words(
        "A card for {game}, from someone at your table. Open it to see what it would do.",
        "Someone sent me a link, where do I paste it?",
        ("paste a link", "open a link"),
    ),
    "odds-tables": Words("", "Is there a chart of all the probabilities?", ("probability table",)),
    "/together": Words(
        "",
        "How do I send my character to the GM? How do I share a roll or a check with players? "
        "Can we play online over Discord? How do I give an award to the whole party?",
        ("share", "QR", "QR code", "multiplayer", "cards", "send", "sync"),
    ),
    "/using": Words(
        "",
        "Does the site work offline, without internet or wifi? How do I back up or restore my "
        "characters? How do I move a character to a new phone? Can I install it as an app? How do "
        "I link to a rule, or copy it into chat? Where is my data saved? Is there a dark mode? "
        "Does it work with no signal? Do I need an account, or to log in?",
        ("offline", "import", "export", "backup", "print", "share", "pin", "install", "help"),
    ),
}
