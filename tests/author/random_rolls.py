"""Small random functions that throw, ask and choose in any order, each step led by the story."""

from random import Random


def random_function(seed, results=4):
    def function(dice):
        story, pools, ways = [seed], [], 1
        for _ in range(7):
            chance = Random(repr(story))
            move, count, sides = chance.random(), chance.randint(0, 3), chance.randint(2, 4)
            if move < 0.35 or not pools:
                if ways * sides ** max(count, 1) > 150:
                    story.append("no room")
                elif chance.random() < 0.2:
                    ways *= sides
                    story.append(dice.roll(sides))
                else:
                    ways *= sides**count
                    pools.append(dice.pool(count, sides))
                    story.append("thrown")
            elif move < 0.55:
                story.append(dice.choose("Which?", *"abc"[: chance.choice((1, 2, 2, 3))]))
            else:
                story.append(random_question(chance, chance.choice(pools)))
        return Random(repr(story)).randrange(results)

    return function


def random_question(chance, pool):
    kind = chance.choice(("count", "count", "count", "highest", "lowest", "sum", "faces"))
    if kind == "count":
        return pool.count(*chance.choices(range(7), k=chance.randint(0, 3)))
    if kind == "faces":
        return pool.faces
    return pool.sum() if kind == "sum" else getattr(pool, kind)(chance.randint(0, 4))
