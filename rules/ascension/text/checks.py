"""Making a check, and what the dice do."""

from rules.ascension.numbers import Numbers
from rules.ascension.text.sources import odds_of, published
from rules.core.records import Question, Rule
from rules.core.wording import listed


def _checks(n: Numbers) -> tuple[Rule, ...]:
    die = n.rank(2)
    return (
        published(
            id="ascension-scope",
            title="When to roll",
            text="Roll when an action could go either way, and one of the "
            "[[elements|elements]] governs it. Players are welcome to propose rolls themselves.",
            more="Ascension settles everything uncertain in Strange Paths: exploring, talking, "
            "hazards, magic. The one exception is contested combat, which uses the "
            "[[rite-of-the-dragon]].\n\n"
            "Its themes are that failure brings growth, persistence brings "
            "[[ascending|Ascension]], and [[sacrifice|sacrifice]] brings truth.",
            aliases=("Strange Paths", "themes", "propose a roll"),
        ),
        published(
            id="check",
            title="Making a check",
            text="The GM, called [[dragon|the Dragon]], sets a number to reach: the "
            "[[check-dc|DC]]. Throw the die of the [[elements|element]] that fits what you are "
            "doing. [[meeting-the-dc|A total of the DC or more passes]].",
            example=f"You leap a chasm. A bold jump is Red, your Red die is a d{die}, and the "
            f"Dragon sets DC {die - 1}. You throw {die - 1}, and just make it.",
            tip="A small die can still pass a high DC: its maximum [[explosion|explodes]], and "
            "[[arete]] can [[boosting|boost]] it. A failure is not wasted either, since it "
            "[[gaining-arete|earns Arete]].",
            aliases=("skill check", "ability check", "how to roll", "saving throw"),
            questions=tuple(odds_of(sides, n.rank(1)) for sides in n.ranks),
        ),
        published(
            id="tiered-dc",
            title="Tiered DC",
            text="At times the Dragon offers two [[check-dc|DCs]], a lower and a higher. "
            "If your total meets only the "
            "lower, you pick: a basic success, or fail at the higher and gain [[arete]] for "
            "aiming high.",
            related=("tier-arete", "more-tiers"),
            aliases=("tiers", "partial success", "degrees of success", "aim high", "two DCs"),
            questions=(odds_of(die, f"{die // 2}/{die}"),),
        ),
        published(
            id="taking-half",
            title="Taking half",
            text="Skip the roll, and pass, if the action is planned and its [[check-dc|DC]] is at "
            "most half your die’s size. It is allowed even after a bad roll.",
            figure="half-table",
            more="A snap decision does not count as planned. Taking half after a bad roll comes "
            "with the Dragon’s side-eye.",
            related=("half-after-a-roll", "lowered-dcs"),
            aliases=("take half", "take 10", "take ten", "automatic success", "passive", "planned"),
            questions=(odds_of(die, die // 2, planned="on"),),
        ),
        published(
            id="dragon",
            kind="term",
            title="The Dragon",
            text="The game master, who sets each [[check-dc|DC]].",
            related=("dragon-decides",),
            aliases=("GM", "DM", "game master", "dungeon master", "referee", "narrator"),
        ),
        published(
            id="check-dc",
            kind="term",
            title="Difficulty Check (DC)",
            text="How hard a [[check|check]] is, as a number that [[dragon|the Dragon]] sets. "
            "[[meeting-the-dc|A total of the DC or more passes]].",
            related=("tiered-dc", "lowered-dcs"),
            aliases=("DC", "difficulty class", "target number", "TN"),
            questions=(Question("dragon-dc", {"die": f"d{die}", "wanted": "50"}),),
        ),
        published(
            id="rite-of-the-dragon",
            kind="term",
            title="Rite of the Dragon",
            text="The separate rules of Strange Paths for contested combat. This site does not "
            "cover them.",
            aliases=("combat", "fight", "attack", "initiative"),
        ),
    )


def _dice(n: Numbers) -> tuple[Rule, ...]:
    ranks = [f"d{sides}" for sides in n.ranks]
    small = n.rank(0)
    return (
        published(
            id="die-ranks",
            title="Die ranks",
            text=f"A die’s rank is its size. Every [[elements|element]] starts at "
            f"d{n.starting_die}. The ranks are {listed(ranks)}.",
            more="A die rises by [[ascending|Ascension]] and falls by [[sacrifice|sacrifice]].",
            aliases=(*ranks, "die size", "starting dice", "dice chain"),
        ),
        published(
            id="explosion",
            title="Explosion",
            text="When a die shows its maximum, throw it again and add the new throw. It explodes "
            "whether you rolled the maximum or [[boosting|boosted]] it there with Arete.",
            tip="No limit is stated: every further maximum explodes too, so no DC is out of reach. "
            "In our rolls, an exclamation mark follows a maximum, as in “6! + 3”.",
            related=("boosted-maximum", "ascending"),
            aliases=("exploding", "exploding dice", "explode", "ace", "crit", "max roll"),
            questions=(odds_of(small, small + 2), odds_of(n.top, 2 * n.top + 5)),
        ),
        published(
            id="ascending",
            title="Ascension",
            text="Two maximums in a row make a die bigger for good: if it [[explosion|explodes]] "
            "and its second throw is also the maximum, it goes up one [[die-ranks|rank]]. You may "
            "throw on with the new die. A die Ascends at most once per check.",
            more=f"You may [[declining|decline]]. A d{n.top} has no higher rank, and is offered "
            "the [[redacted-sacrifice]] instead.",
            related=("after-ascending", "boosted-maximum"),
            aliases=("ascend", "rank up", "level up", "upgrade die", "advancement", "double max"),
            questions=tuple(Question("ascension-pace", {"die": rank}) for rank in ranks),
        ),
        published(
            id="declining",
            title="Declining",
            text="You may refuse an [[ascending|Ascension]], treat the throw as a plain "
            "[[explosion|explosion]] and go on with the same die. It then cannot Ascend in that "
            "check.",
            more=f"At d{n.top} it buys a total of {2 * n.top} or more without the "
            "[[redacted-sacrifice|sacrifice]].",
            tip="A smaller die explodes more often, so declining is at times the better way to a "
            "high DC.",
            aliases=("decline", "refuse Ascension", "keep the die"),
            questions=(odds_of(small, 3 * small + 2, ascend="never"),),
        ),
    )


def check_rules(n: Numbers) -> tuple[Rule, ...]:
    return (*_checks(n), *_dice(n))
