"""The state of play, which is also the save format. It rests on none of today's numbers."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from rules.ascension.die import ClaimedMark, Die
from rules.ascension.numbers import Numbers
from rules.ascension.techne import Effect
from rules.core import play
from rules.core.play import turn
from rules.core.play.state import LARGEST_AMOUNT, Amount, Character, Entry, Words
from rules.core.shape import Within, misshapen

GAME = "ascension"
DRAGON_ALLOWS = "The Dragon allows it"

# No real die is larger, and odds for one would never finish.
Size: TypeAlias = Annotated[int, Within(2, 1000)]
Starlight: TypeAlias = Literal["", "first", "every", "dc", "stakes"]


class StoredDie(TypedDict):
    sides: Size
    unto: int


class Owned(Entry):
    """A `published` Techne follows the rules of the day. The rest is for any other."""

    published: str
    effect: Effect
    text: str
    element: str
    amount: int
    used: bool


class Offered(Entry):
    """A Techne that a table has made, or that a card offers."""

    published: Words
    effect: Effect
    text: Words
    element: Words
    amount: Amount
    price: Amount | None


class Claimed(TypedDict):
    """The terms of a claimed sacrifice. They are also a card's content."""

    element: Words
    to: Size
    payout: Amount
    reading: ClaimedMark


class Claim(TypedDict):
    """The latest claimed sacrifice, with the mark that the other reading gives."""

    element: str
    other_mark: int


class Hero(Character):
    kind: Literal["character"]
    dice: dict[str, StoredDie]
    arete: int
    constellation: str
    techne: list[Owned]
    truths: list[Entry]
    # `last_element` is the element rolled last, which the calculators start from.
    last_element: str
    claim: Claim | None


class Throw(TypedDict):
    sides: Size
    faces: Annotated[list[Annotated[int, Within(1, 1000)]], Within(1, 1000)]
    # `own` and `ally` count the boosts that each paid for.
    own: int
    ally: int


class FirstTry(TypedDict):
    """What a reroll replaced, and the Techne that allowed it."""

    techne: str
    throws: list[Throw]


class RollNumbers(TypedDict):
    """The game's numbers that a check can use after its first throw, as they were at that throw."""

    redacted_dice: Annotated[int, Within(1, 10)]
    starlight_dice: Annotated[int, Within(1, 10)]
    failure_arete: Amount
    aim_high_arete: Amount
    own_boost_cost: Annotated[int, Within(1, LARGEST_AMOUNT)]
    ally_boost_cost: Annotated[int, Within(1, LARGEST_AMOUNT)]
    redacted_sacrifice_die: Size


class Roll(TypedDict):
    numbers: NotRequired[RollNumbers]
    element: str
    purpose: str
    # `die` is the die as it is now, after any Ascension.
    die: StoredDie
    # `dc` holds the tiers as the Dragon set them, before they are lowered.
    dc: list[int]
    reduction: int
    techne: list[str]
    starlight: Starlight
    throws: list[Throw]
    real: bool
    ascension: Literal["", "offered", "taken", "declined", "sacrificed"]
    # `half` is the total from taking half, or 0.
    half: int
    # `rerolled` is the total that a reroll replaced.
    rerolled: int | None
    first_try: NotRequired[FirstTry]
    # `choice` is the pick between tiers, or the Dragon's word on a check with no DC.
    choice: Literal["", "pass", "fail"]
    # These count the Arete spent on boosts, that added by the Dragon for a notable failure, and
    # that credited so far for failing, which a rescue takes back.
    spent: int
    award: int
    earned: int
    # `payout` is the Arete gained for the [redacted] Sacrifice.
    payout: NotRequired[int]
    closed: bool


def stored(die: Die) -> StoredDie:
    return {"sides": die.sides, "unto": die.unto}


def restored(die: StoredDie) -> Die:
    return Die(die["sides"], die["unto"])


def shown_face(throw: Throw) -> int:
    """Returns the kept die, with its boosts."""
    return max(throw["faces"]) + throw["own"] + throw["ally"]


def check_roll(roll: Roll, place: str) -> None:
    if roll["dc"] != sorted(set(roll["dc"])):
        misshapen(f"{place}.dc", "rising tiers")
    if not (roll["throws"] or roll["half"]):
        misshapen(f"{place}.throws", "one or more throws")
    if roll["half"] and not roll["closed"]:
        misshapen(f"{place}.closed", "true after taking half")
    for index, throw in enumerate(roll["throws"]):
        if shown_face(throw) > throw["sides"]:
            misshapen(
                f"{place}.throws[{index}]", f"no higher than {throw['sides']}, with its boosts"
            )


Scene: TypeAlias = play.Scene[Numbers, Hero, Roll]
Turn: TypeAlias = play.Turn[Numbers, Hero, Roll]
SheetDraft: TypeAlias = turn.SheetDraft[Hero, Roll]
Action = play.Action[Numbers, Hero, Roll]
