"""The lists on a sheet, and the parts of an entry in each."""

from functools import partial

from rules.core.inputs import Text
from rules.core.play.editing import EditableList, Part, amount
from rules.core.play.sheet import NAME
from rules.core.play.state import LARGEST_AMOUNT, Entry
from rules.relics.growth import stunt_room
from rules.relics.numbers import Numbers
from rules.relics.play.character import need_cohort, need_pc
from rules.relics.play.roll_form import TECH
from rules.relics.play.state import (
    TECHS,
    Item,
    ListedMember,
    Power,
    Ranked,
    Scene,
)


def slots(name: str, label: str, texts: list[str], count: int, hint: str = "") -> list[Part]:
    def put(place: int, text: str) -> None:
        texts.extend([""] * (place + 1 - len(texts)))
        texts[place] = text

    shown = [*texts, *[""] * (count - len(texts))]
    return [
        Part(
            Text(f"{name}_{i}", f"{label} {i}", "", hint if i == len(shown) else ""),
            text,
            partial(put, i - 1),
        )
        for i, text in enumerate(shown, 1)
    ]


def _named(n: Numbers, entry: Entry, field: Text = NAME) -> list[Part]:
    return [Part(field, entry["name"], lambda text: entry.update({"name": text}))]


def _ranked(n: Numbers, entry: Ranked, name: Text = NAME) -> list[Part]:
    field = amount("rank", "Rank", entry["rank"], n.top_rank, low=1)
    return [
        *_named(n, entry, name),
        Part(field, entry["rank"], lambda r: entry.update({"rank": r})),
    ]


def _tech(entry: Item | Power) -> Part:
    return Part(TECH, entry["tech"], lambda tech: entry.update({"tech": tech}))


def _item(n: Numbers, item: Item) -> list[Part]:
    ethos = Part(
        Text("ethos", "Ethos", ""), item["ethos"], lambda text: item.update({"ethos": text})
    )
    return [*_ranked(n, item), _tech(item), ethos]


def _power(n: Numbers, power: Power) -> list[Part]:
    room = stunt_room(n, power["rank"])
    return [*_ranked(n, power), _tech(power), *slots("stunt", "Stunt", power["stunts"], room)]


def _member(n: Numbers, member: ListedMember) -> list[Part]:
    field = amount("agony", "Agony", member["agony"], LARGEST_AMOUNT)
    return [*_named(n, member), Part(field, member["agony"], lambda a: member.update({"agony": a}))]


def _rank(n: Numbers, entry: Ranked) -> str:
    return f"Rank {entry['rank']}"


def _in_brief(n: Numbers, entry: Item | Power, label: str, extra: str) -> str:
    return f"{_rank(n, entry)} {TECHS[entry['tech']]}" + (f" · {label}: {extra}" if extra else "")


def _powers(scene: Scene) -> list[Power]:
    return need_pc(scene)["powers"]


def _factions(scene: Scene) -> list[Ranked]:
    return need_pc(scene)["factions"]


def _traits(scene: Scene) -> list[Entry]:
    return need_pc(scene)["traits"]


def _members(scene: Scene) -> list[ListedMember]:
    return need_cohort(scene)["members"]


def _tactics(scene: Scene) -> list[Entry]:
    return need_cohort(scene)["tactics"]


def _resources(scene: Scene) -> list[Ranked]:
    return scene.need_character()["resources"]


def _relics(scene: Scene) -> list[Ranked]:
    return scene.need_character()["relics"]


def _items(scene: Scene) -> list[Item]:
    return scene.need_character()["items"]


_RESOURCE_NAME = Text("name", "Name", hint="Name it “Moonshards” if Ethertech can use it.")
POWERS = EditableList(
    "power",
    "Powers",
    "Power",
    Power,
    _powers,
    _power,
    lambda n, power: _in_brief(n, power, "Stunts", ", ".join(power["stunts"])),
)
FACTIONS = EditableList("faction", "Factions", "Faction", Ranked, _factions, _ranked, _rank)
TRAITS = EditableList("trait", "Bioform traits", "trait", Entry, _traits, _named)
MEMBERS = EditableList(
    "member",
    "Members",
    "member",
    ListedMember,
    _members,
    _member,
    lambda n, member: f"Agony {member['agony']}",
)
TACTICS = EditableList("tactic", "Tactics", "Tactic", Entry, _tactics, _named)
RESOURCES = EditableList(
    "resource",
    "Resources",
    "resource",
    Ranked,
    _resources,
    lambda n, entry: _ranked(n, entry, _RESOURCE_NAME),
    _rank,
)
RELICS = EditableList("relic", "Moon Relics", "Moon Relic", Ranked, _relics, _ranked, _rank)
ITEMS = EditableList(
    "item",
    "Found items",
    "found item",
    Item,
    _items,
    _item,
    lambda n, item: _in_brief(n, item, "Ethos", item["ethos"]),
)

LISTS = (POWERS, FACTIONS, TRAITS, TACTICS, RESOURCES, RELICS, ITEMS)
