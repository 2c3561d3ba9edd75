"""Seeded random play in every game: any button, any values, old buttons and junk among them."""

import json
import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest

from rules import RuleError
from rules.ascension.play.roll import Check
from rules.core.errors import FacesNeeded, Refusal
from rules.core.library import Library
from rules.core.play.controls import forms_in
from rules.relics import build_game
from tests.ascension import session as ascension_session
from tests.ascension.pinned import ALTERED, PINNED
from tests.ascension.table import Player
from tests.relics import pinned as relics
from tests.relics import session as relics_session
from tests.relics.table import Table
from tests.support.player import every_block, of_type

JUNK = ["", "-1", "x", "d7", "9" * 30, "3/2", "٣", None, 1.5, [], True]
WORDS = ["Moonshards", "Ore", "Mercy", "<img onerror=x>", "Iria", "Oru", "Wren"]
RELICS_STATES = [steps[-1]["state"] for steps in relics_session.play_sessions()]
ASCENSION_STATES = [steps[-1]["state"] for steps in ascension_session.play_sessions()]


def typed(pick, field, shown):
    if pick.random() < 0.01:
        return pick.choice(JUNK)
    if field["control"] == "series" or (field.get("panel") and pick.random() < 0.8):
        return shown
    if "options" in field:
        return pick.choice(field["options"])["value"]
    if field["name"] == "dc":
        return pick.choice(["", "2", "3", "4", "6", "11", "2/4", "2/3/9", "45"])
    if field["control"] == "number":
        return (shown or "3") if field["name"] == "members" else str(pick.randint(field["low"], 5))
    return pick.choice(["on", "off"] if field["control"] == "toggle" else WORDS)


def random_action(pick, blocks):
    def usable(forms):
        return [f for f in forms if f.get("live") or any("action" in b for b in f["buttons"])]

    forms, on_result = usable(forms_in(blocks)), usable(forms_in(of_type(blocks, "result")))
    rollers = [form for form in forms if form.get("linked")]
    form = pick.choice(pick.choice([on_result or forms, on_result or rollers, forms, rollers]))
    values = {f["name"]: typed(pick, f, form["values"].get(f["name"], "")) for f in form["fields"]}
    actions = [b["action"] for b in form["buttons"] if "action" in b] + [form.get("live")] * 3
    action = {**pick.choice([each for each in actions if each]), "values": values}
    if pick.random() < 0.03:
        action[pick.choice(["by", "entry", "payer", "element", "die", "row"])] = pick.choice(JUNK)
    return action


def carry_out(pick, player, action):
    """Throw whatever is asked for, favouring maximums, and overrule half of the refusals."""
    faces = []
    while True:
        try:
            return player.send(action, faces)
        except FacesNeeded as need:
            top = need.sides
            faces += [min(pick.randint(1, top * 4 // 3), top) for _ in range(need.count)]
        except Refusal as refusal:
            if pick.random() < 0.5:
                raise
            action = {**action, "overruled": [*action.get("overruled", ()), str(refusal)]}


def random_steps(players, count, seed=7):
    """Each step that went through, as the player, the state before it, and the action."""
    pick, sent = random.Random(seed), []
    for _ in range(count):
        player = pick.choice(players)
        stale = sent and pick.random() < 0.05
        action = pick.choice(sent[-5:]) if stale else random_action(pick, player.blocks)
        sent.append(action)
        before = {each: deepcopy(each.state) for each in players}
        try:
            carry_out(pick, player, action)
        except RuleError:
            assert all(each.state == state for each, state in before.items())
            continue
        for each, state in before.items():
            assert each.state["character"] == state["character"] or each.log, "an unlogged change"
        blocks = player.steps[-1]["view"]["blocks"]
        names = [(each["type"], each["name"]) for each in every_block(blocks) if "name" in each]
        assert len(set(names)) == len(names)
        yield player, before[player], action


def banked(state):
    return state["character"]["arete"] - (state["roll"] or {}).get("earned", 0)


@pytest.mark.parametrize(("n", "name"), [(PINNED, "Ilsa"), (ALTERED, "Ilsa"), (PINNED, None)])
def test_random_checks_keep_the_books(n, name):
    done = Counter()
    for player, before, action in random_steps([Player(name, n)], 700):
        done[action["type"]] += 1
        hero, roll = player.sheet, player.state["roll"]
        for die in hero["dice"].values() if hero else ():
            assert die["sides"] in n.ranks
            assert die["unto"] == 0 or die["unto"] >= die["sides"]
        if not hero or not roll or roll["closed"]:
            continue
        status = Check(n, roll, hero).status
        assert hero["arete"] >= roll["earned"]
        assert hero["dice"][roll["element"]] == roll["die"]
        assert status == "ascension" or (roll["earned"] > 0) == (status == "fail")
        if action["type"] == "roll":
            assert banked(player.state) == before["character"]["arete"]
        elif action["type"] == "boost":
            assert banked(before) - banked(player.state) == roll["spent"] - before["roll"]["spent"]
        elif action["type"] in ("ascend", "decline", "second-wind", "fail", "award"):
            assert banked(player.state) == banked(before)
    assert {"roll", "boost", "ascend", "decline", "fail"} <= set(done)


def test_random_growth_keeps_the_books():
    cohort, done = Table("cohort"), Counter()
    joined = {"phone": cohort.phone, "pool": 9, "agony": 3}
    pcs = [Table("pc", name, **joined).do("correct", cohort=cohort.id) for name in WORDS[-3:]]
    # Few walks reach a Cohort's failed test, and this seed's does.
    for player, before, action in random_steps([cohort, *pcs, pcs[0]], 700, seed=12):
        done[action["type"]] += 1
        for pc in pcs:
            assert 0 <= pc.sheet["pool"] <= 10
            assert all(1 <= power["rank"] <= 5 for power in pc.sheet["powers"])
        roll, overruled = player.state["roll"], any("Overruled" in line for line in player.log)
        if action["type"] == "roll" and not roll["together"] and not overruled:
            failed = sum(die["successes"] for die in roll["dice"]) < roll["needed"]
            stake = int(action["values"]["dice"])
            assert player.sheet["pool"] == before["character"]["pool"] - stake + failed
    assert done["roll"] > 20
    assert {"pick-refund", "correct", "add-power", "downtime"} <= set(done)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize(
    ("make", "state"),
    [*((Table, state) for state in RELICS_STATES), (Player, ASCENSION_STATES[1])],
    ids=["pc", "cohort", "hero"],
)
def test_a_damaged_state_is_refused_or_still_plays(make, state):
    pick, verdicts = random.Random(5), Counter()
    for *path, last in list(places(state))[1:]:
        for junk in pick.sample([None, -1, 0, 2**53 - 1, 1.5, True, "", "x", [], {}], 3):
            player = make()
            holder = player.steps[0]["state"] = deepcopy(state)
            for key in path:
                holder = holder[key]
            holder[last] = junk
            try:
                player.game.sheet.validate(player.state)
            except RuleError:
                verdicts["refused"] += 1
                continue
            verdicts["played"] += 1
            blocks = player.blocks
            with suppress(RuleError):
                carry_out(pick, player, random_action(pick, blocks))
    assert min(verdicts["refused"], verdicts["played"]) > 30


@pytest.mark.parametrize("state", RELICS_STATES, ids=["pc", "cohort"])
def test_a_save_shows_the_same_roll_after_the_numbers_change(state):
    n, gone = relics.PINNED, ("rallying-cry", "swap-ethos")
    goals = (
        goal._replace(successes=1) for goal in n.goals if goal.id not in gone and goal.rank < 3
    )
    ranks = {"ranks": n.ranks[:2], "stunt_ranks": (2,), "volatile_shard_ranks": (2,)}
    dice = {"sides": 4, "min_stake": 3, "max_stake": 3, "pool_cap": 3}
    changed = replace(n, goals=tuple(goals), ethos_from_rank=2, ethos_count=1, **ranks, **dice)
    then, now = Table(), Table(library=Library([build_game(changed)]))
    then.steps[0]["state"] = now.steps[0]["state"] = json.loads(json.dumps(state))
    assert now.result == then.result
    assert (
        now.do("correct", name="New").sheet.items()
        >= (state["character"] | {"name": "New"}).items()
    )
