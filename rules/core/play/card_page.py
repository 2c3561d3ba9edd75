"""Opening a card: whom it concerns on this phone, what it would do to them, and doing that."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from typing import Any, Generic, TypeAlias, cast

from rules.core import chat
from rules.core.blocks import Arrival, Block, Button, Send, headline, note
from rules.core.card_codec import unpack
from rules.core.dice import Dice
from rules.core.errors import FacesNeeded, Refusal, RuleError
from rules.core.inputs import Toggle
from rules.core.play.action import Action
from rules.core.play.card_memory import may_have_forgotten, remember_card
from rules.core.play.cards import APPLY, COMMON_KINDS, PAGE, CardKind, Extras, P, card_path
from rules.core.play.controls import Forecast, buttons
from rules.core.play.request import Request
from rules.core.play.state import C, OtherTable, R, TableLabel
from rules.core.play.tool import Tool
from rules.core.play.turn import N, Scene, SheetDraft, Turn
from rules.core.shape import check_shape, known_parts
from rules.core.wording import listed
from rules.core.work import Work

_NO_CHARACTER = (
    "No character is chosen in this browser, and this card is for one. A chat app’s own browser "
    "does not hold your characters, and a link never opens a Home Screen app: copy this card, and "
    "paste it into this site where you keep them."
)
_ONLY_MINE = Toggle("only_mine", "Only the character in use")

Kinds: TypeAlias = Sequence[CardKind[N, C, R, Any]]


class OpenCard(Generic[N, C, R, P]):
    """A card whose content has been checked against its kind."""

    def __init__(self, kind: CardKind[N, C, R, P], card_id: str, content: object) -> None:
        try:
            check_shape(content, kind.shape, "card")
            check_shape(content, Extras, "card")
        except RuleError as error:
            raise RuleError(f"This card is damaged, so ask for it again: {error}") from None
        self.kind, self.id = kind, card_id
        self.content = known_parts(cast(P, content), kind.shape)
        self.to = cast(Extras, content).get("for")
        self.origin = cast(Extras, content).get("from")
        self.awaits = cast(Extras, content).get("awaits", [])
        self.house_rules = cast(Extras, content).get("numbers", {})
        self.line = kind.worded(self.content, self.to)

    def addressed_sheet(self, scene: Scene[N, C, R]) -> SheetDraft[C, R] | None:
        named = (draft for draft, _ in scene.played_here() if self.to and draft.id == self.to["id"])
        return next(named, None)

    def table_here(self, scene: Scene[N, C, R]) -> OtherTable | None:
        """Finds another table on this phone that has the card's character, or else its id."""
        if self.addressed_sheet(scene):
            return None
        named = (each for each in scene.other_tables if self.to and self.to["id"] in each["played"])
        known = (each for each in scene.other_tables if self.is_from(each))
        return next(named, None) or (None if self.is_from(scene.this_table) else next(known, None))

    def is_from(self, table: TableLabel | None) -> bool:
        return bool(table and self.origin and self.origin["id"] == table["id"])

    def _check_table(self, turn: Turn[N, C, R]) -> None:
        """A phone with one table takes any card, since groups of earlier releases share no id."""
        if not (self.origin and turn.this_table) or self.is_from(turn.this_table):
            return
        known = self.table_here(turn)
        if turn.other_tables:
            name = known["name"] if known else self.origin["name"]
            whence = f"the table “{name}”" if name else "another table"
            turn.confirm(f"This card is from {whence}, not the one in use.", "Use it here anyway")
        if self.origin.get("gm") and not any(map(self.is_from, turn.other_tables)):
            turn.joined = TableLabel(id=self.origin["id"], name=self.origin["name"])

    def sheets(self, turn: Turn[N, C, R]) -> list[SheetDraft[C, R]]:
        """Returns the sheets here that the card concerns, whether or not they have had it."""
        own = [turn.own] if turn.character or not self.kind.needs_character else []
        if self.kind.shows_roll or not self.kind.once:
            return own
        if addressed := self.addressed_sheet(turn):
            return [addressed]
        concerned = [draft for draft, _ in turn.played_here() if draft.id in self.awaits]
        if not concerned:
            if self.kind.concerns is None:
                return own
            concerned = self.kind.concerns(turn, self.content)
        # A card for one character, taken by another, is not for everyone here.
        if turn.read(_ONLY_MINE) or (self.to and turn.own in concerned):
            return [draft for draft in concerned if draft is turn.own]
        return concerned

    def is_had_by(self, turn: Turn[N, C, R], draft: SheetDraft[C, R]) -> bool:
        character = draft.state["character"]
        if character is None or not self.kind.once:
            return False
        settled = self.kind.is_settled(turn.for_sheet(draft), self.content)
        return settled or self.id in character["cards"]

    def other_numbers(self, scene: Scene[N, C, R]) -> str:
        """Gives a sentence if the card's sender plays under other numbers than this phone does."""
        if not self.kind.once or self.house_rules == scene.house_rules:
            return ""
        theirs = "other house rules" if scene.house_rules else "house rules"
        ours = "your table’s house rules" if scene.house_rules else "the published rules"
        made = theirs if self.house_rules else "the published rules"
        return f"This card was made under {made}. Here it follows {ours}."

    def apply_to(self, turn: Turn[N, C, R]) -> None:
        character = turn.character
        if character is None or not self.kind.once:
            return self.kind.apply(turn, self.content)
        name = character["name"]
        if self.id in turn.withdrawn:
            turn.refuse("Whoever sent this card has taken it back.")
        if self.to and self.to["id"] != turn.own.id:
            if self.kind.is_for_one and any(each.id == self.to["id"] for each in turn.others):
                raise RuleError(f"This card is for {self.to['name']} alone.")
            turn.confirm(
                f"This card names {self.to['name']}, who is not this sheet.", f"Take it for {name}"
            )
        if may_have_forgotten(character, self.id):
            too_old = f"This card is too old for {name}’s sheet to know whether it was used."
            turn.confirm(too_old, "It was not: use it")
        turn.log(f"Card: {self.line}")
        if differs := self.other_numbers(turn):
            turn.log(differs)
        self.kind.apply(turn, self.content)
        remember_card(character, self.id)
        return None

    def use(self, turn: Turn[N, C, R]) -> None:
        """Applies the card to every sheet that it concerns, or to none."""
        turn.opened_card = self.id
        sheets = self.sheets(turn)
        if not sheets:
            name = turn.need_character()["name"]
            raise RuleError(f"This card is not for {name}, or for any other sheet on this phone.")
        waiting = [draft for draft in sheets if not self.is_had_by(turn, draft)]
        if not waiting:
            verb = "has" if len(sheets) == 1 else "have"
            raise RuleError(f"{_names(sheets)} {verb} already had this card.")
        self._check_table(turn)
        for draft in waiting:
            self.apply_to(turn if draft is turn.own else turn.for_sheet(draft))


def _names(sheets: Sequence[SheetDraft[C, R]]) -> str:
    return listed(sheet["name"] for draft in sheets if (sheet := draft.state["character"]))


def _opened(scene: Scene[N, C, R], kinds: Kinds[N, C, R]) -> OpenCard[N, C, R, Any]:
    envelope = unpack(scene.card)
    if envelope.game != kinds[0].game:
        raise RuleError("This card is for another game: paste it below, and it opens there.")
    kind = next((each for each in kinds if each.id == envelope.kind), None)
    if kind is None:
        raise RuleError(
            "This card is from a newer version of the site than this one.", code="newer"
        )
    return OpenCard(kind, envelope.id, envelope.content)


def _trial(turn: Turn[N, C, R], overruled: tuple[str, ...] = ()) -> Turn[N, C, R]:
    """Returns a copy with no inputs and no dice, to try a card on."""
    trial = copy(turn)
    trial.own, trial.others, trial.table = deepcopy((turn.own, turn.others, turn.table))
    trial.request, trial.inputs, trial.dice = Request(overruled=overruled), {}, Dice(())
    for draft in (trial.own, *trial.others):
        draft.events = []
    return trial


def _preview(turn: Turn[N, C, R], card: OpenCard[N, C, R, P]) -> list[Block]:
    """Finds what the card would do by doing it to a copy, so that the two cannot differ."""
    warnings: list[str] = []
    throws = ""
    while True:
        trial = _trial(turn, tuple(warnings))
        try:
            card.use(trial)
        except FacesNeeded as need:
            throws = f"Then you throw {need.count}d{need.sides}."
        except Refusal as refusal:
            warnings.append(str(refusal))
            continue
        except RuleError as error:
            return [note(str(error.describe()["message"]), tone="warning")]
        break
    blocks: list[Block] = [note(warning, tone="warning") for warning in warnings]
    said_already = (f"Card: {card.line}", card.other_numbers(turn))
    changed = [draft for draft in (trial.own, *trial.others) if draft.events]
    for draft in changed:
        texts = [event["text"] for event in draft.events if event["text"] not in said_already]
        texts = [text for text in texts if not text.endswith(tuple(warnings))]
        whose = f"For {_names([draft])}: " if card.kind.once and _names([draft]) else ""
        if told := " ".join([*texts, throws]).strip():
            blocks.append(note(whose + told, tone="advice"))
    row = [Button(label=card.kind.label, action={"type": APPLY}, primary=True)]
    if len(changed) > 1 and trial.own in changed:
        only = {"type": APPLY, _ONLY_MINE.name: "on"}
        row.append(Button(label=f"Only for {_names([trial.own])}", action=only))
    return [*blocks, buttons(APPLY, row) | {"rolls": bool(throws)}]


def _offer(turn: Turn[N, C, R], card: OpenCard[N, C, R, P]) -> list[Block]:
    sheets, addressed = card.sheets(turn), card.addressed_sheet(turn)
    if card.kind.shows_roll and addressed and addressed is not turn.own:
        name = _names([addressed])
        switch = Button(label=f"Play as {name}", chooses=addressed.id, primary=True)
        return [
            note(f"This card is for {name}, who is on this phone."),
            buttons("play-as", [switch]),
        ]
    lone = turn.for_sheet(sheets[0]) if len(sheets) == 1 and card.kind.asks_its_sheet else turn
    own_offer = card.kind.offer(lone, card.content)
    if sheets and all(card.is_had_by(turn, draft) for draft in sheets):
        tag = turn.state["roll_tag"]
        if tag and tag.get("card") == card.id:
            # The card's roll shows below, and may still wait for a choice.
            return []
        done = "has had" if len(sheets) == 1 else "have had"
        told = note(f"{_names(sheets)} {done} this card. It applies only once.")
        return [told] if lone.own in sheets else [told, *own_offer]
    if card.kind.is_for_one and not card.to:
        takers = [draft for draft, sheet in turn.characters() if card.id in sheet["cards"]]
        if takers:
            return [note(f"{_names(takers[:1])} has already taken this card.")]
    if not sheets and not turn.character:
        path = card_path(*unpack(turn.card))
        again = Send(type="send", name=card.id, id=card.id, line=chat.plain(card.line), path=path)
        return [note(_NO_CHARACTER, tone="warning"), again]
    differs = card.other_numbers(turn)
    warning: list[Block] = [note(differs, tone="warning")] if differs else []
    return [*warning, *(own_offer or _preview(turn, card))]


def _go_to(table: OtherTable, choice: str) -> list[Block]:
    switch = Button(label=f"Go to “{table['name']}”", chooses=choice, primary=True)
    return [note("This card is for another of your tables."), buttons("go-to-table", [switch])]


def _also_awaited(turn: Turn[N, C, R], card: OpenCard[N, C, R, P]) -> list[Block]:
    """A roll is made for the character in use, so any other who is asked is a tap away."""
    row = [
        Button(label=f"Play as {turn.label(draft)}", chooses=draft.id)
        for draft, sheet in turn.played_here()
        if draft.id in card.awaits and draft is not turn.own and card.id not in sheet["cards"]
    ]
    return [buttons("play-as", row)] if row and card.kind.shows_roll and not card.to else []


def _view(scene: Scene[N, C, R], kinds: Kinds[N, C, R]) -> list[Block]:
    if not scene.card:
        return []
    if unpack(scene.card).kind in COMMON_KINDS:
        return [Arrival(type="arrival", code=scene.card)]
    card, turn = _opened(scene, kinds), _trial(cast(Turn[N, C, R], scene))
    turn.opened_card = card.id
    if (table := card.table_here(turn)) and card.to and card.to["id"] in table["played"]:
        return [headline(card.line), *_go_to(table, card.to["id"])]
    going = _go_to(table, table["key"]) if table else []
    offer, beside = _offer(turn, card), card.kind.beside(turn, card.content)
    return [headline(card.line), *going, *offer, *beside, *_also_awaited(turn, card)]


def _forecast(turn: Turn[N, C, R], kinds: Kinds[N, C, R]) -> Forecast | Work[Forecast]:
    card = _opened(turn, kinds)
    return card.kind.forecast(turn, card.content) if card.kind.forecast else Forecast(blocks=[])


class CardTool(Tool):
    """The page that opens a game's cards, which a channel also asks about their `kinds`."""

    kinds: Mapping[str, CardKind[Any, Any, Any, Any]]


def card_tool(sheet: Tool, kinds: Kinds[N, C, R]) -> Tool:
    """Makes the page that opens a game's cards. What follows a card is played as on the sheet."""
    apply = Action[N, C, R](
        APPLY,
        "Use the card that is open",
        lambda turn: _opened(turn, kinds).use(turn),
        forecast=lambda turn: _forecast(turn, kinds),
        carries=lambda scene: (_ONLY_MINE.name, *_opened(scene, kinds).kind.inputs(scene)),
    )

    def after(turn: Turn[N, C, R]) -> None:
        for draft in (turn.own, *(other for other in turn.others if other.events)):
            sheet.after(turn.for_sheet(draft))

    tool = CardTool(
        id=f"{kinds[0].game}-card",
        page=PAGE,
        title="Open a card",
        summary="Paste a check, an award or a character that someone has sent you.",
        actions=(apply, *sheet.actions.values()),
        view=lambda scene: _view(scene, kinds),
        numbers=sheet.numbers,
        after=after,
        plays="card",
    )
    tool.kinds = {kind.id: kind for kind in kinds}
    return tool
