"""Markdown to HTML as GitHub reads it, with Obsidian's links and our double braces.

What later steps need is left in `data-` attributes, among them each block's line.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from textwrap import dedent
from typing import Any

from markdown.extensions.attr_list import get_attrs_and_remainder  # type: ignore[import-untyped]
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from macros.book.braces import BRACES, macro_call, number_path
from macros.book.sources import Source
from macros.project import BuildError, digest
from rules.core.sections import number_at, place_for

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
_PICTURE = re.compile(r".*\.(png|jpe?g|gif|svg|webp|avif|bmp)", re.IGNORECASE)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])(.+?)(?<=[^\s=])==")
_HEADING_KEYS = {"id": "id", ".": "class", "aliases": "data-aliases", "asks": "data-asks"}
_LIQUID_TAG = re.compile(r"\{%.*?%\}")
_HEADING_ATTRIBUTES = re.compile(r"(.*?)\s*(?<![{\\])\{:?\s*((?:[#.]\w|\w+=)[^{}]*)\}", re.DOTALL)
_TAG = re.compile(r"<([A-Za-z][\w:-]*)(?=([^<>]*))")
_MARKDOWN_INSIDE = re.compile(r"(.*?<\w+[^>]*\smarkdown\b[^>]*>)(.*)", re.DOTALL)
# HTML needs no end tag for these.
_NEVER_CLOSED = ("br", "hr", "wbr", "p", "li", "tr", "td", "th", "dt", "dd", "div", "center")


@dataclass(frozen=True)
class Settings:
    """What reading a book needs to know of its project."""

    title: str = "Contents"
    numbers: object = None
    # The names of the macros that a page may call.
    macros: Container[str] = ()
    # Whether dice in the text, and tables, roll.
    dice: bool = True
    # Whether a line's end breaks the line, as in Obsidian.
    line_breaks: bool = False
    # Whether the book's own HTML is trusted, with its scripts.
    scripts: bool = False


def _push(state: StateInline, found: re.Match[str], html: str, silent: bool) -> bool:
    if not silent:
        state.push("own_html", "", 0).content = html
    state.pos = found.end()
    return True


def _wiki_html(target: str, words: str) -> str:
    shown = words or re.sub(r"#\^.*", "", target).strip("#").replace("#", " › ") or target
    return f'<a data-wiki="{escape(target)}">{escape(shown)}</a>'


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    embedded, target, words = found[1], found[2].strip(), (found[3] or "").strip()
    if embedded and _PICTURE.fullmatch(target):
        size = re.fullmatch(r"(\d+)(?:x\d+)?", words)
        detail = f'alt="" width="{size[1]}"' if size else f'alt="{escape(words)}"'
        return _push(state, found, f'<img data-wiki="{escape(target)}" {detail}>', silent)
    if embedded and not silent:
        state.env["source"].note(0, f"{found[0]} is shown as a link.", at=f"![[{found[2]}")
    return _push(state, found, _wiki_html(target, words), silent)


def _evaluated(found: re.Match[str], env: Any) -> str | None:
    """The HTML for a pair of double braces, if they are ours."""
    settings: Settings = env["settings"]
    if path := number_path(found[1]):
        try:
            number_at(settings.numbers, path)
        except (AttributeError, LookupError, TypeError):
            words = (
                f"{found[0]} is not one of the game’s numbers: add it to them, or mend its name."
            )
            note = env["source"].note(0, words, at=found[0], broken=True)
            # A book that has just been imported has no numbers yet, and must still build.
            if settings.numbers is None:
                return escape(found[0])
            raise BuildError(str(note)) from None
        return place_for(path)
    call = macro_call(found[1], settings.macros)
    if call and call.name == "ref" and call.arguments:
        target, shown, *_ = map(str, (*call.arguments, call.keywords.get("words", "")))
        named = "" if shown else " data-titled"
        return _wiki_html(target, shown).replace("<a", f"<a{named}", 1)
    return call and f'<span data-macro="{escape(found[1])}"></span>'


def _braces(state: StateInline, silent: bool) -> bool:
    place = state.src, state.pos, state.posMax
    if not (found := BRACES.match(*place) or _LIQUID_TAG.match(*place)):
        return False
    html = _evaluated(found, state.env) if found.re is BRACES else None
    if html is None and not silent:
        words = f"{found[0]} is kept as text: only numbers and macros are worked out."
        state.env["source"].note(0, words, at=found[0])
    return html is not None and _push(state, found, html, silent)


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = found.end()
    return True


def _mark_blocks(state: StateCore) -> None:
    """Give each block its line, and each heading the attributes at its end."""
    for at, token in enumerate(state.tokens):
        if token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0])
        if token.type == "fence" and token.map and token.info in ("mermaid", "dataview", "query"):
            state.env["source"].note(token.map[0], f"This {token.info} block is shown as code.")
        words = state.tokens[at + 1] if token.type == "heading_open" else None
        if words and (found := _HEADING_ATTRIBUTES.fullmatch(words.content)):
            words.content = found[1]
            for name, value in get_attrs_and_remainder(found[2])[0]:
                if name in _HEADING_KEYS and value:
                    token.attrJoin(_HEADING_KEYS[name], value)


def _keep_footnotes(state: StateCore) -> None:
    """The plugin would drop a footnote that nothing refers to, or whose label is used again."""
    footnotes, labels = state.env.get("footnotes", {}), set[str]()
    for token in (each for each in state.tokens if each.type == "footnote_reference_open"):
        if (label := token.meta["label"]) in labels:
            line = token.map[0] if token.map else 0
            state.env["source"].note(
                line, f"[^{label}] is defined again, and marks lead to the first."
            )
            token.meta["label"] = f"{label} {line}"
            footnotes["refs"][f":{label} {line}"] = -1
        labels.add(label)
    for label, place in footnotes.get("refs", {}).items():
        if place == -1:
            footnotes["list"][len(footnotes["list"])] = {"label": label[1:], "count": 0}


def _raw_html(
    _renderer: object, tokens: Sequence[Token], at: int, _options: object, env: Any
) -> str:
    token = tokens[at]

    def tag(found: re.Match[str]) -> str:
        name = found[1].lower()
        if "=" not in found[2] and name not in _NEVER_CLOSED and name not in env["closed"]:
            # “Say <your name>” is no tag, and a browser would hide its words.
            return escape(found[0])
        if not token.map:
            return found[0]
        line = token.map[0] + found.string.count("\n", 0, found.start())
        return f'{found[0]} data-line="{line}" '

    if env["settings"].scripts and "<script" in token.content.lower():
        return token.content
    split = _MARKDOWN_INSIDE.match(token.content) if token.map else None
    html, markdown = split.groups() if split else (token.content, "")
    if token.map:
        html = BRACES.sub(lambda found: _evaluated(found, env) or found[0], html)
    apart = {key: value for key, value in env.items() if key != "footnotes"}
    return _TAG.sub(tag, html) + (markdown and _parser(False).render(dedent(markdown), apart))


@cache
def _parser(line_breaks: bool) -> MarkdownIt:
    options = {"html": True, "xhtmlOut": False, "tasklists": True, "breaks": line_breaks}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    for plugin in (gfm_autolink_plugin, footnote_plugin, deflist_plugin, admon_plugin):
        parser.use(plugin)
    for rule in (_wiki_link, _braces, _highlight):
        parser.inline.ruler.before("link", rule.__name__, rule)
    parser.core.ruler.after("block", "mark_blocks", _mark_blocks)
    parser.core.ruler.before("footnote_tail", "keep_footnotes", _keep_footnotes)
    parser.add_render_rule("own_html", lambda _renderer, tokens, at, *_: tokens[at].content)
    # A footnote ends up just below its mark, and needs no link back to it.
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    parser.add_render_rule("html_block", _raw_html)
    parser.add_render_rule("html_inline", _raw_html)
    return parser


def html_of(source: Source, settings: Settings) -> str:
    # Footnotes' ids differ from file to file, since the whole book prints from one page.
    env = {"source": source, "settings": settings, "docId": digest(source.path)[:6]}
    env["closed"] = set(re.findall(r"</([\w:-]+)", source.text.lower()))
    html: str = _parser(settings.line_breaks).render(source.text, env)
    return html
