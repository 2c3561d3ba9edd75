"""The chance of a check, with one sentence of advice and a chart of its totals."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise

from rules.ascension import fields
from rules.ascension.calculators.check_details import check_details
from rules.ascension.calculators.check_inputs import (
    ALLY_ARETE,
    ARETE,
    ASCEND,
    DC,
    OWN_TECHNE,
    PLANNED,
    CheckInputs,
    asked,
    starlight_switch,
    techne_on,
    toggle_for,
)
from rules.ascension.fields import DC_REDUCTION, DIE, HIGHEST_DC, STARLIGHT, STARLIGHT_ON, UNTO
from rules.ascension.numbers import Numbers
from rules.ascension.odds.best_play import BestPlay, Terms, best_play, pass_chance
from rules.ascension.odds.outcomes import outcomes_of
from rules.core.blocks import Block, chance_headline, facts, note
from rules.core.calculator import Answer, Calculator, Everyday, Wording
from rules.core.charts import totals_chart
from rules.core.inputs import Field, Values, write_values
from rules.core.readings import every_reading, other_readings
from rules.core.wording import decimal, listed, percent, points
from rules.core.work import Work, finish

_MOST_BARS = 28
_BARS_PAST_THE_DC = 3
_EVERYDAY_DC = 30
_EVERYDAY_ARETE = 10


def _fields(n: Numbers) -> tuple[Field, ...]:
    return (
        *fields.fields_of_a_throw(n, DC, ARETE),
        replace(ALLY_ARETE, hint=f"Each full {n.ally_boost_cost} give +1."),
        DC_REDUCTION,
        *(toggle_for(each) for each in n.techne if each.effect in ("reduction", "reroll")),
        OWN_TECHNE,
        PLANNED,
        ASCEND,
        STARLIGHT_ON,
    )


def _techne_agree(n: Numbers, values: Values) -> Values:
    reductions, rerolls = techne_on(n, values, "reduction"), techne_on(n, values, "reroll")
    elements = {each.element for each in reductions}
    for used, clash, why in (
        (reductions, len(elements) > 1, "they help different elements"),
        (rerolls, len(rerolls) > 1, "these odds count one reroll"),
    ):
        if clash:
            others = listed(each.name for each in used[:-1])
            raise toggle_for(used[-1]).error(f"must be off while {others} is on: {why}.")
    return values


def _label(question: CheckInputs) -> str:
    aim = "pass" if len(question.tiers) == 1 else "reach the lowest tier,"
    lowered = f" (lowered by {question.reduction})" if question.reduction else ""
    return f"to {aim} DC {question.terms.dc}{lowered} with a {question.terms.die}"


def _advice(n: Numbers, values: Values, play: BestPlay) -> Work[list[Block]]:
    terms, chance = play.terms, play.chance()

    def advise(text: str, *rules: str) -> list[Block]:
        return [note(text, *rules, tone="advice")]

    if terms.takes_half:
        return advise(f"Take half; rolling instead passes {percent(chance)}.", "taking-half")
    if 1 < terms.dc <= terms.die.half:
        text = f"If the action is planned, take half: {terms.die.half} passes with no roll."
        return advise(text, "taking-half")
    if terms.ascend != "best" and terms.dc > 2 * terms.die.sides:
        best = yield from pass_chance(n, terms._replace(ascend="best"))
        if best > chance:
            gain = f"an Ascension when that helps adds {points(best - chance)}, for {percent(best)}"
            if terms.ascend == "never":
                return advise(f"Taking {gain}.", "ascending")
            return advise(f"Declining {gain}, but gives up the rank.", "declining")
    if play.arete_spent():
        when = "only to reach the DC or to explode"
        for reroll in techne_on(n, values, "reroll"):
            when = f"where that beats saving it for {reroll.name}"
        spent = decimal(play.arete_spent(), 2)
        return advise(f"Boost {when}: it costs {spent} Arete on average.", "boosting")
    if chance == 1:
        return []
    richer = yield from pass_chance(n, terms._replace(arete=terms.arete + n.own_boost_cost))
    text = f"{n.own_boost_cost} Arete to spend would add {points(richer - chance)}"
    return advise(f"{text}, for {percent(richer)}.", "boosting")


def _totals_chart(play: BestPlay) -> Work[Block]:
    """Long ranges are grouped, with the DC at the start of a bar. The last bar is all the rest."""
    dc = max(play.terms.dc, 1)
    reach = max(dc + _BARS_PAST_THE_DC, min(2 * play.terms.die.sides + 1, _MOST_BARS))
    width = -(-reach // _MOST_BARS)
    starts = sorted({1, *range(dc % width or width, reach + width, width)})
    totals = (yield from outcomes_of(play, starts[-1])).totals
    spans = list(pairwise(starts))
    bars = [sum((totals[total] for total in range(*span)), Fraction(0)) for span in spans]
    labels: list[int | str] = [a if b - a == 1 else f"{a}–{b - 1}" for a, b in spans]
    labels.append(f"{starts[-1]}+")
    bars.append(1 - sum(bars, Fraction(0)))
    title = "The final total" + (", if you roll" if play.terms.takes_half else "")
    drawn = list(zip(starts, labels, bars, strict=True))
    return totals_chart(title, "Total", drawn, (dc, f"DC {play.terms.dc}"))


def _tier_chances(n: Numbers, values: Values, skipped: int = 0) -> Work[list[Fraction]]:
    question, chances = asked(n, values), []
    for tier in question.tiers[skipped:]:
        chances.append((yield from pass_chance(n, question.terms._replace(dc=tier))))
    return chances


def _roll(n: Numbers, values: Values) -> dict[str, str]:
    """Gives the inputs that are settled before the throw. Arete and rerolls are chosen after it."""
    settled = [DIE, DC, UNTO, STARLIGHT, DC_REDUCTION, PLANNED, STARLIGHT_ON]
    settled += [toggle_for(each) for each in n.techne if each.effect == "reduction"]
    roll = write_values(settled, values.by_name)
    # A Techne helps only its own element's die.
    for techne in techne_on(n, values, "reduction"):
        roll["element"] = techne.element
    if own := values.read_optional(OWN_TECHNE):
        roll[DC_REDUCTION.name] = str(min(values.read(DC_REDUCTION) + own.amount, HIGHEST_DC))
    return roll


def _answer(n: Numbers, values: Values) -> Work[Answer]:
    question = asked(n, values)
    play = yield from best_play(n, question.terms)
    chances = [Fraction(1) if play.terms.takes_half else play.chance()]
    chances += yield from _tier_chances(n, values, skipped=1)
    blocks: list[Block] = [chance_headline(chances[0], _label(question))]
    blocks += yield from other_readings(
        starlight_switch(values),
        values,
        chances,
        partial(_tier_chances, n),
        lambda others: " / ".join(map(percent, others)),
    )
    if len(chances) > 1:
        each = zip(question.tiers, chances, strict=True)
        pairs = ((f"DC {tier}", percent(chance)) for tier, chance in each)
        blocks.append(facts(*pairs, title="Each tier, played for on its own"))
    blocks += yield from _advice(n, values, play)
    blocks.append((yield from _totals_chart(play)))
    extras = {"tiers": [str(chance) for chance in chances]}
    tabs = {"dragon-dc": write_values((DIE, UNTO, ARETE, STARLIGHT), values.by_name)}
    return Answer(blocks, chances[0], extras, _roll(n, values), tabs)


def _everyday(n: Numbers) -> Everyday:
    @lru_cache(maxsize=1)
    def solved(terms: Terms) -> BestPlay:
        return finish(best_play(n, terms))

    def headline_only(values: Values) -> Answer:
        question = asked(n, values)
        # Solving for the most Arete solves for every smaller amount too.
        play = solved(question.terms._replace(arete=_EVERYDAY_ARETE))
        from_ally = question.terms.ally_arete // n.ally_boost_cost
        chance = play.chance(question.terms.arete // n.own_boost_cost + from_ally)
        return Answer([chance_headline(chance, _label(question))], chance)

    inputs = {
        "die": n.ranks,
        "unto": ("none", *n.ranks),
        "dc": range(1, _EVERYDAY_DC + 1),
        **every_reading([STARLIGHT_ON]),
        "arete": range(_EVERYDAY_ARETE + 1),
    }
    return Everyday(inputs, headline_only)


def _wording(values: Values) -> Wording:
    own, allys = values.read(ARETE), values.read(ALLY_ARETE)
    phrases = {
        **fields.die_phrases(values),
        DC.name: "",
        ARETE.name: f"{own} Arete" if own else "",
        ALLY_ARETE.name: f"an ally’s {allys} Arete" if allys else "",
    }
    return Wording(f"Passing DC {values.read(DC)[0]}", phrases)


def check_odds(n: Numbers) -> Calculator:
    return Calculator(
        id="check-odds",
        title="Check odds",
        summary="The exact chance of passing a check, with the best use of your Arete.",
        fields=_fields(n),
        example={"die": f"d{n.rank(1)}", "dc": str(n.rank(1) + 2)},
        answer=partial(_answer, n),
        details=check_details(n),
        reconcile=partial(_techne_agree, n),
        belongs=fields.MARK_OF_DIE,
        everyday=_everyday(n),
        wording=_wording,
    )
