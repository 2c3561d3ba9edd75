"""An edit is right or refused, and a refusal names the rule and shows the line."""

import json
import re

import pytest

GROWTH = "rules/relics/text/growth.py"
RELICS, ASCENSION = "rules/relics/numbers.py", "rules/ascension/numbers.py"
POWER_3 = r'(Goal\("power-3", "[^"]*", )\d+'


def refusal(project, *command):
    done = project.moonrise(*command, check=False)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "words"),
    [
        (GROWTH, r'id="growth-stake",', 'id="growth-test",', "'growth-test' is used twice"),
        (GROWTH, r"\[\[growth-pool", "[[groth-pool", r"refers to 'groth-pool'.*\n.*line \d+"),
        (GROWTH, r"n\.min_stake", "n.least_stake", "in 'growth-stake'"),
        (GROWTH, r'(id="growth-stake",\s+title="[^"]*)"', r"\1", "in 'growth-stake'"),
        (RELICS, POWER_3, r"\1four", "in 'power-3'"),
        ("published-ids.txt", r"\Z", "old-name\n", "published id 'old-name' is gone"),
    ],
)
def test_a_slip_is_named(project, file, pattern, replacement, words):
    project.edit(file, pattern, replacement)
    assert re.search(words, refusal(project, "check"))


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "rule", "line"),
    [
        (RELICS, POWER_3, r"\g<1>0", "power-3", 'Goal("power-3"'),
        (RELICS, r"pool_cap=\d+", "pool_cap=1", "growth-stake", "pool_cap=1,"),
        (RELICS, r"sides=\d+", "sides=80", "counting-successes", "sides=80,"),
        (RELICS, r"stress_per_die=\d+", "stress_per_die=0", "growth-pool", "stress_per_die=0,"),
        (RELICS, r"refund=\d+", "refund=0.5", "growth-failure", "refund=0.5,"),
        (RELICS, r"stunt_ranks=\(.*\)", "stunt_ranks=()", "stunt", "stunt_ranks=(),"),
        (RELICS, r" +Modifier\(.*\),\n( +\),)", r"\1", r"[a-z]+-\d", "ranks=("),
        (RELICS, r"( +Goal\(.*kinds\.(CRY|TACTIC)\),\n)+", "", "cohort-growth", "goals=("),
        (ASCENSION, r"voluntary_die=\d+", "voluntary_die=12", "voluntary-sacrifice", "_die=12,"),
        (ASCENSION, r"claimed_top_mark=\d+", "claimed_top_mark=20", "claimed-sacrifice", "k=20,"),
        (ASCENSION, r'element="white"', 'element="pink"', "protector", '"protector",'),
        (
            ASCENSION,
            r'(?s)Techne\(\s+"second-wind".*?\n {8}\),',
            "",
            "second-wind-reroll",
            "techne=",
        ),
    ],
)
def test_numbers_that_would_make_a_rule_false_are_refused(
    project, file, pattern, replacement, rule, line
):
    project.edit(file, pattern, replacement)
    complaint, *lines = refusal(project, "check").splitlines()
    assert re.search(f"Rule '{rule}' needs", complaint)
    assert any(each.startswith(f"  {file}, line ") and line in each for each in lines)


def exported(project):
    return {rule["id"]: rule for rule in json.loads(project.moonrise("export").stdout)["rules"]}


def test_a_seventh_element_is_counted(project):
    grey = '"grey": Element("Grey", "doubt", "Doubt and delay.", "hesitating"),'
    project.edit("rules/ascension/lore.py", r"\nELEMENTS = \{", rf"\g<0>\n    {grey}")
    project.moonrise("check")
    rules = exported(project)
    assert "Grey" in rules["elements"]["text"]
    prose = " ".join(rule[part] for rule in rules.values() for part in ("title", "text", "more"))
    assert not re.search(r"(?i)\bsix (elements|dice)|\bsixth\b|five of them", prose)


def test_a_goal_can_be_retired(project):
    (project.root / "old.json").write_text(project.moonrise("export").stdout, "utf-8")
    project.edit(RELICS, r' +Goal\("power-3".*\n', "")
    assert "The published id 'power-3' is gone" in refusal(project, "check")
    retiring = r'\g<0>\n        retired={"power-3": "power-4"},'
    project.edit("rules/relics/__init__.py", r"game = Game\(", retiring)
    project.moonrise("check")
    assert "retired to power-4" in project.moonrise("diff", "old.json").stdout
    old, new = (
        project.moonrise("ask", "growth-odds", f"goal={goal}", "dice=4", "agony=5").stdout
        for goal in ("power-3", "power-4")
    )
    assert old == new


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "words"),
    [
        ("docs/relics/goals.md", r"\Z", '\n{{ rule("growth-pace") }}', "more than once"),
        ("docs/relics/goals.md", r"\Z", '\n{{ ref("nothing") }}', "refers to 'nothing'"),
        ("rules/core/chat.py", r"import re", "import re, jinja2", "standard library only"),
        (RELICS, r"goals=\(\n", r"\g<0>        5,\n", "Rule 'growth-goals' needs"),
    ],
)
def test_a_mistake_fails_the_build_and_leaves_no_site(project, file, pattern, replacement, words):
    project.edit(file, pattern, replacement)
    done = project.moonrise("build", "--out", "out", check=False)
    assert done.returncode
    assert words in done.stderr
    assert not (project.root / "out").exists()
    assert "Traceback" not in done.stderr or file.endswith(".md")


def test_a_rule_that_no_page_shows_fails_the_build(project):
    project.edit(
        "docs/relics/growth.md", r'"growth-stake",|, "growth-stake"|.*"growth-stake".*', ""
    )
    assert "No page shows rule 'growth-stake'" in refusal(project, "build", "--out", "out")
