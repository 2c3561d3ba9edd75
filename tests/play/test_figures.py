"""Every figure that a sheet shows is the calculator's for the same question."""

import random
import re

from tests.ascension.pinned import LIBRARY as ASCENSION
from tests.ascension.table import Player, hero
from tests.relics.pinned import PINNED, ask
from tests.relics.table import Table, held, item, pc, power
from tests.support.player import Phone, of_type

SIZES = ["d4", "d6", "d8", "d10", "d12", "d20"]


def headline(answer):
    return answer["blocks"][0]["value"]


def random_pc(pick):
    table = pc(
        pool=pick.randint(2, 10),
        agony=pick.randint(0, 7),
        powers=[power(pick.randint(1, 4))],
        factions=held(("Guild", pick.randint(1, 4))),
        resources=held(*[("Moonshards", pick.randint(2, 5)) for _ in range(pick.randint(0, 3))]),
        relics=held(*[("Key", 1)] * pick.randint(0, 2)),
        items=[item(pick.choice(["Mercy", "Pride"]))],
    )
    table.phone.table["values"] = {
        "agony_as": pick.choice(["rank", "points"]),
        "relic_on_failure": pick.choice(["destroyed", "kept"]),
    }
    failed = pick.sample(PINNED.personal_goals, 8)
    table.sheet["failed"] = [{"goal": goal.id, "subject": "", "entry": ""} for goal in failed]
    return table


def test_each_growth_has_the_plans_chance_and_stake_and_the_rollers_has_the_tests():
    pick, rows = random.Random(3), 0
    for _ in range(25):
        table = random_pc(pick)
        switches = table.phone.table["values"]
        for tile in of_type(table.blocks, "tile"):
            if not tile["name"].startswith("growth-"):
                continue
            rows += 1
            fills = tile["form"]["buttons"][0]["fills"]
            goal = fills["goal"].partition(":")[0]
            plan = ask(
                "growth-plan", goal=goal, **table.inputs("growth-plan", goal=goal), **switches
            )
            assert tile["summary"] == f"{headline(plan)} · stake {plan['spend']}"
            assert (
                ask("growth-plan", **tile["blocks"][0]["question"]["inputs"])["chance"]
                == plan["chance"]
            )

            given = table.inputs("growth-odds", goal=goal) | {"dice": fills["dice"]}
            odds = ask("growth-odds", goal=goal, **given, agony_as=switches["agony_as"])
            assert table.forecast(**fills)["blocks"][0]["exact"] == odds["chance"]
    assert rows > 100


def test_a_cohorts_roller_has_the_cohort_calculators_chance():
    pick = random.Random(4)
    for _ in range(10):
        rows = pick.randint(3, 5)
        stakes, agonies = (",".join(str(pick.randint(a, 5)) for _ in range(rows)) for a in (2, 0))
        asked = {"goal": "cohort-tactic", "members": pick.randint(rows, 9)}
        shown = Table().forecast(**asked, stakes=stakes, agonies=agonies, names="")["blocks"][0]
        assert shown["exact"] == ask("cohort-odds", **asked, dice=stakes, agony=agonies)["chance"]


def test_each_die_has_the_calculators_chance_on_the_sheet_on_a_card_and_for_the_dragon():
    pick = random.Random(5)
    for _ in range(40):
        size = pick.randrange(len(SIZES))
        die = {"die": SIZES[size], "unto": pick.choice(["none", *SIZES[size:]])}
        phone, dc = Phone(), pick.choice(["3", "7", "12", "25", "5/9"])
        player = hero(9, "academic", phone=phone, blue_die=die["die"], blue_unto=die["unto"])
        options = {
            name: pick.choice(["on", "off"]) for name in ("academic", "starlight", "planned")
        }
        expected = headline(ASCENSION.ask("check-odds", {**die, "dc": dc, **options}))
        assert player.forecast(dc=dc, **options)["chances"]["Blue"] == expected
        bare = Player().forecast(dc=dc, unto=die["unto"], **options)
        assert bare["chances"][die["die"]] == expected

        dragon = Player(tool="party", phone=phone)
        (row,) = of_type(dragon.do("set-check", dc=dc).blocks, "row")
        blue = next(each for each in row["dice"] if each["colour"] == "blue")
        assert blue["caption"] == headline(ASCENSION.ask("check-odds", {**die, "dc": dc}))
        player.opens(dragon.press("send-check", player=player.id, element="blue").sent)
        assert player.forecast("apply-card", **options)["chances"]["Blue"] == expected


def test_a_reroll_has_the_chance_of_a_fresh_check():
    for arete, dc in ((0, "9"), (2, "9"), (3, "15")):
        player = hero(arete, "second-wind", red_die="d6").press("roll", 1, element="red", dc=dc)
        asked = {"die": "d6", "dc": dc, "arete": arete, "ascend": "best"}
        buttons = [b for form in of_type([player.result], "form") for b in form["buttons"]]
        hint = next(b["hint"] for b in buttons if b["label"].startswith("Second Wind"))
        assert re.search(r"\S+%", hint)[0] == headline(ASCENSION.ask("check-odds", asked))
