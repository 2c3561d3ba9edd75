"""Ten well-known rolls, each as an author would write it."""

from rules.author import roll

BANDS = ("Miss", "Weak hit", "Strong hit")


@roll("d20 with advantage")
def advantage(n, dice):
    return dice.pool(2, 20).highest()


@roll("2d6+1 in three bands", outcomes=BANDS)
def bands(n, dice):
    total = dice.pool(2, 6).sum() + 1
    return "Strong hit" if total >= 10 else "Weak hit" if total >= 7 else "Miss"


@roll("The highest of 6d6")
def highest(n, dice):
    return dice.pool(6, 6).highest()


@roll("4d6 less the lowest")
def ability(n, dice):
    return dice.pool(4, 6).highest(3)


@roll("The sum of 20d6")
def fireball(n, dice):
    return dice.pool(20, 6).sum()


@roll("Hits on 30d6")
def hits(n, dice):
    return dice.pool(30, 6).count(5, 6)


@roll("The best 3 of 10d10")
def keep(n, dice):
    return dice.pool(10, 10).highest(3)


@roll("A d6 against two d10s", outcomes=BANDS)
def challenge(n, dice):
    score = dice.roll(6)
    return BANDS[dice.pool(2, 10).count(*range(1, score))]


@roll("The better of an exploding d8 and d6")
def wild(n, dice):
    def exploding(sides):
        face = dice.roll(sides)
        return face + exploding(sides) if face == sides else face

    return max(exploding(8), exploding(6))


@roll("10d10 with tens again")
def again(n, dice):
    successes, left = 0, 10
    while left:
        thrown = dice.pool(left, 10)
        successes += thrown.count(8, 9, 10)
        left = thrown.count(10)
    return successes


ROLLS = (advantage, bands, highest, ability, fireball, hits, keep, challenge, wild, again)
