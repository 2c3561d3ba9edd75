"""A book of made-up words, as frequent as real ones, with links, lists, dice and tables."""

import random
from itertools import accumulate, product

_SMALL = ["the", "a", "of", "to", "and", "you", "your", "is", "when", "with", "each", "roll", "or"]
_SYLLABLES = [a + b for a, b in product("bdfghklmnprstvw", ("a", "en", "il", "or", "um"))]
PAGES_IN_A_FOLDER = 25


def write_book(folder, pages):
    """About 2 kB a page. A shorter book is the start of a longer one. Returns its headings."""
    chance = random.Random(1)
    made = {"".join(chance.choices(_SYLLABLES, k=chance.randint(1, 3))) for _ in range(30_000)}
    words = _SMALL + sorted(made, key=lambda word: (len(word), word[::-1]))
    weights = list(accumulate(1 / rank for rank in range(2, len(words) + 2)))
    headings, paths = [], []

    def phrase(length):
        return " ".join(chance.choices(words, cum_weights=weights, k=length))

    def paragraph():
        return " ".join(f"{phrase(chance.randint(8, 16)).capitalize()}." for _ in range(5))

    def heading():
        headings.append(" ".join(chance.choices(words[20:4000], k=2)).title())
        return headings[-1]

    for page in range(pages):
        paths.append(f"part-{page // PAGES_IN_A_FOLDER + 1:02}/page-{page + 1:04}.md")
        rows = "".join(f"| {face} | {phrase(8)} |\n" for face in range(1, 7))
        items = "".join(f"- **{phrase(2)}**: {phrase(9)}\n" for _ in range(4))
        link = f"[{phrase(2)}](../{chance.choice(paths)})"
        text = (
            f"# {heading()}\n\n{paragraph()} See {link}.\n\n"
            f"## {heading()}\n\n{paragraph()} Roll 2d6+1.\n\n{items}\n"
            f"## {heading()}\n\n{paragraph()}\n\n| d6 | Result |\n|---|---|\n{rows}\n"
            f"## Example\n\n{paragraph()}\n"
        )
        (folder / paths[-1]).parent.mkdir(parents=True, exist_ok=True)
        (folder / paths[-1]).write_text(text, "utf-8")
    (folder / "index.md").write_text(f"# A generated book\n\n{paragraph()}\n", "utf-8")
    return headings
