"""A Cohort's tests and its stores, on one phone and across several."""

import pytest

from rules import RuleError
from rules.core.errors import Refusal
from tests.relics.table import Table, held, item, pc, power
from tests.support.player import Phone, labels, notes

PASS, FAIL = [6] * 7, [2] * 7
TRIO = {"goal": "cohort-tactic", "stakes": "3,2,2", "name": "Wall"}


def crew(phone=None, names=("Iria", "Tovesh", "Oru"), **stores):
    members = [{"id": name, "name": name, "agony": 0} for name in names]
    return Table("cohort", "Crew", phone=phone, members=members, **stores)


def member(cohort, name="Iria", phone=None, **sheet):
    joined = {"id": cohort.id, "spent": []}
    return pc(name, phone=phone or cohort.phone, cohort=joined, **{"agony": 0, **sheet})


def pools(*players):
    return [player.sheet["pool"] for player in players]


@pytest.mark.parametrize("roller", [0, 1, 3])
def test_sheets_on_one_phone_are_settled_at_once_whoever_rolls(roller):
    cohort = crew()
    pcs = [member(cohort, name) for name in ("Iria", "Tovesh", "Oru")]
    rolling = [*pcs, cohort][roller].press("Roll", *PASS, **TRIO)
    assert pools(*pcs) == [7, 8, 8]
    assert [each["name"] for each in cohort.sheet["tactics"]] == ["Wall"]
    assert rolling.state["sent"] == []


def test_one_link_settles_every_other_phone_once():
    cohort = crew()
    iria, tovesh, oru = member(cohort), pc("Tovesh"), pc("oru")
    cohort.press("Roll", *FAIL, **TRIO)
    assert (pools(iria), cohort.state["sent"]) == ([7], [])
    with pytest.raises(RuleError, match="pick who gets"):
        cohort.press("Roll", *FAIL, **TRIO)
    link = cohort.press("Oru").sent
    assert "For oru: Pool 10 → 8" in notes(oru.opens(link).blocks)
    assert pools(iria, tovesh.takes(link), oru.takes(link)) == [7, 8, 9]
    for player in (iria, tovesh, oru, cohort):
        assert labels(player.opens(link).blocks) == []
        with pytest.raises(RuleError, match="already had"):
            player.takes(link)


def test_a_pc_rolls_for_a_cohort_kept_elsewhere():
    cohort, iria, renamed = crew(), pc(agony=0), pc("Tovesh the Younger")
    iria.press("Roll", *PASS, **TRIO, names="Iria,Tovesh,Oru")
    assert pools(iria) == [7]
    assert cohort.takes(iria.sent).sheet["tactics"][0]["name"] == "Wall"
    assert pools(renamed.opens(iria.sent).press("I am Tovesh")) == [8]


def test_the_refund_reaches_a_sheet_on_this_phone():
    iria = member(crew()).press("Roll", *FAIL, **TRIO).press("Iria")
    assert pools(iria) == [8]


def test_the_rows_are_the_members_with_their_own_sheets_agony():
    cohort = crew()
    member(cohort, "Tovesh", agony=4), member(cohort, "Newcomer", agony=2)
    values = cohort.form("roll")["values"]
    assert (values["names"], values["agonies"]) == ("Iria,Tovesh,Oru,Newcomer", "0,4,0,2")
    cohort.press("Roll", *PASS, **TRIO | {"stakes": "3,,2,2"})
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
        cohort.press("Roll", *PASS, **TRIO | values)


def test_a_cohorts_retry_counts_the_pools_together():
    cohort, crowd = crew(), TRIO | {"members": "10", "agonies": "5,0,0"}
    cohort.press("Roll", *FAIL, **crowd).press("Oru")
    for typed in ("", "9"):
        with pytest.raises(Refusal, match="needs 10 dice"):
            cohort.press("Roll", *FAIL, **crowd, pools=typed)
    assert cohort.press("Roll", *PASS, **crowd, pools="10").sheet["failed"] == []


def test_a_members_new_downtime_is_the_cohorts_too():
    cohort = crew()
    iria = member(cohort).press("Roll", *FAIL, **TRIO).press("Oru")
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
    assert [each["rank"] for each in cohort.takes(link).sheet["resources"]] == [4]
    with pytest.raises(RuleError, match="name a resource of Rank 3"):
        iria.roll("power-3:Lamp", [6, 6])
    link = iria.roll("power-3:Lamp", [6, 6], supply="Sunglass").sent
    with pytest.raises(Refusal, match="holds no Sunglass"):
        cohort.takes(link)
    with pytest.raises(RuleError, match="needs the Cohort’s sheet"):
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
    links = [gm.press("Make a card for Stress", stress="25").sent for _ in range(2)]
    for player in players:
        player.takes(links[0]).takes(links[1])
    assert pools(*players) == [7, 10]
    with pytest.raises(RuleError, match="takes 10 Stress"):
        gm.press("Make a card for Stress", stress="9")
