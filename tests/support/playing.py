"""How a reader uses a roller, a sheet or a card."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from rules import saves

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

    def tile(self, title):
        return self.page.locator(".mr-tile", has=self.page.get_by_text(title)).first

    def plays(self, *players):
        """Bring in characters that a test has set up, and open the first one's sheet."""
        game = players[0].game.id
        characters = [
            {"id": each.id, "game": game, "state": each.state, "undo": [], "log": []}
            for each in players
        ]
        save = {"format": saves.FORMAT, "version": saves.VERSION, "characters": characters}
        self.go(f"{game}/roll/").settled().upload(json.dumps(save).encode())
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
