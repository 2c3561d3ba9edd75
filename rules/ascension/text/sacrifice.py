"""[redacted] dice and the three sacrifices."""

from rules.ascension.numbers import Numbers
from rules.ascension.text.sources import odds_of, published
from rules.core.records import Question, Rule
from rules.core.wording import counted


def sacrifice_rules(n: Numbers) -> tuple[Rule, ...]:
    top, die = f"d{n.top}", n.rank(1)
    only_way = max(n.claimed_top_mark, n.voluntary_mark) < n.top
    unmarked = ""
    if n.claimed_top_mark < n.lower_ranks[-1]:
        unmarked = f" But a {top} that stays above d{n.claimed_top_mark} is not [[redacted]]."

    def weigh(sacrifice: str) -> tuple[Question]:
        return (Question("sacrifice-odds", {"sacrifice": sacrifice, "dc": str(die)}),)

    return (
        published(
            id="redacted",
            title="[redacted]",
            text=f"A [redacted] die throws {counted(n.redacted_dice, 'die', 'dice')} wherever it "
            "would throw one, and keeps the highest. "
            "A die that rose past a rank and fell back is [redacted] “unto” "
            "that rank: [[unto|until it rises above it]].",
            more="A [[sacrifice|sacrifice]] is the usual cause, but the rules allow that other "
            "circumstances may make a die [redacted] too.",
            tip="The name, brackets included, is the one that the rules use. Nothing is missing "
            "from this page.",
            aliases=(
                "redacted",
                "redacted dice",
                "keep highest",
                "roll twice",
                *(f"{n.redacted_dice}d{sides}" for sides in n.ranks),
            ),
            questions=(odds_of(die, die, unto=f"d{die}"), odds_of(die, 15, unto=f"d{n.rank(2)}")),
        ),
        published(
            id="sacrifice",
            title="Sacrifice",
            text="A sacrifice makes a die smaller. In return the die becomes [[redacted]], and you "
            "gain [[arete]]. It may be "
            "[[voluntary-sacrifice|voluntary]], [[claimed-sacrifice|claimed by the Dragon]], or "
            f"the [[redacted-sacrifice]].{unmarked}",
            figure="sacrifice-table",
            aliases=("lose a rank", "downgrade", "prestige", "reset die"),
        ),
        published(
            id="voluntary-sacrifice",
            title="Voluntary sacrifice",
            text=f"At any time you may give up a {top}. It becomes a d{n.voluntary_die}, "
            f"[[redacted]] unto d{n.voluntary_mark}, and you gain a [[payout|payout]] of Arete.",
            aliases=(f"give up a {top}",),
            questions=weigh("voluntary"),
        ),
        published(
            id="redacted-sacrifice",
            title="[redacted] Sacrifice",
            text=f"A {top} that would [[ascending|Ascend]] may instead become a "
            f"d{n.redacted_sacrifice_die}, [[redacted]] unto {top} for good. You gain a large "
            "[[payout|payout]] of Arete and declare one [[truth|truth]].",
            more=(f"It is the only way to a [redacted] {top}. " if only_way else "")
            + "[[sacrifice-ends-check|It ends the check at the total so far]]. You may "
            "[[declining|decline]] it and throw on.",
            aliases=(top, f"{top} Ascends", f"natural {n.top}", "redacted sacrifice"),
            questions=weigh("redacted"),
        ),
        published(
            id="claimed-sacrifice",
            title="Claimed by the Dragon",
            text="The Dragon may lower a die as the price of something, sometimes without "
            "asking. It becomes [[redacted]], and you gain a significant [[payout|payout]] of "
            f"Arete.{unmarked}",
            more="The price may be for a [[techne]], a change of mana balance or Aspect, or a "
            "whim. [[dragon-decides|The Dragon says how far the die falls]].\n\n"
            f"A {top} is marked unto d{n.claimed_top_mark}, and pays more still. For other dice "
            "the rules disagree with themselves: [[claimed-mark|the mark is the rank below the "
            "one that the die had]].",
            aliases=("claimed sacrifice", "forced sacrifice", "mana balance", "Aspect"),
            questions=weigh("claimed"),
        ),
        published(
            id="truth",
            kind="term",
            title="Truth",
            text="What a player declares in the [[redacted-sacrifice]]: one thing that nothing in "
            "the story can change, agreed in private with the Dragon first. It has nearly, not "
            "quite, the Dragon’s own authority.",
            aliases=("declare a truth", "speak a truth", "wish"),
        ),
        published(
            id="payout",
            kind="term",
            title="Payout",
            text="The [[arete]] gained for a [[sacrifice|sacrifice]]. No size is published, so "
            "[[dragon-decides|the Dragon sets it]].",
            aliases=("how much Arete", "reward"),
        ),
    )
