"""`moonrise rule`: a rule by its id, its title, another name for it, or its words."""

import re
from difflib import get_close_matches

from macros.cli.terminal import lines, wrapped
from macros.rulebook import figure, retired
from rules import RuleError, library
from rules.core.errors import quoted
from rules.core.inputs import LONGEST_INPUT
from rules.core.records import Rule, bracketed, plain

_MOST_LISTED = 6


def _words(text: str) -> list[str]:
    return re.findall(r"\+\d+|[^\W_]+", re.sub("['’]", "", text.casefold()))


def _score(rule: Rule, wanted: list[str]) -> tuple[bool, bool, int, int]:
    names = [_words(name) for name in (rule.id, rule.title, *rule.aliases)]
    asked = wanted in map(_words, rule.asks)

    def found_in(words: list[str]) -> int:
        # A word's first letters stand for its other forms: explodes, exploding.
        return sum(any(word.startswith(each[:6]) for word in words) for each in wanted)

    in_names = found_in([word for name in names for word in name])
    in_text = found_in(_words(library.plain(rule.text)))
    return wanted in names[:2], asked or wanted in names, in_names, in_text


def _in_full(rule: Rule) -> str:
    game, source = library.game_of(rule), f", {rule.source.url}" if rule.source else ""
    heading = f"{rule.title} [{rule.id}]\n{game.title}: {rule.standing}{source}"
    example, note = ("Example", "Note") if rule.official else ("Our example", "Our note")
    labelled = ((example, rule.example), (note, rule.tip), ("Why", rule.why))

    def prose(text: str) -> str:
        return "\n".join(map(wrapped, plain(text, library.rules, bracketed).splitlines()))

    shown = figure(library, game.id, rule.figure)["blocks"] if rule.figure else ()
    passages = (
        heading,
        prose(rule.text),
        *("\n".join(lines(block)) for block in shown if block["type"] == "table"),
        *(prose(f"{label}: {value}") for label, value in rule.facts),
        prose(rule.more),
        *(prose(f"{label}: {text}") for label, text in labelled if text),
        rule.further and f"More in the original: {rule.further.url}",
    )
    return "\n\n".join(filter(None, passages))


def run(text: str) -> str:
    wanted = _words(retired().get(text.strip(), text[:LONGEST_INPUT]))
    scores = {rule_id: _score(rule, wanted) for rule_id, rule in library.rules.items()}
    found = sorted((i for i in scores if any(scores[i])), key=scores.__getitem__, reverse=True)
    found = found or get_close_matches("-".join(wanted), library.rules)
    if not found:
        raise RuleError(f"No rule matches {quoted(text)}: try a game term or a rule's id.")
    best, *others = (library.rules[rule_id] for rule_id in found[:_MOST_LISTED])
    also = [
        f"  {rule.id}: {rule.title}{rule.mark} ({library.game_of(rule).title})" for rule in others
    ]
    return "\n".join([_in_full(best), *(["", "Also:", *also] if also else [])])
