"""Pages, their order, sections, ids and links."""

import pytest

from macros.book.rendering import print_html
from rules.author import Game
from rules.core.changed_rules import table_notes
from rules.core.sections import add_sections
from tests.book.test_markdown import Numbers


def test_a_section_has_its_first_paragraph_the_rest_and_its_tables(read):
    book = read(
        '# Sea\n\n## Tide {#ebb aliases="current, drift" asks="When does it turn? Why"}\n\n'
        "It *turns* when:\n\n1. the moon sets\n2. [[Sea]] says\n\nNever `[[else]]`.\n\n"
        "| Hour | Depth |\n|-|-|\n| 1 | **low** |"
    )
    section = book.sections["ebb"]
    assert section.text == "It turns when:\n1. the moon sets\n2. Sea says"
    assert section.more.replace("\u2060", "") == "Never [[else]]."
    assert section.tables == [[["Hour", "Depth"], ["1", "low"]]]
    assert (section.within, section.related) == (("Sea",), ("sea",))
    assert section.aliases == ("current", "drift")
    assert section.asks == ("When does it turn?", "Why?")
    assert book.sections["sea"].text == "Tide"


def test_a_what_if_marks_the_sentence_and_the_row_that_hold_a_number(read):
    text = "# Push\n\nBreathe. Pay {{ n.cost }}.\n\n| Rank | Cost |\n|-|-|\n| Mate | {{ n.cost }} |"
    sections = read(text, numbers=Numbers()).book.sections
    game = add_sections(Game(id="tide", title="Tide", numbers=Numbers()), lambda: sections)
    assert table_notes(game, game.rebuild(Numbers(cost=3))) == {"push": "Pay 3. Mate: 3."}


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("02 - Café life.md", "No title.", "Café life"),
        ("night_watch.md", "## Lamps\n\n## Bells", "Night watch"),
        ("watch.md", "## Watch\n\nText.", "Watch"),
        ("watch.md", "# Lamps\n\n# Bells", "Watch"),
        ("a.md", "---\ntitle: No\n---\nText.", "No"),
        ("a.md", '<div align="center">\n\n# Lamps\n\n</div>', "Lamps"),
        ("a.md", "Lamps\n=====", "Lamps"),
    ],
)
def test_every_page_has_one_title(read, name, text, title):
    assert read({"index.md": "# Home", name: text}).words("h1") == ["Home", title]


def test_repeated_headings_keep_their_ids_when_others_come_and_go(read):
    def chapter(name):
        return f"## {name}\n\n### Example\n\nOf {name}.\n\n"

    def examples(*names):
        sections = read("# Sea\n\n" + "".join(map(chapter, names))).sections.values()
        return {each.text: each.id for each in sections if each.title == "Example"}

    before, after = examples("Nets", "Oars"), examples("Sails", "Oars", "Nets")
    assert before == {"Of Nets.": "nets-example", "Of Oars.": "oars-example"}
    assert before.items() < after.items()


def test_ids_in_other_scripts_rest_on_no_order(read):
    titles = ["Отдых", "Бой", "法术", "法树", "🎲", "Écume", "Μάχη"]

    def ids(titles):
        book = read("# Sea\n" + "".join(f"## {title}\n" for title in titles))
        return {section.title: section.id for section in book.book.sections}

    assert ids(titles) == ids(titles[::-1])
    assert len(set(ids(titles).values())) == len(titles) + 1
    assert (ids(titles)["Отдых"], ids(titles)["Écume"]) == ("otdykh", "ecume")


def test_alike_headings_side_by_side_are_still_distinct(read):
    assert len(read("# Sea\n## Note\n## Note\n## A {#x}\n## B {#x}").sections) == 5


@pytest.mark.parametrize(
    ("link", "rule"),
    [
        ("[[Stress]]", "stress"),
        ("[[stress|it]]", "stress"),
        ("[[nerve]]", "stress"),
        ("[[Core Rules]]", "the-core"),
        ("[[Basics]]", "the-core"),
        ("[[Core Rules#Rest & Food]]", "rest-food"),
        ("[[rules/Core Rules#Stress#Example]]", "stress-example"),
        ("[[Core Rules#^ab12cd]]", "rest-food"),
        ("![[Core Rules#Stress]]", "stress"),
        ("[[#Here]]", "here"),
        ("[it](#here)", "here"),
        ("[it](../rules/Core%20Rules.md)", "the-core"),
        ("[it](<../rules/Core Rules.md#rest--food>)", "rest-food"),
        ("[it](../rules/core-rules.html#example-1)", "rest-food-example"),
        ("[it](/old-site/rules/core-rules/#отдых)", "otdykh"),
        ("[it](../../rules/core-rules/#own)", "stress"),
        ("[it]({{ site.baseurl }}/basics/)", "the-core"),
        ("[it]({% link rules/core-rules.md %})", "the-core"),
        ("[it](../rules/)", "rules"),
        ("[it](/)", "tidewater"),
        ('<a href="../rules/Core Rules.md#stress">it</a>', "stress"),
        ('{{ ref("stress") }}', "stress"),
    ],
)
def test_a_link_finds_its_section(read, link, rule):
    core = (
        "---\naliases: [Basics]\npermalink: /basics/\n---\n# The core\n"
        '## Stress {aliases=nerve}\n<a name="own"></a>Text.\n### Example\n'
        "## Rest & Food\nEat. ^ab12cd\n### Example\n## Отдых"
    )
    files = {"rules/Core Rules.md": core, "play/a.md": f"# A\n## Here\n{link}"}
    book = read(files, macros=["ref"])
    assert list(book.links.values()) == [rule]
    assert not any(broken for _, _, broken in book.notes)


@pytest.mark.parametrize("link", ["[[Gone|it]]", "[it](old/b.md)", "[it](b.md#gone)", "[it](/x/)"])
def test_a_dead_link_keeps_its_words(read, link):
    book = read({"index.md": f"# A\n\nSee {link}.", "b.md": "B."})
    assert (book.words("#a p"), book.find("#a a")) == (["See it."], [])
    assert book.notes == [("index.md", 3, True)]


def test_pages_whose_names_could_each_be_the_home_page_stay_apart(read):
    links = "[a](../index.md) [b](../README.md) [[Home|c]] [d](../) [e](/party/) [[Party|f]]"
    files = {name: f"# {name[:-3]}" for name in ("index.md", "README.md", "Home.md", "Party.md")}
    book = read({**files, "x/y.md": links}, site_pages=["", "party/"])
    assert list(book.links.values()) == ["index", "readme", "home", "index", "party", "party"]


def test_pictures_and_the_sites_own_pages_are_found(read):
    text = "![[Sea map.png|200]] ![A](../art/Sea%20map.png) [Roll](../roll.md?pool=2) [[Screen]]"
    files = {"a/b.md": text, "art/Sea map.png": b"", "index.md": ""}
    book = read(files, site_pages=["roll/", "screen/"])
    assert [each.attrs["src"] for each in book.find("img")] == ["moonrise:art/Sea%20map.png"] * 2
    addresses = [link.attrs["href"] for link in book.find("#b a")]
    assert addresses == ["moonrise:roll/?pool=2", "moonrise:screen/"]


@pytest.mark.parametrize(
    ("files", "urls"),
    [
        ({"10 z.md": "", "2 y.md": "", "3 x/a.md": ""}, ["2-y", "3-x", "3-x/a", "10-z"]),
        ({"a.md": "---\nnav_order: 2\n---", "b.md": "---\nnav_order: 1\n---"}, ["b", "a"]),
        ({"README.md": "- [B](b.md)\n- [[a]]", "a.md": "", "b.md": ""}, ["b", "a"]),
        (
            {"SUMMARY.md": "- [B](x/b.md)\n- [A](a.md)", "a.md": "", "x/b.md": ""},
            ["x", "x/b", "a", "summary"],
        ),
        ({"a.md": "---\nparent: C\n---", "b.md": "", "c.md": ""}, ["b", "c", "a"]),
        ({"x.md": "", "x/a.md": "", "y/y.md": "", "y/a.md": ""}, ["x", "x/a", "y", "y/a"]),
        ({"Q/a.md": "", "R/a.md": ""}, ["q", "q/a", "r-2", "r-2/a"]),
        ({"Été.md": "", "ete.md": ""}, ["ete", "ete-2"]),
    ],
)
def test_pages_follow_the_books_own_order(read, files, urls):
    assert read(files).urls == ["", *(f"{url}/" for url in urls)]


def test_the_projects_own_list_comes_first(read):
    assert read({"a.md": "", "Bé c.md": ""}, order=["Bé c.md"]).urls == ["", "be-c/", "a/"]


def test_one_long_file_becomes_chapters(read):
    words = "row " * 900
    text = f"# Sea\n\nHi.\n\n## Nets\n\n[On](#pins)[^1] {words}\n\n"
    text += f"## Screen\n### Pins\n{words}\n\n[^1]: X."
    book = read(text, site_pages=["screen/"])
    assert book.urls == ["", "nets/", "screen-2/"]
    assert (book.words("h1"), book.words("h2")) == (["Sea", "Nets", "Screen"], ["Pins"])
    assert book.links == {"On": "pins"}
    assert book.find("#nets .mr-footnote")
    assert read(f"---\nchapters: false\n---\n{text}").urls == [""]


def test_the_whole_book_prints_with_contents_and_links_within_it(read):
    book = read({"index.md": "# Sea", "a.md": "# Nets\n\n[[Oars]]", "b.md": "# Oars\n\nPull."})
    html = print_html(book.book, "Sea", str)
    assert html.index('<a href="#nets">Nets</a>') < html.index("<h1>Nets") < html.index("Pull.")
    assert "moonrise:" not in html
    assert "data-home" not in html
