from fractions import Fraction as F

import pytest

from rules.core import chat
from rules.core.wording import decimal, one_in, percent, points


@pytest.mark.parametrize(
    ("chance", "shown", "odds"),
    [
        (F(0), "0%", "impossible"),
        (F(1), "100%", "certain"),
        (F(1, 4), "25.0%", "1 in 4"),
        (F(1, 16), "6.3%", "1 in 16"),
        (F(5, 36), "13.9%", "about 1 in 7.2"),
        (F(9, 10), "90.0%", "fails 1 in 10"),
        (F(1, 1000), "0.1%", "1 in 1,000"),
        (F(1, 10**40), "<0.1%", "less than 1 in a trillion"),
        (F(9999, 10000), ">99.9%", "fails 1 in 10,000"),
    ],
)
def test_only_the_impossible_and_the_certain_show_as_0_and_100(chance, shown, odds):
    assert (percent(chance), one_in(chance)) == (shown, odds)


def test_rounding():
    assert [decimal(F(n, 100)) for n in (25, -25, -4)] == ["0.3", "−0.3", "0.0"]
    assert [points(F(n, 10000)) for n in (1, -125)] == ["under 0.1 points", "1.3 points"]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("**x** `y` _z_ ~w~ ||v|| \\", "∗∗x∗∗ ˋyˋ ˍzˍ ∼w∼ ∣∣v∣∣ ∖"),
        ("@everyone <!here> #general :skull:", "@¦everyone <¦!here> #¦general :¦skull:"),
        ("/kick\nme", "¦/kick me"),
        ("> Wren", "¦> Wren"),
        ("# Wren", "¦# Wren"),
        ("1. Wren", "¦1. Wren"),
        ("[a](https://b.example)", "[a]¦(https:¦//b.¦example)"),
        ("Wren\u202e 3", "Wren 3"),
        ("Dr. O’Hara-Li [redacted] 33.8% (d8)", "Dr. O’Hara-Li [redacted] 33.8% (d8)"),
        ("Wren: 3 + 1", "Wren: 3 + 1"),
    ],
)
def test_typed_text_is_inert_in_chat(typed, sent):
    sent = sent.replace("¦", "\N{ZERO WIDTH SPACE}")
    assert chat.plain(typed) == sent
    assert chat.plain(sent) == sent
