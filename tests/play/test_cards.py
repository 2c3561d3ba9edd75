import json
import random
from pathlib import Path

import pytest

from rules import RuleError
from rules.core.card_codec import pack, unpack
from rules.core.errors import Refusal
from tests.ascension.table import Player, hero
from tests.relics.table import Table, held, pc, power
from tests.support.player import labels, notes, of_type

# Never edit a line of this file: a card made with any release must open in every later one.
RELEASED = json.loads(Path(__file__).with_name("cards.json").read_text("utf-8"))


def dragon():
    return Player(tool="party")


def heading(player):
    return of_type(player.blocks, "headline")[0]["value"]


def test_opening_a_card_says_what_it_would_do_and_changes_nothing():
    ilsa, link = hero(2), dragon().press("send-arete", motes="3", reason="a fine pratfall").sent
    before = json.dumps(ilsa.state)
    assert heading(ilsa.opens(link)) == "The Dragon gives 3 Arete: a fine pratfall."
    assert notes(ilsa.blocks).startswith("For Ilsa: Arete 2 → 5")
    assert (len(labels(ilsa.blocks)), json.dumps(ilsa.state)) == (1, before)


def test_a_card_applies_once_to_each_character_and_an_equal_one_applies_again():
    gm, ilsa, tam = dragon(), hero(), hero()
    first, second = (gm.press("send-arete", motes="3").sent for _ in range(2))
    ilsa.takes(first).takes(second), tam.takes(first)
    with pytest.raises(RuleError, match="already had this card"):
        ilsa.takes(first)
    assert (ilsa.arete, tam.arete) == (6, 3)
    assert tam.log[0] == "Card: The Dragon gives 3 Arete."


def test_a_cost_that_cannot_be_afforded_stays_unused():
    gm, ilsa = dragon(), hero(1)
    cost, award = (
        gm.press("send-arete", cost=True, motes="4").sent,
        gm.press("send-arete", motes="3").sent,
    )
    with pytest.raises(Refusal, match="takes 4 Arete, and Ilsa has 1") as refused:
        ilsa.takes(cost)
    assert refused.value.overrule == "The Dragon allows it"
    assert hero(1).takes(cost, overruled=[str(refused.value)]).arete == 0
    assert ilsa.takes(award).takes(cost).arete == 0


def test_a_check_brings_its_element_its_dc_and_its_purpose():
    link = dragon().press("send-check", dc="4/8", element="blue", purpose="decipher the seal").sent
    ilsa = hero(blue_die="d8").opens(link)
    assert heading(ilsa) == "The Dragon asks: Blue, DC 4/8, decipher the seal."
    assert labels(ilsa.blocks) == ["Blue"]
    assert ilsa.press("apply-card", 6).press("pass").chat == (
        "Ilsa · decipher the seal · Blue d8: 6 vs DC 4/8, pass at 4"
    )
    assert "Blue" not in labels(ilsa.blocks)
    assert (
        Player()
        .opens(link)
        .press("apply-card", 2, die="d6")
        .chat.startswith("decipher the seal · Blue d6: 2 vs")
    )


def test_a_techne_and_a_claimed_sacrifice_arrive_by_card():
    gm, ilsa = dragon(), hero(5, red_die="d10")
    ilsa.takes(gm.press("send-techne", techne="academic", price_academic="3").sent)
    claim = gm.press("send-claim", element="red", to="d6", claimed_payout="4").sent
    assert ilsa.takes(claim).sheet["dice"]["red"] == {"sides": 6, "unto": 8}
    assert (ilsa.arete, ilsa.sheet["techne"][0]["published"]) == (6, "academic")
    assert "is a d4, so it cannot fall to d6" in notes(hero().opens(claim).blocks)


def test_a_boost_is_paid_on_one_phone_and_received_on_another():
    tam, ilsa = hero(5, name="Tam").press("boost-ally", gift="2"), hero(red_die="d8")
    assert tam.arete == 1
    assert "There is no open check" in notes(ilsa.opens(tam.sent).blocks)
    ilsa.back().press("roll", 3, element="red", dc="5").takes(tam.sent)
    assert (ilsa.arete, ilsa.chat) == (0, "Ilsa · Red d8: 3 + 2 from an ally = 5 vs DC 5, pass")
    with pytest.raises(Refusal, match=r"Only \+1 of the \+2 fits"):
        hero().press("roll", 3, element="red").takes(tam.sent)
    assert tam.do("put-away", card=tam.state["sent"][0]["id"]).state["sent"] == []


def test_with_no_character_a_card_says_where_to_take_it():
    link = dragon().press("send-arete").sent
    blocks = Player().opens(link).blocks
    assert "A chat app’s own browser" in notes(blocks)
    assert (labels(blocks), of_type(blocks, "send")[0]["path"]) == ([], link)


def settled_table():
    host = Player(tool="table").do(
        "settle", claimed_mark="former", price_academic=4, starlight_dc=5
    )
    own = {"effect": "reduction", "element": "red", "amount": 2, "price": 3}
    return host.do("add-techne", name="Stubborn", **own).do("settle", claimed_payout=7)


def test_a_tables_rules_are_adopted_by_card_after_showing_what_would_change():
    host, ilsa = settled_table().press("share-rules"), hero()
    ilsa.phone.table["values"] = {"starlight_on": "every"}
    told = notes(ilsa.opens(host.sent).blocks)
    for change in (
        "Undecided → Its former rank",
        "Every throw → Undecided",
        "Academic: (blank) → 4",
    ):
        assert change in told
    assert "New Techne: Stubborn" in told
    before = ilsa.sheet
    assert ilsa.press("apply-card").phone.table == host.phone.table
    assert (ilsa.sheet, labels(ilsa.blocks)) == (before, [])
    assert host.do("settle", price_academic="").state["sent"] == []


def test_forms_start_from_the_tables_figures_and_say_so():
    ilsa = hero(9, phone=settled_table().phone, red_die="d10")
    buying, row = ilsa.form("buy-techne"), ilsa.phone.table["rows"][0]["id"]
    hints = {field["name"]: field.get("hint") for field in buying["fields"]}
    assert hints["price_academic"] == hints[f"price_techne_{row}"] == "Your table’s own number."
    assert hints["price_protector"] == "The Dragon sets it."
    ilsa.press("buy-techne", techne="academic").press("buy-techne", techne=f"techne-{row}")
    assert ilsa.arete == 2
    ilsa.press("claimed-sacrifice", to="d6")
    assert (ilsa.arete, ilsa.sheet["dice"]["red"]["unto"]) == (9, 10)
    assert "other reading" not in " ".join(ilsa.log) + notes(ilsa.blocks)
    assert "(9 lowered by 5)" in ilsa.press("roll", 1, element="blue", dc="9", starlight="dc").chat


def test_a_used_check_shows_its_own_roll_and_no_later_one():
    link = dragon().press("send-check", dc="4", element="red").sent
    ilsa = hero().takes(link, 2)
    assert (ilsa.opens(link).chat[:20], "had this card" in notes(ilsa.blocks)) == (
        "Ilsa · Red d4: 2 vs ",
        False,
    )
    ilsa.back().press("roll", 3, element="red", dc="4")
    assert of_type(ilsa.opens(link).blocks, "result") == []
    assert "Ilsa has had this card" in notes(ilsa.blocks)


def test_a_card_for_one_character_says_so_and_another_must_confirm():
    gm, ilsa, tam = dragon(), hero(), hero(name="Tam")
    ilsa.copy_to(gm.phone)
    link = gm.press("send-arete", player=ilsa.id, motes="3").sent
    assert heading(tam.opens(link)) == "For Ilsa: The Dragon gives 3 Arete."
    with pytest.raises(Refusal, match="names Ilsa") as asked:
        tam.takes(link)
    assert tam.takes(link, overruled=[str(asked.value)]).arete == 3
    wren = hero(name="Wren", phone=ilsa.do("correct", name="Renamed").phone).takes(link)
    assert (ilsa.arete, wren.arete) == (3, 0)


def test_a_check_for_another_sheet_on_the_phone_turns_to_that_sheet():
    gm, ilsa = dragon(), hero()
    ilsa.copy_to(gm.phone)
    link = gm.press("send-check", player=ilsa.id, element="red").sent
    (form,) = of_type(hero(name="Tam", phone=ilsa.phone).opens(link).blocks, "form")
    assert [button["chooses"] for button in form["buttons"]] == [ilsa.id]


def test_a_card_too_old_to_be_remembered_asks_and_a_recent_one_does_not():
    gm, ilsa, links = dragon(), hero(), []
    for at in range(1, 204):
        gm.told, gm.steps = {"now": at * 10**6}, gm.steps[:1]
        links.append(gm.do("send-arete").sent)
    for link in links[:-2]:
        ilsa.takes(link)
    assert len(ilsa.sheet["cards"]) == 200
    undated = next(card["link"] for card in RELEASED if unpack(card["link"]).kind == "arete")
    for old in (links[0], undated):
        with pytest.raises(Refusal, match="too old") as asked:
            ilsa.takes(old)
    assert (
        ilsa.takes(undated, overruled=[str(asked.value)]).takes(links[-1]).takes(links[-2]).arete
        == 200
    )


def test_a_card_that_has_left_the_phone_puts_itself_away():
    tam = hero(9).press("boost-ally")
    tam.sends()
    assert of_type(tam.blocks, "send") == []
    assert tam.do("correct", arete=1).state["sent"] == []


ACADEMIC = next(unpack(c["link"]).content for c in RELEASED if unpack(c["link"]).kind == "techne")


@pytest.mark.parametrize(
    ("kind", "content", "words"),
    [
        ("claim", {"element": "red", "to": 7, "payout": 0, "reading": "below"}, "no d7"),
        ("techne", ACADEMIC | {"published": "second-wind"}, "by another name"),
        ("techne", ACADEMIC | {"published": "", "effect": "reroll"}, "not a Techne"),
        ("techne", ACADEMIC | {"published": "", "element": "gold"}, "not a Techne"),
        ("techne", ACADEMIC | {"published": "", "name": "x" * 81}, "not a Techne"),
        ("table", {"values": {}, "rows": [ACADEMIC]}, "stand in for a published"),
        (
            "table",
            {"values": {}, "rows": [ACADEMIC | {"published": "", "effect": "reroll"}]},
            "not a",
        ),
    ],
)
def test_a_card_leaves_nothing_that_the_forms_could_not(kind, content, words):
    with pytest.raises(RuleError, match=words):
        hero(9, red_die="d10").takes(f"#{pack('ascension', kind, 'a', content)}")


def reader_of(link):
    if link.startswith("ascension"):
        return hero(9, red_die="d10").press("roll", 1, element="red", dc="9")
    if unpack(link).kind == "cost":
        return Table("cohort", resources=held(("Moonshards", 3)))
    return pc(pool=5, powers=[power(2)])


@pytest.mark.parametrize("card", RELEASED, ids=lambda card: unpack(card["link"]).kind)
def test_a_released_card_still_says_and_does_the_same(card):
    player = reader_of(card["link"]).opens(card["link"])
    assert heading(player) == card["says"]
    faces = [2] * (unpack(card["link"]).kind == "check")
    assert card["does"] in " ".join(player.do("apply-card", *faces).log)


@pytest.mark.parametrize(
    ("game", "kind", "words"),
    [("relics", "dice", "for another game"), ("ascension", "omen", "newer version")],
)
def test_a_card_that_is_not_for_this_page_gets_a_sentence(game, kind, words):
    with pytest.raises(RuleError, match=words):
        hero().takes(f"#{pack(game, kind, 'a', {})}")


def test_any_content_gives_only_a_card_or_a_sentence():
    pick, verdicts = random.Random(2), set()
    junk = [None, -1, 0, 1, 10**6, True, "", "x" * 600, "<b>", [], [0], [9, 3], {}, [{}], {"a": 1}]
    for _ in range(900):
        link = pick.choice(RELEASED)["link"]
        game, kind, card_id, content = unpack(link)
        holder, key = content, pick.choice(list(content))
        while isinstance(holder[key], dict | list) and holder[key] and pick.random() < 0.8:
            holder = holder[key]
            key = pick.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = pick.choice(junk)
        player = reader_of(link).opens(f"#{pack(game, kind, card_id, content)}")
        try:
            assert player.blocks
            player.send({"type": "apply-card"}, None)
            verdicts.add("applied")
        except RuleError as error:
            assert str(error).endswith(".")
            verdicts.add("refused")
    assert verdicts == {"applied", "refused"}
