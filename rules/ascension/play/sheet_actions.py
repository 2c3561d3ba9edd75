"""What can be done to a character between checks, and the parts that are changed by hand."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from rules.ascension import fields
from rules.ascension.die import ClaimedMark, Die, marked
from rules.ascension.fields import CLAIMED_MARK, Sides
from rules.ascension.numbers import Numbers
from rules.ascension.play import sheet_moves, techne_form
from rules.ascension.play.cards import BOOST, Boost
from rules.ascension.play.character import check_name_is_free, dice_of, element_name, techne_of
from rules.ascension.play.creation import NO_SIGN, constellation_field, set_constellation
from rules.ascension.play.roll_actions import DRAGON_SETS_IT
from rules.ascension.play.state import Action, Claimed, Hero, Owned, Scene, Turn
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Number, Option, Text
from rules.core.play.cards import Addressee, addressee
from rules.core.play.editing import EditableList, Part, amount, editor
from rules.core.play.party import PLAYER
from rules.core.play.sheet import NAME
from rules.core.play.state import LARGEST_AMOUNT, Entry

GIFT = Number("gift", "Boost an ally by", "1", low=1, high=LARGEST_AMOUNT)
VOLUNTARY_PAYOUT, CLAIMED_PAYOUT = (
    Number(
        f"{kind}_payout", f"Arete for a {kind} sacrifice", hint=DRAGON_SETS_IT, high=LARGEST_AMOUNT
    )
    for kind in ("voluntary", "claimed")
)
_ANYONE = "anyone"
_MOST_ARETE = 10 * LARGEST_AMOUNT + 9


def meters(scene: Scene) -> list[Part]:
    hero = scene.need_character()
    return [Part.of(hero, amount("arete", "Arete", hero["arete"], _MOST_ARETE))]


def details(scene: Scene) -> list[Part]:
    hero = scene.need_character()
    sign = hero["constellation"]
    return [
        Part.of(hero, NAME),
        Part(constellation_field(sign), sign or NO_SIGN, partial(set_constellation, hero)),
    ]


def _die_parts(n: Numbers, hero: Hero, element: str, die: Die) -> list[Part]:
    name = element_name(element)
    size = Sides(f"{element}_die", name, options=fields.die_options(sorted({*n.ranks, die.sides})))
    marks = fields.mark_options(sorted({*n.ranks, die.unto} - {0}))
    mark = Sides(f"{element}_unto", f"{name} [redacted] unto", options=marks)

    def put_size(sides: int) -> None:
        sheet_moves.set_die(hero, element, marked(sides, dice_of(n, hero)[element].unto))

    def put_mark(unto: int) -> None:
        sides = dice_of(n, hero)[element].sides
        if 0 < unto < sides:
            raise mark.error(f"must be none, or d{sides} or higher, not d{unto}.")
        sheet_moves.set_die(hero, element, Die(sides, unto))

    return [Part(size, die.sides, put_size), Part(mark, die.unto, put_mark)]


def dice_parts(scene: Scene) -> list[Part]:
    n, hero = scene.n, scene.need_character()
    return [part for key, die in dice_of(n, hero).items() for part in _die_parts(n, hero, key, die)]


def _owned(scene: Scene) -> list[Owned]:
    return scene.need_character()["techne"]


def _in_brief(n: Numbers, entry: Owned) -> str:
    techne = techne_of(n, entry)
    return ("Used. " if techne.once_a_session and entry["used"] else "") + techne.summary


def _truths(scene: Scene) -> list[Entry]:
    return scene.need_character()["truths"]


def _truth(n: Numbers, truth: Entry) -> list[Part]:
    return [Part.of(truth, Text("truth", "Truth", longest=500), "name")]


TECHNE = EditableList(
    "techne", "Techne", "Techne", Owned, _owned, techne_form.parts, _in_brief, check_name_is_free
)
TRUTHS = EditableList("truth", "Truths", "truth", Entry, _truths, _truth)


def _knows_party(scene: Scene) -> bool:
    """Two allies could each take a boost that names neither, so a known party is picked from."""
    return any(draft.shared for draft in scene.others)


def _ally_picker(scene: Scene) -> Choice:
    options = [Option(d.id, scene.label(d)) for d, _ in scene.characters() if d is not scene.own]
    if len(options) > 1 or not _knows_party(scene):
        nobody = "Pick an ally" if _knows_party(scene) else "Whoever opens it"
        options.insert(0, Option(_ANYONE, nobody))
    return Choice(PLAYER, "Who", options[0].value, options=tuple(options))


def _gift_fields(scene: Scene) -> Sequence[Field]:
    return (GIFT, _ally_picker(scene)) if scene.others else (GIFT,)


def _ally(turn: Turn) -> Addressee | None:
    picked = turn.read(_ally_picker(turn))
    if picked == _ANYONE and _knows_party(turn):
        raise RuleError("Pick the ally whom this boost is for.", field=PLAYER)
    return next((addressee(draft) for draft in turn.others if draft.id == picked), None)


def _boost_ally(turn: Turn) -> None:
    by, ally = turn.read(GIFT), _ally(turn)
    sheet_moves.change_arete(turn, -by * turn.n.ally_boost_cost, f"to give an ally +{by}")
    BOOST.send(turn, Boost(by=by, giver=turn.need_character()["name"]), ally)


def _dice_above(scene: Scene, sides: int) -> Choice | None:
    dice = dice_of(scene.n, scene.need_character()).items()
    options = tuple(
        Option(key, f"{element_name(key)} d{d.sides}") for key, d in dice if d.sides > sides
    )
    return Choice("element", "Die", options[0].value, options=options) if options else None


def _voluntary_fields(scene: Scene) -> Sequence[Field]:
    """The form has no fields while no die is at the top rank."""
    die = _dice_above(scene, scene.n.top - 1)
    return (die, VOLUNTARY_PAYOUT) if die else ()


def _announce(turn: Turn) -> None:
    """A sacrifice from the sheet has no roll or card to tell the table of it."""
    told = " ".join(event["text"] for event in turn.own.events)
    turn.announcement = f"{turn.need_character()['name']} · {told}"


def _voluntary(turn: Turn) -> None:
    die = _dice_above(turn, turn.n.top - 1)
    if die is None:
        raise RuleError(f"A voluntary sacrifice needs a d{turn.n.top}.")
    sheet_moves.sacrifice(turn, turn.read(die), turn.read(VOLUNTARY_PAYOUT))
    _announce(turn)


def claim_fields(scene: Scene) -> tuple[Choice, Sides, Number, Choice] | tuple[()]:
    """The form has no fields while no die has a rank to lose. With no sheet, it lists all."""
    ranks, elements = scene.n.ranks, fields.element_options()
    any_die = Choice("element", "Die", elements[0].value, options=elements)
    die = _dice_above(scene, ranks[0]) if scene.character else any_die
    to = Sides("to", "Falls to", f"d{ranks[0]}", options=fields.die_options(ranks[:-1]))
    return (die, to, CLAIMED_PAYOUT, CLAIMED_MARK) if die else ()


def read_claim(turn: Turn) -> Claimed:
    if not (asked := claim_fields(turn)):
        raise RuleError(f"The Dragon can claim only a die above d{turn.n.ranks[0]}.")
    die, to, payout, mark = asked
    element, reading = turn.read(die), cast(ClaimedMark, turn.read(mark))
    return Claimed(element=element, to=turn.read(to), payout=turn.read(payout), reading=reading)


def _claimed(turn: Turn) -> None:
    turn.need_character()
    sheet_moves.be_claimed(turn, read_claim(turn))
    _announce(turn)


def _mark_use(turn: Turn, *, used: bool) -> None:
    sheet_moves.mark_use(turn, TECHNE.picked(turn), used=used)


def _every_part(scene: Scene) -> list[Part]:
    return [*meters(scene), *details(scene), *dice_parts(scene)]


CORRECT = editor("correct", "Change a value by hand", _every_part)
BOOST_ALLY = Action(
    "boost-ally", "Boost an ally", _boost_ally, fields=_gift_fields, copies=True, carries=(PLAYER,)
)
BUY = Action(
    "buy-techne",
    "Buy it",
    lambda turn: sheet_moves.learn(turn, techne_form.read_sale(turn)),
    fields=techne_form.sale_fields,
)
_on_tile = partial(Action, carries=TECHNE.remove.input_names)
USE = _on_tile("use-techne", "Use", partial(_mark_use, used=True))
RESTORE = _on_tile("restore-techne", "Mark as unused", partial(_mark_use, used=False))
NEW_SESSION = Action("new-session", "New session", sheet_moves.new_session)
VOLUNTARY = Action("voluntary-sacrifice", "Sacrifice it", _voluntary, fields=_voluntary_fields)
CLAIMED = Action("claimed-sacrifice", "The Dragon claims it", _claimed, fields=claim_fields)
ACTIONS = (
    *(CORRECT, BOOST_ALLY, BUY, USE, RESTORE, NEW_SESSION, VOLUNTARY, CLAIMED),
    *(TECHNE.edit, TECHNE.remove, *TRUTHS.actions),
)
