"""Search, on model-labelled queries. docs/guide/writing.md says how each set was made."""

from pathlib import Path

import pytest

from rules import library
from tests.search.score import cases_in, first_three, misses

HERE = Path(__file__).parent


def test_a_keyword_finds_all_of_its_rules(site):
    cases = cases_in(HERE / "keywords.tsv")
    found = first_three(site, list(cases))
    assert {query: ids for query, ids in found.items() if not cases[query] <= set(ids)} == {}


def test_plain_questions_find_their_rules(site):
    cases = cases_in(HERE / "tuning.tsv")
    missed = misses(site, cases)
    # Any edit to the text moves a few close calls.
    assert len(missed) <= len(cases) // 20, missed


@pytest.mark.parametrize("game", ["", "ascension"])
def test_a_beginners_questions_find_their_rules_first(site, game):
    cases = {
        "which die do I use for sneaking": "elements",
        "what does the exclamation mark mean": "explosion",
        "how do I get a bigger die": "ascending",
    }
    assert {query: ids[0] for query, ids in first_three(site, list(cases), game).items()} == cases


def test_what_the_author_says_comes_before_our_ruling_on_it(site):
    (found,) = first_three(site, ["does a boosted maximum explode?"]).values()
    assert found[0] == "explosion"


@pytest.mark.parametrize("game", library.games)
def test_the_game_being_read_comes_first(site, game):
    shared = ["level up", "dice", "what happens when I fail", "bonus", "roll", "success", "rank"]
    own = {rule.id for rule in library.games[game].rules}
    firsts = {query: ids[0] for query, ids in first_three(site, shared, game).items()}
    assert {q: id for q, id in firsts.items() if id not in own and f"/{game}/" not in id} == {}
    # A word that only one game has is found from either.
    found = first_three(site, ["arete", "agony"], game)
    assert [ids[0] for ids in found.values()] == list(found)


def test_a_name_is_found_without_its_space(site):
    cases = {"takehalf": "taking-half", "growthpool": "growth-pool", "moonrelic": "moon-relic"}
    assert {query: ids[0] for query, ids in first_three(site, list(cases)).items()} == cases


def test_every_title_finds_something_at_each_letter(site):
    titles = {rule.title.split()[0] for rule in library.rules.values() if rule.kind == "term"}
    typed = sorted({title[:end] for title in titles for end in range(1, len(title) + 1)})
    found = first_three(site, [each for each in typed if each.isalpha()] + ["are"])
    assert [query for query, ids in found.items() if not ids] == []
    assert "arete" in found["are"]


@pytest.mark.parametrize("game", ["relics", "ascension"])
def test_the_what_if_page_is_found_by_its_title_and_its_use(site, game):
    found = first_three(site, ["what if", "What-if?", "house rules"], game)
    assert {query: ids for query, ids in found.items() if f"/{game}/what-if/" not in ids} == {}


def test_a_hand_written_page_is_found_by_any_of_its_words(site):
    found = first_three(site, ["Safari erases data on an iPhone"])
    assert [ids[0] for ids in found.values()] == ["/using/"]
