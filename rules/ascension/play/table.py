"""What the rules leave to the Dragon, for a table to settle once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from rules.ascension.numbers import Numbers
from rules.ascension.play import techne_form
from rules.ascension.play.character import check_name_is_free, check_offered, techne_of
from rules.ascension.play.roll_actions import NOTABLE, PAYOUT
from rules.ascension.play.roll_form import STARLIGHT_DC
from rules.ascension.play.sheet_actions import CLAIMED_PAYOUT, VOLUNTARY_PAYOUT
from rules.ascension.play.state import Hero, Offered, Roll, Scene
from rules.core.errors import RuleError
from rules.core.game import Game
from rules.core.inputs import Field
from rules.core.play.editing import EditableList
from rules.core.play.table import OurTable


def _open_numbers(n: Numbers) -> dict[str, Sequence[Field]]:
    prices = [
        replace(techne_form.price_field(each), label=f"Price of {each.name}") for each in n.techne
    ]
    return {
        "Techne prices, in Arete": prices,
        "Payouts, and Starlight": (VOLUNTARY_PAYOUT, CLAIMED_PAYOUT, PAYOUT, NOTABLE, STARLIGHT_DC),
    }


def _rows(scene: Scene) -> list[Offered]:
    return cast(list[Offered], scene.table["rows"])


def _in_brief(n: Numbers, row: Offered) -> str:
    price = "" if row["price"] is None else f" {row['price']} Arete."
    return (techne_of(n, row).summary + price).strip()


def _check_own(n: Numbers, row: Offered) -> None:
    check_offered(n, row | {"published": ""})
    if row["published"]:
        raise RuleError("A table’s own Techne cannot stand in for a published one.")


_OWN_TECHNE = EditableList(
    "techne",
    "Our own Techne",
    "Techne",
    Offered,
    _rows,
    techne_form.house_parts,
    _in_brief,
    check_name_is_free,
)


def our_table(game: Game) -> OurTable[Numbers, Hero, Roll]:
    return OurTable(game, _open_numbers, _OWN_TECHNE, _check_own)
