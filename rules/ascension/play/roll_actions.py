"""The roller's actions, and what it foretells."""

from collections.abc import Callable
from typing import Literal, cast

from rules.ascension.fields import STARLIGHT_ON
from rules.ascension.play import roll_moves
from rules.ascension.play.chances import chance_before
from rules.ascension.play.character import dice_of, drawn, element_name, mark_of
from rules.ascension.play.roll import Check
from rules.ascension.play.roll_form import PLANNED, confirm_techne, lasting, read_roll, roll_fields
from rules.ascension.play.state import Action, Scene, Turn
from rules.core.blocks import Button, Json, Link, die
from rules.core.inputs import Choice, Number, Option, Text, Toggle
from rules.core.play.controls import Forecast
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.wording import percent
from rules.core.work import Work

DRAGON_SETS_IT = "The Dragon sets it."
PAYOUT = Number(
    "redacted_payout",
    "Arete for the [redacted] Sacrifice",
    hint=DRAGON_SETS_IT,
    high=LARGEST_AMOUNT,
)
NOTABLE = Number(
    "award", "More Arete for a notable failure", hint=DRAGON_SETS_IT, low=1, high=LARGEST_AMOUNT
)
_TRUTH = Text("truth", "Your truth", "", "Agree it with the Dragon in private first.", longest=500)
_BY = Number("by", "Boost", "1", low=1, high=LARGEST_AMOUNT)
_PAYER = Choice("payer", "Payer", "own", options=(Option("own", "Own"), Option("ally", "Ally")))
_STOP = Toggle("stop", "Stop at the total so far")


def die_buttons(scene: Scene, sending: Callable[..., Json], element: str = "") -> list[Button]:
    """Draws a character's dice, or only one element's. With no character, it draws every size."""
    if scene.character is None:
        return [
            Button(
                label=f"d{sides}",
                action=sending(die=f"d{sides}"),
                die=die(sides),
                suits={"die": f"d{sides}"},
                odds=Link(calculator="check-odds", inputs={"die": f"d{sides}"}),
            )
            for sides in scene.n.ranks
        ]
    return [
        Button(
            label=element_name(key),
            action=sending(element=key),
            die=drawn(key, each),
            suits={"element": key, "die": f"d{each.sides}"},
            odds=Link(
                calculator="check-odds",
                inputs={"die": f"d{each.sides}", "unto": f"d{each.unto}" if each.redacted else ""},
            ),
        )
        for key, each in dice_of(scene.n, scene.character).items()
        if element in ("", key)
    ]


def die_names(scene: Scene) -> tuple[str, ...]:
    """Names the inputs that say which die is rolled."""
    return ("element",) if scene.character else ("element", "die")


def roll(turn: Turn) -> None:
    check = read_roll(turn)
    confirm_techne(turn, check)
    if check["starlight"] in ("first", "every"):
        turn.confirm_readings([STARLIGHT_ON])
    roll_moves.start(turn, check, planned=turn.read(PLANNED))
    turn.keep(*lasting(turn))


def forecast(turn: Turn) -> Work[Forecast]:
    """Gives each die's chance, as a tap on that die would set the check up."""
    chances, marks, inputs = {}, {}, turn.inputs
    for button in die_buttons(turn, dict):
        turn.inputs = {**inputs, **button["action"]}
        check = Check(turn.n, read_roll(turn), turn.character)
        marks[button["label"]] = mark_of(check.die)
        if check.tiers:
            chance = yield from chance_before(check, planned=turn.read(PLANNED))
            chances[button["label"]] = percent(chance)
    return Forecast(blocks=[], chances=chances, marks=marks)


def _boost(turn: Turn) -> None:
    roll_moves.boost(turn, turn.read(_BY), cast(Literal["own", "ally"], turn.read(_PAYER)))


def _sacrifice(turn: Turn) -> None:
    roll_moves.sacrifice(turn, turn.read(PAYOUT) if turn.character else 0, turn.read(_TRUTH))


ROLL = Action("roll", "Roll", roll, fields=roll_fields, forecast=forecast, carries=die_names)
BOOST = Action("boost", "Boost the latest throw", _boost, fields=(_BY, _PAYER))
ASCEND = Action(
    "ascend", "Ascend", lambda turn: roll_moves.ascend(turn, stop=turn.read(_STOP)), fields=(_STOP,)
)
DECLINE = Action("decline", "Decline to Ascend", roll_moves.decline)
SACRIFICE = Action(
    "redacted-sacrifice",
    "Make the [redacted] Sacrifice",
    _sacrifice,
    fields=lambda scene: (PAYOUT, _TRUTH) if scene.character else (),
    carries=(PAYOUT.name, _TRUTH.name),
)
TAKE_HALF = Action("take-half", "Take half", roll_moves.take_half)
SECOND_WIND = Action("second-wind", "Reroll a failed check", roll_moves.second_wind)
PASS = Action("pass", "Pass at the lower tier", roll_moves.choose_pass)
FAIL = Action("fail", "Fail at the higher tier", roll_moves.choose_failure)
ACCEPT = Action("accept", "Accept the failure", roll_moves.accept_failure)
AWARD = Action(
    "award", "Gain it", lambda turn: roll_moves.award(turn, turn.read(NOTABLE)), fields=(NOTABLE,)
)
ACTIONS = (
    ROLL,
    BOOST,
    ASCEND,
    DECLINE,
    SACRIFICE,
    TAKE_HALF,
    SECOND_WIND,
    PASS,
    FAIL,
    ACCEPT,
    AWARD,
)
