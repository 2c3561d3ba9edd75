import pytest

from rules.ascension import GAME as LIVE
from rules.ascension import build_game
from rules.ascension.techne import Techne
from rules.ascension.text.player_questions import ASKED
from rules.core.errors import RulebookError
from rules.core.library import Library
from tests.ascension.pinned import ALTERED, GAME, LIBRARIES, PINNED

LIBRARY_CASES = {
    "live": Library([LIVE]),
    "pinned": LIBRARIES[PINNED],
    "altered": LIBRARIES[ALTERED],
}


@pytest.mark.parametrize("library", LIBRARY_CASES.values(), ids=LIBRARY_CASES)
def test_every_reference_figure_and_question_works(library):
    game = library.game("ascension")
    for rule in game.rules:
        assert set(rule.links) <= set(library.rules), rule.id
        for question in rule.questions:
            assert library.ask(*question)["chance"]
    for calculator in game.calculators:
        assert library.ask(calculator.id, calculator.example)["chance"]
    for name, figure in game.figures.items():
        assert name not in library.rules
        assert library.linked({"blocks": figure()})["blocks"]
    for entries in game.essentials.values():
        assert set(entries) <= {*library.rules, *game.figures}


@pytest.mark.parametrize(
    ("mistake", "rule"),
    [
        ({"ranks": (4, 8, 6)}, "die-ranks"),
        ({"ally_boost_cost": 0}, "boosting"),
        ({"voluntary_die": 9}, "voluntary-sacrifice"),
    ],
)
def test_a_mistake_in_the_numbers_names_its_rule(mistake, rule):
    with pytest.raises(RulebookError, match=rule):
        build_game(PINNED._replace(**mistake))


def test_every_kind_is_complete():
    kinds = [rule.kind for rule in GAME.rules]
    assert [kinds.count(kind) for kind in ("element", "techne", "constellation")] == [6, 4, 13]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("die-ranks", "starts at d2. The ranks are d2, d3, d5 and d7"),
        ("academic", "Blue DC is 5 lower"),
        ("boosting", "Spend 2 Arete for +1 on your own die, as often as you like. Spend 3 for"),
        ("redacted", "A [redacted] die throws 3 dice"),
        ("voluntary-sacrifice", "give up a d7. It becomes a d3, [redacted] unto d5"),
        ("tier-arete", "gives 4 Arete"),
    ],
)
def test_the_text_follows_the_numbers(rule, words):
    library = LIBRARIES[ALTERED]
    assert words in library.plain(library.rules[rule].text)


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        ("example-ascension", "6! + 6! = 12"),
        ("example-ascension", "the die is now a d8"),
        ("example-declining", "for 24. You could take the d20, but keep throwing the d12"),
        ("example-tiers", "at DC 4/8, and total 6"),
        ("example-half", "A d8 takes 4"),
        ("example-boost", "5 + 1 Arete! + 3 = 9"),
        ("odds-declining", "Against DC 14, a d4 passes 1.2% of the time if you decline"),
        ("odds-declining", "1.0% if you Ascend"),
    ],
)
def test_worked_examples(figure, words):
    assert words in str(GAME.figures[figure]())


def test_the_worked_example_of_a_redacted_die():
    table = GAME.figures["example-redacted"]()[0]
    assert "a d10 is sacrificed" in table["title"]
    assert table["title"].endswith("d6 [redacted] unto d8")
    assert [[cell["text"] for cell in row] for row in table["rows"]] == [
        ["d6", "the best of 2d6"],
        ["d8", "the best of 2d8"],
        ["d10", "one ordinary die"],
    ]


@pytest.mark.parametrize("figure", ["odds-plain", "odds-redacted", "odds-starlight", "odds-brief"])
def test_each_cell_opens_the_calculator_on_its_own_figure(figure):
    for row in GAME.figures[figure]()[0]["rows"]:
        for cell in row[1:]:
            answer = LIBRARIES[PINNED].ask("check-odds", cell["question"]["inputs"])
            assert answer["blocks"][0]["value"] == cell["text"]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("check", "or more passes (our ruling)"),
        ("payout", "the Dragon sets it (our ruling)"),
        ("claimed-sacrifice", "how far the die falls (our ruling)"),
        ("explosion", "or boosted it there with Arete."),
    ],
)
def test_the_authors_words_are_told_from_ours(rule, words):
    library = LIBRARIES[PINNED]
    assert words in library.plain(f"{library.rules[rule].text} {library.rules[rule].more}")


def test_a_techne_with_a_reason_is_ours_and_joins_the_essentials():
    ours = Techne("lucky", "Lucky", "use", "find a coin", why="Our table made it.")
    game = build_game(PINNED._replace(techne=(*PINNED.techne, ours)))
    assert Library([game]).plain("[[lucky]]") == "Lucky (our ruling)"
    assert game.essentials["Techne"][-1] == "lucky"


def test_players_questions_belong_to_rules_and_pages():
    assert {*ASKED, *GAME.faq} <= {rule.id for rule in GAME.rules}
    assert set(GAME.page_asks) == {each.id for each in GAME.calculators}


@pytest.mark.parametrize("numbers", [PINNED, ALTERED], ids=["pinned", "altered"])
def test_the_lesson_fails_boosts_explodes_and_ascends(numbers):
    small, bigger = numbers.ranks[:2]
    lesson = LIBRARIES[numbers].game("ascension").lesson
    jump, climb, boost, ascent = (step.moves[0].blocks for step in lesson[1:])
    assert [each[0]["tone"] for each in (jump, climb, ascent)] == ["fail", "fail", "pass"]
    assert int(jump[-1]["facts"][0][1]) >= numbers.own_boost_cost
    assert int(ascent[-1]["facts"][0][1]) == int(jump[-1]["facts"][0][1]) - numbers.own_boost_cost
    assert [die["face"] for die in boost[1]["dice"]] == [small - 1, small]
    assert [die["sides"] for die in ascent[1]["dice"]] == [small, small, bigger]


def test_the_diagrams_follow_the_numbers():
    diagrams = LIBRARIES[ALTERED].game("ascension").diagrams
    assert diagrams["exploding"]() == (3, 1, 5)
    assert str(diagrams["sacrifices"]().falls[0].after) == "d3 [redacted] unto d5"
