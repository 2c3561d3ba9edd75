"""What a PC could grow now, each with its chance in this downtime."""

from fractions import Fraction
from typing import NamedTuple

from rules.core.blocks import Block, Button, cell, note, section, table
from rules.core.play.controls import buttons, group, tile
from rules.core.play.state import Entry
from rules.core.wording import counted, percent
from rules.relics.growth import successes_needed
from rules.relics.play import chances, offers
from rules.relics.play.calculator_inputs import pick_name
from rules.relics.play.offers import Offer
from rules.relics.play.roll_form import readings_of
from rules.relics.play.sheet_actions import DOWNTIME
from rules.relics.play.situation import Situation
from rules.relics.play.state import PC, Scene
from rules.relics.text.phrases import success_count

_SHOWN_AT_ONCE = 3


class Outlook(NamedTuple):
    offer: Offer
    prospect: chances.Prospect
    chance: Fraction
    stake: int
    # `shut` says why the growth cannot be tried, or could not pass.
    shut: str

    def button(self, label: str) -> Button:
        fills = {"goal": self.offer.value} | ({"dice": str(self.stake)} if self.stake else {})
        return Button(label=label, fills=fills)


def outlooks(scene: Scene, now: Situation, pc: PC) -> list[Outlook]:
    """Returns each growth's outlook, the likeliest first."""
    found, readings = [], readings_of(scene)
    for offer in offers.offers_for(now):
        if offer.goal.for_cohort:
            continue
        shut = " ".join(offers.why_shut(now, offer))
        at = chances.prospect(now, pc, offer, readings)
        if not shut and offer.goal.kind.works_on == "items" and not offer.item:
            shut = f"It needs a found item of Rank {offer.goal.rank}, which your Cohort may hold."
        chance, stake = (Fraction(0), 0) if shut else chances.best_plan(at)
        hopeless = "" if chance else "No stake can pass with your pool and Agony."
        found.append(Outlook(offer, at, chance, stake, shut or hopeless))
    return sorted(found, key=lambda each: -each.chance)


def own_buttons(every: list[Outlook], works_on: str, entry: Entry) -> list[Button]:
    """Offers the growth of one Power, Faction or item that could pass now, for its tile."""
    own = (each for each in every if each.offer.goal.kind.works_on == works_on)
    return [
        each.button(f"{each.offer.goal.kind.verb}: {percent(each.chance)}")
        for each in own
        if each.chance and each.offer.key == entry["id"]
    ]


def _row(scene: Scene, now: Situation, outlook: Outlook) -> Block:
    offer, at = outlook.offer, outlook.prospect
    terms = [success_count(successes_needed(scene.n, offer.goal, at.ethos))]
    if offer.goal.uses_supply:
        held = offers.supplies(now, offer)
        terms.append(
            held[0].name if held else f"{offers.supply_wanted(now, offer)}, if your Cohort has it"
        )
    if offer.goal.narrative:
        terms.append("its narrative requirement")
    text = f"It needs {'; '.join(terms)}. With retries: {percent(outlook.chance)}."
    summary = f"{percent(outlook.chance)} · stake {outlook.stake}"
    more = [note(text, offer.goal.id, question=at.question(scene.house_rules))]
    more[0]["picked"] = {pick_name(0): offer.value}
    return tile(f"growth-{offer.value}", offer.title, summary, [outlook.button("Roll…")], more)


def growth_list(scene: Scene, now: Situation, every: list[Outlook], *, whole: bool) -> Block:
    """Unless it is shown `whole`, all but the likeliest few are folded away."""
    rows = [_row(scene, now, each) for each in every if not each.shut]
    blocks = rows or [note("Nothing can pass just now. Dice and Agony both help.", "growth-pool")]
    if not whole and (more := rows[_SHOWN_AT_ONCE:]):
        blocks = [*rows[:_SHOWN_AT_ONCE], section("more", "More", more, summary=str(len(more)))]
    if shut := [[cell(e.offer.title, rule=e.offer.goal.id), cell(e.shut)] for e in every if e.shut]:
        why = table("What stands in the way", ["Growth", "Why"], shut)
        blocks.append(section("shut", "Not open now", [why], summary=str(len(shut))))
    blocks += downtime(scene)
    return group("growth", "Growth you can try", blocks, "chance this downtime", "list")


def downtime(scene: Scene) -> list[Block]:
    """A new downtime is offered only once a failure has given it something to reset."""
    failed = len(scene.need_character()["failed"])
    hint = f"{counted(failed, 'failed growth')} may then be tried afresh"
    return [buttons(DOWNTIME.id, [DOWNTIME.button(hint=hint)])] if failed else []
