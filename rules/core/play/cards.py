"""A card is an action that arrives from another phone, as a link.

Its content holds facts, in the type that its kind declares, so that it opens in any later release:
a type may gain only keys that are NotRequired.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core import chat
from rules.core.blocks import Block, headline, note, section
from rules.core.card_codec import new_id, pack, unpack
from rules.core.dice import Dice
from rules.core.errors import FacesNeeded, Refusal, RuleError
from rules.core.play.action import Action
from rules.core.play.controls import Arrival, Button, Forecast, Send, buttons
from rules.core.play.state import C, R, Sent
from rules.core.play.tool import Tool
from rules.core.play.turn import N, Scene, Turn
from rules.core.shape import check_shape
from rules.core.work import Work

P = TypeVar("P", bound=Mapping[str, object])

PAGE = "card"
APPLY = "apply-card"
# The kind that holds a whole character.
CHARACTER = "character"
_NO_CHARACTER = (
    "No character is chosen in this browser, and this card is for one. A chat app’s own browser "
    "does not hold your characters, and a link never opens a Home Screen app: copy this card, and "
    "paste it into Moonrise where you keep them."
)


class CardKind(Generic[N, C, R, P]):
    """A kind of card."""

    def __init__(
        self,
        game: str,
        id: str,
        shape: type[P],
        *,
        line: Callable[[P], str],
        label: str,
        apply: Callable[[Turn[N, C, R], P], None],
        needs_character: bool = True,
        once: bool = True,
        offer: Callable[[Scene[N, C, R], P], Sequence[Block]] = lambda scene, content: (),
        forecast: Callable[[Turn[N, C, R], P], Work[Forecast]] | None = None,
        beside: Callable[[Scene[N, C, R], P, bool], Sequence[Block]] = lambda *_: (),
    ) -> None:
        self.game = game
        self.id = id
        self.shape = shape
        # What it is, in plain words, for chat and for its page.
        self.line = line
        self.label = label
        self.apply = apply
        self.needs_character = needs_character
        # Whether a character remembers it, and takes it only once.
        self.once = once
        # Any blocks that stand in for the usual list of changes and its one button.
        self.offer = offer
        self.forecast = forecast
        # What else its page shows, before and after it is used.
        self.beside = beside

    def sealed(self, content: P, card_id: str) -> Sent:
        path = f"{self.game}/{PAGE}/#{pack(self.game, self.id, card_id, content)}"
        return Sent(id=card_id, kind=self.id, line=chat.plain(self.line(content)), path=path)

    def send(self, turn: Turn[N, C, R], content: P, card_id: str = "") -> None:
        """Make a card. It stays in the state, so that copying it again gives the same card."""
        check_shape(content, self.shape, "This card")
        turn.state["sent"].append(self.sealed(content, card_id or new_id()))
        if turn.character:
            turn.log(f"Card to send: {self.line(content)}")


class Opened(NamedTuple):
    kind: CardKind[Any, Any, Any, Any]
    id: str
    content: Any


def opened(scene: Scene[Any, Any, Any], kinds: Sequence[CardKind[Any, Any, Any, Any]]) -> Opened:
    envelope = unpack(scene.card)
    if envelope.game != kinds[0].game:
        raise RuleError("This card is for another game: paste it below, and it opens there.")
    kind = next((each for each in kinds if each.id == envelope.kind), None)
    if kind is None:
        raise RuleError("This card is from a newer version of the site than this one.")
    try:
        check_shape(envelope.content, kind.shape, "card")
    except RuleError as error:
        raise RuleError(f"This card is damaged, so ask for it again: {error}") from None
    return Opened(kind, envelope.id, envelope.content)


def _is_used(scene: Scene[Any, Any, Any], card: Opened) -> bool:
    return bool(card.kind.once and scene.character and card.id in scene.character["cards"])


def _use(turn: Turn[Any, Any, Any], card: Opened) -> None:
    character = turn.need_character() if card.kind.needs_character else turn.character
    if character and card.kind.once:
        if _is_used(turn, card):
            raise RuleError(f"{character['name']} has already had this card.")
        character["cards"].append(card.id)
        turn.log(f"Card: {card.kind.line(card.content)}")
    card.kind.apply(turn, card.content)


def _rehearsed(scene: Scene[Any, Any, Any], card: Opened) -> list[Block]:
    """What it would do, found by doing it to a copy, so that the two cannot differ."""
    trial: Turn[Any, Any, Any] = Turn(scene.n, scene.state, {}, {}, Dice(()))
    trial.others, trial.table = deepcopy(scene.others), deepcopy(scene.table)
    whose = f"For {scene.character['name']}: " if scene.character and card.kind.once else ""
    throws, warning = [], []
    try:
        card.kind.apply(trial, card.content)
    except FacesNeeded as need:
        throws = [f"Then you throw {need.count}d{need.sides}."]
    except Refusal as refusal:
        warning = [note(f"{whose}{refusal}", tone="warning")]
    except RuleError as error:
        return [note(f"{whose}{error.describe()['message']}", tone="warning")]
    changes = [*(event["text"] for event in trial.own.events), *throws]
    told = warning or [note(whose + " ".join(changes), tone="advice")]
    button = Button(label=card.kind.label, action={"type": APPLY}, primary=True)
    return [*told, buttons(APPLY, [button]) | {"rolls": bool(throws)}]


def _view(
    scene: Scene[Any, Any, Any], kinds: Sequence[CardKind[Any, Any, Any, Any]]
) -> list[Block]:
    if not scene.card:
        return []
    if unpack(scene.card).kind == CHARACTER:
        return [Arrival(type="arrival", code=scene.card)]
    card = opened(scene, kinds)
    used, blocks = _is_used(scene, card), list[Block]([headline(card.kind.line(card.content))])
    if used and scene.character:
        blocks.append(note(f"Done for {scene.character['name']}. A card applies only once."))
    elif card.kind.needs_character and not scene.character:
        blocks += [
            note(_NO_CHARACTER, tone="warning"),
            _send(card.kind.sealed(card.content, card.id)),
        ]
    else:
        blocks += card.kind.offer(scene, card.content) or _rehearsed(scene, card)
    return [*blocks, *card.kind.beside(scene, card.content, used)]


def _forecast(turn: Turn[Any, Any, Any], card: Opened) -> Forecast | Work[Forecast]:
    return card.kind.forecast(turn, card.content) if card.kind.forecast else Forecast(blocks=[])


def card_tool(sheet: Tool, kinds: Sequence[CardKind[N, C, R, Any]]) -> Tool:
    """The page that opens a game's cards. What follows a card is played as on the sheet."""
    apply = Action[N, C, R](
        APPLY,
        "Use the card that is open",
        lambda turn: _use(turn, opened(turn, kinds)),
        forecast=lambda turn: _forecast(turn, opened(turn, kinds)),
    )
    return Tool(
        id=f"{kinds[0].game}-card",
        page=PAGE,
        title="Open a card",
        summary="Paste a check, an award or a character that someone has sent you.",
        actions=(apply, *sheet.actions.values()),
        view=lambda scene: _view(scene, kinds),
        numbers=sheet.numbers,
        after=sheet.after,
        plays="card",
    )


def _put_away(turn: Turn[Any, Any, Any]) -> None:
    sent = turn.state["sent"]
    done = next((card for card in sent if card["id"] == turn.inputs.get("card")), None)
    if done is None:
        raise RuleError("That card has already been put away.")
    sent.remove(done)
    if turn.character:
        turn.log("A sent card is put away.")


PUT_AWAY: Action[Any, Any, Any] = Action("put-away", "Sent: put it away", _put_away)


def _send(card: Sent) -> Send:
    return Send(type="send", name=card["id"], line=card["line"], path=card["path"])


def to_send(scene: Scene[Any, Any, Any], kind: str = "") -> list[Block]:
    """The newest card made here, with any earlier ones folded away."""
    cards = [card for card in scene.state["sent"][::-1] if kind in ("", card["kind"])]
    blocks: list[Block] = []
    for card in cards:
        blocks += [_send(card), buttons(f"sent-{card['id']}", [PUT_AWAY.button(card=card["id"])])]
    if len(cards) < 2:
        return blocks
    name, count = f"earlier-{cards[-1]['kind']}", str(len(cards) - 1)
    return [*blocks[:2], section(name, "Earlier cards", blocks[2:], summary=count)]
