"""The calculators' requests."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NotRequired, TypedDict

from rules.bridge import library_of
from rules.core.blocks import Inputs, Json
from rules.core.errors import Fault, RuleError
from rules.core.game import Game
from rules.core.house_rules import checked, described, game_under
from rules.core.inputs import FieldSpec
from rules.core.library import Library
from rules.core.sheet_inputs import fit, refit
from rules.core.wording import listed
from rules.core.work import Work

if TYPE_CHECKING:
    from rules.core.play.sheet import SheetOffer
    from rules.core.play.state import Context


class Asked(TypedDict):
    """A question as a page has it, before the sheet and the limits of its numbers are applied."""

    inputs: Inputs
    # These name the inputs that came from the reader's hand, and from a link.
    typed: list[str]
    linked: list[str]
    # `picked` says which of the sheet's things the reader means.
    picked: Inputs
    changed_numbers: Inputs
    # The table's own house rules are named if they no longer work. A link's are refused.
    are_house_rules: bool
    # With `refits`, the link was made for other limits, and is moved to the nearest that fit.
    refits: bool


class Resolved(TypedDict):
    """The whole question, what a page says about where it came from, and its answer or fault."""

    inputs: Inputs
    fields: list[FieldSpec]
    picks: list[FieldSpec]
    changed_numbers: Inputs
    # Each changed number has a phrase, and each house rule that no longer works has a sentence.
    phrases: list[str]
    failures: list[str]
    # Each input that did not fit has a warning.
    warnings: list[str]
    # `sheet` holds the inputs that came from the sheet, and is left out if it had none to give.
    sheet: NotRequired[Inputs]
    remarks: NotRequired[list[str]]
    sheet_picks: NotRequired[list[FieldSpec]]
    answer: NotRequired[Json]
    fault: NotRequired[Fault]


def ask(game: str, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Work[Json]:
    return library_of(game).asking(calculator, inputs, detail)


def _for_the_sheet(answer: Json, offer: "SheetOffer", taken: Inputs, name: str) -> Json:
    """The headline says what it counts of the sheet's, and the roll is that character's own."""
    first = answer["blocks"][0]
    if counted := listed(words for key, words in offer.counted.items() if key in taken):
        first["label"] += f", counting {name}’s {counted}"
    if "roll" in answer:
        link = offer.roll(answer)
        del answer["roll"]
        answer |= {"roll": link.inputs, "roll_differs": link.differs} if link else {}
    return answer


def _offer(
    game: Game, calculator: str, inputs: Inputs, character: Json | None, context: "Context | None"
) -> "SheetOffer | None":
    # A calculator with no character, at a table with no things of its own, loads none of play.
    if context is None or game.sheet is None:
        return None
    return game.sheet.offer(character, calculator, inputs, context)


def resolve(
    game: str,
    calculator: str,
    asked: Asked,
    character: Json | None = None,
    context: "Context | None" = None,
) -> Work[Resolved]:
    """Lays the sheet under what was typed and linked, fits it all to its limits, and answers."""
    published, changed_numbers = library_of(game).game(game), asked["changed_numbers"]
    failures: list[str] = []
    if asked["are_house_rules"]:
        changed_numbers, failures = checked(published, changed_numbers)
    played = game_under(published, changed_numbers)
    library = Library([played])
    form, chosen = library.calculator(calculator), [*asked["typed"], *asked["linked"]]
    loose = set(asked["inputs"]) - set(asked["typed"] if asked["refits"] else chosen)
    moved, warnings = refit(form, asked["inputs"], loose, asked["linked"])
    inputs = asked["inputs"] | moved
    offer = _offer(played, calculator, inputs | asked["picked"], character, context)
    taken, unfit = fit(form, offer.inputs if offer else {}, inputs, chosen)
    drawn = {field.name: field for field in offer.fields} if offer else {}
    resolved = Resolved(
        inputs=inputs | taken,
        fields=[drawn.get(field.name, field).describe() for field in form.fields],
        picks=[pick.describe() for pick in form.picks],
        changed_numbers=dict(played.changed_numbers),
        phrases=described(published, changed_numbers),
        failures=failures,
        warnings=warnings + unfit,
    )
    if offer and offer.inputs:
        picks = [pick.describe() for pick in offer.picks]
        resolved |= {"sheet": taken, "remarks": list(offer.notes), "sheet_picks": picks}
    try:
        answer = yield from library.asking(calculator, resolved["inputs"])
    except RuleError as error:
        resolved["fault"] = error.describe()
        return resolved
    if offer:
        answer = _for_the_sheet(answer, offer, taken, character["name"] if character else "")
    resolved["answer"] = answer
    return resolved
