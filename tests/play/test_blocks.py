"""Python's blocks, the scripts' types for them, and each renderer agree."""

import json
from typing import get_args

import pytest
from jinja2 import UndefinedError

from macros.cli.terminal import lines
from macros.pages.markup import render
from rules import library
from rules.core.blocks import Block, Display
from rules.core.play import acting
from scripts.write_types import Writer
from tests.ascension.session import play_sessions as ascension_sessions
from tests.play.specimens import SPECIMENS
from tests.relics.session import play_sessions as relics_sessions
from tests.support.project import ROOT, run


def kinds(union):
    return {get_args(shape.__annotations__["type"])[0] for shape in get_args(union)}


def test_there_is_a_specimen_of_every_kind():
    assert set(SPECIMENS) == kinds(Block)


def test_the_scripts_types_fit_the_specimens_and_real_views(tmp_path):
    views = [
        acting.act(library, f"{game}-sheet", steps[-1]["state"], {"type": "open"})["view"]
        for game, sessions in (("relics", relics_sessions), ("ascension", ascension_sessions))
        for steps in sessions()
    ]
    views += [acting.act(library, tool, None, {"type": "open"})["view"] for tool in library.tools]
    (tmp_path / "blocks.ts").write_text(
        "const each: {[K in Block['type']]: Extract<Block, {type: K}>} = "
        f"{json.dumps(SPECIMENS)};"
        f"const views: PlayView[] = {json.dumps(views)};"
    )
    (tmp_path / "python.d.ts").write_text(Writer().text())
    options = {"noEmit": True, "strict": True, "types": []}
    settings = {"compilerOptions": options, "files": ["blocks.ts", "python.d.ts"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    run(ROOT / "node_modules/.bin/tsc", "-p", tmp_path)


def in_a_page(block):
    return render(
        "figure.html",
        game=library.game("relics"),
        figure=lambda name: {"blocks": [block]},
        name="",
        home=False,
        fields=(),
    )


@pytest.mark.parametrize("kind", sorted(kinds(Display)))
def test_a_terminal_and_a_page_draw_every_kind_that_takes_no_taps(kind):
    assert f"A {kind}" in "\n".join(lines(SPECIMENS[kind]))
    if kind != "chart":
        assert f"A {kind}" in in_a_page(SPECIMENS[kind])


def test_an_unknown_kind_is_an_error_and_not_a_gap():
    with pytest.raises(UndefinedError, match="omen"):
        in_a_page({"type": "omen"})
    with pytest.raises(Exception, match="omen"):
        list(lines({"type": "omen"}))
