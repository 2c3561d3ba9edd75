"""The one place to play: meters, the roller and its result, then the rest of the sheet."""

from functools import partial

from rules.core.blocks import Block, facts, note, section
from rules.core.play.cards import to_send
from rules.core.play.controls import buttons, group
from rules.core.play.editing import add_menu, details_group, live_form
from rules.relics.play.character import with_rank
from rules.relics.play.growth_view import downtime, growth_list, outlooks, own_buttons
from rules.relics.play.members import members_list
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
from rules.relics.play.sheet_lists import PC_LISTS, STORES, TACTICS
from rules.relics.play.situation import Situation, situation
from rules.relics.play.state import PC, Scene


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


def _cohorts_stores(now: Situation) -> list[Block]:
    if now.cohort is None:
        return []
    pairs = []
    for store, shown in STORES.items():
        held = (with_rank(each.entry) for each in now.stock(store) if each.cohorts)
        pairs.append((shown.title, ", ".join(held) or "None"))
    summary = "yours to spend" if now.cohort.is_here else "as its last card had them"
    return [group("cohorts-stores", now.cohort.sheet["name"], [facts(*pairs)], summary)]


def _pc_sheet(scene: Scene, now: Situation, pc: PC) -> list[Block]:
    every, lists = outlooks(scene, now, pc), list[Block]()
    for key, each in PC_LISTS.items():
        lists += each.drawn(scene, partial(own_buttons, every, key))
    adders = [each.adder(scene) for each in PC_LISTS.values()]
    return [
        *_open_refund(pc),
        _income(scene),
        *lists,
        add_menu(adders, "a Power, Faction, trait, resource or item"),
        growth_list(scene, now, every, whole=False),
        *_cohorts_stores(now),
    ]


def _cohort_sheet(scene: Scene, now: Situation) -> list[Block]:
    lists = (TACTICS, *STORES.values())
    return [
        *downtime(scene),
        members_list(scene, now),
        *(block for each in lists for block in each.drawn(scene)),
        add_menu([each.adder(scene) for each in lists], "a Tactic, resource or item"),
    ]


def play_view(scene: Scene) -> list[Block]:
    now = situation(scene)
    # A test rolled with no character has settled no sheet, even on this phone.
    opens_here = scene.character is None and bool(scene.played_here())
    roller = [roll_form(scene, now), *result_card(scene), *to_send(scene, lambda card: opens_here)]
    if scene.character is None:
        return roller
    about = details_group(scene, details(scene), CORRECT)
    if now.pc is None:
        return [*roller, group("sheet", "", [*_cohort_sheet(scene, now), about])]
    top = live_form(scene, "meters", meters(scene), CORRECT, look="meters")
    return [top, *roller, group("sheet", "", [*_pc_sheet(scene, now, now.pc), about])]


def afford_view(scene: Scene) -> list[Block]:
    now = situation(scene)
    return [growth_list(scene, now, outlooks(scene, now, now.pc), whole=True)] if now.pc else []
