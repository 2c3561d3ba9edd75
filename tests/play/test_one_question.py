"""The chance on one screen is the chance on the next, and that of the roll's own faces."""

import random
from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

import rules
from rules import library
from rules.ascension.lore import ELEMENTS
from rules.ascension.play.roll import Check
from rules.bridge.house_rules import table_of_chances
from rules.core.dice import Dice
from rules.core.errors import FacesNeeded, Refusal
from rules.core.house_rules import as_inputs, game_under
from rules.core.play import acting
from rules.core.play.controls import every_block, forms_in
from rules.core.wording import percent
from rules.core.work import finish
from rules.relics.play.roll import has_passed
from tests.relics.table import held, item, power
from tests.support.asking import answer_to, filled, forecast, opens
from tests.support.player import Phone, Player, of_type

SEEDS = range(6)
HOUSE_RULES = {
    "relics": [
        {},
        {"max_stake": "3", "pool_cap": "5"},
        {"min_stake": "3", "max_stake": "4", "refund": "2"},
        {"bands.2.successes": "0", "min_contributors": "4", "max_stake": "4"},
        {"goals.power-2.successes": "2", "max_stake": "4", "ranks.2.bonus": "2"},
        {"min_stake": "1", "max_stake": "2", "pool_cap": "4"},
    ],
    "ascension": [
        {},
        {"own_boost_cost": "2", "redacted_dice": "3"},
        {"starting_die": "6", "failure_arete": "3"},
    ],
}
OWN = {"id": "own", "name": "Stargazer", "published": "", "effect": "reduction", "text": ""}


def table_for(game, seed):
    chance, phone = random.Random(f"{game}{seed}"), Phone()
    switches = library.game(game).switches
    values = {each.name: chance.choice(each.options).value for each in switches}
    numbers = HOUSE_RULES[game][seed % len(HOUSE_RULES[game])]
    phone.table = {"values": values, "rows": [], "numbers": numbers}
    return chance, phone


def random_pc(chance, phone, name="Iria"):
    pc = Player(library, "relics", {"kind": "pc", "name": name}, phone=phone)
    techs = ("ethertech", "solartech")
    pc.sheet.update(
        pool=chance.randint(5, 10),
        agony=chance.randint(1, 6),
        ethos=["Luck", "Valor"],
        powers=[power(chance.randint(1, 2), chance.choice(techs), each) for each in "ABC"],
        resources=held(("Moonshards", 3), ("Moonshards", 2), ("Brass", chance.randint(2, 3))),
        relics=held(("Horn", 1)),
        items=[item("Flair"), {**item("Luck"), "id": "rod", "name": "Rod"}],
    )
    return pc


def random_hero(chance, phone):
    phone.table["rows"] = [{**OWN, "element": "blue", "amount": 2, "price": 0}]
    hero = Player(library, "ascension", {"name": "Ilsa"}, phone=phone)
    for element in ELEMENTS:
        sides = chance.choice((4, 6, 8))
        hero.sheet["dice"][element] = {"sides": sides, "unto": chance.choice((0, 0, sides))}
    hero.sheet["last_element"] = chance.choice(list(ELEMENTS))
    for techne in chance.sample(("protector", "second-wind", "techne-own"), 2):
        hero.do("buy-techne", techne=techne, **{f"price_{techne.replace('-', '_')}": 0})
    hero.sheet["arete"] = chance.randint(0, 9)
    return hero


def stepper(player):
    """Steps the roller without its view, which would only slow these thousands of rolls."""
    game, context = acting.at_table(player.game, player.setting)
    tool = copy(game.tools[0])
    tool.view = lambda scene: []

    def step(state, action, faces):
        return tool.step(tool.turn(state, action, Dice(faces), context))["state"]

    return game, step


def growth_by_faces(player, values):
    """Gives the chance of a pass over every throw, and the sheet after one."""
    (game, step), action = stepper(player), {"type": "roll", "values": values, "overruled": []}
    while True:
        try:
            step(player.state, action, ())
        except Refusal as refusal:
            assert "Your table has" not in str(refusal)
            action["overruled"].append(str(refusal))
        except FacesNeeded as need:
            count, sides = need.count, game.numbers.sides
            break
    ways, grown = 0, None
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        state = step(player.state, action, faces)
        if has_passed(state["roll"]):
            ways += factorial(count) // prod(map(factorial, Counter(faces).values()))
            grown = state["character"]
    return Fraction(ways, sides**count), grown


def check_by_faces(player, values):
    """Gives the chance that the die alone passes, Ascending whenever it may."""
    game, step = stepper(player)

    def after(state, action, dc, faces=(), reached=0):
        try:
            new = step(state, action, faces)
        except FacesNeeded as need:
            if reached >= dc:
                return Fraction(1)
            throws = list(product(range(1, need.sides + 1), repeat=need.count))
            onward = (after(state, action, dc, faces + t, reached + max(t)) for t in throws)
            return sum(onward) / len(throws)
        check = Check(game.numbers, new["roll"], new["character"])
        if check.status == "ascension":
            return after(new, {"type": "ascend"}, dc, (), check.total)
        return Fraction(check.status == "pass")

    action = {"type": "roll", "values": values}
    roll = step(player.state, action, [1] * faces_wanted(step, player.state, action))["roll"]
    return after(player.state, action, roll["dc"][0] - roll["reduction"])


def faces_wanted(step, state, action):
    with pytest.raises(FacesNeeded) as need:
        step(state, action, ())
    return need.value.count


def links_in(blocks):
    """Yields each link to a calculator with its picks, and the text beside it."""
    for block in every_block(blocks):
        if block.get("question"):
            yield block["question"], block.get("picked"), block["text"]
        for row in block.get("rows", ()):
            beside = " ".join(cell["text"] for cell in row)
            for cell in (cell for cell in row if cell.get("question")):
                yield cell["question"], None, cell["text"] if "share" in cell else beside


def follow_links(player, blocks):
    links = list(links_in(blocks))
    for link, picked, beside in links:
        answer = answer_to(player, link["calculator"], link["inputs"], picked=picked)
        assert percent(Fraction(answer["chance"])) in beside, (link, beside)
    return len(links)


def foreseen(player, values):
    return of_type(forecast(player, values), "headline")[0]["exact"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", HOUSE_RULES)
def test_a_printed_link_opens_on_the_tables_own_chance(game, seed):
    chance, phone = table_for(game, seed)
    player = (random_pc if game == "relics" else random_hero)(chance, phone)
    questions = [rule.questions[0] for rule in player.game.rules if rule.questions]
    for calculator, inputs in {repr(each): each for each in questions}.values():
        link = library.calculator(calculator).spelt_out(inputs)
        resolved = opens(player, calculator, link)
        assert "fault" not in resolved, (link, resolved["fault"])
        assert not resolved.get("sheet"), link
        at_table = phone.table["values"].items()
        readings = {name: text for name, text in at_table if name in resolved["inputs"]}
        if not resolved["warnings"] and resolved["changed_numbers"] == phone.table["numbers"]:
            asked = readings | link | as_inputs(phone.table["numbers"])
            assert resolved["answer"]["chance"] == rules.ask(calculator, asked)["chance"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_growth_table_leads_to_a_roll_with_its_chance(seed):
    chance, phone = table_for("relics", seed)
    pc, nobody = random_pc(chance, phone), Player(library, "relics", phone=phone)
    wanted = {"dice": chance.randint(2, 4), "agony": pc.sheet["agony"]}
    table = phone.table
    shown = finish(
        table_of_chances("relics", table["numbers"], table["values"], "growth-table", wanted)
    )
    rolled = chance.sample(shown["cells"][:-2], 2)
    for cell in shown["cells"]:
        for player in (pc, nobody):
            answer = answer_to(player, cell["question"]["calculator"], cell["question"]["inputs"])
            assert answer["blocks"][0]["value"] == cell["text"]
            if answer.get("roll_differs"):
                assert "different Ethos" in answer["roll_differs"]
                continue
            values = filled(player, answer["roll"])
            assert foreseen(player, values) == answer["chance"]
            if cell in rolled:
                assert growth_by_faces(player, values)[0] == Fraction(answer["chance"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sheet_leads_to_its_plan_and_the_plan_to_a_roll_for_the_same_thing(seed):
    chance, phone = table_for("relics", seed)
    pc = random_pc(chance, phone)
    tiles = [tile for tile in of_type(pc.blocks, "tile") if tile["name"].startswith("growth-")]
    assert follow_links(pc, tiles) == len(tiles) > 3
    for tile in tiles:
        (link, picked, _), fills = next(links_in([tile])), tile["form"]["buttons"][0]["fills"]
        plan = answer_to(pc, link["calculator"], link["inputs"], picked=picked)
        assert (plan["roll"].items() >= fills.items(), plan["roll_differs"]) == (True, "")
        told = " ".join(
            b.get("text", "") for b in forecast(pc, filled(pc, plan["roll"] | {"narrative": "on"}))
        )
        assert f"best stake: {plan['blocks'][0]['value']} this downtime" in told

    stake = str(game_under(pc.game, phone.table["numbers"]).numbers.stakes[:2][-1])
    for each in pc.sheet["powers"]:
        goal = f"power-{each['rank'] + 1}"
        picked = {"for_1": f"{goal}:{each['id']}"}
        odds = answer_to(pc, "growth-odds", {"goal": goal}, typed={"dice": stake}, picked=picked)
        by_faces, grown = growth_by_faces(pc, filled(pc, odds["roll"]))
        assert by_faces == Fraction(odds["chance"])
        risen = [p["name"] for p in (grown or pc.sheet)["powers"] if p not in pc.sheet["powers"]]
        assert risen == ([each["name"]] if grown else [])


@pytest.mark.parametrize("seed", SEEDS)
def test_links_within_answers_and_on_the_board_keep_their_chance(seed):
    chance, phone = table_for("relics", seed)
    party = [random_pc(chance, phone, name) for name in ("Iria", "Oru", "Bex", "Tam")]
    pc = party[0]
    assert follow_links(pc, answer_to(pc, "afford", {"resources": "2"})["blocks"]) > 20
    hopeless = answer_to(pc, "growth-plan", {"goal": "swap-ethos", "pool": "1"})
    follow_links(pc, hopeless["blocks"])

    board = Player(library, "relics", phone=phone, tool="party")
    assert follow_links(pc, board.blocks) + follow_links(pc, board.forecast("set-pace")["blocks"])
    (button,) = board.forecast("cohort-test")["buttons"]
    roller = Player(library, "relics", phone=phone)
    if "%" in button["hint"]:
        assert (
            percent(Fraction(foreseen(roller, filled(roller, button["fills"])))) in button["hint"]
        )
    together = answer_to(pc, "cohort-odds", {"goal": "rallying-cry"})
    assert foreseen(pc, filled(pc, together["roll"])) == together["chance"]
    for form in forms_in(
        pc.forecast(goal="swap-motto", dice=pc.form("roll")["values"]["dice"])["blocks"]
    ):
        for better in form["buttons"]:
            told = pc.forecast(goal="swap-motto", **better["fills"])["blocks"]
            assert any(better["hint"] in block.get("text", "") for block in told)


@pytest.mark.parametrize("seed", SEEDS)
def test_set_a_dc_leads_by_tab_link_and_roll_to_one_chance(seed):
    chance, phone = table_for("ascension", seed)
    hero, nobody = random_hero(chance, phone), Player(library, "ascension", phone=phone)
    typed = {
        "wanted": str(chance.randint(25, 70)),
        "starlight": chance.choice(("on", "off", "off")),
    }
    for player in (hero, nobody):
        if player.sheet and player.sheet["dice"][player.sheet["last_element"]]["unto"]:
            typed["starlight"] = "off"
        dragon = answer_to(player, "dragon-dc", {}, typed=typed)
        follow_links(player, dragon["blocks"])
        check = answer_to(player, "check-odds", dragon["tabs"]["check-odds"])
        assert check["chance"] == dragon["chance"]
        assert "counting" not in check["blocks"][0]["label"]
        back = answer_to(player, "dragon-dc", {**typed, **check["tabs"]["dragon-dc"]})
        assert (back["dc"], back["chance"]) == (dragon["dc"], dragon["chance"])
        for roll in (dragon["roll"], check["roll"]):
            tapped = {name: roll[name] for name in ("die", "element") if name in roll}
            by_faces = check_by_faces(player, filled(player, roll) | tapped)
            assert by_faces == Fraction(dragon["chance"])


@pytest.mark.parametrize("seed", SEEDS)
def test_check_odds_with_a_techne_leads_to_a_roll_with_its_chance(seed):
    chance, phone = table_for("ascension", seed)
    hero, nobody = random_hero(chance, phone), Player(library, "ascension", phone=phone)
    for element, techne in (
        ("white", {"protector": "on"}),
        ("blue", {"own_techne": "Stargazer (Blue, 2)"}),
    ):
        die = hero.sheet["dice"][element]
        asked = {
            "die": f"d{die['sides']}",
            "unto": str(die["unto"]),
            "dc": str(chance.randint(5, 9)),
        }
        for player in (hero, nobody):
            typed = {**asked, **techne, "arete": "0", "second_wind": "off"}
            odds = answer_to(player, "check-odds", {}, typed=typed)
            assert not odds["roll_differs"]
            tapped = {
                name: text for name, text in odds["roll"].items() if name in ("die", "element")
            }
            by_faces = check_by_faces(player, filled(player, odds["roll"]) | tapped)
            assert by_faces == Fraction(odds["chance"])
