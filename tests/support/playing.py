"""How a reader uses a roller, a sheet or a card."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from rules import saves
from tests.support.project import eventually

_RECORD = """async ([root, id]) => {
  const done = (asked) => new Promise((got) => (asked.onsuccess = () => got(asked.result)));
  const database = await done(indexedDB.open(`moonrise:${root}`));
  const record = await done(database.transaction("characters").objectStore("characters").get(id));
  database.close();
  return record;
}"""


class Playing:
    def press(self, label, *faces, **values):
        """Fill in a button's form, press it, and type the real dice that it then asks for."""
        button = self.unfold_to(self.button(label))
        self.set(button.locator("xpath=ancestor::form[1]"), **values)
        button.click()
        if faces:
            self.page.get_by_role("textbox", name="Faces").fill(" ".join(map(str, faces)))
            self.page.keyboard.press("Enter")
        return self.idle()

    def edit(self, within=None, **values):
        """Change values of the sheet in place."""
        for name, value in values.items():
            self.set(within, **{name: value})
            self.page.evaluate("document.activeElement.blur()")
            self.idle()
        return self

    def with_real_dice(self):
        self.page.get_by_role("switch", name="Real dice").check()
        return self

    @property
    def chat_line(self):
        return self.page.locator(".mr-result[data-chat]").get_attribute("data-chat")

    def has(self, **meters):
        for name, value in meters.items():
            meter = self.page.locator(f"[data-form=meters] [name={name}]")
            expect(meter).to_have_value(str(value))
        return self

    def row(self, name):
        """A character's row on the GM's board."""
        return self.page.locator(".mr-row", has=self.page.locator("summary > b", has_text=name))

    def press_for(self, name, label, **values):
        """Open a character's row, fill in a button's form there, and press it."""
        found = self.row(name).get_by_role("button", name=label, exact=True, include_hidden=True)
        self.set(self.unfold_to(found).locator("xpath=ancestor::form[1]"), **values)
        found.click()
        return self.idle()

    def copied_link(self):
        """Of the card that the last tap copied. The clipboard is left empty for the next."""

        def copied():
            # Profiles share one clipboard, so it may still hold what an earlier test copied.
            text = self.page.evaluate("navigator.clipboard.readText()")
            return self.root in text and text

        message = eventually(copied, 30)
        self.page.evaluate("navigator.clipboard.writeText('')")
        assert len(message) < 2000
        return message.split()[-1]

    def tile(self, title):
        return self.page.locator(".mr-tile", has=self.page.get_by_text(title)).first

    @staticmethod
    def save_of(*players, copies=False):
        """A backup of characters that a test has set up, or of read-only copies of them."""
        marks = {"shared": {"at": "2026-12-30T19:00:00Z"}} if copies else {}
        characters = [
            {
                "id": each.id,
                "game": each.game.id,
                "state": each.state,
                "undo": [],
                "log": [],
                **marks,
            }
            for each in players
        ]
        save = {"format": saves.FORMAT, "version": saves.VERSION, "characters": characters}
        return json.dumps(save).encode()

    def imports(self, *players, copies=False):
        self.follow(f"{players[0].game.id}/roll/").settled()
        return self.upload(self.save_of(*players, copies=copies))

    def plays(self, *players):
        """As `imports`, and then on the first one's sheet."""
        self.imports(*players)
        expect(self.page.locator("[name=character]")).to_have_value(players[0].id)
        self.settled().page.locator("[data-manager] > summary").click()
        self.page.evaluate("scrollTo(0, 0)")
        return self

    def stored(self, character_id=""):
        """A character's record as the browser's database has it; by default, the current one's."""
        wanted = character_id or self.page.locator("[name=character]").input_value()
        return self.idle().page.evaluate(_RECORD, [urlsplit(self.root).path, wanted])

    @property
    def sheet(self):
        return self.stored()["state"]["character"]

    def opens(self, link, state="ready"):
        """As from a chat: on a page of its own."""
        self.page.goto("about:blank")
        self.page.goto(link)
        return self.settled(state)
