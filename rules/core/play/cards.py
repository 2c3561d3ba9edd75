"""A card is an action that goes to another phone, as a link. These are its kinds, and its making.

Its content holds facts, in the type that its kind declares, so that it opens in any later release:
a type may gain only keys that are NotRequired.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, NotRequired, TypedDict, TypeVar

from rules.core import chat
from rules.core.addresses import page_address
from rules.core.blocks import Block, Inputs, Send, section
from rules.core.card_codec import pack
from rules.core.errors import RuleError
from rules.core.play.action import Action
from rules.core.play.card_memory import made_at, new_card_id
from rules.core.play.controls import Forecast
from rules.core.play.state import C, R, Sent, TableLabel, Words
from rules.core.play.turn import N, Scene, SheetDraft, Turn
from rules.core.shape import check_shape
from rules.core.work import Work

P = TypeVar("P", bound=Mapping[str, object])

PAGE = "card"
APPLY = "apply-card"
# These kinds are no game's own. One holds a whole character, and two belong to a Discord channel.
COMMON_KINDS = CHARACTER, INVITATION, PHONE = "character", "invitation", "phone"


class Addressee(TypedDict):
    id: Words
    name: Words


class Origin(TableLabel):
    # The card speaks for the whole table, as the board's do, so its taker learns the table's id.
    gm: NotRequired[bool]


# Any card may also say whom it is for, which table it is from, and that table's house rules.
# A channel adds the ids of the characters whom its sender's board `awaits`.
Extras = TypedDict(
    "Extras",
    {"for": Addressee, "from": Origin, "numbers": Inputs, "awaits": list[Words]},
    total=False,
)


def card_path(game: str, kind: str, card_id: str, content: Mapping[str, object]) -> str:
    """Returns a card's link, from the site's root."""
    return f"{page_address(game, PAGE)}#{pack(game, kind, card_id, content)}"


def addressee(draft: SheetDraft[C, R]) -> Addressee:
    character = draft.state["character"]
    return Addressee(id=draft.id, name=character["name"][:80] if character else "")


class CardKind(NamedTuple, Generic[N, C, R, P]):
    """A kind of card. A move makes one with `send`, and the card's page calls `apply`.

    Unless `concerns` says otherwise, a card is for the character that it names, or else for the
    one in use.
    """

    game: str
    id: str
    shape: type[P]
    # `line` words a card for chat and for its page, and `label` the button that applies it.
    line: Callable[[P], str]
    label: str
    apply: Callable[[Turn[N, C, R], P], None]
    line_for_one: Callable[[P], str] | None = None
    # `brief` words a card that waits on the GM's board.
    brief: Callable[[P], str] = lambda content: ""
    needs_character: bool = True
    # With `once`, a character remembers the card and takes it only once.
    once: bool = True
    # A card that makes or changes a roll needs its character to be the one on screen.
    shows_roll: bool = False
    # `concerns` finds every sheet on this phone that a card is for.
    concerns: Callable[[Turn[N, C, R], P], list[SheetDraft[C, R]]] | None = None
    # `is_settled` says whether the sheet in use has had what the card brings in some other way.
    is_settled: Callable[[Turn[N, C, R], P], bool] = lambda turn, content: False
    # `offer` draws any blocks that stand in for the usual list of changes and its one button.
    offer: Callable[[Turn[N, C, R], P], Sequence[Block]] = lambda turn, content: ()
    # With `asks_its_sheet`, `offer` gets the one sheet concerned, in place of the one in use.
    asks_its_sheet: bool = True
    forecast: Callable[[Turn[N, C, R], P], Work[Forecast]] | None = None
    # `beside` draws whatever else the page shows, before and after the card is used.
    beside: Callable[[Turn[N, C, R], P], Sequence[Block]] = lambda turn, content: ()
    # `inputs` names what its own forms and buttons send.
    inputs: Callable[[Scene[N, C, R]], Iterable[str]] = lambda scene: ()

    @property
    def is_for_one(self) -> bool:
        """A card that changes a roll already in hand is for its first taker only."""
        return self.shows_roll and self.needs_character

    @property
    def is_debt(self) -> bool:
        """A debt waits until it is taken. A card that makes or changes a roll lapses."""
        return self.once and not self.shows_roll

    def worded(self, content: P, to: Addressee | None) -> str:
        for_one = self.line_for_one or self.line
        return f"For {to['name']}: {for_one(content)}" if to else self.line(content)

    def send(
        self, turn: Turn[N, C, R], content: P, to: Addressee | None = None, *, gm: bool = False
    ) -> Sent:
        """Make a card. It stays in the state, so that copying it again gives the same card."""
        extras: Extras = {"for": to} if to else {}
        if turn.this_table:
            extras["from"] = Origin(id=turn.this_table["id"], name=turn.this_table["name"], gm=gm)
        if turn.house_rules:
            extras["numbers"] = turn.house_rules
        check_shape(content, self.shape, "This card")
        # Debts are dated in order, whatever the clock says. Other cards lapse by their true date.
        earlier = (made_at(card["id"]) + 1 for card in turn.state["sent"] if self.is_debt)
        card_id, line = new_card_id(max((turn.now, *earlier))), self.worded(content, to)
        path = card_path(self.game, self.id, card_id, {**extras, **content})
        card = Sent(id=card_id, kind=self.id, line=chat.plain(line), path=path)
        turn.state["sent"].append(card)
        if turn.character:
            turn.log(f"Card to send: {line}")
        return card


def _put_away(turn: Turn[N, C, R]) -> None:
    sent = turn.state["sent"]
    done = next((card for card in sent if card["id"] == turn.inputs.get("card")), None)
    if done is None:
        raise RuleError("That card has already been put away.")
    sent.remove(done)
    turn.log(f"Card put away: {done['line']}")


def put_away() -> Action[N, C, R]:
    return Action("put-away", "Stop waiting", _put_away, carries=("card",))


def send_block(card: Sent) -> Send:
    return Send(type="send", name=card["id"], id=card["id"], line=card["line"], path=card["path"])


def to_send(scene: Scene[N, C, R], opens_here: Callable[[Sent], bool] | None = None) -> list[Block]:
    """Draws the cards that have yet to leave the phone, with all but the newest folded away."""
    blocks: list[Block] = []
    for card in reversed(scene.state["sent"]):
        if card["id"] not in scene.delivered:
            here = opens_here and opens_here(card)
            blocks.append(send_block(card) | {"opens_here": True} if here else send_block(card))
    if len(blocks) < 2:
        return blocks
    earlier = section("unsent", "Earlier cards to send", blocks[1:], summary=str(len(blocks) - 1))
    return [blocks[0], earlier]
