"""The published rolls, read by the page's own script, against the rollers themselves."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

import rules
from macros.finish.everyday_rolls import write_everyday_rolls
from macros.project import BuildError
from rules import library
from rules.core.play import acting
from rules.core.play.autoplay import roll_form_of
from rules.core.play.controls import result_in
from tests.support.early_rolls import SCRIPT, node, thrown_early

_THROW = f"""import {{ randomFace }} from "{SCRIPT}";
const [sides, count] = process.argv.slice(1).map(Number);
console.log(JSON.stringify(Array.from({{ length: count }}, () => randomFace(sides))));"""


def actions_for(tool):
    """Makes an action as a tap sends it, with the whole form's values."""
    form = roll_form_of(library.tool(tool))
    opening = {f["name"]: form["values"].get(f["name"], f["default"] or "") for f in form["fields"]}

    def action(die=None, **values):
        typed = {name: str(value) for name, value in values.items()}
        return {"type": "roll", "values": opening | typed} | ({"die": die} if die else {})

    return action


@pytest.fixture
def look_up(site, tmp_path):
    def found(tool, cases):
        (file,) = site.glob(f"assets/moonrise/{tool}-*.json")
        return thrown_early(file, cases, tmp_path)

    return found


def played(tool, action, shown):
    """The headline and the dice that Python shows, or None if it refuses or questions the roll."""
    try:
        step = acting.act(library, tool, None, action, shown=shown)
    except rules.RuleError:
        return None
    card = result_in(step["view"]["blocks"])
    assert "real dice" not in card["chat"]
    return card["blocks"][:2]


def sixes(faces):
    return [{"sides": library.game("relics").numbers.sides, "face": face} for face in faces]


def test_every_published_check_is_the_rollers_own(look_up, some_of):
    action, cases = actions_for("ascension-roll"), []
    for sides, dc in product(library.game("ascension").numbers.ranks, ["", *range(1, 31)]):
        falls = [[face] for face in range(1, sides)] + [[sides, f] for f in range(1, sides + 1)]
        cases += [(action(f"d{sides}", dc=dc), faces) for faces in falls]
    cases = some_of(cases)
    for (sent, faces), early in zip(cases, look_up("ascension-roll", cases), strict=True):
        assert [die["face"] for die in early["shown"]] == faces
        headline, dice = played("ascension-roll", sent, early["shown"])
        leaves_a_choice = faces == [int(sent["die"][1:])] * 2
        assert early["dice"] == dice
        assert early.get("headline") == (None if leaves_a_choice else headline)


def test_every_published_growth_test_is_the_rollers_own(look_up, some_of):
    n, chance, action = library.game("relics").numbers, random.Random(1), actions_for("relics-roll")
    # Any stake can pass it, so every fall is thrown.
    easiest = min(
        (goal for goal in n.personal_goals if not goal.kind.removes_agony),
        key=lambda goal: goal.successes,
    )
    falls = [
        (agony, chance.sample(faces, stake))
        for agony, stake in product(range(6), n.stakes)
        for faces in combinations_with_replacement(range(1, n.sides + 1), stake)
    ]
    cases = [(action(goal=easiest.id, dice=len(f), agony=agony), f) for agony, f in falls]
    by_total = {}
    for fall, early in zip(falls, look_up("relics-roll", cases), strict=True):
        by_total.setdefault(early["headline"]["label"], []).append(fall)
    for goal, ethos, alike in product(n.personal_goals, ("same", "different"), by_total.values()):
        # The most dice and Agony are refused least, so this reaches each published headline.
        for agony, faces in (max(alike, key=lambda f: (len(f[1]), f[0])), chance.choice(alike)):
            cases.append((action(goal=goal.id, ethos=ethos, dice=len(faces), agony=agony), faces))
    cases = some_of(cases)
    for (sent, faces), early in zip(cases, look_up("relics-roll", cases), strict=True):
        as_thrown = played("relics-roll", sent, sixes(faces))
        if early is None:
            assert as_thrown is None
            continue
        assert early["shown"] == sixes(sorted(faces))
        assert early["headline"] == as_thrown[0]
        assert [early["headline"], early["dice"]] == played("relics-roll", sent, early["shown"])


def test_dice_are_thrown_just_where_the_roller_would_throw_them(look_up):
    n, action = library.game("relics").numbers, actions_for("relics-roll")
    axes = {
        "goal": [goal.id for goal in n.personal_goals],
        "ethos": ("same", "different"),
        "dice": n.stakes,
        "agony": range(6),
        "agony_as": ("rank", "points"),
        "stacking": ("off", "on"),
    }
    questions = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    cases = [(action(**each), [1] * each["dice"]) for each in questions]
    refused = 0
    for (sent, faces), early in zip(cases, look_up("relics-roll", cases), strict=True):
        with pytest.raises(rules.RuleError) as stopped:
            acting.act(library, "relics-roll", None, sent, faces="")
        if stopped.value.code != "faces-needed":
            refused += 1
            assert early is None
            continue
        assert early["shown"] == sixes(faces) and stopped.value.count == len(faces)
        is_usual = (sent["values"]["agony_as"], sent["values"]["stacking"]) == ("rank", "off")
        assert ("headline" in early) == is_usual
        assert is_usual or early["dice"]["dice"] == early["shown"]
    assert refused


def test_nothing_is_thrown_for_a_roll_that_is_not_in_the_file(look_up):
    check, test = actions_for("ascension-roll"), actions_for("relics-roll")
    typed = ("0", "31", "4/8", "x", "-1", "constructor", "__proto__")
    others = {"purpose": "Climb" * 200, "starlight": "on", "unto": "d20", "planned": "on"}
    checks = [check("d6", dc=dc) for dc in typed] + [check("d7"), check("d6") | {"type": "boost"}]
    checks += [check("d6", **{name: value}) for name, value in others.items()]
    tests = [test(agony=6), test(dice=9), test(extra_dice=1), test(goal="rallying-cry")]
    for tool, actions in (("ascension-roll", checks), ("relics-roll", tests)):
        assert look_up(tool, [(each, [1] * 9) for each in actions]) == [None] * len(actions)
    spaced, named = look_up(
        "ascension-roll",
        [(check("d6", dc=" 4 ", purpose="Climb"), [5]), (check("d6", element="red"), [6, 1])],
    )
    assert spaced["headline"]["value"] == "5: pass"
    assert (named["shown"], named.get("headline")) == (sixes([6]), None)


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_early_faces_pass_a_chi_squared_test(sides):
    """Of pairs, so that it also finds a face that leans on the one before."""
    faces = node(_THROW, sides, 120_000)
    pairs = Counter(zip(faces[::2], faces[1::2], strict=True))
    assert set(pairs) == set(product(range(1, sides + 1), repeat=2))
    expected, freedom = 60_000 / sides**2, sides**2 - 1
    statistic = sum((count - expected) ** 2 / expected for count in pairs.values())
    # Wilson and Hilferty's bound at six deviations: fair dice exceed it once in a billion runs.
    spread = 2 / (9 * freedom)
    assert statistic < freedom * (1 - spread + 6 * spread**0.5) ** 3


def test_a_random_value_that_would_favour_low_faces_is_drawn_again():
    script = f"""import {{ randomFace }} from "{SCRIPT}";
    const values = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
    crypto.getRandomValues = () => [values.shift()];
    console.log(JSON.stringify([randomFace(6), values]));"""
    assert node(script) == [6, []]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"ignored": ("colour",)}, "no input 'colour'"),
        ({"dice_by": ("ethos", "mood")}, "'mood' is not among"),
        ({"dice_by": ()}, "`dice_by` does not decide the dice"),
        ({"headline_by": ("ethos",)}, "do not decide the result"),
        ({"inputs": {"goal": ["x"], "ethos": ["same"], "agony": [0]}}, "None of them throws"),
    ],
)
def test_a_mistaken_declaration_is_named(monkeypatch, tmp_path, mistake, words):
    roller = library.tool("relics-roll")
    monkeypatch.setattr(roller, "everyday", [replace(roller.everyday[0], **mistake)])
    with pytest.raises(BuildError, match=f"everyday rolls of 'relics-roll'.*{words}"):
        write_everyday_rolls(tmp_path)
