"""Markdown as people save it: nothing for readers is lost, and nothing hidden is shown."""

from typing import NamedTuple

import pytest

from macros.project import BuildError


@pytest.mark.parametrize(
    ("text", "selector", "words"),
    [
        ("Prices:\n| a | b |\n|---|---|\n| rope | 2 |", "td", ["rope", "2"]),
        ("- Prices:\n| a | b |\n|---|---|\n| rope | 2 |", "td", ["rope", "2"]),
        ("> Prices:\n> | a | b |\n> |---|---|\n> | rope | 2 |", "blockquote td", ["rope", "2"]),
        ("- Prices:\n  | a | b |\n  |---|---|\n  | rope | 2 |", "li td", ["rope", "2"]),
        ("a | b\n--|--\nrope | 2 | spare", "td", ["rope", "2", "spare"]),
        ("| rope | 2 |\n| oar | 3 |", "td", ["rope", "2", "oar", "3"]),
        ("| | |\n|-|-|\n| **Item** | **Cost** |\n| oar | 3 |", "th", ["Item", "Cost"]),
        ("| | |\n|-|-|\n| **1** | oar |\n| **2** | net |", "th", []),
        ("| a | b |\n|-|-|\n| [[Tide|the sea]] | x \\| y |", "td", ["the sea", "x | y"]),
        ("Take:\n- rope\n- oar", "li", ["rope", "oar"]),
        ("- boat\n  - oar\n    - pin", "li > * > li > * > li", ["pin"]),
        ("- boat\n\t- oar\n\t\t- pin", "li > * > li > * > li", ["pin"]),
        ("1. boat\n  - oar\n    - pin\n2. net", "ol > li > * > li > * > li", ["pin"]),
        ("1. boat\n  1. oar\n    1. pin\n2. net", "li > * > li > * > li", ["pin"]),
        ("> [!NOTE]\n> Bail early.", ".admonition p", ["Note", "Bail early."]),
        ("> [!tip] Stay *dry*\n> Bail.", ".admonition p", ["Stay dry", "Bail."]),
        ("> [!faq]- Why?\n> - Leaks.", "details > *", ["Why?", "Leaks."]),
        ("!!! warning\n    Bail.", ".admonition p", ["Warning", "Bail."]),
        ("{: .warning }\nBail.", ".admonition p", ["Warning", "Bail."]),
        ("{: .note }\n> Bail.", ".admonition p", ["Note", "Bail."]),
        ("Row.[^a]\n\n## Next\n\n[^a]: Hard.", "#tide .mr-footnote", ["Hard."]),
        ("Row.[^1]\n\n[^1]: Hard.\n[^1]: Soft.", ".mr-footnote", ["Hard.", "Soft."]),
        ("[^spare]: Unused.", ".mr-footnote", ["Unused."]),
        ("A ==*big* wave== and ~~calm~~.", "mark, s", ["big wave", "calm"]),
        ("Say <your name> twice.", "p", ["Say <your name> twice."]),
        ('<div markdown="1">\n**Bail.**\n</div>', "div strong", ["Bail."]),
        ("The <title> of <place>.\n\n<b>Row</b>", "p", ["The <title> of <place>.", "Row"]),
        ("Oar\n: A stick.", "dd", ["A stick."]),
        ("Row. ^a1b2c3\n{: .fs-6 }", "p", ["Row."]),
        ("1. TOC\n{:toc}\n## Ebb\n## Flow", "#tide li", ["Ebb", "Flow"]),
        ("`<!-- a -->` `%%b%%`\n```\n%% c %%\n```", "code", ["<!-- a -->", "%%b%%", "%% c %%"]),
        ("## Camp {#rest}\nKept {# and #} too.", "#rest p", ["Kept {# and #} too."]),
        ("{{ 7 * 7 }} {% if x %} {a} `{{ n.x }}`", "p", ["{{ 7 * 7 }} {% if x %} {a} {{ n.x }}"]),
        ('{{ figure(open("x").read()) }}', "p", ['{{ figure(open("x").read()) }}']),
    ],
)
def test_it_reads_as_it_did_at_home(read, text, selector, words):
    assert read(f"# Tide\n\n{text}", macros=["figure"]).words(selector) == words


@pytest.mark.parametrize(
    "text",
    [
        "<!-- SECRET -->",
        "Row <!-- SECRET\n\n## SECRET\n\n--> on.",
        "Row %%SECRET%% on.",
        "%%\n## SECRET\n\n```\nSECRET\n```\n%%",
        "- ```\n  code\n  ```\n\n%%SECRET%%\n\n```\ncode\n```",
        "## Camp %%SECRET%%",
        "Row.\n[//]: # (SECRET)",
        "{% comment %}\n\nSECRET\n\n{% endcomment %}",
        "{::comment}\nSECRET\n{:/comment}",
        "<div hidden>\n\n## SECRET\n\n</div>",
        '<span style="display: none">SECRET</span>',
        "<template><p>SECRET</p></template>",
        "%% never closed\n\nSECRET",
        "    <!-- SECRET -->",
    ],
)
def test_hidden_text_reaches_nothing(read, text):
    book = read(f"# Tide\n\nShown.\n\n{text}\n")
    assert "Shown." in book.html
    assert "secret" not in f"{book.html}{book.book.sections}".lower()


def test_a_comment_splits_no_table_or_list(read):
    book = read("| a | b |\n|-|-|\n| 1 | x |\n<!-- | 2 | y |\n-->\n| 3 | z |\n\n- a\n%% b %%\n- c")
    assert book.words("td") == ["1", "x", "3", "z"]
    assert book.words("ul") == ["a c"]


@pytest.mark.parametrize(
    ("path", "opening"),
    [
        ("a.md", "---\ndraft: true\n---\n"),
        ("a.md", '\ufeff---\r\nPublished: "False"\r\n---\r\n'),
        ("a.md", "---\ntitle: Tides: a list\npublish: no # later\n---\n"),
        ("a.md", "+++\ndraft = true\n+++\n"),
        (".trash/a.md", ""),
        ("_drafts/a.md", ""),
    ],
)
def test_an_unpublished_page_reaches_nothing(read, path, opening):
    book = read({"index.md": "# Home\n\n[[a]]", "b.md": "B.", path: f"{opening}# SECRET"})
    assert book.urls == ["", "b/"]
    assert ("index.md", 3, True) in book.notes


def test_windows_text_reads_as_any_other(read):
    text = "---\ntitle: Ebb\n---\n## Nets\nTake:\n- one\n\n| d2 | x |\n|-|-|\n|1|a|\n|2|b|\n"
    assert read("\ufeff" + text.replace("\n", "\r\n")).html == read(text).html


def test_text_between_two_rules_is_not_front_matter(read):
    assert "An opening verse" in read("---\nAn opening verse\n\n---\nRow.").html


def test_another_encoding_is_refused_by_name(read):
    with pytest.raises(BuildError, match=r"old\.md is not UTF-8"):
        read({"old.md": "café".encode("cp1252")})


def test_each_note_has_the_line_of_the_file(read):
    book = read(
        "---\ntitle: Tide\n---\n<!-- one\ntwo -->\n| a | b |\n| c | d |\n\n"
        "Row\nto [nowhere](gone.md).\n\n{% include x %}\n\n![A map](map.png)"
    )
    assert book.notes == [("page.md", 10, True), ("page.md", 12, False), ("page.md", 14, True)]
    assert book.words("p") == ["Row to nowhere.", "{% include x %}", "A map"]


SCRIPTS = """# Tide

<script>steal()</script>

<p onclick="steal()">Row.</p>

A <a href="javascript:steal()">link</a>, and [another](javascript:steal()).

<iframe src="https://films.example/tide"></iframe>

<svg onload="steal()"><text>Chart</text></svg>
"""


def test_scripts_are_disabled_and_listed(read):
    book = read(SCRIPTS)
    assert [line for _, line, _ in book.notes] == [3, 5, 7, 9, 11]
    assert book.find("script, iframe, svg, [onclick], [onload], [href^=javascript]") == []
    assert book.find("a[href]")[0].attrs["href"] == "https://films.example/tide"
    assert book.sections["tide"].text == "Row."


def test_a_trusted_books_scripts_stay_on_its_page_and_out_of_its_text(read):
    book = read(SCRIPTS, scripts=True)
    assert book.words("script") == ["steal()"]
    assert book.sections["tide"].text == "Row."


class Numbers(NamedTuple):
    cost: int = 2
    ranks: tuple = (-1, 5)


def test_a_number_comes_from_the_game(read):
    book = read("# Tide\n\nPay {{n.cost}}, at {{ n.ranks[0] }}.", numbers=Numbers())
    assert book.words("p") == ["Pay 2, at −1."]
    assert book.find("p + moonrise-house-note[data-rule=tide]")


def test_a_mistyped_number_stops_the_build_at_its_line(read):
    with pytest.raises(BuildError, match=r"page\.md, line 3: \{\{ n\.cots \}\} is not"):
        read("# Tide\n\nPay {{ n.cots }}.", numbers=Numbers())


def test_a_macro_is_laid_out_after_its_section(read):
    book = read('# Tide\n\nRow.\n\n{{ figure("odds", home=true) }}\n\nOn.', macros=["figure"])
    assert book.find("section + hr")[0].attrs["title"] == ' figure("odds", home=true) '
    assert book.sections["tide"].more == "On."
