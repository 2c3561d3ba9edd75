"""Search, on model-labelled queries. docs/guide/writing.md says how each set was made."""

from pathlib import Path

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


def test_what_the_author_says_comes_before_our_ruling_on_it(site):
    (found,) = first_three(site, ["does a boosted maximum explode?"]).values()
    assert found[0] == "explosion"
