"""What the numbers must satisfy for the rules' words to stay true."""

from typing import get_args

from rules.ascension.lore import ELEMENTS
from rules.ascension.numbers import Numbers
from rules.ascension.techne import Effect, Techne
from rules.core.soundness import is_whole, need, need_rows, need_whole, rises
from rules.core.wording import listed


def _below_the_top(n: Numbers, rule: str, *names: str) -> None:
    for name in names:
        sound = is_whole(getattr(n, name)) and getattr(n, name) in n.lower_ranks
        lack = f"{name} to be a rank below the top: {listed(n.lower_ranks, 'or')}"
        need(sound, rule, lack, name, "ranks")


def _dice(n: Numbers) -> None:
    need_rows(n, "die-ranks", "ranks", int)
    sound = len(n.ranks) > 1 and n.ranks[0] > 1 and rises(n.ranks)
    need(sound, "die-ranks", "two or more rising sizes, from 2 up", "ranks")
    _below_the_top(n, "die-ranks", "starting_die")
    need_whole(n, "redacted", redacted_dice=2)
    need_whole(n, "starlight", starlight_dice=1)


def _arete(n: Numbers) -> None:
    need_whole(n, "gaining-arete", failure_arete=1)
    need_whole(n, "tier-arete", aim_high_arete=1)
    need_whole(n, "boosting", own_boost_cost=1, ally_boost_cost=1)


def _sacrifices(n: Numbers) -> None:
    # A sacrifice lowers a die, and only the [redacted] Sacrifice marks it unto the top rank.
    _below_the_top(n, "voluntary-sacrifice", "voluntary_die", "voluntary_mark")
    _below_the_top(n, "redacted-sacrifice", "redacted_sacrifice_die")
    _below_the_top(n, "claimed-sacrifice", "claimed_top_mark")
    lack = "voluntary_mark to be voluntary_die or more, or the die is not [redacted]"
    sound = n.voluntary_die <= n.voluntary_mark
    need(sound, "voluntary-sacrifice", lack, "voluntary_die", "voluntary_mark")


def _techne(n: Numbers) -> None:
    need_rows(n, "techne", "techne", Techne)
    effects = get_args(Effect)
    for techne in n.techne:
        rule = techne.id
        need(techne.effect in effects, rule, f"an effect: {listed(effects, 'or')}", rule)
        if techne.effect == "reduction":
            need(techne.element in ELEMENTS, rule, f"an element: {listed(ELEMENTS, 'or')}", rule)
            need(is_whole(techne.amount, 1), rule, "an amount of 1 or more", rule)
        else:
            need(not techne.amount, rule, "no amount, since it lowers no DC", rule)
    ids = [techne.id for techne in n.techne]
    for rule in ids:
        need(ids.count(rule) == 1, rule, "an id that no other Techne has", rule)
    rerolls = [techne.id for techne in n.techne if techne.effect == "reroll"]
    need(rerolls, "second-wind-reroll", "a Techne whose effect is a reroll", "techne")


def check(n: Numbers) -> None:
    for part in (_dice, _arete, _sacrifices, _techne):
        part(n)
