"""The roller's one form. The goal decides which of its inputs are shown and read."""

from collections.abc import Callable
from dataclasses import replace

from rules.core.blocks import Block, Json
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Number, Option, Series, Text, Toggle
from rules.core.play.controls import form
from rules.relics import fields, kinds
from rules.relics.growth import ethos_matters, successes_needed
from rules.relics.numbers import Numbers
from rules.relics.phrases import requirement, success_count
from rules.relics.play.lists import LARGEST_TYPED, ranked_name
from rules.relics.play.offers import (
    Offer,
    cheapest_supply,
    item_ethos,
    offers_for,
    store_for,
    why_shut,
)
from rules.relics.play.state import TECHS, cohort_inputs, is_pc, press
from rules.relics.questions import cohort_question, commas, example_goal, odds_question

CHEAPEST = "lowest"
_REPLACING = (kinds.MOTTO, kinds.ETHOS, kinds.STUNT, kinds.CRY)


def contributor_fields(n: Numbers) -> tuple[Number, Series, Series]:
    return fields.cohort_fields(n, "stakes", "agonies")


def terms_of(n: Numbers, character: Json | None, offer: Offer) -> str:
    """What an offer requires, as far as the sheet can settle it."""
    goal = offer.goal
    if ethos := item_ethos(character, offer):
        return success_count(successes_needed(n, goal, ethos))
    if character and goal.uses_supply and (supply := cheapest_supply(character, offer)):
        narrative = "; narrative requirement" if goal.narrative else ""
        return f"{success_count(goal.successes)}; takes {ranked_name(supply)}{narrative}"
    return requirement(n, goal)


def goal_picker(n: Numbers, character: Json | None, offers: list[Offer]) -> Choice:
    open_now, shut = [], []
    for offer in offers:
        if reasons := why_shut(n, character, offer):
            shut.append(Option(offer.value, offer.title, "Not open now", " ".join(reasons)))
        else:
            hint = terms_of(n, character, offer)
            open_now.append(Option(offer.value, offer.title, offer.goal.group, hint))
    return Choice("goal", "Goal", options=(*open_now, *shut))


def _supply_picker(character: Json, name: str, label: str, store: str) -> Choice:
    held = (Option(str(place), ranked_name(each)) for place, each in enumerate(character[store]))
    return Choice(name, label, CHEAPEST, options=(Option(CHEAPEST, "The lowest that fits"), *held))


def _takes_name(character: Json, offer: Offer) -> bool:
    if offer.goal.for_cohort:
        return not is_pc(character)
    gives = offer.goal.kind
    return gives in _REPLACING or (offer.place is None and gives is not kinds.LESS_AGONY)


def _sheet_fields(character: Json) -> list[tuple[Field, Callable[[Offer], bool]]]:
    """The inputs that only a sheet has a use for, each with the offers that it serves."""
    failed = {failure["goal"] for failure in character["failed"]}
    pools_hint = "Before staking. A retry counts the contributors’ pools together."

    def chooses_from(store: str) -> Callable[[Offer], bool]:
        several = len(character[store]) > 1
        return lambda offer: several and offer.goal.uses_supply and store_for(offer.goal) == store

    return [
        (
            Number("pools", "Dice in all pools", "", pools_hint, high=LARGEST_TYPED),
            lambda offer: offer.goal.for_cohort and offer.goal.id in failed,
        ),
        (
            Text("name", "New name or wording", "", "Written on the sheet if it passes"),
            lambda offer: _takes_name(character, offer),
        ),
        (
            Choice("tech", "Technology", TECHS[0].value, options=TECHS),
            lambda offer: (
                offer.place is None and offer.goal.kind in (kinds.FOUND_POWER, kinds.RANK_UP)
            ),
        ),
        (_supply_picker(character, "resource", "Resource", "resources"), chooses_from("resources")),
        (_supply_picker(character, "relic", "Moon Relic", "relics"), chooses_from("relics")),
        (Toggle("narrative", "Narrative requirement met"), lambda offer: offer.goal.narrative),
    ]


def offer_fields(n: Numbers, character: Json | None, offers: list[Offer]) -> list[Field]:
    """The inputs that these offers need, each shown only for the offers that it serves."""
    members, stakes, agonies = contributor_fields(n)
    if is_pc(character):
        stakes = replace(stakes, hint="You are the first contributor.")
    serving: list[tuple[Field, Callable[[Offer], bool]]] = [
        (fields.stake_field(n), lambda offer: not offer.goal.for_cohort),
        (fields.agony_field(n), lambda offer: not offer.goal.for_cohort and character is None),
        (
            fields.ethos_field(n),
            lambda offer: ethos_matters(n, offer.goal) and not item_ethos(character, offer),
        ),
        *((field, lambda offer: offer.goal.for_cohort) for field in (members, stakes, agonies)),
        *(_sheet_fields(character) if character else ()),
    ]
    shown: list[Field] = []
    for field, serves in serving:
        if served := tuple(offer.value for offer in offers if serves(offer)):
            shown.append(replace(field, when=("goal", served)))
    return [*shown, *fields.extra_fields(n), *fields.SWITCHES]


def _accepts(field: Field, text: str) -> bool:
    try:
        field.read(text)
    except RuleError:
        return False
    return True


def _opening_values(n: Numbers, character: Json | None, last: dict[str, str]) -> dict[str, str]:
    """The example, under the last roll's inputs, under what the character knows better."""
    tactic = example_goal(n.cohort_goals, "cohort-tactic")
    cohort = dict(cohort_question(n, tactic).inputs)
    values = dict(odds_question(n, example_goal(n.personal_goals, "bioform-trait")).inputs)
    if character:
        cohort["agony"] = commas([0] * n.min_contributors)
    if character and not is_pc(character):
        values["goal"] = tactic.id
        cohort |= cohort_inputs(n, character)
    values |= {"members": cohort["members"], "stakes": cohort["dice"], "agonies": cohort["agony"]}
    values |= last
    if character and is_pc(character):
        most = max(n.min_stake, min(character["pool"], n.max_stake))
        if values["dice"] not in map(str, range(n.min_stake, most)):
            values["dice"] = str(most)
        values["agonies"] = ",".join([str(character["agony"]), *values["agonies"].split(",")[1:]])
    return values


def roll_form(n: Numbers, state: Json, title: str = "") -> Block:
    character = state["character"]
    offers = offers_for(n, character)
    shown = [goal_picker(n, character, offers), *offer_fields(n, character, offers)]
    by_name = {field.name: field for field in shown}
    # The last roll's inputs may have been saved under other numbers, or for an offer now gone.
    last = {
        name: text
        for name, text in (state["roll"]["form"] if state["roll"] else {}).items()
        if name in by_name and text and _accepts(by_name[name], text)
    }
    values = {k: v for k, v in _opening_values(n, character, last).items() if k in by_name}
    button = press(character, "Roll", {"type": "roll"}, primary=True)
    return form("test", shown, [button], values=values, title=title, linked=True)
