"""Trying a site's games in the very Python that it ships, so that a build that passes works."""

import gzip
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from macros.bundle.node import run_script
from macros.bundle.python import PythonBundle
from macros.bundle.trial_run import Failure
from macros.mistakes import authors_lines, is_authors, line_at
from macros.project import BuildError, cached, digest, project

_RUN = Path(__file__).with_name("trial_run.py")
_START = 'import sys; sys.path.insert(0, "/host/rules.zip")\n{}\nfirst_failure()'
_ADVICE = {
    "ModuleNotFoundError": "A site ships only the modules that are named in an `import` statement, "
    "so add one for it at the top of your file.",
    "FileNotFoundError": "The browser has no files to read, so put the data in a Python module.",
}


def _told(failure: Failure) -> str:
    places = ((project().root / file, line) for file, line in failure["places"])
    place = next((line_at(*each) for each in places if is_authors(each[0])), "")
    named = re.search("'(.+)'", failure["subject"])
    place = place or (authors_lines(rf"""["']{re.escape(named[1])}["']""") if named else "")
    cause = f"{failure['message']} ({failure['error']})"
    advice = _ADVICE.get(failure["error"], "")
    return f"In the browser, {failure['subject']} would fail: {cause}. {advice}".strip() + place


def _try(bundle: PythonBundle) -> None:
    with TemporaryDirectory() as scratch:
        for packed in (*bundle.runtime.glob("*.gzip"), *bundle.rules.glob("*.gzip")):
            Path(scratch, packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
        options = {"stdLibURL": Path(scratch, "python_stdlib.zip"), "args": ["-S"]}
        source = _START.format(_RUN.read_text("utf-8"))
        reply = run_script("in_pyodide.mjs", source=source, folder=scratch, options=options)
    if failure := json.loads(reply):
        raise BuildError(_told(failure))


def try_in_shipped_python(bundle: PythonBundle) -> None:
    """An empty folder in the cache remembers a bundle that has passed."""
    key = digest(bundle.runtime.name, bundle.rules.name, _RUN.read_bytes())
    cached(f"rules-tried-{key}", lambda _: _try(bundle))
