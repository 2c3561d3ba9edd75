"""What a character has: elements, Arete, Techne and Starlight."""

from rules.ascension.lore import CONSTELLATIONS, ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.text.sources import ORIGINAL, odds_of, published
from rules.core.records import Rule
from rules.core.wording import counted, listed

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _in_words(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def _elements() -> tuple[Rule, ...]:
    void = (
        "[[empty]] is the void, perhaps no element but the lack of one. The other "
        f"{_in_words(len(ELEMENTS) - 1)} make up all things."
    )
    names = listed(f"[[{key}]]" for key in ELEMENTS)
    return (
        published(
            id="elements",
            title=f"The {_in_words(len(ELEMENTS))} elements",
            text=f"Each element governs a kind of action, and has its own die: {names}.",
            more=void if "empty" in ELEMENTS else "",
            tip="Go by how you act. To get past a guard you might charge, argue or threaten, and "
            "each is a different element.",
            figure="elements-brief",
            aliases=("stats", "attributes", "ability scores", "colours", "colors", "which die"),
        ),
        *(
            published(
                id=key,
                kind="element",
                title=element.name,
                text=element.character,
                facts=(("Typical actions", element.actions),),
                colour=key,
                aliases=(f"{element.name} element", f"{element.name} die"),
            )
            for key, element in ELEMENTS.items()
        ),
    )


def _arete(n: Numbers) -> tuple[Rule, ...]:
    die = n.rank(1)
    return (
        published(
            id="arete",
            title="Arete",
            text="Points that you earn by failing: motes of Arete are lessons learned. Spend them "
            "to [[boosting|boost]] a die, or to buy a lasting skill, a [[techne]].",
            aliases=("motes", "XP", "experience", "hero points", "fate points", "inspiration"),
        ),
        published(
            id="gaining-arete",
            title="Gaining Arete",
            text=f"An ordinary failure gives {n.failure_arete} [[arete]]. A notable, funny or "
            "ironic one gives more, as the Dragon likes. [[sacrifice|Sacrificed ranks]] bring a "
            "substantial [[payout|payout]].",
            more="[[failure-arete|You cannot spend it on the check that earned it]].",
            related=("tier-arete",),
            aliases=("failure", "fail a check", "earn Arete", "fail forward", "gain XP"),
        ),
        published(
            id="boosting",
            title="Boosting",
            text=f"Spend {n.own_boost_cost} [[arete]] for +1 on your own die, as often as you "
            f"like. Spend {n.ally_boost_cost} for +1 on the die of an ally in the scene.",
            more="A die boosted to its maximum [[explosion|explodes]]. "
            "[[boosted-maximum|You decide after seeing the throw, and boost no higher than the "
            "maximum]].",
            aliases=("+1", "boost", "spend Arete", "help an ally", "assist", "aid", "modifier"),
            questions=(
                odds_of(die, 2 * die, arete=3),
                odds_of(die, die + 2, ally_arete=3),
            ),
        ),
    )


def _techne(n: Numbers) -> tuple[Rule, ...]:
    die = n.rank(2)
    return (
        published(
            id="techne",
            title="Techne",
            text="Skills, talents and special abilities that help in set circumstances. Each is "
            "bought for good with [[arete]].",
            more="No price is published, so [[dragon-decides|the Dragon sets it]]. The published "
            "Techne are examples: more are promised, and you may design your own with the Dragon.",
            related=("lowered-dcs",),
            aliases=("skills", "feats", "talents", "perks", "buy", "custom Techne"),
        ),
        *(
            Rule(
                id=techne.id,
                source=None if techne.why else techne.source or ORIGINAL,
                why=techne.why,
                kind="techne",
                title=techne.name,
                text=techne.summary,
                colour=techne.element,
                related=("second-wind-reroll",) if techne.effect == "reroll" else (),
                aliases=techne.aliases,
                questions=(odds_of(die, die, **{techne.input_name: "on"}),)
                if techne.effect in ("reduction", "reroll")
                else (),
            )
            for techne in n.techne
        ),
    )


def _starlight(n: Numbers) -> tuple[Rule, ...]:
    die, doubled = n.rank(2), n.starlight_dice * n.redacted_dice
    return (
        published(
            id="starlight",
            title="Starlight",
            text="In the kind of moment that your [[constellation|constellation]] names, pick one "
            "benefit before rolling:\n\n"
            f"- throw {counted(n.starlight_dice, 'die', 'dice')} ({doubled} if [[redacted]]) "
            "and keep the best;\n"
            "- a much lower [[check-dc|DC]];\n"
            "- much higher stakes on a success.",
            more="[[starlight-on|The extra dice are for the opening throw only]].",
            example="Starlit by the Key-and-Gate, you try to talk a gatekeeper round. That is "
            "changing a mind, so you take the extra dice."
            if "key-and-gate" in CONSTELLATIONS
            else "",
            tip="No number is published for the lower DC or the higher stakes, so ask the Dragon.",
            related=("lowered-dcs",),
            aliases=("advantage", "Starlit", "keep highest", "extra dice", "higher stakes"),
            questions=(
                odds_of(die, die + 2, starlight="on"),
                odds_of(die, die + 2, starlight="on", unto=f"d{die}"),
            ),
        ),
        published(
            id="constellation",
            kind="term",
            title="Constellation",
            text=f"The sign that a character lives under, or is Starlit by: one of "
            f"{len(CONSTELLATIONS)}. While its trigger holds, they have [[starlight]].",
            aliases=("star sign", "zodiac", "trigger"),
        ),
        *(
            published(
                id=key,
                kind="constellation",
                title=each.name,
                text=f"You have [[starlight]] when {each.trigger}.",
                aliases=(each.name.replace("’", "'"),) if "’" in each.name else (),
            )
            for key, each in CONSTELLATIONS.items()
        ),
    )


def character_rules(n: Numbers) -> tuple[Rule, ...]:
    return (*_elements(), *_arete(n), *_techne(n), *_starlight(n))
