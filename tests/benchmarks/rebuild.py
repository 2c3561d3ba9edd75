"""From saving a rule to the served page showing it, on our site and on a new project's."""

import uuid
from statistics import median

from macros.bundle.python import compiler
from tests.benchmarks.measure import report, seconds
from tests.support.authors import AuthorsProject
from tests.support.project import Project, eventually, fetch, free_port


def _seconds_to_show(project, file, before, page):
    """The edit replaces the string that follows the pattern `before`."""
    with project.serving(free_port()) as (url, _):

        def edit():
            # The word is new each time, so that no bundle is found in the cache.
            word = uuid.uuid4().hex
            project.edit(file, rf'({before}")[^"]*', rf"\g<1>{word}")
            eventually(lambda: word in fetch(url + page))

        return median(seconds(edit) for _ in range(5))


def run(bench):
    ours = Project.copied_to(bench.scratch / "project")
    taken = _seconds_to_show(
        ours, "rules/relics/numbers.py", r'Goal\("swap-motto", ', "relics/goals/"
    )
    report(f"Rebuild after an edit, with {compiler()}", f"{taken:.1f} s", "≤ 5 s", taken <= 5)
    taken = _seconds_to_show(
        AuthorsProject.new(bench.scratch / "lantern"), "game.py", "tagline=", ""
    )
    report("Rebuild of a new project after an edit", f"{taken:.1f} s", "≤ 3 s", taken <= 3)
