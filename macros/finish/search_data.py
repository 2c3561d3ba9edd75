"""The one file behind search, previews, pins and copied rules."""

import re
from collections.abc import Iterable, Mapping

from macros.finish.built_pages import Page
from macros.rulebook import retired
from rules import library
from rules.core.blocks import Json
from rules.core.records import Rule


def readable(text: str) -> str:
    return re.sub(r"(?m)^- ", "• ", library.plain(text))


def _rule_entry(rule: Rule, home: str) -> Json:
    return {
        "id": rule.id,
        "url": home,
        "game": library.game_of(rule).id,
        "kind": rule.kind,
        "standing": rule.standing,
        "title": rule.title,
        "text": readable(rule.text),
        "facts": [[label, readable(value)] for label, value in rule.facts],
        "more": readable(rule.more),
        "why": readable(rule.why),
        "aliases": rule.aliases,
    }


def lookup_index(pages: Iterable[Page], homes: Mapping[str, str]) -> Json:
    summaries = {library.page_of(each): each.summary for each in library.calculators.values()}
    summaries |= {library.page_of(tool): tool.summary for tool in library.tools.values()}
    page_entries = [
        {
            "id": f"/{page.url}",
            "url": page.url,
            "game": page.game.id if page.game else "",
            "kind": "page",
            "title": page.title,
            "text": summaries.get(page.url, ""),
        }
        for page in pages
        if page.url.endswith("/")
    ]
    return {
        "games": {
            game.id: {"title": game.title, "hue": game.hue} for game in library.games.values()
        },
        "retired": retired(),
        "entries": [_rule_entry(library.rules[id], url) for id, url in homes.items()]
        + page_entries,
    }
