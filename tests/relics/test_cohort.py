"""A Cohort's tests and its stores, on one phone and across several."""

import pytest

from rules import RuleError
from rules.core.errors import Refusal
from tests.relics.table import Table, held, item, pc, power
from tests.support.player import Phone, labels, notes, of_type

PASS, FAIL = [6] * 7, [2] * 7
LATER = 4 * 10**12
TRIO = {"goal": "cohort-tactic", "stakes": "3,2,2", "name": "Wall"}


def crew(phone=None, names=("Iria", "Tovesh", "Oru"), **stores):
    members = [{"id": name, "name": name, "agony": 0} for name in names]
    return Table("cohort", "Crew", phone=phone, members=members, **stores)


def member(cohort, name="Iria", phone=None, **sheet):
    joined = {"id": cohort.id, "spent": []}
    return pc(name, phone=phone or cohort.phone, cohort=joined, **{"agony": 0, **sheet})


def rows(player):
    """Each contributor's name and Agony, as the roll form shows them."""
    form = player.form("roll")
    names = next(field for field in form["fields"] if field["name"] == "names")
    shown = {each["value"]: each["label"] for each in names["item"].get("options", ())}
    columns = (form["values"][name].split(",") for name in ("names", "agonies"))
    return [(shown.get(name, name), agony) for name, agony in zip(*columns, strict=True)]


def pools(*players):
    return [player.sheet["pool"] for player in players]


@pytest.mark.parametrize("roller", [0, 1, 3])
def test_sheets_on_one_phone_are_settled_at_once_whoever_rolls(roller):
    cohort = crew()
    pcs = [member(cohort, name) for name in ("Iria", "Tovesh", "Oru")]
    rolling = [*pcs, cohort][roller].press("roll", *PASS, **TRIO)
    assert pools(*pcs) == [7, 8, 8]
    assert [each["name"] for each in cohort.sheet["tactics"]] == ["Wall"]
    assert rolling.state["sent"] == []


def test_one_link_settles_every_other_phone_once():
    cohort = crew()
    iria, tovesh, oru = member(cohort), pc("Tovesh"), pc("oru")
    cohort.press("roll", *FAIL, **TRIO)
    assert (pools(iria), cohort.state["sent"]) == ([7], [])
    with pytest.raises(RuleError, match="pick who gets"):
        cohort.press("roll", *FAIL, **TRIO)
    link = cohort.press("pick-refund", row=3).sent
    assert "For oru: Pool 10 → 8" in notes(oru.opens(link).blocks)
    assert pools(iria, tovesh.takes(link), oru.takes(link)) == [7, 8, 9]
    for player in (iria, tovesh, oru, cohort):
        assert labels(player.opens(link).blocks) == []
        with pytest.raises(RuleError, match="already had"):
            player.takes(link)


def test_a_pc_rolls_for_a_cohort_kept_elsewhere():
    cohort, iria, renamed = crew(), pc(agony=0), pc("Tovesh the Younger")
    iria.press("roll", *PASS, **TRIO, names="Iria,Tovesh,Oru", members="3")
    assert pools(iria) == [7]
    assert cohort.takes(iria.sent).sheet["tactics"][0]["name"] == "Wall"
    assert pools(renamed.opens(iria.sent).press("apply-card", row=2)) == [8]


def test_the_refund_reaches_a_sheet_on_this_phone():
    iria = member(crew()).press("roll", *FAIL, **TRIO).press("pick-refund", row=1)
    assert pools(iria) == [8]


def test_the_rows_are_the_members_with_their_own_sheets_agony():
    cohort = crew()
    member(cohort, "Tovesh", agony=4), member(cohort, "Newcomer", agony=2)
    assert rows(cohort) == [("Iria", "0"), ("Tovesh", "4"), ("Oru", "0"), ("Newcomer", "2")]
    cohort.press("roll", *PASS, **TRIO | {"stakes": "3,,2,2"})
    assert [share["name"] for share in cohort.state["roll"]["together"]["test"]["shares"]] == [
        "Iria",
        "Oru",
        "Newcomer",
    ]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"members": "3"}, "has 4 members, and every one counts"),
        ({"stakes": "5,2,2,"}, "Iria’s pool has 4 dice"),
        ({"agonies": "3,0,0,0"}, "Iria has Agony 0, not 3"),
        ({"stakes": "2,2,,"}, "3 or more members"),
        ({"names": "Iria,Oru,oru,Wren"}, "must differ"),
    ],
)
def test_the_rows_must_agree_with_the_sheets(values, complaint):
    cohort = crew(names=("Iria", "Tovesh", "Oru", "Wren"))
    member(cohort, pool=4)
    with pytest.raises(RuleError, match=complaint):
        cohort.press("roll", *PASS, **TRIO | values)


def test_a_cohorts_retry_counts_the_pools_together():
    cohort, crowd = crew(), TRIO | {"members": "10", "agonies": "5,0,0"}
    cohort.press("roll", *FAIL, **crowd).press("pick-refund", row=3)
    for typed in ("", "9"):
        with pytest.raises(Refusal, match="needs 10 dice"):
            cohort.press("roll", *FAIL, **crowd, pools=typed)
    assert cohort.press("roll", *PASS, **crowd, pools="10").sheet["failed"] == []


def test_a_members_new_downtime_is_the_cohorts_too():
    cohort = crew()
    iria = member(cohort).press("roll", *FAIL, **TRIO).press("pick-refund", row=3)
    assert cohort.sheet["failed"]
    iria.do("downtime")
    assert cohort.sheet["failed"] == []


def stocked():
    return crew(resources=held(("Moonshards", 4), ("Moonshards", 3)), items=[item()])


def test_a_pc_spends_the_cohorts_things_in_one_step_and_keeps_their_own():
    cohort = stocked()
    iria = member(cohort, agony=5, powers=[power(2)], resources=held(("Moonshards", 5)))
    iria.roll("power-3", [6, 6]).roll("found-3", [6, 6])
    assert [each["rank"] for each in (*iria.sheet["resources"], *cohort.sheet["resources"])] == [
        5,
        4,
    ]
    assert (cohort.sheet["items"], iria.sheet["powers"][1]["name"]) == ([], "Lens")
    assert cohort.log == ["Iria spent Lens (Rank 3) on “Found 3: Lens”."]


def test_a_pc_elsewhere_names_the_resource_and_sends_its_cost():
    cohort = stocked()
    iria = pc(powers=[power(2), power(2, "solartech", "Lamp")]).do("correct", cohort="away")
    link = iria.roll("power-3:Tidecall", [1, 1]).sent
    assert [
        each["rank"] for each in cohort.takes(link, entry="Moonshards1").sheet["resources"]
    ] == [4]
    with pytest.raises(RuleError, match="name a resource of Rank 3"):
        iria.roll("power-3:Lamp", [6, 6])
    link = iria.roll("power-3:Lamp", [6, 6], supply="Sunglass").sent
    with pytest.raises(Refusal, match="holds no Sunglass"):
        cohort.takes(link)
    with pytest.raises(RuleError, match="not for Iria"):
        iria.takes(link)


def test_what_is_spent_from_a_copy_is_not_offered_again():
    cohort, phone = stocked(), Phone()
    copy = cohort.copy_to(phone)
    iria = member(cohort, phone=phone, agony=5, powers=[power(2)])
    links = [iria.roll("power-3", [1, 1]).sent for _ in range(2)]
    assert len(copy.sheet["resources"]) == 2
    for link in reversed(links):
        cohort.takes(link)
    assert cohort.sheet["resources"] == []


def test_one_award_fills_every_pcs_pool_and_an_equal_one_does_so_again():
    gm, players = Table(tool="party"), [pc(pool=3), pc(pool=9)]
    links = [gm.press("send-stress", stress="25").sent for _ in range(2)]
    for player in players:
        player.takes(links[0]).takes(links[1])
    assert pools(*players) == [7, 10]
    with pytest.raises(RuleError, match="takes 10 Stress"):
        gm.press("send-stress", stress="9")


def names_of(entries):
    return [each["name"] for each in entries]


def cost_card(name, rank=2):
    away = pc(powers=[power(rank - 1)]).do("correct", cohort="away")
    return away.roll(f"power-{rank}", [1, 1], supply=name).sent


def test_a_cost_takes_the_thing_that_it_names_or_asks():
    shards = held(("Red Moonshards", 2), ("Blue Moonshards", 3), ("Moonshards", 5))
    cohort = crew(resources=shards).takes(cost_card("Blue Moonshards"))
    assert names_of(cohort.sheet["resources"]) == ["Red Moonshards", "Moonshards"]
    for unsure in (cost_card("Blue Moonshards"), cost_card("")):
        with pytest.raises(RuleError, match="Pick what was spent"):
            cohort.takes(unsure)
        assert len(cohort.actions("apply-card")) == 3
    cohort.press("apply-card", entry="Red Moonshards0")
    assert names_of(cohort.sheet["resources"]) == ["Moonshards"]


def test_a_thing_known_by_id_is_never_swapped_for_its_namesake():
    cohort = stocked()
    spenders = [member(cohort, name, Phone(), agony=5, powers=[power(2)]) for name in ("A", "B")]
    for each in spenders:
        cohort.copy_to(each.phone)
    first, second = (each.roll("power-3", [1, 1]).sent for each in spenders)
    with pytest.raises(RuleError, match="Pick what was spent"):
        cohort.takes(first).takes(second)
    assert len(cohort.press("apply-card", entry="nothing").sheet["resources"]) == 1


@pytest.mark.parametrize("name", ["Iria the Younger", "Ann; the Bold", "Ann, the Bold", "Oru"])
def test_a_renamed_member_is_still_one_member_and_pays(name):
    cohort = crew()
    iria = member(cohort, agony=2).do("correct", name="Passing").do("correct", name=name)
    if name == "Oru":
        member(cohort, "Oru")
    assert rows(cohort) == [(name, "2"), ("Tovesh", "0"), ("Oru", "0")]
    cohort.press("roll", *PASS, **TRIO)
    assert (pools(iria), cohort.state["roll"]["needed"]) == ([7], 5)


def test_a_copy_that_was_renamed_on_its_own_phone_is_the_same_member():
    cohort = crew()
    iria = member(cohort, phone=Phone()).do("correct", name="Ann")
    iria.copy_to(cohort.phone)
    link = cohort.press("roll", *PASS, **TRIO).sent
    assert (len(rows(cohort)), pools(iria.do("correct", name="Oru").takes(link))) == (3, [7])


def test_a_name_with_a_semicolon_pays_when_names_are_typed():
    ann = pc("Ann; the Bold", agony=0).do("correct", cohort="away")
    assert pools(ann.press("roll", *PASS, **TRIO, members="3")) == [7]


def test_the_members_list_follows_the_sheets_and_asks_about_a_name_that_fits_none():
    cohort = crew()
    member(cohort, "Tovesh", agony=4)
    ann = member(cohort, "Ann", agony=1)
    tiles = [(tile["title"], tile["summary"]) for tile in of_type(cohort.blocks, "tile")]
    assert [tiles[1], tiles[3]] == [("Tovesh", "Agony 4"), ("Ann", "Agony 1")]
    cohort.press("edit-member", entry="Iria", player=ann.id)
    assert rows(cohort) == [("Ann", "1"), ("Tovesh", "4"), ("Oru", "0")]


def test_a_member_is_added_from_the_party():
    cohort = crew(names=())
    wren = pc("Wren", agony=3).copy_to(cohort.phone)
    assert cohort.press("add-member", player=wren.id).sheet["members"][0]["pc"] == wren.id


def test_a_size_typed_above_the_list_lasts_and_one_from_the_list_follows_it():
    cohort = crew().press("roll", *FAIL, **TRIO, members="7").press("pick-refund", row=1)
    assert cohort.form("roll")["values"]["members"] == "7"
    four = crew(names=("A", "B", "C", "D")).press("roll", *PASS, **TRIO)
    assert four.do("remove-member", entry="D").form("roll")["values"]["members"] == "3"


def test_the_size_of_a_cohort_on_another_phone_is_asked():
    iria = pc(agony=0).do("correct", cohort="away")
    with pytest.raises(RuleError, match="Members is needed"):
        iria.press("roll", *PASS, **TRIO)


def test_one_tap_settles_every_sheet_that_a_card_concerns():
    cohort = crew()
    iria, oru = member(cohort), member(cohort, "Oru")
    link = (
        pc("Tovesh", agony=0)
        .press("roll", *PASS, **TRIO, members="3", names="Iria,Tovesh,Oru")
        .sent
    )
    iria.takes(link)
    assert (pools(iria, oru), names_of(cohort.sheet["tactics"])) == ([7, 8], ["Wall"])
    with pytest.raises(RuleError, match="already had"):
        cohort.takes(link)


def test_a_cost_reaches_the_cohort_while_its_keepers_pc_is_in_use():
    cohort = crew(resources=held(("Moonshards", 3)))
    member(cohort).takes(cost_card("Moonshards"))
    assert cohort.sheet["resources"] == []


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 1, 0, 1)])
def test_a_refund_moved_after_undo_is_paid_once_in_any_order(order):
    cohort, tovesh, oru = crew().press("roll", *FAIL, **TRIO), pc("Tovesh"), pc("Oru")
    links = []
    for at, row in enumerate((2, 3)):
        cohort.told = {"now": LATER + at}
        links.append(cohort.press("pick-refund", row=row).sent)
        cohort.undo()
    for player in (tovesh, oru):
        for which in order:
            if player.opens(links[which]).actions("apply-card"):
                player.press("apply-card")
    assert pools(tovesh, oru) == [8, 9]


def test_with_no_character_a_failed_tests_card_is_not_lost_to_a_second_roll():
    table = Table().press("roll", *FAIL, **TRIO, members="3", names="A,B,C")
    with pytest.raises(RuleError, match="pick who gets"):
        table.roll("swap-motto", [6, 6])
    link = table.press("pick-refund", row=1).sent
    assert table.roll("swap-motto", [6, 6]).sent == link


def test_an_award_is_for_every_pc_on_the_phone_unless_one_says_otherwise():
    link = Table(tool="party").press("send-award", award="2").sent
    iria = member(crew(), phone=Phone(), pool=0)
    oru, stranger = pc("Oru", pool=0, phone=iria.phone), member(crew(), "Far", iria.phone, pool=0)
    assert pools(iria.opens(link).press("apply-card", only_mine="on"), oru) == [2, 0]
    assert pools(iria.press("apply-card"), oru, stranger) == [2, 2, 0]


def test_a_pc_who_leaves_the_cohorts_phone_still_knows_the_others_by_name():
    cohort = crew()
    iria = member(cohort).press("roll", *PASS, **TRIO)
    picked = iria.form("roll")["values"]["names"]
    del iria.phone.players[cohort.id]
    assert rows(iria) == [("Iria", "0"), ("Tovesh", "0"), ("Oru", "0")]
    with pytest.raises(RuleError, match="not on this phone"):
        iria.press("roll", *PASS, **TRIO, members="3", names=picked)


def test_a_retry_counts_what_copies_have_yet_to_pay():
    cohort = crew()
    for name in ("Iria", "Tovesh", "Oru"):
        member(cohort, name, Phone(), pool=2, agony=3).copy_to(cohort.phone)
    cohort.press("roll", *[1] * 6, goal="cohort-tactic").press("pick-refund", row=1)
    with pytest.raises(
        Refusal, match=r"together, not 1\. Iria’s pool has 1 die as far as this phone"
    ):
        cohort.press("roll", *[6] * 6, goal="cohort-tactic")


def test_a_pc_whom_a_cohort_has_added_belongs_to_it():
    cohort = crew(names=(), resources=held(("Moonshards", 3)))
    ann = pc("Ann", phone=cohort.phone, powers=[power(2)])
    cohort.press("add-member", player=ann.id)
    ann.roll("power-3", [6, 6])
    assert cohort.sheet["resources"] == []


def test_what_one_pc_spent_from_a_copy_is_not_offered_to_another():
    cohort, phone = crew(resources=held(("Blue Moonshards", 3))), Phone()
    cohort.copy_to(phone)
    ann, bo = (member(cohort, name, phone, agony=5, powers=[power(2)]) for name in ("Ann", "Bo"))
    ann.roll("power-3", [6, 6])
    assert "Blue" not in notes(bo.forecast(goal="power-3", dice=2)["blocks"])


def test_a_retry_keeps_the_contributors_and_the_agony_that_were_typed():
    cohort = crew()
    names = cohort.form("roll")["values"]["names"] + ",someone-else"
    typed = {"members": "7", "names": names, "stakes": "2,2,2,2", "agonies": "3,3,3,3"}
    cohort.press("roll", *[1] * 8, goal="cohort-tactic", **typed).press("pick-refund", row=1)
    assert cohort.form("roll")["values"].items() >= typed.items()
    assert (
        cohort.do("edit-member", entry="Oru", agony=1).form("roll")["values"]["agonies"]
        == "3,3,1,3"
    )
