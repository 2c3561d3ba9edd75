"""The `moonrise` command."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

import rules
from macros.cli import main, roll
from macros.cli.terminal import lines
from macros.project import files_in
from rules import library
from rules.core.errors import RulebookError
from rules.core.library import Library
from tests.ascension import pinned as ascension
from tests.relics import pinned as relics
from tests.support.host import Host
from tests.support.project import ROOT


@pytest.fixture
def moonrise(capsys):
    def run(*words):
        status = main(words)
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_ask_lists_every_calculator_and_input(moonrise):
    _, listing = moonrise("ask")
    for calculator in library.calculators.values():
        assert all(f"  {field.name} (" in listing for field in calculator.fields)
        status, answer = moonrise(
            "ask", calculator.id, *(f"{k}={v}" for k, v in calculator.example.items())
        )
        headline = rules.ask(calculator.id, calculator.example)["blocks"][0]["value"]
        assert (status, answer.startswith(headline)) == (0, True)


def test_ask_takes_input_as_a_shell_splits_it(moonrise):
    _, printed = moonrise("ask", "check-odds", "--json", "die", "=", "D8", "dc=4", "/", "8")
    assert json.loads(printed) == rules.ask("check-odds", {"die": "d8", "dc": "4/8"})
    assert "Mean total" in moonrise("ask", "check-odds", "die=8", "dc=6", "--detail", "expect")[1]


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("ask check-odds die=d7 dc=4", "Die must be one of d4"),
        ("ask check-odds die=d8 dc=4 dc=5", "given twice"),
        ("ask check-odds d8", "name=value"),
        ("ask check-odds", "dc (required)"),
        ("ask chek-odds", "no calculator “chek-odds”"),
        ("ask check-odds die=8 dc=4 --detail x", "no detail “x”"),
        ("roll chess", "no game “chess”"),
        ("roll ascension dc=4", "Die is needed"),
        ("roll ascension die=d8 dcc=4", "no input “dcc”"),
        ("roll ascension die=d8 --faces 8", "add 1 more face of a d8 to --faces"),
        ("roll ascension die=d8 --faces 3,3", "takes 1 face, not 2"),
        ("roll ascension die=d8 --faces 9", "run from 1 to 8"),
        ("rule zzzz", "No rule matches"),
        ("diff nowhere.json", "cannot be read"),
        ("diff package.json", "is not a rules.json"),
        ("build --out unused --site-url example.org", "--site-url must be like"),
        ("build --out unused --site-url http://[", "--site-url must be like"),
        ("build --out unused --site-url https://example.org:x/", "--site-url must be like"),
        ("finish unused --site-url https://example.org/?page", "--site-url must be like"),
        ("diff", "Give an earlier rules.json, or a what-if"),
        ("diff --set max_stake=6", "game.number=value"),
        ("diff --set chess.sides=6", "no “chess” in the games"),
        ("diff --set relics.max_steak=6", "no “max_steak” in relics; try goals"),
        ("diff --set relics.max_stake=six", "relics.max_stake must be a whole number"),
        ("diff --set relics.goals.power-3=5", "not one number: add one of id, name, successes"),
        ("diff --set relics.stress_per_die=0", "refused. Rule 'growth-pool' needs"),
        ("diff --set ascension.ranks=8,4", "refused. Rule 'die-ranks' needs"),
    ],
)
def test_bad_input_gets_a_sentence(moonrise, words, sentence):
    status, printed = moonrise(*words.split())
    assert status
    assert sentence in printed


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Power-3", "power-3"),
        ("take half", "taking-half"),
        ("[redacted]", "redacted"),
        ("duelist's", "duelists-mask"),
        ("agnoy", "agony"),
    ],
)
def test_rule_looks_a_rule_up(moonrise, text, found):
    assert moonrise("rule", text)[1].startswith(f"{library.rules[found].title} [{found}]")


@pytest.mark.parametrize(
    ("words", "line", "choice"),
    [
        ("ascension die=d8 dc=10 --faces 8,3", "8! + 3 = 11 vs DC 10, pass", ""),
        ("ascension --faces 8, 3 die = D8 dc=12", "11 vs DC 12, fail", ""),
        ("ascension die=d8 dc=4/8 --faces 6", "pass at 4", "Pass at DC 4"),
        ("ascension die=d8 dc=25 --faces 8 8 9", "Ascends to d10", "Ascend"),
        ("ascension die=d4 dc=14 --faces 4,4,4,2", "14 vs DC 14, pass, declines", "Decline"),
        ("ascension die=d20 dc=30 --faces 20,20,7", "47 vs DC 30, pass, declines", "Throw the d20"),
        ("relics goal=swap-motto dice=3 agony=1 --faces 4,6,2", "4, 6+1, 2 = 2 successes", ""),
        ("relics goal=power-5 dice=2 agony=0 --faces 6,6", "2 successes vs 6, fail", ""),
    ],
)
def test_roll_plays_to_the_end_and_says_what_it_chose(moonrise, monkeypatch, words, line, choice):
    monkeypatch.setattr(roll, "library", Library([relics.GAME, ascension.GAME]))
    status, printed = moonrise("roll", *words.split())
    chat, *chosen = printed.splitlines()
    assert (status, line in chat) == (0, True)
    assert [f"likeliest to pass: {choice}" in each for each in chosen] == [True] * bool(choice)
    assert json.loads(moonrise("roll", *words.split(), "--json")[1])["chat"] == chat


def test_rule_answers_a_players_question_with_its_table_and_marks_what_is_ours(moonrise):
    rule = library.rules["counting-successes"]
    printed = moonrise("rule", rule.asks[0])[1]
    [table] = (b for b in library.game_of(rule).figures[rule.figure]() if b["type"] == "table")
    assert printed.startswith(rule.title)
    assert "\n".join(lines(table)) in printed
    assert "pace-assumptions (our ruling)" in " ".join(
        moonrise("ask", "growth-pace", "goal=swap-motto", "income=3", "sessions=3")[1].split()
    )


def test_ask_and_roll_take_read_changed_numbers(project):
    six = ["goal=power-3", "dice=6", "agony=0", "set.max_stake=6"]
    assert "This is not the published game." in project.moonrise("ask", "growth-odds", *six).stdout
    line = project.moonrise("roll", "relics", *six, "--faces", "5,5,5,5,5,5").stdout
    assert "6 successes" in line
    assert "house rules" in line.lower()


def test_diff_shows_what_an_edit_does_to_the_odds(project):
    project.require("power-3", 2)
    (project.root / "old.json").write_text(project.moonrise("export").stdout, "utf-16")
    assert project.moonrise("diff", "old.json").stdout == "No rule differs.\n"

    inputs = library.rules["power-3"].questions[0].inputs
    question = ["growth-odds", *(f"{name}={value}" for name, value in inputs.items())]
    before = project.moonrise("ask", *question).stdout.split()[0]
    what_if = project.moonrise("diff", "--set", "relics.goals.power-3.successes=3").stdout
    project.require("power-3", 3)
    after = project.moonrise("ask", *question).stdout.split()[0]
    summary, numbers, *_ = what_if.split("\n\n")
    assert summary.startswith("Successes for Power Rank 2 → 3: now 3 (was 2), and 2 more changes.")
    assert "\nThe largest change: " in summary
    assert numbers == "Numbers:\n  relics.goals.power-3.successes: 2 -> 3"
    assert project.moonrise("diff", "old.json").stdout.startswith(f"{summary}\n\n{numbers}\n\n")
    assert f"{' '.join(question)}: {before} -> {after}, down" in what_if

    project.edit("rules/relics/numbers.py", '"faction-5"', '"faction-top"')
    report = project.moonrise("diff", "old.json").stdout
    assert "Changed power-3" in report
    assert "Added faction-top" in report
    assert "Removed faction-5" in report
    assert "Changed power-4" not in report


def test_a_what_if_may_need_several_numbers_and_changes_nothing(moonrise):
    live = moonrise("export")
    status, report = moonrise(
        "diff",
        *("--set", "relics.sides=12", "--set", "Relics.highest-result = 30"),
        *("--set", "ascension.techne.protector.amount=77"),
    )
    assert status == 0
    assert all(words in report for words in ("-> 12\n", "-> 30\n", "d12", "DC is 77 lower"))
    assert moonrise("export") == live


def test_a_block_of_an_unknown_kind_is_an_error():
    with pytest.raises(RulebookError, match="hologram"):
        list(lines({"type": "hologram"}))


def started(*words, **env):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-m", "macros", *map(str, words)]
    return subprocess.Popen(command, cwd=ROOT, env={**os.environ, **env}, **pipes)


def test_piped_output_keeps_its_minus_signs_under_a_windows_code_page():
    inputs = (f"{k}={v}" for k, v in library.calculator("growth-odds").example.items())
    asking = started("ask", "growth-odds", *inputs, "agony_as=points", PYTHONIOENCODING="cp1252")
    assert "−1" in asking.communicate()[0].decode()


@pytest.mark.parametrize("words", ["export", "rule agony", "--help"])
def test_a_closed_pipe_is_no_error(words):
    with started(*words.split()) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.usefixtures("heeding_ctrl_c")
def test_ctrl_c_stops_a_build_quietly_and_leaves_the_earlier_site(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "out")
    with started("build", "--out", out) as process:
        next(line for line in process.stderr if b"Building documentation" in line)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
        assert process.wait() == 130
    assert files_in(out) == files_in(site)


def test_out_must_be_empty_or_an_earlier_build(moonrise, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert "not an earlier build" in moonrise("build", "--out", str(tmp_path))[1]


def test_a_busy_port_gets_a_sentence(moonrise):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert moonrise("serve", "--port", port)[1].startswith(f"Port {port} is busy")


def test_a_missing_node_gets_a_sentence(project, tmp_path):
    # A build whose every step is in the cache needs no Node.
    empty = str(tmp_path / "cache")
    done = project.moonrise("build", "--out", "out", check=False, PATH="", MOONRISE_CACHE=empty)
    assert "needs Node.js 20 or later" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_a_bad_download_gets_a_sentence_and_leaves_no_broken_cache(project, tmp_path):
    cache = tmp_path / "cache"
    with Host({"/": tmp_path / "nothing"}) as registry:
        registry.replies[".tgz"] = (200, b"not the package")
        npm = {"npm_config_registry": registry.url, "npm_config_cache": str(tmp_path / "npm")}
        npm |= {name.upper(): value for name, value in npm.items()}
        done = project.moonrise(
            "build", "--out", "out", check=False, MOONRISE_CACHE=str(cache), **npm
        )
    assert registry.requests
    assert done.stderr.splitlines()[-1].startswith("The download of Pyodide")
    assert "Traceback" not in done.stderr
    assert list(cache.iterdir()) == []
