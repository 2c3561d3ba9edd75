"""Gaining Powers and ranking them up."""

from rules.core.records import Rule
from rules.core.wording import listed
from rules.relics.numbers import Numbers
from rules.relics.phrases import success_count
from rules.relics.sources import GROWTH_PAGE


def power_rules(n: Numbers) -> tuple[Rule, ...]:
    top = f"Rank {n.top_rank}"
    return (
        Rule(
            id="ranking-up",
            title="Ranking up a Power",
            text="Ranking up a [[power|Power]] also costs a [[resource|resource]] of at least the "
            "new Rank, lost on a pass or a fail. [[ethertech|Ethertech]] takes "
            "[[moonshards|Moonshards]]. [[solartech|Solartech]] takes whichever resource suits "
            "the Power, never Moonshards.",
            more="This holds whether the Power is infused, in an item, or a "
            "[[bonded-companions|Bonded Companion]].",
            source=GROWTH_PAGE,
            aliases=("rank up", "upgrade", "level up a Power", "resource cost"),
        ),
        Rule(
            id="relic-powers",
            title="A Power from a Moon Relic",
            text="A [[moon-relic|Moon Relic]] of any Rank can become a new "
            "[[ethertech|Ethertech]] Power. A failed test destroys the Relic, unless the GM "
            "[[relic-on-failure|waives that]].",
            more="The Relic is either infused into a bioform or integrated into an item. On a "
            "pass it is [[relic-on-pass|used up]].",
            source=GROWTH_PAGE,
            aliases=("infuse", "integrate", "Relic destroyed", "lose the Relic"),
        ),
        Rule(
            id="found-items",
            title="A Power from a found item",
            text="A found Ethertech or Solartech item can become a permanent [[power|Power]]. "
            f"Test it at its highest Rank; from Rank {n.ethos_from_rank} up, a "
            f"[[different-ethos|different Ethos]] requires {success_count(n.ethos_surcharge)} "
            "more. A failure does not cost the item.",
            more="The highest Rank matters when an item has several Powers. After a failure, "
            "[[growth-retry|retry]] if your dice allow. Otherwise the [[cohort|Cohort]] keeps the "
            "item in a Resource slot, from session to session, until a test passes.",
            source=GROWTH_PAGE,
            aliases=("loot", "magic item", "attunement", "stored item", "Resource slot"),
        ),
        Rule(
            id="bonded-companions",
            title="Bonded Companions",
            text="A Bonded Companion uses the rules for [[ethertech|Ethertech]] items.",
            source=GROWTH_PAGE,
            related=("ranking-up",),
            aliases=("pet", "familiar", "animal companion"),
        ),
        Rule(
            id="legendary-powers",
            title=f"{top} Powers",
            text=f"{top} Powers are legends, seen once in several generations. Using one always "
            "has a price.",
            source=GROWTH_PAGE,
            related=("legendary-solartech", "legendary-ethertech"),
            aliases=("max Rank", "highest Rank", "legendary"),
        ),
        Rule(
            id="legendary-solartech",
            title=f"{top} Solartech",
            text=f"{top} [[solartech|Solartech]] is possible in theory, but none is publicly "
            "known on Anasta. A PC who tries needs the Solartech laboratories of Helis, and will "
            "be noticed.",
            source=GROWTH_PAGE,
            aliases=("Helis", "Anasta", "laboratory"),
        ),
        Rule(
            id="legendary-ethertech",
            title=f"{top} Ethertech",
            text=f"Using a {top} [[ethertech|Ethertech]] Power gives the user Stress and changes "
            "the surroundings strangely, for a while or for good. So does destroying active "
            f"[[moonshards|Moonshards]] of Rank {listed(n.volatile_shard_ranks, 'or')} to Power "
            f"Up a Power to {top}.",
            more="Now and then a [[moon-relic|Moon Relic]] turns up with the Archons’ knowledge "
            "whole, and the Powers it unlocks risk disturbing reality. Such a Relic is not a "
            f"stated condition of ranking up to {top}.",
            source=GROWTH_PAGE,
            aliases=("Archons", "Power Up"),
        ),
    )
