"""The Growth sheet: key values first, then the roll, then each part folded away."""

from rules.core.blocks import Block, Json, cell, facts, note, section, table
from rules.core.play.controls import form
from rules.core.wording import counted
from rules.relics.numbers import Numbers
from rules.relics.play import lists
from rules.relics.play.edits import basic_fields, basic_values
from rules.relics.play.offers import Offer, item_ethos, offers_for, why_shut
from rules.relics.play.pool import contribution_section, downtime_form, pool_section
from rules.relics.play.roll_form import roll_form, terms_of
from rules.relics.play.roll_view import result_card
from rules.relics.play.state import calculator_inputs, is_pc, press
from rules.relics.questions import question

_BLANK = "—"


def _key_values(n: Numbers, character: Json) -> Block:
    if not is_pc(character):
        members = str(len(character["members"]))
        return facts(("Members", members), ("Rallying Cry", character["cry"] or _BLANK))
    return facts(
        ("Growth pool", f"{character['pool']} of {n.pool_cap}"),
        ("Agony", str(character["agony"])),
        ("Motto", character["motto"] or _BLANK),
        ("Ethos", ", ".join(filter(None, character["ethos"])) or _BLANK),
    )


def _open_row(n: Numbers, character: Json, offer: Offer) -> list[Json]:
    calculator = "cohort-odds" if offer.goal.for_cohort else "growth-plan"
    inputs = calculator_inputs(n, character, calculator)
    if ethos := item_ethos(character, offer):
        inputs["ethos"] = ethos
    # A link needs every required input, and a PC's sheet knows nothing of the other contributors.
    odds = question(calculator, goal=offer.goal.id, **inputs) if inputs else None
    terms = terms_of(n, character, offer)
    return [cell(offer.title, rule=offer.goal.id), cell(terms, question=odds)]


def _growth_section(n: Numbers, character: Json) -> Block:
    open_now, shut = [], []
    for offer in offers_for(n, character):
        if reasons := why_shut(n, character, offer):
            shut.append([cell(offer.title, rule=offer.goal.id), cell(" ".join(reasons))])
        else:
            open_now.append(_open_row(n, character, offer))
    blocks = [table("Open now", ["Growth", "Needs"], open_now)] if open_now else []
    if is_pc(character):
        ranking = question("afford", **calculator_inputs(n, character, "afford"))
        blocks.append(note("See every goal ranked by its chance.", question=ranking))
    if shut:
        blocks.append(table("Not open now", ["Growth", "Why"], shut))
    return section("growth", "Growth you can try", blocks, summary=f"{len(open_now)} open")


def _downtime_section(n: Numbers, character: Json) -> Block:
    titles = {goal.id: goal.title for goal in n.goals}
    failed = [
        ": ".join(filter(None, (titles.get(each["goal"], each["goal"]), each["subject"])))
        for each in character["failed"]
    ]
    text = f"Under the retry limit: {'; '.join(failed)}." if failed else "Nothing has failed yet."
    blocks = [note(text, "growth-retry"), downtime_form(character)]
    summary = counted(len(failed), "failed growth") if failed else ""
    return section("downtime", "This downtime", blocks, summary=summary)


def _shelf_section(n: Numbers, character: Json, shelf: lists.Shelf) -> Block:
    blocks = []
    for place, entry in enumerate(character[shelf.key]):
        name, at = f"{shelf.key}-{place}", {"list": shelf.key, "place": place}
        buttons = [
            press(character, "Save", {"type": "edit", **at}),
            press(character, "Remove", {"type": "remove", **at}),
        ]
        values = lists.entry_values(shelf, entry)
        editor = form(f"edit-{name}", lists.entry_fields(n, shelf, entry), buttons, values=values)
        blocks.append(section(name, lists.describe(shelf, entry), [editor]))
    add = press(character, f"Add {shelf.noun}", {"type": "add", "list": shelf.key})
    blocks.append(form(f"add-{shelf.key}", lists.entry_fields(n, shelf, {}), [add]))
    brief = lists.ranked_name if "rank" in shelf.parts else lambda entry: entry["name"]
    summary = ", ".join(map(brief, character[shelf.key])) or "none"
    return section(shelf.key, shelf.title, blocks, summary=summary)


def _basics_section(n: Numbers, character: Json) -> Block:
    save = press(character, "Save changes", {"type": "correct"})
    editor = form("basics", basic_fields(n, character), [save], values=basic_values(character))
    summary = "pool, Agony, name, Motto, Ethos" if is_pc(character) else "name, Rallying Cry"
    return section("basics", "Edit", [editor], summary=summary)


def sheet_view(n: Numbers, state: Json) -> list[Block]:
    character = state["character"]
    if character is None:
        return [note("Create a PC or a Cohort to track its Growth in this browser.")]
    pc = is_pc(character)
    return [
        _key_values(n, character),
        _basics_section(n, character),
        *([pool_section(n, character)] if pc else []),
        roll_form(n, state, "Growth test"),
        *result_card(n, state),
        _growth_section(n, character),
        _downtime_section(n, character),
        *([contribution_section(n, character)] if pc else []),
        *(_shelf_section(n, character, shelf) for shelf in lists.SHELVES[character["kind"]]),
    ]
