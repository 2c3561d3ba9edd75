"""A Cohort's Members list, which follows the sheets of the PCs on it."""

from dataclasses import replace

from rules.core.blocks import Block, note, section
from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.core.play.controls import buttons, group, tile
from rules.core.play.editing import ENTRY
from rules.core.play.party import PLAYER
from rules.relics.play.character import need_cohort
from rules.relics.play.sheet_lists import MEMBERS
from rules.relics.play.situation import Person, Situation, situation
from rules.relics.play.state import PC, Cohort, ListedMember, Membership, Scene, Turn


def set_cohort(pc: PC, cohort_id: str | None) -> None:
    """An empty id stands for a Cohort whose sheet this phone has never seen."""
    pc["cohort"] = None if cohort_id is None else Membership(id=cohort_id, spent=[])
    pc.pop("left", None)
    if cohort_id is None:
        pc["left"] = True


def strike_off(turn: Turn, cohort: Cohort, pc: PC) -> None:
    """The PC in use has left, so their line goes from the Cohort's list."""
    rest = [each for each in cohort["members"] if each.get("pc") != turn.own.id]
    if rest != cohort["members"]:
        cohort["members"] = rest
        turn.log(f"{pc['name']} is no longer a member.", about=cohort)


def _admit(turn: Turn, person: Person) -> None:
    if person.sheet and person.is_here and person.cohort_id != turn.own.id:
        set_cohort(person.sheet, turn.own.id)
        turn.log(f"Joined {need_cohort(turn)['name']}.", about=person.sheet)
    elif person.sheet and person.sheet.get("left") and not person.sheet["cohort"]:
        raise RuleError(f"{person.name}’s sheet says “None”, so their player must choose it there.")


def link_members(turn: Turn) -> None:
    """Write down whom each name is sure to mean, so that a later rename cannot part them."""
    for person in situation(turn).members:
        if person.listing and person.sheet:
            person.listing.update({"pc": person.pc_id, "name": person.name, "agony": person.agony})


def _unlisted(turn: Turn) -> Person:
    now = situation(turn)
    for person in (*now.members, *now.outsiders):
        if person.pc_id == turn.inputs.get(PLAYER) and person.listing is None:
            return person
    raise RuleError("That PC is already on the list, or no longer on this phone.")


def _add(turn: Turn) -> None:
    if not turn.inputs.get(PLAYER):
        return MEMBERS.add.apply(turn)
    person = _unlisted(turn)
    pc_id, name, agony, *_ = person
    members = need_cohort(turn)["members"]
    # A PC who left while their sheet was elsewhere still has a line.
    members[:] = [each for each in members if each.get("pc") != pc_id]
    members.append(ListedMember(id=new_id(), name=name, agony=agony, pc=pc_id))
    _admit(turn, person)
    return turn.log(f"New member: {name} (Agony {agony}).")


def _edit(turn: Turn) -> None:
    link_members(turn)
    if turn.inputs.get(PLAYER):
        listing, person = MEMBERS.picked(turn), _unlisted(turn)
        turn.log(f"The member {listing['name']} is {person.name}.")
        listing["pc"] = person.pc_id
        _admit(turn, person)
    MEMBERS.edit.apply(turn)


def _remove(turn: Turn) -> None:
    listing = MEMBERS.picked(turn)
    for person in situation(turn).members:
        if person.listing is listing and person.sheet and person.is_here and person.sheet["cohort"]:
            set_cohort(person.sheet, None)
            turn.log(f"Left {need_cohort(turn)['name']}.", about=person.sheet)
    MEMBERS.remove.apply(turn)


_ADD = replace(MEMBERS.add, apply=_add, carries=(PLAYER,))
_EDIT = replace(MEMBERS.edit, apply=_edit, carries=(ENTRY, PLAYER))
ACTIONS = (_ADD, _EDIT, replace(MEMBERS.remove, apply=_remove))


def _tile(scene: Scene, person: Person) -> Block:
    if person.listing and not person.sheet:
        return MEMBERS.tile(scene, person.listing)
    inside: list[Block] = [note("Their name and Agony come from their own sheet.")]
    if person.listing:
        remove = MEMBERS.remove.button(entry=person.listing["id"])
        inside.append(buttons(f"remove-member-{person.key}", [remove]))
    return tile(f"member-{person.key}", person.label, f"Agony {person.agony}", [], inside)


def _who_is(person: Person, now: Situation) -> list[Block]:
    names_alone = (each.listing for each in now.members if each.listing and not each.pc_id)
    row = [
        _EDIT.button(f"Yes, as {listing['name']}", entry=listing["id"], player=person.pc_id)
        for listing in names_alone
    ]
    row.append(_ADD.button("No", player=person.pc_id))
    question = f"{person.name} has joined. Are they already on the list, by another name?"
    return [note(question, tone="advice"), buttons(f"who-is-{person.key}", row)]


def members_list(scene: Scene, now: Situation) -> Block:
    blocks = [_tile(scene, person) for person in now.members]
    blocks += [block for person in now.maybe_listed for block in _who_is(person, now)]
    picks = [_ADD.button(each.label, player=each.pc_id) for each in now.outsiders]
    adders: list[Block] = [buttons("pick-member", picks)] if picks else []
    adders.append(_ADD.form(scene))
    return group(MEMBERS.id, MEMBERS.title, [*blocks, section(_ADD.id, _ADD.label, adders)])
