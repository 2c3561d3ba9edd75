"""The roller: its form, and the card of the roll in hand."""

from rules.core import chat
from rules.core.blocks import Block, DrawnDie, Form, Link, dice, die, headline, note, result
from rules.core.play.controls import buttons
from rules.core.wording import signed
from rules.relics.fields import RELIC_ON_FAILURE
from rules.relics.play.chances import best_plan, prospect
from rules.relics.play.line import effects_in_words, line, modifiers_in_words, readings_used
from rules.relics.play.roll import has_passed, total_of
from rules.relics.play.roll_actions import PICK_REFUND, ROLL
from rules.relics.play.roll_form import BELONG_TO_GOAL, RollForm, readings_of
from rules.relics.play.roll_moves import waiting_refund
from rules.relics.play.situation import Situation
from rules.relics.play.state import Roll, RolledDie, Scene
from rules.relics.text.phrases import dice_count, success_count


def roll_form(scene: Scene, now: Situation) -> Form:
    inputs = RollForm(now)
    values = inputs.values(scene)
    if now.pc and "dice" not in scene.state["last_inputs"]:
        offer = next(each for each in inputs.offers if each.value == values["goal"])
        _, stake = best_plan(prospect(now, now.pc, offer, readings_of(scene)))
        values["dice"] = str(stake or values["dice"])
    form = ROLL.roll_form(scene, values=values)
    form["belongs"] = dict.fromkeys(BELONG_TO_GOAL, inputs.goal.name)
    form["known"] = inputs.cohort.known()
    if scene.character is None and not scene.house_rules:
        form["buttons"][0]["odds"] = Link(calculator="growth-odds", inputs={})
        form["beside"] = [field.name for field in (*inputs.cohort.fields(), RELIC_ON_FAILURE)]
    return form


def _drawn(sides: int, rolled: RolledDie) -> DrawnDie:
    badge = "".join(f"+{bonus}" for bonus in rolled["bonuses"])
    return die(sides, rolled["face"], badge=badge, caption=signed(rolled["successes"]))


def _refund_choice(roll: Roll) -> list[Block]:
    together = waiting_refund(roll)
    if together is None:
        return []
    shares = enumerate(together["test"]["shares"], 1)
    row = [PICK_REFUND.button(share["name"], row=place) for place, share in shares]
    text = f"Who gets {dice_count(together['refund'])} back?"
    return [note(text, "cohort-failure", tone="advice"), buttons(PICK_REFUND.id, row)]


def result_card(scene: Scene) -> list[Block]:
    roll = scene.roll
    if roll is None:
        return []
    passed, title = has_passed(roll), "Real dice" if roll["real"] else "Dice"
    count = f"{success_count(total_of(roll))}, {roll['needed']} needed"
    blocks: list[Block] = [
        headline(
            "Pass" if passed else "Fail",
            count,
            detail=roll["title"],
            tone="pass" if passed else "fail",
        ),
        dice([_drawn(roll["sides"], each) for each in roll["dice"]], f"{title} and successes"),
        note(effects_in_words(roll), "growth-stake" if passed else "growth-failure"),
        *_refund_choice(roll),
    ]
    if modifiers := modifiers_in_words(roll):
        helped = any(each["bonuses"] for each in roll["dice"])
        placing = "Each bonus that helps is on its best die." if helped else "No bonus could help."
        blocks.append(note(f"{modifiers}. {placing}", "bonus-placement"))
    for ruling, clause in readings_used(roll).items():
        blocks.append(note(f"Here {clause}.", ruling, tone="switch"))
    who = f"{scene.character['name']} · " if scene.character else ""
    shown = result(blocks, chat.plain(who + line(roll)))
    return [shown | {"owed": True} if waiting_refund(roll) else shown]
