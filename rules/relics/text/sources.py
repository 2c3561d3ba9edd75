"""The pages of the original game that the rules come from."""

from functools import partial

from rules.core.records import Rule, Source, Standing

ORIGINAL = Source("Relics of the Moon", "https://relicsofthemoon.com")


def _background(title: str, path: str, version: str = "") -> Source:
    return Source(title, ORIGINAL.url + path, Standing.BACKGROUND, version)


GROWTH_PAGE = Source(
    "Spending from the Growth Pool", f"{ORIGINAL.url}/growth/spending-from-the-growth-pool"
)
DICE_PAGE = _background("Cheat Sheet", "/sheets/cheat-sheet", "v0.6.1")
MODIFIERS_PAGE = _background("Cheat Sheet", "/sheets/cheat-sheet", "v0.1.6")
CHALLENGE_PAGE = _background(
    "Resolving a Challenge", "/core-mechanics/resolving-a-challenge", "v0.2.0"
)
TRADING_PAGE = _background("Trading Resources", "/cohort/resources/trading-resources", "v0.4.5")
POOL_PAGE = _background("Adding to the Growth Pool", "/growth/adding-to-the-growth-pool")
ETHOS_PAGE = _background("Ethos", "/characters/ethos", "v0.4.5")
MOTTO_PAGE = _background("Motto", "/characters/motto", "v0.4.5")
STRESS_PAGE = _background("Stress and Agony", "/core-mechanics/stress-and-agony", "v0.2.0")
TEST_PAGE = _background("Organizing the Game", "/core-mechanics/organizing-the-game", "v0.2.0")
BIOFORM_PAGE = _background("Bioform", "/characters/bioform", "v0.1.4")
FACTION_PAGE = _background("Faction", "/characters/faction")
POWERS_PAGE = _background("Abilities", "/characters/abilities", "v0.4.5")
TECHNOLOGY_PAGE = _background(
    "Ethertech and Solartech", "/world-info/technology/ethertech-solartech"
)
MOONSHARDS_PAGE = _background("Types of Moonshards", "/moonshards/types-of-moonshards")
COHORT_PAGE = _background("Cohort", "/cohort")
TACTICS_PAGE = _background("Tactics", "/cohort/tactics")
RESOURCES_PAGE = _background("Resources", "/cohort/resources", "v0.4.5")
STUNTS_PAGE = _background("Ability Stunts", "/characters/abilities/ability-stunts")

published = partial(Rule, source=GROWTH_PAGE)
