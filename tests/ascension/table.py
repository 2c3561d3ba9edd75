"""A player at Ascension's table, for tests."""

from tests.ascension.pinned import LIBRARIES, PINNED
from tests.support import player
from tests.support.player import labels, notes, of_type

__all__ = ["Player", "hero", "notes", "of_type"]


class Player(player.Player):
    def __init__(self, name=None, n=PINNED, **options):
        super().__init__(LIBRARIES[n], "ascension", name and {"name": name}, **options)

    @property
    def arete(self):
        return self.sheet["arete"]

    @property
    def offered(self):
        """The labels of the buttons on the result, folded away or not."""
        return labels([self.result])

    @property
    def leading(self):
        return labels([block for block in self.result["blocks"] if block["type"] == "form"])

    def buy(self, techne, price=0):
        return self.press(
            "buy-techne", techne=techne, **{f"price_{techne.replace('-', '_')}": str(price)}
        )

    def uses(self):
        """The first Techne that is used by hand."""
        first = next(each for each in self.sheet["techne"] if each["effect"] == "use")
        return self.press("use-techne", entry=first["id"])

    def design(self, name, price=0, **values):
        return self.press("buy-techne", techne="custom", name=name, price=str(price), **values)

    def entry(self, editable, name):
        return next(each["id"] for each in self.sheet[editable] if each["name"] == name)


def hero(arete=0, *techne, n=PINNED, name="Ilsa", phone=None, **dice):
    """A character, set up through the sheet. Dice are given as `blue_die="d8"`."""
    made = Player(name, n, phone=phone).do("correct", arete=arete, **dice)
    for key in techne:
        made.buy(key)
    return made
