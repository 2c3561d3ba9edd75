"""The roller's inputs. The goal decides which of them are shown and read."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from rules.core.inputs import Choice, Field, Number, Option, Series, Text, Toggle
from rules.core.play.state import LARGEST_AMOUNT, Inputs
from rules.core.wording import counted
from rules.relics import fields
from rules.relics.growth import Readings, ethos_matters, successes_needed
from rules.relics.odds.typical_questions import commas, typical_agony
from rules.relics.play import offers
from rules.relics.play.character import Held, cohort_is_away, pc_of, pcs_named, roster, stock
from rules.relics.play.offers import Offer
from rules.relics.play.roll import Attempt, Contributor, has_namesakes
from rules.relics.play.state import TECHS, Scene, Store, Tech, Turn

CHEAPEST = "lowest"
TECH = Choice("tech", "Technology", "ethertech", options=tuple(Option(*t) for t in TECHS.items()))
_WORDS = Text("name", "Its name or words", "", longest=200)
_NARRATIVE = Toggle("narrative", "Narrative requirement met")
_POOLS = Number(
    "pools", "Dice in all pools", "", "Before staking, for a retry.", high=LARGEST_AMOUNT
)
_NAMED_SUPPLY = Text(
    "supply", "The Cohort’s resource or Relic", "", "Name it. Its cost goes to them as a card."
)


def readings_of(scene: Scene) -> Readings:
    """The table's switches."""
    return Readings.of({s.name: scene.settled(s) or s.default for s in fields.SWITCHES})


class RollForm:
    def __init__(self, scene: Scene) -> None:
        n = scene.n
        self.scene = scene
        self.offers = offers.offers_for(scene)
        self.goal = self._goal_picker()
        self.stake = fields.stake_field(n)
        self.agony = Number("agony", "Agony", "0", high=LARGEST_AMOUNT)
        self.ethos = fields.ethos_field(n)
        self.extra_dice, self.extra_rank = fields.extra_fields(n)
        most = max(n.most_members, len(roster(scene)))
        self.members = Number("members", "Members", low=n.min_contributors, high=most)

        def rows(name: str, item: Field, default: str | None = "", hint: str = "") -> Series:
            few, fresh = n.min_contributors, str(n.min_stake) * (default is None)
            return Series(
                name,
                item.label,
                default,
                hint,
                item=item,
                fewest=few,
                most=most,
                row="Contributor",
                fresh=fresh,
            )

        self.names = rows("names", Text("name", "Name", ""))
        self.stakes = rows(
            "stakes", replace(self.stake, default=""), None, "No dice: they sit out."
        )
        self.agonies = rows("agonies", self.agony)
        self.stores = {store: self._supply_picker(store) for store in ("resources", "relics")}

    def _goal_picker(self) -> Choice:
        """A goal's id alone stands for its first offer, so that links work with any character."""
        fitting, rest, seen = list[Option](), list[Option](), set[str]()
        for offer in self.offers:
            spellings = () if offer.goal.id in seen else (offer.goal.id,)
            seen.add(offer.goal.id)
            lacking = offers.lacks_target(self.scene, offer)
            heading = "Not open to you now" if lacking else offer.goal.group
            option = Option(offer.value, offer.title, heading, spellings=spellings)
            (rest if lacking else fitting).append(option)
        return Choice("goal", "Goal", options=(*fitting, *rest))

    def _supply_picker(self, store: Store) -> Choice:
        name, label = ("relic", "Moon Relic") if store == "relics" else ("resource", "Resource")
        held = (Option(each.key, each.name) for each in stock(self.scene, store))
        return Choice(
            name, label, CHEAPEST, options=(Option(CHEAPEST, "The lowest that fits"), *held)
        )

    def _serving(self) -> list[tuple[Field, Callable[[Offer], object]]]:
        """Each input that depends on the goal, with the offers that it serves."""
        scene, sheet = self.scene, self.scene.character

        def picks_from(store: str) -> Callable[[Offer], bool]:
            several = len(self.stores[store].options) > 2
            return lambda offer: several and offer.goal.kind.costs == store

        def is_named(offer: Offer) -> bool:
            return (
                offer.goal.uses_supply
                and cohort_is_away(scene)
                and not offers.supplies(scene, offer)
            )

        def is_unlisted(offer: Offer) -> bool:
            kind = offer.goal.kind
            return kind.works_on in ("items", "powers") and kind.writes == "new" and not offer.key

        together = (self.members, self.names, self.stakes, self.agonies)
        return [
            (self.stake, lambda offer: not offer.goal.for_cohort),
            (self.agony, lambda offer: not offer.goal.for_cohort and not sheet),
            (_WORDS, lambda offer: sheet and offer.takes_words),
            *((field, lambda offer: offer.goal.for_cohort) for field in together),
            (
                self.ethos,
                lambda o: ethos_matters(scene.n, o.goal) and not offers.item_ethos(scene, o),
            ),
            (_POOLS, lambda offer: offer.goal.for_cohort and offers.has_failed(scene, offer)),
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

    def _cohort_values(self, kept: Inputs) -> Inputs:
        """The members as the sheets have them, or else as they were last typed."""
        n, members = self.scene.n, roster(self.scene)
        if len(members) < n.min_contributors:
            names = kept.get("names", "").split(",")
            agonies = kept.get("agonies", "").split(",")
            rows = max(n.min_contributors, len(kept.get("stakes", "").split(",")))
            typed = [*zip([*names, *[""] * rows], [*agonies, *["0"] * rows], strict=False)][:rows]
            known = {name: str(agony) for name, agony in members}
            spare = [name for name in known if name not in names]
            named = [(name or (spare.pop(0) if spare else ""), agony) for name, agony in typed]
            listed, count = [(name, known.get(name, agony or "0")) for name, agony in named], rows
        else:
            listed, count = [(name, str(agony)) for name, agony in members], len(members)
            kept = (
                {"stakes": kept["stakes"]} if kept.get("stakes", "").count(",") == count - 1 else {}
            )
        return {
            "members": kept.get("members") or str(count),
            "names": ",".join(name.replace(",", "‚").replace(";", "‚") for name, _ in listed),
            "stakes": kept.get("stakes") or commas([n.min_stake] * count),
            "agonies": ",".join(agony for _, agony in listed),
        }

    def values(self) -> Inputs:
        scene, n, pc = self.scene, self.scene.n, pc_of(self.scene)
        kept = scene.kept(self.fields())
        values = {"goal": self.goal.options[0].value, "dice": str(n.max_stake)}
        values |= {"agony": str(typical_agony(n))} | kept
        values["goal"] = self.goal.read(values["goal"])
        if pc:
            values["dice"] = str(max(n.min_stake, min(pc["pool"], int(values["dice"]))))
        return values | self._cohort_values(kept)

    def _contributors(self, turn: Turn) -> tuple[Contributor, ...]:
        stakes: tuple[int | None, ...] = turn.read(self.stakes)
        names = [name or "" for name in (*turn.read(self.names), *[""] * len(stakes))]
        agonies = turn.read(self.agonies) or (0,) * len(stakes)
        if len(agonies) < len(stakes):
            raise self.agonies.error(f"must have one entry for each of the {len(stakes)} rows.")
        pc, rows = pc_of(turn), []
        if pc and not names[0] and all(pc not in pcs_named(turn, name) for name in names):
            names[0] = pc["name"]
        for place, stake in enumerate(stakes):
            sheets = (
                pcs_named(turn, names[place].replace("‚", ","))
                if names[place] and turn.character
                else []
            )
            if len(sheets) > 1:
                raise self.names.error(f"“{names[place]}” fits two PCs here: rename one of them.")
            name = sheets[0]["name"] if sheets else names[place] or f"Contributor {place + 1}"
            rows += (
                [Contributor(name, stake, agonies[place], next(iter(sheets), None))]
                if stake
                else []
            )
        if has_namesakes([each.name for each in rows]):
            raise self.names.error("must differ for each contributor.")
        if len(rows) < turn.n.min_contributors:
            raise self.stakes.error(f"must come from {turn.n.min_contributors} or more members.")
        if len(rows) > (members := turn.read(self.members)):
            told = f"{len(rows)} contributors, but the Cohort has {counted(members, 'member')}"
            raise self.stakes.error(f"come from {told}.")
        return tuple(rows)

    def _supply(self, turn: Turn, offer: Offer, asked: list[Field]) -> Held | None:
        store = offer.goal.kind.costs
        if not store:
            return None
        if self.stores[store] in asked and (key := turn.read(self.stores[store])) != CHEAPEST:
            return next(each for each in stock(turn, store) if each.key == key)
        if _NAMED_SUPPLY not in asked:
            return next(iter(offers.supplies(turn, offer)), None)
        power = offers.power_of(turn, offer)
        usual = "Moonshards" if power and power["tech"] != "solartech" else ""
        name = turn.read(_NAMED_SUPPLY) or ("Moon Relic" if store == "relics" else usual)
        if not name:
            raise _NAMED_SUPPLY.error(f"is needed: name {offers.supply_wanted(turn, offer)}.")
        return Held({"id": "", "name": name, "rank": max(offer.goal.rank, 1)}, store, None, True)

    def read(self, turn: Turn) -> Attempt:
        """An input that is not shown for this goal is not read."""
        picked, pc = turn.read(self.goal), pc_of(turn)
        offer = next(each for each in self.offers if each.value == picked)
        asked = [field for field, serves in self._serving() if serves(offer)]
        members, pools = 0, None
        if offer.goal.for_cohort:
            contributors, members = self._contributors(turn), turn.read(self.members)
            pools = turn.read_optional(_POOLS) if _POOLS in asked else None
            if all(each.pc for each in contributors):
                pools = sum(each.pc["pool"] for each in contributors if each.pc)
        else:
            agony = pc["agony"] if pc else turn.read(self.agony)
            contributors = (Contributor("", turn.read(self.stake), agony, pc),)
        ethos = turn.read(self.ethos) if self.ethos in asked else offers.item_ethos(turn, offer)
        turn.keep(self.goal, *(field for field in asked if field in self._lasting()))
        return Attempt(
            offer=offer,
            contributors=contributors,
            needed=successes_needed(turn.n, offer.goal, ethos, members),
            ethos=ethos or "same",
            extra_dice=turn.read(self.extra_dice),
            extra_rank=turn.read(self.extra_rank),
            readings=Readings.of({switch.name: turn.read(switch) for switch in fields.SWITCHES}),
            supply=self._supply(turn, offer, asked),
            words=turn.read(_WORDS) if _WORDS in asked else "",
            tech=cast(Tech, turn.read(TECH) if TECH in asked else TECH.default),
            narrative_met=_NARRATIVE in asked and turn.read(_NARRATIVE),
            members=members,
            pools=pools,
            is_named=self.names in asked and any(turn.read(self.names)),
        )

    def _lasting(self) -> tuple[Field, ...]:
        """The inputs that stay for the next roll. The rest belong to one roll."""
        together = (self.members, self.names, self.stakes, self.agonies)
        return (self.stake, self.agony, self.ethos, _WORDS, TECH, *together)
