"""The game's words, as far as Growth needs them."""

from functools import partial

from rules.core.records import Rule
from rules.core.wording import listed, number
from rules.relics import kinds
from rules.relics.kinds import CohortKind, Kind
from rules.relics.numbers import Numbers
from rules.relics.text import sources

# A new PC can bear this much Stress. No Growth test depends on it.
_STRESS_LIMIT = 10

term = partial(Rule, kind="term")


def _growth_can(n: Numbers, kind: Kind | CohortKind, words: str) -> str:
    """Returns the sentence for as long as the game has such a goal."""
    return next((f" Growth can [[{g.id}|{words}]]." for g in n.goals if g.kind is kind), "")


def _dice_terms(n: Numbers) -> tuple[Rule, ...]:
    botching = [face for face in range(1, n.sides + 1) if n.successes(face) < 0]
    return (
        term(
            id="add-dice",
            title="Add Dice",
            text="Dice that are put into a roll. In a Growth test, they are the dice that you "
            "[[growth-stake|stake]], and any from a trait.",
            source=sources.MODIFIERS_PAGE,
            aliases=("bonus dice",),
        ),
        term(
            id="botch",
            title="Botch",
            text="A result so low that it takes [[counting-successes|successes]] away. With no "
            f"bonus, a {listed(botching, 'or')} is one."
            if botching
            else "A very low result. None that can be rolled takes a success away.",
            figure="successes-by-result",
            source=sources.DICE_PAGE,
            related=("growth-botches",),
            aliases=("fumble", "critical failure", "natural 1"),
        ),
        term(
            id="disaster",
            title="Disaster",
            text=f"A round whose successes total {number(n.disaster)} or less. The Growth rules "
            "attach no consequence to one.",
            source=sources.DICE_PAGE,
            aliases=("negative successes",),
        ),
        term(
            id="relics-test",
            title="Test",
            text="One roll that settles something: what other games call a check. In the game’s "
            "words, a Challenge of one round.",
            source=sources.TEST_PAGE,
            aliases=("Challenge",),
        ),
        term(
            id="story-goals",
            title="Story goal",
            text="An aim in the story on which the GM sets Growth dice. They go to your "
            "[[growth-pool|pool]] once the Cohort achieves it. It is not one of the "
            "[[growth-goals|goals]] that you spend them on.",
            source=sources.POOL_PAGE,
            aliases=("quest reward", "milestone"),
        ),
    )


def _character_terms(n: Numbers) -> tuple[Rule, ...]:
    return (
        term(
            id="relics-pc",
            title="PC",
            text="A player character. Each has their own [[growth-pool|Growth pool]] and "
            "[[agony|Agony]].",
            source=sources.GROWTH_PAGE,
            aliases=("player character",),
        ),
        term(
            id="stress",
            title="Stress",
            text="Strain on feelings, mind and body, counted upward. A new PC can bear "
            f"{_STRESS_LIMIT}, and at that limit cannot act until it falls. The Stress that the "
            "Cohort takes fills your [[growth-pool|Growth pool]].",
            source=sources.STRESS_PAGE,
            aliases=("damage", "hit points", "HP"),
        ),
        term(
            id="bioform",
            title="Bioform",
            text="A PC’s kind of body. Each has its own traits."
            + _growth_can(n, kinds.TRAIT, "unlock some of them"),
            source=sources.BIOFORM_PAGE,
            aliases=("species", "race", "ancestry"),
        ),
        term(
            id="ethos",
            title="Ethos",
            text=f"How a PC meets pressure. Each has {n.ethos_count} of these: "
            f"{listed(n.ethos_names)}. "
            f"From Rank {n.ethos_from_rank}, a [[power|Power]] is tied to one of its owner’s."
            + _growth_can(n, kinds.ETHOS, "replace one"),
            source=sources.ETHOS_PAGE,
            aliases=("alignment", *n.ethos_names),
        ),
        term(
            id="motto",
            title="Motto",
            text="The one sentence that a PC lives by, which shows an [[ethos|Ethos]]."
            + _growth_can(n, kinds.MOTTO, "replace it"),
            source=sources.MOTTO_PAGE,
            aliases=("creed", "catchphrase"),
        ),
        term(
            id="faction",
            title="Faction",
            text="One of the world’s influential groups. Belonging to one is optional, and has a "
            f"Rank from 1 to {n.top_rank}."
            + _growth_can(n, kinds.FACTION, "start an association, and raise it"),
            source=sources.FACTION_PAGE,
            aliases=("guild", "organisation"),
        ),
    )


def _power_terms(n: Numbers) -> tuple[Rule, ...]:
    return (
        term(
            id="power",
            title="Power",
            text="A psychic talent that bends reality, channelled through [[ethertech|Ethertech]] "
            f"or [[solartech|Solartech]]. It has a Rank from 1 to {n.top_rank}, and a new PC has "
            "one Power. Older pages call it an Ability.",
            source=sources.POWERS_PAGE,
            aliases=("Psionic Power", "Ability", "spell"),
        ),
        term(
            id="stunt",
            title="Stunt",
            text="An addition to a [[power|Power]]. A Power has room for one at each of these "
            f"Ranks: {listed(n.stunt_ranks)}." + _growth_can(n, kinds.STUNT, "add one"),
            source=sources.STUNTS_PAGE,
            aliases=("Stunt slots",),
        ),
        term(
            id="ethertech",
            title="Ethertech",
            text="Technology from the Archons, which acts on reality directly. Its Powers are "
            "infused in a body or held in an item, and [[ranking-up|rank up]] with "
            "[[moonshards|Moonshards]].",
            source=sources.TECHNOLOGY_PAGE,
        ),
        term(
            id="solartech",
            title="Solartech",
            text="Technology modelled on the Sun, which acts on reality indirectly. It is always "
            "an item, and [[ranking-up|ranks up]] with whichever resource suits the Power, never "
            "Moonshards.",
            source=sources.TECHNOLOGY_PAGE,
        ),
        term(
            id="moonshards",
            title="Moonshards",
            text="Pieces of the shattered crystal Moon, and the nearest thing to money. A damaged, "
            "active one boosts [[ethertech|Ethertech]] once. They are the [[resource|resource]] "
            "that [[ranking-up|ranks up]] an Ethertech Power.",
            source=sources.MOONSHARDS_PAGE,
            aliases=("shards", "money", "currency"),
        ),
        term(
            id="moon-relic",
            title="Moon Relic",
            text="An intact piece of the shattered Moon. It can "
            "[[relic-powers|unlock a new Ethertech Power]].",
            source=sources.MOONSHARDS_PAGE,
            aliases=("Relic", "artifact"),
        ),
    )


def _cohort_terms(n: Numbers) -> tuple[Rule, ...]:
    return (
        term(
            id="cohort",
            title="Cohort",
            text="The player characters together: a small band that takes on jobs. It has a "
            "[[cohort-cry|Rallying Cry]], [[tactic|Tactics]] and [[resource|resources]].",
            source=sources.COHORT_PAGE,
            aliases=("party", "group"),
        ),
        term(
            id="cohort-cry",
            title="Rallying Cry",
            text="What expresses a [[cohort|Cohort’s]] personality."
            + _growth_can(n, kinds.CRY, "replace it"),
            source=sources.COHORT_PAGE,
            aliases=("battle cry",),
        ),
        term(
            id="tactic",
            title="Tactic",
            text="A special move that the whole [[cohort|Cohort]] shares."
            + _growth_can(n, kinds.TACTIC, "unlock one"),
            source=sources.TACTICS_PAGE,
            aliases=("team move",),
        ),
        term(
            id="resource",
            title="Resource",
            text=f"A piece of the [[cohort|Cohort’s]] shared wealth, with a Rank from 1 to "
            f"{n.top_rank}. The Cohort owns them all, Moonshards, Moon Relics and stored items "
            "included, in slots limited by its vehicle.",
            source=sources.RESOURCES_PAGE,
            aliases=("materials", "inventory"),
        ),
    )


def terms(n: Numbers) -> tuple[Rule, ...]:
    return (*_dice_terms(n), *_character_terms(n), *_power_terms(n), *_cohort_terms(n))
