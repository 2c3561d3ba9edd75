"""How a reader makes, exports and imports characters."""

from playwright.sync_api import expect


class Keeping:
    def create(self, game, name, **values):
        self.go(f"{game}/sheet/").settled().press("New character", name=name, **values)
        expect(self.page.locator("[name=character] :checked")).to_have_text(name)
        return self.settled()

    def download(self, label="Export all"):
        with self.page.expect_download() as started:
            self.unfold_to(self.button(label)).click()
        return started.value.path().read_bytes()

    def upload(self, data):
        """`data` is a file's bytes, or its path."""
        as_file = {"name": "save.json", "mimeType": "application/json", "buffer": data}
        chooser = self.unfold_to(self.page.locator("[type=file]"))
        chooser.set_input_files(as_file if isinstance(data, bytes) else data)
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0, timeout=90_000)
        return self
