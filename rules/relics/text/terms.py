"""The game's words, as far as Growth needs them."""

from rules.core.records import Rule, Source
from rules.core.wording import listed, number
from rules.relics import sources
from rules.relics.numbers import Numbers
from rules.relics.text.background import band_results


def _term(
    term_id: str, title: str, text: str, *aliases: str, source: Source = sources.GROWTH_PAGE
) -> Rule:
    return Rule(id=term_id, kind="term", title=title, text=text, source=source, aliases=aliases)


def terms(n: Numbers) -> tuple[Rule, ...]:
    botches = "".join(
        f" A result of {results} counts {number(band.successes)}"
        + (f": a {band.name}." if band.name else ".")
        for results, band in reversed(list(zip(band_results(n), n.bands, strict=True)))
        if band.successes < 0
    )
    return (
        _term(
            "add-dice",
            "Add Dice",
            "A modifier that puts dice into a roll. In a Growth test, they are the dice that you "
            "[[growth-stake|stake]], and any from a trait.",
            "bonus dice",
            source=sources.MODIFIERS_PAGE,
        ),
        _term(
            "botch",
            "Botch",
            f"A die that takes [[counting-successes|successes]] away.{botches}",
            "fumble",
            "critical failure",
            source=sources.DICE_PAGE,
        ),
        _term(
            "cohort",
            "Cohort",
            "The player characters as a group. It has a Rallying Cry, Tactics and Resource slots, "
            "and makes [[cohort-growth|Growth tests of its own]].",
            "party",
            "group",
        ),
        _term(
            "disaster",
            "Disaster",
            f"A round whose successes total {number(n.disaster)} or less. The Growth rules attach "
            "no consequence to one.",
            "negative successes",
            source=sources.DICE_PAGE,
        ),
        _term(
            "ethertech",
            "Ethertech",
            "A technology of Powers, including any made from a [[moon-relic|Moon Relic]]. It "
            "[[ranking-up|ranks up]] with [[moonshards|Moonshards]].",
        ),
        _term(
            "ethos",
            "Ethos",
            f"A PC has {n.ethos_count} Ethos, and Growth can replace one. A "
            "[[found-items|found item]] can require more successes if its Ethos is different.",
            "alignment",
            source=sources.ETHOS_PAGE,
        ),
        _term(
            "faction",
            "Faction",
            f"A PC’s association with a Faction has a Rank from 1 to {n.top_rank}. Growth starts "
            "one, and raises it a Rank at a time.",
        ),
        _term(
            "moon-relic",
            "Moon Relic",
            "The source of a [[relic-powers|new Ethertech Power]], infused into a bioform or "
            "integrated into an item.",
            "Relic",
            "artifact",
        ),
        _term(
            "moonshards",
            "Moonshards",
            "The [[resource|resource]] that [[ranking-up|ranks up]] an Ethertech Power. Solartech "
            "never takes it.",
            "shards",
        ),
        _term(
            "motto",
            "Motto",
            "A PC has one Motto, and Growth can replace it.",
            source=sources.MOTTO_PAGE,
        ),
        _term(
            "relics-pc",
            "PC",
            "A player character. Each has their own [[growth-pool|Growth pool]] and "
            "[[agony|Agony]].",
            "player character",
        ),
        _term(
            "power",
            "Power",
            f"A Psionic Power has a Rank from 1 to {n.top_rank}, and is [[ethertech|Ethertech]] or "
            "[[solartech|Solartech]]. It is infused, in an item, or a "
            "[[bonded-companions|Bonded Companion]].",
            "Psionic Power",
            "spell",
        ),
        _term(
            "resource",
            "Resource",
            f"A resource has a Rank from 1 to {n.top_rank}. Each try at "
            "[[ranking-up|ranking up a Power]] uses one up.",
            "materials",
            source=sources.TRADING_PAGE,
        ),
        _term(
            "solartech",
            "Solartech",
            "A technology of Powers, which can be built as new items. It [[ranking-up|ranks up]] "
            "with whichever resource suits the Power, never Moonshards.",
        ),
        _term(
            "stunt",
            "Stunt",
            f"A [[power|Power]] has room for one Stunt at each of Ranks {listed(n.stunt_ranks)}. "
            "Adding one takes a Growth test.",
            "Stunt slots",
            source=sources.STUNTS_PAGE,
        ),
    )
