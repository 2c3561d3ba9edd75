"""Dice in the text, and tables that roll."""

import json

import pytest

from macros.book.dice import dice_in


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Roll 2d6+1.", {"2d6+1": (2, 6, 1, 1)}),
        (
            "(d8), 1D4 − 1 or 3d6-2",
            {"d8": (1, 8, 0, 1), "1D4 − 1": (1, 4, -1, 1), "3d6-2": (3, 6, -2, 1)},
        ),
        ("d66 or d%", {"d66": (2, 6, 0, 10), "d%": (1, 100, 0, 1)}),
        ("2d6+1d4", {"2d6": (2, 6, 0, 1), "1d4": (1, 4, 0, 1)}),
        ("d6/d8", {"d6": (1, 6, 0, 1), "d8": (1, 8, 0, 1)}),
        ("2d6+STR", {"2d6": (2, 6, 0, 1)}),
        ("3d6x10 coins", {"3d6": (3, 6, 0, 1)}),
        ("Roll 1d6 - 1: rain", {}),
        ("1d8 + 1/2 level", {"1d8": (1, 8, 0, 1)}),
        ("2d6+12gp", {"2d6+12": (2, 6, 12, 1)}),
        ("2d6+1+2", {}),
        ("4d6kh3, 3d6!, +1d, add6, d6s, room D7, 100d6, d1, site.example/d20", {}),
    ],
)
def test_only_what_can_be_rolled_as_written_is_rolled(text, dice):
    assert {found[0]: tuple(each) for found, each in dice_in(text)} == dice


def test_dice_in_headings_links_and_code_blocks_stay_text(read):
    book = read("# Sea d6\n\n[d8](https://a.example) `1d4` `x = d10` d12\n\n```\nd20\n```")
    assert book.words("moonrise-dice") == ["1d4", "d12"]


def table(*numbers, heading="Roll"):
    return f"| {heading} | Catch |\n|-|-|\n" + "".join(f"| {n} | fish {n} |\n" for n in numbers)


SIX = range(1, 7)
BELL = ("2", "3-5", "6–8", "9 to 11", "12")


def chances(book):
    found = book.find("[data-chance]")
    return {tuple(json.loads(c.attrs["data-totals"])): c.attrs["data-chance"] for c in found}


@pytest.mark.parametrize(
    ("text", "some_chances"),
    [
        (table(*SIX, heading="d6"), {(1, 1): "16.7%"}),
        ("## Catch (2d6)\n\n" + table(*BELL), {(2, 2): "2.8%", (6, 8): "44.4%"}),
        ("## Nets (d6)\n### Catch\n\n" + table(*SIX, heading=""), {(6, 6): "16.7%"}),
        ("Cast off. Then roll 1d4+1:\n" + table("2, 3", "4 or 5"), {(4, 5): "50.0%"}),
        (table("11-23", "24-65", "66", heading="d66"), {(11, 23): "25.0%", (66, 66): "2.8%"}),
        (table("01-09", "10–95", "96-00", heading="d100"), {(96, 100): "5.0%"}),
        ("| 2d6 | 2-6 | 7-12 |\n|-|-|-|\n| Sea | calm | rough |", {(7, 12): "58.3%"}),
        ("Roll d4.\n\n| 1 | 2-4 |\n|-|-|\n| calm | rough |", {(2, 4): "75.0%"}),
        ("| d3 | A | | |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | | |", {(3, 3): "33.3%"}),
        ("Roll d2.\n\n| 1 | a |\n|-|-|\n| 2 | b |", {(1, 1): "50.0%"}),
    ],
)
def test_a_table_rolls_the_die_that_the_book_names(read, text, some_chances):
    book = read(f"# Sea\n\n{text}")
    assert some_chances.items() <= chances(book).items()
    assert (len(book.find("moonrise-table-roll")), book.notes) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        table(*SIX),
        table(*SIX, heading="d8"),
        table(1, 2, 3, 4, 6, heading="d6"),
        table("1-2", "3-4", "5", "5-6", heading="d6"),
        table(*range(1, 13), heading="2d6"),
        table(*range(2, 13), heading="d12"),
        "Roll d6 for damage. Look it up here.\n\n" + table(*SIX),
        "Roll a pool of d6 and take the highest.\n\n" + table("1-3", "4-5", "6"),
        "Roll 1d6 + your Heat.\n\n" + table(*SIX),
        "## Hit die d6\n### Ranks\n\n" + table(*SIX, heading="Level"),
        "| Level | Damage (d6) |\n|-|-|\n" + "".join(f"| {n} | x |\n" for n in SIX),
    ],
)
def test_any_other_numbered_table_has_no_button_and_the_build_says_why(read, text):
    book = read(f"# Sea\n\n{text}")
    assert (book.find("moonrise-table-roll"), chances(book)) == ([], {})
    assert ["name its die" in note.words and not note.broken for note in book.book.notes] == [True]


def test_of_two_entries_in_a_row_only_one_is_lit(read):
    book = read("| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |")
    assert book.words("[data-totals='[3, 3]']") == ["3", "c"]


def test_dice_can_be_turned_off_for_a_book_or_a_page(read):
    text = "Roll 1d6.\n\n" + table(*SIX)
    assert "moonrise-dice" in read(text).html
    for book in (read(text, dice=False), read(f"---\ndice: false\n---\n{text}")):
        assert (book.find("moonrise-dice, moonrise-table-roll"), book.notes) == ([], [])
