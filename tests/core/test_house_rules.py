"""Changed figures: how they are read, that the odds stay exact, and that they can be played."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Annotated, NamedTuple

import pytest

from macros import rulebook
from rules import RuleError, saves
from rules.ascension.die import marked
from rules.ascension.odds.best_play import Terms
from rules.core import work
from rules.core.adjustable import Adjustable
from rules.core.blocks import chance_headline
from rules.core.calculator import Answer, Calculator
from rules.core.changed_rules import lines_of, reworded, table_notes
from rules.core.game import Game
from rules.core.house_rules import adjustable_numbers, as_inputs, checked, described, game_under
from rules.core.inputs import Number
from rules.core.library import Library
from rules.core.moved_odds import movements, summary
from rules.core.records import Question, Rule, Source
from rules.core.work import finish
from rules.relics import build_game
from rules.relics.growth import USUAL
from tests.ascension import brute as ascension_brute
from tests.ascension.pinned import GAME as ASCENSION
from tests.play.test_random_play import carry_out, random_action
from tests.relics import brute
from tests.relics.pinned import GAME as RELICS
from tests.relics.pinned import PINNED, ask, notes
from tests.support.player import Phone, Player

GAMES = pytest.mark.parametrize("game", [RELICS, ASCENSION], ids=lambda game: game.id)


def allowed(figure):
    control = figure.field.describe()
    if "options" in control:
        return [option["value"] for option in control["options"]]
    return [str(value) for value in range(control["low"], control["high"] + 1)]


def sound_change(game, name, rng):
    """A seeded change to one figure, with a change to another only where it needs one."""
    figures = adjustable_numbers(game)
    values = [value for value in allowed(figures[name]) if int(value) != figures[name].published]
    rng.shuffle(values)
    return next({name: value} for value in values if checked(game, {name: value})[0])


def random_settings(game, rng):
    """Many changes at once, often to a limit, less those that are refused."""
    figures = rng.sample(
        list(adjustable_numbers(game).values()), len(adjustable_numbers(game)) * 2 // 3
    )
    ends = {each.name: allowed(each) for each in figures}
    typed = {name: rng.choice([v[0], v[-1], rng.choice(v)]) for name, v in ends.items()}
    return checked(game, typed)[0]


def chance(game, calculator, changed_numbers, **inputs):
    return Fraction(Library([game]).ask(calculator, inputs | as_inputs(changed_numbers))["chance"])


def figure_at(numbers, name):
    for step in name.split("."):
        rows = (
            {getattr(r, "id", str(at)): r for at, r in enumerate(numbers, 1)}
            if type(numbers) is tuple
            else {}
        )
        numbers = rows[step] if rows else getattr(numbers, step)
    return numbers


@pytest.mark.parametrize("name", adjustable_numbers(RELICS))
def test_relics_odds_equal_a_brute_force_under_a_change_to_each_figure(name):
    rng = random.Random(name)
    changed_numbers = sound_change(RELICS, name, rng)
    n = game_under(RELICS, changed_numbers).numbers
    assert str(figure_at(n, name)) == changed_numbers[name]
    table, row, *_ = f"{name}.".split(".")
    goal = n.goal(row) if table == "goals" else n.goal("found-4")
    agony, dice = (
        int(row) if table == "ranks" else rng.randint(1, 5),
        min(n.max_stake, max(4, n.min_stake)),
    )
    if not goal.for_cohort:
        surcharged = goal.id.startswith("found") and goal.rank >= n.ethos_from_rank
        needed = goal.successes + (n.ethos_surcharge if surcharged else 0)
        asked = {"goal": goal.id, "dice": dice, "agony": agony, "ethos": "different"}
        expected = brute.one_test(n, dice, agony, needed, USUAL)
        assert chance(RELICS, "growth-odds", changed_numbers, **asked) == expected
    if table in ("min_stake", "max_stake", "refund", "pool_cap", "bands"):
        # The brute force takes too long over more than five dice, or a failure that costs none.
        small = changed_numbers | {"max_stake": str(min(n.max_stake, 5))}
        if n.refund < n.min_stake:
            asked = {"goal": "power-2", "income": 4, "sessions": 3, "agony": agony, "resources": 2}
            capped = game_under(RELICS, small).numbers
            best = brute.campaign(capped, ["power-2"], 4, 3, 0, agony, 2, USUAL)[0]
            assert chance(RELICS, "growth-pace", small, **asked) == best
    if goal.for_cohort or "member" in name or name == "min_contributors":
        few = n.min_contributors
        small = changed_numbers | {"min_stake": "1"}
        cohort = goal if goal.for_cohort else n.goal("rallying-cry")
        needed = cohort.successes + n.member_surcharge * max(0, 7 - n.free_members)
        totals = brute.distribution(n, few, brute.modifiers(n, [5] * few, USUAL), False)
        asked = {
            "goal": cohort.id,
            "members": 7,
            "dice": ",".join("1" * few),
            "agony": ",".join("5" * few),
        }
        expected = sum(share for total, share in totals.items() if total >= needed)
        assert chance(RELICS, "cohort-odds", small, **asked) == expected


def test_a_stake_past_the_published_limit_equals_a_brute_force():
    found = chance(RELICS, "growth-odds", {"max_stake": "6"}, goal="power-3", dice=6, agony=3)
    assert found == brute.one_test(PINNED, 6, 3, 4, USUAL)


@pytest.mark.parametrize("name", adjustable_numbers(ASCENSION))
def test_ascension_odds_equal_a_brute_force_under_a_change_to_each_figure(name):
    rng = random.Random(name)
    changed_numbers = sound_change(ASCENSION, name, rng)
    n, dc = game_under(ASCENSION, changed_numbers).numbers, rng.randint(5, 12)
    assert str(getattr(n, name)) == changed_numbers[name]
    terms = Terms(marked(4, 4), dc, "first", arete=5, ally_arete=5)
    asked = {"die": "d4", "unto": "d4", "dc": dc, "starlight": "on", "arete": 5, "ally_arete": 5}
    assert (
        chance(ASCENSION, "check-odds", changed_numbers, **asked)
        == ascension_brute.best_plan(n, terms)[0]
    )
    for kind, sides, unto in (
        ("voluntary", n.voluntary_die, n.voluntary_mark),
        ("redacted", n.redacted_sacrifice_die, 20),
        ("claimed", 4, n.claimed_top_mark),
    ):
        expected = ascension_brute.best_plan(n, Terms(marked(sides, unto), dc))[0]
        assert (
            chance(ASCENSION, "sacrifice-odds", changed_numbers, sacrifice=kind, dc=dc) == expected
        )


@GAMES
def test_a_change_to_any_figure_puts_a_note_on_some_rule(game):
    rng = random.Random(1)
    for name in adjustable_numbers(game):
        assert table_notes(game, game_under(game, sound_change(game, name, rng))), name


class Picker(random.Random):
    """Random play favours small numbers, which a changed limit may put out of reach."""

    def randint(self, low, high):
        return super().randint(low, max(low, high))


@GAMES
@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_accepted_can_be_read_asked_played_and_saved(game, seed):
    rng = Picker(seed)
    changed_numbers = random_settings(game, rng)
    changed = game_under(game, changed_numbers)
    assert len(described(game, changed_numbers)) == len(changed_numbers) > 0
    assert summary(finish(movements(game, changed)))
    assert all(lines_of(was) != lines_of(now) for _, was, now in reworded(game, changed))
    library = Library([changed])
    rulebook.check_text(library)
    for calculator in changed.calculators:
        assert Library([game]).ask(
            calculator.id, {**calculator.example, **as_inputs(changed_numbers)}
        )["blocks"]

    phone, rolls = Phone(), 0
    phone.table["numbers"] = changed_numbers
    players = [Player(library, game.id, {"kind": k.value}, phone=phone) for k in game.sheet.kinds]
    players.append(Player(library, game.id, phone=phone, tool="roll"))
    for player in players:
        player.library = Library([game])
        for _ in range(12):
            with suppress(RuleError):
                carry_out(rng, player, random_action(rng, player.blocks))
                rolls += bool(player.state["roll"])
        # The save is read under the published numbers, as when house rules are turned off.
        state = json.loads(json.dumps(player.state))
        if state["character"]:
            assert saves.open_state(game.id, state, game.sheet.version, "state") == player.state
    assert rolls


def test_settings_are_read_as_people_type_them():
    typed = {" Max-Stake": " 6.0", "bands.1.successes": "−3", "refund": "", "pool_cap": "10"}
    assert checked(RELICS, typed) == ({"bands.1.successes": "-3", "max_stake": "6"}, [])
    assert game_under(RELICS, {"refund": "1"}) is RELICS
    assert described(ASCENSION, {"starting_die": "D6"}) == ["Starting die: d6 (published: d4)"]


@pytest.mark.parametrize(
    ("changed_numbers", "field", "said"),
    [
        ({"max_stake": "9"}, "max_stake", "from 1 to 8"),
        ({"most_sessions": "99"}, "most_sessions", "no number “most_sessions”"),
        ({"goals.power-3.name": "x"}, "goals.power-3.name", "no number"),
        ({"refund": "0", "Refund": "0"}, "refund", "given twice"),
        ({"pool_cap": "12", "refund": "3"}, "refund", "“Staking dice”.*“Fewest dice in a stake”"),
        ({"bands.1.successes": "0", "bands.4.lowest": "8"}, "bands.4.lowest", "to be above"),
    ],
)
def test_a_bad_setting_is_refused_at_its_field_and_named_when_stored(changed_numbers, field, said):
    with pytest.raises(RuleError, match=said) as refused:
        ask("growth-odds", goal="power-3", dice=3, **as_inputs(changed_numbers))
    assert refused.value.field == f"set.{field}"
    working, failures = checked(RELICS, changed_numbers)
    assert field not in working or "twice" in said
    assert len(failures) == (0 if "twice" in said else 1)


def test_an_update_can_break_one_house_rule_and_leave_the_rest():
    updated = build_game(replace(PINNED, min_stake=4))
    working, (failure,) = checked(updated, {"max_stake": "3", "refund": "0"})
    assert working == {"refund": "0"}
    assert failure.startswith("The house rule “Most dice in a stake”, set to “3”, no longer works.")


def test_an_answer_says_that_it_is_changed_and_its_links_stay_so():
    answer = ask("afford", pool=12, agony=3, **{"SET.pool-cap": 12})
    assert answer["inputs"]["set.pool_cap"] == "12"
    said = "This is not the published game. Most dice in a pool: 12 (published: 10)."
    assert notes(answer)[0] == said
    cell = next(b for b in answer["blocks"] if b["type"] == "table")["rows"][5][1]
    assert ask("growth-plan", **cell["question"]["inputs"])["blocks"][0]["value"] == cell["text"]


def test_a_what_if_names_its_largest_change_and_marks_the_words():
    changed = game_under(RELICS, {"goals.power-3.successes": "3"})
    moved = finish(movements(RELICS, changed))
    assert summary(moved) == (
        "The largest change: Power 3, with 5 dice and Agony 3, goes from 33.8% to 59.1%."
    )
    assert "growth-pace" in {each.new.calculator for each in moved}
    six = game_under(RELICS, {"max_stake": "6"})
    assert table_notes(RELICS, six)["growth-stake"].startswith("Stake 2 to 6 dice")
    unmoved = finish(movements(ASCENSION, game_under(ASCENSION, {"failure_arete": "2"})))
    assert summary(unmoved) == "No typical chance changes."


def test_a_what_if_credits_a_change_only_with_what_it_causes():
    def moved(game, **changed_numbers):
        return finish(movements(game, game_under(game, changed_numbers)))

    assert all(each.after >= each.before for each in moved(RELICS, min_stake="1"))
    larger = moved(RELICS, max_stake="6")
    assert any("6" in each.new.inputs.get("dice", "") for each in larger)
    assert "4,4,4" not in [each.new.inputs.get("dice") for each in larger]
    assert moved(ASCENSION, starting_die="6")
    assert moved(ASCENSION, claimed_top_mark="10")
    assert moved(ASCENSION, voluntary_mark="12")
    assert moved(ASCENSION, ally_boost_cost="3")
    assert summary(moved(ASCENSION, ally_boost_cost="5")).endswith("from 47.2% to 13.9%.")


def test_bands_out_of_order_are_refused_in_the_forms_words():
    with pytest.raises(
        RuleError, match=r"at” \(1\) to be above “Botch starts at” \(1\)"
    ) as refused:
        game_under(RELICS, {"bands.2.lowest": "1", "bands.3.lowest": "1"})
    assert "as well" in str(refused.value)


def test_endless_work_is_refused(monkeypatch):
    monkeypatch.setattr(work, "perf_counter", count().__next__)
    with pytest.raises(RuleError, match="too long"):
        ask("growth-pace", goal="power-3", income=3, sessions=40, **{"set.refund": "0"})


class Coins(NamedTuple):
    sides: Annotated[int, Adjustable("Sides on a coin", 2, 6)]


def build_coins(n):
    tosses, source = Number("tosses", "Tosses", low=1, high=9), Source("Coins", "https://c.example")

    def answer(values):
        found = Fraction(1, n.sides) ** values.read(tosses)
        return Answer([chance_headline(found, "for all heads")], found)

    odds = Calculator("toss-odds", "All heads", "Its chance.", (tosses,), {"tosses": "1"}, answer)
    asked = (Question("toss-odds", {"tosses": "2"}),)
    rule = Rule(
        id="toss", title="Toss", text=f"It has {n.sides} sides.", source=source, questions=asked
    )
    book = {"id": "coins", "title": "Coins", "tagline": "Toss.", "original": source, "hue": 0}
    return Game(**book, rules=(rule,), calculators=(odds,), numbers=n, rebuild=build_coins)


def test_another_game_needs_only_to_declare_its_figures():
    game = build_coins(Coins(2))
    changed = game_under(game, {"sides": "4"})
    assert chance(game, "toss-odds", {"sides": "3"}, tosses=2) == Fraction(1, 9)
    assert table_notes(game, changed) == {"toss": "It has 4 sides."}
    assert summary(finish(movements(game, changed))) == (
        "The largest change: All heads, with Tosses 2, goes from 25.0% to 6.3%."
    )


def test_figures_are_still_declared_when_a_rebuild_imports_the_rules_again(project):
    script = """import sys
for _ in range(3):
    for name in [name for name in sys.modules if name.startswith("rules")]:
        del sys.modules[name]
    from rules import library
    from rules.core.house_rules import adjustable_numbers
    print(len(adjustable_numbers(library.game("ascension"))))"""
    first, *later = project.python("-c", script).stdout.split()
    assert int(first) > 0
    assert later == [first] * 2
