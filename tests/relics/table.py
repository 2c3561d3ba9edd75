"""A player at the Growth roller, for tests."""

from tests.relics.pinned import LIBRARY
from tests.support.player import Player


def held(*pairs):
    return [
        {"id": f"{name}{at}", "name": name, "rank": rank} for at, (name, rank) in enumerate(pairs)
    ]


def power(rank, tech="ethertech", name="Tidecall", stunts=()):
    return {"id": name, "name": name, "rank": rank, "tech": tech, "stunts": list(stunts)}


def item(ethos=""):
    return {"id": "lens", "name": "Lens", "rank": 3, "tech": "solartech", "ethos": ethos}


class Table(Player):
    def __init__(
        self, kind=None, name="Iria", *, library=LIBRARY, phone=None, tool="sheet", **sheet
    ):
        created = kind and {"kind": kind, "name": name}
        super().__init__(library, "relics", created, phone=phone, tool=tool)
        if kind:
            self.sheet.update(sheet)

    def add(self, editable, name, **values):
        return self.do(f"add-{editable}", name=name, **values)

    def roll(self, goal, faces, **values):
        stake = {} if "stakes" in values else {"dice": len(faces)}
        return self.do("roll", *faces, goal=goal, **(stake | values))


def pc(name="Iria", **sheet):
    return Table("pc", name, **{"pool": 10, "agony": 5, "ethos": ["Mercy", "Wonder"], **sheet})
