"""A card says which table it is from, and a phone with several tables asks about another's."""

import pytest

from rules.core.errors import Refusal
from tests.relics.table import Table, pc
from tests.support.player import labels, notes

MONDAY, FRIDAY = {"id": "mon", "name": "Monday"}, {"id": "fri", "name": "Friday"}


def award(origin, to=None):
    board = Table(tool="party")
    board.told = {"this_table": origin} if origin else {}
    player = {"player": to.copy_to(board.phone).id} if to else {}
    return board.do("send-award", award=1, **player).sent


def at(table, *others, played=()):
    iria = pc(pool=0)
    tables = [{**each, "key": f"key-{each['id']}", "played": [*played]} for each in others]
    iria.told = {"this_table": table, "other_tables": tables}
    return iria


def test_a_phone_with_one_table_takes_any_card_and_learns_its_gms_id():
    iria = at({"id": "own", "name": ""}).takes(award(MONDAY))
    assert (iria.sheet["pool"], iria.steps[-1]["joined"]) == (1, MONDAY)


@pytest.mark.parametrize("origin", [MONDAY, None], ids=["this table's", "an earlier release's"])
def test_a_phone_with_two_tables_takes_these_without_asking(origin):
    iria = at(MONDAY, FRIDAY).takes(award(origin))
    assert (iria.sheet["pool"], "joined" in iria.steps[-1]) == (1, False)


def test_a_card_from_the_other_table_asks_first_and_offers_to_go_there():
    iria = at(MONDAY, FRIDAY).opens(award(FRIDAY))
    assert "from the table “Friday”" in notes(iria.blocks)
    assert iria.form("go-to-table")["buttons"][0]["chooses"] == "key-fri"
    with pytest.raises(Refusal) as refusal:
        iria.do("apply-card")
    iria.do("apply-card", overruled=[str(refusal.value)])
    assert (iria.sheet["pool"], "joined" in iria.steps[-1]) == (1, False)


def test_a_card_for_a_character_at_the_other_table_leads_only_to_them():
    oru = pc("Oru")
    iria = at(MONDAY, FRIDAY, played=[oru.id]).opens(award(None, to=oru))
    assert labels(iria.blocks) == ["Go to “Friday”"]
    assert iria.form("go-to-table")["buttons"][0]["chooses"] == oru.id
