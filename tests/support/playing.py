"""How a reader uses a roller or a sheet."""

from playwright.sync_api import expect


class Playing:
    def press(self, label, *faces, **values):
        """Fill in a button's form, press it, and type the real dice that it then asks for."""
        button = self.unfold_to(self.button(label))
        self.set(button.locator("xpath=ancestor::form"), **values)
        button.click()
        if faces:
            self.page.get_by_role("textbox", name="Faces").fill(" ".join(map(str, faces)))
            self.page.keyboard.press("Enter")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self

    def with_real_dice(self):
        self.page.get_by_role("switch", name="Real dice").check()
        return self

    @property
    def chat_line(self):
        return self.page.locator(".mr-result[data-chat]").get_attribute("data-chat")
