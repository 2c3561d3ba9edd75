"""A GM and three players, with renames, Undo, and cards delayed, repeated and out of order.

The test keeps books of its own, from what it chose to do and the faces that it threw. Once every
card is settled, each sheet must agree with those books, and its log must tell every change.
"""

import random
import re
from contextlib import suppress
from itertools import count

import pytest

from rules import RuleError
from rules.core.errors import FacesNeeded
from tests.ascension.table import Player, hero
from tests.relics.table import Table, held, pc, power

NAMES = ["Ann; the Bold", "Oru", "oru", "Tam, Jr", "Wren", "@everyone"]
ROOMY = {"pool_cap": "20"}


class Evening:
    def __init__(self, seed, everyone):
        self.pick, self.everyone, self.clock = random.Random(seed), everyone, count(10**12, 1000)
        # Each is a link and who is to take it. One stays here, to be opened again, once taken.
        self.post = []

    def tick(self):
        now = next(self.clock)
        for player in self.everyone:
            player.told = {"now": now}

    def mail(self, sender, takers):
        link = sender.sends()
        self.post += [(link, taker) for taker in takers]

    def deliver(self, link, taker):
        """A card that cannot be afforded yet, or was had already, is refused and harmless."""
        with suppress(RuleError):
            taker.takes(link)
        taker.back()

    def deliver_one(self):
        if self.post:
            link, taker = self.pick.choice(self.post)
            steps = len(taker.steps)
            self.deliver(link, taker)
            if len(taker.steps) > steps and self.pick.random() < 0.3:
                taker.undo()

    def settle(self):
        for _ in range(3):
            for link, taker in self.pick.sample(self.post, len(self.post)):
                self.deliver(link, taker)


def told_changes(player, meter):
    """Follows a meter through the log. Each change must start where the last one ended."""
    pattern = re.compile(rf"{meter} (\d+) → (\d+)", re.IGNORECASE)
    lines = (event["text"] for step in player.steps[1:] for event in step["events"])
    changes = [tuple(map(int, found)) for line in lines for found in pattern.findall(line)]
    amount = player.steps[0]["state"]["character"][meter.lower()]
    for before, after in changes:
        assert before == amount
        amount = after
    return amount


@pytest.mark.parametrize("seed", range(3))
def test_every_point_of_arete_is_accounted_for(seed):
    gm, heroes = Player(tool="party"), [hero(20, name=name, red_die="d20") for name in "ABC"]
    evening, books = Evening(seed, [gm, *heroes]), dict.fromkeys(heroes, 20)
    pick = evening.pick
    for each in heroes:
        each.steps = each.steps[-1:]
        each.copy_to(gm.phone)
    for _ in range(120):
        evening.tick()
        who, move = pick.choice(heroes), pick.randrange(8)
        if move == 0:
            motes, takers = pick.randint(1, 3), pick.choice([heroes, [who]])
            gm.do("send-arete", motes=motes, **({"player": who.id} if len(takers) == 1 else {}))
            if pick.random() < 0.2:
                gm.undo()
                continue
            evening.mail(gm, takers)
            for taker in takers:
                books[taker] += motes
        elif move == 1 and books[who] > 15:
            evening.mail(gm.do("send-arete", motes=2, cost="on", player=who.id), [who])
            books[who] -= 2
        elif move == 2:
            face = pick.randint(1, 19)
            who.do("roll", face, element="red", dc=10)
            if pick.random() < 0.3:
                who.undo()
            elif face == 9 and who.arete > 3:
                books[who] -= 1
                who.do("boost", by=1)
            else:
                books[who] += face < 10
        elif move == 3:
            who.do("correct", name=pick.choice(NAMES))
        elif move == 4:
            who.copy_to(gm.phone)
        else:
            evening.deliver_one()
    evening.settle()
    for each in heroes:
        assert each.arete == books[each] == told_changes(each, "Arete")
        each.copy_to(gm.phone)
    assert not any("waiting" in row for row in gm.blocks[1]["blocks"])
    assert len(evening.post) > 15


def cohort_test(evening, cohort, pcs, books):
    pick, passes = evening.pick, evening.pick.random() < 0.3
    cohort.do("downtime")
    names = ",".join(f"id:{each.id}" for each in pcs)
    values = {"goal": "rallying-cry", "members": 3, "names": names, "stakes": "2,2,2"}
    cohort.do("roll", *[6 if passes else 2] * 6, agonies="0,0,0", **values)
    for each in pcs:
        books[each] -= 2
    if not passes:
        if pick.random() < 0.5:
            evening.mail(cohort.do("pick-refund", row=pick.randint(1, 3)), pcs)
            cohort.undo()
            evening.tick()
        row = pick.randint(1, 3)
        cohort.do("pick-refund", row=row)
        books[pcs[row - 1]] += 1
    evening.mail(cohort, pcs)


@pytest.mark.parametrize("seed", range(3))
def test_every_die_and_resource_is_accounted_for(seed):
    shards = held(*((f"{colour} Moonshards", 3) for colour in "ABCDEFGHI"))
    listed = [{"id": name, "name": name, "agony": 0} for name in "ABC"]
    cohort = Table("cohort", "Crew", members=listed, resources=list(shards))
    gm, joined = Table(tool="party", phone=cohort.phone), {"id": cohort.id, "spent": []}
    pcs = [pc(name, powers=[power(2)], cohort={**joined, "spent": []}) for name in "ABC"]
    evening, books, spent = Evening(seed, [gm, cohort, *pcs]), dict.fromkeys(pcs, 10), set()
    pick = evening.pick
    # Each PC has shards of their own in mind, so that no two cards are for one thing.
    wanted = {each: [shard["id"] for shard in shards[at::3]] for at, each in enumerate(pcs)}
    for each in (cohort, *pcs):
        each.phone.table["numbers"] = ROOMY
    for each in pcs:
        each.copy_to(gm.phone), cohort.copy_to(each.phone)
    # Awards are capped in total, so that no order of the cards can overfill a pool.
    room = 8
    for _ in range(90):
        evening.tick()
        who, move = pick.choice(pcs), pick.randrange(8)
        if move == 0 and room:
            room -= 1
            evening.mail(gm.do("send-award", award=1), pcs)
            books = {each: dice + 1 for each, dice in books.items()}
        elif move == 1 and min(books.values()) >= 4:
            cohort_test(evening, cohort, pcs, books)
        elif move == 2 and wanted[who] and min(books[who], who.sheet["pool"]) >= 5:
            who.do("downtime")
            with pytest.raises(FacesNeeded):
                who.do("roll", goal="power-3", dice=2, resource=f"cohort-{wanted[who][0]}")
            who.roll("power-3", [1, 1], resource=f"cohort-{wanted[who][0]}")
            if pick.random() < 0.3:
                who.undo()
                continue
            books[who] -= 1
            spent.add(wanted[who].pop(0))
            evening.mail(who, [cohort])
        elif move == 3:
            who.do("correct", name=pick.choice(NAMES))
        elif move == 4:
            who.copy_to(gm.phone), cohort.copy_to(who.phone)
        else:
            evening.deliver_one()
    evening.settle()
    for each in pcs:
        assert each.sheet["pool"] == books[each] == told_changes(each, "Pool")
    assert {shard["id"] for shard in shards} - {e["id"] for e in cohort.sheet["resources"]} == spent
    lines = [event["text"] for step in cohort.steps for event in step["events"]]
    assert sum(line.startswith("Spent: ") for line in lines) == len(spent) > 0
    assert cohort.form("roll")["values"]["members"] == "3"
