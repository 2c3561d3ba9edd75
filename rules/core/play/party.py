"""The GM's board: a row for each character on this phone, and the cards that wait for each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.core.blocks import Block, DrawnDie, PartyRow, note, section, trimmed
from rules.core.errors import RuleError
from rules.core.play.action import Action
from rules.core.play.card_memory import has_lapsed, is_waiting
from rules.core.play.card_page import Kinds, OpenCard
from rules.core.play.cards import CardKind, P, addressee, put_away, send_block, to_send
from rules.core.play.controls import buttons, group
from rules.core.play.state import C, R, Sent
from rules.core.play.tool import AnyAction, AnyTurn, Tool
from rules.core.play.turn import N, Scene, SheetDraft, Turn

# This input says which character an action on the board is for. Without it, it is for all.
PLAYER = "player"
_MOST_KEPT = 100
_NOBODY = (
    "Each player joins by opening “Characters” on their Play page, tapping “Send this one”, and "
    "sending you the link. Open it on this phone, and their row appears here. Or connect Discord, "
    "on “Our table”, and the rows keep themselves up to date."
)


class RowParts(NamedTuple):
    """What a game shows of one character."""

    summary: str
    blocks: Sequence[Block] = ()
    detail: str = ""
    dice: Sequence[DrawnDie] = ()


def party_of(scene: Scene[N, C, R]) -> list[tuple[SheetDraft[C, R], C]]:
    return sorted(scene.characters(), key=lambda each: each[1]["name"].casefold())


def chosen_player(turn: Turn[N, C, R]) -> SheetDraft[C, R] | None:
    wanted = turn.inputs.get(PLAYER)
    draft = next((draft for draft, _ in turn.characters() if draft.id == wanted), None)
    if wanted and draft is None:
        raise RuleError("That character is no longer in the party.")
    return draft


def hand_out(
    turn: Turn[N, C, R],
    kind: CardKind[N, C, R, P],
    content: P,
    everyone: Iterable[SheetDraft[C, R]] = (),
    *,
    at_once: bool = False,
    dice: int = 0,
) -> None:
    """Make a card for the chosen player, or else for `everyone`.

    With `at_once` it asks nothing of its player, so sheets that are played here take it now. `dice`
    is how many it gives to each.
    """
    player = chosen_player(turn)
    to, sheets = (addressee(player), [player]) if player else (None, list(everyone))
    card = kind.send(turn, content, to, gm=True)
    if sheets:
        card["awaits"], card["brief"] = [draft.id for draft in sheets], kind.brief(content)
        if dice:
            card["dice"] = dict.fromkeys(card["awaits"], dice)
    for draft in sheets:
        if at_once and not draft.shared:
            taken = OpenCard(kind, card["id"], {**content, "numbers": turn.house_rules})
            taken.apply_to(turn.for_sheet(draft))
    if player and at_once and not player.shared:
        turn.state["sent"].remove(card)
    else:
        turn.log(kind.worded(content, to))


def _row(
    scene: Scene[N, C, R], draft: SheetDraft[C, R], waiting: list[Sent], parts: RowParts
) -> PartyRow:
    blocks = list(parts.blocks)
    cards: list[Block] = []
    for card in reversed(waiting):
        name = f"{draft.id}-{card['id']}"
        cards.append(send_block(card) | {"name": name, "opens_here": not draft.shared})
        stop = _STOP_WAITING.button(card=card["id"], player=draft.id)
        cards.append(buttons(f"sent-{name}", [stop]))
    if cards:
        blocks.append(section(f"waiting-{draft.id}", "Waiting", cards, summary=str(len(waiting))))
    row = PartyRow(
        type="row",
        name=f"member-{draft.id}",
        character=draft.id,
        title=scene.label(draft),
        summary=parts.summary,
        blocks=blocks,
        detail=parts.detail,
        dice=list(parts.dice),
        waiting=[card.get("brief", card["line"]) for card in waiting],
        at=draft.shared,
    )
    return trimmed(row, "detail", "dice", "waiting", "at")


def _stop_waiting(turn: AnyTurn) -> None:
    """Works as `put-away` does, but on a row it drops a card for that player alone."""
    player = chosen_player(turn)
    card = next((c for c in turn.state["sent"] if c["id"] == turn.inputs.get("card")), None)
    if player is None or card is None:
        return put_away().apply(turn)
    card["awaits"] = [each for each in card.get("awaits", []) if each != player.id]
    return turn.log(f"No longer waiting for {addressee(player)['name']}: {card['line']}")


_STOP_WAITING: AnyAction = replace(put_away(), apply=_stop_waiting, carries=("card", PLAYER))


def _card_log(scene: Scene[N, C, R]) -> list[Block]:
    left = [card for card in scene.state["sent"] if card["id"] in scene.delivered]
    blocks = [send_block(card) | {"name": f"log-{card['id']}"} for card in reversed(left)]
    return [section("log", "Log", blocks, summary="cards that you have sent")] if left else []


def party_tool(
    game: str,
    numbers: N,
    *,
    row: Callable[[Scene[N, C, R], SheetDraft[C, R], C], RowParts],
    actions: Sequence[Action[N, C, R]] = (),
    above: Callable[[Scene[N, C, R]], Sequence[Block]] = lambda scene: (),
    below: Callable[[Scene[N, C, R]], Sequence[Block]] = lambda scene: (),
    cards: Kinds[N, C, R] = (),
) -> Tool:
    """`row` shows one character. `above` and `below` are the forms that act for everyone.

    The board stops waiting, after some days, for any of `cards` that is no debt.
    """
    lapsing = {kind.id for kind in cards if not kind.is_debt}

    def waiting(scene: Scene[N, C, R], draft: SheetDraft[C, R], character: C) -> list[Sent]:
        return [
            card
            for card in scene.state["sent"]
            if is_waiting(card, draft.id, character)
            and not (card["kind"] in lapsing and has_lapsed(card["id"], scene.now))
        ]

    def drop_oldest(turn: Turn[N, C, R]) -> None:
        sent = turn.state["sent"]
        owed = {card["id"] for each in turn.characters() for card in waiting(turn, *each)}
        sent[:-_MOST_KEPT] = [card for card in sent[:-_MOST_KEPT] if card["id"] in owed]

    def view(scene: Scene[N, C, R]) -> list[Block]:
        rows = [
            _row(scene, draft, waiting(scene, draft, sheet), row(scene, draft, sheet))
            for draft, sheet in party_of(scene)
        ]
        here = {draft.id for draft, _ in scene.played_here()}
        unsent = to_send(scene, lambda card: not here.isdisjoint(card.get("awaits", ())))
        listing = group("party", "", rows) if rows else note(_NOBODY)
        return [*above(scene), listing, *unsent, *below(scene), *_card_log(scene)]

    sending = ", and cards to send them" if actions else ""
    return Tool(
        id=f"{game}-party",
        page="party",
        title="The party",
        summary=f"For the GM: everyone’s sheet in a row{sending}.",
        actions=(*actions, _STOP_WAITING),
        view=view,
        numbers=numbers,
        after=drop_oldest,
        plays="party",
    )
