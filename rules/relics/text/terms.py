"""The game's words, as far as Growth needs them."""

from rules.core.records import Rule, Source
from rules.core.wording import listed, number
from rules.relics import kinds
from rules.relics.kinds import CohortKind, Kind
from rules.relics.numbers import Numbers
from rules.relics.text import sources

# A new PC can bear this much Stress. No Growth test depends on it.
_STRESS_LIMIT = 10


def _term(term_id: str, title: str, source: Source, text: str, *aliases: str) -> Rule:
    return Rule(id=term_id, kind="term", title=title, text=text, source=source, aliases=aliases)


def _growth_can(n: Numbers, kind: Kind | CohortKind, words: str) -> str:
    """Returns the sentence for as long as the game has such a goal."""
    return next((f" Growth can [[{g.id}|{words}]]." for g in n.goals if g.kind is kind), "")


def _dice_terms(n: Numbers) -> tuple[Rule, ...]:
    botching = [face for face in range(1, n.sides + 1) if n.successes(face) < 0]
    return (
        _term(
            "add-dice",
            "Add Dice",
            sources.MODIFIERS_PAGE,
            "Dice that are put into a roll. In a Growth test, they are the dice that you "
            "[[growth-stake|stake]], and any from a trait.",
            "bonus dice",
        ),
        Rule(
            id="botch",
            kind="term",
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
        _term(
            "disaster",
            "Disaster",
            sources.DICE_PAGE,
            f"A round whose successes total {number(n.disaster)} or less. The Growth rules attach "
            "no consequence to one.",
            "negative successes",
        ),
        _term(
            "relics-test",
            "Test",
            sources.TEST_PAGE,
            "One roll that settles something: what other games call a check. In the game’s words, "
            "a Challenge of one round.",
            "Challenge",
        ),
        _term(
            "story-goals",
            "Story goal",
            sources.POOL_PAGE,
            "An aim in the story on which the GM sets Growth dice. They go to your "
            "[[growth-pool|pool]] once the Cohort achieves it. It is not one of the "
            "[[growth-goals|goals]] that you spend them on.",
            "quest reward",
            "milestone",
        ),
    )


def _character_terms(n: Numbers) -> tuple[Rule, ...]:
    return (
        _term(
            "relics-pc",
            "PC",
            sources.GROWTH_PAGE,
            "A player character. Each has their own [[growth-pool|Growth pool]] and "
            "[[agony|Agony]].",
            "player character",
        ),
        _term(
            "stress",
            "Stress",
            sources.STRESS_PAGE,
            "Strain on feelings, mind and body, counted upward. A new PC can bear "
            f"{_STRESS_LIMIT}, and at that limit cannot act until it falls. The Stress that the "
            "Cohort takes fills your [[growth-pool|Growth pool]].",
            "damage",
            "hit points",
            "HP",
        ),
        _term(
            "bioform",
            "Bioform",
            sources.BIOFORM_PAGE,
            "A PC’s kind of body. Each has its own traits."
            + _growth_can(n, kinds.TRAIT, "unlock some of them"),
            "species",
            "race",
            "ancestry",
        ),
        _term(
            "ethos",
            "Ethos",
            sources.ETHOS_PAGE,
            f"How a PC meets pressure. Each has {n.ethos_count} of these: "
            f"{listed(n.ethos_names)}. "
            f"From Rank {n.ethos_from_rank}, a [[power|Power]] is tied to one of its owner’s."
            + _growth_can(n, kinds.ETHOS, "replace one"),
            "alignment",
            *n.ethos_names,
        ),
        _term(
            "motto",
            "Motto",
            sources.MOTTO_PAGE,
            "The one sentence that a PC lives by, which shows an [[ethos|Ethos]]."
            + _growth_can(n, kinds.MOTTO, "replace it"),
            "creed",
            "catchphrase",
        ),
        _term(
            "faction",
            "Faction",
            sources.FACTION_PAGE,
            "One of the world’s influential groups. Belonging to one is optional, and has a Rank "
            f"from 1 to {n.top_rank}."
            + _growth_can(n, kinds.FACTION, "start an association, and raise it"),
            "guild",
            "organisation",
        ),
    )


def _power_terms(n: Numbers) -> tuple[Rule, ...]:
    room = f" A Power has room for one at each of these Ranks: {listed(n.stunt_ranks)}."
    return (
        _term(
            "power",
            "Power",
            sources.POWERS_PAGE,
            "A psychic talent that bends reality, channelled through [[ethertech|Ethertech]] or "
            f"[[solartech|Solartech]]. It has a Rank from 1 to {n.top_rank}, and a new PC has one "
            "Power. Older pages call it an Ability.",
            "Psionic Power",
            "Ability",
            "spell",
        ),
        _term(
            "stunt",
            "Stunt",
            sources.STUNTS_PAGE,
            "An addition to a [[power|Power]]."
            + (room if n.stunt_ranks else "")
            + _growth_can(n, kinds.STUNT, "add one"),
            "Stunt slots",
        ),
        _term(
            "ethertech",
            "Ethertech",
            sources.TECHNOLOGY_PAGE,
            "Technology from the Archons, which acts on reality directly. Its Powers are infused "
            "in a body or held in an item, and [[ranking-up|rank up]] with "
            "[[moonshards|Moonshards]].",
        ),
        _term(
            "solartech",
            "Solartech",
            sources.TECHNOLOGY_PAGE,
            "Technology modelled on the Sun, which acts on reality indirectly. It is always an "
            "item, and [[ranking-up|ranks up]] with whichever resource suits the Power, never "
            "Moonshards.",
        ),
        _term(
            "moonshards",
            "Moonshards",
            sources.MOONSHARDS_PAGE,
            "Pieces of the shattered crystal Moon, and the nearest thing to money. A damaged, "
            "active one boosts [[ethertech|Ethertech]] once. They are the [[resource|resource]] "
            "that [[ranking-up|ranks up]] an Ethertech Power.",
            "shards",
            "money",
            "currency",
        ),
        _term(
            "moon-relic",
            "Moon Relic",
            sources.MOONSHARDS_PAGE,
            "An intact piece of the shattered Moon. It can "
            "[[relic-powers|unlock a new Ethertech Power]].",
            "Relic",
            "artifact",
        ),
    )


def _cohort_terms(n: Numbers) -> tuple[Rule, ...]:
    return (
        _term(
            "cohort",
            "Cohort",
            sources.COHORT_PAGE,
            "The player characters together: a small band that takes on jobs. It has a "
            "[[cohort-cry|Rallying Cry]], [[tactic|Tactics]] and [[resource|resources]].",
            "party",
            "group",
        ),
        _term(
            "cohort-cry",
            "Rallying Cry",
            sources.COHORT_PAGE,
            "What expresses a [[cohort|Cohort’s]] personality."
            + _growth_can(n, kinds.CRY, "replace it"),
            "battle cry",
        ),
        _term(
            "tactic",
            "Tactic",
            sources.TACTICS_PAGE,
            "A special move that the whole [[cohort|Cohort]] shares."
            + _growth_can(n, kinds.TACTIC, "unlock one"),
            "team move",
        ),
        _term(
            "resource",
            "Resource",
            sources.RESOURCES_PAGE,
            f"A piece of the [[cohort|Cohort’s]] shared wealth, with a Rank from 1 to "
            f"{n.top_rank}. The Cohort owns them all, Moonshards, Moon Relics and stored items "
            "included, in slots limited by its vehicle.",
            "materials",
            "inventory",
        ),
    )


def terms(n: Numbers) -> tuple[Rule, ...]:
    return (*_dice_terms(n), *_character_terms(n), *_power_terms(n), *_cohort_terms(n))
