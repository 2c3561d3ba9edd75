"""A card's envelope. FORMAT_1 must open for ever: never edit it."""

import random
import textwrap
import zlib
from base64 import b32encode
from urllib.parse import quote, quote_plus

import pytest

from rules import RuleError
from rules.core import card_codec
from rules.core.card_codec import Envelope, pack, unpack

FORMAT_1 = (
    "MR1XKGKGJ4ULKZFCYTSOZUV45TGPKPJFCSWOJBG44BWS3HDBLFUJJHESSSR22VFKSONJXGUXSJKKKZFESONFVFAMTFHEM"
    "IS2W2ATDWFVQHNFWT6CFICEJJVHEZSBIZVJCQSJI2VEE4LKMKHMFB7ZHUZZK2TDAE"
)
CHECK = Envelope(
    "ascension",
    "check",
    "k3x9abcd",
    {"element": "blue", "dcs": [4, 8], "for": "decipher the seal 🌙"},
)
LINK = f"https://example.org/rules/ascension/card/#{FORMAT_1}"


def forged(data):
    packed = zlib.crc32(data).to_bytes(4) + zlib.compress(data, 9, -15)
    return "MR1X" + b32encode(packed).decode()


def test_format_1_opens():
    assert unpack(FORMAT_1) == CHECK


def test_a_card_comes_back_as_it_went_in_letters_and_digits():
    code = pack(*CHECK)
    assert code.isalnum() and code.isascii()
    assert unpack(code) == CHECK
    assert unpack(pack("g", "k", "i", {"name": "half \ud83c"})).content == {"name": "half ?"}
    assert len({card_codec.new_id() for _ in range(100)}) == 100


@pytest.mark.parametrize(
    "pasted",
    [
        f"#{FORMAT_1}",
        f"Mr5x asks: Blue, DC 4/8.\n{LINK}.",
        f"(<{LINK}>), and then tell me how it went",
        f"[{LINK}]({LINK})",
        f"*_{LINK}_*",
        LINK.lower(),
        LINK.replace("#", "?fbclid=x#"),
        f"https://example.org/away?to={quote(quote(LINK, safe=''))}&from=chat",
        textwrap.fill(LINK, 23, initial_indent="> ", subsequent_indent="> "),
        quote("\r\n".join(textwrap.wrap(LINK, 60))),
        f"{LINK[:70]}\u200b{LINK[70:90]}\u00ad{LINK[90:]}",
    ],
)
def test_a_card_is_found_however_it_was_passed_on(pasted):
    assert unpack(pasted) == CHECK


WRAPPERS = {
    "none": lambda link: link,
    "encoded": lambda link: quote(link, safe=""),
    "redirect": lambda link: f"https://example.org/url?q={quote_plus(link)}&sa=D",
    "two redirects": lambda link: f"https://example.org/?url={quote(quote(link, safe=''))}&data=05",
    "mail filter": lambda link: f"https://example.org/v2?u={quote(link).replace('%', '-')}&d=Dw",
}


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
def test_a_break_may_fall_anywhere_before_or_after_a_link_is_wrapped(wrapper):
    for line_break in ("\n", "\r\n> > ", " ", "=\r\n"):
        for at in range(len(LINK)):
            assert unpack(wrapper(LINK[:at] + line_break + LINK[at:])) == CHECK, (at, line_break)
    wrapped = wrapper(LINK)
    for line_break in ("\n", "\r\n> > ", "=\r\n", "\u200b", "<wbr>", "<br>&gt; ", "\n| "):
        for at in range(len(wrapped)):
            assert unpack(wrapped[:at] + line_break + wrapped[at:]) == CHECK, (at, line_break)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no card in this"),
        ("https://example.org/rules/ascension/card/", "no card in this"),
        (LINK[:-9], "cut short"),
        (LINK.replace("KZFC", "KZFD"), "damaged"),
        (LINK.replace("MR1X", "MR2X"), "newer version"),
        (LINK + " " * card_codec.LONGEST_TEXT, "characters long"),
        (f"{LINK} {pack('g', 'k', 'i', {})}", "more than one card"),
        (forged(b" " * 10**7), "unpacks to over"),
        (forged(b"[" * 20_000), "nests more than"),
        (forged(b'["g","k","i",{"n":"\\ud83c"}]'), "damaged"),
        (forged(b'["g","k","i",{"n":"\xff"}]'), "damaged"),
        (forged(b'["g","k","i",{"n":NaN}]'), "all whole"),
        (forged(b'["g","k","i",{"n":' + b"9" * 5000 + b"}]"), "far longer"),
        (forged(b'["g","k","",{}]'), "damaged"),
        (forged(b'["g","k","i",[]]'), "damaged"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_anything_else_gets_a_sentence(text, words):
    with pytest.raises(RuleError, match=words):
        unpack(text)


def test_a_newer_card_says_so_by_its_code():
    with pytest.raises(RuleError) as refusal:
        unpack(LINK.replace("MR1X", "MR2X"))
    assert refusal.value.code == "newer"


def test_no_card_is_made_that_could_not_be_opened():
    with pytest.raises(RuleError, match="too much for a card"):
        pack("g", "k", "i", {"name": "x" * card_codec.LARGEST_CONTENT})


def mangled(seeded, text, pieces):
    at = seeded.randrange(len(text))
    return text[:at] + seeded.choice(pieces) + text[at + seeded.choice([0, 1, 1, 9, 999]) :]


def outcome(text):
    try:
        return unpack(text)
    except RuleError as error:
        assert str(error).endswith(".")
        return None


def test_a_mangled_link_gives_the_same_card_or_a_sentence():
    seeded = random.Random(1)
    pieces = ["", *"AZ27019 \n%#_é\ud83c", "MR1X", "%4"]
    assert {outcome(mangled(seeded, LINK, pieces)) == CHECK for _ in range(500)} == {True, False}
    assert all(outcome(mangled(seeded, LINK, pieces)) in (CHECK, None) for _ in range(3000))


def test_a_forged_link_gives_a_card_or_a_sentence():
    seeded = random.Random(2)
    data = b'["ascension","check","k3x9abcd",{"dcs":[4,8],"for":"the seal"}]'
    pieces = [b"", b"[", b"{", b'"', b"\\", b"\\udc00", b"\xc3", b"1e999", b"null", b"-", b"x"]
    found = [outcome(forged(mangled(seeded, data, pieces))) for _ in range(3000)]
    cards = [card for card in found if card]
    assert 0 < len(cards) < len(found)
    assert all(unpack(pack(*card)) == card for card in cards)
