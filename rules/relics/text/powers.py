"""Gaining Powers and ranking them up."""

from rules.core.records import Rule
from rules.core.wording import listed
from rules.relics.numbers import Numbers
from rules.relics.odds.typical_questions import plan_question
from rules.relics.text.phrases import success_count
from rules.relics.text.sources import published


def power_rules(n: Numbers) -> tuple[Rule, ...]:
    top = f"Rank {n.top_rank}"
    relic_goals = [goal for goal in n.personal_goals if goal.kind.costs == "relics"]
    return (
        published(
            id="ranking-up",
            title="Ranking up a Power",
            text="Besides dice, each try at ranking up a [[power|Power]] costs a "
            "[[resource|resource]] of at least the new Rank, lost on a pass or a fail. "
            "[[ethertech|Ethertech]] takes "
            "[[moonshards|Moonshards]]. [[solartech|Solartech]] takes whichever resource suits "
            "the Power, never Moonshards.",
            more="This holds whether the Power is infused, in an item, or a "
            "[[bonded-companions|Bonded Companion]].",
            aliases=("rank up", "upgrade", "level up a Power", "resource cost"),
        ),
        published(
            id="relic-powers",
            title="A Power from a Moon Relic",
            text="A [[moon-relic|Moon Relic]] of any Rank can become a new "
            "[[ethertech|Ethertech]] Power. A failed test destroys the Relic, unless the GM "
            "[[relic-on-failure|waives that]].",
            more="The Relic is either infused into a bioform or integrated into an item. "
            "[[relic-on-pass|A pass uses it up]].",
            aliases=("infuse", "integrate", "Relic destroyed", "lose the Relic"),
        ),
        published(
            id="relic-on-failure",
            title="The Relic on a failure",
            text="A failed test destroys the [[moon-relic|Moon Relic]]. The GM may waive that for "
            "the story’s pace, and then you keep it for another try.",
            aliases=("keep the Relic", "waive"),
            questions=tuple(plan_question(n, goal) for goal in relic_goals[:1]),
        ),
        published(
            id="found-items",
            title="A Power from a found item",
            text="A found Ethertech or Solartech item can become a permanent [[power|Power]]. "
            f"A failure does not cost the item. From Rank {n.ethos_from_rank} up, it takes "
            f"{success_count(n.ethos_surcharge)} more if its [[ethos|Ethos]] is different, "
            "[[different-ethos|matching none of yours]].",
            more="An item with several Powers is tested at its highest Rank. After a failure, "
            "[[growth-retry|retry]] if your dice allow, or the [[cohort|Cohort]] may keep the "
            "item in a Resource slot, from session to session, until a test passes.",
            example="You find a Solartech item with two Powers, and test for the higher. You "
            "fail, with too few dice left to retry. The Cohort stores the item, and you try "
            "again in a later session.",
            aliases=("loot", "magic item", "attunement", "stored item", "Resource slot"),
        ),
        published(
            id="bonded-companions",
            title="Bonded Companions",
            text="A Bonded Companion uses the rules for [[ethertech|Ethertech]] items.",
            related=("ranking-up",),
            aliases=("pet", "familiar", "animal companion"),
        ),
        published(
            id="legendary-powers",
            title=f"{top} Powers",
            text=f"{top} Powers are legends, seen once in several generations. Using one always "
            "has a price.",
            related=("legendary-solartech", "legendary-ethertech"),
            aliases=("max Rank", "highest Rank", "legendary"),
        ),
        published(
            id="legendary-solartech",
            title=f"{top} Solartech",
            text=f"{top} [[solartech|Solartech]] is possible in theory, but none is publicly "
            "known on Anasta. A PC who tries needs the Solartech laboratories of Helis, and will "
            "be noticed.",
            aliases=("Helis", "Anasta", "laboratory"),
        ),
        published(
            id="legendary-ethertech",
            title=f"{top} Ethertech",
            text=f"Using a {top} [[ethertech|Ethertech]] Power gives the user [[stress|Stress]] "
            "and changes the surroundings strangely, for a while or for good. So does destroying "
            f"active [[moonshards|Moonshards]] of Rank {listed(n.volatile_shard_ranks, 'or')} to "
            f"Power Up a Power to {top}.",
            more="Now and then a [[moon-relic|Moon Relic]] turns up with the Archons’ knowledge "
            "whole, and the Powers it unlocks risk disturbing reality.",
            tip=f"Such a Relic is not a stated condition of ranking up to {top}.",
            aliases=("Archons", "Power Up"),
        ),
    )
