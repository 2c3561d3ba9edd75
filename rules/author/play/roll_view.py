"""A roll in hand, as a card and as a line for the log and for chat."""

from collections.abc import Callable, Iterable, Sequence

from rules.author.play.state import PC, Change, RollInHand
from rules.author.words import heading
from rules.core import chat
from rules.core.blocks import Block, DiceRow, Headline, Verdict, dice, die, headline, note, result
from rules.core.wording import signed


def changes_in_words(changes: Iterable[Change]) -> str:
    totals: dict[str, int] = {}
    for change in changes:
        totals[change["label"]] = totals.get(change["label"], 0) + change["by"]
    return ", ".join(f"{label} {signed(by)}" for label, by in totals.items() if by)


def _changes(roll: RollInHand) -> str:
    return changes_in_words(step for step in roll["steps"] if step["kind"] == "change")


def line(roll: RollInHand, escape: Callable[[str], str] = str) -> str:
    """Gives a line such as “Action (Wits 2): 2d6 (3, 5), Push, d6 (6) → Success. Stress +2”."""
    told = []
    for step in roll["steps"]:
        if step["kind"] == "choice":
            told.append(escape(step["label"]))
        elif step["kind"] == "throw" and (faces := step["faces"]):
            count = len(faces) if faces[1:] else ""
            told.append(f"{count}d{step['sides']} ({', '.join(map(str, faces))})")
    terms = [*roll["terms"], *(["real dice"] if roll["real"] else [])]
    start = " · ".join(map(escape, filter(None, (roll["purpose"], heading(roll["title"], terms)))))
    ending = escape(roll["result"] or f"still to choose: {roll['question']}")
    changes = _changes(roll) and f". {escape(_changes(roll))}."
    return f"{start}: {' → '.join(filter(None, (', '.join(told), ending)))}{changes}"


def result_headline(shown: str, tone: Verdict, label: str, purpose: str = "") -> Headline:
    return headline(shown or "Not settled yet", label, detail=purpose, tone=tone)


def _rows_of_dice(roll: RollInHand) -> list[DiceRow]:
    """Each choice starts a row, and is its title."""
    rows = [dice([])]
    for step in roll["steps"]:
        if step["kind"] == "choice":
            rows.append(dice([], step["label"]))
        elif step["kind"] == "throw":
            rows[-1]["dice"] += [die(step["sides"], face) for face in step["faces"]]
    return [row for row in rows if row["dice"]]


def result_card(roll: RollInHand, character: PC | None, choices: Sequence[Block]) -> Block:
    label = heading(roll["title"], roll["terms"])
    top = result_headline(roll["result"], roll["tone"], label, roll["purpose"])
    blocks: list[Block] = [top, *_rows_of_dice(roll), *choices]
    if changes := _changes(roll):
        blocks.append(note(f"{changes}." if character else f"Mark it on your sheet: {changes}."))
    who = f"{chat.plain(character['name'])} · " if character else ""
    return result(blocks, who + line(roll, chat.plain))
