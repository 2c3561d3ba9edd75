"""HTML from rule text and blocks.

A macro cannot know which page shows a rule, so links are written as `moonrise:<path>` and
`moonrise:rule:<id>`, and `macros.finish` resolves them once every page is built.
"""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from macros.changes.releases import releases
from macros.project import MACROS, BuildError, project
from rules import library
from rules.core.addresses import page_address
from rules.core.blocks import Json
from rules.core.game import Game
from rules.core.records import REFERENCE, Rule


def rule_by_id(rule_id: str) -> Rule:
    if rule_id not in library.rules:
        raise BuildError(f"A page refers to {rule_id!r}, which is not a rule.")
    return library.rules[rule_id]


def reference(rule_id: str, words: str = "") -> Markup:
    """Every link to a rule is made here, so that none to a ruling can lack its mark."""
    rule = rule_by_id(rule_id)
    link = Markup('<a class="mr-ref{2}" data-rule="{0}" href="moonrise:rule:{0}">{1}</a>')
    if not rule.mark:
        return link.format(rule_id, words or rule.title, "")
    mark = Markup('<small class="mr-ours">{}</small>').format(rule.mark)
    return link.format(rule_id, words or rule.title, " is-ours") + mark


def has_file(path: str) -> bool:
    return (project().docs / path).is_file()


def question_url(calculator: str, inputs: Mapping[str, str]) -> str:
    """A printed link fixes every input but the readings and numbers of the reader's table."""
    asked = library.calculator(calculator)
    query = asked.spelt_out(inputs)
    # An address with every input would otherwise be taken to mean the published numbers.
    if all(field.name in query for field in asked.fields):
        query["set"] = "table"
    return f"moonrise:{library.page_of(asked)}?{urlencode(query, safe=',/')}"


def has_chances(block: Json) -> bool:
    return any("share" in cell for row in block.get("rows", ()) for cell in row)


def readings_of(game: Game, figure: Json) -> dict[str, str]:
    """A figure assumes the default of each switch whose ruling one of its notes cites."""
    cited = {rule for block in figure["blocks"] for rule in block.get("rules", ())}
    return {each.name: str(each.default) for each in game.switches if each.ruling in cited}


def inline(text: str) -> Markup:
    parts, position = [], 0
    for found in REFERENCE.finditer(text):
        parts += [escape(text[position : found.start()]), reference(found[1], found[2] or "")]
        position = found.end()
    return Markup("").join([*parts, text[position:]])


def prose(text: str) -> Markup:
    html = []
    for paragraph in re.split(r"\n\s*\n", text.strip()):
        lead, *items = re.split(r"(?m)^- ", paragraph)
        if lead.strip():
            html.append(Markup("<p>{}</p>").format(inline(lead.strip())))
        if items:
            listed = Markup("").join(Markup("<li>{}</li>").format(inline(i.strip())) for i in items)
            html.append(Markup("<ul>{}</ul>").format(listed))
    return Markup("").join(html)


def _heading_text(text: str) -> str:
    """Headings are Markdown, so that they reach the table of contents."""
    return re.sub(r"[\\`*_\[\]{}#]", r"\\\g<0>", text)


def _css_string(text: str) -> Markup:
    return Markup('"{}"').format(re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):x} ", text))


_templates = Environment(
    loader=FileSystemLoader(
        [MACROS / "pages/templates", MACROS / "finish/templates", project().docs]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    library=library,
    project=project,
    releases=releases,
    page_address=page_address,
    reference=reference,
    question_url=question_url,
    readings_of=readings_of,
    has_file=has_file,
)
_templates.tests.update(chances=has_chances)
_templates.filters.update(
    inline=inline,
    prose=prose,
    css_string=_css_string,
    heading_text=_heading_text,
    attribute_json=lambda value: htmlsafe_json_dumps(value, separators=(",", ":")),
)


def render(template: str, **context: object) -> str:
    return _templates.get_template(template).render(context)
