"""The one place to play: meters, the roller and its result, then the rest of the sheet."""

from rules.core.blocks import Block, facts, note, section
from rules.core.play.cards import to_send
from rules.core.play.controls import buttons, group
from rules.core.play.editing import live_form
from rules.relics.play import sheet_lists
from rules.relics.play.character import cohort_of, pc_of, stock
from rules.relics.play.growth_view import downtime, growth_list, outlooks, own_buttons
from rules.relics.play.roll_view import result_card, roll_form
from rules.relics.play.sheet_actions import (
    ADD_AWARD,
    ADD_STRESS,
    CORRECT,
    FORGO_REFUND,
    TAKE_REFUND,
    details,
    meters,
)
from rules.relics.play.state import PC, Scene, Store

_STORES: dict[Store, str] = {
    "resources": "Resources",
    "relics": "Moon Relics",
    "items": "Found items",
}


def _income(scene: Scene) -> Block:
    each = scene.n.stress_per_die
    blocks: list[Block] = [
        ADD_STRESS.form(scene, values={"stress": str(each)}),
        note(f"Each full {each} Stress gives one die.", "growth-pool"),
        ADD_AWARD.form(scene),
    ]
    return section("income", "Add dice", blocks, summary="from Stress or a story goal")


def _open_refund(pc: PC) -> list[Block]:
    text = "You gave dice to a Cohort test. If it failed, did the table pick you for the refund?"
    choice = buttons(TAKE_REFUND.id, [TAKE_REFUND.button(), FORGO_REFUND.button()])
    return [note(text, "cohort-failure", tone="advice"), choice] if pc["refund_open"] else []


def _cohorts_stores(scene: Scene) -> list[Block]:
    band = cohort_of(scene)
    if band is None:
        return []
    pairs = []
    for store, title in _STORES.items():
        held = (each.entry for each in stock(scene, store) if each.cohorts)
        pairs.append((title, ", ".join(f"{e['name']} (Rank {e['rank']})" for e in held) or "None"))
    summary = "yours to spend" if band.here else "as its last card had them"
    return [group("cohorts-stores", band.sheet["name"], [facts(*pairs)], summary)]


def _pc_sheet(scene: Scene, pc: PC) -> list[Block]:
    every = outlooks(scene, pc)
    return [
        *_open_refund(pc),
        _income(scene),
        sheet_lists.POWERS.drawn(scene, lambda e: own_buttons(scene, every, "powers", e["id"])),
        sheet_lists.FACTIONS.drawn(scene, lambda e: own_buttons(scene, every, "factions", e["id"])),
        sheet_lists.TRAITS.drawn(scene),
        growth_list(scene, every),
        *_cohorts_stores(scene),
        sheet_lists.RESOURCES.drawn(scene),
        sheet_lists.RELICS.drawn(scene),
        sheet_lists.ITEMS.drawn(scene, lambda e: own_buttons(scene, every, "items", e["id"])),
    ]


def _cohort_sheet(scene: Scene) -> list[Block]:
    lists = (
        sheet_lists.MEMBERS,
        sheet_lists.TACTICS,
        sheet_lists.RESOURCES,
        sheet_lists.RELICS,
        sheet_lists.ITEMS,
    )
    return [*downtime(scene), *(editable.drawn(scene) for editable in lists)]


def play_view(scene: Scene) -> list[Block]:
    pc, roller = pc_of(scene), [roll_form(scene), *result_card(scene), *to_send(scene)]
    if scene.character is None:
        return roller
    about = group("details", "Who they are", [live_form(scene, "details", details(scene), CORRECT)])
    rest = group("sheet", "", [*(_pc_sheet(scene, pc) if pc else _cohort_sheet(scene)), about])
    top = [live_form(scene, "meters", meters(scene), CORRECT, look="meters")] if pc else []
    return [*top, *roller, rest]


def afford_view(scene: Scene) -> list[Block]:
    pc = pc_of(scene)
    return [growth_list(scene, outlooks(scene, pc))] if pc else []
