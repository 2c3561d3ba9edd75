"""The text, tables and pages. What is said of the live game must hold for any numbers."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from rules import relics
from rules.core.errors import RulebookError
from rules.core.library import Library
from rules.core.wording import percent
from rules.relics import build_game
from rules.relics.records import Goal
from rules.relics.text.player_questions import ASKED
from tests.relics.pinned import GAME, PINNED, TABLES, bands

PAGES = Path(__file__).parents[2] / "docs" / "relics"
EDITED = {
    **TABLES,
    "other limits": replace(PINNED, min_stake=1, max_stake=4, pool_cap=8, min_contributors=2),
    "fewer goals": replace(PINNED, goals=PINNED.goals[2:13] + PINNED.goals[-2:-1]),
}


def figure(name, game=GAME):
    return {"blocks": game.figures[name]()}


@pytest.mark.parametrize("edit", ["live", *EDITED])
def test_every_link_leads_to_its_answer(edit):
    game = relics.GAME if edit == "live" else relics.build_game(EDITED[edit])
    library = Library([game])
    for rule in game.rules:
        assert set(rule.links) <= set(library.rules), rule.id
        for question in rule.questions:
            assert library.ask(*question)["chance"]
    assert all(sum(not move.aside for move in step.moves) == 1 for step in game.lesson)
    for name in game.figures:
        for block in library.linked(figure(name, game))["blocks"]:
            for cell in (cell for row in block.get("rows", ()) for cell in row if "share" in cell):
                answer = library.ask(cell["question"]["calculator"], cell["question"]["inputs"])
                assert percent(Fraction(answer["chance"])) == cell["text"]


def test_every_rule_is_at_home_on_one_page():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES.glob("*.md"))
    calls = re.findall(r"\{\{ rule\((.*?)\) \}\}", text)
    placed = [rule_id for call in calls for rule_id in re.findall(r'"(.*?)"', call)]
    assert sorted(placed) == sorted(rule.id for rule in relics.GAME.rules if rule.kind == "rule")
    rows = figure("growth-table", relics.GAME)["blocks"][0]["rows"]
    goals = [rule.id for rule in relics.GAME.rules if rule.kind == "goal"]
    assert sorted(row[0]["rule"] for row in rows if len(row) > 1) == sorted(goals)


def test_the_essentials_are_rules_or_figures_but_never_both():
    ids, figures = {rule.id for rule in relics.GAME.rules}, set(relics.GAME.figures)
    assert not ids & figures
    assert {entry for part in relics.GAME.essentials.values() for entry in part} <= ids | figures


def test_text_and_tables_follow_the_numbers():
    goals = tuple(g._replace(successes=7) if g.id == "found-3" else g for g in PINNED.goals)
    game = relics.build_game(replace(PINNED, goals=goals, max_stake=4))
    library = Library([game])
    assert library.plain(library.rules["found-3"].text).endswith(
        "7 successes. It takes 8 if the item’s Ethos is different, matching none of yours"
        " (our ruling)."
    )
    assert "Stake 2 to 4 dice" in library.rules["growth-stake"].text
    assert "7 successes; 8 successes with a different Ethos" in str(figure("growth-table", game))
    rows = figure("successes-by-result")["blocks"][0]["rows"]
    results = [row[0]["text"] for row in rows]
    assert results == ["−2 to −1", "0 to 1", "2 to 4", "5 to 6", "7 to 8", "9"]


@pytest.mark.parametrize(
    ("name", "tone", "count"),
    [
        ("example-growth-test", "pass", "3 successes, 3 needed"),
        ("example-ranking-up", "fail", "2 successes, 4 needed"),
        ("example-cohort-test", "pass", "6 successes, 6 needed"),
    ],
)
def test_worked_examples(name, tone, count):
    headline = GAME.figures[name]()[1]["blocks"][0]
    assert headline["tone"] == tone
    assert count in str(headline)


def test_the_readings_of_agony_agree_at_first_and_then_part():
    rows = figure("agony-readings")["blocks"][0]["rows"]
    texts = [(row[1]["text"], row[2]["text"]) for row in rows]
    assert [rank == points for rank, points in texts] == [True, True, False, False, False]
    assert texts[-1] == ("67.7%", "23.8%")


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"goals": (PINNED.goals[0]._replace(successes="3"),)}, "bioform-trait"),
        ({"bands": bands((5, 1), (2, 0))}, "counting-successes"),
        ({"ranks": (PINNED.ranks[0]._replace(bonus=0),)}, "ranked-modifier"),
        ({"refund": 3}, "growth-stake"),
    ],
)
def test_a_mistake_in_the_numbers_names_its_rule(change, rule):
    with pytest.raises(RulebookError, match=rule):
        build_game(replace(PINNED, **change))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("agony", "Every point counts"),
        ("agony", "the Rank of one modifier (our ruling)"),
        ("growth-retry", "lasts for the scene (our ruling)"),
        ("relic-powers", "unless the GM waives that."),
        ("relic-powers", "uses it up (our ruling)"),
        ("cohort-growth", "who gets the refund (our ruling)"),
        ("cohort-surcharge", "whether or not they contribute (our ruling)"),
        ("found-items", "the Cohort may keep"),
        ("ethos", "Cunning, Discipline, Flair, Luck and Valor"),
    ],
)
def test_the_authors_words_are_told_from_ours(rule, words):
    library = Library([GAME])
    assert words in library.plain(f"{library.rules[rule].text} {library.rules[rule].more}")


def test_a_goal_with_a_reason_is_ours_and_says_what_it_does():
    ours = Goal("gain-contact", "Gain a Contact", 3, text="Make a friend.", why="We like them.")
    library = Library([relics.build_game(replace(PINNED, goals=(*PINNED.goals, ours)))])
    rule = library.rules["gain-contact"]
    assert (rule.standing, rule.text) == ("ruling", "Make a friend: 3 successes.")
    assert library.plain("[[gain-contact]]") == "Gain a Contact (our ruling)"


def test_a_term_offers_only_the_growth_that_the_game_has():
    assert "Growth can" in Library([GAME]).rules["motto"].text
    goals = tuple(goal for goal in PINNED.goals if goal.id != "swap-motto")
    library = Library([relics.build_game(replace(PINNED, goals=goals))])
    assert "Growth can" not in library.rules["motto"].text


def test_players_questions_belong_to_rules_and_pages():
    assert {*ASKED, *GAME.faq} <= {rule.id for rule in GAME.rules}
    assert set(GAME.page_asks) == {each.id for each in GAME.calculators}


def test_the_lesson_fails_and_then_passes():
    moves = [next(move for move in step.moves if not move.aside) for step in GAME.lesson]
    tones = [block["tone"] for move in moves for block in move.blocks if "tone" in block]
    assert tones == ["fail", "pass"]
    assert [move.label for move in moves[:4]] == [
        "4 dice",
        "Roll 4 dice",
        "The 1",
        "Take back 1 die",
    ]
    assert "you have 5, and it requires 3, so you may" in moves[3].told
    assert moves[-1].blocks[-1]["facts"] == [["Your pool", "0 dice"]]
