"""The lists on a sheet, and the parts of an entry in each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias, cast

from rules.core.blocks import Json
from rules.core.inputs import Text
from rules.core.play.editing import EditableList, Part, amount
from rules.core.play.sheet import NAME
from rules.core.play.state import LARGEST_AMOUNT, Entry
from rules.relics.growth import stunt_room
from rules.relics.numbers import Numbers
from rules.relics.play.character import need_cohort, need_pc
from rules.relics.play.roll_form import TECH
from rules.relics.play.state import TECHS, Item, ListedMember, PCOrCohort, Power, Ranked, Scene


def slots(name: str, label: str, texts: list[str], count: int, hint: str = "") -> list[Part]:
    def put(place: int, text: str) -> None:
        texts.extend([""] * (place + 1 - len(texts)))
        texts[place] = text

    shown = [*texts, *[""] * (count - len(texts))]
    parts = []
    for i, text in enumerate(shown, 1):
        field = Text(f"{name}_{i}", f"{label} {i}", "", hint if i == len(shown) else "")
        parts.append(Part(field, text, partial(put, i - 1)))
    return parts


def _named(n: Numbers, entry: Entry) -> list[Part]:
    return [Part.of(entry, NAME)]


def _ranked(n: Numbers, entry: Ranked, name: Text = NAME) -> list[Part]:
    rank = amount("rank", "Rank", entry["rank"], n.top_rank, low=1)
    return [Part.of(entry, name), Part.of(entry, rank)]


def _item(n: Numbers, item: Item) -> list[Part]:
    return [*_ranked(n, item), Part.of(item, TECH), Part.of(item, Text("ethos", "Ethos", ""))]


def _power(n: Numbers, power: Power) -> list[Part]:
    stunts = slots("stunt", "Stunt", power["stunts"], stunt_room(n, power["rank"]))
    return [*_ranked(n, power), Part.of(power, TECH), *stunts]


def _member(n: Numbers, member: ListedMember) -> list[Part]:
    agony = amount("agony", "Agony", member["agony"], LARGEST_AMOUNT)
    return [Part.of(member, NAME), Part.of(member, agony)]


def _resource(n: Numbers, entry: Ranked) -> list[Part]:
    hint = "Name it “Moonshards” if Ethertech can use it."
    return _ranked(n, entry, replace(NAME, hint=hint))


def _rank(n: Numbers, entry: Ranked) -> str:
    return f"Rank {entry['rank']}"


def _in_brief(n: Numbers, entry: Item | Power, label: str, extra: str) -> str:
    return f"{_rank(n, entry)} {TECHS[entry['tech']]}" + (f" · {label}: {extra}" if extra else "")


def _at(
    key: str, sheet: Callable[[Scene], PCOrCohort] = Scene.need_character
) -> Callable[[Scene], list[Any]]:
    """Finds a list on the sheet in use. `sheet` refuses a kind of sheet that has no such list."""
    return lambda scene: cast(Json, sheet(scene))[key]


POWERS = EditableList(
    "power",
    "Powers",
    "Power",
    Power,
    _at("powers", need_pc),
    _power,
    lambda n, power: _in_brief(n, power, "Stunts", ", ".join(power["stunts"])),
)
FACTIONS = EditableList(
    "faction", "Factions", "Faction", Ranked, _at("factions", need_pc), _ranked, _rank
)
TRAITS = EditableList("trait", "Bioform traits", "trait", Entry, _at("traits", need_pc), _named)
MEMBERS = EditableList(
    "member",
    "Members",
    "member",
    ListedMember,
    _at("members", need_cohort),
    _member,
    lambda n, member: f"Agony {member['agony']}",
)
TACTICS = EditableList("tactic", "Tactics", "Tactic", Entry, _at("tactics", need_cohort), _named)
RESOURCES = EditableList(
    "resource", "Resources", "resource", Ranked, _at("resources"), _resource, _rank
)
RELICS = EditableList("relic", "Moon Relics", "Moon Relic", Ranked, _at("relics"), _ranked, _rank)
ITEMS = EditableList(
    "item",
    "Found items",
    "found item",
    Item,
    _at("items"),
    _item,
    lambda n, item: _in_brief(n, item, "Ethos", item["ethos"]),
)

_List: TypeAlias = EditableList[Numbers, PCOrCohort, Any, Any]
# Each list is under the key that it has on a sheet. PCs and Cohorts both keep the stores.
STORES: dict[str, _List] = {"resources": RESOURCES, "relics": RELICS, "items": ITEMS}
PC_LISTS: dict[str, _List] = {"powers": POWERS, "factions": FACTIONS, "traits": TRAITS, **STORES}
LISTS: tuple[_List, ...] = (POWERS, FACTIONS, TRAITS, TACTICS, *STORES.values())
