"""A build that passes works. One that fails names the author's file and line, and what to do."""

import re

import pytest

from tests.support.authors import AuthorsProject
from tests.support.marks import in_release

CALCULATOR = """\
from fractions import Fraction

from rules.core.blocks import chance_headline
from rules.core.calculator import Answer, Calculator
from rules.core.game import Game

def answer(values):
    {}
    return Answer([chance_headline(Fraction(1, 2), "for heads")], Fraction(1, 2))

ODDS = Calculator(id="toss", title="Toss", summary="Heads.", fields=(), example={{}}, answer=answer)
GAME = Game(id="coins", title="Coins", calculators=(ODDS,))
"""
SHEET = """\
from rules.core.game import Game
from rules.core.inputs import Option
from rules.core.play import Sheet, Tool

def create(turn, kind):
    return {character}

def tool(page, plays):
    words = {{"title": page, "summary": page}}
    return Tool(id=page, page=page, actions=(), view=lambda _: [], plays=plays, **words)

SHEET = Sheet(
    tool="sheet", numbers=None, kinds=(Option("pc", "PC"),), character=object, roll=object,
    create=create, inputs=lambda turn, calculator: {{}},
)
GAME = Game(id="coins", title="Coins", sheet=SHEET, tools=(tool("sheet", "character"), {card}))
"""
CARD_PAGE = 'tool("card", "card")'


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("1 / 0", "division by zero"),
        in_release("return Answr()", "'Answr' is not defined"),
        ("def broken(:", "SyntaxError"),
        ("import no_such_library", "standard library only"),
        in_release("import jinja2", "standard library only"),
        in_release("import sqlite3", "The browser’s Python has no sqlite3"),
        ("__import__('colorsys')", "named in an `import` statement"),
        in_release("open('mkdocs.yml')", "put the data in a Python module"),
    ],
)
def test_a_calculator_that_would_fail_is_refused_at_its_line(tmp_path, line, advice):
    refusal = AuthorsProject.of(tmp_path, CALCULATOR.format(line)).refusal("build")
    assert advice in refusal
    assert re.search(rf"game\.py, line 8\b.*: {re.escape(line)}", refusal)
    assert not (tmp_path / "site").exists()


@pytest.mark.release
def test_dates_and_the_authors_other_modules_work_in_the_browser(tmp_path):
    project = AuthorsProject.of(tmp_path, CALCULATOR.format("from lore.moons import FULL"))
    dated = "from datetime import datetime\nFULL = datetime.strptime('2020-01-10', '%Y-%m-%d')\n"
    project.write("lore/moons.py", dated)
    project.moonrise("build")
    assert (tmp_path / "site/toss/index.html").is_file()


@pytest.mark.parametrize(
    ("character", "card", "advice", "line"),
    [
        ('{"kind": kind}', CARD_PAGE, 'Add "cards": [] to what its `create` returns', 5),
        ('{"cards": []}', CARD_PAGE, 'Add "kind": kind to what its `create` returns', 5),
        ('{"cards": [], "kind": kind}', "", "Add `card_tool(…)`", 16),
    ],
)
def test_a_sheet_that_cannot_be_stored_or_sent_is_refused(tmp_path, character, card, advice, line):
    project = AuthorsProject.of(tmp_path, SHEET.format(character=character, card=card))
    refusal = project.refusal("check")
    assert advice in refusal
    assert f"game.py, line {line}:" in refusal


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("game.py", "TITLE = 'Coins'", "game.py must set GAME"),
        ("game.py", "from rules.author import Game\nGame(id='My Game', title='')", "py, line 2"),
        ("mkdocs.yml", "site_name: A\nplugins: [moonrise\n", r"mkdocs\.yml.*line 2"),
        ("mkdocs.yml", "site_name: A\nplugins: [moonrise: {logo: a.png}]", "logo a.png, so put"),
        ("mkdocs.yml", "site_name: A\nplugins: [moonrise: {games: deck}]", "has no deck.py"),
        ("docs/index.md", "# Coins\n\n{{ figure('nothing') }}\n", r"index\.md, line 3"),
    ],
)
def test_a_slip_in_any_file_is_named(tmp_path, file, text, told):
    project = AuthorsProject.of(tmp_path, CALCULATOR.format("pass"))
    project.write(file, text)
    assert re.search(told, project.refusal("build", "--strict"))


def test_a_chapter_that_hides_the_card_page_is_refused(tmp_path):
    game = SHEET.format(character='{"cards": [], "kind": kind}', card=CARD_PAGE)
    pages = {"card": "# The card\n\nDraw one.\n"}
    refusal = AuthorsProject.of(tmp_path, game, **pages).refusal("build")
    assert re.search(r'docs/card.md .* add {{ tool\("card"\) }}.* no card', refusal)
