"""A PC's sheet and their Cohort's agree on whether they are a member."""

import pytest

from rules import RuleError
from tests.relics.table import Table, held, pc, power
from tests.support.player import Phone, labels, of_type

SHARDS = ("Moonshards", 3)


def crew_and_iria():
    crew = Table("cohort", "Crew", resources=held(SHARDS))
    iria = pc(phone=crew.phone, powers=[power(2)])
    return crew.do("add-member", player=iria.id), iria


def shown(player):
    return player.form("details")["values"]["cohort"]


def members(cohort):
    return [tile["title"] for tile in of_type(cohort.blocks, "tile") if "member" in tile["name"]]


def cannot_rank_up(player):
    with pytest.raises(RuleError, match=r"(?i)resource|moonshard"):
        player.roll("power-3:Tidecall", [6, 6, 6])


def test_a_member_who_is_added_on_the_cohorts_sheet_reads_so_on_their_own():
    crew, iria = crew_and_iria()
    assert (shown(iria), members(crew)) == (crew.id, ["Iria"])
    iria.roll("power-3:Tidecall", [6, 6, 6])
    assert crew.sheet["resources"] == []


@pytest.mark.parametrize("choice", ["none", "away"])
@pytest.mark.parametrize("says_so", [True, False], ids=["on their sheet", "only on the list"])
def test_leaving_takes_them_off_the_list_in_the_same_step(choice, says_so):
    crew, iria = crew_and_iria()
    if not says_so:
        iria.sheet["cohort"] = None
    assert shown(iria) == crew.id
    iria.do("correct", cohort=choice)
    assert (shown(iria), members(crew), crew.sheet["members"]) == (choice, [], [])


def test_removing_a_member_shows_on_their_sheet_and_they_can_be_added_again():
    crew, iria = crew_and_iria()
    crew.press("remove-member")
    assert (shown(iria), members(crew)) == ("none", [])
    cannot_rank_up(iria)
    crew.do("add-member", player=iria.id)
    assert (shown(iria), members(crew)) == (crew.id, ["Iria"])


def test_a_pc_can_leave_a_cohort_that_is_kept_on_another_phone():
    crew, iria = crew_and_iria()
    keeper, iria.phone = crew.phone, Phone()
    iria.phone.players[iria.id] = iria
    crew.copy_to(iria.phone)
    cannot_rank_up(iria.do("correct", cohort="none"))
    iria.copy_to(keeper)
    assert (shown(iria), members(crew)) == ("none", [])
    with pytest.raises(RuleError, match="their player must choose it"):
        crew.do("add-member", player=iria.id)


def test_a_deleted_cohort_pays_for_nothing_until_it_is_brought_back():
    crew, iria = crew_and_iria()
    del crew.phone.players[crew.id]
    iria.told = {"gone": [crew.id]}
    assert shown(iria) == "none"
    cannot_rank_up(iria)
    crew.phone.players[crew.id], iria.told = crew, {}
    assert shown(iria) == crew.id


def test_a_refund_left_open_with_no_character_is_picked_on_the_board():
    roller = Table()
    for name in ("Iria", "Oru", "Tam"):
        pc(name).copy_to(roller.phone)
    names = ",".join(f"id:{key}" for key in roller.phone.players)
    roller.roll("cohort-tactic", [1] * 12, names=names, stakes="4,4,4", members=3, agonies="0,0,0")
    assert roller.result["owed"]

    board = Table(phone=roller.phone, tool="party")
    board.state.update(roll=roller.state["roll"], roll_tag=roller.state["roll_tag"])
    assert {"Iria", "Oru"} <= set(labels(board.result["blocks"]))
    board.press("pick-refund", row=2)
    assert not of_type(board.blocks, "result")
    assert "Oru gets 1 back" in board.steps[-1]["roll"]["chat"]
    assert sorted(board.state["sent"][0]["dice"].values()) == [-4, -4, -3]
