"""The roller: its form, and the card of the roll in hand."""

from rules.core import chat
from rules.core.blocks import Block, Json, dice, die, headline, note, result
from rules.core.play.controls import form
from rules.core.wording import signed
from rules.relics.numbers import Numbers
from rules.relics.phrases import dice_count, success_count
from rules.relics.play.pool import pool_section, refund_button
from rules.relics.play.roll import has_passed, readings_used, roll_line, total_of
from rules.relics.play.roll_form import roll_form
from rules.relics.play.state import is_pc


def _drawn(sides: int, placed: Json) -> Json:
    badge = "".join(f"+{bonus}" for bonus in placed["bonuses"])
    return die(sides, placed["face"], badge=badge, caption=signed(placed["successes"]))


def roll_blocks(rolled: Json) -> list[Block]:
    passed = has_passed(rolled)
    count = f"{success_count(total_of(rolled))}, {rolled['needed']} needed"
    title = "Real dice" if rolled["real"] else "Dice"
    blocks = [
        headline(
            "Pass" if passed else "Fail",
            count,
            detail=rolled["title"],
            tone="pass" if passed else "fail",
        ),
        dice([_drawn(rolled["sides"], each) for each in rolled["dice"]], f"{title} and successes"),
        note(" ".join(rolled["effects"]), "growth-stake" if passed else "growth-failure"),
    ]
    if rolled["modifiers"]:
        helped = any(each["bonuses"] for each in rolled["dice"])
        placing = "Each bonus that helps is on its best die." if helped else "No bonus could help."
        blocks.append(note(f"{rolled['modifiers']}. {placing}", "bonus-placement"))
    for ruling, clause in readings_used(rolled).items():
        blocks.append(note(f"Here {clause}.", ruling, tone="switch"))
    return blocks


def result_card(n: Numbers, state: Json) -> list[Block]:
    character, rolled = state["character"], state["roll"]
    if rolled is None:
        return []
    blocks = roll_blocks(rolled)
    failed_together = "stakes" in rolled["form"] and not has_passed(rolled)
    if failed_together and is_pc(character) and character["refund_open"]:
        blocks.append(form("result-refund", buttons=[refund_button(n, character)]))
    line = f"{character['name']}: {roll_line(rolled)}" if character else roll_line(rolled)
    return [result(blocks, chat.plain(line))]


def roller_view(n: Numbers, state: Json) -> list[Block]:
    character = state["character"]
    if not is_pc(character):
        return [roll_form(n, state), *result_card(n, state)]
    title = f"{dice_count(character['pool'])} in the pool, Agony {character['agony']}"
    return [roll_form(n, state, title), *result_card(n, state), pool_section(n, character)]
