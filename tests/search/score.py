"""Scores search on a file of queries: `python -m tests.search.score SITE QUERIES`.

Each line is a query, a tab, and the ids of its right answers. No game is favoured.
"""

import json
import subprocess
import sys
from pathlib import Path


def first_three(site, queries, game=""):
    (lookup,) = Path(site).glob("assets/moonrise/lookup-*.json")
    asked = json.dumps(
        {"lookup": json.loads(lookup.read_bytes()), "queries": queries, "game": game}
    )
    script = Path(__file__).with_name("rank.mjs")
    ranked = subprocess.run(["node", script], input=asked.encode(), capture_output=True, check=True)
    return dict(zip(queries, json.loads(ranked.stdout), strict=True))


def cases_in(file):
    lines = (line.split("\t") for line in Path(file).read_text("utf-8").splitlines())
    return {query: set(ids.split()) for query, ids in lines}


def misses(site, cases):
    """The queries with no right answer in their first three results."""
    found = first_three(site, list(cases))
    return {query: ids for query, ids in found.items() if not cases[query] & set(ids)}


if __name__ == "__main__":
    site, file = sys.argv[1:]
    cases = cases_in(file)
    missed = misses(site, cases)
    for query, ids in missed.items():
        print(f"{query}: found {' '.join(ids)}; wanted {' '.join(sorted(cases[query]))}")
    first = sum(bool(cases[q] & set(ids[:1])) for q, ids in first_three(site, list(cases)).items())
    print(f"Of {len(cases)}: {len(cases) - len(missed)} in the first three, {first} first.")
