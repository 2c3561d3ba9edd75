"""The roller's inputs. The goal decides which of them are shown and read."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from rules.core.blocks import Inputs
from rules.core.inputs import Choice, Field, Number, Option, Text, Toggle
from rules.core.play.state import LARGEST_AMOUNT
from rules.relics import fields
from rules.relics.growth import Readings, ethos_matters, successes_needed
from rules.relics.odds.typical_questions import typical_agony
from rules.relics.play import offers
from rules.relics.play.character import repeated_ethos
from rules.relics.play.cohort_form import AGONY, CohortForm
from rules.relics.play.cost_card import ANY_MOONSHARDS, ANY_RELIC
from rules.relics.play.offers import Offer
from rules.relics.play.roll import Attempt, Contributor
from rules.relics.play.situation import Person, Situation, Supply
from rules.relics.play.state import TECHS, Scene, Store, Tech, Turn

CHEAPEST = "lowest"
SUPPLY_INPUTS = {"resources": "resource", "relics": "relic"}
TECH = Choice("tech", "Technology", "ethertech", options=tuple(Option(*t) for t in TECHS.items()))
# The name is one input, with two labels.
_NAME = Text("name", "What is it called?", "", longest=200)
_WORDS = replace(_NAME, label="The new words")
_NARRATIVE = Toggle("narrative", "Narrative requirement met")
_POOLS = Number(
    "pools", "Dice in all pools", "", "Before staking, for a retry.", high=LARGEST_AMOUNT
)
_NAMED_SUPPLY = Text(
    "supply", "The Cohort’s resource or Relic", "", "Name it. Its cost goes to them as a card."
)

# These inputs describe one goal, so they do not stay for another.
BELONG_TO_GOAL = ("name", "narrative", "tech", "supply", "resource", "relic", "ethos", "pools")


def readings_of(scene: Scene) -> Readings:
    return Readings.of({s.name: scene.settled(s) or s.default for s in fields.SWITCHES})


class RollForm:
    """Gives the roll form its `fields` and `values`, and can `read` them back as an attempt."""

    def __init__(self, now: Situation) -> None:
        n = now.n
        self.now = now
        self.offers = offers.offers_for(now)
        self.goal = self._goal_picker()
        self.stake = fields.stake_field(n)
        self.ethos = fields.ethos_field(n)
        self.extra_dice, self.extra_rank = fields.extra_fields(n)
        self.cohort = CohortForm(now)
        self.stores = {store: self._supply_picker(store) for store in ("resources", "relics")}

    def _goal_picker(self) -> Choice:
        """A goal's id alone stands for its first offer, so that links work with any character."""
        fitting, rest, seen = list[Option](), list[Option](), set[str]()
        for offer in self.offers:
            spellings = () if offer.goal.id in seen else (offer.goal.id,)
            seen.add(offer.goal.id)
            lacking = offers.lacks_target(self.now, offer)
            heading = "Not open to you now" if lacking else offer.goal.group
            option = Option(offer.value, offer.title, heading, spellings=spellings)
            (rest if lacking else fitting).append(option)
        return Choice("goal", "Goal", options=(*fitting, *rest))

    def _supply_picker(self, store: Store) -> Choice:
        name, label = SUPPLY_INPUTS[store], "Moon Relic" if store == "relics" else "Resource"
        held = (Option(each.key, each.name) for each in self.now.stock(store))
        return Choice(
            name, label, CHEAPEST, options=(Option(CHEAPEST, "The lowest that fits"), *held)
        )

    def _serving(self) -> list[tuple[Field, Callable[[Offer], object]]]:
        """Returns each input that depends on the goal, with the offers that it serves."""
        now, sheet = self.now, self.now.character

        def picks_from(store: str) -> Callable[[Offer], bool]:
            several = len(self.stores[store].options) > 2
            return lambda offer: several and offer.goal.kind.costs == store

        def is_named(offer: Offer) -> bool:
            return offer.goal.uses_supply and now.cohort_is_away and not offers.supplies(now, offer)

        def is_unlisted(offer: Offer) -> bool:
            kind = offer.goal.kind
            return kind.works_on in ("items", "powers") and kind.writes == "new" and not offer.key

        def takes_a_name(offer: Offer) -> bool:
            return offer.goal.kind.writes == "new" or offer.goal.kind.needs_stunt_room

        def is_written(offer: Offer) -> bool:
            # With no character, a Cohort's growth still goes to its sheet as a card.
            is_sent = offer.goal.for_cohort and (now.members or now.outsiders)
            return offer.takes_words and bool(sheet or is_sent)

        return [
            (self.stake, lambda offer: not offer.goal.for_cohort),
            (AGONY, lambda offer: not offer.goal.for_cohort and not sheet),
            (_NAME, lambda offer: is_written(offer) and takes_a_name(offer)),
            (_WORDS, lambda offer: is_written(offer) and not takes_a_name(offer)),
            *((field, lambda offer: offer.goal.for_cohort) for field in self.cohort.fields()),
            (
                self.ethos,
                lambda o: ethos_matters(now.n, o.goal) and not offers.item_ethos(now, o),
            ),
            (_POOLS, lambda offer: offer.goal.for_cohort and offers.has_failed(now, offer)),
            (TECH, lambda offer: sheet and is_unlisted(offer)),
            *((picker, picks_from(store)) for store, picker in self.stores.items()),
            (_NAMED_SUPPLY, is_named),
            (_NARRATIVE, lambda offer: sheet and offer.goal.narrative),
        ]

    def fields(self) -> list[Field]:
        shown: list[Field] = [self.goal]
        for field, serves in self._serving():
            if served := tuple(offer.value for offer in self.offers if serves(offer)):
                shown.append(replace(field, when=("goal", served)))
        return [*shown, self.extra_dice, self.extra_rank, *fields.SWITCHES]

    def values(self, scene: Scene) -> Inputs:
        n, pc = self.now.n, self.now.pc
        last = scene.last_inputs(self.fields())
        values = {"goal": self.goal.options[0].value, "dice": str(n.max_stake)}
        values["agony"] = str(typical_agony(n))
        if "goal" not in last:
            last = {name: text for name, text in last.items() if name not in BELONG_TO_GOAL}
            if pc and any(offer.value == pc.get("aim") for offer in self.offers):
                values["goal"] = pc["aim"]
        values |= last
        values["goal"] = self.goal.convert(values["goal"])
        if pc:
            values["dice"] = str(max(n.min_stake, min(pc["pool"], int(values["dice"]))))
        return values | self.cohort.values(scene.state["last_inputs"])

    def _supply(self, turn: Turn, offer: Offer, asked: list[Field]) -> Supply | None:
        store = offer.goal.kind.costs
        if not store:
            return None
        if self.stores[store] in asked and (key := turn.read(self.stores[store])) != CHEAPEST:
            return next(each for each in self.now.stock(store) if each.key == key)
        if _NAMED_SUPPLY not in asked:
            return next(iter(offers.supplies(self.now, offer)), None)
        power = offers.power_of(self.now, offer)
        usual = ANY_MOONSHARDS if power and power["tech"] != "solartech" else ""
        name = turn.read(_NAMED_SUPPLY) or (ANY_RELIC if store == "relics" else usual)
        if not name:
            raise _NAMED_SUPPLY.error(f"is needed: name {offers.supply_wanted(self.now, offer)}.")
        return Supply({"id": "", "name": name, "rank": max(offer.goal.rank, 1)}, store, None, True)

    def _words(self, turn: Turn, offer: Offer, asked: list[Field]) -> str:
        field = next((each for each in (_NAME, _WORDS) if each in asked), None)
        words, pc = turn.read(field) if field else "", self.now.pc
        if pc and words and offer.goal.kind.works_on == "ethos":
            others = [name for slot, name in enumerate(pc["ethos"]) if str(slot) != offer.key]
            if any(repeated_ethos([words, name]) for name in others):
                raise _WORDS.error(f"must differ from your other Ethos, not “{words}”.")
        return words

    def read(self, turn: Turn) -> Attempt:
        """An input that is not shown for this goal is not read."""
        now, picked = self.now, turn.read(self.goal)
        offer = next(each for each in self.offers if each.value == picked)
        asked = [field for field, serves in self._serving() if serves(offer)]
        members, pools, is_named = 0, None, False
        if offer.goal.for_cohort:
            contributors, members, is_named = self.cohort.read(turn)
            pools = turn.read_optional(_POOLS) if _POOLS in asked else None
            known = [each.person.pool for each in contributors if each.person.pool is not None]
            # What is typed knows better than a copy, but not better than the sheets themselves.
            if len(known) == len(contributors) and (
                pools is None or all(each.pc for each in contributors)
            ):
                pools = sum(known)
        else:
            agony = now.pc["agony"] if now.pc else turn.read(AGONY)
            if turn.inputs.get(AGONY.name) and turn.read(AGONY) != agony:
                raise AGONY.error(f"comes from the sheet, which has {agony}: leave it out.")
            me = Person(turn.own.id, "", agony, now.pc, is_here=True)
            contributors = (Contributor(me, turn.read(self.stake), agony),)
        ethos = turn.read(self.ethos) if self.ethos in asked else offers.item_ethos(now, offer)
        for name in BELONG_TO_GOAL:
            turn.state["last_inputs"].pop(name, None)
        # These stay for the next roll. The rest belong to one roll.
        lasting = (self.stake, AGONY, self.ethos, _NAME, _WORDS, TECH)
        turn.keep(self.goal, *(field for field in asked if field in lasting))
        return Attempt(
            now=now,
            offer=offer,
            contributors=contributors,
            needed=successes_needed(turn.n, offer.goal, ethos, members),
            ethos=ethos or "same",
            extra_dice=turn.read(self.extra_dice),
            extra_rank=turn.read(self.extra_rank),
            readings=Readings.of({switch.name: turn.read(switch) for switch in fields.SWITCHES}),
            supply=self._supply(turn, offer, asked),
            words=self._words(turn, offer, asked),
            tech=cast(Tech, turn.read(TECH) if TECH in asked else TECH.default),
            narrative_met=_NARRATIVE in asked and turn.read(_NARRATIVE),
            members=members,
            pools=pools,
            is_named=is_named,
        )
