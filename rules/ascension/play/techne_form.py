"""The inputs that describe a Techne: to buy one, to offer one by card, or to make a table's own."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from rules.ascension import fields
from rules.ascension.fields import HIGHEST_DC
from rules.ascension.numbers import Numbers
from rules.ascension.play.character import check_name_is_free, known_techne, techne_of
from rules.ascension.play.roll_actions import DRAGON_SETS_IT
from rules.ascension.play.state import Offered, Owned, Scene, Turn
from rules.ascension.techne import Effect, Techne
from rules.core.blocks import Inputs
from rules.core.inputs import Choice, Field, Number, Option, Text, fold
from rules.core.play.action import TABLES_OWN
from rules.core.play.editing import Part, fill_in
from rules.core.play.sheet import NAME
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.shape import blank

_CUSTOM = "custom"
_IF_REDUCTION = ("effect", ("reduction",))
_EFFECTS = (
    Option("text", "Plain text"),
    Option("reduction", "Lowers a DC"),
    Option("use", "Once a session"),
)
_EFFECT = Choice("effect", "Effect", "text", options=_EFFECTS, buttons=True)
_AMOUNT = Number("amount", "DC lowered by", "1", when=_IF_REDUCTION, low=1, high=HIGHEST_DC)
_TEXT = Text("text", "What it does, or when", "", longest=500)
_PRICE = Number("price", "Price in Arete", hint=DRAGON_SETS_IT, high=LARGEST_AMOUNT)


def parts(n: Numbers, entry: Owned | Offered) -> list[Part]:
    """Returns the editable parts of one's own Techne. A published one follows the rules."""
    if any(each.id == entry["published"] for each in n.techne):
        return []
    elements = fields.element_options()
    element = Choice("element", "Element", elements[0].value, when=_IF_REDUCTION, options=elements)

    def put_effect(effect: str) -> None:
        entry["effect"] = cast(Effect, effect)
        entry["element"] = entry["element"] or elements[0].value
        entry["amount"] = entry["amount"] or 1

    def put_text(text: str) -> None:
        trigger = text.removeprefix("when ").removeprefix("When ").rstrip(".")
        entry["text"] = trigger if entry["effect"] == "reduction" else text

    return [
        Part.of(entry, NAME),
        Part(_EFFECT, entry["effect"], put_effect),
        Part.of(entry, element)._replace(now=entry["element"] or element.default),
        Part.of(entry, _AMOUNT)._replace(now=entry["amount"] or 1),
        Part(_TEXT, entry["text"], put_text),
    ]


def price_field(techne: Techne) -> Number:
    """A table's value of this name is its price."""
    return replace(_PRICE, name=f"price_{techne.input_name}", when=("techne", (techne.id,)))


def _on_sale(scene: Scene) -> list[tuple[Techne, Offered]]:
    """Returns the published Techne and the table's own, less those that the character has."""
    published = [blank(Offered) | {"id": each.id, "published": each.id} for each in scene.n.techne]
    rows: Iterable[Offered] = (*published, *cast(list[Offered], scene.table["rows"]))
    owned = {fold(each.name) for each in known_techne(scene.n, scene.character) if scene.character}
    every = ((techne_of(scene.n, row), row) for row in rows)
    return [(techne, row) for techne, row in every if fold(techne.name) not in owned]


def _picker(scene: Scene) -> Choice:
    known = (Option(techne.id, techne.name, hint=techne.summary) for techne, _ in _on_sale(scene))
    options = (*known, Option(_CUSTOM, "One of your own"))
    return Choice("techne", "Techne", options[0].value, options=options)


def sale_fields(scene: Scene) -> list[Field]:
    own = [*(part.field for part in parts(scene.n, blank(Offered))), _PRICE]
    prices = (
        replace(price_field(techne), hint=DRAGON_SETS_IT if row["price"] is None else TABLES_OWN)
        for techne, row in _on_sale(scene)
    )
    described = (replace(field, when=field.when or ("techne", (_CUSTOM,))) for field in own)
    return [_picker(scene), *prices, *described]


def sale_values(scene: Scene) -> Inputs:
    priced = ((techne, row["price"]) for techne, row in _on_sale(scene))
    return {price_field(techne).name: str(price) for techne, price in priced if price is not None}


def read_sale(turn: Turn) -> Offered:
    picked, row, price = turn.read(_picker(turn)), blank(Offered), _PRICE
    if picked == _CUSTOM:
        fill_in(turn, parts(turn.n, row))
        check_name_is_free(turn, row)
    else:
        techne, row = next(each for each in _on_sale(turn) if each[0].id == picked)
        price = replace(
            price_field(techne), default=None if row["price"] is None else str(row["price"])
        )
    techne = techne_of(turn.n, row)
    return Offered(
        id=row["id"],
        name=techne.name,
        published=row["published"],
        effect=techne.effect,
        text=techne.text,
        element=techne.element,
        amount=techne.amount,
        price=turn.read(price),
    )


def house_parts(n: Numbers, row: Offered) -> list[Part]:
    price = replace(_PRICE, default="", hint="")
    now = "" if row["price"] is None else row["price"]
    return [
        *parts(n, row),
        Part(price, now, lambda p: row.update({"price": None if p == "" else p})),
    ]
