"""The same ten rolls, as Icepool's user would write them."""

import icepool
from icepool import d

from tests.author import ten

# The depths are the least that leave out under one in a million.
IN_ICEPOOL = {
    ten.advantage: lambda: d(20).highest(2),
    ten.bands: lambda: (2 @ d(6) + 1).map(lambda total: (total >= 7) + (total >= 10)),
    ten.highest: lambda: d(6).highest(6),
    ten.ability: lambda: d(6).highest(4, 3),
    ten.fireball: lambda: 20 @ d(6),
    ten.hits: lambda: 30 @ d(6).map(lambda face: int(face >= 5)),
    ten.keep: lambda: d(10).highest(10, 3),
    ten.challenge: lambda: d(6).map(lambda score: 2 @ d(10).map(lambda face: int(face < score))),
    ten.wild: lambda: icepool.highest(d(8).explode(depth=7), d(6).explode(depth=7)),
    ten.again: lambda: (
        10 @ d(10).map(lambda f: 1 + icepool.Again if f == 10 else int(f >= 8), again_depth=7)
    ),
}
