"""The calculator, the table and the what-if that a roll gives."""

from fractions import Fraction

import pytest

from rules.author import Choice, Game, Number, Option, Rating, Text, Toggle, Track, roll
from rules.core.errors import RulebookError, RuleError
from rules.core.house_rules import game_under
from rules.core.library import Library
from rules.core.moved_odds import movements, summary
from rules.core.work import finish
from tests.author import ten
from tests.author.lantern import GAME

LANTERN = Library([GAME])
TEN = Library([Game(id="ten", title="Ten", rolls=ten.ROLLS)])


def texts(table):
    return [table["columns"], *([cell["text"] for cell in row] for row in table["rows"])]


def test_with_no_choice_it_gives_every_outcomes_own_chance():
    answer = LANTERN.ask("action-odds", {"pool": 2, "stress": 9, "outcome": "success"})
    top, table, chart = answer["blocks"]
    assert (answer["chance"], top["label"]) == ("11/36", "for Success or better")
    assert texts(table) == [
        ["Result", "Exactly", "At least"],
        ["Failure", "25.0%", "100%"],
        ["Partial", "44.4%", "75.0%"],
        ["Success", "27.8%", "30.6%"],
        ["Critical", "2.8%", "2.8%"],
    ]
    assert chart["series"][0]["texts"] == ["25.0%", "44.4%", "27.8%", "2.8%"]


def test_with_a_choice_it_gives_only_this_or_better_beside_the_first_option():
    answer = LANTERN.ask("action-odds", {"pool": 2})
    assert (answer["chance"], answer["first_option_chance"]) == ("7/8", "3/4")
    _, _, table, chart = answer["blocks"]
    assert texts(table) == [
        ["Result", "Best choices", "Always “Keep it”"],
        ["Partial or better", "87.5%", "75.0%"],
        ["Success or better", "42.1%", "30.6%"],
        ["Critical", "7.4%", "2.8%"],
    ]
    assert [each["texts"][1] for each in chart["series"]] == ["87.5%", "75.0%"]
    assert "at_least" not in chart


def test_a_number_opens_on_its_average_and_takes_any_target():
    assert TEN.ask("fireball-odds", {})["blocks"][0]["value"] == "70.00"
    chances = [TEN.ask("highest-odds", {"outcome": aim})["chance"] for aim in ("-3", 6, 7)]
    assert list(map(Fraction, chances)) == [1, 1 - Fraction(5, 6) ** 6, 0]
    bars = TEN.ask("highest-odds", {})["blocks"][-1]
    assert (bars["labels"][-1], bars["series"][0]["texts"][-1]) == (6, "66.5%")


def test_an_endless_roll_says_that_it_is_not_exact_and_calls_nothing_impossible():
    answer = TEN.ask("wild-odds", {"outcome": 500})
    top, caveat, _ = answer["blocks"]
    assert (top["value"], top["label"]) == ("<0.1%", "for 500 or more (not exact)")
    assert "exact" not in top and not answer["exact"] and "1 in a million" in caveat["text"]


def test_changed_numbers_reach_the_function():
    assert LANTERN.ask("action-odds", {"stress": 9, "set.partial": 5})["chance"] == "5/9"


def test_each_cell_of_a_pages_table_opens_on_its_own_chance():
    for library in (LANTERN, TEN):
        (game,) = library.games.values()
        for figure in game.figures.values():
            cells = [cell for row in figure()[0]["rows"] for cell in row if "question" in cell]
            assert cells
            for cell in cells:
                answer = library.ask(cell["question"]["calculator"], cell["question"]["inputs"])
                assert answer["blocks"][0]["value"] == cell["text"]
    assert texts(GAME.figures["action-odds"]()[0])[:2] == [
        ["Dice", "Partial or better", "Success or better", "Critical"],
        ["1", "75.0%", "30.6%", "2.8%"],
    ]


def test_toggles_and_choices_are_inputs_too():
    sizes = (Option("6", "d6"), Option("8", "d8"))

    @roll("Hit", Toggle("edge", "Edge"), Choice("die", "Die", options=sizes))
    def hit(n, dice, edge, die):
        return dice.pool(1 + edge, int(die)).highest()

    library = Library([Game(id="hit", title="Hit", rolls=(hit,))])
    assert library.ask("hit-odds", {"edge": "yes", "die": "d8", "outcome": 8})["chance"] == "15/64"
    with pytest.raises(RuleError, match="must be one of"):
        library.ask("hit-odds", {"die": "d7"})


def test_a_game_needs_only_an_id_and_a_title():
    game = Game(id="book", title="Book")
    assert (game.tools, game.calculators, game.sheet, game.numbers) == ((), (), None, None)


def _one(n, dice):
    return 1


def _with_wits(n, dice, wits):
    return wits


WITS = Rating("wits", "Wits", high=3)


@pytest.mark.parametrize(
    ("declare", "words"),
    [
        (lambda: roll(_one), "needs a title"),
        (lambda: roll("A", WITS)(_one), r"def _one\(n, dice, wits\)"),
        (lambda: roll("A", outcomes=("Hit"))(_one), "two or more different names"),
        (lambda: roll("A", outcomes=("Hit", "Hit"))(_one), "two or more different names"),
        (lambda: roll("A", Number("outcome", "O", high=1))(_one), "rename that input"),
        (lambda: roll("A", Number("wits", "W", "7", high=1))(_with_wits), "default of W"),
        (lambda: roll("A", Text("look", "Look"))(_one), "not a Text"),
        (lambda: Track("luck", "Luck", high=3, start=4), "must start from 0 to 3"),
        (lambda: Game(id="a", title="A", rolls=(_one,)), "have @roll"),
        (lambda: Game(id="a", title="A", sheet=(WITS, WITS)), "called 'wits'"),
        (
            lambda: Game(
                id="a", title="A", rolls=[roll("A", WITS)(_with_wits)], sheet=[Text("b", "B")]
            ),
            "add that to `sheet`",
        ),
    ],
)
def test_a_mistaken_declaration_says_what_to_do(declare, words):
    with pytest.raises(RulebookError, match=words):
        declare()


def test_a_what_if_compares_every_outcome_and_an_average():
    moved = finish(movements(GAME, game_under(GAME, {"partial": "5"})))
    assert [(each.words, *(cell["text"] for cell in each.cells)) for each in moved] == [
        ("Partial or better on Action", "87.5%", "70.4%"),
        ("Success or better on Action", "42.1%", "42.1%"),
        ("Critical on Action", "7.4%", "7.4%"),
    ]

    @roll("Harm")
    def harm(n, dice):
        return dice.roll(6) + n.push_cost

    game = Game(id="harm", title="Harm", numbers=GAME.numbers, rolls=(harm,))
    moved = finish(movements(game, game_under(game, {"push_cost": "4"})))
    assert summary(moved) == "The largest change: The average on Harm goes from 5.50 to 7.50."


def test_a_long_range_has_round_rows_and_the_title_gives_the_other_inputs():
    @roll(
        "Skill",
        Number("skill", "Skill", 50, low=1, high=99),
        Number("bonus", "Bonus", 1, high=2),
        outcomes=("No", "Yes"),
    )
    def percentile(n, dice, skill, bonus):
        return "Yes" if dice.roll(100) <= skill + bonus else "No"

    (table,) = Game(id="skill", title="Skill", rolls=(percentile,)).figures["percentile-odds"]()
    assert table["title"] == "Skill odds (Bonus 1)"
    assert texts(table)[1:] == [[str(skill), f"{skill + 1}.0%"] for skill in range(10, 91, 10)]


def test_a_game_whose_id_has_an_underscore_can_be_found_with_its_tools():
    library = Library([Game(id="star_paths", title="Star Paths", rolls=ten.ROLLS[:1])])
    assert library.game("star_paths") is library.game("Star Paths")
    assert library.tool("star_paths-roll") is library.games["star_paths"].tools[0]
