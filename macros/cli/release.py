"""`moonrise release`: records today's rules under a name, for the "What's new" page."""

from datetime import date

from macros import rulebook
from macros.changes.edition import edition_of
from macros.changes.releases import Release, changes_after_each_release, record, releases
from macros.finish.open_data import export
from macros.project import project
from rules import RuleError
from rules.core.errors import quoted


def run(name: str, note: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise RuleError('Give the release a name, such as "Playtest 4".')
    if name.casefold() in (release.name.casefold() for release in releases()):
        raise RuleError(
            f"There is already a release called {quoted(name)}. Give another name, or delete its "
            "file from releases/ to make it again."
        )
    rulebook.check_rulebook()
    today = edition_of(export())
    since = changes_after_each_release(today)
    told = (since[-1]["headline"] or "No rule has changed") if since else "It is the first"
    path = record(Release(name, date.today(), note.strip(), today))
    return f"Recorded {name} in {path.relative_to(project().root).as_posix()}. {told}."
