"""Reading one character, with no regard to any other."""

from rules.core.errors import RuleError
from rules.core.inputs import fold
from rules.relics.play.state import PC, Cohort, PCOrCohort, Ranked, Scene, Store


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


def listable(name: str) -> str:
    """Writes a name as it goes in a list of names, where commas and semicolons would part it."""
    return name.replace(",", "‚").replace(";", "‚")


def same_name(one: str, other: str) -> bool:
    return fold(listable(one)) == fold(listable(other))


def with_rank(entry: Ranked) -> str:
    return f"{entry['name']} (Rank {entry['rank']})"


def take_from(sheet: PCOrCohort, store: Store, entry_id: str) -> None:
    del sheet[store][[entry["id"] for entry in sheet[store]].index(entry_id)]


def repeated_ethos(ethos: list[str]) -> str:
    named = [fold(name) for name in ethos]
    return next((name for name in ethos if name and named.count(fold(name)) > 1), "")
