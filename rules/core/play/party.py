"""The GM's view of every character that is kept here, or that was shared with them."""

from collections.abc import Callable, Iterable, Sequence

from rules.core.blocks import Block, note
from rules.core.play.action import Action
from rules.core.play.cards import PUT_AWAY
from rules.core.play.controls import group
from rules.core.play.state import C, R
from rules.core.play.tool import Tool
from rules.core.play.turn import N, Scene

_NOBODY = (
    "Nobody is here yet. Each player sends you their character as a card, from “Characters” on "
    "their Play page. You can send checks and awards without that."
)


def party_tool(
    game: str,
    numbers: N,
    *,
    actions: Iterable[Action[N, C, R]],
    member: Callable[[Scene[N, C, R], C], Sequence[Block]],
    desk: Callable[[Scene[N, C, R]], Sequence[Block]],
) -> Tool:
    """`member` draws one character in brief, and `desk` the forms that make cards."""

    def view(scene: Scene[N, C, R]) -> list[Block]:
        members: list[Block] = []
        for draft, character in sorted(scene.cast(), key=lambda each: each[1]["name"].casefold()):
            brief = group(f"member-{draft.id}", character["name"], member(scene, character))
            members.append(
                brief | {"copy_of": draft.id, "at": draft.shared} if draft.shared else brief
            )
        return [*desk(scene), group("party", "", members) if members else note(_NOBODY)]

    return Tool(
        id=f"{game}-party",
        page="",
        title="The party",
        summary="For the GM: everyone’s sheet in brief, and cards to send them.",
        actions=(*actions, PUT_AWAY),
        view=view,
        numbers=numbers,
        plays="table",
    )
