"""What the browser's worker calls. JSON goes in and comes out, and no state is kept.

A method is `module.function` in this package, so that each module is imported only when used.
"""

import json
from functools import cache
from importlib import import_module

from rules import load_game
from rules.core.errors import RuleError
from rules.core.library import Library
from rules.core.work import Work, as_work


@cache
def library_of(game: str) -> Library:
    return Library([load_game(game)])


def start(method: str, arguments: str, *file: object) -> Work[str]:
    """Returns the reply, as work that the worker advances a slice at a time."""
    module, _, name = method.partition(".")
    function = getattr(import_module(f"{__name__}.{module}"), name)
    try:
        result = yield from as_work(function(*file, **json.loads(arguments)))
    except RuleError as error:
        return json.dumps({"error": error.describe()})
    return json.dumps({"result": result})
