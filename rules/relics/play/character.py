"""Reading a character: what it holds, and who it plays with."""

from typing import NamedTuple

from rules.core.errors import RuleError
from rules.core.inputs import fold
from rules.relics.play.state import PC, Cohort, PCOrCohort, Ranked, Scene, Store


class Held(NamedTuple):
    """A resource, Relic or item that a PC can spend."""

    entry: Ranked
    store: Store
    # The sheet to take it from. With none, the Cohort is on another phone, and is sent the cost.
    owner: PCOrCohort | None
    cohorts: bool

    @property
    def key(self) -> str:
        return f"cohort-{self.entry['id']}" if self.cohorts else self.entry["id"]

    @property
    def name(self) -> str:
        whose = ", the Cohort’s" if self.cohorts else ""
        return f"{self.entry['name']} (Rank {self.entry['rank']}{whose})"


def pc_of(scene: Scene) -> PC | None:
    character = scene.character
    return character if character is not None and character["kind"] == "pc" else None


def need_pc(scene: Scene) -> PC:
    character = scene.need_character()
    if character["kind"] != "pc":
        raise RuleError("That needs a PC’s sheet, not a Cohort’s.")
    return character


def need_cohort(scene: Scene) -> Cohort:
    character = scene.need_character()
    if character["kind"] != "cohort":
        raise RuleError("That needs the Cohort’s sheet, not a PC’s.")
    return character


def is_moonshards(name: str) -> bool:
    return "moonshard" in fold(name).replace("-", "")


class Band(NamedTuple):
    """The Cohort that the character is, or belongs to."""

    id: str
    sheet: Cohort
    # False for a read-only copy.
    here: bool


def cohort_of(scene: Scene) -> Band | None:
    pc = pc_of(scene)
    for draft, sheet in scene.cast():
        joined = pc is not None and pc["cohort"] is not None and pc["cohort"]["id"] == draft.id
        if sheet["kind"] == "cohort" and (joined or draft is scene.own):
            return Band(draft.id, sheet, not draft.shared)
    return None


def cohort_here(scene: Scene) -> Cohort | None:
    band = cohort_of(scene)
    return band.sheet if band and band.here else None


def cohort_is_away(scene: Scene) -> bool:
    """Whether the PC's Cohort may hold things that this browser does not know of."""
    pc = pc_of(scene)
    return bool(pc and pc["cohort"] and not cohort_here(scene))


def stock(scene: Scene, store: Store) -> list[Held]:
    """The PC's own first, then the Cohort's."""
    pc, band = pc_of(scene), cohort_of(scene)
    if pc is None:
        return []
    held = [Held(entry, store, pc, False) for entry in pc[store]]
    if band and pc["cohort"]:
        gone = () if band.here else pc["cohort"]["spent"]
        left = (entry for entry in band.sheet[store] if entry["id"] not in gone)
        held += [Held(entry, store, band.sheet if band.here else None, True) for entry in left]
    return held


def _belongs(pc: PC, band: Band | None) -> bool:
    return bool(band and pc["cohort"] and pc["cohort"]["id"] == band.id)


def pcs_named(scene: Scene, name: str) -> list[PC]:
    """The PCs kept here by that name: the one who acts, or the Cohort's own, or any with none."""
    kept = (sheet for draft, sheet in scene.cast() if not draft.shared)
    named = [pc for pc in kept if pc["kind"] == "pc" and fold(pc["name"]) == fold(name)]
    band = cohort_of(scene)
    acting = [pc for pc in named if pc is scene.character]
    joined = [pc for pc in named if _belongs(pc, band)]
    return acting or joined or [pc for pc in named if not (pc["cohort"] and pc["cohort"]["id"])]


def roster(scene: Scene) -> list[tuple[str, int]]:
    """Each member's name and Agony. A PC's own sheet knows their Agony better than the Cohort's."""
    band = cohort_of(scene)
    members = [(each["name"], each["agony"]) for each in band.sheet["members"]] if band else []
    for _, pc in scene.cast():
        if pc["kind"] != "pc" or not (pc is scene.character or _belongs(pc, band)):
            continue
        if fold(pc["name"]) not in (fold(name) for name, _ in members):
            members.append((pc["name"], pc["agony"]))
    kept = ((name, agony, pcs_named(scene, name)) for name, agony in members)
    return [(name, pcs[0]["agony"] if pcs else agony) for name, agony, pcs in kept]
