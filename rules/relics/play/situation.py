"""Who and what is at hand. The form, the roll, the odds and the board all read this one record."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.play.card_memory import is_waiting
from rules.relics.numbers import Numbers
from rules.relics.play.character import pc_of, same_name
from rules.relics.play.state import (
    PC,
    Cohort,
    ListedMember,
    Membership,
    PCOrCohort,
    Ranked,
    Scene,
    Store,
)

_STORES: tuple[Store, ...] = ("resources", "relics", "items")


class Supply(NamedTuple):
    """A resource, Relic or item that a PC can spend."""

    entry: Ranked
    store: Store
    # `owner` is the sheet to take it from. With none, the cost is sent to the Cohort's phone.
    owner: PCOrCohort | None
    cohorts: bool

    @property
    def key(self) -> str:
        return f"cohort-{self.entry['id']}" if self.cohorts else self.entry["id"]

    @property
    def name(self) -> str:
        return supply_name(self.entry["name"], self.entry["rank"], self.cohorts)


def supply_name(name: str, rank: int, cohorts: bool) -> str:
    whose = ", the Cohort’s" if cohorts else ""
    return f"{name} (Rank {rank}{whose})"


class CohortInSight(NamedTuple):
    id: str
    sheet: Cohort
    is_here: bool


class Person(NamedTuple):
    """Someone who could give dice to a Cohort test."""

    # `pc_id` is "" if only the person's name is known.
    pc_id: str
    name: str
    agony: int
    # `sheet` is set if it or a copy is on this phone, and `is_here` if this step may change it.
    sheet: PC | None = None
    is_here: bool = False
    # `listing` is their line on the Cohort's list.
    listing: ListedMember | None = None
    # `numbered` is the name with any number that tells namesakes apart.
    numbered: str = ""
    # `pool` is what their sheet will hold once it has taken the cards sent from this phone.
    pool: int | None = None
    # This is empty if they belong to no Cohort, or to one whose sheet they have never seen.
    cohort_id: str = ""

    @property
    def label(self) -> str:
        return self.numbered or self.name

    @property
    def key(self) -> str:
        return self.pc_id or (self.listing["id"] if self.listing else "")

    def has_id(self, wanted: str) -> bool:
        """A form may know them by their line on the list, from before their sheet came."""
        return bool(wanted) and wanted in (self.pc_id, self.listing and self.listing["id"])


class Situation(NamedTuple):
    """What `situation` reads from the sheets, once, to pass to the rules."""

    n: Numbers
    character: PCOrCohort | None
    pc: PC | None
    # `cohort` is the Cohort that the character is, or belongs to.
    cohort: CohortInSight | None
    members: tuple[Person, ...]
    # `outsiders` are the other PCs on this phone who belong to no other Cohort.
    outsiders: tuple[Person, ...]
    # A `cohort_size` of None is unknown, and so is asked.
    cohort_size: int | None
    # The PC's own supplies come first, then the Cohort's.
    supplies: tuple[Supply, ...]
    membership: Membership | None

    @property
    def cohort_here(self) -> Cohort | None:
        return self.cohort.sheet if self.cohort and self.cohort.is_here else None

    @property
    def cohort_is_away(self) -> bool:
        """Says whether the PC's Cohort may hold things that this browser does not know of."""
        return bool(self.membership and not self.cohort_here)

    @property
    def maybe_listed(self) -> list[Person]:
        """Returns PCs who have joined and are unlisted, while the list has names with no sheet."""
        if all(each.pc_id for each in self.members):
            return []
        return [each for each in self.members if each.listing is None]

    def stock(self, store: str) -> list[Supply]:
        return [supply for supply in self.supplies if supply.store == store]


def called(people: Iterable[Person], name: str) -> list[Person]:
    """Returns the people who have this name; or, if nobody has, those who once had it."""
    everyone = list(people)
    return [each for each in everyone if same_name(each.name, name)] or [
        each
        for each in everyone
        if each.sheet and any(same_name(old, name) for old in each.sheet.get("former_names", ()))
    ]


def membership_of(scene: Scene, pc_id: str, pc: PC) -> Membership | None:
    """A PC's own sheet says which Cohort they are in. Until it does, the one that lists them is."""
    said = pc["cohort"]
    if said and said["id"]:
        return None if said["id"] in scene.context.get("gone", ()) else said
    listing = [
        draft.id
        for draft, sheet in scene.characters()
        if sheet["kind"] == "cohort" and any(each.get("pc") == pc_id for each in sheet["members"])
    ]
    if len(listing) == 1 and not pc.get("left"):
        return Membership(id=listing[0], spent=[])
    return said


def _pool_to_come(scene: Scene, pc_id: str, pc: PC) -> int:
    pool, on_board = pc["pool"], scene.context.get("on_board", ())
    cards = {card["id"]: card for card in (*on_board, *scene.state["sent"])}
    for card in (card for card in cards.values() if is_waiting(card, pc_id, pc)):
        changed = pool + card.get("dice", {}).get(pc_id, 0)
        pool = max(0, min(changed, max(pool, scene.n.pool_cap)))
    return pool


def pcs_in_sight(scene: Scene) -> list[Person]:
    people = []
    for draft, pc in scene.characters():
        if pc["kind"] == "pc":
            # A roll with no character changes no sheet.
            is_here = scene.character is not None and not draft.shared
            pool = pc["pool"] if is_here else _pool_to_come(scene, draft.id, pc)
            person = Person(draft.id, pc["name"], pc["agony"], pc, is_here)
            joined = membership_of(scene, draft.id, pc)
            person = person._replace(numbered=scene.label(draft), pool=pool)
            people.append(person._replace(cohort_id=joined["id"] if joined else ""))
    return people


def _cohort_in_sight(scene: Scene, membership: Membership | None) -> CohortInSight | None:
    cohorts = [
        CohortInSight(draft.id, sheet, scene.character is not None and not draft.shared)
        for draft, sheet in scene.characters()
        if sheet["kind"] == "cohort"
    ]
    if scene.character is None:
        return cohorts[0] if len(cohorts) == 1 else None
    if pc_of(scene) is None:
        return cohorts[0]
    return next((each for each in cohorts if membership and each.id == membership["id"]), None)


def _listed(
    listings: Sequence[ListedMember], joined: list[Person], free: list[Person], pcs: list[Person]
) -> list[Person]:
    """Each line of a Cohort's list, as the PC that it surely means, or else as a name alone."""
    by_id = {each.pc_id: each for each in pcs}
    taken = {listing["pc"] for listing in listings if "pc" in listing}
    members: list[Person] = []
    for listing in listings:
        if "pc" in listing:
            fits = [by_id[listing["pc"]]] if listing["pc"] in by_id else []
            # The PC's own sheet says that they have left.
            if fits and fits[0] not in (*joined, *free):
                continue
        else:
            named = called(joined, listing["name"]) or called(free, listing["name"])
            fits = [each for each in named if each.pc_id not in taken]
        person = Person(listing.get("pc", ""), listing["name"], listing["agony"])
        if len(fits) == 1:
            person = fits[0]
            taken.add(person.pc_id)
        if not any(person.pc_id and person.pc_id == each.pc_id for each in members):
            members.append(person._replace(listing=listing))
    return members


def _supplies(pc: PC, cohort: CohortInSight | None, pcs: list[Person]) -> Iterable[Supply]:
    # A read-only copy may still list what any PC in sight has spent from it.
    joined = (each.sheet["cohort"] for each in pcs if each.sheet and each.sheet["cohort"])
    spent = {id for each in joined if cohort and each["id"] == cohort.id for id in each["spent"]}
    for store in _STORES:
        yield from (Supply(entry, store, pc, False) for entry in pc[store])
        if cohort and cohort.is_here:
            yield from (Supply(entry, store, cohort.sheet, True) for entry in cohort.sheet[store])
        elif cohort:
            left = (entry for entry in cohort.sheet[store] if entry["id"] not in spent)
            yield from (Supply(entry, store, None, True) for entry in left)


def situation(scene: Scene) -> Situation:
    pc, pcs = pc_of(scene), pcs_in_sight(scene)
    membership = membership_of(scene, scene.own.id, pc) if pc else None
    cohort = _cohort_in_sight(scene, membership)

    def has_joined(person: Person) -> bool:
        if cohort is None:
            return scene.character is None or person.sheet is pc
        return bool(person.cohort_id) and person.cohort_id == cohort.id

    joined = [each for each in pcs if has_joined(each)]
    ours = ("", membership["id"] if membership else "")
    free = [each for each in pcs if not has_joined(each) and each.cohort_id in ours]
    undecided = [each for each in free if not (each.sheet and each.sheet.get("left"))]
    members = _listed(cohort.sheet["members"] if cohort else (), joined, undecided, pcs)
    counted = {each.pc_id for each in members if each.sheet}
    members += [each for each in joined if each.pc_id not in counted]
    outsiders = [each for each in free if each.pc_id not in counted]
    size = len(members) if len(members) >= scene.n.min_contributors else None
    supplies = tuple(_supplies(pc, cohort, pcs)) if pc else ()
    return Situation(
        scene.n, scene.character, pc, cohort, (*members,), (*outsiders,), size, supplies, membership
    )
