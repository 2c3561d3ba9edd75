"""`r/<id>/`: a page that shows a rule to chat apps, and sends a reader on to it."""

from collections.abc import Mapping
from pathlib import Path

from macros.pages.markup import render
from macros.project import write
from macros.rulebook import retired
from rules import library
from rules.core.records import bracketed, plain


def write_short_links(site: Path, site_url: str, homes: Mapping[str, str]) -> dict[str, str]:
    """Returns the address that each id, current or retired, leads to."""
    current = {rule_id: rule_id for rule_id in library.rules} | retired()
    for link_id, rule_id in current.items():
        rule = library.rules[rule_id]
        game, title = library.game_of(rule), rule.title + rule.mark
        text = " ".join(plain(rule.text, library.rules, bracketed).replace("\n- ", " • ").split())
        page = render(
            "short_link.html",
            title=title,
            game=game,
            text=text,
            site_url=site_url,
            url=f"r/{rule.id}/",
            target=f"../../{homes[rule_id]}",
        )
        write(site / "r" / link_id / "index.html", page)
    return {link_id: homes[rule_id] for link_id, rule_id in current.items()}
