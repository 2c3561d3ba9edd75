"""The game as these tests know it, whatever an author has since done to its numbers."""

from dataclasses import replace

from rules.core.library import Library
from rules.relics import build_game, kinds
from rules.relics.growth import Readings
from rules.relics.numbers import Numbers
from rules.relics.records import Band, Goal, Modifier


def bands(*rows):
    return tuple(Band(*row) for row in rows)


def ranks(*rows):
    return tuple(Modifier(*row) for row in rows)


PINNED = Numbers(
    goals=(
        Goal("bioform-trait", "Trait", 3, kinds.TRAIT),
        Goal("swap-motto", "Motto", 2, kinds.MOTTO),
        Goal("swap-ethos", "Ethos", 5, kinds.ETHOS),
        Goal("remove-agony", "Less Agony", 5, kinds.LESS_AGONY, narrative=True),
        *(
            Goal(f"faction-{r}", "Faction {rank}", r + 1, kinds.FACTION, r, r in (2, 4, 5))
            for r in range(1, 6)
        ),
        Goal("infuse-relic", "Infuse", 2, kinds.RELIC_POWER, 1),
        Goal("integrate-relic", "Integrate", 2, kinds.RELIC_POWER, 1),
        Goal("build-solartech", "Build", 4, kinds.BUILT_POWER, 1),
        *(Goal(f"power-{r}", "Power {rank}", r + 1, kinds.RANK_UP, r) for r in range(2, 6)),
        *(Goal(f"found-{r}", "Found {rank}", r + 1, kinds.FOUND_POWER, r) for r in range(1, 6)),
        Goal("power-stunt", "Stunt", 4, kinds.STUNT),
        Goal("rallying-cry", "Cry", 3, kinds.CRY),
        Goal("cohort-tactic", "Tactic", 5, kinds.TACTIC),
    ),
    bands=bands((-2, -2), (0, -1, "botch"), (2, 0), (5, 1), (7, 2), (9, 3)),
    ranks=ranks((1, 1), (1, 2), (2, 2), (2, 3), (3, 3)),
    stunt_ranks=(3, 4, 5),
    volatile_shard_ranks=(4, 5),
    disaster=-1,
    ethos_count=2,
    ethos_from_rank=3,
    ethos_names=("Cunning", "Discipline", "Flair", "Luck", "Valor"),
    ethos_surcharge=1,
    free_members=5,
    highest_result=9,
    max_stake=5,
    member_surcharge=1,
    min_contributors=3,
    min_stake=2,
    most_agony=10,
    most_campaign_goals=6,
    most_extra_dice=5,
    most_goals=3,
    most_income=10,
    most_members=10,
    most_sessions=40,
    most_stacked_dice=30,
    most_supplies=10,
    pool_cap=10,
    refund=1,
    sides=6,
    stress_per_die=10,
)
GAME = build_game(PINNED)
LIBRARY = Library([GAME])

# Tables that an author might write, and some that no one would.
TABLES = {
    "pinned": PINNED,
    "generous": replace(PINNED, bands=bands((-2, -2), (0, -1), (2, 0), (4, 1), (7, 2), (9, 3))),
    "uneven": replace(PINNED, bands=bands((0, -2), (2, -1), (3, 0), (6, 3), (8, 4))),
    "falling": replace(PINNED, bands=bands((0, 1), (2, -1), (4, 2), (6, 0), (8, 3), (9, 1))),
    "flat": replace(PINNED, bands=bands((0, 1))),
    "big ranks": replace(
        PINNED, ranks=ranks((1, 2), (2, 1), (1, 4), (3, 2), (4, 1)), highest_result=10
    ),
    "d4": replace(PINNED, sides=4),
}
EVERY_READING = [Readings(a, s) for a in ("rank", "points") for s in ("off", "on")]


def ask(calculator, detail="", **inputs):
    return LIBRARY.ask(calculator, {name: str(value) for name, value in inputs.items()}, detail)


def notes(answer, tone=None):
    found = [block for block in answer["blocks"] if block["type"] == "note"]
    return [block["text"] for block in found if tone in (None, block.get("tone"))]


def block_of(answer, kind):
    return next(block for block in answer["blocks"] if block["type"] == kind)
